"""The size of a table or a piece of terrain, in whatever units it was measured."""

import re

from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import plain
from campaign.rules.wording.words import inches, quoted

Size = tuple[float, float]
_INCHES_IN = {
    "inches|inch|ins?|\"|”|''|′′": 1.0,
    "feet|foot|ft|'|’|′": 12.0,
    "centimet(?:re|er)s?|cms?": 1 / 2.54,
    "millimet(?:re|er)s?|mm": 1 / 25.4,
    "met(?:re|er)s?|m": 100 / 2.54,
}
# A comma before three digits could be either mark, so it is not taken for a decimal one.
_NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,6}|,[0-9]{1,2})?|\.[0-9]{1,6}"
_SIDE = rf"({_NUMBER}) ?({'|'.join(_INCHES_IN)})?"
_SQUARE = re.compile(rf"{_SIDE}(?: square)?")
_OBLONG = re.compile(rf"{_SIDE}(?: ?(?:[x×*]|by|,) ?| ){_SIDE}")


def read_size(text: str) -> Size:
    """`24 x 24`, `2ft`, `3 by 4 feet` or `60x90cm`, in inches. One unit serves both sides."""
    words = plain(text).strip("[]() ")
    if found := _OBLONG.fullmatch(words):
        width, first, depth, second = found.groups()
        return _side(width, first or second), _side(depth, second or first)
    if found := _SQUARE.fullmatch(words):
        side = _side(found[1], found[2])
        return side, side
    raise Refusal(f"{quoted(text)} is not a size. Write it like 8 x 5, 3 by 4 feet or 60x90cm.")


def _side(number: str, unit: str | None) -> float:
    scale = next(each for names, each in _INCHES_IN.items() if re.fullmatch(names, unit or "in"))
    # To the half inch if it was metric, so that 60 cm does not become 23.622".
    length = float(number.replace(",", ".")) * scale
    return round(length * 2) / 2 if scale % 1 and length > 0.5 else round(length, 2)


def show_size(size: Size) -> str:
    return " by ".join(map(inches, size))
