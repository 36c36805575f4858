"""Where the way out and the things to work go."""

import math
from itertools import pairwise
from random import Random

import pytest

from campaign.generator.routes import Footprint, Route
from tests.generator.cards import Always


@pytest.mark.parametrize(("length", "inches"), [("short", 0), ("full", 9)])
def test_the_exit_is_measured_from_where_the_team_works_and_not_from_the_far_wall(length, inches):
    """The hall is 12" deep, and the team works 1.5" in front of it, at (x, 8.5)."""
    x = inches + 1
    hall = Footprint((x, 16), (4, 12))
    for seed in range(5):
        best = Route((30, 28), (x, 2), hall, hall).edges(length, [], Random(seed))[0]
        assert best.at[0] == 0.5 and best.distance((x, 8.5)) <= inches + 3


def test_a_way_out_that_is_the_only_job_is_a_walk_away_even_in_a_short_game():
    """With no place to call at, the team is taken to be 1.5" short of (3, 9)."""
    nowhere = Footprint((3, 9), (0, 0))
    for seed in range(5):
        best = Route((24, 20), (3, 2), nowhere, nowhere).edges("short", [], Random(seed))[0]
        assert 4 <= best.distance((3, 7.5)) <= 8


def test_no_exit_is_within_a_move_of_the_start():
    """On an 18" table the side begins at (0.5, 6), which is 5.3" from the start."""
    job = Footprint((3, 8), (2, 2))
    edges = Route((18, 18), (4, 2), job, job).edges("short", [], Random(1))
    assert min(each.at[1] for each in edges if each.at[0] == 0.5) == 8


START = (10, 2)
# The team works 1.5" in front of it, at (10, 12).
SHED = Footprint((10, 15.5), (6, 4))
ROUTE = Route((30, 28), START, SHED, Footprint((4, 20), (2, 2)))


def test_an_exit_is_four_inches_of_the_far_edge_or_of_a_side_past_its_first_third():
    nowhere = Footprint((0, 0), (0, 0))
    edges = Route((11, 20), (5, -9), nowhere, nowhere).edges("full", [], Random(1))
    far = [Footprint((x, 19.5), (4, 1)) for x in (2, 4, 6, 8)]
    sides = [Footprint((x, y), (1, 4)) for x in (0.5, 10.5) for y in range(7, 18, 2)]
    assert sorted(edges) == sorted(far + sides)


def from_corner(edge, x, y):
    (east, north), (wide, deep) = edge[:2]
    return math.hypot(max(abs(east - x) - wide / 2, 0), max(abs(north - y) - deep / 2, 0))


@pytest.mark.parametrize("first", [None, (0.5, 17)])
def test_the_best_exit_is_nine_inches_on_does_not_double_back_and_keeps_from_another(first):
    """An inch back toward the start counts as half, and the other exit is kept 12" off."""

    def fault(edge):
        back = max(13.5 - from_corner(edge, *START), 0)
        near = max(12 - from_corner(edge, *first), 0) if first else 0
        return round(abs(from_corner(edge, 10, 12) - 9) + back / 2 + near, 9)

    shun = [Footprint(first, (1, 4))] if first else []
    route = ROUTE._replace(last=SHED)
    faults = [*map(fault, route.edges("full", shun, Always(0)))]
    assert faults == sorted(faults)
    # Chance is worth up to two inches.
    lucky = [[*map(fault, route.edges("full", shun, Random(seed)))] for seed in range(30)]
    assert 1.5 < max(a - b for each in lucky for a, b in pairwise(each)) < 2


@pytest.mark.parametrize(
    ("station", "way_out", "luck", "at"),
    [
        ("route", (0, 0), 0.5, (10, 8)),
        ("route", (0, 0), 0, (8, 8)),
        ("route", (0, 0), 0.75, (11, 8)),
        ("onward", (14, 25), 0.5, (10, 23)),
        ("approach", (0, 0), 0, (10 + 7 * 0.6, 12 + 7 * 0.8)),
        ("aside", (15, 28), 0, (24, 24)),
        ("aside", (15.5, 0), 0, (6, 24)),
        ("aside", (11, 28), 0, (24, 24)),
    ],
)
def test_where_a_thing_is_wanted(station, way_out, luck, at):
    assert ROUTE.station(station, way_out, (19, 24), Always(luck)) == pytest.approx(at)


@pytest.mark.parametrize("door", [(13, 16), (10, 12), (10, 12.5)])
def test_a_thing_on_the_deads_approach_is_never_beyond_their_door(door):
    assert ROUTE.station("approach", (0, 0), door, Always(0)) == pytest.approx(door)


def test_the_furthest_door_is_far_from_both_calls_and_from_the_exit():
    doors = {
        "by the first": (10, 16),
        "by the last": (4, 22),
        "by the exit": (30, 7),
        "far": (30, 28),
    }
    assert ROUTE.furthest(doors, (30, 4)) == ["far", "by the exit", "by the last", "by the first"]
