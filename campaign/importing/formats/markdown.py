"""Markdown: its tables, the headings above them, and the lists between them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from campaign.importing.formats.cells import Outline, beside, count_rows
from campaign.importing.formats.webpage import tables_and_lists
from campaign.importing.grid import Grid, Line, roll_in
from campaign.importing.headings import dice_in
from campaign.importing.lists import read_lists
from campaign.importing.marks import FOOTNOTE_MARK, parser, unlinked, unmarked
from campaign.importing.seen import parse

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---$", re.M)
_COMMENT = re.compile(r"^<!--.{0,5000}?-->|^%%.{0,5000}?%%", re.M | re.S)
_HIDDEN = re.compile(r"^<(\w+)[^<>]*(?: hidden\b|display *: *none).*?(?:</\1>|\Z)", re.M | re.S)
_FOOTNOTE = re.compile(rf"^{FOOTNOTE_MARK.pattern}:(.*(?:\n[ \t]+\S.*)*)", re.M)
_BOLD = re.compile(r"\*\*((?:(?!\*\*).)+)\*\*:*")


def has_table(text: str) -> bool:
    return any("|" in above and _is_rule(line) for above, line in pairwise(text.split("\n")))


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: \t>")


def read_markdown(text: str) -> list[Grid]:
    footnotes = dict(_FOOTNOTE.findall(text))
    for apart in (_FRONT_MATTER, _COMMENT, _HIDDEN, _FOOTNOTE):
        text = apart.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines = re.sub(r"(?m)^(?:> ?)+", "", text).split("\n")
    grids = _grids(lines)
    for grid in (grid for grid in grids if footnotes and grid.lines):
        source = " ".join(lines[grid.lines[0].number - 1 : grid.lines[-1].number + 1])
        marks = dict.fromkeys(FOOTNOTE_MARK.findall(source))
        grid.notes += [unmarked(footnotes[mark]) for mark in marks if mark in footnotes]
    return grids


def _grids(lines: list[str]) -> list[Grid]:
    tables, prose, fenced = _walk(lines)
    if "<table" in "".join(prose).lower():
        tables += tables_and_lists(parse("\n".join(prose)))[0]
    lists = read_lists(prose, unmarked)
    if tables:
        charts = [g for g in lists if count_rows(g) > 1 or (g.listed and dice_in(g.heading))]
        return beside(tables, charts)
    if any(fenced) and not any(count_rows(grid) or grid.listed for grid in lists):
        inside = _walk(fenced)[0] or [*filter(count_rows, read_lists(fenced))]
        for grid in inside:
            grid.warnings.append("The only table is inside a code fence, so that was read.")
        return inside or lists
    return lists


def _walk(lines: list[str]) -> tuple[list[Grid], list[str], list[str]]:
    """The tables, then what is outside and inside fences, with each line in its old place."""
    bare = [unlinked(line.lstrip("> \t").rstrip()) for line in lines]
    outline, prose, fenced, titles = Outline(), [*lines], [""] * len(lines), {}
    # Marks are read cell by cell, where a length limit keeps that quick.
    with parser().reset_rules():
        tokens = parser().disable("inline").parse("\n".join(bare))
    for token, inner in pairwise([*tokens, *tokens[-1:]]):
        start, stop = token.map or (0, 0)
        if token.type == "heading_open":
            titles[max(start, stop - 2)] = inner.content.split("\n")[-1]
        elif token.type == "fence":
            fenced[start:stop] = ["" if token.markup in s else s for s in lines[start:stop]]
            bare[start:stop] = prose[start:stop] = [""] * (stop - start)
    tables: list[Grid] = []
    for index, line in enumerate(bare):
        if not prose[index]:
            continue
        if _starts_table(bare, index):
            rows = [Line(at + 1, _cells(bare[at])) for at in (index, *_body(bare, index + 2))]
            stop = max(rows[-1].number, index + 2)
            prose[index:stop] = [""] * (stop - index)
            tables.append(outline.add(rows, headed=True))
        elif index in titles:
            outline.start_section(unmarked(titles[index]))
        elif bold := _BOLD.fullmatch(line):
            outline.note_bold(unmarked(bold[1]))
        elif tables and line.startswith("|"):
            tables[-1].fault = f"Line {index + 1} is cut off from the table. Move it up to that."
    return tables, prose, fenced


def _cells(line: str) -> list[str]:
    """Markdown itself drops the cells beyond a table's header, and the rows below a blank line."""
    *cells, last = re.split(r"(?<!\\)\|", line.removeprefix("|") if "|" in line else f"|{line}")
    return [unmarked(cell.strip().replace("\\|", "|")) for cell in [*cells, *filter(None, [last])]]


def _starts_table(lines: list[str], index: int) -> bool:
    return "|" in lines[index] and index + 1 < len(lines) and _is_rule(lines[index + 1])


def _body(lines: list[str], start: int) -> Iterator[int]:
    for index in range(start, len(lines)):
        line = lines[index]
        # A rule below a row is only a line drawn across the table.
        if _starts_table(lines, index) and not (
            lines[index - 1] and roll_in(line.strip("|").split("|")[0].strip("* \t"))
        ):
            return
        # A cell may be broken over two lines, with more rows straight below it.
        more = "".join(lines[index + 1 : index + 2]).startswith("|")
        goes_on = "|" in line or (more and not _starts_table(lines, index + 1))
        if line and not (goes_on if lines[index - 1] else line.startswith("|")):
            return
        if line and not _is_rule(line):
            yield index
