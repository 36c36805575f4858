"""What the rules say: events for what happened, and refusals for what may not."""

from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import Struct

from campaign.rules.wording.kinds import KINDS, About


class Suggestion(Struct, frozen=True):
    """A command to try next. A terminal spells it, and a page makes it a button."""

    command: str
    args: dict[str, Any] = {}
    lead: str = ""


def suggest(command: str, lead: str = "", /, **args: Any) -> Suggestion:
    """An argument that is None, or needed and left out, is for the player to fill in."""
    return Suggestion(command, args, lead)


class Refusal(Exception):
    """Something cannot be done. The message and suggestion say what to do instead."""

    def __init__(self, reason: str = "", suggestion: Suggestion | None = None) -> None:
        super().__init__(reason)
        self.suggestion = suggestion


class Forbidden(Refusal):
    """A refusal that the player may overrule."""


class Facts(Struct):
    """What an event holds besides its text, where code reads it."""

    kind: ClassVar[str]


F = TypeVar("F", bound=Facts)


class Event(Struct, omit_defaults=True):
    kind: str
    text: str
    data: dict[str, Any] = {}
    suggestion: Suggestion | None = None

    @property
    def about(self) -> About:
        """An old journal may hold a kind that is no longer told."""
        return KINDS.get(self.kind, About())

    def facts(self, shape: type[F]) -> F | None:
        return msgspec.convert(self.data, shape) if self.kind == shape.kind else None


class Log:
    """The events of one action, and whether the player is overruling the rules for it."""

    # Whether anyone reads the words. If not, a rule may skip what only tells.
    heard: ClassVar[bool] = True

    def __init__(self, force: bool = False) -> None:
        self.events: list[Event] = []
        self.force = force

    def say(
        self, kind: str, text: str, suggestion: Suggestion | None = None, /, **data: Any
    ) -> None:
        self.events.append(Event(kind, text, data, suggestion))

    def tell(self, facts: Facts, text: str, suggestion: Suggestion | None = None) -> None:
        self.events.append(Event(facts.kind, text, msgspec.structs.asdict(facts), suggestion))

    def forbid(self, reason: str, suggestion: Suggestion | None = None) -> None:
        """Refuse on the rules' behalf, unless the player has overruled them."""
        if not self.force:
            raise Forbidden(reason, suggestion)
        self.say("overruled", f"Overruled: {reason}")
