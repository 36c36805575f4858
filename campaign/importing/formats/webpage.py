"""Saved web pages: their tables and numbered lists."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from campaign.importing.formats.cells import Merge, Outline, beside, count_rows, unmerged
from campaign.importing.grid import Grid, Line, check_size, roll_in
from campaign.importing.headings import dice_in
from campaign.importing.lists import read_lists
from campaign.importing.seen import CELLS, HEADINGS, LISTS, is_tag, parse, pieces, words, words_in

if TYPE_CHECKING:
    from bs4.element import Tag

_WIDEST_SPAN = 100


def is_page(text: str, suffix: str) -> bool:
    if re.match(r"\s*<(?:!doctype html|html|head|body|table|\?xml)\b", text, re.I):
        return True
    tagged = suffix in (".html", ".htm", ".xhtml") or text.lstrip().startswith("<")
    sign = r"<(?:tr|li|p|br|pre|div)\b" if tagged else r"(?m)^\s*<table\b"
    return bool(re.search(sign, text, re.I))


def unarchived(data: bytes) -> bytes:
    """The page itself, from a page that was saved as a single file (mhtml)."""
    if not re.search(rb"(?im)^content-type: *multipart/related", data[:2000]):
        return data
    import email

    parts = [p for p in email.message_from_bytes(data).walk() if p.get_content_subtype() == "html"]
    pages = (part.get_payload(decode=True) for part in parts)
    return b"\n".join(page for page in pages if isinstance(page, bytes))


def read_page(text: str) -> list[Grid]:
    page = parse(text)
    tables, lists = tables_and_lists(page)
    # Most bullets on a page are its menus.
    lists = [grid for grid in lists if not grid.listed or dice_in(grid.heading)]
    if not any(count_rows(grid) or grid.listed for grid in tables + lists):
        # Numbers typed by hand, a paragraph to each. These lines are the page's, as it is shown.
        for footer in page("footer"):
            footer.clear()
        shown = "".join(pieces(page.find("body") or page, "\n")).split("\n")
        typed = read_lists([line.strip() for line in shown if line.strip()])
        lists = [grid for grid in typed if count_rows(grid) > 1]
    return beside(tables, lists)


def tables_and_lists(page: "Tag") -> tuple[list[Grid], list[Grid]]:
    outline, cells = Outline(), 0
    tables, lists, taken = list[Grid](), list[Grid](), set[int]()
    wanted = {*HEADINGS, *LISTS, "table", "p", "summary"}
    for tag in filter(is_tag, page.descendants):
        if tag.name not in wanted or any(id(parent) in taken for parent in tag.parents):
            continue
        if tag.name in (*HEADINGS, "summary"):
            outline.start_section(words(tag))
        elif tag.name == "p":
            if (bold := tag.find(["b", "strong"])) and words(bold) == words(tag):
                outline.note_bold(words(bold))
        elif tag.name in LISTS and not tag.find(["table", *HEADINGS]):
            taken.add(id(tag))
            # A list may be taken up again after a picture or a paragraph.
            same_section = outline.first and not outline.label
            if _number(tag, "start", 1) > 1 and same_section and lists and not lists[-1].listed:
                lists[-1].lines += _items(tag)
            else:
                lists.append(outline.add(_items(tag), headed=False))
                lists[-1].listed = not count_rows(lists[-1])
        elif tag.name == "table" and not _is_layout(tag):
            taken.add(id(tag))
            if caption := tag.find("caption", recursive=False):
                outline.label = words(caption)
            lines, headed = _table(tag)
            cells += sum(len(line.cells) for line in lines)
            check_size(len(lines), cells)
            tables.append(outline.add(lines, headed))
    return tables, lists


def _own(table: "Tag", *names: str) -> Iterator["Tag"]:
    """Not those of a table or list inside it."""
    for child in filter(is_tag, table.contents):
        if child.name in names:
            yield child
        elif child.name not in ("table", *LISTS):
            yield from _own(child, *names)


def _is_layout(table: "Tag") -> bool:
    """Old pages use a table to place other tables. A roll table has rolls in its own cells."""
    if not any(tag.name in ("table", "ol") for tag in filter(is_tag, table.descendants)):
        return False
    firsts = (next(_own(row, *CELLS), None) for row in _own(table, "tr"))
    return sum(bool(cell and roll_in(words(cell))) for cell in firsts) < 2


def _table(table: "Tag") -> tuple[list[Line], bool]:
    rows = [*_own(table, "tr")]
    lines: list[Line] = []
    merges: list[Merge] = []
    covered_to: dict[int, int] = {}
    size = 0
    for index, row in enumerate(rows):
        cells: list[str] = []
        for cell in _own(row, *CELLS):
            while covered_to.get(len(cells), -1) >= index:
                cells.append("")
            across = min(max(_number(cell, "colspan", 1), 1), _WIDEST_SPAN)
            if (bottom := index + (_number(cell, "rowspan", 1) or len(rows)) - 1) > index:
                merges.append(Merge(index, bottom, len(cells)))
                covered_to |= dict.fromkeys(range(len(cells), len(cells) + across), bottom)
            text = words(cell) or words_in(" ".join(str(img.get("alt", "")) for img in cell("img")))
            cells += [text, *[""] * (across - 1)]
            check_size(cells=size + len(cells))
        size += len(cells)
        # A page may be all on one line, and a row's number must still tell what it is below.
        lines.append(Line(max(row.sourceline or 1, lines[-1].number + 1 if lines else 0), cells))
    headed = bool(rows) and (rows[0].find("td") is None or rows[0].find_parent("thead") is not None)
    return unmerged(lines, merges), headed


def _items(listing: "Tag") -> list[Line]:
    items = [*_own(listing, "li")]
    step = -1 if listing.has_attr("reversed") else 1
    number, lines = _number(listing, "start", 1 if step > 0 else len(items)), []
    for item in items:
        number = _number(item, "value", number)
        cells = [str(number), words(item)] if listing.name == "ol" else [words(item)]
        lines.append(Line(item.sourceline or 1, cells))
        number += step
    return lines


def _number(tag: "Tag", attribute: str, otherwise: int) -> int:
    found = attribute in tag.attrs and re.match(r" *(-?[0-9]{1,7})", str(tag[attribute]))
    return int(found[1]) if found else otherwise
