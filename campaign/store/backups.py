"""Rotating copies of each campaign."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from campaign.content.durable import drafted, move, scratch_beside, sync_folder
from campaign.store.folder import ENDING, Folder, companions
from campaign.store.ledger import Ledger
from campaign.store.save import Save
from campaign.store.troubles import Unreadable

KEPT = 10
_NAME = re.compile(r"(\d{8}-\d{6})-\d{6}-(.+)")
UNREADABLE, DELETED = "unreadable", "deleted"


class Backup(NamedTuple):
    path: Path
    made: datetime
    reason: str


def listing(folder: Folder) -> list[Backup]:
    """Every campaign's backups, newest first."""
    paths = sorted(folder.backups.glob(f"*/*{ENDING}"), key=lambda path: path.name, reverse=True)
    return [
        Backup(path, datetime.strptime(found[1], "%Y%m%d-%H%M%S"), found[2].replace("-", " "))
        for path in paths
        if (found := _NAME.fullmatch(path.stem))
    ]


def _new_path(folder: Folder, save: Path, reason: str) -> Path:
    name = f"{datetime.now():%Y%m%d-%H%M%S-%f}-{reason.replace(' ', '-')}{ENDING}"
    return folder.backups / save.stem / name


def back_up(folder: Folder, save: Save, reason: str) -> None:
    path = _new_path(folder, save.path, reason)
    save.copy_to(path)
    _rotate(path)


def _rotate(newest: Path) -> None:
    """Only the routine copies go, a superseded one first. A start never pushes out an end."""
    routine = sorted(newest.parent.glob(f"*-of-game-*{ENDING}"))
    reasons = [path.stem.split("-", 3)[-1] for path in routine]
    superseded = [path for n, path in enumerate(routine) if reasons[n] in reasons[n + 1 :]]
    spare = [
        path
        for path in dict.fromkeys([*superseded, *routine])
        if path != newest and ("-start-" in path.name or "-end-" in newest.name)
    ]
    for path in spare[: max(len(routine) - KEPT, 0)]:
        path.unlink(missing_ok=True)


def put_aside(folder: Folder, save: Save, reason: str) -> None:
    """Move a file among its backups as it is, with any rollback journal that belongs to it."""
    # Let a write in another window finish. Windows will not rename the file while it is held.
    with suppress(Unreadable), save.held():
        pass
    path = _new_path(folder, save.path, reason)
    move(save.path, path)
    for old, new in zip(companions(save.path), companions(path), strict=True):
        with suppress(FileNotFoundError):
            move(old, new)


def restore(
    folder: Folder,
    backup: Path,
    live: Save,
    examine: Callable[[Save], object],
    adjust: Callable[[Ledger], None],
) -> None:
    """Put a backup in its campaign's place, keeping whatever was there as another backup."""
    examine(Save(backup))

    def prepare(draft: Path) -> None:
        Save(backup).copy_to(draft)
        with Save(draft).transaction(write=True) as ledger:
            adjust(ledger)
            desk = ledger.desk()
            # The clock is past any revision that another window can have seen.
            desk.revision = max(desk.revision, time.time_ns() // 1000)
            ledger.put_desk(desk)

    if live.path.exists():
        try:
            examine(live)
        except Unreadable:
            put_aside(folder, live, UNREADABLE)
        else:
            with scratch_beside(live.path) as draft, live.held() as held:
                prepare(draft)
                held.copy_to(_new_path(folder, live.path, "before restoring"))
                held.fill_from(draft)
            sync_folder(live.path.parent)
            return
    with drafted(live.path) as draft:
        prepare(draft)
        for stale in companions(live.path):
            stale.unlink(missing_ok=True)
