"""Matching the rows of a chart, or a scenario's entry points, to their dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.notation import OPEN_END, Range, show_ranges

# The first two are only ever rolled alone.
REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)
FURTHEST_FROM_D66 = 1000


def infer_dice(spans: Sequence[Range]) -> str | None:
    """The usual dice that give exactly these lowest and highest totals."""
    # An open end, as in `4+`, could be any die's, so it matches none.
    low, high = min(spans)[0], max(high for _, high in spans)
    if (low, high) == (11, 66):
        return "d66"
    if 1 <= low <= 4 and high % low == 0 and high // low in REAL_DICE[2 * (low > 1) :]:
        return parse_dice(f"{low}d{high // low}").text
    return None


def share_out(weights: Sequence[int], dice: str | None) -> tuple[str, list[Range]] | None:
    """Give unnumbered rows their totals, in order. None if the dice cannot be shared fairly."""
    # A d66 is not a die with 66 sides.
    dice = dice or f"d{132 if sum(weights) == 66 else sum(weights)}"
    parsed = parse_dice(dice)
    totals = parsed.totals()
    each, spare = divmod(len(totals), sum(weights))
    flat = len(parsed.sides) == 1 or "d66" in dice
    if spare or (each > 1 and not flat):
        return None
    spans, start = [], 0
    for weight in weights:
        spans.append((totals[start], totals[start + weight * each - 1]))
        start += weight * each
    return dice, spans


def clip(span: Range, dice: str) -> Range:
    """An open end, as in `10+`, stops where the dice do."""
    parsed = parse_dice(dice)
    low, high = span
    return (
        min(parsed.lowest, high) if low == -OPEN_END else low,
        max(parsed.highest, low) if high == OPEN_END else high,
    )


def with_modifiers(totals: Sequence[int], spans: Sequence[Range]) -> Sequence[int]:
    """An open row, as in `7+`, says that modified totals may run on as far as that row."""
    lowest = min([totals[0], *(high for low, high in spans if low == -OPEN_END)])
    highest = max([totals[-1], *(low for low, high in spans if high == OPEN_END)])
    if isinstance(totals, range):
        return range(lowest, highest + 1)
    below = range(max(lowest, totals[0] - FURTHEST_FROM_D66), totals[0])
    above = range(totals[-1] + 1, min(highest, totals[-1] + FURTHEST_FROM_D66) + 1)
    return [*below, *totals, *above]


def misfits(
    spans: Sequence[Range], dice: str, thing: str, modified: bool = False
) -> Iterator[tuple[int, str]]:
    """Gaps, overlaps and unreachable rows, each with the index of the row to point at."""
    totals = parse_dice(dice).totals()
    if modified:
        totals = with_modifiers(totals, spans)
    covered, last = 0, 0
    for index in sorted(range(len(spans)), key=lambda index: (spans[index][0], index)):
        low, high = spans[index]
        low = min(totals[0], high) if low == -OPEN_END else low
        high = max(totals[-1], low) if high == OPEN_END else high
        first, after = bisect_left(totals, low), bisect_right(totals, high)
        if first >= after or low < totals[0] or high > totals[-1]:
            part = ("all of " if first < after else "") + show_ranges(spans[index])
            advice = f"Change this {thing} or the dice."
            if modified and (end := _open_end(spans, spans[index], totals)):
                advice += f" If it is for a modified total, write it as {end}."
            yield index, f"{dice} cannot roll {part}. {advice}"
        if first >= after:
            continue
        if first > covered:
            yield index, _gap(totals, covered, first, thing)
        elif first < covered:
            twice = show_ranges((totals[first], totals[min(covered, after) - 1]))
            yield index, f"There are two {thing}s for a {twice}: they overlap. Change one."
        covered, last = max(covered, after), index
    if covered < len(totals):
        yield last, _gap(totals, covered, len(totals), thing)


def _open_end(spans: Sequence[Range], span: Range, totals: Sequence[int]) -> str:
    """How to write `span` as an open row, if it is the last or first."""
    low, high = span
    if totals[-1] < high < OPEN_END and span == spans[-1]:
        return show_ranges((low, OPEN_END))
    if -OPEN_END < low < totals[0] and span == spans[0]:
        return show_ranges((-OPEN_END, high))
    return ""


def _gap(totals: Sequence[int], start: int, stop: int, thing: str) -> str:
    missing = show_ranges((totals[start], totals[stop - 1]))
    return f"There is no {thing} for a {missing}. Add one, or widen a range to fill the gap."
