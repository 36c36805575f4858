"""The player's own YAML files: packed into an export, and unpacked in another home."""

import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from campaign.content.files.durable import drafted, move, remove
from campaign.content.files.paths import slug
from campaign.content.files.shelf import ENDINGS, Shelf
from campaign.content.files.text import MOST_BYTES, read_bytes
from campaign.content.library import DECK_FILES, RULE_FILES, Library
from campaign.rules.wording.events import Log, Refusal
from campaign.rules.wording.names import UNPRINTABLE, fold
from campaign.rules.wording.words import listed

COLLECTION = "collection"
LOOSE_FILES = (*RULE_FILES, *DECK_FILES, COLLECTION)
_NOT_ON_WINDOWS = re.compile(r'[<>:"\\|?*]|^(con|prn|aux|nul|(com|lpt)[0-9]) *\.', re.I)
WINDOWS = sys.platform == "win32"

# Whose files hold, where the export's and the home's differ.
Whose = Literal["export", "home"]
# A folder, or "" for the home itself, and the name that the library knows a file by.
Slot = tuple[str, str]


class Carried(Struct, omit_defaults=True):
    """A file exactly as it was: as text if it is UTF-8, and otherwise as bytes."""

    name: str
    text: str = ""
    data: bytes = b""

    @property
    def content(self) -> bytes:
        return self.data or self.text.encode()


def _shelves(library: Library) -> dict[str, Shelf]:
    shelves = (library.scenario_files, library.chart_files, library.map_files)
    return {shelf.own_folder.name: shelf for shelf in shelves if shelf.own_folder}


def _in_use(home: Path) -> dict[Slot, Path]:
    """Nothing is read, so a broken file is found like any other."""
    library = Library(home)
    found = {("", name): path for name in LOOSE_FILES if (path := library.own_file(name))}
    for folder, shelf in _shelves(library).items():
        found |= {(folder, key): path for key, path in shelf.scan(shelf.own_folder).items()}
    return found


def packed(home: Path, log: Log) -> list[Carried]:
    files = []
    for path in _in_use(home).values():
        name = path.relative_to(home).as_posix()
        if UNPRINTABLE.search(name):
            log.say("warning", f"Left out {name!a}. Give it a plainer name and export again.")
            continue
        try:
            data = read_bytes(path, MOST_BYTES)
            files.append(Carried(name, data.decode()))
        except UnicodeDecodeError:
            files.append(Carried(name, data=data))
        except Refusal as refusal:
            log.say("warning", f"Left out {name}. {refusal}")
    return files


def by_slot(files: list[Carried], home: Path) -> dict[Slot, Carried]:
    """Only a name that the library would read is taken, so none leads out of the home."""
    found: dict[Slot, Carried] = {}
    shelves = _shelves(Library(home))
    for file in files:
        folder, slash, leaf = file.name.rpartition("/")
        stem, dot, ending = leaf.lower().removesuffix(".txt").rpartition(".")
        placed = folder in shelves if slash else stem in LOOSE_FILES
        plain = not leaf.startswith(".") and not UNPRINTABLE.search(leaf)
        if not (placed and plain and dot + ending in ENDINGS):
            raise Refusal(f"{file.name[:80]!a} is no place for a file of yours")
        if WINDOWS and _NOT_ON_WINDOWS.search(leaf):
            stem = slug(stem)
            file = Carried(f"{folder}/{stem}.yaml", file.text, file.data)
        if found.setdefault((folder, fold(stem)), file) is not file:
            raise Refusal(f"it has {file.name} twice")
    return found


class Plan(NamedTuple):
    """What an import does to the home's files."""

    home: Path
    write: dict[Slot, Carried]
    set_aside: list[Slot]
    # The differences that remain, because the player chose his own files.
    left: list[str]


def plan(home: Path, theirs: dict[Slot, Carried], shared: bool, whose: Whose | None) -> Plan:
    """`shared` says that other campaigns are played under this home's files."""
    mine, shelves = _in_use(home), _shelves(Library(home))

    def rules(slot: Slot) -> bool:
        """It takes the place of something of ours, where another file only adds to the choice."""
        return not slot[0] or slot[1] in shelves[slot[0]].ours

    new = {slot: file for slot, file in theirs.items() if not _holds(mine.get(slot), file)}
    clashes = {}
    for slot, file in new.items():
        if slot in mine:
            clashes[slot] = f"{_named(mine[slot], home)} differs from the export's"
        elif shared and rules(slot):
            clashes[slot] = f"the export's {file.name} would apply to your other campaigns too"
    for slot, path in mine.items():
        if slot not in theirs and rules(slot) and slot != ("", COLLECTION):
            clashes[slot] = f"the campaign was played without your {_named(path, home)}"
    if clashes and not whose:
        raise Refusal(
            f"Nothing was changed: {'; '.join(clashes.values())}. Add --take-files to play every "
            "campaign here with the export's files, keeping a copy of yours, or --keep-mine to "
            "play this one with yours. To keep the two apart, import it with another --home."
        )
    if whose == "export":
        return Plan(home, new, [slot for slot in clashes if slot in mine], [])
    left = [theirs[slot].name if slot in theirs else _named(mine[slot], home) for slot in clashes]
    return Plan(home, {slot: file for slot, file in new.items() if slot not in clashes}, [], left)


def _named(path: Path, home: Path) -> str:
    return path.relative_to(home).as_posix()


def _holds(path: Path | None, file: Carried) -> bool:
    """Line endings change on the way between computers, and are no difference."""
    try:
        mine = read_bytes(path, MOST_BYTES) if path else None
    except Refusal:
        return False
    return mine is not None and mine.splitlines() == file.content.splitlines()


@contextmanager
def unpacked(plan: Plan, log: Log) -> Iterator[None]:
    """Every file is put back as it was, unless all of this and the block succeed."""
    home = plan.home
    with ExitStack() as undo:
        for slot in plan.set_aside:
            # Moving weapons.yaml would bring a weapons.yml into use.
            while path := _in_use(home).get(slot):
                copies = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
                copy = next(each for each in copies if not each.exists())
                move(path, copy)
                undo.callback(move, copy, path)
                log.say("file_kept", f"Your {_named(path, home)} is kept as {copy}.")
        for file in plan.write.values():
            path = home / file.name
            if path.exists() or path.is_symlink():
                raise Refusal(f"Nothing was changed: {path} is in the way. Move it and try again.")
            with drafted(path) as draft:
                draft.write_bytes(file.content)
            undo.callback(remove, path)
        yield
        undo.pop_all()
    if plan.write:
        log.say("files_added", f"Added {listed(f.name for f in plan.write.values())} to {home}.")
    if plan.left:
        text = f"It plays under your files, which differ from its own in {listed(plan.left)}."
        log.say("warning", text)
