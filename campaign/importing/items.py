"""Telling a list's numbered rows from lines that merely start with a number."""

import re
from collections import Counter
from itertools import pairwise, starmap, zip_longest
from typing import NamedTuple

from campaign.content.coverage import infer_dice
from campaign.importing import headings
from campaign.importing.grid import roll_in
from campaign.importing.layouts.columns import follows, runs_on
from campaign.importing.layouts.reshaping import faces_joined
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.notation import Range

_NUMBER = r"[0-9]{1,7}"
_DASH = "[-‐-―−]"
_SPAN = rf"{_NUMBER}(?:(?: ?{_DASH}{{1,2}} ?| to [-−+]?){_NUMBER})?"
_ROLL = (
    rf"(?:[<>]=? ?|[≤≥] ?|(?:up to|under|over|less than|more than) )?[-−–+]?"
    rf"{_SPAN}(?:, ?{_SPAN}){{0,9}}"
    r"(?:\+| (?:or|and) (?:more|less|higher|lower|above|below|over|under|up|fewer|greater))?"
)
_SPACED_RANGE = re.compile(rf"(\d+) (?:({_DASH}) )?({_DASH}?(\d+))")
_ITEM = re.compile(
    rf"(?P<indent> *)(?P<bullet>[-*+•] +|•)?[*_`(\[]{{0,3}}(?P<roll>{_ROLL})%?[*_`]{{0,2}}"
    rf"(?P<mark> *[.):\]=|→]+(?!\d+\b)|[.):](?!\d+ ?%)|\s*{_DASH}+>?|\s|$)"
    rf"(?:[*_]{{1,2}}(?=\s))?(?P<gap>\s*)(?P<text>.*)",
    re.I,
)


class Item(NamedTuple):
    number: int
    roll: str
    span: Range
    # What stands between the roll and the text. Empty for a space.
    mark: str
    text: str
    indent: int
    bulleted: bool
    # No space follows the mark, as in `3-metre`.
    glued: bool


def items_in(lines: dict[int, str], heading: str) -> dict[int, Item]:
    """The rows by their line numbers, or none if this is not a numbered list.

    The rows are the chain of lines whose numbers run on and that share a mark.
    """
    lines = dict(zip(lines, faces_joined([*lines.values()]), strict=True))
    # `4 - 6 walkers` may be row 4, or rows 4 to 6, and so may `4 -6 morale`.
    ranged, dashed = ([_item(*line, way) for line in lines.items()] for way in (False, True))
    found = max([*filter(None, ranged)], [*filter(None, dashed)], key=_soundness)
    if len(found) < 2:
        return {}
    # Markdown counts for a writer who numbers every line 1, and a bullet may touch its number.
    ones = {(item.roll, item.mark) for item in found} == {(found[0].roll, ".")}
    if ones or all(item.span == (-n, -n) for n, item in enumerate(found, 1)):
        found = [item._replace(roll=str(n), span=(n, n)) for n, item in enumerate(found, 1)]
    if _is_a_title(found[0], found[1:]):
        del found[0]
    above = [heading, *(text for number, text in lines.items() if number < found[0].number)]
    named = [parse_dice(dice).highest for text in above if (dice := headings.dice_in(text))]
    top = named[-1] if named else None
    rows = _chain(found, lines, top)
    if len(rows) < 2 or _are_counts(rows, lines, top):
        return {}
    return {row.number: row for row in rows}


def _item(number: int, line: str, dashed: bool) -> Item | None:
    if not (found := _ITEM.fullmatch(line)):
        return None
    roll, mark, text = found["roll"], found["mark"].strip(), found["text"]
    glued = bool(mark and text) and not (found["gap"] or found["mark"][0] == " ")
    pair = _SPACED_RANGE.fullmatch(roll)
    if pair and (not mark or glued) and (dashed or int(pair[1]) >= int(pair[4])):
        roll, mark, glued = pair[1], pair[2] or "", False
        text = line[found.start("roll") + pair.start(3) :]
    elif not text and re.fullmatch(_DASH, mark):
        mark, text = "", mark
    if not (spans := roll_in(roll)):
        return None
    span, indent = (spans[0][0], spans[-1][1]), len(found["indent"])
    return Item(number, roll, span, mark, text, indent, bool(found["bullet"]), glued)


