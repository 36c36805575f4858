"""The simulator's way round the table. Distances are worked out by hand."""

import math
from random import Random

import pytest

from campaign.analysis.simulator.terrain import terrain_of
from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording.events import Refusal

RIVER = ("water", (18, 18), (36, 4))
BRIDGE = ("road", (30, 18), (4, 4))
HOUSE = ("building", (18, 18), (8, 6))
WALL = ("wall", (18, 18), (36, 1))


def terrain(*pieces):
    places = [Place(f"P{n}", at, size, kind=kind) for n, (kind, at, size) in enumerate(pieces)]
    return terrain_of(Scenario("X", places=tuple(places)), 2)


@pytest.mark.parametrize(
    ("pieces", "inches"),
    [
        ([], 20),
        ([(None, (18, 18), (8, 6))], 20),
        ([("wood", (18, 18), (8, 6))], 20),
        ([WALL], 22),
        ([HOUSE], 6 + 2 * math.hypot(4, 7)),
        ([RIVER, BRIDGE], 4 + 2 * math.hypot(10, 8)),
        ([RIVER], math.inf),
        ([("water", (9, 18), (18, 4)), ("water", (27, 18), (18, 4))], math.inf),
        ([RIVER, ("road", (18, 16), (4, 4))], math.inf),
    ],
)
def test_the_walk_from_south_to_north(pieces, inches):
    assert inches <= terrain(*pieces).length(18 + 8j, 18 + 28j) <= inches + 0.7


def test_a_building_is_walked_into_and_out_of():
    assert terrain(HOUSE).length(18 + 8j, 18 + 20j) == 12
    assert terrain(HOUSE).length(18 + 16j, 18 + 28j) == 12


def test_a_wall_takes_two_inches_of_a_move_and_never_stops_anyone_for_good():
    walk = terrain(WALL).walk
    assert walk(18 + 16j, 18 + 30j, 6) == pytest.approx(18 + 20j)
    assert walk(18 + 12j, 18 + 30j, 6) == pytest.approx(18 + 17.5j, abs=0.1)
    at = 18 + 15j
    for _ in range(8):
        at = walk(at, 18 + 30j, 1)
    assert at.imag > 18.5


def test_a_walk_between_any_two_points_arrives_dry():
    ground, random = terrain(RIVER, BRIDGE, ("building", (28, 26), (8, 6))), Random(1)
    for _ in range(100):
        at, goal = (
            ground.ashore(complex(random.uniform(0, 36), random.uniform(0, 36))) for _ in "ab"
        )
        for _ in range(25):
            at, before = ground.walk(at, goal, 4), at
            assert abs(at - before) <= 4.001
            assert not 16 < at.imag < 20 or 27.9 < at.real < 32.1
        assert at == pytest.approx(goal)


@pytest.mark.parametrize(
    ("piece", "at", "covered"),
    [
        (WALL, 18 + 19j, True),
        (WALL, 18 + 17j, False),
        (WALL, 18 + 22j, False),
        (HOUSE, 18 + 18j, True),
        ((None, (18, 18), (8, 6)), 18 + 18j, False),
        (("wood", (18, 12), (8, 16)), 18 + 18j, False),
    ],
)
def test_cover_from_a_shot_from_the_south(piece, at, covered):
    assert terrain(piece).covered(at, 18 + 6j) == covered


def test_the_same_table_is_surveyed_once():
    assert terrain(RIVER, BRIDGE) is terrain(RIVER, BRIDGE)


def test_too_many_buildings_are_refused():
    with pytest.raises(Refusal, match="over 100 buildings"):
        terrain(*[HOUSE] * 101)
