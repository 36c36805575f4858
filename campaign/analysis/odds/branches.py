"""Every way that an action can go, with its exact chance.

A pool is split by classes of faces (miss 1-3, hit 4-6), not face by face. Generators cannot be
copied, so each branch runs the action again from the start.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import cache
from math import comb
from typing import Any, TypeVar

from campaign.rules.chance.questions import Action, Choice, Pool
from campaign.rules.wording.events import Refusal

H = TypeVar("H", bound=Hashable)
MOST_BRANCHES = 100_000


@cache
def throws(dice: int, cuts: tuple[int, ...]) -> list[tuple[list[int], int]]:
    """Faces that stand for each distinct throw, with how many of the 6**dice it covers."""
    lows = sorted({1, *(cut for cut in cuts if 1 < cut <= 6)})

    def share(left: int, lows: list[int]) -> Iterator[tuple[list[int], int]]:
        if len(lows) == 1:
            yield [lows[0]] * left, (7 - lows[0]) ** left
            return
        for count in range(left + 1):
            ways = comb(left, count) * (lows[1] - lows[0]) ** count
            for faces, more in share(left - count, lows[1:]):
                yield [lows[0]] * count + faces, ways * more

    return list(share(dice, lows))


def chances(begin: Callable[[], Action[H]]) -> dict[H, Fraction]:
    """The chance of each result of `begin`, which must start afresh on every call."""
    ways: Counter[tuple[H, int]] = Counter()
    pending: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 0)]
    for _ in range(MOST_BRANCHES):
        if not pending:
            break
        answers, weight, dice = pending.pop()
        action = begin()
        try:
            question = next(action)
            for answer in answers:
                question = action.send(answer)
            # Carry on down the first branch of each question, and queue the others.
            while True:
                if isinstance(question, Choice):
                    answer = question.default
                else:
                    assert isinstance(question, Pool) and question.needs is not None
                    first, *others = throws(question.dice, question.cuts or (question.needs,))
                    dice += question.dice
                    pending += [((*answers, faces), weight * n, dice) for faces, n in others]
                    answer, weight = first[0], weight * first[1]
                answers = (*answers, answer)
                question = action.send(answer)
        except StopIteration as stop:
            ways[stop.value, dice] += weight
    if pending:
        raise Refusal("That is too many dice to work out exactly. Try smaller numbers.")
    totals: dict[H, Fraction] = {}
    for (result, dice), weight in ways.items():
        totals[result] = totals.get(result, Fraction()) + Fraction(weight, 6**dice)
    return totals
