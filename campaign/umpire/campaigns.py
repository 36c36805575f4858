"""The player's campaigns as a whole: making, choosing, importing, deleting and restoring them."""

import secrets
from collections.abc import Callable
from pathlib import Path

import msgspec

from campaign.content.library import Library
from campaign.content.text import decode, read_bytes
from campaign.rules.events import Log, Refusal
from campaign.rules.names import clean_name, fold, matches, pick, same, unused
from campaign.rules.recruiting import enlist
from campaign.rules.roster import Camp, Campaign
from campaign.store import backups, export
from campaign.store.folder import Folder
from campaign.store.ledger import Ledger
from campaign.store.records import Desk, World
from campaign.store.save import Save, Unreadable, drafted
from campaign.umpire.integrity import check_import
from campaign.umpire.reply import Json
from campaign.umpire.umpire import Umpire

LARGEST_EXPORT = 1_000_000_000


class Campaigns:
    def __init__(self, home: Path, library: Callable[[], Library]) -> None:
        self.folder = Folder(home)
        self.library = library

    def open(self, path: Path) -> Umpire:
        return Umpire(self.folder, path, self.library)

    def listing(self) -> list[Json]:
        """A file that cannot be read is listed with its trouble, and hides none of the others."""
        current, found = self.folder.current(), []
        for path in self.folder.files():
            entry: Json = {"name": path.stem, "file": str(path), "current": path == current}
            try:
                world = self.open(path).read(lambda scene: scene.world)
            except Refusal as refusal:
                entry["problem"] = str(refusal)
            else:
                entry |= {"name": world.campaign.name, "problem": None}
                entry |= {"games_played": world.campaign.games_played, "in_game": bool(world.game)}
            found.append(entry)
        return found

    def find(self, text: str) -> Path:
        """By name. A copied file has its original's name, so the file's own name works too."""
        paths: dict[str, Path] = {}
        for entry in sorted(self.listing(), key=lambda entry: len(entry["file"])):
            path = Path(entry["file"])
            paths[path.name if fold(entry["name"]) in map(fold, paths) else entry["name"]] = path
        stems = {path.stem: path for path in paths.values()}
        if not same(text, paths) and (stem := same(text, stems)):
            return stems[stem]
        return paths[pick(text, paths, "campaign called")]

    def free_name(self, name: str, advice: str, but: Path | None = None) -> str:
        name = clean_name(name)
        for entry in self.listing():
            if fold(entry["name"]) == fold(name) and entry["file"] != str(but):
                raise Refusal(f"There is already a campaign called {entry['name']}. {advice}")
        return name

    def _make(self, name: str, fill: Callable[[Ledger], None]) -> Path:
        path = self.folder.unused_path(name)
        with drafted(path) as draft, Save(draft).creating() as ledger:
            fill(ledger)
        self.folder.switch_to(path)
        return path

    def create(
        self, name: str, empty: bool, seed: int | None, options: dict[str, str], log: Log
    ) -> Path:
        name = self.free_name(name, "Choose another name, or switch to it with use.")
        seed = secrets.randbelow(10**9) if seed is None else seed
        world = World(Campaign(name=name, seed=seed, options=options))
        log.say("campaign_made", f"The campaign {name} begins.")
        camp = Camp(self.library(), world.campaign, world.roster, log)
        for recruit in () if empty else camp.rules.recruits.ready:
            enlist(camp, recruit)

        def fill(ledger: Ledger) -> None:
            ledger.swap(msgspec.to_builtins(export.images_of(world)))
            ledger.put_desk(Desk())

        return self._make(name, fill)

    def for_board_games(self, log: Log) -> Path:
        """A save for a player who has no campaign. It has a team, in case he goes on to one."""
        name = unused("Board game", (entry["name"] for entry in self.listing()))
        return self.create(name, False, None, {}, log)

    def import_(self, file: Path, name: str | None) -> Path:
        text = decode(read_bytes(file, LARGEST_EXPORT), str(file))
        try:
            exported = export.parse(text)
        except Refusal as refusal:
            raise Refusal(f"{file}: {refusal}") from None
        advice = "Nothing was changed. Give this one another with --name NAME."
        old = exported.campaign.name
        name = exported.campaign.name = self.free_name(name or old, advice)
        for entry in exported.journal:
            # Otherwise undo would bring the old name back with the record that holds it.
            if name != old and "campaign" in entry.images:
                entry.images["campaign"]["name"] = name

        def fill(ledger: Ledger) -> None:
            export.load(ledger, exported)
            check_import(ledger, self.library)

        try:
            return self._make(name, fill)
        except (Unreadable, OverflowError):
            raise Refusal(f"{file}: its parts do not agree. Export the campaign again.") from None

    def delete(self, path: Path) -> None:
        backups.put_aside(self.folder, path, "deleted")

    def backups(self) -> list[Json]:
        every = backups.listing(self.folder)
        newest = {backup.path.parent: backup.path for backup in reversed(every)}
        names = {folder: _name_in(path) for folder, path in newest.items()}
        return [
            {
                "number": number,
                "campaign": names[backup.path.parent],
                "made": backup.made.isoformat(" "),
                "reason": backup.reason,
                "file": str(backup.path),
            }
            for number, backup in enumerate(every, 1)
        ]

    def restore(self, text: str) -> Path:
        """A backup's number in the list, or a campaign's name for its newest."""
        listed = self.backups()[::-1]
        files = {Path(each["file"]).parent.name: each["file"] for each in listed}
        files |= {each["campaign"]: each["file"] for each in listed}
        numbered = {str(each["number"]): each["file"] for each in listed}
        if not (text in numbered or same(text, files)) and (text.isdecimal() or not listed):
            raise Refusal(f"There is no backup {text}. Type backups to list them.")
        found = {files[name] for name in matches(text, files)}
        if text not in numbered and len(found) != 1:
            pick(text, files, "backup of a campaign called")
        chosen = Path(numbered.get(text) or found.pop())
        path = backups.restore(self.folder, chosen)
        with self.open(path).save.transaction(write=True) as ledger:
            ledger.put_desk(ledger.desk())
        self.folder.switch_to(path)
        return path


def _name_in(backup: Path) -> str:
    try:
        with Save(backup).transaction() as ledger:
            return str(ledger.get("campaign")["name"])
    except Refusal:
        return backup.parent.name
