"""Settling which dice a table's results are rolled with, and that they fit."""

import re
from dataclasses import replace
from itertools import pairwise, product

from campaign.content.coverage import REAL_DICE, infer_dice, misfits, share_out
from campaign.content.files.faults import MOST_FAULTS, BrokenFile, Fault
from campaign.importing import headings
from campaign.importing.asking import Asked, Doubt
from campaign.importing.layouts.columns import extent, follows
from campaign.importing.results import DATES, Reading, ReadRow, as_chart
from campaign.rules.chance.dice import MOST_SIDES, parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import OPEN_END, Range, show_ranges
from campaign.rules.wording.words import listed

# Dice whose highest face is printed as 0 or 00.
_TOP_FACE = {"d10": 10, "d100": 100}
_WEIGHTS = "If they are weights, head their column Weight."
_RETYPE = f"{DATES}. Format that column as text, and type the ranges again."


def by_rolls(
    results: list[ReadRow], asked: Asked, above: list[str], warnings: list[str]
) -> Reading:
    """`above` is the roll column's heading, and then the titles, nearest first."""
    given, file = asked.dice, asked.file
    if not given and (formula := headings.unrollable_in(above[0])):
        raise Refusal(
            f"The table is rolled with {formula}, and a chart's dice can only be added and "
            "subtracted. Renumber its rows for plain dice, and head the column with those."
        )
    modified = any(headings.MODIFIED.search(text[:500]) for text in above)
    if not given and (renumbered := _by_digits(results, warnings)):
        return renumbered
    dice = given or _named(results, above, modified) or inferred(results, file, warnings)
    results = _fitted(_widened(results, dice) if given else results, dice, modified)
    if faults := _faults(results, dice, file):
        spans = _spans(results)
        if any(DATES in each for each in warnings) or _holds_days(spans):
            hint = _RETYPE
        elif not _break_in(results):
            hint = f"It was read as a {dice} chart. If that is wrong, give the dice with --dice."
        elif _are_bounds(spans):
            hint = "If each number is only where its row starts or ends, give the dice with --dice."
        else:
            hint = f"It was read as a {dice} chart, but its rows overlap or leave a gap."
        raise BrokenFile(Fault(file, 1, 1, hint), *faults[: MOST_FAULTS - 1])
    return Reading(as_chart(dice, results), warnings)


def by_weights(results: list[ReadRow], dice: str | None, warnings: list[str]) -> Reading:
    """Each result's span starts with its weight."""
    never = " ".join(f"Never rolled: {result.text}" for result in results if not result.span[0])
    if not (results := [result for result in results if result.span[0]]):
        raise Refusal("This table has no results. Check that it is the right one.")
    weights = [result.span[0] for result in results]
    shared, total = share_out(weights, dice), sum(weights)
    if shared is None:
        what = f"weights that add up to {total}" if max(weights) > 1 else f"{total} rows"
        raise Refusal(
            f"{dice} cannot be shared fairly among {what}. "
            f"Give --dice {die_for(total)}, or add or remove rows."
        )
    for result, span in zip(results, shared[1], strict=True):
        result.span = span
    return Reading(as_chart(shared[0], results, never), warnings)


def die_for(count: int) -> str:
    """The die that gives so many equal chances."""
    shared = share_out([count], None)
    return shared[0] if shared else ""


def _spans(results: list[ReadRow]) -> list[Range]:
    return [result.span for result in results]


def _break_in(results: list[ReadRow]) -> tuple[ReadRow, ReadRow] | None:
    pairs = pairwise(sorted(results, key=lambda result: result.span))
    return next(((a, b) for a, b in pairs if not follows(a.span[1], b.span[0])), None)


def _holds_days(spans: list[Range]) -> bool:
    """A spreadsheet counts dates in days from 1900."""
    return any(40_000 < low < 60_000 for low, _ in spans)


def _faults(results: list[ReadRow], dice: str, file: str = "") -> list[Fault]:
    found = misfits(_spans(results), dice, "row", modified=True)
    return [Fault(file, results[index].line, 1, message) for index, message in found]


def _are_bounds(spans: list[Range]) -> bool:
    """Single numbers that rise in leaps."""
    steps = [other[0] - one[0] for one, other in pairwise(spans)]
    single = all(low == high for low, high in spans)
    return single and min(steps, default=0) > 0 and steps.count(1) * 2 < len(steps)


