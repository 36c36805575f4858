"""Writing a file for the player, and knowing later whether it may be replaced unasked.

Each ends with a seal: the play in it, whose it is, and a digest of the rest, which an edit breaks.
"""

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from campaign.content.files.paths import write_file
from campaign.rules.wording.events import Refusal
from campaign.store import lineage
from campaign.store.lineage import Play
from campaign.store.own_files import Carried
from campaign.store.records import Desk, Step

NOBODY = "0" * 12
_SEAL = re.compile(r"reaper-seal:([0-9a-f]{12}):([0-9a-f]{16})")
_PLAY = re.compile(r"reaper-play:([0-9a-f]{16}):([0-9a-f]{16}) \Z")


class Owner(NamedTuple):
    """The campaign from which a file is written."""

    seed: int
    stem: str
    steps: list[Step]
    head: int
    taken_back: list[str]

    @property
    def mark(self) -> str:
        """Its file's name, unlike its own, is never changed and never given to another."""
        return _digest(f"{self.seed}:{self.stem}")[:12]


class _OldStep(Struct):
    step: Step


class _OldExport(Struct):
    """Without the records in its journal, which can run to hundreds of megabytes."""

    desk: Desk
    journal: list[_OldStep]


class _Files(Struct):
    files: list[Carried] = []


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _kind(text: str) -> str:
    return {"{": "export", "<": "page", "#": "markdown"}.get(text[:1], "")


def _sealed(text: str, owner: Owner | None) -> str:
    before, after = {
        "export": (text.rstrip().removesuffix("}").rstrip() + ',\n "seal": "', '"\n}\n'),
        "page": (text + "<!-- ", " -->\n"),
        "markdown": (text + "\n[//]: # (", ")\n"),
    }[_kind(text)]
    if owner:
        before += "reaper-play:{}:{} ".format(*lineage.play_in(owner.steps[: owner.head]))
    return f"{before}reaper-seal:{owner.mark if owner else NOBODY}:{_digest(before + after)}{after}"


def write_out(path: Path, text: str, owner: Owner | None, common: bool, force: bool) -> None:
    """A `common` file, such as the quick reference, may be replaced from any campaign."""
    if path.suffix.lower() == ".sqlite":
        raise Refusal("That ending belongs to saves, which are never written over. Choose another.")
    if os.path.isfile(path) and not force:
        why = _worth_keeping(path.read_text(encoding="utf-8", errors="replace"), text, owner)
        if why:
            raise Refusal(f"{path} {why}. Choose another name, or add --force to replace it.")
    write_file(path, _sealed(text, None if common else owner), force or path.is_file())


def _worth_keeping(old: str, new: str, owner: Owner | None) -> str | None:
    if not old:
        return None
    if _kind(old) != _kind(new):
        return "already exists"
    seals = list(_SEAL.finditer(old))
    if not seals:
        return "exists, and may hold your work"
    seal = seals[-1]
    if seal[2] != _digest(old[: seal.start()] + old[seal.end() :]):
        return "has been edited since it was written"
    if seal[1] == NOBODY:
        return None
    if not owner or seal[1] != owner.mark:
        return "belongs to another campaign"
    if not (play := _play_in(old, seal.start())):
        unchanged = old.startswith(new) and "\n" not in old[len(new) : seal.start()].strip()
        return None if unchanged else "may hold play that this campaign no longer has"
    if _kind(new) == "export" and (gone := _carried(old) - _carried(new)):
        return f"holds {min(gone)}, which is no longer in your folder"
    # Only an export keeps the steps that can be redone.
    steps = owner.steps if _kind(new) == "export" else owner.steps[: owner.head]
    kept = lineage.has(play, steps, owner.taken_back)
    return None if kept else "holds play that this campaign no longer has"


def _carried(export: str) -> set[str]:
    return {file.name for file in json.decode(export, type=_Files).files}


def _play_in(text: str, seal_at: int) -> Play | None:
    """Release 2's seal did not say, but an export's own journal does."""
    if found := _PLAY.search(text, max(seal_at - 100, 0), seal_at):
        return Play(found[1], found[2])
    try:
        exported = json.decode(text, type=_OldExport)
    except DecodeError:
        return None
    return lineage.play_in([each.step for each in exported.journal[: exported.desk.head]])
