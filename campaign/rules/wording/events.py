"""What the rules say: events for what happened, and refusals for what may not."""

from typing import Any

from msgspec import Struct


class Refusal(Exception):
    """Something cannot be done. The message tells the player what to do instead."""


class Event(Struct):
    kind: str
    text: str
    data: dict[str, Any] = {}


class Log:
    """The events of one action, and whether the player is overruling the rules for it."""

    def __init__(self, force: bool = False) -> None:
        self.events: list[Event] = []
        self.force = force

    def say(self, kind: str, text: str, **data: Any) -> None:
        self.events.append(Event(kind, text, data))

    def forbid(self, reason: str) -> None:
        """Refuse on the rules' behalf, unless the player has overruled them."""
        if not self.force:
            raise Refusal(f"{reason} Add --force to overrule.")
        self.say("overruled", f"Overruled with --force: {reason}")
