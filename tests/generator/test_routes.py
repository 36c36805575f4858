"""Where the way out goes."""

from random import Random

import pytest

from campaign.generator.routes import Footprint, Route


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
