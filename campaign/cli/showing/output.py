"""Putting text on the terminal. A player's words are never taken for markup or for escapes."""

import codecs
import io
import os
import sys
import textwrap
from collections.abc import Sequence

import click

from campaign.rules.wording.names import UNPRINTABLE, unaccented

_PLAINER = str.maketrans("‘’“”–—−…×", "''\"\"---.x")
UNLIMITED = 10_000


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


def safe(text: str) -> str:
    return UNPRINTABLE.sub("?", text)


def write(line: str = "", style: str | None = None, error: bool = False) -> None:
    stream, line = sys.stderr if error else sys.stdout, safe(line)
    if style and stream.isatty() and not os.environ.get("NO_COLOR"):
        line = click.style(line, bold=True) if style == "bold" else click.style(line, fg=style)
        click.echo(line, file=stream)
    else:
        print(line, file=stream, flush=True)


def wrapped(text: str, indent: int = 0, hang: int = 0) -> list[str]:
    columns = width()
    return [
        line
        for paragraph in text.split("\n")
        for line in textwrap.wrap(
            paragraph,
            columns if columns == UNLIMITED else min(columns, 100),
            initial_indent=" " * indent,
            subsequent_indent=" " * (indent + hang),
            break_on_hyphens=False,
        )
        or [""]
    ]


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
    from rich.cells import cell_len

    cells = [[safe(str(cell)) for cell in row] for row in rows]
    lines = [list(headers), *cells] if headers else cells
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    lead = indent + sum(widths[:-1]) + 2 * (len(widths) - 1)
    if not cells:
        return
    if lead + min(widths[-1], 20) > width():
        for first, *rest in cells:
            pairs = zip(headers[1:] or [""] * len(rest), rest, strict=True)
            details = ", ".join(f"{name} {cell}".strip() for name, cell in pairs if cell)
            say(f"{first}: {details}" if details else first, indent, hang=2)
        return
    for line in lines:
        padded = (
            cell + " " * (wide - cell_len(cell) + 2)
            for cell, wide in zip(line[:-1], widths, strict=False)
        )
        first, *more = wrapped(line[-1], lead)
        style = "bold" if headers and line is lines[0] else None
        write((" " * indent + "".join(padded) + first.lstrip()).rstrip(), style)
        for extra in more:
            write(extra)
