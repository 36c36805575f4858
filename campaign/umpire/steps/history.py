"""Undo, redo and back."""

from msgspec.structs import replace

from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import quoted
from campaign.store.records import Request, Step
from campaign.umpire.steps.driver import Typed
from campaign.umpire.steps.entry import (
    Entry,
    automatic,
    just_begun,
    on_board,
    question_open,
    title_of,
)


def _cross(entry: Entry, step: Step, head: int) -> None:
    if "board" in entry.ledger.cross(step.number):
        entry.desk.parked = None
    entry.desk.head, entry.desk.open = head, None


def _settle(entry: Entry, step: Step) -> None:
    entry.world = entry.ledger.world()
    if on_board(step.command):
        entry.ask_next()


def _describe(step: Step) -> str:
    when = f" (turn {step.turn})" if step.turn else ""
    if step.summary.endswith("..."):
        return f"{step.summary}{when}"
    return f"{step.summary.rstrip('.')}{when}."


def undo(entry: Entry) -> None:
    desk = entry.desk
    desk.before_back = []
    if desk.open and not automatic(desk.open):
        command, desk.open = desk.open, None
        desk.undone, desk.undone_at = command, desk.head
        entry.say("undone", f"Undone: {title_of(command)}, which was not finished.")
        if on_board(command):
            entry.ask_next()
        return
    step = None
    while step is None or step.joined:
        step = entry.ledger.step(desk.head)
        if step is None:
            raise Refusal("There is nothing to undo.")
        _cross(entry, step, desk.head - 1)
    entry.say("undone", f"Undone: {_describe(step)}")
    _settle(entry, step)


def _reverse_back(entry: Entry) -> None:
    desk = entry.desk
    *desk.before_back, (head, command) = desk.before_back
    while desk.head < head and (step := entry.ledger.step(desk.head + 1)):
        _cross(entry, step, step.number)
    entry.world, desk.open = entry.ledger.world(), command
    entry.say("redone", "Redone: the answer that back took.")


def redo(entry: Entry) -> None:
    desk = entry.desk
    if desk.before_back:
        _reverse_back(entry)
        return
    if desk.open and not automatic(desk.open):
        raise question_open()
    if desk.undone and desk.undone_at == desk.head:
        command, desk.undone = desk.undone, None
        entry.say("redone", f"Redone: {title_of(command)}, up to its open question.")
        entry.advance(command, Typed(), resuming=True)
        return
    first = step = entry.ledger.step(desk.head + 1)
    if first is None:
        raise Refusal("There is nothing to redo.")
    while step and (step is first or step.joined):
        _cross(entry, last := step, step.number)
        step = entry.ledger.step(desk.head + 1)
    entry.say("redone", f"Redone: {_describe(first)}")
    _settle(entry, first)
    entry.ask_again(last.command)


def back(entry: Entry) -> None:
    """Ask again for the last typed answer, taking back whatever followed from it."""
    desk = entry.desk
    command: Request | None = desk.open
    desk.before_back = [*desk.before_back, (desk.head, command)]
    if command and just_begun(command):
        entry.say("undone", f"Undone: {title_of(command)}, which had no answer yet.")
    while not (command and command.answers):
        step = entry.ledger.step(desk.head)
        if step is None:
            raise Refusal("No answer has been typed yet, so there is none to go back to.")
        if not step.command.answers and not step.joined:
            raise Refusal(
                f"The last step had no typed answer: {_describe(step)}",
                suggest("undo", "To take it back"),
            )
        _cross(entry, step, desk.head - 1)
        entry.world, command = entry.ledger.world(), step.command
        entry.say("reopened", f"Reopened: {_describe(step)}")
    *kept, last = command.answers
    entry.say("reopened", f"Took back the answer {quoted(last.text) if last.text else 'Enter'}.")
    entry.advance(replace(command, answers=kept), Typed(), resuming=True)


def next_undo(entry: Entry) -> str | None:
    """What undo would take back."""
    desk = entry.desk
    if desk.open and not automatic(desk.open):
        return f"{title_of(desk.open)}, which is not finished."
    step = entry.ledger.step(desk.head)
    while step and step.joined:
        step = entry.ledger.step(step.number - 1)
    return _describe(step) if step else None


def can_redo(entry: Entry) -> bool:
    desk = entry.desk
    if desk.open and not automatic(desk.open):
        return bool(desk.before_back)
    waiting = desk.before_back or (desk.undone and desk.undone_at == desk.head)
    return bool(waiting or entry.ledger.step(desk.head + 1))


def can_go_back(entry: Entry) -> bool:
    desk = entry.desk
    step = entry.ledger.step(desk.head)
    while step and step.joined and not step.command.answers:
        step = entry.ledger.step(step.number - 1)
    return any(each and each.answers for each in (desk.open, step and step.command))
