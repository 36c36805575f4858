"""From one table to a chart: which column is the roll, and how its numbers are meant."""

from dataclasses import replace
from itertools import zip_longest

from msgspec import structs

from campaign.importing import headings
from campaign.importing.grid import Doubt, Grid, Line, roll_in
from campaign.importing.layouts.columns import (
    Column,
    cell,
    columns_of,
    filled,
    has_upper,
    holds_text,
    roll_columns,
)
from campaign.importing.layouts.reshaping import TWO_ROLLS, with_d66_joined
from campaign.importing.layouts.tables import FoundTable, first_row
from campaign.importing.numbering import by_rolls, by_weights, die_for
from campaign.importing.results import Columns, Reading, ReadRow, read_results, said
from campaign.importing.unnumbered import read_unnumbered
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.rules.wording.words import as_typed, listed, quoted


def interpret(
    table: FoundTable,
    file: str,
    dice: str | None,
    wanted: str | None,
    numbers: str | None,
    loose: str | None,
) -> Reading:
    """What stands in or beside the table but is in no row becomes the chart's `about`."""
    grid, notes = table.grid, [*table.grid.notes]
    if grid.fault:
        raise Refusal(grid.fault)
    counted = _may_count(table)
    if (grid.may_count or (counted and not (dice or wanted))) and not numbers:
        what = f"under {counted}" if counted else "that start the lines"
        readings = {f"they are {each}": ("numbers", each) for each in ("rolls", "counts")}
        raise Doubt(f"The numbers {what} may be rolled, or count something.", readings)
    if numbers == "counts" and counted:
        rows = sum(any(line.cells) for line in grid.lines) - 1
        reading = read_unnumbered(grid, dice or die_for(rows), wanted, notes)
    elif numbers == "counts":
        if any(filled(line)[2:] for line in grid.lines):
            raise Refusal("--numbers is for a list, and this table has columns. Leave it out.")
        lines = [Line(at.number, [" ".join(filled(at))]) for at in grid.lines if any(at.cells)]
        untitled = bool(lines) and lines[0].cells[0][0].isdigit()
        reading = read_unnumbered(replace(grid, lines=lines, listed=untitled), dice, None, notes)
    elif table.numbered:
        reading = _numbered(table, _unwrapped(grid, dice), file, dice, wanted, loose, notes)
    else:
        reading = read_unnumbered(grid, dice, wanted, notes)
    reading.chart = structs.replace(
        reading.chart, about=" ".join([*notes, reading.chart.about]).strip()
    )
    return reading


def _may_count(table: FoundTable) -> str:
    """The heading of numbers that follow the text, and may be a price or a weight in pounds."""
    header = next((line for line in table.grid.lines if any(line.cells)), Line(0, []))
    if not table.numbered or any(roll_in(c) or headings.heads_rolls(c) for c in header.cells):
        return ""
    columns = columns_of(table.grid.lines)
    rolls = roll_columns(table.grid.lines, columns)
    if len(rolls) != 1 or (main := rolls[0]).has_ranges or main.index == min(columns):
        return ""
    heading, alone = cell(header, main.index), sum(bool(c.rolls) for c in columns.values()) == 1
    odds = headings.heads_weights(heading) and (alone or "weight" not in heading.lower())
    plain = odds or _are_shares(main, table.grid.lines) or headings.dice_in(table.grid.heading)
    return "" if plain else heading


def _unwrapped(grid: Grid, dice: str | None) -> list[Line]:
    rows = [line for line in grid.lines if len(line.cells) == 2]
    if rows[1:] and rows[-1].number == grid.may_wrap and rows[-1].cells[0].isdecimal():
        before, last, top = rows[-2], rows[-1], int(rows[-1].cells[0])
        if not dice:
            readings = {"it is a row": ("dice", die_for(top)), "not": ("dice", die_for(top - 1))}
            raise Doubt(
                f"{quoted(' '.join(last.cells))} may be the end of the row above.", readings
            )
        if parse_dice(dice).highest < top:
            before.cells[1], last.cells = " ".join([before.cells[1], *filled(last)]), []
    return with_d66_joined(grid.lines)


