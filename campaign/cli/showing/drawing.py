"""Laying text out with rich. Everything comes back as lines, for `output` to put on the screen."""

from collections.abc import Sequence
from functools import cache

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

GAP = 2
# The least that a table's last column may be squeezed to.
NARROWEST = 20


@cache
def _measure(columns: int) -> Console:
    return Console(width=columns, height=1, legacy_windows=False)


def _lines(drawn: RenderableType, columns: int, indent: int) -> list[Text]:
    lines = []
    for segments in _measure(columns - indent).render_lines(drawn, pad=False):
        line = Text.assemble(" " * indent, *((each.text, each.style or "") for each in segments))
        line.rstrip()
        lines.append(line)
    return lines


def paragraph(text: str, columns: int, indent: int, hang: int) -> list[str]:
    room = columns - indent - hang
    first, *rest = (line.plain.rstrip() for line in Text(text).wrap(_measure(columns), room))
    return [" " * indent + first, *(" " * (indent + hang) + line for line in rest)]


def least_width(rows: Sequence[Sequence[str]]) -> int:
    """Of a table in which only the last column wraps, and no word of that is split."""
    *fixed, last = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    word = max((cell_len(word) for row in rows for word in row[-1].split()), default=1)
    return sum(fixed) + GAP * len(fixed) + max(min(last, NARROWEST), word)


def table(
    headers: Sequence[str], rows: Sequence[Sequence[str]], columns: int, indent: int = 0
) -> list[Text]:
    *fixed, last = map(Text, headers or [""] * len(rows[0]))
    drawn = Table(
        *(Column(header, no_wrap=True) for header in fixed),
        Column(last, overflow="fold"),
        box=None,
        padding=(0, GAP, 0, 0),
        pad_edge=False,
        show_header=bool(headers),
    )
    for row in rows:
        drawn.add_row(*map(Text, row))
    return _lines(drawn, columns, indent)


def side_by_side(left: Sequence[str], right: Sequence[Text], columns: int) -> list[Text]:
    drawn = Table.grid(Column(no_wrap=True), Column(no_wrap=True), padding=(0, GAP, 0, 0))
    drawn.add_row(Text("\n".join(left)), Text("\n").join(right))
    return _lines(drawn, columns, 0)
