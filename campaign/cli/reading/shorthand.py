"""The shortest ways to say a thing at the table: `fas6431`, `cb41`, `zab2`."""

import re
from collections.abc import Sequence

from campaign.rules.wording.names import bare

_RANGES = {"s": "short", "m": "medium", "l": "long"}
_RUN_TOGETHER = re.compile(r"([famcz])((?:[a-z]|(?<=[a-z])[1-9](?=[a-z]))*?)(h?[0-9]*)")


def looks_run_together(word: str) -> bool:
    return len(word) > 1 and bool(_RUN_TOGETHER.fullmatch(word.lower()))


def spread(word: str, names: Sequence[str], on_card: str | None) -> list[str] | None:
    """A command's letter, initials and dice with no spaces between, as ordinary words."""
    found = _RUN_TOGETHER.fullmatch(word.lower())
    if not found:
        return None
    letter, initials, dice = found.groups()

    def named(initial: str) -> str | None:
        fitting = [name for name in names if bare(name).startswith(initial)]
        return fitting[0] if len(fitting) == 1 else None

    if letter == "z":
        pairs = re.findall("([a-z])([1-9]?)", initials + dice)
        contacts = [f"{named(initial)} {count or 1}" for initial, count in pairs if named(initial)]
        whole = "".join(map("".join, pairs)) == initials + dice and len(contacts) == len(pairs)
        return ["zombies", ", ".join(contacts)] if whole and pairs else None
    if letter == "a":
        figures = [name for initial in dict.fromkeys(initials) if (name := named(initial))]
        return ["aim", *figures] if len(figures) == len(initials) and not dice else None
    reach = []
    # On a card, one letter alone is the range before it is a name.
    if letter == "f" and len(initials) in (2, 1 if on_card else 2) and initials[-1] in _RANGES:
        initials, reach = initials[:-1], [_RANGES[initials[-1]]]
    figure = on_card if not initials else named(initials) if len(initials) == 1 else None
    if figure is None:
        return None
    if letter == "c":
        return ["cool", figure, *dice] if dice.isdecimal() and len(dice) == 2 else None
    if letter == "f" and dice and not reach:
        # In brackets, so that two dice are not taken for inches.
        dice = "h0" if dice == "0" else dice if dice[0] == "h" else f"[{dice}]"
    return ["fire" if letter == "f" else "melee", figure, *reach, *filter(None, [dice])]
