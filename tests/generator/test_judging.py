"""Choosing a rung, against made-up games whose share of wins is known."""

from collections import Counter
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from campaign.generator.judging import BRISK, THOROUGH, Judge, PassedOver, Wanted
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Strength
from tests.generator.making import DECKS, generator_for, tally_of

# Four Reapers are worth 100, and the odds of winning are 100 to the cost.
DANGER = replace(DECKS.danger, strength=Strength(25, 0, 0, 0, 0, 0, 0), steepness=1)
TRIAL = generator_for(Collection()).trial


# Taken before any test runs, since the others have their games remembered.
confirm = Judge.confirm


def judge(guesses, band="normal", menace=0.5, **wanted):
    """A rung's scenario is its height."""
    costs = [100 * (1 - guess) / guess for guess in guesses]
    ladder = SimpleNamespace(costs=costs, rung=int, is_emptied=lambda _: False, first=0)
    return Judge(DANGER, ladder, TRIAL, band, menace, Wanted(**wanted))


class Games:
    """Stands in for the workers. `best` wins each rung's share of games, and the rest fewer."""

    def __init__(self, *shares, best="bold", rest=0.4):
        self.shares, self.best, self.rest = shares, best, rest
        # For each call, its (style, rung, game's number)s.
        self.calls = []

    def won(self, style, height, number):
        share = self.shares[height] * (1 if style == self.best else self.rest)
        return int(share * (number + 1)) - int(share * number)

    def map(self, play, batches):
        self.calls.append(games := [])
        for style, batch in batches:
            height = play.args[0][style].scenario
            games += [(style, height, number) for number in batch]
            yield style, tally_of(len(batch), sum(self.won(style, height, n) for n in batch))

    @property
    def played(self):
        return [game for call in self.calls for game in call]


@pytest.mark.parametrize(("menace", "chance"), [(0, 0.45), (0.3, 0.42), (0.5, 0.4), (1, 0.35)])
def test_menace_moves_the_aim_across_the_middle_half_of_the_band(menace, chance):
    made = judge([n / 100 for n in range(99, 0, -1)], "hard", menace)
    assert made.guess()[1:] == (chance, None, True, None, None, None)


def test_a_guess_at_the_edge_of_a_band_is_not_inside_it():
    guesses = [0.76, 0.75, 0.74, 0.51, 0.5, 0.49]
    assert [each for each in guesses if judge([each]).guess().in_band] == [0.74, 0.51]


@pytest.mark.parametrize("best", ["careful", "bold", "quiet", "runner"])
def test_a_good_guess_is_confirmed_in_the_best_style(best):
    games, told = Games(0.97, 0.625, 0.1, best=best), []
    verdict = confirm(judge(games.shares), 1, games, told.append)
    assert verdict == (1, 0.62, 7, True, 7, best, 0)
    assert len(set(games.played)) == len(games.played) == sum(told) <= BRISK.games
    assert len({style for style, _, _ in games.played}) == 5


@pytest.mark.parametrize(("best", "kept"), [("runner", False), ("bold", True)])
def test_a_hand_that_is_best_won_by_running_is_passed_over_if_a_fight_is_wanted(best, kept):
    with nullcontext() if kept else pytest.raises(PassedOver):
        assert confirm(judge([0.625], a_fight=True), 1, Games(0.625, best=best)).style == best


def test_a_written_mission_is_tried_as_it_is_before_it_is_eased():
    games, written = Games(0.625, 0.3, 0.1), judge([0.625, 0.3, 0.1])
    written.ladder.first = 2
    assert confirm(written, 1, games).height == 0
    assert {height for _, height, _ in games.calls[0]} == {2}


def test_running_is_not_best_for_being_no_worse():
    verdict = confirm(judge([0.625], a_fight=True), 1, Lasting(0.625, turns=(7, 7)))
    assert verdict.style != "runner"


def test_the_chance_comes_from_games_that_chose_neither_rung_nor_style():
    class LuckRunsOut(Games):
        def map(self, play, batches):
            if len({style for style, _ in batches}) == 1:
                self.shares = (0.25,) * 3
            return super().map(play, batches)

    games = LuckRunsOut(0.97, 0.625, 0.1)
    verdict = confirm(judge(games.shares), 1, games)
    assert (verdict.chance, verdict.in_band) == (0.25, False)
    *choosing, measuring = games.calls
    assert {game[:2] for game in measuring} == {(verdict.style, verdict.height)}
    dice = {number for _, _, number in measuring}
    assert len(dice) == BRISK.fresh and not dice & {game[2] for call in choosing for game in call}


@pytest.mark.parametrize(
    ("shares", "height"), [((1, 1, 1, 0.9, 0.625), 4), ((0.625, 0.3, 0.1, 0, 0), 0)]
)
def test_games_correct_a_bad_guess(shares, height):
    verdict = confirm(judge([0.95, 0.85, 0.62, 0.35, 0.15]), 1, Games(*shares), thorough=True)
    assert (verdict.height, verdict.in_band, verdict.chance) == (height, True, 0.62)


