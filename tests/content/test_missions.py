import re
from random import Random

import pytest

from campaign.content.library import Library
from campaign.content.scenarios import all_scenarios
from campaign.rules.camp.rumours import TRUTHS
from campaign.rules.mission.descriptions import types_used
from tests.player import ROOT, any_answer

MISSIONS = list(all_scenarios(Library(None)).values())
TOLD = [mission.told(truth) for mission in MISSIONS for truth in TRUTHS]
BANDS = {"easy": (0.75, 0.95), "normal": (0.5, 0.75), "hard": (0.3, 0.5), "desperate": (0.1, 0.3)}
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.name)


def test_the_set_as_a_whole():
    assert len(MISSIONS) == len(list(ROOT.glob("scenarios/*"))) == 12
    assert sorted(filter(None, (m.rumour for m in MISSIONS))) == ["haven", "researcher", "vaccine"]
    assert {kind for mission in TOLD for kind in types_used(mission)} >= Library(None).types.keys()
    assert len({mission.ending for mission in TOLD if mission.rumour}) == 9


def test_none_is_won_by_hiding_or_by_leaving():
    for mission in TOLD:
        assert {o.goal for o in mission.objectives if not o.optional} & {"search", "kill", "escort"}


@each_mission
def test_it_is_played_to_its_debrief(camp, mission):
    random = Random(mission.mission)
    camp(f'scenario check "{mission.name}"', f'start "{mission.name}" --force')
    while camp.game or camp.last["question"]:
        if question := camp.last["question"]:
            camp(any_answer(question, random, camp.state))
        else:
            camp("finish" if camp.game["over"] else "z")
    assert camp.state["games_played"] == 1


@each_mission
def test_it_is_within_its_band_and_matches_the_manual(newcomer, mission):
    """The manual's run is too long for a test, so a short one must agree with it within chance."""
    manual = (ROOT / "docs/missions.md").read_text(encoding="utf-8")
    row = re.search(
        rf"\| {mission.name} \|.*\| {mission.difficulty} \| (\d+)% \| \d+% \| (\d+) \|", manual
    )
    stated, (low, high) = int(row[1]) / 100, BANDS[mission.difficulty]
    assert low <= stated <= high and int(row[2]) == mission.miniatures <= 20
    result = newcomer(f'simulate "{mission.name}" --fresh --games 150 --jobs 1')
    assert abs(result["won"] - stated) < 3 * (stated * (1 - stated) / 150) ** 0.5
