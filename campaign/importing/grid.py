"""What every import format is first reduced to: headings, and lines of cells."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range, plain, ranges

MOST_LINES = 50_000
MOST_CELLS = 200_000
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE = re.compile(
    r"(\d{1,2})[-/. ]+([^\W\d]{3,9})\.?(?:[-/, ]+\d{2,4})?"
    r"|([^\W\d]{3,9})[-/. ]+(\d{1,2})(?:[-/, ]+\d{4})?"
    r"|\d{4}[-/](\d{1,2})[-/](\d{1,2})(?:[ t][0:]+)?"
    r"|(\d{1,2})[-/.](\d{1,2})[-/.]\d{2,4}(?: [0:]+)?"
)
_WORDS = re.compile(r"(?!up|under|below|less|lower|over|above|more|greater|higher)[a-z]", re.I)
_SPELLINGS = (
    (re.compile(r"(?<=\d)[.,]0+$|(?<=\d)%"), ""),
    (re.compile(r"^(\d+)-$"), r"\1 or less"),
    (re.compile(r"^(\d+) ?- ?\d+\+$"), r"\1+"),
    (re.compile(r"(?<=\d) (?:or|and|&) (?=\d)"), ","),
    # The top face of a d10 is printed 0, and so a d1000's is 000.
    (re.compile(r"^([1-9]) ?- ?0$"), r"\1-10"),
    (re.compile(r"(?<![\d,.])000$"), "1000"),
)


class Doubt(Refusal):
    """The file can be read in two ways. Each reading is an option and its value, by its meaning."""

    def __init__(self, question: str, readings: dict[str, tuple[str, str]]) -> None:
        ways = (f"--{option} {value} if {what}" for what, (option, value) in readings.items())
        super().__init__(f"{question} Give {', or '.join(ways)}.")
        self.question, self.readings = question, readings


@dataclass
class Line:
    number: int
    cells: list[str]


@dataclass
class Grid:
    heading: str = ""
    lines: list[Line] = field(default_factory=list)
    # What stood between cells, where a text might have held one without quotes.
    separator: str = ""
    # Bullets and the like, where every line is a result and none is a header.
    listed: bool = False
    # A numbered list beside a table, which is more often instructions than a chart.
    aside: bool = False
    # Its rolls may be counts, as in `2 crawlers`.
    may_count: bool = False
    # The number of a last row that may be only the end of the row above.
    may_wrap: int | None = None
    # Why it cannot be imported as it stands, which matters only if it is the one chosen.
    fault: str = ""
    # Lines beside a list, which become the chart's `about`.
    notes: list[str] = field(default_factory=list)
    # What is worth knowing, though the chart is right without it.
    warnings: list[str] = field(default_factory=list)


def may_head(text: str) -> bool:
    """`Rare` among the rows may head those below, where `and a dog.` can only end the one above."""
    return text[:1].isupper() and text.count(" ") < 3 and text[-1] not in ".!?)"


@lru_cache(maxsize=MOST_LINES)
def roll_in(cell: str) -> tuple[Range, ...] | None:
    """The ranges in a cell, whatever a spreadsheet or a list has put round them."""
    if len(cell) > 60 or _WORDS.match(cell) or not any(map(str.isdigit, cell)):
        return None
    if cell.isdecimal() and cell[0] != "0" and len(cell) < 9:
        return ((int(cell), int(cell)),)
    text = plain(cell).strip("='\"()[].:%*†‡ ")
    for spelling, usual in _SPELLINGS:
        text = spelling.sub(usual, text)
    try:
        return ranges(text)
    except Refusal:
        return None


def date_in(cell: str) -> Range | None:
    """The range that a spreadsheet took for a day and a month, as 1-2 becomes 02-Jan."""
    found = _DATE.fullmatch(plain(cell)) if len(cell) < 30 else None
    if not found:
        return None
    parts = [part for part in found.groups() if part]
    if not all(part.isdecimal() or part[:3] in _MONTHS for part in parts):
        return None
    low, high = sorted(int(p) if p.isdecimal() else _MONTHS.index(p[:3]) + 1 for p in parts)
    return low, high
