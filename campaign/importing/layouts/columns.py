"""Telling the columns that hold rolls from those that hold text or other numbers."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, pairwise

from campaign.content.coverage import infer_dice
from campaign.importing import headings
from campaign.importing.grid import Line, is_dash, rolls_in
from campaign.rules.wording.notation import OPEN_END, Range

# The lowest totals of the dice that tables are rolled with.
_USUAL_STARTS = (-OPEN_END, -1, 0, 1, 2, 3, 4, 11)


@dataclass
class Column:
    index: int
    # The cell above its first roll.
    heading: str = ""
    next_heading: str = ""
    # By the line's place in the table.
    rolls: dict[int, tuple[Range, ...]] = field(default_factory=dict)
    # Cells with text in them, from the first roll down.
    words: int = 0
    dashes: int = 0
    # Rolls that have text just after them.
    leads: int = 0
    # From and To in two columns: the next one holds the upper ends of its rolls.
    has_upper: bool = False

    @property
    def holds_text(self) -> bool:
        return self.words > len(self.rolls)

    @property
    def is_headed(self) -> bool:
        return headings.heads_rolls(self.heading)

    @cached_property
    def spans(self) -> list[Range]:
        return [span for spans in self.rolls.values() for span in spans]

    @cached_property
    def extent(self) -> Range:
        return extent(self.spans)

    @cached_property
    def has_ranges(self) -> bool:
        return any(low != high for low, high in self.spans)

    @cached_property
    def climbs(self) -> bool:
        """Most rows begin where another leaves off, in whatever order they are listed."""
        spans = self.spans
        return runs_on(spans) or (len(set(spans)) == len(spans) and runs_on(sorted(spans)))


def extent(spans: list[Range]) -> Range:
    return min(spans)[0], max(high for _, high in spans)


def is_whole(spans: list[Range]) -> bool:
    """They have no gap or overlap, beyond one slip in a long column."""
    steps = [follows(one[1], other[0]) for one, other in pairwise(sorted(spans))]
    return bool(steps) and steps.count(False) <= (len(steps) > 5)


def empty_roll_column(lines: list[Line]) -> str:
    """The heading of a roll column that was never filled in, if the table has no other."""
    header, *body = [*dropwhile(lambda line: len(line.filled) < 2, lines)] or [Line(0, [])]
    heads = {at: text for at, text in enumerate(header.cells) if headings.heads_rolls(text)}
    if not body or any(line.cell(at) for at in heads for line in body):
        return ""
    return next(filter(headings.only_heads_rolls, heads.values()), "")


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
        # Text that stands next to a row's other cells is part of it, and heads nothing.
        count, in_row = len(line.filled), False
        for index, text in enumerate(line.cells):
            if not text:
                continue
            column = columns.get(index) or columns.setdefault(index, Column(index))
            if is_dash(text):
                column.dashes += 1
            elif count > 1 and (spans := rolls_in(text)):
                if not column.rolls:
                    column.words, column.next_heading = 0, above.cell(index + 1)
                    # A title is not the first column's heading when a blank header lies between.
                    if not (index or column.dashes or above.cell(index)):
                        column.heading = ""
                column.rolls[place], in_row = spans, True
                column.leads += bool(after := line.cell(index + 1)) and not rolls_in(after)
            else:
                column.words += 1
                if not (column.rolls or (in_row and column.heading and line.cell(index - 1))):
                    column.heading = text
        above = line if count else above
    for column in columns.values():
        column.has_upper = _has_upper(lines, column, columns.get(column.index + 1, Column(0)))
    return dict(sorted(columns.items()))


def main_column(columns: dict[int, Column]) -> Column | None:
    """The column with the most rolls in it. A heading, or their order, settles a near thing."""
    most = max((len(column.rolls) for column in columns.values()), default=0)

    def claim(column: Column) -> tuple[bool, ...]:
        near = len(column.rolls) * 2 > most or (column.is_headed and column.climbs)
        usual = column.climbs and column.extent[0] in _USUAL_STARTS
        return near, column.is_headed, usual, headings.heads_weights(column.heading), column.climbs

    return max((column for column in columns.values() if column.rolls), key=claim, default=None)


def roll_columns(columns: dict[int, Column]) -> list[Column]:
    """Those of every setting, half and neighbouring table, from left to right."""
    main, found = main_column(columns), list[Column]()
    for column in columns.values():
        upper = found and found[-1].has_upper and found[-1].index == column.index - 1
        numbers = column.rolls and column.words <= 2 * len(column.rolls) and not upper
        if column is main or (main and numbers and _is_rolled(column, main, columns)):
            found.append(column)
    return found


def _is_rolled(column: Column, main: Column, columns: dict[int, Column]) -> bool:
    if (column.heading == main.heading != "") or headings.DICE.fullmatch(column.heading):
        return True
    if column.is_headed and column.climbs and column.extent[0] <= max(main.extent[1] + 1, 11):
        return True
    return _starts_a_table(column, main, columns) or _is_a_setting(column, main, columns)


def _starts_a_table(column: Column, main: Column, columns: dict[int, Column]) -> bool:
    """With no dice to go by, it must take up the totals that the first lacks, or begin afresh."""
    if column.leads * 2 < len(column.rolls) or abs(column.index - main.index) < 2:
        return False
    if not {column.index - 1, max(column.index, main.index) - 1} & columns.keys():
        return column.climbs
    headless = main.leads and not main.next_heading
    if column.heading and column.next_heading != main.next_heading and not headless:
        return False
    low, top = column.extent[0], main.extent[1]
    if not set(column.spans) & set(main.spans) and low > main.extent[0]:
        together = [span for each in columns.values() if not each.holds_text for span in each.spans]
        if is_whole(together) or (column.climbs and (low == top or follows(top, low))):
            return True
    counts = main.has_ranges > column.has_ranges and column.rolls.keys() == main.rolls.keys()
    afresh = low in (1, main.extent[0]) or infer_dice(column.spans) is not None
    return afresh and is_whole(column.spans) and bool(column.heading or not (headless and counts))


def _is_a_setting(column: Column, main: Column, columns: dict[int, Column]) -> bool:
    if headings.only_heads_rolls(main.heading) or column.rolls == main.rolls:
        return False
    if headings.heads_weights(column.heading) and not column.has_ranges:
        # The first column may only count the rows.
        return not main.has_ranges and not main.is_headed
    first, last = sorted((column.index, main.index))
    between = (each for index, each in columns.items() if first < index < last)
    alike, whole = column.extent == main.extent, is_whole(column.spans)
    if any(each.words or not each.rolls for each in between):
        # Away from the first, it might be a count like 1-4, so it must be plainly rolls.
        wider = not main.has_ranges and column.extent[1] > main.extent[1]
        return bool(column.heading) and column.has_ranges and whole and (alike or wider)
    if column.has_ranges:
        return alike or (column.climbs and column.extent[0] <= max(main.extent[0], 2))
    return whole and (alike or (column.extent[0] == main.extent[0] and column.dashes > 0))


def _has_upper(lines: list[Line], column: Column, upper: Column) -> bool:
    """Unless the heading says so, each To stops just short of the next From."""
    if not (upper.rolls and column.rolls) or column.has_ranges or upper.has_ranges:
        return False
    if headings.UPPER_END.fullmatch(upper.heading):
        return True
    if column.rolls.keys() != upper.rolls.keys():
        return False
    spans = sorted((low[0][0], upper.rolls[at][0][0] or 100) for at, low in column.rolls.items())
    touching = all(follows(one[1], other[0]) for one, other in pairwise(spans))
    return touching and all(any(lines[at].cells[upper.index + 1 :]) for at in column.rolls)
