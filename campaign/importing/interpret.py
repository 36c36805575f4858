"""From one table to a chart: which column is the roll, and how its numbers are meant."""

from dataclasses import replace
from itertools import zip_longest
from math import gcd

from msgspec import structs

from campaign.importing import headings
from campaign.importing.asking import Asked, Doubt
from campaign.importing.grid import Grid, Line, share_in, used
from campaign.importing.layouts.columns import Column, columns_of, roll_columns
from campaign.importing.layouts.reshaping import TWO_ROLLS, make_a_whole, with_d66_joined
from campaign.importing.layouts.tables import FoundTable, first_row
from campaign.importing.numbering import by_rolls, by_weights, die_for
from campaign.importing.results import Columns, Reading, ReadRow, read_results, said
from campaign.importing.unnumbered import read_unnumbered
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.rules.wording.words import as_typed, listed, quoted


def interpret(table: FoundTable, asked: Asked) -> Reading:
    """What stands in or beside the table but is in no row becomes the chart's `about`."""
    grid, notes = table.grid, [*table.grid.notes]
    if grid.fault:
        raise Refusal(grid.fault)
    if table.columns:
        reading = _numbered(table, asked, notes)
    else:
        reading = read_unnumbered(grid, asked, notes)
    about = " ".join([*notes, reading.chart.about]).strip()
    return Reading(structs.replace(reading.chart, about=about), grid.warnings + reading.warnings)


def _numbered(table: FoundTable, asked: Asked, notes: list[str]) -> Reading:
    grid, warnings = table.grid, list[str]()
    lines, columns = grid.lines, table.columns
    if recast := _unwrapped(grid, asked) or with_d66_joined(lines, columns):
        lines, columns = recast, columns_of(recast)
    rolls = roll_columns(columns)
    titles, header, body = _parts(lines, rolls)
    above = [*(" ".join(line.filled) for line in reversed(titles)), grid.heading]
    main, settled = rolls[0], rolls[1:] or any(map(headings.dice_in, above))
    counted = not settled and _may_count(main, lines[min(main.rolls)], header, columns)
    if not asked.numbers and (grid.may_count or (counted and not (asked.dice or asked.column))):
        what = f"under {header.cell(main.index)}" if counted else "that start the lines"
        readings = {"they are rolls": "rolls", "they are counts": "counts"}
        raise Doubt(f"The numbers {what} may be rolls, or count something.", "numbers", readings)
    if asked.numbers == "counts" and not counted:
        return read_unnumbered(_rejoined(grid), asked, notes)
    notes += [said(line) for line in titles if not _is_heading(line, header, table)]
    if asked.numbers == "counts":
        asked = asked._replace(dice=asked.dice or die_for(len(used(body))))
        return read_unnumbered(replace(grid, lines=[header, *body]), asked, notes)
    column, only = _choose(columns, rolls, header, asked.column)
    layout = Columns(
        header if len(header.cells) > 1 else Line(0, []),
        column.index,
        column.has_upper,
        frozenset(each.index for each in rolls if each is not column),
        only,
        grid.separator if only is None else "",
        asked.loose,
    )
    results, heading = read_results(body, layout, notes, warnings), header.cell(column.index)
    if not column.has_ranges and (weighted := _weighted(results, heading, asked.dice)):
        return by_weights(weighted, asked.dice, warnings)
    # Another setting's dice are not this one's.
    shared = above[1:] if layout.settings and titles else above
    return by_rolls(results, asked, [layout.header.cell(column.index), *shared], warnings)


def _unwrapped(grid: Grid, asked: Asked) -> list[Line]:
    """With the last row joined to the one above, if it may be part of that and the dice agree."""
    rows = [line for line in grid.lines if line.cells[1:]] if grid.may_wrap else []
    if not rows or rows[-1].number != grid.may_wrap or asked.numbers == "counts":
        return []
    before, last, top = rows[-2], rows[-1], int(rows[-1].cells[0])
    if not asked.dice:
        question = f"{quoted(' '.join(last.cells))} may be the end of the row above."
        raise Doubt(question, "dice", {"it is a row": die_for(top), "not": die_for(top - 1)})
    if parse_dice(asked.dice).highest < top:
        before.cells[1], last.cells = " ".join([before.cells[1], *last.filled]), []
    return grid.lines


