import re
from itertools import combinations
from random import Random

import pytest

from campaign.content.library import Library
from campaign.content.missions.scenarios import all_scenarios
from campaign.rules.camp.rumours import TRUTHS
from campaign.rules.mission.descriptions import types_used
from tests.player import ROOT, any_answer

MISSIONS = list(all_scenarios(Library(None)).values())
TOLD = [mission.told(truth) for mission in MISSIONS for truth in TRUTHS]
MISSIONS_WITH_TERRAIN = [mission for mission in MISSIONS if mission.name != "First Light"]
TEAM = ("Ana", "Bo", "Cruz", "Dee")
BANDS = {"easy": (0.75, 0.95), "normal": (0.5, 0.75), "hard": (0.3, 0.5), "desperate": (0.1, 0.3)}
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.name)


def test_the_set_as_a_whole():
    assert len(MISSIONS) == len(list(ROOT.glob("scenarios/*"))) == 12
    assert sorted(filter(None, (m.rumour for m in MISSIONS))) == ["haven", "researcher", "vaccine"]
    assert {kind for mission in TOLD for kind in types_used(mission)} >= Library(None).types.keys()
    assert len({mission.ending for mission in TOLD if mission.rumour}) == 9


def named(name):
    return next(mission for mission in MISSIONS if mission.name == name)


def required(mission):
    return {each.goal for each in mission.objectives if not each.optional}


def overlap(one, other):
    return all(abs(one.at[n] - other.at[n]) < (one.size[n] + other.size[n]) / 2 for n in (0, 1))


def play(camp, *lines):
    """Type each line, and take Enter for whatever is asked on the way."""
    for line in lines:
        camp(line)
        while camp.last["question"]:
            camp("")


def verdict(camp, held="no"):
    """The result that the debrief proposes."""
    camp("finish")
    if camp.last["question"]["key"] == "hold":
        camp(held)
    return camp.last["question"]["default"]


def test_none_is_won_by_hiding():
    for mission in TOLD:
        assert required(mission) & {"search", "fetch", "kill", "escort", "work"}


@each_mission
def test_it_is_not_won_by_leaving_at_once(camp, mission):
    play(camp, f'start "{mission.name}" --force')
    play(camp, *(f"leave {name} --force" for name in TEAM))
    assert verdict(camp) == "lost"


@pytest.mark.parametrize("mission", MISSIONS_WITH_TERRAIN, ids=lambda mission: mission.name)
def test_its_terrain_is_modest_and_can_be_set_out(mission):
    assert 5 <= sum(place.kind is not None for place in mission.places) <= 9
    for place in mission.places:
        for middle, size, table in zip(place.at, place.size, mission.table, strict=True):
            assert size / 2 <= middle <= table - size / 2, place.name
    for one, other in combinations(mission.places, 2):
        bridge = {one.kind, other.kind} == {"road", "water"}
        assert bridge or not overlap(one, other), (one.name, other.name)


@pytest.mark.parametrize(
    ("name", "truth", "things"),
    [
        ("Cold Chain", None, {"the insulin", "the cool box"}),
        ("Lights Out", None, {"the satchel"}),
        ("Toll Bridge", None, {"the ledger"}),
        ("The Foreman", None, {"the salt"}),
        ("Dead Air", None, {"the tapes"}),
        ("Siding Nine", "half_true", {"the bag", "the tables"}),
        ("Halden Moor", "half_true", {"the notebook", "the cultures"}),
    ],
)
def test_what_the_briefing_sends_for_must_be_carried_off(name, truth, things):
    objectives = named(name).told(truth).objectives
    assert {each.thing for each in objectives if each.goal == "fetch"} == things


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Cold Chain", "Van"),
        ("Toll Bridge", "Winch"),
        ("The Foreman", "Salt store"),
        ("Siding Nine", "Cold store"),
    ],
)
def test_what_the_briefing_says_is_locked_must_be_forced(camp, name, place):
    play(camp, f'start "{name}" --force --option initiative=free')
    assert "locked" in camp.refused(f'search ana "{place}"')


def test_only_a_story_about_time_has_a_turn_limit():
    assert {mission.name for mission in MISSIONS if mission.turns} == {"First Light", "Pump House"}


@pytest.mark.parametrize("mission", MISSIONS_WITH_TERRAIN, ids=lambda mission: mission.name)
def test_it_has_a_horde_a_thing_to_work_and_one_choice(mission):
    assert mission.horde.waves[-1] and any(place.work for place in mission.places)
    assert sum(bool(event.choices) for event in mission.events) == 1


def test_the_signal_is_three_flashes(camp):
    play(camp, "start gannet --force")
    for _ in range(2):
        assert not camp('work ana "harbour lamp"')["question"]
        play(camp, "z")
    camp('work ana "harbour lamp"')
    assert camp.last["question"]["key"] == "choice"


@pytest.mark.parametrize(("name", "place"), [("Evensong", "Church"), ("Last Bus", "Depot")])
def test_those_to_be_brought_out_wait_where_the_briefing_says(name, place):
    mission = named(name)
    assert "escort" in required(mission)
    assert [group.where for group in mission.humans if group.who == "civilian"] == [place]


@pytest.mark.parametrize(("stays", "result"), [("Bo", "lost"), ("Ana", "won")])
def test_lights_out_is_won_only_if_the_satchel_leaves(camp, stays, result):
    play(camp, "start lights", "search ana farmhouse", "search bo farmhouse")
    play(camp, *(f"leave {name} --force" for name in TEAM if name != stays))
    assert verdict(camp) == result


@pytest.mark.parametrize(
    ("turns", "held", "result"), [(10, "yes", "won"), (10, "no", "lost"), (5, "yes", "lost")]
)
def test_pump_house_is_won_only_at_the_pump_with_the_tank_full(camp, turns, held, result):
    play(camp, "start pump", 'objective "Thin them out" done', *["z"] * turns)
    assert verdict(camp, held) == result


def test_toll_bridge_is_won_only_on_the_far_bank():
    mission = named("Toll Bridge")
    river, bridge, winch = (
        next(place for place in mission.places if place.name == name)
        for name in ("River", "Bridge", "Winch")
    )
    assert (river.kind, river.size[0]) == ("water", mission.table[0])
    assert bridge.kind == "road" and bridge.at[1] == river.at[1] and bridge.size[1] > river.size[1]
    assert mission.team.at[1] < river.at[1] < winch.at[1]
    assert any(each.place == "Winch" and not each.optional for each in mission.objectives)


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
        rf"\| {mission.name} \|.*\| {mission.difficulty} \| (\d+)% \| \d+% \| (\d+) \| \d+ \| (\w+) \|",
        manual,
    )
    stated, (low, high) = int(row[1]) / 100, BANDS[mission.difficulty]
    assert low <= stated <= high and mission.miniatures <= 20
    assert int(row[2]) == mission.miniatures
    line = f'simulate "{mission.name}" --fresh --jobs 1 --style {row[3]}'
    spread = (stated * (1 - stated)) ** 0.5
    won = newcomer(f"{line} --games 50 --seed 1")["won"]
    # Fifty games that are as close as this settle it. Otherwise it takes 150.
    if abs(won - stated) > spread / 50**0.5:
        won = (won + 2 * newcomer(f"{line} --games 100 --seed 2")["won"]) / 3
    assert abs(won - stated) < 3 * spread / 150**0.5


@pytest.mark.parametrize("name", ["clinic", "farm", "house", "police", "shop"])
def test_a_search_chart_has_twelve_different_lines(name):
    rows = Library(None).charts[name].rows
    assert len({line for row in rows for line in (row.text, *row.also)}) >= 12
