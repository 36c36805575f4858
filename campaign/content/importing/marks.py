"""Text without its Markdown marks."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def unmarked(text: str) -> str:
    text = re.sub(r"<br ?/?>", " ", text)
    if len(text) < 4000 and re.search(r"[*_`\[\\&~]", text):
        tokens = _parser().parseInline(text)[0].children or []
        text = "".join(token.content for token in tokens)
    return " ".join(text.split())
