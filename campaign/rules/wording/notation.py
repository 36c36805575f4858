"""Numbers, switches and ranges, however they are written."""

import re
import unicodedata
from functools import lru_cache

from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import quoted

OPEN_END = 10**9
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"))
_NUMBER = r"\+?(-?[0-9]{1,8})"
_BETWEEN = re.compile(rf"{_NUMBER}\s*(?:-|to|\.\.\.?|~)\s*{_NUMBER}")
_UPWARD = re.compile(
    rf"{_NUMBER}\s*(?:\+|(?:or|and|&) (?:more|higher|greater|above|over|up|later)|on(?:wards?)?)"
    rf"|(?:>=|≥)\s*{_NUMBER}"
)
_DOWNWARD = re.compile(
    rf"{_NUMBER}\s*(?:or|and|&) (?:less|lower|below|under|fewer)|(?:<=|≤|up to)\s*{_NUMBER}"
)
_ABOVE = re.compile(rf"(?:>|over|above|(?:more|greater|higher) than)\s*{_NUMBER}")
_BELOW = re.compile(rf"(?:<|under|below|(?:less|lower) than)\s*{_NUMBER}")

Range = tuple[int, int]


def plain(text: str) -> str:
    """Lower case, with a word processor's dashes and spaces made ordinary."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


def whole(text: str, what: str = "this", low: int = 0, high: int = 1_000_000) -> int:
    found = re.fullmatch(r"([+-]?[0-9]{1,20})(?:[.,]0{1,2})?", plain(text))
    if not found:
        share = high == 100 and re.fullmatch(r"[0-9]+ ?%|0?[.,][0-9]+", plain(text))
        example = "from 0 to 100, like 50" if share else "like 3"
        raise Refusal(f"{quoted(text)} is not a whole number. Give {what} in digits, {example}.")
    return within(int(found[1]), what, low, high)


def within(number: int, what: str, low: int, high: int) -> int:
    if not low <= number <= high:
        raise Refusal(f"{number} is out of range: give {what} from {low} to {high}.")
    return number


def distance(text: str) -> float | None:
    """Inches, with or without their mark; None if `text` is not a distance."""
    found = re.fullmatch(
        r"(-?[0-9]{1,6}(?:[.,][0-9]{1,6})?)\s*(?:\"|”|′′|''|in|inch|inches)?", plain(text)
    )
    return float(found[1].replace(",", ".")) if found else None


def switch(text: str) -> bool:
    word = plain(text)
    if word in ("yes", "y", "on", "true", "1"):
        return True
    if word in ("no", "n", "off", "false", "0"):
        return False
    raise Refusal(f"{quoted(text)} is not yes or no. Write one of those.")


@lru_cache(maxsize=512)
def ranges(text: str) -> tuple[Range, ...]:
    """`4`, `2-11`, `5 to 7`, `9+`, `2 or less`, `<1`, or several with commas. `00` is 100."""
    return tuple(_range(part.strip(), text) for part in plain(text).split(","))


def _range(part: str, text: str) -> Range:
    if found := re.fullmatch(rf"{_NUMBER}(?:\.0+)?", part):
        return _end(found[1]), _end(found[1])
    # Two hyphens are a dash in 1--3, but a dash and a minus in -2--1.
    if found := _BETWEEN.fullmatch(part if part.startswith("-") else part.replace("--", "-")):
        low, high = int(found[1]), _end(found[2])
        if low > high:
            raise Refusal(f"The range {quoted(text)} runs backwards. Put the lower number first.")
        return low, high
    if found := _UPWARD.fullmatch(part):
        return int(found[1] or found[2]), OPEN_END
    if found := _DOWNWARD.fullmatch(part):
        return -OPEN_END, int(found[1] or found[2])
    if found := _ABOVE.fullmatch(part):
        return int(found[1]) + 1, OPEN_END
    if found := _BELOW.fullmatch(part):
        return -OPEN_END, int(found[1]) - 1
    raise Refusal(f"{quoted(text)} is not a number or a range. Write it like 4, 2-5 or 9+.")


def _end(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def show_ranges(*spans: Range) -> str:
    def show(low: int, high: int) -> str:
        if high == OPEN_END:
            return f"{low}+"
        if low == -OPEN_END:
            return f"{high} or less"
        if low == high:
            return str(low)
        return f"{low}-{high}" if low >= 0 else f"{low} to {high}"

    return ", ".join(show(*span) for span in spans)


def covers(text: str, number: int) -> bool:
    return any(low <= number <= high for low, high in ranges(text))
