"""A whole campaign as readable JSON, and back."""

from typing import Any

import msgspec
from msgspec import Struct, json

from campaign.board.state import Board
from campaign.rules.model.game import Game
from campaign.rules.model.roster import Campaign, GameRecord, Reaper
from campaign.rules.wording.events import Refusal
from campaign.store import migrations
from campaign.store.ledger import Ledger, plain
from campaign.store.migrations.journal import with_patches
from campaign.store.own_files import Carried
from campaign.store.records import Desk, Patches, Step, World, images_of, kind_of

KIND = "reaper-campaign"


class Journalled(Struct):
    """A step, with what leads to the records on its other side."""

    step: Step
    patches: Patches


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
    taken_back: list[str] = []
    # None if the export does not say, as before format 3.
    files: list[Carried] | None = None


def dump(ledger: Ledger, files: list[Carried]) -> str:
    export = Export(
        kind=KIND,
        format=migrations.current_format(),
        **msgspec.structs.asdict(ledger.world()),
        games=ledger.records(),
        desk=ledger.desk(),
        journal=[Journalled(step, ledger.patches(step.number)) for step in ledger.steps(2**62)],
        frozen=ledger.all_frozen(),
        taken_back=ledger.taken_back(),
        files=files,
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
    if found < migrations.current_format():
        try:
            whole = with_patches(_as_stored(migrations.brought_up(whole, found)))
        except (AttributeError, LookupError, TypeError) as error:
            raise msgspec.ValidationError("a part is missing or has the wrong shape") from error
    export = msgspec.convert(whole | {"kind": KIND}, Export)
    for each in export.journal:
        for key in each.patches:
            kind_of(key)
    return export


def _as_stored(whole: dict[str, Any]) -> dict[str, Any]:
    """Each record with today's fields, since a patch must fit the record as it will be stored."""
    live = msgspec.convert(whole | {"kind": KIND, "journal": []}, Export)
    for each in whole["journal"]:
        images = each["images"].items()
        each["images"] = {key: plain(msgspec.convert(it, kind_of(key))) for key, it in images}
    return dict(plain(live), journal=whole["journal"])


def load(ledger: Ledger, export: Export) -> None:
    images = images_of(World(export.campaign, export.roster, export.game, export.board))
    images |= {f"record/{record.number}": record for record in export.games}
    ledger.swap(images)
    for digest, value in export.frozen.items():
        ledger.freeze(value, digest)
    for each in export.journal:
        ledger.add_step(each.step, each.patches)
    ledger.take_back(export.taken_back)
    ledger.copy_desk(export.desk)
