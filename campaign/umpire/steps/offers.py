"""Everything that can be done now. Each is offered only if its own check passes."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from campaign.board.opponent import due
from campaign.rules.chance.questions import Asked, Choice, Picks, Pool, Total
from campaign.rules.wording.events import Refusal
from campaign.store.records import Request
from campaign.umpire.commands import board
from campaign.umpire.commands.base import Form, Kind, Offer, every_command
from campaign.umpire.steps import history
from campaign.umpire.steps.driver import Typed
from campaign.umpire.steps.entry import Entry, on_board


class Actions(Struct):
    actions: list[Offer]


def actions(entry: Entry, figure: str | None = None) -> Actions:
    desk, offers = entry.desk, list[Offer]()
    if desk.open:
        offers += _answers(entry, desk.open)
    # Any other command puts a board game's question by.
    if desk.open is None or on_board(desk.open):
        offers += _commands(entry)
    if desk.open is None and (desk.parked or due(entry.world.board)):
        offers.append(Offer(command="board show", kind="board", text="Go on with the board game"))
    offers += _history(entry)
    if figure is not None:
        fielded, reaper = entry.looking().anyone(figure)
        name = fielded.name if fielded else reaper and reaper.name
        offers = [offer for offer in offers if offer.figure == name]
    return Actions(offers)


def _commands(entry: Entry) -> Iterator[Offer]:
    scene, looking, desk = entry.scene(), entry.looking(), entry.desk
    for declared in every_command().values():
        if declared is board.MovePiece and (desk.open or desk.parked):
            continue
        for form in declared.forms(looking):
            with suppress(Refusal):
                form.command.check(scene)
                yield _offer(form)


def _offer(form: Form) -> Offer:
    command, details = form.command, msgspec.structs.asdict(form.details)
    kind: Kind = "correction" if form.odd else command.kind
    return Offer(
        command=command.tag(), args=msgspec.to_builtins(command.args()), kind=kind, **details
    )


def _answers(entry: Entry, request: Request) -> Iterator[Offer]:
    try:
        question = entry.attempt(request, Typed())[1].question
    except Refusal:
        return
    if question is None:
        return
    for answer, text in _ready_answers(question).items():
        with suppress(Refusal):
            if not entry.attempt(request, Typed.answer(answer))[1].error:
                args = {"text": answer}
                yield Offer(
                    command="answer", args=args, kind="answer", text=text, figure=question.figure
                )


def _ready_answers(question: Asked) -> dict[str, str]:
    """The question itself describes the rest: any faces, or any list of its names."""
    if isinstance(question, Pool | Total):
        return {"r": "Roll for me"}
    if isinstance(question, Choice):
        return {option: option.capitalize() for option in question.options}
    names = question.names if isinstance(question, Picks) else ()
    usual = {question.default or "": f"Answer {question.default or 'nobody'}"}
    return usual | {name: f"Answer {name}" for name in names}


def _history(entry: Entry) -> Iterator[Offer]:
    if undone := history.next_undo(entry):
        yield Offer(command="undo", kind="history", text=f"Undo: {undone}")
    if history.can_redo(entry):
        yield Offer(command="redo", kind="history", text="Redo")
    if history.can_go_back(entry):
        yield Offer(command="back", kind="history", text="Take back the last answer")
