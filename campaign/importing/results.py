"""Reading a table's lines as results: each one's totals, and its text."""

import re
from dataclasses import dataclass, field

from campaign.content.coverage import clip
from campaign.content.reader import tidy
from campaign.importing import headings
from campaign.importing.grid import Line, roll_in
from campaign.importing.layouts.columns import cell, filled, is_dash, rolls_in
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range, plain, show_ranges
from campaign.rules.wording.words import quoted

DATES = "A spreadsheet turned the ranges into dates"
_BARE = re.compile(r"[-+]?[\d.,]+ ?[%+\"]?|\d+ ?- ?\d+")
_SAYS_NOTHING = re.compile(r"(result|text|outcome|effect|description|entry)s?", re.I)


@dataclass
class ReadRow:
    line: int
    span: Range
    text: str


@dataclass
class Reading:
    chart: Chart
    warnings: list[str] = field(default_factory=list)


@dataclass
class Columns:
    """What each column of a table is for."""

    header: Line
    roll: int
    # The rolls' upper ends have the next column to themselves.
    upper: bool = False
    # The roll columns of other settings.
    settings: frozenset[int] = frozenset()
    # The one column of text that is wanted, if not all are.
    only: int | None = None
    separator: str = ""


def left_out(line: Line, why: str = "has no roll") -> str:
    return f"Line {line.number} {why} and is left out: {quoted(' '.join(filled(line)))}"


def read_results(lines: list[Line], layout: Columns, warnings: list[str]) -> list[ReadRow]:
    results: list[ReadRow] = []
    above: list[ReadRow] = []
    mended = []
    for line in lines:
        roll, text = _roll(line, layout), text_of(line, layout)
        if spans := rolls_in(roll):
            if not roll_in(roll):
                mended.append(f"{roll} as {show_ranges(*spans)}")
            if not text:
                warnings.append(f"Line {line.number} has a roll but no text.")
            above = [ReadRow(line.number, span, text or "Nothing.") for span in spans]
            results += above
            continue
        elsewhere = any(cell(line, index) for index in layout.settings)
        if not roll and text and above and not elsewhere:
            for result in above:
                result.text += f" {text}"
            warnings.append(f"Line {line.number} has no roll, so it joins the row above.")
            continue
        above = []
        if text and re.fullmatch(r"\d[\d .,-]*", plain(roll)):
            raise Refusal(
                f"Line {line.number} has {quoted(roll)} where a whole number or a range belongs. "
                "Write it like 4 or 2-5, with the lower number first."
            )
        if text and layout.settings and (is_dash(roll) or not roll):
            heading = cell(layout.header, layout.roll) or "this column"
            warnings.append(left_out(Line(line.number, [text]), f"has no roll for {heading}"))
        elif (roll or text) and filled(line) != filled(layout.header):
            warnings.append(left_out(line))
    if mended:
        warnings.insert(0, f"{DATES}. Check these: read {', '.join(mended[:10])}.")
    return results


def _roll(line: Line, layout: Columns) -> str:
    low, high = cell(line, layout.roll), cell(line, layout.roll + 1)
    return f"{low} to {high}" if layout.upper and roll_in(low) and roll_in(high) else low


def text_of(line: Line, layout: Columns) -> str:
    """Further columns join the text. Cells beyond the header were split from the last one."""
    cells, named = line.cells, len(layout.header.cells)
    if layout.only is not None:
        return tidy(cell(line, layout.only))
    if layout.separator in (",", ";") and layout.roll + layout.upper + 1 < named < len(cells):
        cells = [*cells[: named - 1], f"{layout.separator} ".join(filter(None, cells[named - 1 :]))]
    rolls = {layout.roll, layout.roll + layout.upper, *layout.settings}
    texts = [(index, text) for index, text in enumerate(cells) if text and index not in rolls]
    texts = [(index, text) for index, text in texts if not is_dash(text)] or texts[:1]
    return tidy("; ".join(_labelled(text, cell(layout.header, index)) for index, text in texts))


def _labelled(text: str, heading: str) -> str:
    """A bare number means nothing without its heading, nor does a cell picked by a second roll."""
    if not heading or _SAYS_NOTHING.fullmatch(heading):
        return text
    if roll_in(heading):
        return f"{heading}: {text}"
    bare = len(text) < 20 and (_BARE.fullmatch(plain(text)) or headings.DICE.fullmatch(text))
    return f"{heading.rstrip(':')} {text}" if bare else text


def as_chart(dice: str, results: list[ReadRow]) -> Chart:
    rows = []
    for result in sorted(results, key=lambda result: result.span):
        low, high = clip(result.span, dice)
        rows.append(Row(low=low, high=high, text=result.text))
    return Chart(dice=dice, rows=tuple(rows))
