"""Reading a table's lines as results, and making sure that no cell is lost on the way."""

import re
from dataclasses import dataclass, field

from campaign.content.coverage import clip
from campaign.content.parsing.reader import tidy
from campaign.importing import headings
from campaign.importing.asking import Doubt
from campaign.importing.grid import RAISED, Line, is_dash, roll_in, rolls_in
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range, plain, show_ranges
from campaign.rules.wording.words import quoted

DATES = "A spreadsheet turned the ranges into dates"
_AS_ROLL = "Give it a whole number or a range like 2-5, with the lower number first"
# A number or some dice, with perhaps a sign or a short unit. Or a letter, or a yes or no.
BARE = re.compile(
    rf"[\W\d_{RAISED}]*(?:(?:[dx]|to)[\W\d_]+)*(?:(?<=[\d ])[a-z]{{1,2}}\.?)?"
    r"|(?-i:[A-Z])|yes|no|true|false",
    re.I,
)
_TICK = re.compile(r"[x×✓✔☑✅•●]\ufe0f?", re.I)
_FAULTY_ROLL = re.compile(r"\d[\d .,-]*")
_LABEL = re.compile(r"(total|sum|note|source)s?\b.*|\D.*:|\W+|n/a", re.I)
_SAYS_NOTHING = re.compile(r"(result|text|outcome|effect|description|entry)s?", re.I)


@dataclass
class ReadRow:
    line: int
    span: Range
    text: str
    # As it was written.
    roll: str = ""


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
    # Whether a line with no roll goes with the row `above`, or with what is `below`.
    loose: str | None = None


def said(line: Line) -> str:
    return tidy("; ".join(line.filled))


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
    # In a table printed in halves, the lowest row of the page need not be the last.
    rows = [(line.number, at) for at, line in enumerate(lines) if rolls_in(rolls[at])]
    if not rows:
        raise Refusal("No row has both a roll and a result. Put them side by side.")
    weighted = headings.heads_weights(layout.header.cell(layout.roll))
    bottom, last = max(number for number, _ in rows), rows[-1][1]
    for at, (line, roll) in enumerate(zip(lines, rolls, strict=True)):
        text = text_of(line, layout)
        if spans := rolls_in(roll):
            became[at], became[group_at] = text, group
            if not roll_in(roll):
                mended.append(f"{roll} as {show_ranges(*spans)}")
            if not text:
                warnings.append(f"Line {line.number} has a roll but no text.")
            text = group + (text or "Nothing.")
            above = [ReadRow(line.number, span, text, roll) for span in spans]
            results += above
            continue
        below = (at > last or line.number > bottom) and not _FAULTY_ROLL.fullmatch(plain(roll))
        joins = not roll and text and above and not any(line.cell(n) for n in layout.settings)
        # A missing weight leaves no gap to be noticed by, as a missing roll does.
        if weighted and text and not (roll or below or layout.loose or text[0].islower()):
            fault = f"Line {line.number} has {quoted(text)} and no weight. If it is a row, add one."
            raise Doubt(fault, "loose", {"it ends a row": "above", "it heads some": "below"})
        if joins and _ends_row(line, text, above[0].text, below, layout):
            became[at] = text
            for result in above:
                result.text += f" {text}"
            continue
        # Below the rows, `4?` or `four` may be a roll, and as a note it would shrink the die.
        if below and roll and text and layout.loose != "below" and not _LABEL.fullmatch(roll):
            fault = f"Line {line.number} has {quoted(roll)} where a roll belongs. {_AS_ROLL}."
            raise Doubt(fault, "loose", {"the line is only a note": "below"})
        above = []
        if text and layout.settings and (is_dash(roll) or not roll):
            heading = layout.header.cell(layout.roll) or "this column"
            warnings.append(f"{quoted(text)} has no roll for {heading}, so it is left out.")
            became[at] = text
        elif (below and (roll or text)) or (text and is_dash(roll)):
            became[at] = tidy("; ".join(filter(None, [roll, text])))
            notes.append(became[at])
        elif len(line.filled) == 1 and (roll or text):
            group, group_at = f"{(roll or text).rstrip(':')}: ", at
    check_whole(lines, layout, became)
    if mended:
        warnings.insert(0, f"{DATES}. Check these: read {', '.join(mended[:10])}.")
    return results


