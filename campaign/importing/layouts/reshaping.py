"""Recasting unusual layouts as the usual one: a column of rolls, with results beside it."""

import re
from collections.abc import Iterable
from math import gcd

from campaign.importing import headings
from campaign.importing.grid import Line, roll_in
from campaign.importing.layouts.columns import (
    MOST_COLUMNS,
    cell,
    columns_of,
    filled,
    is_plain_list,
    rolls_in,
    runs_on,
)
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import show_ranges

TWO_FACES = re.compile(r"([1-6]) ?[-–.,/] ?([1-6])\b")
TWO_ROLLS = (
    "The table takes two rolls, one after the other, and only a d66 can do that in one chart. "
    "Make a table for each result of the first roll, and import them one by one."
)
_NUMBERED_CELL = re.compile(r"(\d{1,4}(?: ?[-–] ?\d{1,4})?)[.):] +(\S.*)")
_SHARE = re.compile(r"(\d{1,2})(?:[.,](\d{1,2}))? ?%")
_WITH_SHARE = re.compile(r"([\d.,]+ ?%)[:–-]? (.+)|(.+?)[:,]? \(?([\d.,]+ ?%)\)?")


def by_shares(lines: list[Line]) -> list[Line]:
    """`Fog,12.5%` or `50% Fog` as a table of weights, if they make a whole and nothing rolls."""
    used = [Line(line.number, _share_apart(line)) for line in lines if any(line.cells)]
    at = next((n for n, text in enumerate(used[-1].cells) if _SHARE.fullmatch(text)), -1)
    rows = [(line, share) for line in used if (share := _SHARE.fullmatch(cell(line, at)))]
    hundredths = [int(share[1] + (share[2] or "").ljust(2, "0")) for _, share in rows]
    titles, listed = used[: len(used) - len(rows)], is_plain_list(lines)
    # Whole percentages in a column are read as they stand. Thirds fall a little short of 100.
    if not (listed or any(share[2] for _, share in rows)) or abs(sum(hundredths) - 10_000) > 20:
        return []
    numbered = at > 0 and all(roll_in(line.cells[0]) for line, _ in rows)
    if numbered or any(_SHARE.fullmatch(cell(line, at)) for line in titles):
        return []
    if listed or not (titles and filled(titles[-1])[1:]):
        titles.append(Line(rows[0][0].number, ["Result"] * len(rows[0][0].cells)))
    weights = [str(each // gcd(*hundredths)) for each in hundredths]
    for line, text in zip(used[-len(rows) :], weights, strict=True):
        line.cells[at] = text
    titles[-1].cells[at : at + 1] = ["Chance"]
    return [*titles, *used[-len(rows) :]]


def _share_apart(line: Line) -> list[str]:
    found = None if line.cells[1:] else _WITH_SHARE.fullmatch(line.cells[0])
    return [*filter(None, found.groups())] if found else [*line.cells]


def reshaped(lines: list[Line]) -> list[Line]:
    return _by_name(_upright(_faces_joined(_numbers_apart(lines))))


def _by_name(lines: list[Line]) -> list[Line]:
    """Several tables in one, with a first column that says which each row is of."""
    rows = [line for line in lines[1:] if any(line.cells)]
    if not rows or not all(
        cell(r, 2) and roll_in(r.cells[1]) and not roll_in(r.cells[0]) for r in rows
    ):
        return lines
    stacked, name, header, again = list[Line](), "", lines[0].cells[1:], 0
    for row in rows:
        if row.cells[0] not in ("", name):
            name, again = row.cells[0], again + (_lowest(row) == _lowest(rows[0]))
            stacked += [Line(row.number, cells) for cells in ([], [name], header)]
        stacked.append(Line(row.number, row.cells[1:]))
    return stacked if 1 < again == (len(stacked) - len(rows)) // 3 < len(rows) else lines


def _lowest(row: Line) -> int:
    return rolls_in(row.cells[1])[0][0]


def has_every_pair(found: Iterable[re.Match[str] | None]) -> bool:
    """1-1 to 6-6 are the two dice of a d66, and not ranges."""
    return len({pair.groups() for pair in found if pair}) == 36


def _faces_joined(lines: list[Line]) -> list[Line]:
    if not has_every_pair(TWO_FACES.fullmatch(text) for line in lines for text in line.cells):
        return lines

    def joined(text: str) -> str:
        return "".join(found.groups()) if (found := TWO_FACES.fullmatch(text)) else text

    return [Line(line.number, [*map(joined, line.cells)]) for line in lines]


def _numbers_apart(lines: list[Line]) -> list[Line]:
    """Cells like `4. Mints`, each a row in itself."""
    body = [line for line in lines if any(map(_NUMBERED_CELL.fullmatch, line.cells))]
    others = [line for line in lines if any(line.cells)][: -len(body)]
    if len(body) < 2 or len(others) > 2 or any(rolls_in(c) for line in others for c in line.cells):
        return lines
    if not all(_NUMBERED_CELL.fullmatch(text) for line in body for text in filled(line)):
        return lines

    def apart(text: str) -> tuple[str, ...]:
        return found.groups() if (found := _NUMBERED_CELL.fullmatch(text)) else (text, "")

    return [
        Line(line.number, [part for text in line.cells for part in apart(text)]) for line in lines
    ]


def _upright(lines: list[Line]) -> list[Line]:
    """A table whose rolls run along the top, with the results beneath them."""
    at = next((at for at, line in enumerate(lines) if len(filled(line)) > 1), None)
    if at is None:
        return lines
    top, below = lines[at], [line for line in lines[at + 1 :] if any(line.cells)]
    cells = filled(top)
    rolls = [roll_in(text) for text in (cells[1:] if headings.heads_rolls(cells[0]) else cells)]
    spans = [span for each in rolls for span in each or ()]
    if len(rolls) < 2 or not all(rolls) or not runs_on(spans) or not below:
        return lines
    if any(not filled(line)[1:] or rolls_in(filled(line)[0]) for line in below):
        return lines
    width = max(len(line.cells) for line in [top, *below])
    if len(below) > MOST_COLUMNS:
        return lines
    turned = [[cell(line, index) for line in [top, *below]] for index in range(width)]
    return [*lines[:at], *(Line(top.number, cells) for cells in turned)]


def with_d66_joined(lines: list[Line]) -> list[Line]:
    """Tens and units in a column each, with the tens perhaps written only where they change."""
    if all(len(line.cells) < 3 for line in lines):
        return lines
    columns = columns_of(lines)
    rolls = [column for column in columns.values() if column.rolls][:2]
    if len(rolls) < 2 or rolls[1].index != rolls[0].index + 1:
        return lines
    tens, units = rolls
    starts = [place for place, spans in units.rolls.items() if spans[0][0] == 1]
    if len(starts) < 2 or any(place not in tens.rolls for place in starts):
        return lines
    if not (len(starts) <= len(set(tens.spans)) < len(units.rolls) and units.climbs):
        return lines
    if len(starts) < len(set(tens.spans)) and not units.dashes:
        return lines
    if units.dashes or not tens.extent == units.extent == (1, 6):
        raise Refusal(TWO_ROLLS)
    joined, low, high = [], 1, 1
    for place, line in enumerate(lines):
        roll = "d66" if place < starts[0] and cell(line, units.index) else cell(line, tens.index)
        if place in units.rolls:
            low, high = tens.rolls.get(place, [(low, high)])[0]
            spans = [
                (10 * t + a, 10 * t + b)
                for t in range(low, high + 1)
                for a, b in units.rolls[place]
            ]
            roll = show_ranges(*spans)
        cells = [*line.cells[: tens.index], roll, *line.cells[units.index + 1 :]]
        joined.append(Line(line.number, cells))
    return joined