def _widened(results: list[ReadRow], dice: str) -> list[ReadRow]:
    """A table made for looking up may give only each row's lowest total, or its highest."""
    parsed, ends = parse_dice(dice), [result.span[0] for result in results]
    starts, stops = ends[0] == parsed.lowest, ends[-1] == parsed.highest
    within = parsed.lowest <= ends[0] and ends[-1] <= parsed.highest
    if starts == stops or not within or dice == "d66" or not _are_bounds(_spans(results)):
        return results
    edges = [*ends, parsed.highest + 1] if starts else [parsed.lowest, *(end + 1 for end in ends)]
    return [replace(r, span=(a, b - 1)) for r, (a, b) in zip(results, pairwise(edges), strict=True)]


def _fitted(results: list[ReadRow], dice: str, modified: bool) -> list[ReadRow]:
    """A d10's 0 is ten. Where a modifier is spoken of, rows beyond the dice are for that."""
    parsed, (least, most) = parse_dice(dice), extent(_spans(results))
    if least and not modified:
        return results
    fitted = []
    for result in results:
        low, high = result.span
        if low == least == 0 and most < _TOP_FACE.get(dice, 0):
            fitted.append(replace(result, span=(parsed.highest, parsed.highest)))
            low = 1
        elif modified:
            low = -OPEN_END if low == least != parsed.lowest else low
            high = OPEN_END if high == most > parsed.highest else high
        if low <= high:
            fitted.append(replace(result, span=(low, high)))
    return fitted


def _named(results: list[ReadRow], above: list[str], modified: bool) -> str | None:
    """The column's own heading is believed. Dice in a title may be about something else."""
    headed, usual = headings.dice_in(above[0]), infer_dice(_spans(results))
    mentions = (each for text in above for each in (text, *headings.DICE.findall(text[:500])))
    named = [*dict.fromkeys(filter(None, map(headings.dice_in, mentions)))]
    if usual == "d66" and named[:1] in (["d6"], ["2d6"]):
        return usual
    if headed or not named:
        return headed
    for dice in named[:5]:
        if not _faults(_fitted(results, dice, modified), dice):
            return dice
    if usual and not _faults(results, usual):
        differ = f"{named[0]} is named above the table, but its rows are those of a {usual}."
        raise Doubt(differ, "dice", {"no row is missing": usual})
    return named[0]


def inferred(results: list[ReadRow], file: str, warnings: list[str]) -> str:
    spans = _spans(results)
    low, high = extent(spans)
    if dice := infer_dice(spans):
        return dice
    inner = sorted(spans)[1:-1]
    if (low == 1 and high <= MOST_SIDES) or (low == 0 and f"d{high + 1}" in _TOP_FACE):
        dice = f"d{high + 1 - low}"
    # `0 or less` and `7+` lie just beyond a d6.
    elif (low, high) == (-OPEN_END, OPEN_END) and inner and inner[0][0] == 1:
        dice = infer_dice(inner)
    if dice:
        warnings.append(f"No dice are named, so this is a {dice}. To change that, use --dice.")
        return dice
    if pair := _break_in(results):
        rows = " and ".join(each.roll or show_ranges(each.span) for each in pair)
        fault = f"The rows {rows} overlap or leave a gap. Mend the rolls. {_WEIGHTS}"
        raise BrokenFile(Fault(file, pair[1].line, 1, _RETYPE if _holds_days(spans) else fault))
    usual = ((n, sides) for n, sides in product((1, 2, 3), REAL_DICE) if n == 1 or sides > 3)
    alike = (f"{n}d{sides}{low - n:+}" for n, sides in usual if n * (sides - 1) == high - low)
    fits = listed([f"--dice {parse_dice(each).text}" for each in alike] or ["--dice"], "or")
    raise Refusal(
        "No dice are named, and the rows do not settle which are meant. "
        f"Say which you roll on it, with {fits}."
    )


def _by_digits(results: list[ReadRow], warnings: list[str]) -> Reading | None:
    """A d88 or d666 is read digit by digit like a d66, and becomes one die with the same odds."""
    low, high = extent(_spans(results))
    if high == 66 or not re.fullmatch("11-[3468]{2}|111-[3468]{3}", f"{low}-{high}"):
        return None
    faces = product(*(range(1, int(digit) + 1) for digit in str(high)))
    places = {int("".join(map(str, each))): place for place, each in enumerate(faces, 1)}
    if not {end for span in _spans(results) for end in span} <= places.keys():
        return None
    dice = f"d{len(places)}"
    renumbered = [replace(r, span=(places[r.span[0]], places[r.span[1]])) for r in results]
    if _faults(renumbered, dice):
        return None
    warnings.insert(0, f"A chart cannot roll a d{high}, so this is a {dice} with the same odds.")
    return Reading(as_chart(dice, renumbered), warnings)