def _numbered(
    table: FoundTable,
    lines: list[Line],
    file: str,
    dice: str | None,
    wanted: str | None,
    loose: str | None,
    notes: list[str],
) -> Reading:
    columns, warnings = columns_of(lines), list[str]()
    rolls = roll_columns(lines, columns)
    titles = [line for line in lines[: first_row(lines, rolls)] if any(line.cells)]
    # A line between a header and its first row heads some rows, unless it is a far column's unit.
    while titles[1:] and filled(titles[-1]) in ([c] for c in titles[-1].cells[:2]):
        if not _is_header(titles[-2]):
            break
        titles.pop()
    header = titles[-1] if titles else Line(0, [])
    # A long table may repeat its titles and its header further down.
    repeats = [filled(line) for line in titles[-3:]]
    body = lines[lines.index(header) + 1 :] if titles else lines
    body = [line for line in body if filled(line) not in repeats]
    if titles[1:] and _is_header(titles[-2]):
        # A header's second line may speak for only some of its columns.
        pairs = zip_longest(header.cells, titles[-2].cells, fillvalue="")
        header.cells = [lower or upper for lower, upper in pairs]
    column, only = _choose(columns, rolls, header, wanted)
    layout = Columns(
        header if len(header.cells) > 1 else Line(0, []),
        column.index,
        has_upper(lines, column, columns),
        frozenset(each.index for each in rolls if each is not column),
        only,
        table.grid.separator,
        loose,
    )
    notes += [said(line) for line in titles if not _is_heading(line, header, table)]
    if not (results := read_results(body, layout, notes, warnings)):
        raise Refusal("No row has both a roll and a result. Put them side by side.")
    heading = cell(header, column.index)
    if _are_weights(column, heading, lines):
        results = _without_total(results)
        total = sum(result.span[0] for result in results)
        # Rounding may put each row out by one.
        if _are_shares(column, lines) and abs(total - 100) > len(results) and not dice:
            raise Refusal(
                f"The percentages add up to {total}. Check that no row is missing. "
                f"To take them as weights, give --dice {die_for(total)}."
            )
        return by_weights(results, dice, warnings)
    # Another setting's dice are not this one's.
    shared = titles[:-1] if layout.settings else titles
    own = heading if layout.header is header else ""
    above = [own, *(" ".join(filled(line)) for line in reversed(shared)), table.grid.heading]
    return by_rolls(results, dice, above, file, warnings)


def _is_header(line: Line) -> bool:
    return len(filled(line)) > 1 and any(map(headings.only_heads_rolls, line.cells))


def _is_heading(line: Line, header: Line, table: FoundTable) -> bool:
    text, *more = filled(line)
    # A header that starts with a number may be a first row whose roll is mistyped.
    if line is header and more:
        return not text[0].isdigit() or bool(headings.dice_in(text))
    return not more and (text.rstrip(":") == table.title or headings.only_heads_rolls(text))


def _choose(
    columns: dict[int, Column], rolls: list[Column], header: Line, wanted: str | None
) -> tuple[Column, int | None]:
    """The roll column, and the one column of text if that is what was asked for."""
    names: dict[str, int] = {}
    for index in columns:
        name = cell(header, index)
        names[name if name and name not in names else f"{name} {index + 1}".strip()] = index
    only = None
    if wanted:
        chosen = columns[names[pick(wanted, names, "column headed")]]
        if chosen.rolls and not holds_text(chosen):
            return chosen, None
        only = chosen.index
    if len(rolls) > 1:
        unnamed = all(headings.only_heads_rolls(each.heading) for each in rolls)
        if unnamed and rolls[1].rolls.keys() - rolls[0].rolls.keys():
            raise Refusal(TWO_ROLLS)
        indexes = {column.index for column in rolls}
        choices = [name for name, index in names.items() if index in indexes][:20]
        raise Refusal(
            f"The table has {len(rolls)} roll columns: {listed(choices)}. "
            f"Choose one, like --column {as_typed(choices[0])}."
        )
    return rolls[0], only


def _are_weights(column: Column, heading: str, lines: list[Line]) -> bool:
    if column.has_ranges or column.extent[0] < 0 or column.extent[1] == 0:
        return False
    whole = _are_shares(column, lines) and sum(low for low, _ in column.spans) == 100
    return whole or headings.heads_weights(heading)


def _are_shares(column: Column, lines: list[Line]) -> bool:
    return all(cell(lines[place], column.index).endswith("%") for place in column.rolls)


def _without_total(results: list[ReadRow]) -> list[ReadRow]:
    *rest, last = results
    adds_up = last.span[0] == sum(result.span[0] for result in rest) > 0
    return rest if adds_up and last.text.lower().rstrip("s:") in ("total", "sum") else results
