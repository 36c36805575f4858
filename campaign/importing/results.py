"""Reading a table's lines as results, and making sure that no cell is lost on the way."""

import re
from dataclasses import dataclass, field

from campaign.content.coverage import clip
from campaign.content.reader import tidy
from campaign.importing import headings
from campaign.importing.grid import Doubt, Line, may_head, roll_in
from campaign.importing.layouts.columns import cell, filled, is_dash, rolls_in
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range, plain, show_ranges
from campaign.rules.wording.words import quoted

DATES = "A spreadsheet turned the ranges into dates"
# A number or some dice, with perhaps a sign or a short unit. Or a letter, or a yes or no.
_BARE = re.compile(
    r"[\W\d_]*(?:(?:[dx]|to)[\W\d_]+)*(?:(?<=[\d ])[a-z]{1,2}\.?)?|(?-i:[A-Z])|yes|no|true|false",
    re.I,
)
_TICK = re.compile(r"[x×✓✔☑✅•●]\ufe0f?", re.I)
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
    # Whether a short line with no roll goes with the row `above` or the rows `below`.
    loose: str | None = None


def said(line: Line) -> str:
    return tidy("; ".join(filled(line)))


def read_results(
    lines: list[Line], layout: Columns, notes: list[str], warnings: list[str]
) -> list[ReadRow]:
    """A line of its own among the rows heads those below it. After the last, it is a note."""
    results: list[ReadRow] = []
    above: list[ReadRow] = []
    mended, group, group_at = [], "", -1
    # What each line became, by its place: a page may have all its rows on one line of the file.
    became: dict[int, str] = {}
    rolls = [_roll(line, layout) for line in lines]
    last = max((at for at, roll in enumerate(rolls) if rolls_in(roll)), default=0)
    for at, (line, roll) in enumerate(zip(lines, rolls, strict=True)):
        text = text_of(line, layout)
        if spans := rolls_in(roll):
            became[at], became[group_at] = text, group
            if not roll_in(roll):
                mended.append(f"{roll} as {show_ranges(*spans)}")
            if not text:
                warnings.append(f"Line {line.number} has a roll but no text.")
            above = [ReadRow(line.number, span, group + (text or "Nothing.")) for span in spans]
            results += above
            continue
        joins = not roll and text and above and not any(cell(line, n) for n in layout.settings)
        if joins and not (at < last and _heads(line, text, layout)):
            became[at] = text
            for result in above:
                result.text += f" {text}"
            continue
        above = []
        # Just below the rows, `4?` is a mistyped roll, and as a note it would shrink the die.
        mistyped = at == last + 1 and roll[:1].isdigit() and not headings.dice_in(roll)
        if text and (mistyped or re.fullmatch(r"\d[\d .,-]*", plain(roll))):
            raise Refusal(
                f"Line {line.number} has {quoted(roll)} where a whole number or a range belongs. "
                "Write it like 4 or 2-5, with the lower number first."
            )
        if text and layout.settings and (is_dash(roll) or not roll):
            heading = cell(layout.header, layout.roll) or "this column"
            warnings.append(f"{quoted(text)} has no roll for {heading}, so it is left out.")
            became[at] = text
        elif not (roll or text):
            continue
        elif at > last or (text and is_dash(roll)):
            became[at] = tidy("; ".join(filter(None, [roll, text])))
            notes.append(became[at])
        elif len(filled(line)) == 1:
            group, group_at = f"{(roll or text).rstrip(':')}: ", at
    check_whole(lines, layout, became)
    if mended:
        warnings.insert(0, f"{DATES}. Check these: read {', '.join(mended[:10])}.")
    return results


def _heads(line: Line, text: str, layout: Columns) -> bool:
    if filled(line)[1:] or not may_head(text):
        return False
    if not layout.loose:
        readings = {"it ends the row above": "above", "it heads the rows below": "below"}
        raise Doubt(
            f"Line {line.number} has {quoted(text)} and no roll.",
            {what: ("loose", way) for what, way in readings.items()},
        )
    return layout.loose == "below"


def check_whole(lines: list[Line], layout: Columns, became: dict[int, str]) -> None:
    """Each cell is a roll or is in what its own line became, and a bare one has its heading."""
    for at, line in enumerate(lines):
        for index, text in enumerate(line.cells):
            rolled = index in (layout.roll, layout.roll + layout.upper) and rolls_in(text)
            chosen = index not in layout.settings and layout.only in (None, index)
            if text and chosen and not (rolled or is_dash(text)):
                heading = "" if index == layout.roll else cell(layout.header, index)
                wanted, found = _labelled(text, heading), became.get(at, "")
                if wanted not in found and tidy(wanted).rstrip(":") not in found:
                    raise Refusal(
                        f"Line {line.number} has {quoted(text)} in column {index + 1}, which fits "
                        "in no row. Give it a roll, or move it out of the table."
                    )


def _roll(line: Line, layout: Columns) -> str:
    low, high = cell(line, layout.roll), cell(line, layout.roll + 1)
    # A spreadsheet keeps a d100's 00 as 0.
    high = "00" if high == "0" and len(low) == 2 else high
    return f"{low} to {high}" if layout.upper and roll_in(low) and roll_in(high) else low


def text_of(line: Line, layout: Columns) -> str:
    """Further columns join the text. Cells beyond the header were split from the last one."""
    cells, named = line.cells, len(layout.header.cells)
    if layout.only is not None:
        return tidy(_labelled(cell(line, layout.only), cell(layout.header, layout.only)))
    if layout.separator in (",", ";") and layout.roll + layout.upper + 1 < named < len(cells):
        cells = [*cells[: named - 1], f"{layout.separator} ".join(filter(None, cells[named - 1 :]))]
    rolls = {layout.roll, layout.roll + layout.upper, *layout.settings}
    texts = [(index, text) for index, text in enumerate(cells) if text and index not in rolls]
    texts = [(index, text) for index, text in texts if not is_dash(text)] or texts[:1]
    return tidy("; ".join(_labelled(text, cell(layout.header, index)) for index, text in texts))


def _labelled(text: str, heading: str) -> str:
    """A number or a tick means nothing without its heading, nor does a cell that a roll picks."""
    if not (heading and text) or is_dash(text) or _SAYS_NOTHING.fullmatch(heading):
        return text
    if roll_in(heading):
        return f"{heading}: {text}"
    if len(text) > 20 or not (_BARE.fullmatch(text) or headings.DICE.fullmatch(text)):
        return text
    return heading.rstrip(":") + ("" if _TICK.fullmatch(text) else f" {text}")


def as_chart(dice: str, results: list[ReadRow], about: str = "") -> Chart:
    rows = []
    for result in sorted(results, key=lambda result: result.span):
        low, high = clip(result.span, dice)
        rows.append(Row(low=low, high=high, text=result.text))
    return Chart(dice=dice, rows=tuple(rows), about=about)
