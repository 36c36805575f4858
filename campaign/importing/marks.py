"""A line of Markdown as the plain words that a reader would see."""

import re
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from campaign.importing.seen import words_in

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Obsidian's own marks, which Markdown does not know.
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]{1,300})\]\](?!\()")
_DICE_ROLLER = re.compile(r"^dice(?:[+-]|-mod)?: *([^|]*).*", re.I)
# Any other word in angle brackets is the author's own, as in <name>.
_TAG = re.compile(
    r"<!--|</?(?:br|p|li|ul|ol|div|hr)\b|</?(?:a|b|i|u|s|em|strong|span|font|su[bp]|small|big|code"
    r"|kbd|mark|img|del|ins|abbr|center|nobr|input|strike)(?:/?>| [^>]*=| hidden)",
    re.I,
)
FOOTNOTE_MARK = re.compile(r"\[\^([^\s\[\]]+)\]")
# A roll on another table, which the block's name says more of than the page's.
_BLOCK_ROLL = re.compile(r"(?<=`dice:) *\[\[[^\[\]#|]*#\^([^\[\]|]*)\]\]")
_MARK = re.compile(r"[*_`\[\\&~<]|%%|==")
# Outside code: Obsidian's comments and highlights, and a times sign, as in 2d6*10.
_MISREAD = re.compile(r"(`[^`]*`)|%%.*?%%|==([^=\s][^=]*)==|(?<=\d)(\*)(?=\d)")
_AS_HTML = {"s_open": "<s>", "s_close": "</s>", "softbreak": " ", "hardbreak": " "}
_LONGEST_MARKED = 4000


@cache
def parser() -> "MarkdownIt":
    """Indents and list marks mean nothing here, so a fence is found wherever it stands."""
    from markdown_it import MarkdownIt

    found = MarkdownIt("commonmark").enable("strikethrough")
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
        text = _MISREAD.sub(lambda found: "\\*" if found[3] else found[1] or found[2] or "", text)
        tokens = parser().parseInline(FOOTNOTE_MARK.sub("", text))[0].children or []
        return words_in("".join(map(_as_html, tokens)))
    return " ".join(text.split())


def _as_html(token: "Token") -> str:
    if token.type == "html_inline" and _TAG.match(token.content):
        # A line break is common, and needs no parsing.
        return " " if token.content.startswith("<br") else token.content
    if token.type == "code_inline":
        return escape(_DICE_ROLLER.sub(r"\1", token.content))
    return _AS_HTML.get(token.type) or escape(token.content)
