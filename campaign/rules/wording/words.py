"""Small pieces of English that messages share."""

import re
from collections.abc import Iterable, Mapping

BLANK = re.compile("{([^{}]*)}")
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen"


def spelt(number: int) -> str:
    return dict(enumerate(_NUMBERS.split())).get(number, str(number))


def times(number: int) -> str:
    return {0: "not at all", 1: "once", 2: "twice"}.get(number, f"{spelt(number)} times")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def an(word: str) -> str:
    return f"{'an' if word[:1].lower() in 'aeiou' else 'a'} {word}"


def filled(text: str, blanks: Mapping[str, str]) -> str:
    """In one pass, so that braces in a player's name stay as they are."""

    def fill(found: re.Match[str]) -> str:
        value = blanks.get(found[1], found[0])
        opens = re.search(r'(^|[.!?]"? )"?$', text[: found.start()])
        return capital(value) if opens and value.startswith(("the ", "a ", "an ")) else value

    return BLANK.sub(fill, text)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def so_many(count: str, kind: str) -> str:
    """A count that may be dice, with what it counts: 1 runner, d3 runners."""
    return f"{count} {kind}{'s' * (count != '1')}"


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def face(needs: int) -> str:
    return "6" if needs == 6 else f"{needs}+"


def inches(distance: float) -> str:
    return f'{distance:g}"'


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = [*items] or ["nobody"]
    return f"{', '.join(first)} {last} {final}" if first else final


def quoted(text: str, most: int = 40) -> str:
    """The player's own words, cut short enough for a one-line message."""
    return f"'{text}'" if len(text) <= most else f"'{text[:most]}...'"


def as_typed(name: str) -> str:
    """A name as it would be typed in a command that a message suggests."""
    if " " in name or name.startswith('"'):
        return '"' + name.replace('"', '\\"') + '"'
    return name


def weapon_label(weapon: str | None) -> str:
    """A short name with no vowel in it, such as smg, is an abbreviation."""
    if weapon and len(weapon) < 5 and not set(weapon) & set("aeiouy"):
        return weapon.upper()
    return weapon or "unarmed"
