"""Markdown: its tables, the headings above them, and the lists between them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from campaign.importing.formats.cells import Outline, beside, check_size, count_rows
from campaign.importing.formats.webpage import tables_within
from campaign.importing.grid import Grid, Line, roll_in
from campaign.importing.headings import dice_in
from campaign.importing.lists import read_lists
from campaign.importing.marks import parser, unlinked, unmarked

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---$", re.M)
_COMMENT = re.compile(r"^<!--.{0,5000}?-->", re.M | re.S)


def has_table(text: str) -> bool:
    return any("|" in above and _is_rule(line) for above, line in pairwise(text.split("\n")))


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: \t>")


def read_markdown(text: str) -> list[Grid]:
    for unseen in (_FRONT_MATTER, _COMMENT):
        text = unseen.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines = text.split("\n")
    tables, prose, fenced = _walk(lines)
    if "<table" in "".join(prose).lower():
        tables += tables_within("\n".join(prose))
    lists = read_lists(prose, True) if any(prose) else []
    if not tables and not any(map(count_rows, lists)) and any(fenced):
        inside = _walk(fenced)[0] or [*filter(count_rows, read_lists(fenced, False))]
        if inside and not any(grid.listed for grid in lists):
            for grid in inside:
                grid.warnings.append("The only table is inside a code fence, so that was read.")
            return inside
    if not tables:
        return lists
    lists = [grid for grid in lists if count_rows(grid) > 1 or _names_dice(grid)]
    return beside(tables, lists)


def _names_dice(grid: Grid) -> bool:
    return grid.listed and bool(dice_in(grid.heading))


def _walk(lines: list[str]) -> tuple[list[Grid], list[str], list[str]]:
    """The tables, then what is outside and inside fences, with each line in its old place."""
    squared = [*_squared([unlinked(line.lstrip("> \t").rstrip()) for line in lines])]
    # Marks are read cell by cell, where a length limit keeps that quick.
    with parser().reset_rules():
        tokens = parser().disable("inline").parse("\n".join(text for _, text in squared))
    outline, prose, fenced = Outline(), [*lines], [""] * len(lines)
    rows: list[Line] = []
    table: Grid | None = None
    for token, inner in pairwise([*tokens, *tokens[-1:]]):
        span = [index for index, _ in squared[slice(*token.map)]] if token.map else []
        match token.type:
            case "heading_open":
                outline.start_section(unmarked(inner.content.split("\n")[-1]))
            case "paragraph_open":
                for line in filter(_is_bold, inner.content.split("\n")):
                    outline.note_bold(unmarked(line))
                for index in span:
                    if table and lines[index].lstrip("> \t").startswith("|"):
                        table.fault = (
                            f"Line {index + 1} is cut off from the table. Move it up to that."
                        )
            case "fence":
                for index in span[1:-1]:
                    fenced[index] = lines[index]
            case "tr_open":
                rows.append(Line(span[0] + 1, []))
            case "th_open" | "td_open":
                rows[-1].cells.append(unmarked(inner.content))
            case "table_close":
                table = outline.add(rows, headed=True)
                rows = []
        if token.type in ("fence", "table_open"):
            for index in span:
                prose[index] = ""
    return outline.name_grids(), prose, fenced


def _is_bold(line: str) -> bool:
    return line.startswith("**") and line.rstrip(":").endswith("**") and line.count("**") == 2


def _squared(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each table set apart and made as wide as its widest row, with each line's old index.

    Markdown drops the cells beyond a table's header, and the rows below a blank line, unseen.
    """
    index = cells = 0
    while index < len(lines):
        if not _starts_table(lines, index):
            yield index, lines[index]
            index += 1
            continue
        rows = [index, *_body(lines, index + 2)]
        texts = [
            f"|{lines[row].removeprefix('|')} " if "|" in lines[row] else f"| |{lines[row]} "
            for row in rows
        ]
        pipes = [text.count("|") - text.count("\\|") for text in texts]
        closed = (text.endswith("| ") and not text.endswith("\\| ") for text in texts)
        width = max(1, *(n - shut for n, shut in zip(pipes, closed, strict=True)))
        cells += width * len(rows)
        check_size(cells=cells)
        texts = [text + "| " * (width + 1 - n) for text, n in zip(texts, pipes, strict=True)]
        yield from [(index, ""), (index, texts[0]), (index + 1, "|-" * width + "|")]
        yield from zip(rows[1:], texts[1:], strict=True)
        index = max(rows[-1], index + 1) + 1
        yield index - 1, ""


def _starts_table(lines: list[str], index: int) -> bool:
    return "|" in lines[index] and index + 1 < len(lines) and _is_rule(lines[index + 1])


def _wraps(lines: list[str], index: int) -> bool:
    """A cell that was broken over two lines, with more rows straight below it."""
    more = index + 1 < len(lines) and lines[index + 1].startswith("|")
    return more and not _starts_table(lines, index + 1)


def _body(lines: list[str], start: int) -> Iterator[int]:
    for index in range(start, len(lines)):
        line = lines[index]
        # A rule below a row is only a line drawn across the table.
        if _starts_table(lines, index) and not (
            lines[index - 1] and roll_in(line.strip("|").split("|")[0].strip("* \t"))
        ):
            return
        goes_on = "|" in line or _wraps(lines, index)
        if line and not (goes_on if lines[index - 1] else line.startswith("|")):
            return
        if line and not _is_rule(line):
            yield index
