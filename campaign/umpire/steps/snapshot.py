"""All that a screen needs for the next tap, from the save alone, so that every device agrees."""

from msgspec import Struct

from campaign.rules.wording.events import Event, Refusal
from campaign.umpire.commands.base import Offer
from campaign.umpire.reply import Json, event_json
from campaign.umpire.steps import history, offers
from campaign.umpire.steps.driver import Typed
from campaign.umpire.steps.entry import Entry, just_begun


class Snapshot(Struct):
    offers: list[Offer]
    # What undo would take back.
    undo: str | None
    # The command whose question is open.
    open: str | None
    # The player has just begun that command, and given it no answer.
    just_begun: bool
    # What the open action has said so far, or else the last step and any that led straight to it.
    news: list[Json]
    # The faults in his rule files, which stop whatever needs those rules.
    faults: list[str]
    warnings: list[Event]


def snapshot(entry: Entry) -> Snapshot:
    command = entry.desk.open
    return Snapshot(
        offers.actions(entry).actions,
        history.next_undo(entry),
        command.name if command else None,
        just_begun(command),
        [with_suggestion(event) for event in _news(entry)],
        entry.library().broken_rules(),
        entry.warnings,
    )


def with_suggestion(event: Event) -> Json:
    return event_json(event) | {"suggestion": event.suggestion}


def _news(entry: Entry) -> list[Event]:
    news: list[Event] = []
    if entry.desk.open:
        try:
            news = entry.attempt(entry.desk.open, Typed())[0].log.events
        except Refusal as refusal:
            news = [Event("warning", f"The open action cannot go on: {refusal}")]
        if news or entry.desk.open.answers:
            return news
    step = entry.ledger.step(entry.desk.head)
    while step:
        news = step.events + news
        step = entry.ledger.step(step.number - 1) if step.joined else None
    return news
