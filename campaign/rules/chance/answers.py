"""Reading what the player typed in answer to a question."""

import re
from typing import Any

from campaign.rules.chance.dice import Dice
from campaign.rules.chance.questions import Asked, Choice, Pool, Total
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import matches
from campaign.rules.wording.notation import plain

COUNTED_POOLS = ("hit", "attack", "defence", "lock")


def read_answer(question: Asked, text: str) -> Any:
    text = text.strip()
    if isinstance(question, Pool):
        return read_pool(question, text)
    if isinstance(question, Total):
        return read_total(question.dice, text)
    if isinstance(question, Choice):
        return read_choice(question, text)
    return question.read(text or question.default or "")


def count_of_successes(text: str) -> int | None:
    """No die shows a nought, so that alone is a miss."""
    found = re.fullmatch(r"h ?([0-9]{1,4})|(0)", plain(text))
    return int(found[1] or found[2]) if found else None


def best_die(text: str) -> int | None:
    found = re.fullmatch(r"b ?([1-6])", plain(text))
    return int(found[1]) if found else None


def read_pool(pool: Pool, text: str) -> list[int]:
    example = ("" if pool.sides < 10 else " ").join(
        str(pool.sides - n % pool.sides) for n in range(min(pool.dice, 12))
    )
    how = f"Type {words.dice(pool.dice)} like {example}, or r to have the program roll."
    if pool.best and (best := best_die(text)):
        return [best] + [1] * (pool.dice - 1)
    hits = count_of_successes(text)
    if text == "0" and pool.sides == 10:
        hits = None
    if hits is not None:
        if pool.key not in COUNTED_POOLS or pool.needs is None:
            raise Refusal(f"This roll needs the faces, not a count. {how}")
        if hits > pool.dice:
            raise Refusal(f"{words.dice(pool.dice)} cannot give {hits}. Type h0 to h{pool.dice}.")
        return [pool.sides] * hits + [1] * (pool.dice - hits)
    groups = _numbers(text, how)
    if pool.sides < 10:
        groups = list("".join(groups))
    if len(groups) != pool.dice:
        raise Refusal(f"That is {words.dice(len(groups))}, not {pool.dice}. {how}")
    return [_face(group, pool.sides) for group in groups]


def read_total(dice: Dice, text: str) -> int:
    low, high = dice.lowest - dice.constant, dice.highest - dice.constant
    how = f"Type the total, {low} to {high}"
    how += ", or the faces with commas between." if len(dice.sides) > 1 else "."
    if re.fullmatch(r"-[0-9]{1,9}", plain(text)):
        number = int(plain(text))
    else:
        groups = _numbers(text, how)
        if len(groups) == len(dice.sides):
            return dice.add([_face(*pair) for pair in zip(groups, dice.sides, strict=True)])
        if len(groups) != 1:
            raise Refusal(f"That is {words.dice(len(groups))}, not {len(dice.sides)}. {how}")
        number = int(groups[0][:12])
    if number + dice.constant not in dice.totals():
        raise Refusal(f"Those dice cannot make {number}. {how}")
    return number


def read_choice(choice: Choice, text: str) -> str:
    if not text and choice.default is not None:
        return choice.default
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
    if (digits, sides) in (("00", 100), ("0", 10)):
        return sides
    face = int(digits[:12])
    if not 1 <= face <= sides:
        raise Refusal(f"A d{sides} has no {face}. Type faces from 1 to {sides}.")
    return face
