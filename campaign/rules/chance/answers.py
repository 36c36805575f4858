"""An answer as a value, and making one from what the player typed."""

import re
from collections.abc import Sequence
from itertools import cycle
from typing import Any

from msgspec import Struct

from campaign.rules.chance.dice import Dice
from campaign.rules.chance.picks import Pick, in_words
from campaign.rules.chance.questions import Asked, Choice, Number, Picks, Pool, Total
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import matches
from campaign.rules.wording.notation import plain, within

COUNTED_POOLS = ("hit", "attack", "defence", "lock", "work")
# At the prompt these are never taken for an answer.
ESCAPES = ("undo", "redo", "back", "quit")
_ANOTHER = "That is not one of this question's answers. Look again."


class Given(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One of these is set. With none, the program rolls or draws."""

    faces: list[int] | None = None
    successes: int | None = None
    best: int | None = None
    # A count, or the total of a summed roll.
    number: int | None = None
    choice: str | None = None
    picks: list[Pick] | None = None

    def __str__(self) -> str:
        """As it would be typed, for the log."""
        if self.picks is not None:
            return in_words(self.picks) or "nobody"
        typed = {"": self.choice or self.number, "h": self.successes, "b": self.best}
        told = [f"{mark}{value}" for mark, value in typed.items() if value is not None]
        return " ".join([*told, *map(str, self.faces or ())]) or "r"


BY_CHANCE = Given()


def read_answer(question: Asked, text: str) -> Given:
    text = text.strip()
    if isinstance(question, Pool | Total):
        if text.lower() == "r":
            return BY_CHANCE
        if isinstance(question, Pool):
            return _read_pool(question, text)
        return _read_total(question.dice, text)
    if isinstance(question, Choice):
        return Given(choice=read_choice(question, text))
    value = question.parse(text or question.default or "")
    return Given(picks=value) if isinstance(question, Picks) else Given(number=value)


def accept(question: Asked, given: Given) -> Any:
    """What the rule that asked is sent. Every answer is checked here, however it was given."""
    match question, given:
        case Pool() as pool, _:
            return _faces(pool, given)
        case Total(dice=dice), _:
            return _total(dice, given)
        case Choice(options=options), Given(choice=str(choice)) if choice in options:
            return choice
        case Number(most=most), Given(number=int(number)):
            return within(number, "the number", 0, most)
        case Picks() as asked, Given(picks=list(picks)):
            for each in picks:
                if asked.most is not None:
                    within(each.number, f"the number for {each.name}", 0, asked.most)
                if each.number < 0 or (asked.only_one and picks[1:]):
                    raise Refusal(_ANOTHER)
            return asked.take(picks)
    raise Refusal(_ANOTHER)


def check_names(question: Asked, given: Given) -> None:
    """A value names only what was offered. Words are matched to that as they are read."""
    for each in given.picks or ():
        if not isinstance(question, Picks) or each.name not in question.names:
            raise Refusal(_ANOTHER)
        if each.kind is not None and each.kind not in question.kinds:
            raise Refusal(_ANOTHER)


def _how(pool: Pool) -> str:
    example = ("" if pool.sides < 10 else " ").join(
        str(pool.sides - n % pool.sides) for n in range(min(pool.dice, 12))
    )
    return f"Type {words.dice(pool.dice)} like {example}, or r to have the program roll."


def _read_pool(pool: Pool, text: str) -> Given:
    if pool.best and (best := re.fullmatch(r"b ?([1-6])", plain(text))):
        return Given(best=int(best[1]))
    # No die but a d10 shows a nought, so that alone is a miss.
    hits = re.fullmatch(r"h ?([0-9]{1,4})|(0)", plain(text))
    if hits and not (text == "0" and pool.sides == 10):
        return Given(successes=int(hits[1] or hits[2]))
    groups = _numbers(text, _how(pool))
    groups = list("".join(groups)) if pool.sides < 10 else groups
    return Given(faces=[_face(group, pool.sides) for group in groups])


def _faces(pool: Pool, given: Given) -> list[int]:
    if pool.best and given.best is not None:
        return _thrown([given.best], [pool.sides], "") + [1] * (pool.dice - 1)
    if (hits := given.successes) is None:
        return _thrown(given.faces or [], [pool.sides] * pool.dice, _how(pool))
    if pool.key not in COUNTED_POOLS or pool.needs is None:
        raise Refusal(f"This roll needs the faces, not a count. {_how(pool)}")
    if not 0 <= hits <= pool.dice:
        raise Refusal(f"{words.dice(pool.dice)} cannot give {hits}. Type h0 to h{pool.dice}.")
    return [pool.sides] * hits + [1] * (pool.dice - hits)


def _thrown(faces: list[int], sides: Sequence[int], how: str) -> list[int]:
    if len(faces) != len(sides):
        raise Refusal(f"That is {words.dice(len(faces))}, not {len(sides)}. {how}")
    for face, each in zip(faces, sides, strict=True):
        if not 1 <= face <= each:
            raise Refusal(f"A d{each} has no {face}. Type faces from 1 to {each}.")
    return faces


def _how_summed(dice: Dice) -> str:
    how = f"Type the total, {dice.lowest - dice.constant} to {dice.highest - dice.constant}"
    return how + (", or the faces with commas between." if len(dice.sides) > 1 else ".")


def _read_total(dice: Dice, text: str) -> Given:
    if re.fullmatch(r"-[0-9]{1,9}", plain(text)):
        return Given(number=int(plain(text)))
    groups = _numbers(text, _how_summed(dice))
    if len(groups) == 1 != len(dice.sides):
        return Given(number=int(groups[0][:12]))
    return Given(faces=[_face(*pair) for pair in zip(groups, cycle(dice.sides), strict=False)])


def _total(dice: Dice, given: Given) -> int:
    if given.number is None:
        return dice.add(_thrown(given.faces or [], dice.sides, _how_summed(dice)))
    if given.number + dice.constant not in dice.totals():
        raise Refusal(f"Those dice cannot make {given.number}. {_how_summed(dice)}")
    return given.number


def read_total(dice: Dice, text: str) -> int:
    return _total(dice, _read_total(dice, text))


def read_choice(choice: Choice, text: str) -> str:
    if not text and choice.default is not None:
        return choice.default
    by_number = {str(number): each for number, each in enumerate(choice.options, 1)}
    if choice.numbered and text in by_number:
        return by_number[text]
    found = matches(text, choice.options)
    if len(found) == 1:
        return found[0]
    raise Refusal(f"Answer {words.listed(choice.options, 'or')}.")


def _numbers(text: str, how: str) -> list[str]:
    groups = re.split(r"[ ,;]+", plain(text).strip(" ,;[]"))
    if not all(re.fullmatch("[0-9]+", group) for group in groups):
        raise Refusal(f"{words.quoted(text)} is not a roll. {how}" if text else how)
    return groups


def _face(digits: str, sides: int) -> int:
    # These two dice are printed with zeros for their highest face.
    return sides if (digits, sides) in (("00", 100), ("0", 10)) else int(digits[:12])
