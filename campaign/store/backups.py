"""Rotating copies of each campaign. They are numbered as they are made, since clocks go back."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from campaign.content.files.durable import drafted, move, remove, scratch_beside, sync_folder
from campaign.store.errors import Unreadable
from campaign.store.folder import ENDING, Folder, companions
from campaign.store.ledger import Ledger
from campaign.store.peek import revision_in
from campaign.store.save import Save

KEPT = 10
# Releases 1 and 2 gave no serial number.
_NAME = re.compile(r"(?:n(\d+)-)?(\d{8}-\d{6})-\d{6}-(.+)")
UNREADABLE, DELETED = "unreadable", "deleted"
_LEAP = 2**30


class Backup(NamedTuple):
    serial: int
    # By the clock of the time, and only for showing.
    made: datetime
    path: Path
    reason: str

    @property
    def routine(self) -> bool:
        return " of game " in self.reason


def _named(paths: Iterable[Path]) -> Iterator[Backup]:
    for path in paths:
        if found := _NAME.fullmatch(path.stem):
            with suppress(ValueError):
                made = datetime.fromisoformat(found[2])
                yield Backup(int(found[1] or 0), made, path, found[3].replace("-", " "))


def _oldest_first(paths: Iterable[Path]) -> list[Backup]:
    """A campaign's unnumbered backups change places among themselves, to follow their revisions."""
    backups = sorted(_named(paths), key=lambda each: (each.serial, each.path.name))
    campaigns: dict[Path, list[tuple[int, bool, int]]] = {}
    for place, each in enumerate(backups):
        if not each.serial and (revision := revision_in(each.path)) is not None:
            campaigns.setdefault(each.path.parent, []).append((revision, not each.routine, place))
    ordered = list(backups)
    for found in campaigns.values():
        for (*_, place), (*_, source) in zip(found, sorted(found), strict=True):
            ordered[place] = backups[source]
    return ordered


def listing(folder: Folder) -> list[Backup]:
    """Every campaign's backups, newest first."""
    return _oldest_first(folder.backups.glob(f"*/*{ENDING}"))[::-1]


def _new_path(folder: Folder, save: Path, reason: str) -> Path:
    last = max((each.serial for each in _named(folder.backups.glob(f"*/*{ENDING}"))), default=0)
    name = f"n{last + 1:06}-{datetime.now():%Y%m%d-%H%M%S-%f}-{reason.replace(' ', '-')}{ENDING}"
    return folder.backups / save.stem / name


def back_up(folder: Folder, save: Save, reason: str) -> None:
    path = _new_path(folder, save.path, reason)
    save.copy_to(path)
    _rotate(path)


def _rotate(newest: Path) -> None:
    """Only the routine copies go, a superseded one first. A start never pushes out an end."""
    routine = [each for each in _oldest_first(newest.parent.glob(f"*{ENDING}")) if each.routine]
    reasons = [each.reason for each in routine]
    superseded = [each for n, each in enumerate(routine) if each.reason in reasons[n + 1 :]]
    spare = [
        each.path
        for each in dict.fromkeys([*superseded, *routine])
        if each.path != newest and (each.reason.startswith("start") or "-end-" in newest.name)
    ]
    for path in spare[: max(len(routine) - KEPT, 0)]:
        # One that another program has open goes next time.
        with suppress(OSError):
            path.unlink()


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
            # No other window may have seen the new revision. The file that it saw may be lost,
            # along with how far it had got, hence a long leap of no fixed length.
            seen = (revision_in(each) or 0 for each in backup.parent.glob(f"*{ENDING}"))
            desk.revision = max([desk.revision, *seen]) + _LEAP + secrets.randbelow(_LEAP)
            ledger.put_desk(desk)

    if live.path.exists():
        try:
            examine(live)
        except Unreadable:
            put_aside(folder, live, UNREADABLE)
        else:
            with scratch_beside(live.path) as draft, live.held() as held:
                held.copy_to(_new_path(folder, live.path, "before restoring"))
                prepare(draft)
                held.fill_from(draft)
            sync_folder(live.path.parent)
            return
    with drafted(live.path) as draft:
        prepare(draft)
        for stale in companions(live.path):
            remove(stale)
