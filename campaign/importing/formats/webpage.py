"""Saved web pages: their tables and numbered lists."""

import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeGuard

from campaign.importing.formats.cells import (
    Merge,
    Outline,
    beside,
    check_size,
    count_rows,
    unmerged,
)
from campaign.importing.grid import Grid, Line, roll_in
from campaign.importing.headings import dice_in
from campaign.importing.lists import read_lists
from campaign.rules.wording.events import Refusal

if TYPE_CHECKING:
    from bs4.element import PageElement, Tag

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CELLS = ("td", "th")
_LISTS = ("ol", "ul")
_MOST_DEPTH = 300
_WIDEST_SPAN = 100
_PASTE = "Copy the table into a spreadsheet, and import that."
_BLOCKS = {*_HEADINGS, *_CELLS, "p", "div", "br", "hr", "li", "tr", "dt", "dd", "pre", "table"}
_UNSEEN = ("script", "style", "template", "noscript", "svg", "nav", "select", "button")
_STRUCK = ("s", "strike", "del")
# A footnote's mark would turn a 4 into a 41, and a wiki puts [edit] in its headings.
_CLUTTER = {"reference", "mw-editsection", "headerlink", "sortkey", "sr-only", "visually-hidden"}
# Google Sheets saves its own row numbers, which would pass for rolls.
_CLUTTER |= {"row-header", "row-headers-background", "column-headers-background", "freezebar-cell"}
_HIDDEN = re.compile(r"display *: *none|visibility *: *hidden|line-through", re.I)
_FOOTNOTE = re.compile(r"[\[(]?(?:[\d, ]+|[*†‡]+|[a-z]|note \d+)[\])]?")
# What is raised after these is a power, and before these a fraction.
_UNIT, _FRACTION = re.compile(r"\b(?:[ck]?m|ft|in|yd)$"), ("/", "⁄")
# A page may leave these open, to be closed by the next of their kind in the same table or list.
_ENDED_BY = {"td": _CELLS, "th": _CELLS, "tr": ("tr",), "li": ("li",), "p": ("p",)}
_ENDED_BY |= dict.fromkeys(("dt", "dd"), ("dt", "dd")) | {"option": ("option",)}


def is_page(text: str, suffix: str) -> bool:
    if re.match(r"\s*<(?:!doctype html|html|head|body|table|\?xml)\b", text, re.I):
        return True
    tagged = suffix in (".html", ".htm", ".xhtml") or text.lstrip().startswith("<")
    return bool(
        re.search(r"<(?:tr|li|p|br|pre|div)\b" if tagged else r"(?m)^\s*<table\b", text, re.I)
    )


def unarchived(data: bytes) -> bytes:
    """The page itself, from a page that was saved as a single file (mhtml)."""
    if not re.search(rb"(?im)^content-type: *multipart/related", data[:2000]):
        return data
    import email

    parts = email.message_from_bytes(data).walk()
    pages = (
        part.get_payload(decode=True) for part in parts if part.get_content_subtype() == "html"
    )
    return b"\n".join(page for page in pages if isinstance(page, bytes))