@pytest.mark.parametrize(("share", "height"), [(1, 2), (0, 0)])
def test_it_measures_only_once_at_the_end_of_the_ladder(share, height):
    games = Games(share, share, share, rest=1)
    verdict = confirm(judge([0.7, 0.62, 0.55]), 1, games, thorough=True)
    assert (verdict.height, verdict.in_band) == (height, False)
    assert len(games.played) == THOROUGH.games - BRISK.fresh


@pytest.mark.parametrize("share", [0, 1])
def test_one_that_must_be_in_the_band_is_passed_over_once_no_rung_can_be(share):
    games, insisting = Games(share, share, share), judge([0.7, 0.62, 0.55], in_band=True)
    with pytest.raises(PassedOver):
        confirm(insisting, 1, games)
    assert len(games.calls) == 2


@pytest.mark.parametrize(
    ("thorough", "chance", "choosing", "measuring"), [(False, 0.5, 108, 80), (True, 0.56, 308, 160)]
)
def test_a_style_is_sought_longer_and_measured_twice_if_there_is_time(
    thorough, chance, choosing, measuring
):
    class OneBadRun(Games):
        def map(self, play, batches):
            first = len(self.played) == choosing
            self.shares = (0.5 if first else 0.625,)
            return super().map(play, batches)

    games = OneBadRun(0.625, rest=1)
    assert confirm(judge([0.625]), 1, games, thorough=thorough).chance == chance
    assert len(games.played) == choosing + measuring


def test_one_that_is_in_the_band_at_only_one_end_is_not_passed_over():
    games, insisting = Games(1, 0.9, 0.625), judge([0.95, 0.85, 0.62], in_band=True)
    assert confirm(insisting, 1, games)[:2] == (2, 0.62)


def test_it_measures_no_more_often_than_it_is_allowed():
    games = Games(*[1] * 50, *[0] * 49, rest=1)
    verdict = confirm(judge([n / 100 for n in range(99, 0, -1)]), 1, games, thorough=True)
    assert (len(games.played), verdict.in_band) == (THOROUGH.games + BRISK.fresh, False)


class Lasting(Games):
    """Half the games take each of `turns`."""

    def __init__(self, *shares, turns):
        super().__init__(*shares)
        self.turns = turns

    def won(self, style, height, number):
        return super().won(self.best, height, number)

    def map(self, play, batches):
        for style, tally in super().map(play, batches):
            games = tally.pop(("turns", 7))
            tally.update([("turns", each) for each in self.turns] * (games // 2))
            yield style, tally


@pytest.mark.parametrize(("turns", "kept"), [((9, 10), True), ((10, 10), True), ((10, 11), False)])
def test_a_game_drags_by_half_a_turn(turns, kept):
    judging = judge([0.625], turns=(0, 10))
    with nullcontext() if kept else pytest.raises(PassedOver):
        assert confirm(judging, 1, Lasting(0.625, turns=turns)).in_band


@pytest.mark.parametrize(("turns", "rounds"), [((11, 11), 2), ((11, 12), 1)])
def test_one_that_drags_by_over_a_turn_is_passed_over_after_one_round(turns, rounds):
    games = Lasting(0.625, turns=turns)
    with pytest.raises(PassedOver):
        confirm(judge([0.625], turns=(0, 10)), 1, games)
    assert len(games.calls) == rounds


def test_a_rung_that_is_tried_again_keeps_the_games_that_it_had():
    class OneGoodRun(Games):
        def map(self, play, batches):
            self.shares = (0.3, 0.8 if len(self.played) == 308 else 0.625, 0)
            return super().map(play, batches)

    games = OneGoodRun(0.625, rest=1)
    verdict = confirm(judge([0.99, 0.625, 0.01]), 1, games, thorough=True)
    # 64 wins and then 50, of 80 each.
    assert (verdict.height, verdict.chance, len(games.played)) == (1, 0.71, 308 + 160)


def test_the_reapers_lost_are_averaged_over_the_fresh_games():
    class Costly(Games):
        def map(self, play, batches):
            # Of each four games, one loses two Reapers and one loses four.
            for style, tally in super().map(play, batches):
                yield style, tally + Counter({("lost", 2): 1, ("lost", 4): 1, ("lost", 0): 2})

    assert confirm(judge([0.625]), 1, Costly(0.625)).losses == 1.5


@pytest.mark.parametrize(("rest", "rounds"), [(0, 2), (0.6, 3), (1, 6)])
def test_styles_are_tried_only_for_as_long_as_the_best_is_in_doubt(rest, rounds):
    # Against 5 wins in 8, 3 in 8 is about 0.85 behind in log-odds once the guess is allowed for.
    # That is within 3.4 over the root of 12 games, and not of 24.
    games = Games(0.625, rest=rest)
    confirm(judge(games.shares), 1, games, thorough=True)
    assert sum(len({style for style, _, _ in call}) > 1 for call in games.calls) == rounds


def test_a_job_with_one_style_left_goes_on_seeking_its_rung():
    games = Games(0.625, rest=0)
    confirm(judge(games.shares), 1, games)
    assert [len(call) for call in games.calls] == [5 * 4, 5 * 8, 8, 12, 80]
