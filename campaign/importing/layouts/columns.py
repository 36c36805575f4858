"""Telling the columns that hold rolls from those that hold text or other numbers."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import dropwhile, pairwise

from campaign.content.coverage import infer_dice
from campaign.importing import headings
from campaign.importing.grid import MOST_CELLS, Line, date_in, roll_in
from campaign.rules.wording.notation import OPEN_END, Range

_DIGIT = re.compile(r"\d")
# More than a page could hold, and few enough to look through quickly.
MOST_COLUMNS = 500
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

    @cached_property
    def spans(self) -> list[Range]:
        return [span for spans in self.rolls.values() for span in spans]

    @cached_property
    def extent(self) -> Range:
        return min(self.spans)[0], max(high for _, high in self.spans)

    @cached_property
    def has_ranges(self) -> bool:
        return any(low != high for low, high in self.spans)

    @cached_property
    def climbs(self) -> bool:
        """Most rows begin where another leaves off, in whatever order they are listed."""
        spans = self.spans
        return runs_on(spans) or (len(set(spans)) == len(spans) and runs_on(sorted(spans)))

    @cached_property
    def is_whole(self) -> bool:
        """It has no gap or overlap, beyond one slip in a long column."""
        steps = [follows(one[1], other[0]) for one, other in pairwise(sorted(self.spans))]
        return steps.count(False) <= (len(steps) > 5)


def cell(line: Line, index: int) -> str:
    return line.cells[index] if 0 <= index < len(line.cells) else ""


def filled(line: Line) -> list[str]:
    return [*filter(None, line.cells)]


@lru_cache(maxsize=MOST_CELLS)
def rolls_in(text: str) -> tuple[Range, ...]:
    if len(text) > 60 or not _DIGIT.search(text):
        return ()
    return roll_in(text) or ((span,) if (span := date_in(text)) else ())


def is_dash(text: str) -> bool:
    return bool(text) and (not text.strip("-‐‑‒–—―−. ") or text.lower() == "n/a")


def is_plain_list(lines: list[Line]) -> bool:
    return all(len(filled(line)) <= 1 for line in lines)


def empty_roll_column(lines: list[Line]) -> str:
    """The heading of a roll column that was never filled in, if the table has no other."""
    header, *body = [*dropwhile(lambda line: len(filled(line)) < 2, lines)] or [Line(0, [])]
    heads = {at: text for at, text in enumerate(header.cells) if headings.heads_rolls(text)}
    if not body or any(cell(line, at) for at in heads for line in body):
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
        several = len(filled(line)) > 1
        for index, text in enumerate(line.cells):
            if not text:
                continue
            column = columns.get(index) or columns.setdefault(index, Column(index))
            if is_dash(text):
                column.dashes += 1
            elif spans := rolls_in(text) if several else ():
                if not column.rolls:
                    column.words, column.next_heading = 0, cell(above, index + 1)
                column.rolls[place] = spans
            else:
                column.words += 1
                column.heading = column.heading if column.rolls else text
            # A title over the first column is not its heading when a blank header lies between.
            if len(column.rolls) == 1 and place in column.rolls and not cell(above, index):
                own = column.dashes or (index and headings.DICE.fullmatch(column.heading))
                column.heading = column.heading if own else ""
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
            column.climbs and column.extent[0] in _USUAL_STARTS,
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
        beside = sum(any(lines[at].cells[column.index + 1 :][:1]) for at in column.rolls)
        alone = (
            beside * 2 < len(column.rolls)
            and not _is_headed(column)
            and column.heading != main.heading
        )
        if (not alone and _starts_a_table(column, main, columns)) or _is_another_setting(
            column, main, columns
        ):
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
        return bool(headings.DICE.fullmatch(column.heading)) or (
            column.climbs and column.extent[0] <= max(main.extent[1] + 1, 11)
        )
    if not holds_text(columns.get(column.index + 1)) or abs(column.index - main.index) < 2:
        return False
    if max(column.index, main.index) - 1 not in columns:
        return column.climbs
    if column.heading and column.next_heading != main.next_heading:
        return False
    # With no dice to go by, it must take up the totals that the first lacks, or begin afresh.
    if not set(column.spans) & set(main.spans) and column.extent[0] > main.extent[0]:
        numbers = [each for each in columns.values() if not holds_text(each)]
        whole = Column(0, rolls={each.index: (*each.spans,) for each in numbers})
        carries_on = column.extent[0] == main.extent[1] or follows(main.extent[1], column.extent[0])
        if whole.is_whole or (carries_on and column.climbs):
            return True
    counts_rows = (
        not column.has_ranges and main.has_ranges and column.rolls.keys() == main.rolls.keys()
    )
    titled = bool(column.heading) and not column.next_heading
    afresh = column.extent == main.extent or infer_dice(column.spans) is not None
    return afresh and len(column.rolls) > 1 and column.is_whole and (titled or not counts_rows)


def _is_another_setting(column: Column, main: Column, columns: dict[int, Column]) -> bool:
    if headings.only_heads_rolls(main.heading) or column.rolls == main.rolls:
        return False
    if headings.heads_weights(column.heading) and not column.has_ranges:
        # The first column may only count the rows.
        return not main.has_ranges and not _is_headed(main)
    first, last = sorted((column.index, main.index))
    between = [columns[index] for index in range(first + 1, last) if index in columns]
    alike = column.extent == main.extent
    if any(each.words or not each.rolls for each in between):
        # Away from the first, it might be a count like 1-4, so it must be plainly rolls.
        plain = column.heading and column.has_ranges and len(column.rolls) > 1 and column.is_whole
        return bool(plain) and (
            alike or (not main.has_ranges and column.extent[1] > main.extent[1])
        )
    if column.has_ranges:
        return alike or (column.climbs and column.extent[0] <= max(main.extent[0], 2))
    starts_alike = bool(column.dashes) and column.extent[0] == main.extent[0]
    return column.is_whole and len(column.rolls) > 1 and (alike or starts_alike)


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
