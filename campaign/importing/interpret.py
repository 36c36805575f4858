"""From one table to a chart: which column is the roll, and how its numbers are meant."""

from campaign.importing import headings
from campaign.importing.grid import Line
from campaign.importing.layouts.columns import (
    Column,
    cell,
    columns_of,
    filled,
    has_upper,
    holds_text,
    roll_columns,
)
from campaign.importing.layouts.reshaping import with_d66_joined
from campaign.importing.layouts.tables import FoundTable, first_row
from campaign.importing.numbering import by_rolls, by_weights
from campaign.importing.results import Columns, Reading, ReadRow, left_out, read_results
from campaign.importing.unnumbered import read_unnumbered
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.rules.wording.words import as_typed, listed


def interpret(table: FoundTable, file: str, dice: str | None, wanted: str | None = None) -> Reading:
    grid = table.grid
    if not table.numbered:
        return read_unnumbered(grid, dice, wanted)
    lines = with_d66_joined(grid.lines)
    columns = columns_of(lines)
    rolls = roll_columns(lines, columns)
    first = first_row(lines, rolls)
    titles = [line for line in lines[:first] if any(line.cells)]
    header = titles[-1] if titles else Line(0, [])
    column, only = _choose(columns, rolls, header, wanted)
    layout = Columns(
        header if len(header.cells) > 1 else Line(0, []),
        column.index,
        has_upper(lines, column, columns),
        frozenset(each.index for each in rolls if each is not column),
        only,
        grid.separator,
    )
    warnings = [left_out(line) for line in titles if not _is_heading(line, header, table)]
    results = read_results(lines[first:], layout, warnings)
    if not results:
        raise Refusal("No row has both a roll and a result. Put them side by side.")
    heading = cell(header, column.index)
    if _are_weights(column, heading, lines):
        return by_weights(_possible(results, warnings), dice, warnings)
    # Another setting's dice are not this one's.
    shared = titles[:-1] if layout.settings else titles
    own = heading if layout.header is header else ""
    above = [own, *(" ".join(filled(line)) for line in reversed(shared)), grid.heading]
    return by_rolls(results, dice, above, file, warnings)


def _is_heading(line: Line, header: Line, table: FoundTable) -> bool:
    text = filled(line)[0]
    if text.rstrip(":") == table.title or headings.only_heads_rolls(text):
        return True
    # A header that starts with a number may be a first row whose roll is mistyped.
    mistyped = text[0].isdigit() and not headings.dice_in(text)
    return line is header and len(filled(line)) > 1 and not mistyped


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
    shares = all(cell(lines[place], column.index).endswith("%") for place in column.rolls)
    if shares and sum(low for low, _ in column.spans) == 100:
        return True
    return headings.heads_weights(heading)


def _possible(results: list[ReadRow], warnings: list[str]) -> list[ReadRow]:
    never = [Line(result.line, [result.text]) for result in results if not result.span[0]]
    warnings += [left_out(line, "has a weight of 0") for line in never]
    *rest, last = results
    adds_up = last.span[0] == sum(result.span[0] for result in rest) > 0
    if adds_up and last.text.lower().rstrip("s:") in ("total", "sum"):
        warnings.append(left_out(Line(last.line, [last.text]), "adds up the others"))
        results = rest
    return [result for result in results if result.span[0]]
