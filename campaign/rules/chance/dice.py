"""Dice expressions: d6, 2d6+1, d6-d3, d66, d%."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import plain
from campaign.rules.wording.words import quoted

MOST_DICE = 1000
MOST_SIDES = 1_000_000
_TERM = re.compile(r" ?((?:[+-] ?){0,2})(?:([0-9]{0,9}) ?d ?([0-9]{1,9}|%)|([0-9]{1,9}))")


class Dice(Struct, frozen=True):
    """The sides of each die thrown, what each face is multiplied by, and a constant."""

    text: str
    sides: tuple[int, ...]
    factors: tuple[int, ...]
    constant: int

    def add(self, faces: Sequence[int]) -> int:
        """The total before the constant, which is what a player reads off the table."""
        return sum(face * factor for face, factor in zip(faces, self.factors, strict=True))

    @property
    def lowest(self) -> int:
        return self._extreme(highest=False)

    @property
    def highest(self) -> int:
        return self._extreme(highest=True)

    def _extreme(self, highest: bool) -> int:
        pairs = zip(self.sides, self.factors, strict=True)
        return self.constant + self.add([s if (f > 0) == highest else 1 for s, f in pairs])

    def totals(self) -> Sequence[int]:
        """Every total that can come up, rising. Only a d66 has gaps."""
        if 10 in self.factors:
            return [10 * a + b + self.constant for a in range(1, 7) for b in range(1, 7)]
        return range(self.lowest, self.highest + 1)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    source, position = plain(text), 0
    terms: list[tuple[int, int, int]] = []
    constant = thrown = 0
    while position < len(source) or not position:
        found = _TERM.match(source, position)
        if not found or (position and not found[1]):
            raise Refusal(
                f"{quoted(text)} is not a number or dice. Write it like 2, d6, 2d6 or d3+1."
            )
        # A program that adds a modifier to dice writes d20+-5.
        position, sign = found.end(), -1 if found[1].count("-") == 1 else 1
        if found[4]:
            constant += sign * int(found[4])
            continue
        count = int(found[2] or 1)
        sides = 100 if found[3] in ("%", "00") else int(found[3])
        thrown += count
        if not count or thrown > MOST_DICE:
            raise Refusal(f"{quoted(text)} cannot be rolled. Use 1 to {MOST_DICE:,} dice.")
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(f"{quoted(text)} cannot be rolled. A die has 1 to {MOST_SIDES:,} sides.")
        terms.append((sign, count, sides))
    return _assemble(terms, constant)


def _assemble(terms: list[tuple[int, int, int]], constant: int) -> Dice:
    text = "".join(f"{'+-'[sign < 0]}{n if n > 1 else ''}d{sides}" for sign, n, sides in terms)
    text = (text + (f"{constant:+}" if constant or not terms else "")).removeprefix("+")
    if any(sides == 66 for _, _, sides in terms):
        if terms != [(1, 1, 66)]:
            raise Refusal("A d66 is tens and units, so roll it alone: d66, or d66+1.")
        return Dice(text, (6, 6), (10, 1), constant)
    return Dice(
        text,
        tuple(sides for _, count, sides in terms for _ in range(count)),
        tuple(sign for sign, count, _ in terms for _ in range(count)),
        constant,
    )
