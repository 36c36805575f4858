"""The shortest ways to say a thing at the table: `fas6431`, `cb41`, `zab2`."""

import re
from collections.abc import Sequence
from typing import Any

from campaign.rules.wording.names import bare, matches, same
from campaign.rules.wording.notation import distance

_RANGES = {"s": "short", "m": "medium", "l": "long"}
_RUN_TOGETHER = re.compile(r"([famcz])((?:[a-z]|(?<=[a-z])[1-9](?=[a-z]))*?)(h[0-9]|[0-9]*)")
# Two digits may be inches, so they are dice only in brackets.
_DICE = re.compile(r"[1-6]{3,}|[1-6](,[1-6]){2,}|\[[1-6]+\]|h[0-9]+|r", re.I)
_ANSWER = re.compile(r"[\W\d]*|h ?[0-9]+|r|y|ye|yes|n|no", re.I)


def shot(
    reach: str | None, at: str | None, answers: Sequence[str]
) -> tuple[str | None, str | None, Sequence[str]]:
    """The range may be left out before dice, and a target may be named with no flag."""
    if reach and _DICE.fullmatch(reach):
        return None, at, [reach, *answers]
    if answers[1:] and not at and answers[0].lower() == "at":
        answers = answers[1:]
    if answers and not at and not _ANSWER.fullmatch(answers[0]):
        return reach, answers[0], answers[1:]
    return reach, at, answers


def is_no_figure(command: str, given: dict[str, Any], names: Sequence[str], up: str) -> bool:
    """Whether what stands in the figure's place is the rest of an action by the one who is `up`."""
    word, named = given["figure"], matches(given["figure"], names)
    if command == "fire" and word.lower() in _RANGES:
        # In `f s 643`, s is short and not Sparks, unless a range follows it.
        reach = given["reach"] or ""
        inches = named == [up] and not _DICE.fullmatch(reach) and distance(reach) is not None
        return not (named and (inches or matches(reach, list(_RANGES.values()))))
    if command == "melee":
        return not named and bool(_ANSWER.fullmatch(word))
    if command == "treat" and not (given["other"] or given["force"]):
        # The only name is the patient's.
        return True
    return not named and command not in ("aim", "leave")


def looks_run_together(word: str) -> bool:
    return len(word) > 1 and bool(_RUN_TOGETHER.fullmatch(word.lower()))


def spread(word: str, names: Sequence[str], on_card: str | None) -> list[str] | None:
    """A command's letter, initials and dice with no spaces between, as ordinary words."""
    found = _RUN_TOGETHER.fullmatch(word.lower())
    if not found or same(word, names):
        return None
    letter, initials, dice = found.groups()
    if not initials and dice.startswith("h") and not on_card:
        initials, dice = "h", dice[1:]

    def named(initial: str) -> str | None:
        fitting = [name for name in names if bare(name).startswith(initial)]
        # A shared initial is passed on, to be refused with the names that it could be.
        return initial if fitting[1:] else "".join(fitting) or None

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
    if letter == "f" and len(initials) in ((1, 2) if on_card else (2,)) and initials[-1] in _RANGES:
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
