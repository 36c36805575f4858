"""Tables whose files state their own odds, so that nothing about them need be guessed."""

import re
from collections.abc import Callable
from html import unescape
from typing import NamedTuple

from campaign.content.faults import BrokenFile, Fault
from campaign.content.library import Library
from campaign.content.reader import tidy
from campaign.importing.choosing import several
from campaign.importing.formats.webpage import parse, words
from campaign.importing.results import Reading, ReadRow
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.rules.wording.notation import whole

_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_LINK = re.compile(r"@\w{1,20}\[([^\]]{0,200})\](?:\{([^}]{0,200})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?((?:[^\[\]]|\[[^\[\]]*\]){0,200})\]\](?:\{([^{}]*)\})?")


class Asked(NamedTuple):
    """What the player asked for. `key` is what other rows will call the new chart."""

    key: str
    dice: str | None
    library: Library


class Stated(NamedTuple):
    """Only the chosen table is read, so that a fault in another does not stand in its way."""

    heading: str
    read: Callable[[Asked], Reading]


def choose_stated(tables: list[Stated], wanted: str | None) -> Stated:
    headed: dict[str, Stated] = {}
    for number, table in enumerate(tables, 1):
        heading = table.heading or "Table"
        headed[f"{heading} {number}" if heading in headed else heading] = table
    if wanted and (len(tables) > 1 or tables[0].heading):
        return headed[pick(wanted, headed, "table headed")]
    if len(tables) > 1:
        raise several([*headed])
    return tables[0]


def weighted(file: str, line: int, weight: object, text: str) -> ReadRow:
    try:
        chances = 1 if weight in (None, "") else whole(str(weight), "the weight")
    except Refusal as refusal:
        raise BrokenFile(Fault(file, line, 1, str(refusal))) from None
    return ReadRow(line, (chances, chances), text or "Nothing.")


def tabletop_text(text: str) -> str:
    """Without a virtual tabletop's links, inline rolls and HTML."""
    text = _LINK.sub(lambda link: link[2] or link[1], tidy(text))
    text = _INLINE_ROLL.sub(lambda roll: roll[2] or roll[1].partition("#")[0].strip(), text)
    return " ".join(tidy(words(parse(f"{text} ")) if _TAG.search(text) else unescape(text)).split())
