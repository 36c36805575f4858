"""The words for a scenario's parts, and the briefing that a game begins with."""

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.rules.mission import away, descriptions, setup
from campaign.rules.model.layout import bottom_up
from campaign.rules.model.rulebook import Handling
from campaign.rules.model.scenario import Group, Happening, Scenario, Team, Work
from campaign.rules.story import bonds
from campaign.rules.wording.events import Log
from tests.generator.making import LIBRARY
from tests.rules.staging import answered, said, table_for, unsettled

NUMBERS = LIBRARY.rulebook.numbers


def plan(**keys):
    return convert({"name": "Yard"} | keys, Scenario)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"count": "2"}, "2 blips"),
        ({"type": "brute"}, "1 brute as a blip"),
        ({"name": "Nan"}, "Nan (zombie) as a blip"),
    ],
)
def test_a_blip_that_is_known_to_be_something_is_named(keys, text):
    assert descriptions.group(Group(hidden=True, where="Gate", **keys)) == f"{text}, at Gate"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({}, "Work it (an action)"),
        (
            {
                "label": "Wind",
                "test": "cool",
                "turns": 2,
                "interrupted": True,
                "din": 2,
                "times": 2,
            },
            "Wind (Cool dice, any 5+, on 2 turns, an attack undoes a turn, 2 noise dice a try, "
            "up to 2 times)",
        ),
        ({"blast": 3}, 'Work it (an action): 4 hits on each nasty within 3", and 1 on each human'),
        (
            {"blast": 3, "at": "Gate", "test": "shot", "needs": 6},
            "Work it (a shot from anywhere in sight and range, any 6): "
            '4 hits on each nasty within 3" of Gate, and 1 on each human',
        ),
    ],
)
def test_a_thing_to_work(keys, text):
    assert descriptions.work(Work(**keys), NUMBERS) == text


def test_a_weapons_handling():
    how = Handling(dice=1, short_dice=-2, short_kill=-1, noise=-1, move=1, one_handed=True)
    assert descriptions.handling(how) == (
        "+1 die, -2 dice at short range, -1 to kill at short range, -1 noise die, "
        '+1" Move, fires while carrying'
    )
    assert descriptions.handling(Handling()) == ""


@pytest.mark.parametrize(("cue", "text"), [("searched", "is searched"), ("worked", "is worked")])
def test_an_events_cue(cue, text):
    assert descriptions.event(Happening(text="Boo.", **{cue: "Shed"})) == (f"Shed {text}", "Boo.")


def test_the_timetable_is_in_order_of_first_coming():
    turns = [("1+", 1), ("1", 1), ("1+", 2), ("1+", 3), ("2+", 9)]
    keys = {"arrivals": [{"turns": each, "every": every} for each, every in turns], "turns": 20}
    humans = [{"turn": 2}, {"turn": 1}, {}]
    rows = descriptions.timetable(plan(**keys, humans=humans, encounters={"chart": "town"}))
    assert [when for when, _ in rows] == [
        "Start",
        *["Turn 1"] * 2,
        "Turns 1, 3, 5, ..., 19",
        "Turns 1, 4, 7, 10, 13, 16, 19",
        "Turn 2",
        "Turns 2, 11, 20",
        *["Every turn"] * 2,
    ]
    assert rows[-1][1] == "on a d6 of 6, roll town"


@pytest.mark.parametrize(
    ("keys", "starts"),
    [
        ({}, []),
        ({"places": [{"name": "A", "search": "house"}]}, ["Search,"]),
        ({"places": [{"name": "A", "work": {}}]}, ["Search,"]),
        ({"events": [{"text": "", "searched": "A"}]}, ["Search,"]),
        ({"objectives": [{"name": "A", "goal": "fetch", "heavy": True}]}, ["Search,", "Whoever"]),
    ],
)
def test_only_the_rules_that_this_table_needs_are_told(keys, starts):
    assert [line.split()[0] for line in descriptions.terrain_rules(plan(**keys), NUMBERS)] == starts


def briefing(team=2, crew=None, opposition="solo", split=False, **keys):
    crew = crew or unsettled()
    table = table_for(crew, 0, **keys)
    table.scenario = replace(table.scenario, team=Team(split=(1, 1) if split else None))
    table.options["opposition"] = opposition
    answered(setup.set_up(table, crew.roster[:team], [], "Why not."))
    return {each.kind: each for each in reversed(crew.log.events)}, said(crew)


def test_the_briefing_gives_the_job_the_ways_off_and_the_things_to_work():
    places = [{"name": name, "work": {}, "locked": name == "Hatch"} for name in ("Bell", "Hatch")]
    keys = {"briefing": "Go.", "objectives": [{"name": "Live"}], "horde": {"waves": [0]}}
    events, told = briefing(places=places, exit="Bell", other_exits=["Hatch"], **keys)
    assert told[1] == "Go." and told[2].startswith("Objective: Live")
    assert told[3:6] == [
        "The only ways off the table are Bell; and Hatch, which is locked.",
        "Bell: Work it (an action).",
        "Hatch: Work it (an action).",
    ]
    assert events["exit_set"].suggestion.args == {"retreat": True} and events["work_set"].suggestion
    assert "terrain_set" in events and "The team: Ana and Bo. Why not." in told
    events, told = briefing(places=places, exit="Bell")
    assert told[1] == "The only way off the table is Bell." and not events["exit_set"].suggestion


@pytest.mark.parametrize(
    ("team", "text"),
    [
        (1, "Ana"),
        (3, "Ana and Bo, and apart from them Cruz"),
        (4, "Ana and Bo, and apart from them Cruz and Dee"),
    ],
)
def test_a_split_teams_first_half_is_the_larger(team, text):
    assert f"The team: {text}. Why not." in briefing(team, split=True)[1]


@pytest.mark.parametrize(
    ("opposition", "who", "told"),
    [("player", "raider", True), ("player", "survivor", False), ("solo", "raider", False)],
)
def test_a_friend_is_told_that_he_runs_the_hostiles_if_there_are_any(opposition, who, told):
    events, _ = briefing(opposition=opposition, humans=[{"who": who, "turn": 3}])
    assert ("ruling_told" in events) == told


def test_a_bond_and_a_grief_are_each_told_once():
    crew = unsettled()
    bonds.tie(crew, *crew.roster[:2])
    crew.roster[2].marks = ["grieving"]
    assert [each for each in briefing(4, crew)[1] if "for Cool" in each] == [
        "Ana and Bo have a bond: 1 die more for Cool while the other stands.",
        "Cruz is grieving: 1 die less for Cool.",
    ]


def test_an_encounter_away_from_a_game_gives_a_humans_stats_and_no_command():
    log = Log()
    row = Happening(text="", humans="1", who="raider", called="Vi")
    answered(away.resolve(LIBRARY.rulebook, row, log))
    assert log.events[-1].text == 'Vi: Move 6", Ranged 2, Melee 2, Cool 2, SMG, aggressive.'
    assert not any(each.suggestion or "entry" in each.data for each in log.events)


def test_a_map_draws_open_ground_first_then_water_roads_what_stands_on_them_and_walls_last():
    order = [None, "water", "road", "building", "cover", "wall"]
    places = [{"name": str(kind), "kind": kind, "blocks_sight": False} for kind in order[::-1]]
    found = bottom_up(plan(places=[*places, {"name": "Hut"}]))
    assert [each.name for each in found] == [*map(str, order[:4]), "Hut", *order[4:]]
