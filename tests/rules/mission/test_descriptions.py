"""What a briefing and a map's key say of each part of a scenario."""

import pytest
from msgspec.structs import replace

from campaign.rules.mission import descriptions, map_key
from campaign.rules.model.layout import lay_out
from campaign.rules.model.scenario import (
    Arrival,
    Encounters,
    EntryPoint,
    Group,
    Horde,
    Humans,
    Place,
    Scenario,
    Team,
)
from tests.generator.making import LIBRARY


def test_a_summary_tells_only_what_is_set():
    assert descriptions.summary(Scenario("X")) == 'Normal, 36" by 36", no turn limit.'
    more = {"turns": 9, "miniatures": 12, "light": "night", "nightfall": 4, "fog": 0}
    full = Scenario("X", team=Team(3, split=(1, 1)), options={"noise": "5"}, exit="Van", **more)
    assert descriptions.summary(full) == (
        'Normal, 36" by 36", 9 turns, team of 3, 12 zombie miniatures, starting in two halves, '
        'night, night falls on turn 4, fog beyond 0", noise 5, leave only by Van.'
    )


@pytest.mark.parametrize(
    ("turns", "every", "last", "told"),
    [
        ("1+", 1, 9, "Every turn"),
        ("3", 1, 9, "Turn 3"),
        ("3-5", 1, 9, "Turns 3-5"),
        ("1+", 2, 13, "Turns 1, 3, 5, 7, 9, 11, 13"),
        ("1+", 2, 16, "Turns 1, 3, 5, ..., 15"),
        ("2+", 3, None, "Turns 2, 5, 8, ..."),
    ],
)
def test_when_arrivals_come(turns, every, last, told):
    scenario = Scenario("X", turns=last, arrivals=(Arrival(turns=turns, every=every),))
    assert descriptions.timetable(scenario) == [(told, "1 zombie, at a rolled entry point")]


def test_the_timetable_begins_with_the_start():
    scenario = Scenario(
        "X",
        deployment=(Group(type="brute", name="Bull", where="Shed"),),
        humans=(Humans("raider", count="2", turn=3, where="here"), Humans(where="scattered")),
        encounters=Encounters("town", 5, -1),
    )
    assert descriptions.timetable(scenario) == [
        ("Start", "Bull (brute), at Shed"),
        ("Start", "1 survivor, scattered"),
        ("Turn 3", "2 raiders, beside the team"),
        ("Every turn", "on a d6 of 5+, roll town at -1"),
    ]


@pytest.mark.parametrize(
    ("point", "told"),
    [
        ({}, "Gate"),
        ({"opens": 3}, "Gate (closed, opens on turn 3)"),
        ({"opens": 3, "closes": 5}, "Gate (closed, opens on turn 3, closes on turn 5)"),
        ({"opens": 5, "closes": 3}, "Gate (opens on turn 5, closes on turn 3)"),
        ({"opens": 3, "state": "barricaded"}, "Gate (barricaded, opens on turn 3)"),
    ],
)
def test_an_entry_point(point, told):
    assert descriptions.entry_point(EntryPoint("Gate", **point)) == told


@pytest.mark.parametrize(
    ("place", "told"),
    [
        ({}, ""),
        ({"blocks_sight": False, "lit": True}, " (lit, open ground)"),
        ({"kind": "cover", "piece": "Car", "size": (4, 2)}, ' (cover, 4" by 2")'),
        ({"kind": "cover", "piece": "Van", "blocks_sight": True}, " (your Van, blocks sight)"),
        ({"kind": "wood", "blocks_sight": False}, " (wood, does not block sight)"),
        ({"locked": True, "search": "shop"}, " (locked, 1 search: shop)"),
    ],
)
def test_a_place(place, told):
    assert descriptions.place(Place("Car 2", **place)) == f"Car 2{told}"


def test_the_nasties_traits_are_those_of_the_rulebook():
    told = {name: descriptions.traits(each) for name, each in LIBRARY.types.items()}
    assert {name: text for name, text in told.items() if text} == {
        "crawler": "shots need 1 more to hit",
        "screamer": "2 noise dice a turn",
        "bloater": "killed on 5+, 2 hits on a melee killer",
        "trooper": "shots need 1 more to kill",
        "stalker": "notices sneaking",
    }