def _ends_row(line: Line, text: str, row: str, below: bool, layout: Columns) -> bool:
    """`and a dog.` can only end the row above. `Rare` may head those below, or be a note."""
    if below:
        doubtful = row[0].islower() or not text[0].islower()
    else:
        short = text.count(" ") < 3 and text[-1] not in ".!?)" and not line.filled[1:]
        doubtful = short and text[0].isupper()
    if doubtful and not layout.loose:
        other = "it is a note" if below else "it heads the rows below"
        readings = {"it ends the row above": "above", other: "below"}
        raise Doubt(f"Line {line.number} has {quoted(text)} and no roll.", "loose", readings)
    return not doubtful or layout.loose == "above"


def check_whole(lines: list[Line], layout: Columns, became: dict[int, str]) -> None:
    """Each cell is a roll or is in what its own line became, and a bare one has its heading."""
    for at, line in enumerate(lines):
        for index, text in enumerate(line.cells):
            rolled = index in (layout.roll, layout.roll + layout.upper) and rolls_in(text)
            chosen = index not in layout.settings and layout.only in (None, index)
            if text and chosen and not (rolled or is_dash(text)):
                heading = "" if index == layout.roll else layout.header.cell(index)
                wanted, found = _labelled(text, heading), became.get(at, "")
                if wanted not in found and tidy(wanted).rstrip(":") not in found:
                    raise Refusal(
                        f"Line {line.number} has {quoted(text)} in column {index + 1}, which fits "
                        f"in no row. {_AS_ROLL}, or move it out of the table."
                    )


def _roll(line: Line, layout: Columns) -> str:
    low, high = line.cell(layout.roll), line.cell(layout.roll + 1)
    # A spreadsheet keeps a d100's 00 as 0.
    high = "00" if high == "0" and len(low) == 2 else high
    return f"{low} to {high}" if layout.upper and roll_in(low) and roll_in(high) else low


def text_of(line: Line, layout: Columns) -> str:
    """Further columns join the text. Cells beyond the header were split from the last one."""
    cells, named = line.cells, len(layout.header.cells)
    if layout.separator in (",", ";") and layout.roll + layout.upper + 1 < named < len(cells):
        cells = [*cells[: named - 1], f"{layout.separator} ".join(filter(None, cells[named - 1 :]))]
    rolls = {layout.roll, layout.roll + layout.upper, *layout.settings}
    texts = [(index, text) for index, text in enumerate(cells) if text and index not in rolls]
    texts = [(index, text) for index, text in texts if layout.only in (None, index)]
    texts = [(index, text) for index, text in texts if not is_dash(text)] or texts[:1]
    return tidy("; ".join(_labelled(text, layout.header.cell(index)) for index, text in texts))


def _labelled(text: str, heading: str) -> str:
    """A number or a tick means nothing without its heading, nor does a cell that a roll picks."""
    if not (heading and text) or is_dash(text) or _SAYS_NOTHING.fullmatch(heading):
        return text
    if roll_in(heading):
        return f"{heading}: {text}"
    if len(text) > 20 or not (BARE.fullmatch(text) or headings.DICE.fullmatch(text)):
        return text
    return heading.rstrip(":") + ("" if _TICK.fullmatch(text) else f" {text}")


def as_chart(dice: str, results: list[ReadRow], about: str = "") -> Chart:
    spans = sorted((clip(result.span, dice), result.text) for result in results)
    rows = tuple(Row(low=low, high=high, text=text) for (low, high), text in spans)
    return Chart(dice=dice, rows=rows, about=about)
