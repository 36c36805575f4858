"""Telling a list's numbered rows from lines that merely start with a number."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from campaign.content.coverage import infer_dice
from campaign.importing import headings
from campaign.importing.grid import roll_in
from campaign.importing.layouts.columns import follows, runs_on
from campaign.importing.layouts.reshaping import TWO_FACES, has_every_pair
from campaign.rules.chance.dice import parse_dice

_NUMBER = r"[0-9]{1,7}"
_DASH = "[-‐-―−]"
_SPAN = rf"{_NUMBER}(?:(?: ?{_DASH}{{1,2}} ?| to [-−+]?){_NUMBER})?"
_ROLL = (
    rf"(?:[<>]=? ?|[≤≥] ?|(?:up to|under|over|less than|more than) )?[-−–+]?"
    rf"{_SPAN}(?:, ?{_SPAN}){{0,9}}"
    r"(?:\+| (?:or|and) (?:more|less|higher|lower|above|below|over|under|up|fewer|greater))?"
)
_SPACED_RANGE = re.compile(rf"(\d+) {_DASH} (\d+)")
_ITEM = re.compile(
    rf"(?P<indent> *)(?P<bullet>[-*+•] +|•)?[*_`(\[]{{0,3}}(?P<roll>{_ROLL})%?[*_`]{{0,2}}"
    rf"(?P<mark> *[.):\]=|→]+(?!\d+\b)|[.):]|\s*{_DASH}+>?|\s|$)"
    rf"(?:[*_]{{1,2}}(?=\s))?(?P<gap>\s*)(?P<text>.*)",
    re.I,
)


@dataclass
class Item:
    number: int
    indent: int
    bulleted: bool
    roll: str
    # What stands between the roll and the text. Empty for a space.
    mark: str
    spaced: bool
    text: str
    low: int
    high: int
    # It is the first row of a further list.
    restarts: bool = False
    # It may be only the end of the row above.
    doubtful: bool = False


def items_in(lines: dict[int, str], heading: str) -> dict[int, Item]:
    """The rows by their line numbers, or none if this is not a numbered list."""
    if has_every_pair(TWO_FACES.match(text) for text in lines.values()):
        lines = {
            at: TWO_FACES.sub(r"\1\2", text, 1) if TWO_FACES.match(text) else text
            for at, text in lines.items()
        }
    found = [item for number, text in lines.items() if (item := _item(number, text))]
    if len(found) < 2:
        return {}
    if all(item.roll[0] in "-–" for item in found) and found[0].low > found[-1].low:
        found = [_numbered_as(item, item.roll[1:]) for item in found]
    if len({item.roll for item in found}) == 1 and all(item.mark == "." for item in found):
        # Markdown counts for a writer who numbers every line 1.
        found = [_numbered_as(item, str(count)) for count, item in enumerate(found, 1)]
    if _is_a_title(found[0], found[1:]):
        del found[0]
    above = [heading, *(text for number, text in lines.items() if number < found[0].number)]
    named = [parse_dice(dice) for text in above if (dice := headings.dice_in(text))]
    top = named[-1].highest if named else None
    rows = _without_wrapped(_without_false_ranges(found), lines, top)
    if len(rows) < 2 or _are_counts(rows, lines, top):
        return {}
    return {item.number: item for item in rows}


def _item(number: int, text: str) -> Item | None:
    found = _ITEM.fullmatch(text)
    spans = roll_in(found["roll"]) if found else None
    if found and not spans and (backwards := _SPACED_RANGE.fullmatch(found["roll"])):
        rest, roll = text[found.start("roll") + backwards.start(2) :], int(backwards[1])
        return Item(number, len(found["indent"]), False, str(roll), "-", True, rest, roll, roll)
    if not found or not spans:
        return None
    mark, text = found["mark"].strip(), found["text"]
    if not text and re.fullmatch(_DASH, mark):
        mark, text = "", mark
    spaced = bool(found["gap"]) or found["mark"][:1] == " "
    return Item(
        number,
        len(found["indent"]),
        bool(found["bullet"]),
        found["roll"],
        mark,
        spaced,
        text,
        spans[0][0],
        spans[-1][1],
    )


def _is_a_title(first: Item, rest: list[Item]) -> bool:
    """`20 things in a shed`, above a list that is whole without it."""
    spans = [(item.low, item.high) for item in rest]
    whole = len(rest) > 1 and rest[0].low == 1 and runs_on(spans)
    spare = any(item.low == first.low for item in rest) or first.low > rest[-1].high + 1
    return whole and spare and not first.mark and 1 < first.low == first.high


def _numbered_as(item: Item, roll: str) -> Item:
    spans = roll_in(roll) or ((item.low, item.high),)
    return replace(item, roll=roll, low=spans[0][0], high=spans[-1][1])


def _without_false_ranges(items: list[Item]) -> list[Item]:
    """`4 - 6 walkers` is row 4 when row 5 comes next, or when a dash follows every other roll."""
    dashed = sum(bool(re.fullmatch(_DASH, item.mark)) for item in items)
    unmarked = sum(not item.mark and not _SPACED_RANGE.fullmatch(item.roll) for item in items)
    mended = []
    for item, following in zip(items, [*items[1:], None], strict=True):
        found = _SPACED_RANGE.fullmatch(item.roll)
        if found and not item.mark:
            overtaken = following is not None and following.low == item.low + 1
            if overtaken or (dashed and not unmarked and not following):
                item = replace(
                    _numbered_as(item, found[1]), text=f"{found[2]} {item.text}", mark="-"
                )
        mended.append(item)
    return mended


def _without_wrapped(items: list[Item], lines: dict[int, str], top: int | None) -> list[Item]:
    claims = Counter(item.low for item in items)
    ends = {item.high for item in items}
    rows = [first := items[0]]
    for item, following in zip(items[1:], [*items[2:], None], strict=True):
        last, above = rows[-1], lines.get(item.number - 1, "")
        # Numbers may be ranged right, so a line is indented only if its number ends further on too.
        further = item.indent - last.indent
        if further > 1 and further + len(item.roll) - len(last.roll) > 1:
            continue
        signs = _signs_of_wrapping(item, first, above)
        if follows(last.high, item.low) or (item.low == 0 and last.high == 9):
            retaken = following is not None and following.low == item.low
            if signs and (retaken or last.high == top or signs > 1):
                continue
            item.doubtful = bool(signs) and following is None and top is None
        elif (
            item.low <= last.high
            and above
            and item.number - 1 != last.number
            and (headings.is_title(above) or not lines.get(item.number - 2))
            and not signs
        ):
            item.restarts, first = True, item
        elif signs and not (
            item.low <= first.low and following and follows(item.high, following.low)
        ):
            continue
        elif above and following and follows(last.high, following.low) and item.low != last.low:
            # It breaks a run, and is no row out of order: its number is taken, or far off.
            if claims[item.low] > 1 or not ({item.low - 1} & ends or item.low <= 1):
                continue
        elif item.low <= first.low <= last.low and last is not first:
            item.restarts, first = True, item
        rows.append(item)
    return rows


def _signs_of_wrapping(item: Item, first: Item, above: str) -> int:
    """How many ways a line differs from the list's first row, as a wrapped line would."""
    if not above:
        return 0
    glued = bool(item.mark) and not item.spaced and (item.mark != first.mark or first.spaced)
    unmarked = not item.mark and bool(first.mark) and item.low == item.high
    unbulleted = first.bulleted and not item.bulleted
    lower = item.text[:1].islower() and not first.text[:1].islower() and above[-1] not in ".!?"
    runs_into_text = lower and (glued or not item.mark)
    ends_sentence = not item.text and bool(first.text) and bool(item.mark)
    return int(glued or unmarked or unbulleted) + int(runs_into_text or ends_sentence)


