"""Recasting unusual layouts as the usual one: a column of rolls, with results beside it."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from campaign.importing import headings
from campaign.importing.grid import MOST_COLUMNS, Line, roll_in, rolls_in, share_in, used
from campaign.importing.layouts.columns import Column, runs_on
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import show_ranges

_TWO_FACES = re.compile(r"^([1-6]) ?[-–.,/] ?([1-6])\b")
TWO_ROLLS = (
    "The table takes two rolls, one after the other, and only a d66 can do that in one chart. "
    "Make a table for each result of the first roll, and import them one by one."
)
_WITH_SHARE = re.compile(r"([\d.,]+ ?%)[:–-]? (.+)|(.+?)[:,]? \(?([\d.,]+ ?%)\)?")


def with_shares_apart(lines: list[Line]) -> list[Line]:
    """`50% Fog` or `Fog (50%)` as two cells, in a list whose percentages make a whole."""
    lines = used(lines)
    found = [None if line.cells[1:] else _WITH_SHARE.fullmatch(line.cells[0]) for line in lines]
    rows = [[each[1] or each[4], each[2] or each[3]] for each in found if each]
    titles = len(lines) - len(rows)
    if any(found[:titles]) or not make_a_whole(share_in(share) or 0 for share, _ in rows):
        return []
    return [*lines[:titles], *map(Line, (line.number for line in lines[titles:]), rows)]


def make_a_whole(shares: Iterable[int]) -> bool:
    """Thirds fall a little short of 100%."""
    return abs(sum(shares) - 10_000) <= 20


def reshaped(lines: list[Line]) -> list[Line]:
    cells = [text for line in lines for text in line.cells if len(text) < 6]
    if (joined := faces_joined(cells)) is not cells:
        pairs = dict(zip(cells, joined, strict=True))
        lines = [Line(line.number, [pairs.get(c, c) for c in line.cells]) for line in lines]
    return _by_name(_upright(lines))


def _by_name(lines: list[Line]) -> list[Line]:
    """Several tables in one, with a first column that says which each row is of."""
    rows = used(lines[1:])
    if not all(row.cell(2) and roll_in(row.cell(1)) and not roll_in(row.cell(0)) for row in rows):
        return lines
    stacked, name, starts = list[Line](), "", []
    for row in rows:
        if row.cells[0] not in ("", name):
            name = row.cells[0]
            starts.append(rolls_in(row.cells[1])[0][0])
            stacked += [Line(row.number, cells) for cells in ([], [name], lines[0].cells[1:])]
        stacked.append(Line(row.number, row.cells[1:]))
    return stacked if 1 < len(starts) < len(rows) and len(set(starts)) == 1 else lines


def faces_joined(texts: list[str]) -> list[str]:
    """Where they start with every pair from 1-1 to 6-6, those are a d66's dice and not ranges."""
    if len({pair.groups() for text in texts if (pair := _TWO_FACES.match(text))}) < 36:
        return texts
    return [_TWO_FACES.sub(r"\1\2", text) for text in texts]


def _upright(lines: list[Line]) -> list[Line]:
    """A table whose rolls run along the top, with the results beneath them."""
    at = next((at for at, line in enumerate(lines) if line.filled[1:]), len(lines))
    if not 1 < len(rows := used(lines[at:])) <= MOST_COLUMNS:
        return lines
    top = rows[0].filled
    rolls = [roll_in(text) or () for text in top[headings.heads_rolls(top[0]) :]]
    if len(rolls) < 2 or not all(rolls) or not runs_on([span for each in rolls for span in each]):
        return lines
    if any(not line.filled[1:] or rolls_in(line.filled[0]) for line in rows[1:]):
        return lines
    turned = zip_longest(*(line.cells for line in rows), fillvalue="")
    return [*lines[:at], *(Line(rows[0].number, [*cells]) for cells in turned)]


def with_d66_joined(lines: list[Line], columns: dict[int, Column]) -> list[Line]:
    """Tens and units in a column each, with the tens perhaps written only where they change."""
    tens = next(column for column in columns.values() if column.rolls)
    units = columns.get(tens.index + 1, Column(0))
    starts = [place for place, spans in units.rolls.items() if spans[0][0] == 1]
    # The units start afresh at each new number of tens, unless a dash says that it has none.
    count = len(set(tens.spans))
    afresh = len(starts) <= count < len(units.rolls) and (len(starts) == count or units.dashes)
    if len(starts) < 2 or not (afresh and units.climbs and set(starts) <= tens.rolls.keys()):
        return []
    if units.dashes or not tens.extent == units.extent == (1, 6):
        raise Refusal(TWO_ROLLS)
    joined, low, high = [], 1, 1
    for place, line in enumerate(lines):
        roll = "d66" if place < starts[0] and line.cell(units.index) else line.cell(tens.index)
        if spans := units.rolls.get(place):
            low, high = tens.rolls.get(place, [(low, high)])[0]
            roll = show_ranges(
                *((10 * t + a, 10 * t + b) for t in range(low, high + 1) for a, b in spans)
            )
        cells = [*line.cells[: tens.index], roll, *line.cells[units.index + 1 :]]
        joined.append(Line(line.number, cells))
    return joined
