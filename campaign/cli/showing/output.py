"""Putting text on the terminal. A player's words are never taken for markup or for escapes.

rich is slow to import, so a line that needs neither style nor wrapping goes out without it.
"""

from __future__ import annotations

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from campaign.cli.showing import paging
from campaign.rules.wording.names import UNPRINTABLE, unaccented

if TYPE_CHECKING:
    from rich.text import Text

_PLAINER = str.maketrans("‘’“”–—−…×", "''\"\"---.x")
UNLIMITED = 10_000
# Longer lines are hard to read, however wide the screen is.
READABLE = 100


class _Line(NamedTuple):
    text: str | Text
    style: str | None = None
    error: bool = False


# The lines that `paged` is holding back.
_held: list[_Line] | None = None


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unaccented(error.object[error.start : error.end].translate(_PLAINER))
    return text.encode("ascii", "replace").decode(), error.end


def prepare_streams() -> None:
    """On a terminal that has no Ł, print L. Bytes that are not text must not stop the game."""
    codecs.register_error("nearest", _nearest)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            # It was closed before the program began, so nobody wants what would go there.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    for stream, errors in (
        (sys.stdout, "nearest"),
        (sys.stderr, "nearest"),
        (sys.stdin, "surrogateescape"),
    ):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def width() -> int:
    """Piped text is left unwrapped, unless COLUMNS asks."""
    if os.environ.get("COLUMNS", "").isdecimal():
        return max(int(os.environ["COLUMNS"]), 20)
    try:
        return max(os.get_terminal_size(sys.stdout.fileno()).columns or 80, 20)
    except (OSError, ValueError):
        return UNLIMITED


def height() -> int:
    try:
        return max(os.get_terminal_size(sys.stdout.fileno()).lines or 24, 10)
    except (OSError, ValueError):
        return UNLIMITED


def safe(text: str) -> str:
    return UNPRINTABLE.sub("?", text)


def _put(line: _Line) -> None:
    text, style, error = line
    stream = sys.stderr if error else sys.stdout
    styled = style or not isinstance(text, str)
    if _held is not None:
        _held.append(line)
    elif styled and stream.isatty() and not os.environ.get("NO_COLOR"):
        from rich.console import Console

        console = Console(file=stream, markup=False, emoji=False, highlight=False)
        console.print(text, style=style, soft_wrap=True)
    else:
        print(text, file=stream, flush=True)


def write(line: str = "", style: str | None = None, error: bool = False) -> None:
    _put(_Line(safe(line), style, error))


def draw(lines: Sequence[Text]) -> None:
    for line in lines:
        _put(_Line(line))


@contextmanager
def paged(wanted: bool, typed_ahead: Callable[[], bool]) -> Iterator[None]:
    """Show what is written inside a screenful at a time, unless the player has typed on."""
    global _held
    if not wanted or _held is not None:
        yield
        return
    lines = _held = list[_Line]()
    try:
        yield
    finally:
        _held = None
        ends = paging.page_ends([not line.text for line in lines], height())
        for at, line in enumerate(lines):
            if at in ends and (typed_ahead() or paging.shell_has_input() or not paging.pause()):
                ends = []
            _put(line)


def _columns(least: int = 0) -> int:
    columns = width()
    return columns if columns == UNLIMITED else min(columns, max(READABLE, least))


def wrapped(text: str, indent: int = 0, hang: int = 0) -> list[str]:
    columns, lines = _columns(), []
    for part in text.split("\n"):
        part = safe(part.replace("\t", " ").rstrip())
        # No character takes more than two cells.
        if columns == UNLIMITED or indent + len(part) * (1 if part.isascii() else 2) <= columns:
            lines.append((" " * indent + part).rstrip())
        else:
            from campaign.cli.showing import drawing

            lines += drawing.paragraph(part, columns, indent, hang)
    return lines


def say(text: str = "", indent: int = 0, style: str | None = None, hang: int = 0) -> None:
    for line in wrapped(text, indent, hang):
        write(line, style)


def marked(name: str, own: bool) -> str:
    return f"{name} (yours)" if own else name


def heading(text: str) -> None:
    write()
    say(text, style="bold")


def complain(text: str, style: str = "red") -> None:
    # Only a screen gets line breaks, so that a script still reads one line for each fault.
    for line in wrapped(text, hang=2) if sys.stderr.isatty() else text.split("\n"):
        write(line, style, error=True)


def table(headers: Sequence[str], rows: Sequence[Sequence[object]], indent: int = 0) -> None:
    """Columns, of which the last may wrap. Where they will not fit, a paragraph for each row."""
    if not rows:
        return
    from campaign.cli.showing import drawing

    headers, cells = [*map(safe, headers)], [[safe(str(cell)) for cell in row] for row in rows]
    least = indent + drawing.least_width([headers, *cells] if headers else cells)
    if least <= width():
        draw(drawing.table(headers, cells, _columns(least), indent))
        return
    for first, *rest in cells:
        pairs = zip(headers[1:] or [""] * len(rest), rest, strict=True)
        details = ", ".join(f"{name} {cell}".strip() for name, cell in pairs if cell)
        say(f"{first}: {details}" if details else first, indent, hang=2)


def qr_code(url: str) -> None:
    """Dark on light, and at once: it is no part of a paged reply."""
    from campaign.cli.showing import qr

    qr.draw(url, width())