def parse(markup: str) -> "Tag":
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    class Page(BeautifulSoup):
        def handle_starttag(self, name: str, *args: Any, **more: Any) -> "Tag | None":
            if len(self.tagStack) > _MOST_DEPTH:
                raise Refusal(f"The page is nested over {_MOST_DEPTH} levels deep. {_PASTE}")
            for tag in reversed(self.tagStack if name in _ENDED_BY else []):
                if tag.name in _ENDED_BY[name]:
                    self.handle_endtag(tag.name)
                within = () if name in ("tr", *_CELLS) else (*_LISTS, *_CELLS, "dl")
                if tag.name in (*_ENDED_BY[name], "table", *within):
                    break
            return super().handle_starttag(name, *args, **more)

    rows, cells = (len(re.findall(f"(?i)<(?:{tags})\\b", markup)) for tags in ("tr|li", "t[dh]"))
    check_size(rows, max(cells, markup.count("<") // 2))
    try:
        # It warns a programmer of text that looks like a file's name, or like XML.
        with warnings.catch_warnings(action="ignore"):
            page = Page(markup, "html.parser")
    except ParserRejectedMarkup:
        raise Refusal(f"This web page is damaged. {_PASTE}") from None
    for tag in [*filter(_is_unseen, filter(_is_tag, page.descendants))]:
        tag.extract()
    return page


def _is_unseen(tag: "Tag") -> bool:
    if tag.name == "sup" and _FOOTNOTE.fullmatch(tag.get_text().strip()):
        before, after = (str(each or "") for each in (tag.previous_sibling, tag.next_sibling))
        return not (_UNIT.search(before) or after.startswith(_FRACTION))
    if tag.has_attr("hidden") or _HIDDEN.search(str(tag.get("style", ""))):
        # A whole table behind a tab or a spoiler is one click from being seen.
        return tag.name not in ("table", "tbody", *_LISTS) and not tag.find(["table", *_LISTS])
    if tag.name == "button" and dice_in(tag.get_text()):
        return False
    return tag.name in (*_UNSEEN, *_STRUCK) or bool(_CLUTTER & {*tag.get_attribute_list("class")})


def words(tag: "Tag") -> str:
    """What a reader sees, on one line, with a heading set off from what follows it."""
    text = " ".join("".join(_pieces(tag)).split())
    if "\0" not in text:
        return text
    return re.sub(r"(?<=[.:!?]) ?\x00| ?\x00$", "", text).replace(" \0", "\0").replace("\0", ":")


def _pieces(element: "Tag", gap: str = " ", pre: bool = False) -> Iterator[str]:
    edge, pre = gap if element.name in _BLOCKS else "", pre or element.name == "pre"
    yield edge
    for child in element.contents:
        if _is_tag(child):
            yield from _pieces(child, gap, pre)
        # Comments and the like are its subclasses.
        elif type(child).__name__ == "NavigableString":
            yield str(child) if pre else str(child).replace("\n", " ")
    if element.name in _HEADINGS and gap == " " and element.get_text(strip=True):
        yield "\0"
    yield edge


def _is_tag(element: "PageElement") -> TypeGuard["Tag"]:
    """Beautiful Soup's own searches take several times as long on a large table."""
    return not isinstance(element, str)


def read_page(text: str) -> list[Grid]:
    page = parse(text)
    tables, lists = _walk(page)
    # Most bullets on a page are its menus.
    lists = [grid for grid in lists if not grid.listed or dice_in(grid.heading)]
    if not any(count_rows(grid) or grid.listed for grid in tables + lists):
        # Numbers typed by hand, a paragraph to each. These lines are the page's, as it is shown.
        shown = "".join(_pieces(page.find("body") or page, "\n")).split("\n")
        typed = read_lists([line.strip() for line in shown if line.strip()], False)
        lists = [grid for grid in typed if count_rows(grid) > 1]
    return beside(tables, lists)


def tables_within(text: str) -> list[Grid]:
    """Markdown may hold tables written in HTML."""
    return _walk(parse(text))[0]


def _walk(page: "Tag") -> tuple[list[Grid], list[Grid]]:
    outline = Outline()
    tables: list[Grid] = []
    lists: list[Grid] = []
    taken: set[int] = set()
    cells = 0
    wanted = {*_HEADINGS, *_LISTS, "table", "p", "summary"}
    for tag in filter(_is_tag, page.descendants):
        if tag.name not in wanted or any(id(parent) in taken for parent in tag.parents):
            continue
        if tag.name in (*_HEADINGS, "summary"):
            outline.start_section(words(tag))
        elif tag.name == "p":
            if (bold := tag.find(["b", "strong"])) and words(bold) == words(tag):
                outline.note_bold(words(bold))
        elif tag.name in _LISTS:
            if not tag.find(["table", *_HEADINGS]):
                taken.add(id(tag))
                lists.append(outline.add(_items(tag), headed=False))
                lists[-1].listed = not count_rows(lists[-1])
        elif not _is_layout(tag):
            taken.add(id(tag))
            if caption := tag.find("caption", recursive=False):
                outline.label = words(caption)
            lines, headed = _table(tag)
            cells += sum(len(line.cells) for line in lines)
            check_size(len(lines), cells)
            tables.append(outline.add(lines, headed))
    outline.name_grids()
    return tables, lists


def _own(table: "Tag", *names: str) -> Iterator["Tag"]:
    """Not those of a table or list inside it."""
    for child in filter(_is_tag, table.contents):
        if child.name in names:
            yield child
        elif child.name not in ("table", *_LISTS):
            yield from _own(child, *names)


def _is_layout(table: "Tag") -> bool:
    """Old pages use a table to place other tables. A roll table has rolls in its own cells."""
    if not any(tag.name in ("table", "ol") for tag in filter(_is_tag, table.descendants)):
        return False
    firsts = (next(_own(row, *_CELLS), None) for row in _own(table, "tr"))
    return sum(bool(cell and roll_in(words(cell))) for cell in firsts) < 2


def _table(table: "Tag") -> tuple[list[Line], bool]:
    rows = [*_own(table, "tr")]
    lines: list[Line] = []
    merges: list[Merge] = []
    covered_to: dict[int, int] = {}
    size = 0
    for index, row in enumerate(rows):
        cells: list[str] = []
        for cell in _own(row, *_CELLS):
            while covered_to.get(len(cells), -1) >= index:
                cells.append("")
            across = min(max(_number(cell, "colspan", 1), 1), _WIDEST_SPAN)
            if (bottom := index + (_number(cell, "rowspan", 1) or len(rows)) - 1) > index:
                merges.append(Merge(index, bottom, len(cells)))
                covered_to |= dict.fromkeys(range(len(cells), len(cells) + across), bottom)
            cells += [words(cell) or _pictured(cell), *[""] * (across - 1)]
            check_size(cells=size + len(cells))
        size += len(cells)
        lines.append(Line(row.sourceline or 1, cells))
    headed = bool(rows) and (rows[0].find("td") is None or rows[0].find_parent("thead") is not None)
    return unmerged(lines, merges), headed


def _pictured(cell: "Tag") -> str:
    """A cell may hold only a picture, such as a tick or a die's face."""
    return " ".join(word for img in cell("img") for word in str(img.get("alt", "")).split())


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
