"""Foundry VTT's roll tables, read as Foundry rolls them."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from campaign.content.coverage import with_modifiers
from campaign.content.files.faults import BrokenFile, Fault
from campaign.content.files.paths import slug
from campaign.importing.asking import Asked
from campaign.importing.formats.stated import tabletop_text, weighted
from campaign.importing.grid import check_size
from campaign.importing.numbering import by_weights, inferred
from campaign.importing.results import Reading, ReadRow
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.chance.dice import Dice, parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold
from campaign.rules.wording.notation import OPEN_END, Range, show_ranges, whole
from campaign.rules.wording.words import quoted

LINE, ROLL_ON = "\0line", "Roll on "
_TENS_AND_UNITS = re.compile(r"\(?(?:1?d6\*10|10\*1?d6)\)?\+1?d6|1?d6\+\(?(?:1?d6\*10|10\*1?d6)\)?")
# Its d66 has 66 sides. Ours is tens and units, so 66 even chances need other dice.
_SIXTY_SIX_SIDES = Dice("d66", (66,), (1,), 0)


def results_in(table: dict[str, Any]) -> list[dict[str, Any]]:
    # The files that Foundry's table importers take call them entries.
    results = table.get("results") or table.get("entries")
    if not isinstance(results, list) or not all(isinstance(each, dict) for each in results):
        return []
    if "results" not in table:
        return results if all("range" in each for each in results) else []
    marked = "formula" in table or any({"range", "weight", "text"} & {*each} for each in results)
    return results if marked else []


def read_table(table: dict[str, Any], asked: Asked) -> Reading:
    file, given, formula = asked.file, results_in(table), str(table.get("formula") or "").strip()
    # With no formula, Foundry rebuilds the ranges from the weights before it rolls.
    rebuilt = not formula and any("weight" in each for each in given)
    if rebuilt or not any(each.get("range") for each in given):
        items = [weighted(file, each[LINE], each.get("weight") or 1, _text(each)) for each in given]
        reading = by_weights(items, asked.dice, [])
    else:
        results = [ReadRow(each[LINE], _span(each, file), _text(each)) for each in given]
        warnings = [f"Line {r.line} has a range but no text." for r in results if not r.text]
        given_dice = asked.dice or ("" if formula else inferred(results, file, warnings))
        dice = _dice(formula, given_dice, warnings)
        reading = Reading(_rolling_again(_rows(results, dice), dice, asked.key, warnings), warnings)
    if table.get("replacement") is False:
        reading.warnings.append("Foundry draws each result only once. Here they can repeat.")
    keys = {_text(each): fold(slug(_name(each))) for each in given if _is_a_table(each)}
    known = {*asked.library.chart_files.paths, asked.key}
    for text in (text for text, key in keys.items() if key not in known):
        reading.warnings.append(f"{quoted(text)} needs that chart. Import it, and then this again.")
    links = {f"; {text}; ": key for text, key in keys.items() if key in known}
    rows = (
        replace(row, chart=next((links[t] for t in links if t in f"; {row.text}; "), row.chart))
        for row in reading.chart.rows
    )
    about = tabletop_text(str(table.get("description") or "")) or reading.chart.about
    return Reading(replace(reading.chart, rows=tuple(rows), about=about), reading.warnings)


def _is_a_table(result: dict[str, Any]) -> bool:
    kinds = (result.get(key) for key in ("documentUuid", "documentCollection", "collection"))
    return result.get("type") not in (0, "text") and any("RollTable" in str(each) for each in kinds)


def _name(result: dict[str, Any]) -> str:
    return tabletop_text(str(result.get("name") or result.get("text") or ""))


def _text(result: dict[str, Any]) -> str:
    """Version 13 has a name and a description where earlier ones have a text."""
    texts = (tabletop_text(str(result.get(key) or "")) for key in ("name", "text", "description"))
    return ROLL_ON * _is_a_table(result) + "; ".join(filter(None, dict.fromkeys(texts)))


def _span(result: dict[str, Any], file: str) -> Range:
    try:
        low, high = sorted(whole(str(end), "a range", -(10**6)) for end in result["range"])
    except (Refusal, KeyError, TypeError, ValueError):
        message = 'This result needs a range of two whole numbers, like "range": [1, 3].'
        raise BrokenFile(Fault(file, result[LINE], 1, message)) from None
    return low, high


def _dice(formula: str, given: str, warnings: list[str]) -> Dice:
    stated = _formula(formula)
    if not (dice := parse_dice(given) if given else stated):
        raise Refusal(
            f"Foundry rolls {quoted(formula, 80)} on this table, and that cannot be rolled here. "
            "A chart's dice are only added or taken away, like 2d6+1."
        )
    if formula and stated != dice:
        warnings.append(f"Foundry rolls {quoted(formula)} here, so {given} changes the odds.")
    return dice


def _formula(formula: str) -> Dice | None:
    # A word in square brackets is only a label.
    text = "".join(re.sub(r"(?<=\d) *\[[^\[\]]*\]", "", formula).lower().split())
    if _TENS_AND_UNITS.fullmatch(text):
        return parse_dice("d66")
    if text in ("d66", "1d66"):
        return _SIXTY_SIX_SIDES
    try:
        dice = parse_dice(text)
    except Refusal:
        return None
    return None if 10 in dice.factors else dice


def _rows(results: list[ReadRow], dice: Dice) -> list[Row]:
    """Every result whose range holds the total is drawn. Any beyond the dice are for modifiers."""
    ends = sorted({end for each in results for end in (each.span[0], each.span[1] + 1)})
    # As far beyond the dice as makes a difference, since an end row holds all beyond it.
    totals = with_modifiers(dice.totals(), [(-OPEN_END, ends[1] - 1), (ends[-2], OPEN_END)])
    reach = [(bisect_left(totals, r.span[0]), bisect_right(totals, r.span[1])) for r in results]
    edges = sorted({0, len(totals)}.union(*reach))
    drawn: list[list[str]] = [[] for _ in edges]
    letters = 0
    for result, (first, after) in zip(results, reach, strict=True):
        if first >= after:
            where = f"{show_ranges(result.span)}, on line {result.line}"
            raise Refusal(f"{dice.text} cannot roll {where}: {quoted(result.text)}")
        for index in range(bisect_left(edges, first), bisect_left(edges, after)):
            drawn[index].append(result.text)
            letters += len(result.text) + len("Nothing.")
        check_size(letters=letters)
    if not any(r.span[0] <= dice.highest and r.span[1] >= dice.lowest for r in results):
        raise Refusal(f"{dice.text} can roll none of these results. Give the dice with --dice.")
    # A row with no text is a gap.
    joined = ("; ".join(filter(None, texts)) or ("Nothing." if texts else "") for texts in drawn)
    spans = zip(pairwise(edges), joined, strict=False)
    return [
        Row(low=totals[first], high=totals[after - 1], text=text) for (first, after), text in spans
    ]


def _rolling_again(rows: list[Row], dice: Dice, key: str, warnings: list[str]) -> Chart:
    gaps, full = [(r.low, r.high) for r in rows if not r.text], [r for r in rows if r.text]
    modified = rows[0].low < dice.lowest or rows[-1].high > dice.highest
    if modified and dice is _SIXTY_SIX_SIDES:
        raise Refusal("Foundry's d66 has 66 sides, and cannot reach every row. Give --dice.")
    if modified:
        warnings.append(f"Some rows are beyond {dice.text}, and come up only with a modifier.")
    if dice is _SIXTY_SIX_SIDES:
        if [n for row in full for n in range(row.low, row.high + 1)] == parse_dice("d66").totals():
            return Chart(dice="d66", rows=tuple(full))
    elif not gaps:
        return Chart(dice=dice.text, rows=tuple(rows))
    missing = show_ranges(*gaps[:10]) + (" and more" if gaps[10:] else "")
    cause = f"Nothing matches a {missing} on {dice.text}, and Foundry rolls again there"
    if len(dice.sides) > 1 or modified:
        warnings.append(f"{cause}. So does this chart.")
        again = (row if row.text else replace(row, text="Roll again.", chart=key) for row in rows)
        return Chart(dice=dice.text, rows=tuple(again))
    # One die's totals are all as likely, so a smaller die gives the same odds in one throw.
    weights = [ReadRow(0, (row.high - row.low + 1,) * 2, row.text) for row in full]
    chart = by_weights(weights, None, []).chart
    cause = cause if gaps else "Foundry's d66 has 66 sides"
    warnings.append(f"{cause}. This chart has the same odds on a {chart.dice}.")
    return chart
