"""Choosing a rung, against made-up games whose share of wins is known."""

from collections import Counter
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from campaign.generator.judging import Judge
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Strength
from tests.generator.making import DECKS, generator_for

# Four Reapers are worth 100, and the odds of winning are 100 to the cost.
DANGER = replace(DECKS.danger, strength=Strength(25, 0, 0, 0, 0, 0, 0), steepness=1)
TRIAL = generator_for(Collection()).trial


# Taken before any test runs, since the others have their games remembered.
confirm = Judge.confirm


def judge(guesses, band="normal", menace=None):
    """A rung's scenario is its height."""
    costs = [100 * (1 - guess) / guess for guess in guesses]
    return Judge(DANGER, SimpleNamespace(costs=costs, rung=int), TRIAL, band, menace)


class Games:
    """Stands in for the workers. Each rung wins its share of any run of games."""

    def __init__(self, *shares):
        self.shares, self.played, self.numbers = shares, Counter(), []

    def map(self, play, batches):
        height = play.args[0].scenario
        for batch in batches:
            share, before = self.shares[height], self.played[height]
            self.played[height] += len(batch)
            self.numbers += batch
            won = round(share * self.played[height]) - round(share * before)
            yield Counter({("won", 1): won, ("won", 0): len(batch) - won, ("most", 7): len(batch)})


@pytest.mark.parametrize(
    ("menace", "chance"), [(None, 0.4), (0, 0.45), (0.3, 0.42), (0.5, 0.4), (1, 0.35)]
)
def test_menace_moves_the_aim_across_the_middle_half_of_the_band(menace, chance):
    made = judge([n / 100 for n in range(99, 0, -1)], "hard", menace)
    assert made.verdict(made.likeliest())[1:] == (chance, None, True)


def test_the_edge_of_a_band_is_not_inside_it():
    made = judge([0.76, 0.75, 0.74, 0.51, 0.5, 0.49])
    assert [n for n in range(6) if made.verdict(n).in_band] == [2, 3]


def test_a_guess_counts_as_ten_games():
    made = judge([0.2])
    made.tallies[0] = Counter({("won", 1): 25, ("won", 0): 10})
    assert made.chance(0) == (25 + 2) / (35 + 10)


def test_a_good_guess_is_confirmed_by_48_different_games():
    games = Games(0.9, 0.625, 0.3)
    verdict = confirm(judge(games.shares), 1, games)
    assert verdict == (1, pytest.approx(0.625, abs=0.006), 7, True)
    assert (games.played, games.numbers) == ({1: 48}, list(range(48)))


@pytest.mark.parametrize(
    ("shares", "height"), [((1, 1, 1, 0.9, 0.625), 4), ((0.625, 0.3, 0.1, 0, 0), 0)]
)
def test_games_correct_a_bad_guess(shares, height):
    games = Games(*shares)
    verdict = confirm(judge([0.95, 0.85, 0.62, 0.35, 0.15]), 1, games)
    assert (verdict.height, verdict.in_band, games.played[height]) == (height, True, 48)
    assert verdict.chance == pytest.approx(0.625, abs=0.05)


@pytest.mark.parametrize(("share", "height"), [(1, 2), (0, 0)])
def test_it_gives_up_after_32_games_at_the_end_of_the_ladder(share, height):
    games = Games(share, share, share)
    verdict = confirm(judge([0.7, 0.62, 0.55]), 1, games)
    assert (verdict.height, verdict.in_band) == (height, False)
    assert games.played[height] == 32


def test_no_more_than_160_games_are_played():
    games = Games(*[1] * 50, *[0] * 49)
    verdict = confirm(judge([n / 100 for n in range(99, 0, -1)]), 1, games)
    assert (games.played.total(), verdict.in_band) == (160, False)
