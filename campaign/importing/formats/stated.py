"""Tables whose files state their own odds, so that nothing about them need be guessed."""

import re

from campaign.content.files.faults import BrokenFile, Fault
from campaign.content.parsing.reader import tidy
from campaign.importing.results import ReadRow
from campaign.importing.seen import words_in
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import whole

_LINK = re.compile(r"@\w{1,20}\[([^\]]{0,200})\](?:\{([^}]{0,200})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?((?:[^\[\]]|\[[^\[\]]*\]){0,200})\]\](?:\{([^{}]*)\})?")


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
    return " ".join(tidy(words_in(text)).split())
