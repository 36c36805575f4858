"""Names as players type them: any case, any unambiguous prefix."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import listed, quoted

LONGEST_NAME = 60
LONGEST_TEXT = 4000
# Controls, lone surrogates, and the marks that break or reverse a line.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_STROKED = str.maketrans("łŁøØđĐıħ", "lLoOdDih")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two names count as the same."""
    return _GAPS.sub(" ", unicodedata.normalize("NFKC", name).casefold()).strip()


def unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.translate(_STROKED))
    return "".join(part for part in parts if not unicodedata.combining(part))


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """Letters and digits alone, so that `zoe` finds Zoë and `oneil` finds O'Neil."""
    return "".join(filter(str.isalnum, unaccented(fold(name))))


def same(text: str, names: Collection[str]) -> str | None:
    """The name that `text` spells in full, if there is one."""
    if text in names:
        return text
    for form in (fold, bare):
        wanted = form(text)
        found = [name for name in names if wanted and form(name) == wanted]
        if len(found) == 1:
            return found[0]
    return None


def matches(text: str, names: Collection[str]) -> list[str]:
    """Every name that `text` could mean, by the strictest reading that finds any."""
    folded, stripped = fold(text), bare(text)
    if not folded:
        return []
    readings: list[Callable[[str], bool]] = [
        lambda name: name == text,
        lambda name: fold(name) == folded,
        lambda name: bool(stripped) and bare(name) == stripped,
        lambda name: fold(name).startswith(folded),
        lambda name: bool(stripped) and bare(name).startswith(stripped),
        lambda name: len(folded) > 2 and f" {folded}" in fold(name),
    ]
    for reading in readings:
        if found := [name for name in names if reading(name)]:
            return found
    return []


def pick(text: str, names: Collection[str], what: str) -> str:
    found = matches(text, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"{quoted(text)} could be {_some(found)}. Type more of the name.")
    raise Refusal(unknown(text, names, what))


def unknown(text: str, names: Collection[str], what: str) -> str:
    return f"There is no {what} {quoted(text)}. {suggestion(text, names)}".strip()


def suggestion(text: str, names: Collection[str]) -> str:
    from difflib import get_close_matches

    known = {fold(name): name for name in list(names)[:200]}
    if close := get_close_matches(fold(text)[:LONGEST_NAME], known, n=1):
        return f"Did you mean {known[close[0]]}?"
    return f"Choose from {_some(names)}." if names else ""


def _some(names: Iterable[str], most: int = 16) -> str:
    names = list(names)
    return listed(names if len(names) <= most else [*names[:most], "others"], "or")


def clean_text(text: str, what: str = "text", longest: int = LONGEST_TEXT) -> str:
    """A player's text, exactly as typed, once it is known to be safe to store and show."""
    text = text.strip()
    if UNPRINTABLE.search(text):
        raise Refusal(f"That {what} has a character that cannot be shown. Type it again.")
    if len(text) > longest:
        raise Refusal(f"That {what} is too long. Keep it to {longest} characters.")
    if not any(unicodedata.category(char)[0] in "LNPS" for char in fold(text)):
        raise Refusal(f"The {what} is empty. Type at least one letter.")
    return text


def clean_name(text: str) -> str:
    return clean_text(text, "name", LONGEST_NAME)


def unused(name: str, taken: Iterable[str]) -> str:
    """`name`, numbered if it has to be, so that it hides nobody."""
    folded = {fold(other) for other in taken}
    candidate, number = name, 1
    while fold(candidate) in folded:
        number += 1
        candidate = f"{name} {number}"
    return candidate