@pytest.mark.parametrize(
    ("place", "humans", "words"),
    [
        ({"kind": "road"}, 1, []),
        ({"kind": "building"}, 0, ["block sight", "not through in one move"]),
        ({"kind": "wood"}, 0, ["block sight"]),
        ({"kind": "wall"}, 1, ['costs 2"', "needs 1 more"]),
        ({"kind": "water", "locked": True}, 1, ['within 1"', "only by a road", "any 4+ opens"]),
    ],
)
def test_only_the_terrain_rules_that_matter_are_told(place, humans, words):
    scenario = Scenario("X", places=(Place("P", **place),), humans=(Humans(),) * humans)
    rules = descriptions.terrain_rules(scenario, LIBRARY.numbers)
    assert all(word in rule for word, rule in zip(words, rules, strict=True))


def test_plain_scenery_shares_a_row_of_the_key():
    def car(number, **more):
        return Place(f"Car {number}", (number, 1.5), (2, 4), kind="cover", piece="Car", **more)

    cars = car(1), car(2, lit=True), car(3), car(4), car(5, blocks_sight=True), car(6), car(7)
    scenario = Scenario("X", places=cars, exit="Car 6", deployment=(Group(where="Car 7"),))
    rows = map_key.places(scenario)
    assert rows[0] == ("A", "1,1.5", 'Car (cover, 4" by 2"), and C at 3,1.5; D at 4,1.5')
    assert [row[0] for row in rows] == list("ABEFG") and map_key.pieces(scenario) == "Car x7"
    assert [descriptions.letter(n) for n in (25, 26, 53)] == ["Z", "A'", "B''"]


def test_what_has_no_position_goes_by_its_name_or_round_the_clock():
    points = tuple(map(EntryPoint, ("Gate", "Hatch", "North-west lane", "Door")))
    places = Place("Shed"), Place("Well", (1, 2), (3, 5)), Place("Barn")
    layout = lay_out(Scenario("X", table=(40, 20), entry_points=points, places=places))
    assert layout.team == (20, 10)
    assert list(layout.entries.values()) == [(20, 20), (40, 10), (0, 20), (0, 10)]
    # Halfway to the edge at 1 and 9 o'clock. The tangent of 30 degrees is 0.577.
    assert list(layout.places.values()) == [
        ((25.8, 15), (4, 4)),
        ((1, 2), (3, 5)),
        ((10, 10), (4, 4)),
    ]
    assert layout.guessed == ["the team", *layout.entries, "Shed", "Barn"]


@pytest.mark.parametrize(("briefing", "rows"), [("Mind the wreck.", 2), ("Mind the gap.", 1)])
def test_scenery_that_the_briefing_names_has_its_own_row(briefing, rows):
    cars = tuple(Place(name, (1, 1), kind="cover", piece="Car") for name in ("Wreck", "Car 2"))
    assert len(map_key.places(Scenario("X", briefing, places=cars))) == rows


def test_arrivals_are_in_the_order_of_their_turns():
    arrivals = tuple(Arrival(turns=turns) for turns in ("1+", "10", "2, 7"))
    scenario = Scenario("X", arrivals=arrivals, humans=(Humans(turn=3),))
    order = ["Turns 2, 7", "Turn 3", "Turn 10", "Every turn"]
    assert [when for when, _ in descriptions.timetable(scenario)] == order


def test_the_last_wave_repeats_and_the_last_life_calls_nobody():
    assert ": 1, 2, then 3 every turn." in descriptions.waves(Horde((1, 2, 3)))
    assert ": always 3." in descriptions.waves(Horde((3,)))
    assert descriptions.group(Group(name="Ron", lives=2, calls=2)).endswith("but the last")


@pytest.mark.parametrize(("models", "most"), [("12", 12), ("20", 15), ("off", "15 or all you own")])
def test_the_table_is_full_at_the_hordes_limit_or_at_what_he_owns(models, most):
    scenario = Scenario("Yard", horde=Horde((1,)), options={"models": models})
    assert f"With {most} on the table, blips included" in descriptions.timetable(scenario)[-1][1]


def test_the_scent_has_a_sentence_of_its_own():
    keen = replace(LIBRARY.rulebook.types["zombie"], scents=True, armour=1)
    assert descriptions.own_zombies(Scenario("Yard", types={"zombie": keen})) == (
        'ordinary zombies have Move 4" and Melee 3 (shots need 1 more to kill). '
        "They and blips have the scent, so sneaking does not fool them"
    )
