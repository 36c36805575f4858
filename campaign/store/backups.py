"""Rotating copies of each campaign."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from campaign.store.folder import ENDING, Folder
from campaign.store.save import Save, Unreadable

KEPT = 10
_NAME = re.compile(r"(\d{8}-\d{6})-\d{6}-(.+)")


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
    """Only the routine copies, made as games start and end, are ever rotated away."""
    path = _new_path(folder, save.path, reason)
    save.copy_to(path)
    for old in sorted(path.parent.glob(f"*-of-game-*{ENDING}"))[:-KEPT]:
        if old != path:
            old.unlink(missing_ok=True)


def put_aside(folder: Folder, save: Path, reason: str) -> None:
    """Move a file among its backups as it is, with any rollback journal that belongs to it."""
    path = _new_path(folder, save, reason)
    path.parent.mkdir(parents=True, exist_ok=True)
    save.replace(path)
    if (journal := Path(f"{save}-journal")).exists():
        journal.replace(f"{path}-journal")


def restore(folder: Folder, backup: Path) -> Path:
    """Put a backup in its campaign's place, keeping whatever was there as another backup."""
    source = Save(backup)
    source.check()
    path = folder.campaigns / f"{backup.parent.name}{ENDING}"
    if path.exists():
        try:
            with Save(path).transaction() as ledger:
                ledger.world()
        except Unreadable:
            put_aside(folder, path, "unreadable")
        else:
            back_up(folder, Save(path), "before restoring")
    source.copy_to(path)
    return path
