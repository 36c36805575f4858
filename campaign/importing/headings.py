"""What the words above a table say: its dice, its title, and what a column holds."""

import re

from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import plain

DICE = re.compile(
    r"(?<![^\W_])\d{0,3}d(?:\d{1,7}|%)(?: ?[+-] ?(?:\d{0,3}d)?\d{1,7})*(?![^\W_])", re.I
)
_SPELLINGS = (
    (re.compile(r"\bpercentile\b|^%$"), "d100"),
    # Other languages' word for a die, and a word processor's space.
    (re.compile(r"^(\d?) ?[dwk] ?(\d{1,3})$"), r"\1d\2"),
    (re.compile(r"\bd6 ?[,/x×]? ?d6\b"), "d66"),
)
_UNROLLABLE = re.compile(r"\b\d{0,3}d\d{1,7}(?:(?:[kd][hl]|k(?=\d)|!| ?[x×*] ?(?=\d))\d*)", re.I)
_ROLL = re.compile(r"(dice |die )?(rolls?|dice|die|score|range|from|min|low)( result)?\W*", re.I)
UPPER_END = re.compile(r"(roll )?(to|max|maximum|high)", re.I)
_WEIGHT = re.compile(r"(weight|weighting|chance|odds|frequency|probability)s?\W*", re.I)
MODIFIED = re.compile(
    r"d\d+ ?(?:[+±]|\+/-|- ) ?(?!d\d)[^\W\d]|d\d+\+(?!\S|\s*\d)|\bmod(?:s|if\w+)?\b", re.I
)


def dice_in(text: str) -> str | None:
    text = plain(text[:500])
    for spelling, usual in _SPELLINGS:
        text = spelling.sub(usual, text)
    found = DICE.search(text)
    try:
        return parse_dice(found[0]).text if found else None
    except Refusal:
        return None


def unrollable_in(text: str) -> str | None:
    """A formula that keeps, drops, explodes or multiplies its dice."""
    found = _UNROLLABLE.search(text[:500])
    return found[0] if found else None


def heads_rolls(text: str) -> bool:
    return bool(_ROLL.fullmatch(text) or dice_in(text) or unrollable_in(text))


def only_heads_rolls(text: str) -> bool:
    """`d6` and `Roll` do. `Day (d6)` also says when."""
    rest = DICE.sub("", text).strip("():. ")
    return bool(text) and (not rest or bool(_ROLL.fullmatch(rest)))


def heads_weights(text: str) -> bool:
    return bool(_WEIGHT.fullmatch(text))


def is_title(text: str) -> bool:
    """`Finds:`, `Finds (d6)` and `d6 Finds` are. `d6 walkers lurch out` may be a result."""
    found = DICE.search(text[:500])
    if text.endswith(":") or not found:
        return text.endswith(":")
    before, after = text[: found.start()].strip(), text[found.end() :].strip(" :-–—")
    if not after.strip(")]."):
        return not after.startswith(".")
    if before.lower() in ("roll", "roll a"):
        return True
    return not before and after[0].isupper() and len(after.split()) <= 3 and after[-1] != "."
