"""HTML as the words that a reader would see."""

import re
import warnings
from collections.abc import Iterator
from html import unescape
from typing import TYPE_CHECKING, Any, TypeGuard

from campaign.importing.grid import RAISED, check_size
from campaign.importing.headings import dice_in
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import plain

if TYPE_CHECKING:
    from bs4.element import PageElement, Tag

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
CELLS = ("td", "th")
LISTS = ("ol", "ul")
_MOST_DEPTH = 300
_PASTE = "Copy the table into a spreadsheet, and import that."
_BLOCKS = {*HEADINGS, *CELLS, "p", "div", "br", "hr", "li", "tr", "dt", "dd", "pre", "table"}
_BLOCKS |= {"summary", "blockquote", "figcaption", "section", "article", "aside", "footer"}
_UNSEEN = ("script", "style", "template", "noscript", "svg", "nav", "select", "button")
_STRUCK = ("s", "strike", "del")
# A footnote's mark would turn a 4 into a 41, and a wiki puts [edit] in its headings.
_CLUTTER = {"reference", "mw-editsection", "headerlink", "sortkey", "sr-only", "visually-hidden"}
# Google Sheets saves its own row numbers, which would pass for rolls.
_CLUTTER |= {"row-header", "row-headers-background", "column-headers-background", "freezebar-cell"}
_HIDDEN = re.compile(r"display *: *none|visibility *: *hidden|line-through", re.I)
_FOOTNOTE = re.compile(r"[\[(]?(?:[\d, ]+|[*†‡]+|[a-z]|note \d+)[\])]?")
# A bare figure that is raised after a number or a unit is a power, unless it is a 1.
_BASE, _POWER = re.compile(r"(?:\d|\b(?:[ck]?m|ft|in|yd))$"), re.compile(r"-?(?!1$)\d+|-1")
_RAISE = str.maketrans("-0123456789", f"⁻{RAISED}")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|<!--")
# A page may leave these open, to be closed by the next of their kind in the same table or list.
_ENDED_BY = {"td": CELLS, "th": CELLS, "tr": ("tr",), "li": ("li",), "p": ("p",)}
_ENDED_BY |= dict.fromkeys(("dt", "dd"), ("dt", "dd")) | {"option": ("option",)}


def parse(markup: str) -> "Tag":
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    class Page(BeautifulSoup):
        def handle_starttag(self, name: str, *args: Any, **more: Any) -> "Tag | None":
            if len(self.tagStack) > _MOST_DEPTH:
                raise Refusal(f"The page is nested over {_MOST_DEPTH} levels deep. {_PASTE}")
            for tag in reversed(self.tagStack if name in _ENDED_BY else []):
                if tag.name in _ENDED_BY[name]:
                    self.handle_endtag(tag.name)
                within = () if name in ("tr", *CELLS) else (*LISTS, *CELLS, "dl")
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
    for tag in reversed([*filter(is_tag, page.descendants)]):
        if _is_unseen(tag):
            tag.extract()
        elif tag.name == "sup":
            tag.string = _raised(tag)
        elif tag.name == "input" and tag.has_attr("checked"):
            tag.string = " ✓ "
        elif tag.name == "img":
            # After words it stands for one, as in `2 [gold]`. Before them it is an ornament.
            earlier = (e for e in tag.previous_elements if not is_tag(e) or e.name in _BLOCKS)
            if isinstance(before := next(earlier, None), str) and before.strip():
                tag.string = f" {tag.get('alt', '')}"
    return page


def _raised(tag: "Tag") -> str:
    """Powers, fractions and the ends of words are kept, and a footnote's mark is not."""
    text, before = tag.get_text().strip(), str(tag.previous_element or "")
    if _POWER.fullmatch(plain(text)) and _BASE.search(before) and not tag.find("a"):
        return plain(text).translate(_RAISE)
    fraction = str(tag.next_sibling).startswith(("/", "⁄"))
    return "" if _FOOTNOTE.fullmatch(text) and not fraction else tag.get_text()


def _is_unseen(tag: "Tag") -> bool:
    if tag.has_attr("hidden") or _HIDDEN.search(str(tag.get("style", ""))):
        # A whole table behind a tab or a spoiler is one click from being seen.
        return tag.name not in ("table", "tbody", *LISTS) and not tag.find(["table", *LISTS])
    if tag.name == "button" and dice_in(tag.get_text()):
        return False
    return tag.name in (*_UNSEEN, *_STRUCK) or bool(_CLUTTER & {*tag.get_attribute_list("class")})


def words_in(markup: str) -> str:
    return words(parse(f"{markup} ")) if _TAG.search(markup) else " ".join(unescape(markup).split())


def words(tag: "Tag") -> str:
    """What a reader sees, on one line, with a heading set off from what follows it."""
    text = " ".join("".join(pieces(tag)).split())
    if "\0" not in text:
        return text
    return re.sub(r"(?<=[.:!?]) ?\x00| ?\x00$", "", text).replace(" \0", "\0").replace("\0", ":")


def pieces(element: "Tag", gap: str = " ", pre: bool = False) -> Iterator[str]:
    edge, pre = gap if element.name in _BLOCKS else "", pre or element.name == "pre"
    yield edge
    for child in element.contents:
        if is_tag(child):
            yield from pieces(child, gap, pre)
        # Comments and the like are its subclasses.
        elif type(child).__name__ == "NavigableString":
            yield str(child) if pre else str(child).replace("\n", " ")
    if element.name in HEADINGS and gap == " " and element.get_text(strip=True):
        yield "\0"
    yield edge


def is_tag(element: "PageElement") -> TypeGuard["Tag"]:
    """Beautiful Soup's own searches take several times as long on a large table."""
    return not isinstance(element, str)
