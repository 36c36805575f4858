"""What every command gives back. `as_json` is the --json contract."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from campaign.rules.chance.questions import Asked, Choice, Pool, Total
from campaign.rules.wording.events import Event

Json = dict[str, Any]


class Reply(Struct, kw_only=True):
    error: str | None = None
    events: list[Event] = []
    question: Json | None = None
    # Commands that need no campaign leave it unset.
    state: Json | UnsetType | None = UNSET
    extra: Json = {}
    bad_usage: bool = False

    @property
    def status(self) -> int:
        return 2 if self.bad_usage else int(self.error is not None)

    def as_json(self) -> Json:
        events = [event_json(event) for event in self.events]
        head = {"ok": self.error is None, "error": self.error, "events": events}
        state = {} if self.state is UNSET else {"state": self.state}
        return head | {"question": self.question} | state | self.extra


def event_json(event: Event) -> Json:
    return {"kind": event.kind, "text": event.text, **event.data}


def question_json(question: Asked) -> Json:
    shown: Json = {"key": question.key, "kind": "roll", "text": question.text}
    shown |= {"figure": question.figure}
    shown |= dict.fromkeys(("dice", "sides", "needs", "options", "default"))
    if isinstance(question, Pool):
        return shown | {"dice": question.dice, "sides": question.sides, "needs": question.needs}
    if isinstance(question, Total):
        return shown | {"dice": len(question.dice.sides), "sides": question.dice.sides[0]}
    if isinstance(question, Choice):
        shown |= {"options": list(question.options)}
    return shown | {"kind": "choice" if shown["options"] else "text", "default": question.default}
