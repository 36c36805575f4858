"""A player's rough reckoning of the dice. The rules supply every number that is rolled for."""

from functools import cache
from math import comb


def one_die(needs: int) -> float:
    return min(max(7 - needs, 0), 6) / 6


@cache
def any_die(dice: int, needs: int) -> float:
    return 1 - (1 - one_die(needs)) ** max(dice, 0)


@cache
def shot(dice: int, hit: int, kill: int) -> float:
    return 1 - (1 - one_die(hit) * one_die(kill)) ** max(dice, 0)


def _successes(dice: int, needs: int) -> list[float]:
    dice, chance = min(max(dice, 0), 12), one_die(needs)
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


@cache
def hits(dice: int, needs: int, other_dice: int, other_needs: int) -> float:
    """The hits that one side lands in an average exchange."""
    theirs = list(enumerate(_successes(other_dice, other_needs)))
    ours = enumerate(_successes(dice, needs))
    return sum(p * q * (n - m) for n, p in ours for m, q in theirs if n > m)
