"""Showing the collection, and changing it by question and answer. Neither needs a campaign."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from campaign.content import collection as files
from campaign.content.collection_questions import take_stock
from campaign.rules.chance.questions import Text
from campaign.rules.model.collection import Collection
from campaign.rules.wording.events import Event, Refusal, suggest
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import quoted
from campaign.umpire.home import Home
from campaign.umpire.reply import Reply, question_of

BACK, STOP = ("back", "undo"), ("quit", "cancel", "exit", "q")


class Owned(Struct):
    collection: Collection
    # True until the player has a file of his own, which is at `path`.
    default: bool
    path: str | None


class Answers(Struct):
    """Those accepted so far. Nothing is kept, so they are sent again with the next."""

    answers: list[str]


def show(home: Home) -> Reply:
    library = home.library().lenient
    collection = files.read_collection(library)
    path = library.own_file(files.FILE)
    return Reply(
        events=[Event("warning", text) for text in files.remarks(collection)],
        view=Owned(collection, path is None, str(path) if path else None),
    )


def edit(home: Home, answers: Sequence[str]) -> Reply:
    """The next question after these answers. The file is written only once there is none."""
    library = home.library()
    now = files.salvage_collection(library)

    def after(given: list[str]) -> Text | Collection:
        questions = take_stock(library, now)
        try:
            asked = next(questions)
            for answer in given:
                assert isinstance(asked, Text)
                asked = questions.send(asked.read(answer.strip() or asked.default or ""))
        except StopIteration as end:
            made: Collection = end.value
            return made
        assert isinstance(asked, Text)
        return asked

    accepted: list[str] = []
    reached, error = after([]), None
    for answer in answers:
        if fold(answer) in STOP:
            return unchanged()
        wanted = accepted[:-1] if fold(answer) in BACK else [*accepted, answer]
        if isinstance(reached, Collection) and len(wanted) > len(accepted):
            raise Refusal(f"{quoted(answer)} is one answer too many. Nothing was changed.")
        try:
            reached, accepted = after(wanted), wanted
        except Refusal as refusal:
            error = str(refusal)
            break
    if isinstance(reached, Collection):
        return _save(home, reached)
    events = [] if answers else _faults(home)
    return Reply(error=error, events=events, question=question_of(reached), view=Answers(accepted))


def unchanged() -> Reply:
    return Reply(events=[Event("unchanged", "Your collection is as it was.")])


def _faults(home: Home) -> list[Event]:
    try:
        files.own_collection(home.library())
    except Refusal as refusal:
        return [Event("warning", f"{refusal}\nThe rest is offered below, and a copy will be kept.")]
    return []


def _save(home: Home, collection: Collection) -> Reply:
    library, events = home.library(), unchanged().events
    before = None
    with suppress(Refusal):
        before = files.own_collection(library)
    if collection != before:
        path, copy = files.write_collection(library, collection)
        advice = suggest("generate", "For a mission to fit it")
        events = [Event("written", "Your collection is saved.", {"path": str(path)}, advice)]
        if copy:
            events.append(Event("kept", f"The old file is kept as {copy}", {"path": str(copy)}))
    reply = show(home)
    reply.events[:0] = events
    return reply
