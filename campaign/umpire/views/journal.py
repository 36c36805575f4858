"""What has happened, step by step."""

from msgspec import Struct

from campaign.rules.wording.events import Event
from campaign.umpire.reply import Json, event_json
from campaign.umpire.scene import Scene


class LoggedStep(Struct, kw_only=True):
    step: int
    command: str
    turn: int | None
    forced: bool
    answers: list[str]
    # Flat, as in a reply: each kind of event has keys of its own.
    events: list[Json]
    text: str


class Journal(Struct):
    log: list[LoggedStep]


def _told(events: list[Event]) -> str:
    return " ".join(event.text for event in events if event.about.kept != "never")


def log(scene: Scene, last: int | None, number: int | None) -> Journal:
    serial = None
    if number is not None:
        record, game = scene.ledger.get(f"record/{number}"), scene.world.game
        playing = game and number == scene.world.campaign.games_played + 1
        serial = game.serial if game and playing else record["serial"] if record else -1
    steps = [
        LoggedStep(
            step=step.number,
            command=step.command.name,
            turn=step.turn,
            forced=step.command.force,
            answers=[answer.text for answer in step.command.answers],
            events=[event_json(event) for event in step.events],
            text=_told(step.events),
        )
        for step in scene.ledger.steps(scene.ledger.desk().head, serial, last)
    ]
    return Journal(steps)
