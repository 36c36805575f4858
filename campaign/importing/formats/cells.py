"""What the formats with real cells share: merged cells, headers and headings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from campaign.importing.grid import Grid, Line, check_size, is_plain_list, rolls_in, used
from campaign.importing.headings import dice_in
from campaign.importing.lists import read_lists

_TYPED = re.compile(r"\d[\d –-]*[.):] ")


class Merge(NamedTuple):
    """A cell that reaches down over several lines, which are counted from 0."""

    top: int
    bottom: int
    column: int


def count_rows(grid: Grid) -> int:
    """How many lines hold both a roll and something else."""
    return sum(len(line.filled) > 1 and any(map(rolls_in, line.cells)) for line in grid.lines)


def with_typed_rolls(lines: list[Line]) -> list[Line]:
    """Rolls may be typed with their text, `1-3 Rain`, in one column or in every cell of several."""
    marked = all(_TYPED.match(text) for line in used(lines)[1:] for text in line.filled)
    if not (marked or is_plain_list(lines)):
        return lines
    check_size(cells=len(lines) * max((len(line.filled) for line in lines), default=0))
    columns = zip_longest(*(line.filled or [""] for line in lines), fillvalue="")
    grids = read_lists([text for column in columns for text in column])
    if len(grids) != 1 or grids[0].heading or count_rows(grids[0]) < 2:
        return lines
    return [Line(lines[(at.number - 1) % len(lines)].number, at.cells) for at in grids[0].lines]


def beside(tables: list[Grid], lists: list[Grid]) -> list[Grid]:
    """A table comes before any list that does not name its dice."""
    usable = any(count_rows(table) or table.listed for table in tables)
    for grid in lists:
        grid.aside = usable and not dice_in(grid.heading)
    return tables + lists


def unmerged(lines: list[Line], merges: Iterable[Merge]) -> list[Line]:
    """A tall text belongs to every roll beside it. A tall roll makes its lines one row."""
    copies: dict[int, dict[int, str]] = {}
    cells = letters = 0
    for top, bottom, column in merges:
        if 0 <= top < len(lines) and 0 <= column < len(lines[top].cells):
            cell, below = lines[top].cells[column], range(top + 1, min(bottom + 1, len(lines)))
            cells, letters = cells + len(below), letters + len(below) * len(cell)
            check_size(cells=cells, letters=letters)
            for index in below:
                copies.setdefault(index, {})[column] = cell
    kept: list[Line] = []
    for index, line in enumerate(lines):
        shared = copies.get(index, {})
        own = {at: cell for at, cell in enumerate(line.cells) if cell and at not in shared}
        if any(map(rolls_in, shared.values())) and not any(map(rolls_in, own.values())):
            for at, cell in own.items():
                _put(kept[-1], at, "; ".join(filter(None, [kept[-1].cell(at), cell])))
        else:
            for at, cell in shared.items() if own else ():
                _put(line, at, cell)
            kept.append(line)
    return kept


def _put(line: Line, column: int, cell: str) -> None:
    line.cells += [""] * (column + 1 - len(line.cells))
    line.cells[column] = cell


@dataclass
class Outline:
    """A document's tables, each named by the heading and the label that stand above it."""

    heading: str = ""
    label: str = ""
    # The section's first table and its label, which alone names it once there is a second.
    first: tuple[Grid, str] | None = None

    def start_section(self, heading: str) -> None:
        self.heading, self.label, self.first = heading, "", None

    def note_bold(self, text: str) -> None:
        """A bold line is a label, unless it is a sentence."""
        if not text.endswith((".", "!")) or dice_in(text):
            self.label = text.rstrip(": ")

    def add(self, lines: list[Line], headed: bool) -> Grid:
        """`headed` says that the first line is known to be a header."""
        grid = Grid(lines=with_typed_rolls(lines))
        columns = {at for line in grid.lines for at, cell in enumerate(line.cells) if cell}
        if len(columns) == 1 and headed:
            if dice_in(header := "".join(lines[0].cells)) or not (self.label or self.heading):
                self.label = f"{self.label} {header}".strip()
            grid.lines, grid.listed = lines[1:], True
        grid.heading = self.label or self.heading
        if self.first:
            self.first[0].heading = self.first[1]
        else:
            self.first = grid, grid.heading
            if self.heading not in ("", grid.heading) and not dice_in(self.heading):
                grid.heading = f"{self.heading}: {self.label}"
        self.label = ""
        return grid