def _are_counts(rows: list[Item], lines: dict[int, str], top: int | None) -> bool:
    """`2 crawlers wait` counts crawlers, in a list that is not numbered at all."""
    numbers = {item.number for item in rows}
    if all(item.bulleted for item in rows):
        start = re.compile(rf" {{{rows[0].indent}}}[-*+•] ")
        if sum(bool(start.match(text)) for text in lines.values()) > len(rows) and not rows[0].mark:
            return True
    if sum(bool(item.mark) and item.spaced for item in rows) * 2 >= len(rows):
        return False
    spans = [(item.low, item.high) for item in rows]
    ranged = any(low != high for low, high in spans)
    ordered = runs_on(spans) or runs_on(spans[::-1])
    if ordered and (rows[-1].high == top or len(rows) > 5 or (ranged and infer_dice(spans))):
        return False
    lower = sum(item.text[:1].islower() for item in rows) * 2 > len(rows)
    loose = [
        number
        for number, text in lines.items()
        if text[:1].isupper() and number not in numbers and lines.get(number - 1)
    ]
    rising = all(one.high < other.low for one, other in pairwise(rows)) and rows[0].low <= 1
    if lower:
        return bool(loose) or not (ordered or (ranged and rising)) or rows[0].low > 2
    if not ranged and top is None and min(spans)[0] > 1 and not infer_dice(spans):
        return True
    if (
        ranged
        or (not loose and runs_on(sorted(spans)) and min(spans)[0] == 1)
        or any(item.mark for item in rows)
    ):
        return False
    return len(loose) > len(rows) or not (ordered or (rising and not loose))
