"""What can be wrong with a save, in plain words that name the file."""

import os
import re
import sqlite3
from pathlib import Path

from campaign.rules.wording.events import Refusal

KEPT = "Nothing is lost, but this entry was not saved."
# SQLite gives these no code of their own.
_BROKEN_SCHEMA = re.compile("no such (table|column)|no column|file format|malformed|not decode")
_CORRUPT = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
)


class Unreadable(Refusal):
    """The file is damaged, too new, or not a campaign. It has not been touched."""


def code_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_busy(error: BaseException | None) -> bool:
    return code_of(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def damaged(path: Path) -> Unreadable:
    return Unreadable(f"{path} is damaged, and has not been touched. Type backups to find a copy.")


def not_ours(path: Path) -> Unreadable:
    return Unreadable(
        f"{path} is not a campaign, or is damaged, and has not been touched. "
        "Type list for the others, or backups to find a copy."
    )


def too_new(path: Path, found: int) -> Unreadable:
    return Unreadable(
        f"{path} was saved by a newer version (format {found}). "
        "Upgrade the program to open it. The file has not been touched."
    )


def explain(path: Path, error: BaseException | None) -> Refusal:
    """Only what is known to be damage is called damage, because restore sets such a file aside."""
    code, name = code_of(error), getattr(error, "sqlite_errorname", "")
    if is_busy(error):
        return Refusal(f"Another program is using {path}. {KEPT} Close it and try again.")
    if not os.path.exists(path) and os.path.isdir(path.parent):
        return Unreadable(f"{path} has gone. Type list or backups to see what there is.")
    if code == sqlite3.SQLITE_FULL or name in ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC"):
        return Refusal(
            f"The disk is full or failing, so {path} cannot be written. {KEPT} "
            "Free some space and try again."
        )
    if code == sqlite3.SQLITE_NOTADB:
        return not_ours(path)
    if code in _CORRUPT or _BROKEN_SCHEMA.search(str(error)):
        return damaged(path)
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM):
        if _header_forbids_writing(path):
            return damaged(path)
        return Refusal(f"{path} or its folder is read-only. {KEPT} Make it writable and try again.")
    return Refusal(
        f"{path} could not be used ({error}). {KEPT} Check that its folder can be reached and is "
        "not read-only, and try again."
    )


def _header_forbids_writing(path: Path) -> bool:
    """Byte 18 is the version needed to write, which SQLite only ever sets to 1 or 2."""
    try:
        with path.open("rb") as file:
            return file.read(19)[18:] > b"\2"
    except OSError:
        return False
