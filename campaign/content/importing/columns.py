"""Telling the columns that hold rolls from those that hold text or other numbers."""

from dataclasses import dataclass, field
from itertools import pairwise

from campaign.content.importing import headings
from campaign.content.importing.grid import Line, date_in, roll_in
from campaign.rules.wording.notation import Range


@dataclass
class Column:
    index: int
    # The cell above its first roll.
    heading: str = ""
    # By the line's place in the table.
    rolls: dict[int, tuple[Range, ...]] = field(default_factory=dict)
    # Cells with text in them, from the first roll down.
    words: int = 0
    dashes: int = 0

    @property
    def spans(self) -> list[Range]:
        return [span for spans in self.rolls.values() for span in spans]

    @property
    def extent(self) -> Range:
        return min(self.spans)[0], max(high for _, high in self.spans)

    @property
    def has_ranges(self) -> bool:
        return any(low != high for low, high in self.spans)

    @property
    def climbs(self) -> bool:
        """Most rows begin where another leaves off, in whatever order they are listed."""
        return runs_on(self.spans) or runs_on(sorted(self.spans))


def cell(line: Line, index: int) -> str:
    return line.cells[index] if 0 <= index < len(line.cells) else ""


def filled(line: Line) -> list[str]:
    return [each for each in line.cells if each]


def rolls_in(text: str) -> tuple[Range, ...]:
    if not text or len(text) > 60:
        return ()
    return roll_in(text) or ((span,) if (span := date_in(text)) else ())


def is_dash(text: str) -> bool:
    return bool(text) and (not text.strip("-‐‑‒–—―−. ") or text.lower() == "n/a")


def follows(high: int, low: int) -> bool:
    """On a d66, 21 follows 16."""
    return low == high + 1 or (high > 10 and high % 10 in (4, 6, 8) and low == high // 10 * 10 + 11)


def runs_on(spans: list[Range]) -> bool:
    steps = sum(follows(one[1], other[0]) for one, other in pairwise(spans))
    return steps * 2 > len(spans) - 1 or len(spans) == 1


def columns_of(lines: list[Line]) -> dict[int, Column]:
    """Every column that has anything in it."""
    columns: dict[int, Column] = {}
    above = Line(0, [])
    for place, line in enumerate(lines):
        several = len(filled(line)) > 1
        for index, text in enumerate(line.cells):
            if not text:
                continue
            column = columns.get(index) or columns.setdefault(index, Column(index))
            if is_dash(text):
                column.dashes += 1
            elif spans := rolls_in(text) if several else ():
                if not column.rolls:
                    column.words = 0
                column.rolls[place] = spans
            else:
                column.words += 1
                column.heading = column.heading if column.rolls else text
            # A title over the first column is not its heading when a blank header lies between.
            if len(column.rolls) == 1 and place in column.rolls and not cell(above, index):
                column.heading = column.heading if column.dashes else ""
        above = line if any(line.cells) else above
    return dict(sorted(columns.items()))


def main_column(columns: dict[int, Column]) -> Column | None:
    """The column with the most rolls in it. A heading, or their order, settles a near thing."""
    most = max((len(column.rolls) for column in columns.values()), default=0)
    likely = [
        column
        for column in columns.values()
        if len(column.rolls) * 2 > most or (column.rolls and _is_headed(column) and column.climbs)
    ]
    return max(
        likely,
        key=lambda column: (
            _is_headed(column),
            column.climbs and column.extent[0] <= 1,
            headings.heads_weights(column.heading),
            column.climbs,
        ),
        default=None,
    )


def roll_columns(lines: list[Line], columns: dict[int, Column]) -> list[Column]:
    """Those of every setting, half and neighbouring table, from left to right."""
    main = main_column(columns)
    if main is None:
        return []
    found = [main]
    for column in columns.values():
        if column is main or not column.rolls or column.words > 2 * len(column.rolls):
            continue
        before = columns.get(column.index - 1)
        if before and any(before is each for each in found) and has_upper(lines, before, columns):
            continue
        if _starts_a_table(column, main, columns) or _is_another_setting(column, main):
            found.append(column)
    return sorted(found, key=lambda column: column.index)


def _is_headed(column: Column) -> bool:
    return headings.heads_rolls(column.heading)


def holds_text(column: Column | None) -> bool:
    return column is not None and column.words > len(column.rolls)


def _starts_a_table(column: Column, main: Column, columns: dict[int, Column]) -> bool:
    if column.heading and column.heading == main.heading:
        return True
    if _is_headed(column):
        return column.climbs or headings.only_heads_rolls(column.heading)
    if not holds_text(columns.get(column.index + 1)) or abs(column.index - main.index) < 2:
        return False
    if max(column.index, main.index) - 1 not in columns:
        return column.climbs
    if column.heading:
        return False
    # With no heading to go by, it must begin afresh or take up the totals that the first lacks.
    apart = not set(column.spans) & set(main.spans) and column.extent[0] > main.extent[0]
    whole = [span for each in columns.values() if not holds_text(each) for span in each.spans]
    if apart:
        return runs_on(sorted(whole)) or (
            column.climbs and follows(main.extent[1], column.extent[0])
        )
    return column.climbs and len(column.rolls) > 1 and column.extent[0] <= max(main.extent[0], 2)


def _is_another_setting(column: Column, main: Column) -> bool:
    if headings.only_heads_rolls(main.heading) or column.rolls == main.rolls:
        return False
    if headings.heads_weights(column.heading) and not column.has_ranges:
        # The first column may only count the rows.
        return not main.has_ranges and not _is_headed(main)
    alike = column.extent == main.extent
    if column.has_ranges:
        return alike or (column.climbs and column.extent[0] <= max(main.extent[0], 2))
    ordered = runs_on(column.spans) and len(column.rolls) > 1
    return ordered and (alike or (bool(column.dashes) and column.extent[0] == main.extent[0]))


def has_upper(lines: list[Line], column: Column, columns: dict[int, Column]) -> bool:
    """From and To in two columns: each To stops just short of the next From."""
    upper = columns.get(column.index + 1)
    if upper is None or not upper.rolls or column.has_ranges or upper.has_ranges:
        return False
    if headings.heads_upper_ends(upper.heading):
        return True
    if column.rolls.keys() != upper.rolls.keys():
        return False
    spans = sorted((low[0][0], upper.rolls[at][0][0] or 100) for at, low in column.rolls.items())
    touching = all(follows(one[1], other[0]) for one, other in pairwise(spans))
    return touching and all(any(lines[at].cells[upper.index + 1 :]) for at in column.rolls)
