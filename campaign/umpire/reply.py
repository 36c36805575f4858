"""What every command gives back. `as_json` is the --json contract."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from campaign.rules.chance.answers import COUNTED_POOLS
from campaign.rules.chance.picks import Pick
from campaign.rules.chance.questions import Asked, Choice, Number, Picks, Pool, Total
from campaign.rules.wording.events import Event, Forbidden, Refusal, Suggestion

if TYPE_CHECKING:
    from campaign.umpire.state import State

Json = dict[str, Any]
V = TypeVar("V", bound=Struct)


class PlainText(Struct):
    text: str


class Location(Struct):
    """A file or folder on this computer."""

    path: str


class FaultView(Struct):
    file: str
    line: int
    column: int
    message: str


class Faults(Struct):
    """What is wrong with one of the player's files."""

    faults: list[FaultView]


class Question(Struct, kw_only=True):
    """An open question, described well enough to be answered with buttons."""

    key: str
    kind: Literal["roll", "choice", "text"]
    text: str
    # The text without any advice on typing the answer.
    asks: str
    figure: str | None = None
    dice: int | None = None
    # Null where the dice differ. `each` then has every die's sides.
    sides: int | None = None
    needs: int | None = None
    options: list[str] | None = None
    default: str | None = None
    each: list[int] | None = None
    # Whether a count of successes will do for the faces.
    counted: bool = False
    # Whether the highest die alone will do.
    best: bool = False
    # The least and greatest total of a summed roll, or number that may be given.
    least: int | None = None
    most: int | None = None
    names: list[str] | None = None
    nasties: dict[str, int] | None = None
    counts: dict[str, int] | None = None
    # For a text answer: the shape of its value, what each name may go with, and the default.
    form: Literal["words", "number", "one", "picks"] | None = None
    kinds: dict[str, int] | None = None
    limits: dict[str, int] | None = None
    usual: list[Pick] | None = None


class Reply(Struct, kw_only=True):
    error: str | None = None
    suggestion: Suggestion | None = None
    overrulable: bool = False
    events: list[Event] = []
    question: Question | None = None
    # Commands that need no campaign leave it unset.
    state: State | UnsetType | None = UNSET
    # What the command shows. Its fields join the reply's own in JSON.
    view: Struct | None = None
    bad_usage: bool = False
    # What follows with nothing to decide, such as the next card. A front end may send it.
    following: Suggestion | None = None

    @classmethod
    def refusing(cls, refusal: Refusal) -> Reply:
        overrulable = isinstance(refusal, Forbidden)
        return cls(error=str(refusal), suggestion=refusal.suggestion, overrulable=overrulable)

    @property
    def status(self) -> int:
        return 2 if self.bad_usage else int(self.error is not None)

    @property
    def known_state(self) -> State | None:
        return None if self.state is UNSET else self.state

    @property
    def campaign_state(self) -> State:
        """Of a reply that is known to come from a campaign."""
        assert self.known_state
        return self.known_state

    def view_as(self, shape: type[V]) -> V:
        assert isinstance(self.view, shape)
        return self.view

    def encodable(self) -> Json:
        """The JSON object, with Structs left in it: msgspec writes those quickest."""
        events = [event_json(event) for event in self.events]
        head = {"ok": self.error is None, "error": self.error, "events": events}
        state = {} if self.state is UNSET else {"state": self.state}
        view: Json = msgspec.to_builtins(self.view) or {}
        return head | {"question": self.question} | state | view

    def as_json(self) -> Json:
        plain: Json = msgspec.to_builtins(self.encodable())
        return plain


def event_json(event: Event) -> Json:
    about = event.about
    matters = {"weight": about.weight, "tone": about.tone, "order": about.order}
    return {"kind": event.kind, "text": event.text, **matters, **event.data}


def question_of(asked: Asked) -> Question:
    question = Question(
        key=asked.key, kind="roll", text=asked.text, asks=asked.text, figure=asked.figure
    )
    if isinstance(asked, Pool):
        question.dice, question.sides, question.needs = asked.dice, asked.sides, asked.needs
        question.each, question.best = [asked.sides] * asked.dice, asked.best
        question.counted = asked.key in COUNTED_POOLS and asked.needs is not None
    elif isinstance(asked, Total):
        dice = asked.dice
        question.dice, question.each = len(dice.sides), list(dice.sides)
        question.sides = dice.sides[0] if len(set(dice.sides)) == 1 else None
        question.least, question.most = dice.lowest - dice.constant, dice.highest - dice.constant
    elif isinstance(asked, Choice):
        question.kind, question.default = "choice", asked.default
        question.options = list(asked.options)
    else:
        question.text += f" ({asked.hint})" if asked.hint else ""
        question.kind, question.default, question.form = "text", asked.default, "words"
    if isinstance(asked, Number):
        question.form, question.most = "number", asked.most
    elif isinstance(asked, Picks):
        question.form, question.most = "one" if asked.only_one else "picks", asked.most
        question.names, question.usual = list(asked.names), list(asked.usual)
        question.kinds, question.counts = dict(asked.kinds) or None, dict(asked.counts) or None
        question.limits = dict(asked.limits) or None
        question.nasties = question.kinds if asked.key == "contacts" else None
    return question
