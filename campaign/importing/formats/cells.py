"""What the formats with real cells share: limits, merged cells, headers and headings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from campaign.content.nodes import MOST_LETTERS
from campaign.importing.grid import MOST_CELLS, MOST_LINES, Grid, Line
from campaign.importing.headings import dice_in
from campaign.importing.layouts.columns import filled, is_plain_list, rolls_in
from campaign.importing.lists import read_lists
from campaign.rules.wording.events import Refusal


class Merge(NamedTuple):
    """A cell that reaches down over several lines, which are counted from 0."""

    top: int
    bottom: int
    column: int


def check_size(lines: int = 0, cells: int = 0, letters: int = 0) -> None:
    if lines > MOST_LINES or cells > MOST_CELLS:
        limit = f"{MOST_LINES:,} lines or {MOST_CELLS:,} cells"
    elif letters > MOST_LETTERS:
        limit = f"{MOST_LETTERS:,} characters"
    else:
        return
    raise Refusal(f"The file is over the limit of {limit}. Split it.")


def count_rows(grid: Grid) -> int:
    """How many lines hold both a roll and something else."""
    return sum(len(filled(line)) > 1 and any(map(rolls_in, line.cells)) for line in grid.lines)


def with_typed_rolls(lines: list[Line]) -> list[Line]:
    """A single column may hold a list whose rolls were typed with its text: `1-3 Rain`."""
    if not is_plain_list(lines):
        return lines
    grids = read_lists(["".join(line.cells) for line in lines], False)
    if len(grids) != 1 or grids[0].heading or count_rows(grids[0]) < 2:
        return lines
    return [Line(lines[line.number - 1].number, line.cells) for line in grids[0].lines]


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
                _put(kept[-1], at, "; ".join(filter(None, [*kept[-1].cells[at : at + 1], cell])))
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
    _section: int = 0
    _found: list[tuple[int, str, str, Grid]] = field(default_factory=list)

    def start_section(self, heading: str) -> None:
        self.heading, self.label, self._section = heading, "", self._section + 1

    def note_bold(self, text: str) -> None:
        """A bold line is a label, unless it is a sentence."""
        if not text.endswith((".", "!")) or dice_in(text):
            self.label = text.rstrip(": ")

    def add(self, lines: list[Line], headed: bool) -> Grid:
        """`headed` says that the first line is known to be a header."""
        grid = Grid(lines=with_typed_rolls(lines))
        used = {at for line in grid.lines for at, cell in enumerate(line.cells) if cell}
        if len(used) == 1 and headed:
            header = "".join(lines[0].cells)
            if dice_in(header) or not (self.label or self.heading):
                self.label = f"{self.label} {header}".strip()
            grid.lines, grid.listed = lines[1:], True
        self._found.append((self._section, self.heading, self.label, grid))
        self.label = ""
        return grid

    def name_grids(self) -> list[Grid]:
        tables_in = Counter(section for section, *_ in self._found)
        for section, heading, label, grid in self._found:
            both = heading and label and heading != label and not dice_in(heading)
            alone = tables_in[section] == 1
            grid.heading = f"{heading}: {label}" if both and alone else label or heading
        return [grid for *_, grid in self._found]
