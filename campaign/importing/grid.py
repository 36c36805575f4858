"""What every import format is first reduced to: headings, and lines of cells."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from campaign.content.parsing.composing import MOST_LETTERS
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range, plain, ranges

MOST_LINES = 50_000
MOST_CELLS = 200_000
# More than a page could hold, and few enough to look through quickly.
MOST_COLUMNS = 500
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SHARE = re.compile(r"(\d{1,3})(?:[.,](\d{1,2}))? ?%")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE = re.compile(
    r"(\d{1,2})[-/. ]+([^\W\d]{3,9})\.?(?:[-/, ]+\d{2,4})?"
    r"|([^\W\d]{3,9})[-/. ]+(\d{1,2})(?:[-/, ]+\d{4})?"
    r"|\d{4}[-/](\d{1,2})[-/](\d{1,2})(?:[ t][0:]+)?"
    r"|(\d{1,2})[-/.](\d{1,2})[-/.]\d{2,4}(?: [0:]+)?"
)
_WORDS = re.compile(r"(?!up|under|below|less|lower|over|above|more|greater|higher)[a-z]", re.I)
_SPELLINGS = (
    (re.compile(r"(?<=\d)(?:\.0+|,00?)(?=$| to )|(?<=\d)%"), ""),
    (re.compile(r"^(?!9\d,100)(\d\d?),(\d{3})$"), r"\1\2"),
    (re.compile(r"^(\d+)-$"), r"\1 or less"),
    (re.compile(r"^(\d+) ?- ?\d+\+$"), r"\1+"),
    (re.compile(r"(?<=\d) (?:or|and|&) (?=\d)"), ","),
    # The top face of a d10 is printed 0, and so a d1000's is 000.
    (re.compile(r"^([1-9]) ?- ?0$"), r"\1-10"),
    (re.compile(r"(?<![\d,.])000$"), "1000"),
)


@dataclass
class Line:
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]

    def cell(self, index: int) -> str:
        return self.cells[index] if 0 <= index < len(self.cells) else ""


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


def check_size(lines: int = 0, cells: int = 0, letters: int = 0) -> None:
    if lines > MOST_LINES or cells > MOST_CELLS:
        limit = f"{MOST_LINES:,} lines or {MOST_CELLS:,} cells, counting the empty ones between"
    elif letters > MOST_LETTERS:
        limit = f"{MOST_LETTERS:,} characters"
    else:
        return
    raise Refusal(f"The file is over the limit of {limit}. Copy the table into a new file.")


@lru_cache(maxsize=MOST_LINES)
def roll_in(cell: str) -> tuple[Range, ...] | None:
    """The ranges in a cell, whatever a spreadsheet or a list has put round them."""
    if len(cell) > 60 or _WORDS.match(cell) or not any(map(str.isdigit, cell)):
        return None
    if cell.isdecimal() and cell[0] != "0" and len(cell) < 9:
        return ((int(cell), int(cell)),)
    if (share := share_in(cell)) and share % 100:
        return ((share, share),)
    text = plain(cell.rstrip(RAISED)).strip("='\"()[].:%*†‡ ")
    for spelling, usual in _SPELLINGS:
        text = spelling.sub(usual, text)
    try:
        return ranges(text)
    except Refusal:
        return None


def share_in(cell: str) -> int | None:
    """A percentage, in hundredths."""
    found = _SHARE.fullmatch(cell)
    return int(found[1] + (found[2] or "").ljust(2, "0")) if found else None


def date_in(cell: str) -> Range | None:
    """The range that a spreadsheet took for a day and a month, as 1-2 becomes 02-Jan."""
    found = len(cell) < 30 and _DATE.fullmatch(cell.lower().replace("–", "-"))
    if not found:
        return None
    parts = [part for part in found.groups() if part]
    if not all(part.isdecimal() or part[:3] in _MONTHS for part in parts):
        return None
    low, high = sorted(int(p) if p.isdecimal() else _MONTHS.index(p[:3]) + 1 for p in parts)
    return low, high


@lru_cache(maxsize=MOST_CELLS)
def rolls_in(text: str) -> tuple[Range, ...]:
    """Also those that a spreadsheet has turned into dates."""
    return roll_in(text) or ((span,) if (span := date_in(text)) else ())


@lru_cache(maxsize=MOST_CELLS)
def is_dash(text: str) -> bool:
    return bool(text) and (not text.strip("-‐‑‒–—―−. ") or text.lower() == "n/a")


def is_plain_list(lines: list[Line]) -> bool:
    return all(len(line.filled) <= 1 for line in lines)


def used(lines: list[Line]) -> list[Line]:
    return [line for line in lines if any(line.cells)]
