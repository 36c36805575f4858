"""Finding each table in a grid: stacked, set beside each other, or printed in halves."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from campaign.importing import headings
from campaign.importing.grid import Grid, Line
from campaign.importing.layouts.columns import (
    MOST_COLUMNS,
    Column,
    cell,
    columns_of,
    empty_roll_column,
    filled,
    follows,
    holds_text,
    is_dash,
    is_plain_list,
    main_column,
    roll_columns,
    rolls_in,
)
from campaign.importing.layouts.reshaping import by_shares, reshaped
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range

Lines = list[Line]


@dataclass
class FoundTable:
    grid: Grid
    # What stands above it in the grid. The grid's own heading may be a whole sheet's.
    title: str
    # The heading of its first column of text.
    subject: str
    numbered: bool
    # The title nearest to it, where there are several.
    subtitle: str = ""


def tables_in(grid: Grid) -> list[FoundTable]:
    if any(any(line.cells[MOST_COLUMNS:]) for line in grid.lines):
        raise Refusal(f"The table is over the limit of {MOST_COLUMNS} columns. Split it.")
    if not grid.listed and len(lists := _paragraphs(grid.lines)) > 1:
        return [
            FoundTable(
                replace(grid, lines=each), filled(each[0])[0].rstrip(":"), "", numbered=False
            )
            for each in lists
        ]
    if empty_roll_column(grid.lines):
        return [FoundTable(grid, "", "", numbered=False)]
    if any(any(line.cells) for line in grid.lines) and (weighted := by_shares(grid.lines)):
        return [_table(replace(grid, lines=weighted, listed=False))]
    whole = grid.lines if grid.listed else reshaped(grid.lines)
    found = [lines for block in _stacked(whole) for lines in _beside(block)]
    return [_table(replace(grid, lines=lines)) for lines in found]


def _paragraphs(lines: Lines) -> list[Lines]:
    """Plain lists, one below another. Each has three lines at least: a title and two results."""
    if not is_plain_list(lines):
        return []
    blocks = [[*block] for used, block in groupby(lines, lambda line: any(line.cells)) if used]
    titled = all(len(block) > 2 and filled(block[0])[0][-1] not in ".!?" for block in blocks)
    return blocks if titled else []


def first_row(lines: Lines, columns: list[Column]) -> int:
    """Where the titles and the header end."""
    first = min(next(iter(column.rolls)) for column in columns)
    # A roll with nothing beside it is still a row, and so is one with a dash for its roll.
    while first and any(_numbers(cell(lines[first - 1], column.index)) for column in columns):
        first -= 1
    return first


def _numbers(text: str) -> bool:
    return bool(rolls_in(text)) or is_dash(text)


def _table(grid: Grid) -> FoundTable:
    main = main_column(columns_of(grid.lines))
    if main is None:
        return FoundTable(grid, "", "", numbered=False)
    above = grid.lines[: first_row(grid.lines, [main])]
    header = next((filled(line) for line in reversed(above) if any(line.cells)), [])
    subjects = [text for text in header if not headings.only_heads_rolls(text)]
    title = nearest = ""
    for _, block in groupby(above, lambda line: any(line.cells)):
        texts = [cells[0] for line in block if len(set(cells := filled(line))) == 1]
        texts = [text for text in texts if not headings.only_heads_rolls(text)]
        if texts := [text.rstrip(":") for text in texts if text[-1] != "." or " " not in text]:
            title, nearest = texts[0], texts[-1]
    return FoundTable(grid, title, next(iter(subjects), ""), True, nearest)


def _is_row(line: Line) -> bool:
    cells = filled(line)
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
    blocks: list[Lines] = [[]]
    so_far: Range | None = None
    main = Column(0)
    if len(runs := _runs(lines)) == 1:
        return [lines]
    for between, rows in runs:
        header = next(([line] for line in reversed(between) if any(line.cells)), [])
        columns = columns_of(header + rows)
        found = main_column(columns)
        if found and so_far and not _has_own_header(found, main):
            found = columns.get(main.index)
        if found and found.rolls:
            low, high = found.extent
            if so_far and _starts_afresh(found, main, so_far, titled=bool(header)):
                kept = _footnotes(between, main)
                blocks[-1] += between[:kept]
                blocks.append([])
                between, so_far = between[kept:], None
            if so_far is None:
                main, so_far = found, (low, high)
            for half in roll_columns(header + rows, columns):
                high = half.extent[1] if follows(high, half.extent[0]) else high
            so_far = min(low, so_far[0]), max(high, so_far[1])
        blocks[-1] += between + rows
    return blocks


def _has_own_header(found: Column, main: Column) -> bool:
    heading = found.heading
    return (
        headings.only_heads_rolls(heading)
        or headings.heads_weights(heading)
        or (bool(heading) and heading == main.heading)
    )


def _starts_afresh(found: Column, main: Column, so_far: Range, titled: bool) -> bool:
    if headings.heads_weights(main.heading) or headings.heads_weights(found.heading):
        return _has_own_header(found, main)
    if _has_own_header(found, main) and _differ_in_dice(found, main):
        return True
    if found.spans[0][0] > so_far[1]:
        return False
    low, high = found.extent
    shared = min(high, so_far[1]) - max(low, so_far[0]) + 1
    # One total in common is more likely a slip than a new table.
    if titled:
        return shared > 1 or (shared == 1 and low <= so_far[0])
    return shared > 0 and low <= so_far[0] < so_far[1] and found.climbs and main.climbs


def _differ_in_dice(one: Column, other: Column) -> bool:
    dice = {headings.dice_in(column.heading) for column in (one, other)}
    return len(dice - {None}) == 2


def _footnotes(between: Lines, main: Column) -> int:
    """How many of the lines between two tables belong to the first."""
    used = [any(line.cells) for line in between]
    if False in used and any(used[used.index(False) :]):
        return used.index(False)
    wrapped = (used[at] and not cell(line, main.index) for at, line in enumerate(between[:-2]))
    return next((at for at, each in enumerate([*wrapped, False]) if not each))


def _beside(lines: Lines) -> list[Lines]:
    cuts = _cuts(lines)
    if not cuts:
        return [lines]
    tables: list[tuple[Lines, Column]] = []
    for start, stop in pairwise([0, *cuts, MOST_COLUMNS]):
        sliced = [
            Line(line.number, line.cells[start:stop]) for line in lines if len(line.cells) > start
        ]
        for block in _stacked(sliced):
            if main := main_column(columns_of(block)):
                _join_or_add(tables, block, main)
            elif any(any(line.cells) for line in block):
                # What is no table of its own belongs to the one beside it.
                return [lines]
    return [block for block, _ in tables]


def _cuts(lines: Lines) -> list[int]:
    """The columns at which a new table or half begins."""
    if all(len(line.cells) < 4 for line in lines):
        return []
    columns = columns_of(lines)
    rolls = [column.index for column in roll_columns(lines, columns)]
    if len(rolls) < 2:
        return []
    others = [index for index in columns if index not in rolls]
    texts = [index for index in others if holds_text(columns[index])] or others
    apart = [(a, b) for a, b in pairwise(rolls) if any(a < index < b for index in texts)]
    if texts and texts[-1] > rolls[-1]:
        return [after for _, after in apart]
    if texts and texts[0] < rolls[0]:
        return [before + 1 for before, _ in apart]
    return []


def _join_or_add(tables: list[tuple[Lines, Column]], block: Lines, main: Column) -> None:
    first = first_row(block, [main])
    for lines, left in reversed(tables[-MOST_COLUMNS:]):
        level = lines[first_row(lines, [left])].number == block[first].number
        if level and _is_other_half(left, main):
            known = {tuple(filled(line)) for line in lines}
            rest = [line for line in block[:first] if tuple(filled(line)) not in known]
            shift = left.index - main.index
            for line in [Line(0, []), *rest, *block[first:]]:
                lines.append(Line(line.number, [""] * shift + line.cells[max(-shift, 0) :]))
            return
    tables.append((block, main))


def _is_other_half(left: Column, right: Column) -> bool:
    if headings.heads_weights(left.heading):
        return False
    (low, high), (start, end) = left.extent, right.extent
    interleaved = all(
        one[1] < other[0] for one, other in pairwise(sorted(left.spans + right.spans))
    )
    carries_on = start > low and start >= high
    # A d10's 0 stands last.
    ends_in_zero = start == 0 and end > high and right.spans[0][0] > high
    return (carries_on or ends_in_zero or interleaved) and not _differ_in_dice(left, right)