def _parts(lines: list[Line], rolls: list[Column]) -> tuple[list[Line], Line, list[Line]]:
    """The lines above the rows, the last of which is the header; that header; and the rest."""
    titles = used(lines[: first_row(lines, rolls)])
    # A line between a header and its first row heads some rows, unless it is a far column's unit.
    label = titles[1:] and not titles[-1].filled[1:] and any(titles[-1].cells[:2])
    if label and _is_header(titles[-2]):
        titles.pop()
    if not titles:
        return [], Line(0, []), lines
    # A long table may repeat its titles and its header further down.
    header, repeats = titles[-1], [line.filled for line in titles[-3:]]
    body = [line for line in lines[lines.index(header) + 1 :] if line.filled not in repeats]
    if titles[1:] and _is_header(titles[-2]):
        # A header's second line may speak for only some of its columns.
        pairs = zip_longest(header.cells, titles[-2].cells, fillvalue="")
        header.cells = [lower or upper for lower, upper in pairs]
    return titles, header, body


def _is_header(line: Line) -> bool:
    heads = (headings.only_heads_rolls(text) or headings.heads_weights(text) for text in line.cells)
    return len(line.filled) > 1 and any(heads)


def _is_heading(line: Line, header: Line, table: FoundTable) -> bool:
    text, *more = line.filled
    # A header that starts with a number may be a first row whose roll is mistyped.
    if line is header and more:
        return not text[0].isdigit() or bool(headings.dice_in(text))
    return not more and (text.rstrip(":") == table.names[0] or headings.only_heads_rolls(text))


def _may_count(main: Column, first: Line, header: Line, columns: dict[int, Column]) -> bool:
    """Numbers that follow the text may be a price, or a weight in pounds."""
    if main.has_ranges or main.index == min(columns) or "%" in first.cell(main.index):
        return False
    heading, alone = header.cell(main.index), sum(bool(c.rolls) for c in columns.values()) == 1
    odds = headings.heads_weights(heading) and (alone or "weight" not in heading.lower())
    return bool(heading) and not (odds or headings.heads_rolls(heading))


def _rejoined(grid: Grid) -> Grid:
    """A list with its numbers put back in their text."""
    if any(line.filled[2:] for line in grid.lines):
        raise Refusal("--numbers is for a list, and this table has columns. Leave it out.")
    lines = [Line(line.number, [" ".join(line.filled)]) for line in used(grid.lines)]
    return replace(grid, lines=lines, listed=lines[0].cells[0][0].isdigit())


def _choose(
    columns: dict[int, Column], rolls: list[Column], header: Line, wanted: str | None
) -> tuple[Column, int | None]:
    """The roll column, and the one column of text if that is what was asked for."""
    names: dict[str, Column] = {}
    for index, column in columns.items():
        name = header.cell(index)
        names[name if name and name not in names else f"{name} {index + 1}".strip()] = column
    chosen = names[pick(wanted, names, "column headed")] if wanted else None
    if chosen and chosen.rolls and not chosen.holds_text:
        return chosen, None
    if len(rolls) > 1:
        unnamed = all(headings.only_heads_rolls(each.heading) for each in rolls)
        if unnamed and rolls[1].rolls.keys() - rolls[0].rolls.keys():
            raise Refusal(TWO_ROLLS)
        choices = [name for name, column in names.items() if column in rolls][:20]
        raise Refusal(
            f"The table has {len(rolls)} roll columns: {listed(choices)}. "
            f"Choose one, like --column {as_typed(choices[0])}."
        )
    return rolls[0], chosen.index if chosen else None


def _weighted(results: list[ReadRow], heading: str, dice: str | None) -> list[ReadRow]:
    """The rows with whole weights, if their heading says so or they are shares of a whole."""
    headed, percent = headings.heads_weights(heading), any("%" in row.roll for row in results)
    weights = [share_in(row.roll) or row.span[0] * (100 if percent else 1) for row in results]
    adds_up = weights[-1] == sum(weights[:-1])
    if adds_up and results[-1].text.lower().rstrip("s:") in ("total", "sum"):
        weights.pop()
    if not (headed or (percent and make_a_whole(weights))) or not any(weights) or min(weights) < 0:
        return []
    # Whole percentages keep their d100.
    unit = 1 if not percent else gcd(*weights) if any(each % 100 for each in weights) else 100
    # Rounding may put each row out by one.
    if percent and abs(sum(weights) - 10_000) > 100 * len(weights) and not dice:
        question = f"The percentages add up to {sum(weights) / 100:g}. A row may be missing."
        raise Doubt(question, "dice", {"they are only weights": die_for(sum(weights) // unit)})
    return [replace(row, span=(n // unit,) * 2) for row, n in zip(results, weights, strict=False)]
