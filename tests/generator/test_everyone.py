"""Missions that need the whole team home, and being told when too few are left."""

import pytest
from msgspec.structs import replace

from campaign.generator.everyone import for_everyone
from campaign.rules.model.scenario import Objective, Scenario, Team
from tests.generator.making import DECKS, USUAL, generator_for


@pytest.mark.parametrize(("goal", "asked"), [("breakout", 5), ("hunt", 5), ("search", 3)])
def test_everyone_is_everyone_when_he_names_five_and_the_briefing_says_so(goal, asked):
    team = generator_for(USUAL).trial.team
    five = generator_for(USUAL, [*team, replace(team[0], name="Fifth")])
    plan = five.first_fit(1, "normal", goal, ()).scenario
    assert [each.figures for each in plan.objectives if each.goal == "leave"] == [asked]
    assert any(line in plan.briefing for line in DECKS.danger.everyone) == (asked == 5)


def test_a_fight_to_the_finish_needs_everyone():
    hunt, raiders = DECKS.goals["hunt"], DECKS.goals["raiders"]
    aims = [each for form in (hunt, *hunt.forms, raiders) for each in form.objectives]
    # A player's own events may be cued by this name.
    assert [each.figures for each in aims if each.name == "Get home"] == [4, 4, 4, 4]


@pytest.mark.parametrize(
    "aim",
    [
        Objective("Get four of you home", "leave", figures=4),
        Objective("Lose nobody", "leave", figures=4, optional=True),
        Objective("Last", "survive", figures=4),
    ],
)
def test_no_other_objective_is_changed_or_warned_of(aim):
    plan = Scenario("Yard", team=Team(4), objectives=(aim,))
    assert for_everyone(plan, 5, ["All of you."]) == plan


@pytest.mark.parametrize(
    ("figures", "lines"),
    [
        (4, ["set bo status dead"]),
        (3, ["set bo status dead", "set dee status dead"]),
        (3, ["set bo status dead", "set cruz wounds 3", "leave ana --retreat"]),
    ],
)
def test_he_is_told_once_when_too_few_are_left(camp, figures, lines):
    camp.start(exit="Gate", objectives=[{"name": "Get home", "goal": "leave", "figures": figures}])
    for line in lines:
        assert camp.game["objectives"][0]["standing"] == f"0 of {figures}"
        camp(line)
    assert "Out of reach: Get home. Too few are left, so the mission cannot be won." in camp.said
    assert camp.game["objectives"][0]["standing"] == "out of reach"
    camp("set zombies 5")
    assert not camp.events("objective_lost")
    camp("undo", "undo")
    assert camp.game["objectives"][0]["standing"] == f"0 of {figures}"
