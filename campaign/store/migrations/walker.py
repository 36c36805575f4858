"""The one list of the places where each kind of record is kept."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

# Plain JSON values, never the structs: those only know the present format.
Plain = dict[str, Any]
Change = Callable[[Plain], Plain]


def unchanged(record: Plain) -> Plain:
    return record


class Migration(NamedTuple):
    """From one format to the next. Each function gives a new record and leaves its own alone."""

    campaign: Change = unchanged
    reaper: Change = unchanged
    game: Change = unchanged
    record: Change = unchanged
    board: Change = unchanged
    command: Change = unchanged
    event: Change = unchanged
    scenario: Change = unchanged
    rulebook: Change = unchanged
    jobs: Change = unchanged
    # Given the whole campaign as it was, since what an answer meant can depend on that.
    first: Change = unchanged


def walk(whole: Plain, migration: Migration) -> Plain:
    """Change every record of a campaign that is in the export's shape, with whole records."""
    try:
        whole = migration.first(whole)
        return whole | {
            "campaign": migration.campaign(whole["campaign"]),
            "roster": [migration.reaper(each) for each in whole["roster"]],
            "game": _if_any(migration.game, whole["game"]),
            "board": _if_any(migration.board, whole["board"]),
            "games": [migration.record(each) for each in whole["games"]],
            "desk": _desk(whole["desk"], migration.command),
            "journal": [_journalled(each, migration) for each in whole["journal"]],
            "frozen": {key: _frozen(each, migration) for key, each in whole["frozen"].items()},
        }
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise msgspec.ValidationError("a part is missing or has the wrong shape") from error


def _if_any(change: Change, record: Plain | None) -> Plain | None:
    return None if record is None else change(record)


def _desk(desk: Plain, command: Change) -> Plain:
    actions = {key: _if_any(command, desk.get(key)) for key in ("open", "parked", "undone")}
    backs = [[head, _if_any(command, each)] for head, each in desk.get("before_back", [])]
    return desk | actions | {"before_back": backs}


def _journalled(journalled: Plain, migration: Migration) -> Plain:
    step, changes = journalled["step"], migration._asdict()
    command = migration.command(step["command"])
    events = [migration.event(each) for each in step["events"]]
    images = {
        key: _if_any(changes.get(key.partition("/")[0], unchanged), image)
        for key, image in journalled["images"].items()
    }
    return {"step": step | {"command": command, "events": events}, "images": images}


def _frozen(content: Plain, migration: Migration) -> Plain:
    """It keeps its old digest, which is how games and commands name it."""
    if "jobs" in content:
        return migration.jobs(content)
    return migration.rulebook(content) if "numbers" in content else migration.scenario(content)
