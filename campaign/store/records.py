"""The shapes that a save and an export hold. A change here raises the save format."""

from typing import Any

from msgspec import Struct, ValidationError

from campaign.board.state import Board
from campaign.rules.chance.answers import Given
from campaign.rules.model.game import Game
from campaign.rules.model.roster import Campaign, GameRecord, Reaper
from campaign.rules.wording.events import Event

# Each record, as plain JSON values, under a key such as "game" or "reaper/3". None means absent.
Images = dict[str, Any]
# Under the same keys, what turns each record into the one on a step's other side.
Patches = dict[str, Any]
RECORDS: dict[str, Any] = {
    "campaign": Campaign,
    "game": Game | None,
    "board": Board | None,
    "reaper": Reaper | None,
    "record": GameRecord | None,
}


class World(Struct):
    """Everything that a command can change, apart from the records of finished games."""

    campaign: Campaign
    roster: list[Reaper] = []
    game: Game | None = None
    board: Board | None = None


def images_of(world: World) -> Images:
    parts: Images = {"campaign": world.campaign, "game": world.game, "board": world.board}
    return parts | {f"reaper/{reaper.id}": reaper for reaper in world.roster}


def kind_of(key: str) -> Any:
    kind, slash, number = key.partition("/")
    if kind not in RECORDS or (kind in ("reaper", "record")) != bool(slash and number.isdecimal()):
        raise ValidationError("the journal names an unknown record")
    return RECORDS[kind]


class Answer(Struct):
    """What was typed, and enough of its question to notice if an upgrade now asks another."""

    key: str
    figure: str | None
    dice: int | None
    text: str
    # Set if it came as a value. The text is then only for the log.
    value: Given | None = None


class Request(Struct):
    """An action is saved as its command and answers, and resumed by running it again."""

    name: str
    args: dict[str, Any] = {}
    force: bool = False
    answers: list[Answer] = []
    # It followed from the player's last entry, and is taken back with that.
    unasked: bool = False


class Step(Struct, kw_only=True):
    """One finished action in the journal."""

    number: int
    command: Request
    summary: str
    events: list[Event]
    game: int | None = None
    turn: int | None = None
    # It followed from the step before with nothing typed between, so the two are undone together.
    joined: bool = False


class Desk(Struct):
    """Where the player is. Steps after `head` have been undone and can be redone."""

    revision: int = 0
    head: int = 0
    open: Request | None = None
    # A board game's question, put by while the Reapers have the prompt.
    parked: Request | None = None
    # The open action that undo took back, and the head at which redo brings it back.
    undone: Request | None = None
    undone_at: int = 0
    # The head and open action that each `back` in a row left, so that redo can return to them.
    before_back: list[tuple[int, Request | None]] = []
