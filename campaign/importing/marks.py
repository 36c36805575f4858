"""A line of Markdown as the plain words that a reader would see."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Obsidian's own marks, which Markdown does not know.
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]{1,300})\]\](?!\()")
_DICE_ROLLER = re.compile(r"^dice(?:[+-]|-mod)?: *([^|]*).*", re.I)
# Any other word in angle brackets is the author's own, as in <name>.
_BREAK = re.compile(r"</?(?:br|p|li|ul|ol|div|hr)\b", re.I)
_TAG = re.compile(
    r"<!--|</?(?:a|b|i|u|s|em|strong|span|font|su[bp]|small|big|code|kbd|mark|img|del|ins|abbr"
    r"|center|nobr)(?:/?>| [^>]*=)",
    re.I,
)
# A footnote's mark, and what is struck out.
_UNREAD = re.compile(r"\[\^\w+\]|<sup>[\d*†\[\]]+</sup>(?![/⁄])|~~.+?~~|<(s|del)>.*?</\1>")
# A roll on another table, which the block's name says more of than the page's.
_BLOCK_ROLL = re.compile(r"(?<=`dice:) *\[\[[^\[\]#|]*#\^([^\[\]|]*)\]\]")
_MARK = re.compile(r"[*_`\[\\&~<]")
_LONGEST_MARKED = 4000


@cache
def parser() -> "MarkdownIt":
    """Indents and list marks mean nothing here, so a table is found wherever it stands."""
    from markdown_it import MarkdownIt

    found = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return found.disable(["code", "list", "blockquote", "html_block"])


def unlinked(text: str) -> str:
    """[[People/Cook|The cook]] is The cook, and [[People/Cook]] is Cook."""

    def shown(link: re.Match[str]) -> str:
        target, _, alias = link[1].partition("|")
        page, _, part = target.rstrip("\\").rpartition("/")[2].partition("#")
        if alias.strip():
            return alias.replace("|", " ")
        return " ".join([page, "" if page and part.startswith("^") else part.lstrip("^")]).strip()

    return _WIKI_LINK.sub(shown, _BLOCK_ROLL.sub(r" \1", text)) if "[[" in text else text


def unmarked(text: str) -> str:
    text = unlinked(text)
    if len(text) < _LONGEST_MARKED and _MARK.search(text):
        text = "".join(map(_shown, parser().parseInline(_UNREAD.sub("", text))[0].children or []))
    return " ".join(text.split())


def _shown(token: "Token") -> str:
    if token.type == "code_inline":
        return _DICE_ROLLER.sub(r"\1", token.content)
    if token.type == "html_inline":
        if _BREAK.match(token.content):
            return " "
        return "" if _TAG.match(token.content) else token.content
    return " " if token.type.endswith("break") else token.content
