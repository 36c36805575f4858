"""Whether a mission fits what he owns, and what is changed in a written one so that it does."""

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.generator import fitting
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.scenario import Scenario
from tests.generator.making import LIBRARY

RULES = LIBRARY.rulebook
HUT = {"name": "Hut", "kind": "building", "size": [4, 6], "piece": "Shed"}
OWNED = Collection(
    (24, 36),
    {"zombie": 12, "brute": 1, "runner": 0, "hostile": 1},
    terrain=(TerrainPiece("Shed", "building", (6, 4)),),
)
ANY_MORE = "A spare figure or a coin will do for anything else that turns up."


def plan(**keys):
    usual = {"name": "Yard", "table": [36, 24], "options": {"models": "12"}, "places": [HUT]}
    return convert(usual | keys, Scenario)


@pytest.mark.parametrize(
    ("keys", "fits"),
    [
        ({}, True),
        ({"table": [20, 30], "places": [], "options": {"models": "11"}}, True),
        ({"table": [25, 30]}, False),
        ({"table": [24, 37]}, False),
        ({"places": [HUT, HUT]}, False),
        ({"places": [HUT | {"size": [4, 5]}]}, False),
        ({"places": [HUT, {"name": "Marker"}]}, True),
        ({"options": {"models": "13"}}, False),
        ({"options": {}}, False),
        ({"deployment": [{"type": "brute"}, {"count": "30"}, {"type": "crawler"}]}, True),
        ({"deployment": [{"type": "brute", "count": "2"}]}, False),
        ({"humans": [{"who": "raider", "count": "2"}]}, False),
        ({"events": [{"text": "", "zombies": "1", "type": "runner"}]}, False),
        ({"events": [{"text": "", "zombies": "1", "type": "brute"}]}, True),
        ({"events": [{"text": "", "type": "runner"}]}, True),
    ],
    ids=str,
)
def test_a_generated_mission_fits_if_he_has_every_piece_and_miniature(keys, fits):
    assert fitting.generated_fits(OWNED, plan(**keys), RULES) == fits


@pytest.mark.parametrize(
    ("table", "size", "at", "hut"),
    [
        ([72, 48], (36, 24), (5.5, 4.5), (2, 3)),
        ([48, 72], (24, 36), (5.5, 4.5), (2, 3)),
        ([48, 48], (36, 24), (8.2, 4.5), (3, 3)),
        ([20, 54], (20, 36), (11, 6), (4, 4)),
        ([54, 20], (36, 20), (7.3, 9), (2.7, 6)),
    ],
)
def test_a_map_that_is_too_big_is_scaled_with_its_long_side_along_his(table, size, at, hut):
    points = [{"name": "Gate", "at": [11, 9]}, {"name": "Edge", "at": table}, {"name": "Anywhere"}]
    written = plan(table=table, team={"at": [11, 9], "split": [11, 9]}, entry_points=points)
    made, notes = fitting.fit(OWNED, written, RULES)
    assert (made.table, made.team.at, made.team.split, made.places[0].size) == (size, at, at, hut)
    assert [each.at for each in made.entry_points] == [at, size, None]
    assert notes[0].startswith(f'The map is scaled from {table[0]}"') and notes[-1] == ANY_MORE


@pytest.mark.parametrize(
    ("stand_ins", "figure"), [(True, "A marked zombie"), (False, "A spare figure or a coin")]
)
def test_the_briefing_says_what_stands_in(stand_ins, figure):
    humans = [{"who": "raider", "name": "Vi"}, {"who": "raider"}]
    humans += [{"who": who, "name": who} for who in ("civilian", "survivor")]
    pond = {"name": "Pond", "kind": "water", "size": [5, 5]}
    written = plan(deployment=[{"type": "runner"}], humans=humans, places=[HUT, pond], options={})
    owned = replace(OWNED, stand_ins=stand_ins)
    made, notes = fitting.fit(owned, written, RULES)
    assert sorted(notes) == sorted(
        [
            "Paper or card, cut to the size on the map, stands in for Pond.",
            f"{figure} stands in for each runner that you lack.",
            "A spare figure or a coin stands in for each hostile that you lack (Vi).",
            "A spare figure or a coin stands in for each civilian that you lack (civilian).",
            "A spare figure or a coin stands in for each survivor that you lack (survivor).",
            ANY_MORE,
        ]
    )
    assert made.options == {"models": "12"} and made.places[0] == written.places[0]
    told = fitting.with_notes(made, notes)
    assert told.briefing.startswith("Fitted to your collection. Paper")
    assert [fitting.written_fits(owned, each, RULES) for each in (made, told)] == [False, True]
    assert not fitting.written_fits(owned, replace(told, options={}), RULES)


def test_one_that_fits_is_left_alone():
    assert fitting.fit(OWNED, plan(), RULES) == (plan(), [])
    assert fitting.with_notes(plan(), []) == plan()
