"""Which play a written file holds, and whether its campaign still has that play."""

import hashlib
from itertools import accumulate
from typing import NamedTuple

from msgspec import json

from campaign.store.records import Step

BEGINNING = "0" * 16
_FINISHING = ("finish", "record")


class Play(NamedTuple):
    """The marks of the latest step, and of the latest that finished a game."""

    latest: str
    finished: str


def mark_of(previous: str, step: Step) -> str:
    """Stands for the step and all before it. It is made of what migrations leave alone."""
    told = [event.text for event in step.events]
    return hashlib.sha256(json.encode([previous, step.summary, told])).hexdigest()[:16]


def marks(steps: list[Step]) -> list[str]:
    """By step number, from 0."""
    return list(accumulate(steps, mark_of, initial=BEGINNING))


def play_in(steps: list[Step]) -> Play:
    found = marks(steps)
    ends = [n for n, step in enumerate(steps, 1) if step.command.name in _FINISHING]
    return Play(found[-1], found[max(ends, default=0)])


def has(play: Play, steps: list[Step], taken_back: list[str]) -> bool:
    """What the player has undone he does not miss, unless it is a finished game."""
    found = marks(steps)
    return play.finished in found and play.latest in found + taken_back
