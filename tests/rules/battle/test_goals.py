"""The kinds of objective, and all that follows from their files."""

import re
from pathlib import Path

import msgspec
import pytest

from campaign.content.missions.schema import schema_for
from campaign.rules.battle.objectives import kind_for
from campaign.rules.model.scenario import GOALS, Objective
from campaign.umpire.views import briefing

MANUAL = (Path(__file__).parents[3] / "docs/scenario-format.md").read_text(encoding="utf-8")
SECTION = MANUAL.split("## Objectives\n")[1].split("\n## ")[0]
ROWS = dict(re.findall(r"^\| `(\w+)` \| (.*) \|$", SECTION, flags=re.M)[1:])


def test_the_manual_and_the_schema_list_every_kind_and_no_other():
    objective = schema_for("scenario")["properties"]["objectives"]["anyOf"][1]["anyOf"][0]
    assert sorted(ROWS) == sorted(GOALS) == sorted(objective["properties"]["goal"]["enum"])


@pytest.mark.parametrize("goal", GOALS)
def test_a_kind_takes_the_keys_that_the_manual_gives_it(goal):
    told = set(re.findall(r"`(\w+)`", ROWS[goal])) & set(Objective.__struct_fields__)
    assert told == set(kind_for(goal).keys)


@pytest.mark.parametrize("goal", ["serch", "base", "os.path"])
def test_a_saved_scenario_cannot_name_a_goal_that_is_none(goal):
    with pytest.raises(msgspec.ValidationError, match="goal"):
        msgspec.convert({"name": "A", "goal": goal}, Objective)


def test_a_misspelt_goal_gets_its_line_and_a_suggestion(camp):
    camp.write(
        "scenarios/x.yaml", "name: X\nentry_points: [Gate]\nobjectives: {name: A, goal: serch}"
    )
    assert re.search(r"x\.yaml\D+3\b.*serch.*search", str(camp.refused("start x")))


def test_the_state_gives_each_standing_in_words_and_the_result_so_far(camp):
    aims = [
        {"name": "Look", "goal": "search", "place": "Shed", "actions": 2},
        {"name": "Last", "goal": "survive", "figures": 2, "optional": True},
        {"name": "Stay", "goal": "hold", "place": "Shed", "optional": True},
    ]
    camp.start(turns=5, places=["Shed"], objectives=aims)
    camp("search ana shed")
    standings = [each["standing"] for each in camp.game["objectives"]]
    assert standings == ["1 of 2", "needs 2 standing at the end", "settled at the end"]
    assert camp.game["result"] == "lost"
    camp("objective look done")
    assert (camp.game["objectives"][0]["standing"], camp.game["result"]) == ("done", "won")


def test_with_no_objective_no_result_is_proposed_and_places_are_drawn_from_the_bottom(camp):
    camp.start(places=[{"name": kind, "kind": kind} for kind in ("wall", "water", "road")])
    assert camp.game["result"] is None
    assert camp.session.umpire.see(briefing.in_play).drawn == [1, 2, 0]
