"""CSV and TSV."""

import csv
import io
import re

from campaign.importing.grid import Grid, Line, roll_in
from campaign.importing.headings import dice_in
from campaign.rules.wording.events import Refusal

SEPARATORS = "\t;|,"
# Drawn round a table in plain text, like +---+---+.
_BORDER = re.compile(r"[+|][-=][-=+|]+")


def read_separated(text: str, separator: str, trial: bool = False) -> Grid:
    """A trial only asks how well the separator fits, so it reads as far as it can."""
    grid, source = Grid(separator=separator), io.StringIO(text).readlines()
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start and not trial:
                # An unclosed quote swallows the rows below it, and must not do so in silence.
                record = source[start - 1 : reader.line_num]
                next(csv.reader(record, reader.dialect, strict=True))
                # Under named dice, a swallowed row leaves a gap, which is refused anyway.
                named = any(dice_in(line.cell(0)) for line in grid.lines[:5])
                if _holds_next_row(cells, separator) and not named:
                    grid.fault = (
                        f"Lines {start} to {reader.line_num} are inside one pair of quotes. If "
                        "they are separate rows, remove those quotes. If not, head the rolls "
                        "with their dice."
                    )
            if not _BORDER.fullmatch(source[start - 1].strip()):
                grid.lines.append(Line(start, [" ".join(cell.split()) for cell in cells]))
            start = reader.line_num + 1
    except csv.Error:
        if not trial:
            raise Refusal(
                f"Line {start} has a quote that never closes, or a cell of over "
                f"{csv.field_size_limit():,} characters. Add or remove a quote, or shorten it."
            ) from None
    return grid


def _holds_next_row(cells: list[str], separator: str) -> bool:
    own = next(filter(None, map(roll_in, cells)), None)
    inner = (roll_in(line.split(separator)[0]) for cell in cells for line in cell.split("\n")[1:])
    first = next(filter(None, inner), None)
    return bool(own and first and first[0][0] == own[-1][1] + 1)
