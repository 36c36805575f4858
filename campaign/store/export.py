"""A whole campaign as readable JSON, and back."""

from typing import Any

import msgspec
from msgspec import Struct, json

from campaign.board.state import Board
from campaign.rules.model.game import Game
from campaign.rules.model.roster import Campaign, GameRecord, Reaper
from campaign.rules.wording.events import Refusal
from campaign.store import migrations
from campaign.store.ledger import Ledger
from campaign.store.records import RECORDS, Desk, Images, Step, World, images_of

KIND = "reaper-campaign"


class Journalled(Struct):
    """A step, with the records on its other side."""

    step: Step
    images: Images


class Export(Struct, kw_only=True):
    kind: str
    format: int
    campaign: Campaign
    roster: list[Reaper]
    game: Game | None
    board: Board | None
    games: list[GameRecord]
    desk: Desk
    journal: list[Journalled]
    frozen: dict[str, Any]


def dump(ledger: Ledger) -> str:
    export = Export(
        kind=KIND,
        format=migrations.current_format(),
        **msgspec.structs.asdict(ledger.world()),
        games=ledger.records(),
        desk=ledger.desk(),
        journal=[Journalled(step, ledger.images(step.number)) for step in ledger.steps(2**62)],
        frozen=ledger.all_frozen(),
    )
    return json.format(json.encode(export), indent=1).decode() + "\n"


def parse(text: str) -> Export:
    advice = "Use a file made by export."
    try:
        data = json.decode(text)
        if not isinstance(data, dict) or data.get("kind") != KIND:
            raise Refusal(f"This is not an exported campaign. {advice}")
        found = msgspec.convert(data.get("format"), int)
        if found > migrations.current_format():
            raise Refusal(f"This was exported by a newer version (format {found}). Upgrade first.")
        export = brought_up(data, found)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"This is not a whole export ({error}). {advice}") from None
    numbers = [each.step.number for each in export.journal]
    ids = [reaper.id for reaper in export.roster]
    games = [record.number for record in export.games]
    if len(set(ids)) < len(ids) or len(set(games)) < len(games):
        raise Refusal(f"Two Reapers or two games in this export have one number. {advice}")
    if numbers != list(range(1, len(numbers) + 1)) or not 0 <= export.desk.head <= len(numbers):
        raise Refusal(f"This export has lost part of its journal. {advice}")
    return export


def brought_up(whole: dict[str, Any], found: int) -> Export:
    """From plain values in the format found, whether an export's or a save's."""
    export = msgspec.convert(migrations.brought_up(whole, found) | {"kind": KIND}, Export)
    for each in export.journal:
        each.images = {key: _checked(key, image) for key, image in each.images.items()}
    return export


def _checked(key: str, image: Any) -> Any:
    kind, slash, number = key.partition("/")
    if kind not in RECORDS or (kind in ("reaper", "record")) != bool(slash and number.isdecimal()):
        raise msgspec.ValidationError("the journal names an unknown record")
    return msgspec.to_builtins(msgspec.convert(image, RECORDS[kind]))


def load(ledger: Ledger, export: Export) -> None:
    images = images_of(World(export.campaign, export.roster, export.game, export.board))
    images |= {f"record/{record.number}": record for record in export.games}
    ledger.swap(msgspec.to_builtins(images))
    for digest, value in export.frozen.items():
        ledger.freeze(value, digest)
    for each in export.journal:
        ledger.add_step(each.step, each.images)
    ledger.copy_desk(export.desk)
