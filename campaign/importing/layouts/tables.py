"""Finding each table in a grid: stacked, set beside each other, or printed in halves."""

from dataclasses import dataclass, field, replace
from itertools import filterfalse, groupby, pairwise, takewhile

from campaign.importing import headings
from campaign.importing.grid import MOST_COLUMNS, Grid, Line, is_dash, is_plain_list, rolls_in, used
from campaign.importing.layouts.columns import (
    Column,
    columns_of,
    empty_roll_column,
    follows,
    is_whole,
    main_column,
    roll_columns,
)
from campaign.importing.layouts.reshaping import reshaped, with_shares_apart
from campaign.rules.wording.events import Refusal

Lines = list[Line]


@dataclass
class FoundTable:
    grid: Grid
    # Its title, the nearest if it has several, and the heading of its first column of text.
    # The grid's own heading may be a whole sheet's.
    names: tuple[str, ...] = ("",)
    # Empty if it has no rolls.
    columns: dict[int, Column] = field(default_factory=dict)


def tables_in(grid: Grid) -> list[FoundTable]:
    if any(any(line.cells[MOST_COLUMNS:]) for line in grid.lines):
        raise Refusal(f"The table is over the limit of {MOST_COLUMNS} columns. Split it.")
    if not grid.listed and len(lists := _paragraphs(grid.lines)) > 1:
        return [FoundTable(replace(grid, lines=ls), (ls[0].filled[0].rstrip(":"),)) for ls in lists]
    if weighted := with_shares_apart(grid.lines):
        return [_table(replace(grid, lines=weighted, listed=False))]
    if grid.listed or empty_roll_column(grid.lines):
        return [FoundTable(grid)]
    found = [lines for block in _stacked(reshaped(grid.lines)) for lines in _beside(block)]
    return [_table(replace(grid, lines=lines)) for lines in found]


def _paragraphs(lines: Lines) -> list[Lines]:
    """Plain lists, one below another. Each has three lines at least: a title and two results."""
    if not is_plain_list(lines):
        return []
    blocks = [[*block] for full, block in groupby(lines, lambda line: any(line.cells)) if full]
    titled = all(len(block) > 2 and block[0].filled[0][-1] not in ".!?" for block in blocks)
    return blocks if titled else []


def first_row(lines: Lines, columns: list[Column]) -> int:
    """Where the titles and the header end."""
    first = min(next(iter(column.rolls)) for column in columns)
    # A roll with nothing beside it is still a row, and so is one with a dash for its roll.
    for line in reversed(lines[:first]):
        if not any(rolls_in(text := line.cell(c.index)) or is_dash(text) for c in columns):
            break
        first -= 1
    return first


def _table(grid: Grid) -> FoundTable:
    main = main_column(columns := columns_of(grid.lines))
    if main is None:
        return FoundTable(grid)
    above = grid.lines[: first_row(grid.lines, [main])]
    header = [text for line in used(above)[-1:] for text in line.filled]
    subject = next(filterfalse(headings.only_heads_rolls, header), "")
    title = nearest = ""
    for _, block in groupby(above, lambda line: any(line.cells)):
        texts = [cells[0] for line in block if len(set(cells := line.filled)) == 1]
        texts = [text for text in texts if not headings.only_heads_rolls(text)]
        if texts := [text.rstrip(":") for text in texts if text[-1] != "." or " " not in text]:
            title, nearest = texts[0], texts[-1]
    return FoundTable(grid, (title, nearest, subject), columns)


def _is_row(line: Line) -> bool:
    cells = line.filled
    is_header = len(cells) > 2 and all(map(rolls_in, cells[1:])) and headings.dice_in(cells[0])
    return any(map(rolls_in, cells)) and not is_header


def _runs(lines: Lines) -> list[tuple[Lines, Lines]]:
    """Each unbroken run of rows, with the lines that come before it."""
    runs: list[tuple[Lines, Lines]] = [([], [])]
    for line in lines:
        row, rows = _is_row(line), runs[-1][1]
        if rows and (not row or line.number > rows[-1].number + 1):
            runs.append(([], []))
        runs[-1][row].append(line)
    return runs


def _stacked(lines: Lines) -> list[Lines]:
    """A run of rows is a new table if it is for other dice, or repeats the totals above it."""
    blocks: list[Lines] = [[]]
    main, taken = Column(0), set[int]()
    if len(runs := _runs(lines)) == 1:
        return [lines]
    for between, rows in runs:
        header = used(between)[-1:]
        columns = columns_of(header + rows)
        found = main_column(columns)
        if found and taken and not _has_own_header(found, main):
            found = columns.get(main.index)
        if found and found.rolls:
            if taken and _starts_afresh(found, main, taken, titled=bool(header)):
                kept = _footnotes(between, rows[0], main)
                blocks[-1] += between[:kept]
                blocks.append([])
                between, taken = between[kept:], set()
            main = main if taken else found
            halves = [c for c in roll_columns(columns) if follows(found.extent[1], c.extent[0])]
            taken.update(*map(_totals, [found, *halves]))
        blocks[-1] += between + rows
    return blocks


def _totals(column: Column) -> set[int]:
    """Enough of them to tell by, since a row may have an open end."""
    return {total for low, high in column.spans for total in range(max(low, -1), high + 1)[:100]}


def _has_own_header(found: Column, main: Column) -> bool:
    named = headings.only_heads_rolls(found.heading) or headings.heads_weights(found.heading)
    return named or (bool(found.heading) and found.heading == main.heading)


def _starts_afresh(found: Column, main: Column, taken: set[int], titled: bool) -> bool:
    if headings.heads_weights(main.heading) or headings.heads_weights(found.heading):
        return _has_own_header(found, main)
    dice = {headings.dice_in(column.heading) for column in (found, main)} - {None}
    if len(dice) == 2 and _has_own_header(found, main):
        return True
    shared = _totals(found) & taken
    # One total in common is more likely a slip than a new table.
    repeats = len(shared) > 1 or (len(shared) == 1 and shared == {min(taken)})
    return repeats and (titled or (is_whole(found.spans) and main.climbs))


def _footnotes(between: Lines, row: Line, main: Column) -> int:
    """How many of the lines between two tables belong to the first. `row` is the second's."""
    if lower := sum(line.number > row.number for line in between):
        return lower
    blank = next((at for at, line in enumerate(between) if not line.filled), len(between))
    if used(between[blank:]):
        return blank
    return len([*takewhile(lambda line: line.filled and not line.cell(main.index), between[:-2])])


def _beside(lines: Lines) -> list[Lines]:
    """Each strip is moved below the one to its left, so that a second half carries on the first."""
    if all(len(line.cells) < 4 for line in lines):
        return [lines]
    columns = columns_of(lines)
    rolls = [column.index for column in roll_columns(columns)]
    others = [index for index in columns if index not in rolls]
    texts = [index for index in others if columns[index].holds_text] or others
    apart = [(a, b) for a, b in pairwise(rolls) if any(a < index < b for index in texts)]
    if not apart or (rolls[0] < texts[0] and texts[-1] < rolls[-1]):
        return [lines]
    # Text follows its rolls, or else comes before them.
    cuts = [b if texts[-1] > rolls[-1] else min(at for at in columns if at > a) for a, b in apart]
    moved: Lines = []
    for start, stop in pairwise([min(columns), *cuts, MOST_COLUMNS]):
        moved += [Line(at.number, at.cells[start:stop]) for at in lines if at.cells[start:]]
        moved.append(Line(0, []))
    return _stacked(moved)
