"""How far each kind of objective has got, how it is worded, and what the simulator does for it."""

from types import SimpleNamespace

import pytest

from campaign.rules.battle import objectives
from campaign.rules.chance.chart import Upshot
from campaign.rules.model.game import Kill, Pack
from campaign.rules.model.scenario import GOALS, Objective, Scenario, Team
from tests.rules.staging import change, with_humans, yard


def aim(goal, **keys):
    return Objective("Aim", goal, **keys)


@pytest.mark.parametrize(
    ("objective", "text"),
    [
        (aim("kill"), "put down 1 zombie"),
        (aim("kill", count=3), "put down 3 zombies"),
        (aim("kill", target="Nan"), "put down Nan"),
        (aim("kill", target="brute", count=2), "put down 2 brutes"),
        (aim("leave"), "all living of the team off the table"),
        (aim("leave", figures=3, clue=1), "3 of the team off the table, gives a clue"),
        (aim("search", place="Shed", optional=True), "search Shed, optional"),
        (aim("search", place="Shed", actions=2, clue=2), "search Shed 2 times, gives 2 clues"),
        (aim("survive"), "1 or more standing on the table when the last turn ends"),
        (aim("survive", figures=3), "3 or more standing on the table when the last turn ends"),
        (aim("hold", place="Hill"), '1 or more standing within 6" of Hill at the end'),
        (aim("hold", place="Hill", figures=3), '3 or more standing within 6" of Hill at the end'),
        (aim("escort"), "bring 1 of the civilians or survivors off the table"),
        (aim("escort", figures=2), "bring 2 of the civilians or survivors off the table"),
        (aim("escort", count=3), "bring 3 of the civilians or survivors off the table"),
        (aim("escort", target="Mags"), "bring Mags off the table"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_in_words(objective, text):
    assert objectives.describe(objective, 6) == text


@pytest.mark.parametrize(
    ("statuses", "figures", "progress", "hopeless"),
    [
        ("safe standing unconscious", None, (1, 3), False),
        ("safe standing dead", None, (1, 2), False),
        ("safe standing dead", 2, (1, 2), False),
        ("safe standing dead", 3, (1, 3), True),
        ("safe retreated standing", 3, (1, 3), True),
        ("safe safe safe", 5, (3, 3), False),
        ("dead dead dead", None, (0, 1), True),
    ],
)
def test_leaving_counts_those_who_went_by_a_way_out(statuses, figures, progress, hopeless):
    table, leave = yard(3), aim("leave", figures=figures)
    for figure, word in zip(table.game.figures, statuses.split(), strict=True):
        change(figure, status=word.replace("retreated", "safe"), retreated=word == "retreated")
    assert objectives.progress(table, leave) == progress
    assert objectives.kind_for("leave").out_of_reach(table, leave) == hopeless


def test_an_escort_counts_friends_who_went_by_a_way_out():
    out = {"status": "safe"}
    others = (
        ("survivor", "B", out | {"retreated": True}),
        ("civilian", "C", {}),
        ("raider", "D", out),
    )
    table = with_humans(("civilian", "A", out), *others)
    found = [objectives.progress(table, aim("escort", **k)) for k in ({"figures": 2}, {"count": 3})]
    assert found == [(1, 2), (1, 3)]


@pytest.mark.parametrize(
    ("facts", "killed", "wounded"),
    [
        ({}, 0, 0),
        ({"wounds": 1}, 0, 1),
        ({"status": "dead"}, 1, 1),
        ({"status": "unconscious", "wounds": 3}, 1, 1),
        ({"status": "safe"}, 1, 0),
        ({"status": "safe", "flees": True, "wounds": 1}, 0, 1),
    ],
)
def test_a_hostile_is_put_down_once_he_is_out_of_it_unless_he_fled(facts, killed, wounded):
    table = with_humans(("raider", "Vi", facts), ("civilian", "Mags", {"status": "dead"}))
    table.game.kills = [Kill("zombie")]
    assert objectives.progress(table, aim("kill", count=5)) == (1 + killed, 5)
    assert objectives.progress(table, aim("wound", target="Vi")) == (wounded, 1)


def test_work_searches_and_his_own_word_begin_at_nothing():
    places = [{"name": name, "work": {"turns": n}} for n, name in enumerate("ABC", 2)]
    table = yard(places=[*places, {"name": "Wall"}])
    aims = (
        aim("work", place="B"),
        aim("work", place="Wall"),
        aim("search", place="B"),
        aim("manual"),
    )
    assert [objectives.progress(table, each) for each in aims] == [(0, 3), (0, 1), (0, 1), (0, 1)]


def team_on(table, charges=(), needed=1):
    """A simulator whose errands are words, and who can do nothing but wait and visit."""
    return SimpleNamespace(
        table=table,
        wait=lambda: "wait",
        visit=lambda place: place,
        hunt=lambda _: "hunt" if table.game.nasties else None,
        bring_about=lambda _: None,
        charges=lambda _: (charges, needed),
    )


def pursued(table, objective):
    return objectives.kind_for(objective.goal).pursue(team_on(table), objective)


def test_the_simulator_searches_until_it_is_done_and_waits_for_a_quarry():
    table, look, errands = yard(), aim("search", place="Shed", actions=2), []
    for table.game.searches["Shed"] in range(4):
        errands.append(pursued(table, look))
    assert errands == ["Shed", "Shed", None, None] and pursued(table, aim("wound")) == "wait"
    table.game.nasties = [Pack("zombie", 1)]
    assert pursued(table, aim("wound")) == "hunt"


@pytest.mark.parametrize(("due", "errand"), [(None, None), (2, None), (3, "wait"), (4, "wait")])
def test_it_waits_for_one_to_escort_only_if_he_is_still_to_come(due, errand):
    table = yard(humans=[{"turn": due}])
    table.game.turn = 3
    assert pursued(table, aim("escort")) == errand


@pytest.mark.parametrize(
    ("objective", "effects", "supplies"),
    [
        (aim("kill", target="Nan"), {"zombies": "1", "called": "Nan"}, True),
        (aim("kill", target="Nan"), {"zombies": "1", "called": "Vi"}, False),
        (aim("kill", target="Nan"), {"called": "Nan", "who": "raider"}, False),
        (aim("kill", target="Nan"), {"humans": "1", "who": "raider", "called": "Nan"}, True),
        (aim("kill", target="Nan"), {"humans": "1", "who": "raider", "called": "Vi"}, False),
        (aim("kill"), {"humans": "1", "who": "civilian"}, False),
        (aim("escort", target="Mags"), {"humans": "1", "called": "Mags"}, True),
        (aim("escort", target="Mags"), {"humans": "1", "called": "Vi"}, False),
        (aim("escort"), {"humans": "1", "who": "raider"}, False),
        (aim("search"), {"humans": "1", "zombies": "1"}, False),
    ],
)
def test_which_effects_bring_on_someone_that_an_objective_needs(objective, effects, supplies):
    kind = objectives.kind_for(objective.goal)
    assert bool(kind.supplied_by(team_on(yard()), objective, Upshot(**effects))) == supplies


@pytest.mark.parametrize(
    ("turns", "turn", "optional", "met"),
    [(None, 5, 0, 0), (None, 6, 0, 1), (7, 3, 0, 0), (7, 4, 0, 1), (7, 4, 1, 0)],
)
def test_it_takes_a_manual_objective_as_met_after_half_the_game(turns, turn, optional, met):
    table = yard(turns=turns)
    table.game.turn, objective = turn, aim("manual", optional=optional)
    assert objectives.kind_for("manual").judged_met(team_on(table), objective) == met


@pytest.mark.parametrize(
    ("objective", "keys"),
    [
        (aim("leave"), []),
        (aim("leave", figures=3), []),
        (aim("leave", figures=4), ["figures"]),
        (aim("escort", figures=4), []),
        (aim("wound"), ["goal"]),
        (aim("wound", target="Nan"), []),
    ],
)
def test_what_is_wrong_with_one_for_a_team_of_three(objective, keys):
    faults = objectives.kind_for(objective.goal).faults(objective, Scenario("", team=Team(3)))
    assert [key for key, _ in faults] == keys


@pytest.mark.parametrize(("figures", "who"), [(1, "Is a Reaper"), (2, "Are 2 Reapers")])
def test_he_is_asked_who_holds(figures, who):
    hold = aim("hold", place="Hill", figures=figures)
    question = next(objectives.kind_for("hold").review(yard(), hold))
    assert (question.text, question.aside) == (f'{who} standing within 6" of Hill?', True)


@pytest.mark.parametrize(
    ("trait", "goals"),
    [
        ("seeks", "escort kill wound"),
        ("goes_out", "escort fetch leave"),
        ("lasts", "hold survive"),
        ("stays", "hold manual survive"),
        ("holds_ground", "hold"),
        ("searches", "fetch search"),
        ("hunts", "kill wound"),
    ],
)
def test_what_each_goal_asks_of_the_team(trait, goals):
    """The generator counts turns by these, and the simulator gives out errands by them."""
    assert {goal for goal in GOALS if getattr(objectives.kind_for(goal), trait)} == {*goals.split()}