def _leads(item: Item, other: Item | None) -> bool:
    """A d10's 0 follows its 9."""
    return other is not None and follows(item.span[1], other.span[0] or 10 * (item.span[1] == 9))


def _soundness(items: list[Item]) -> tuple[int, int]:
    """How many run on, and then how many share a mark."""
    marks = Counter(item.mark for item in items)
    return sum(starmap(_leads, pairwise(items))), max(marks.values(), default=0)


def _is_a_title(first: Item, rest: list[Item]) -> bool:
    """`20 things in a shed`, above a list that is whole without it."""
    (low, high), spans = first.span, [item.span for item in rest]
    spare = any(a <= low <= b for a, b in spans) or low > spans[-1][1] + 1
    return spare and not first.mark and spans[0][0] < min(low, 3) and low == high and len(rest) > 1


def _chain(items: list[Item], lines: dict[int, str], top: int | None) -> list[Item]:
    """Without nested lists, and lines that only wrap at a number."""
    claims, ends = Counter(item.span[0] for item in items), {0, *(item.span[1] for item in items)}
    rows = items[:1]
    for item, following in zip_longest(items[1:], items[2:]):
        last, low, above = rows[-1], item.span[0], lines.get(item.number - 1, "")
        # Numbers may be ranged right, so a line is indented only if its number ends further on too.
        if item.indent - last.indent > 1 + max(len(last.roll) - len(item.roll), 0):
            continue
        spare = _leads(last, following)
        if signs := signs_of_wrapping(item, rows[0], above):
            goes_on = _leads(last, item) and last.span[1] != top and signs == 1
            opens = item.span <= rows[0].span and _leads(item, following)
            is_row = (goes_on or opens) and not spare
        else:
            # A row that is merely out of order has a number of its own, which follows another's.
            placed = claims[low] == 1 and low - 1 in ends
            is_row = placed or not (above and spare) or _leads(last, item) or low == last.span[0]
        if is_row:
            rows.append(item)
    return rows


def signs_of_wrapping(item: Item, first: Item, above: str) -> int:
    """How many ways a line differs from the list's first row, as a wrapped line would."""
    glued = item.glued and not (first.glued and item.mark == first.mark)
    unmarked = not item.mark and bool(first.mark) and item.span[0] == item.span[1]
    lower = item.text[:1].islower() and not first.text[:1].islower() and above[-1:] not in ".!?"
    runs_into_text = lower and (glued or not item.mark)
    ends_sentence = bool(first.text and item.mark) and not item.text
    unlike = glued or unmarked or (first.bulleted and not item.bulleted)
    return unlike + (runs_into_text or ends_sentence) if above else 0


def _are_counts(rows: list[Item], lines: dict[int, str], top: int | None) -> bool:
    """`2 crawlers wait` counts crawlers, in a list that is not numbered at all."""
    if sum(bool(row.mark) and not row.glued for row in rows) * 2 >= len(rows):
        return False
    spans, numbers = [row.span for row in rows], {row.number for row in rows}
    rest = {at: text for at, text in lines.items() if at not in numbers}
    bullet = re.compile(rf" {{{rows[0].indent}}}[-*+•] ")
    if rows[0].bulleted and any(map(bullet.match, rest.values())):
        return True
    ordered = runs_on(spans) or runs_on(spans[::-1])
    if ordered and (spans[-1][1] == top or len(rows) > 5):
        return False
    # Lines with no number that look like results themselves.
    others = sum(text[:1].isupper() and bool(lines.get(at - 1)) for at, text in rest.items())
    lower = sum(row.text[:1].islower() for row in rows) * 2 > len(rows)
    if others > (0 if lower else len(rows)) or not (min(spans)[0] <= 1 or top or infer_dice(spans)):
        return True
    # Rows may leave a gap, or be out of order, where nothing else speaks against them.
    lenient = any(low != high for low, high in spans) or not (lower or others)
    return not (ordered or (lenient and (spans == sorted(set(spans)) or runs_on(sorted(spans)))))
