"""The player's campaigns as a whole: making, choosing, importing, deleting and restoring them."""

import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from campaign.content.files.durable import drafted
from campaign.content.files.text import decode, read_bytes
from campaign.content.library import Library
from campaign.rules.camp.recruiting import enlist
from campaign.rules.model.roster import Campaign, Crew
from campaign.rules.wording.events import Log, Refusal
from campaign.rules.wording.names import clean_name, fold, matches, pick, same, unused
from campaign.rules.wording.words import as_typed, listed
from campaign.store import backups, errors, export, own_files
from campaign.store.bounds import Unsound
from campaign.store.folder import ENDING, Folder
from campaign.store.ledger import Ledger
from campaign.store.records import Desk, World, images_of
from campaign.store.save import Patience, Save
from campaign.umpire.commands.team import Rename
from campaign.umpire.kept import Kept
from campaign.umpire.reply import Reply
from campaign.umpire.steps.integrity import MISSHAPEN, check_import, examine
from campaign.umpire.umpire import Scouting, Umpire

LARGEST_EXPORT = 1_000_000_000


class ListedCampaign(Struct, kw_only=True):
    name: str
    file: str
    current: bool
    problem: str | None = None
    # A file with a problem tells neither.
    games_played: int | UnsetType = UNSET
    in_game: bool | UnsetType = UNSET
    shares_name: bool = False


class CampaignList(Struct):
    campaigns: list[ListedCampaign]


class ListedBackup(Struct, kw_only=True):
    number: int
    campaign: str
    made: str
    reason: str
    file: str


class BackupList(Struct):
    backups: list[ListedBackup]


class Campaigns:
    def __init__(
        self, home: Path, library: Callable[[], Library], tell: Callable[[str], object]
    ) -> None:
        self.folder = Folder(home)
        self.library = library
        self.patience = Patience(tell)

    def open(self, path: Path, scouting: Scouting = nullcontext) -> Umpire:
        return Umpire(self.folder, path, self.library, self.patience, scouting)

    def _save(self, path: Path) -> Save:
        return Save(path, patience=self.patience)

    def _world(self, path: Path) -> World:
        try:
            return self._save(path).world()
        except MISSHAPEN:
            raise errors.damaged(path) from None

    def listing(self) -> list[ListedCampaign]:
        """A file that cannot be read is listed with its trouble, and hides none of the others."""
        current, found = self.folder.current(), []
        for path in self.folder.files():
            entry = ListedCampaign(name=path.stem, file=str(path), current=path == current)
            try:
                world = self._world(path)
            except Refusal as refusal:
                entry.problem = str(refusal)
            else:
                entry.name, entry.games_played = world.campaign.name, world.campaign.games_played
                entry.in_game = bool(world.game)
            found.append(entry)
        names = [fold(entry.name) for entry in found]
        return [replace(entry, shares_name=names.count(fold(entry.name)) > 1) for entry in found]

    def find(self, text: str) -> ListedCampaign:
        """By name. A copied file has its original's name, so the file's own name works too."""
        listing = self.listing()
        files = {Path(entry.file).name: entry for entry in listing}
        names = {fold(entry.name): entry.name for entry in listing}.values()
        stems = {Path(file).stem: entry for file, entry in files.items()}
        if text.lower().endswith(ENDING) and (file := same(text, files)):
            return files[file]
        if not same(text, names) and (stem := same(text, stems)):
            return stems[stem]
        wanted = fold(same(text, names) or pick(text, names, "campaign called"))
        found = [file for file, entry in files.items() if fold(entry.name) == wanted]
        if len(found) > 1:
            raise Refusal(
                f"{len(found)} campaigns are called {files[found[0]].name}. "
                f"Give the file's name instead: {listed(map(as_typed, found), 'or')}."
            )
        return files[found[0]]

    def _names(self, but: Path | None = None) -> list[str]:
        return [entry.name for entry in self.listing() if entry.file != str(but)]

    def _free_name(self, name: str, advice: str, but: Path | None = None) -> str:
        for other in self._names(but):
            if fold(other) == fold(name):
                raise Refusal(f"There is already a campaign called {other}. {advice}")
        return name

    def _make(
        self,
        name: str,
        advice: str,
        fill: Callable[[Ledger], None],
        along_with: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> Path:
        """`along_with` is entered once the save has proved sound, and left once it is in place."""
        with self.folder.reserved():
            path = self.folder.unused_path(self._free_name(name, advice))
            with ExitStack() as beside, drafted(path) as draft:
                with Save(draft).creating() as ledger:
                    fill(ledger)
                beside.enter_context(along_with())
            self.folder.switch_to(path)
        return path

    def create(
        self, name: str, empty: bool, seed: int | None, options: dict[str, str], log: Log
    ) -> Path:
        name = clean_name(name)
        seed = secrets.randbelow(10**9) if seed is None else seed
        world = World(Campaign(name=name, seed=seed, options=options))
        log.say("campaign_made", f"The campaign {name} begins.")
        ready = () if empty else self.library().recruits.ready

        def fill(ledger: Ledger) -> None:
            crew = Crew(Kept(self.library(), ledger, world, []), world.campaign, world.roster, log)
            for recruit in ready:
                enlist(crew, recruit)
            ledger.swap(images_of(world))
            ledger.put_desk(Desk())

        return self._make(name, "Choose another name, or switch to it with use.", fill)

    def for_board_games(self, log: Log) -> Path:
        """A save for a player who has no campaign. It has a team, in case he goes on to one."""
        return self.create(unused("Board game", self._names()), False, None, {}, log)

    def rename(self, umpire: Umpire, name: str) -> Reply:
        with self.folder.reserved():
            free = self._free_name(clean_name(name), "Choose another.", but=umpire.save.path)
            return umpire.run(Rename(free))

    def export(self, umpire: Umpire, log: Log) -> str:
        files = own_files.packed(self.folder.home, log)
        return umpire.read(lambda scene: export.dump(scene.ledger, files))

    def import_(
        self, file: Path, name: str | None, whose: own_files.Whose | None, log: Log
    ) -> Path:
        text, _ = decode(read_bytes(file, LARGEST_EXPORT), str(file))
        try:
            exported = export.parse(text)
        except Refusal as refusal:
            raise Refusal(f"{file}: {refusal}") from None
        called = exported.campaign.name if name is None else clean_name(name)
        home, theirs = self.folder.home, {}

        def fill(ledger: Ledger) -> None:
            export.load(ledger, exported)
            ledger.put_desk(exported.desk)
            try:
                check_import(ledger)
                theirs.update(own_files.by_slot(exported.files or [], home))
            except Refusal as refusal:
                raise Unsound(str(refusal).removesuffix(".")) from None
            if called != exported.campaign.name:
                ledger.rename_throughout(called)

        def with_its_files() -> AbstractContextManager[None]:
            if exported.files is None:
                return nullcontext()
            shared = bool(self.folder.files())
            return own_files.unpacked(own_files.plan(home, theirs, shared, whose), log)

        advice = "Nothing was changed. Give this one another with --name NAME."
        try:
            return self._make(called, advice, fill, with_its_files)
        except (Unsound, errors.Unreadable, OverflowError, UnicodeError) as error:
            why = error if isinstance(error, Unsound) else "its parts do not agree"
            raise Refusal(f"{file} cannot be played: {why}. Export the campaign again.") from None

    def delete(self, path: Path) -> None:
        with self.folder.reserved():
            backups.put_aside(self.folder, self._save(path), backups.DELETED)

    def backups(self) -> list[ListedBackup]:
        every = backups.listing(self.folder)
        names: dict[Path, str] = {}
        for backup in every:
            if backup.path.parent not in names and (name := self._name_in(backup.path)):
                names[backup.path.parent] = name
        return [
            ListedBackup(
                number=number,
                campaign=names.get(backup.path.parent, backup.path.parent.name),
                made=backup.made.isoformat(" "),
                reason=backup.reason,
                file=str(backup.path),
            )
            for number, backup in enumerate(every, 1)
        ]

    def _name_in(self, backup: Path) -> str | None:
        try:
            return self._world(backup).campaign.name
        except Refusal:
            return None

    def _place_of(self, backup: ListedBackup) -> Path:
        return self.folder.campaigns / f"{Path(backup.file).parent.name}{ENDING}"

    def _choose_backup(self, text: str) -> ListedBackup:
        """A backup's number in the list, or a campaign's name for its newest sound one."""
        every = self.backups()
        if numbered := [each for each in every if str(each.number) == text]:
            return numbered[0]
        names = dict.fromkeys(each.campaign for each in every)
        stems = dict.fromkeys(self._place_of(each).stem for each in every)
        if not every or (text.isdecimal() and not same(text, names | stems)):
            raise Refusal(f"There is no backup {text}. Type backups to list them.")
        if same(text, names) or (matches(text, names) and not same(text, stems)):
            wanted = fold(same(text, names) or pick(text, names, "backup of a campaign called"))
            found = [each for each in every if fold(each.campaign) == wanted]
        else:
            among = stems if matches(text, stems) else names
            stem = pick(text, among, "backup of a campaign called")
            found = [each for each in every if self._place_of(each).stem == stem]
        newest: dict[Path, ListedBackup] = {}
        for each in found:
            if self._place_of(each) not in newest and self._sound(each):
                newest[self._place_of(each)] = each
        if not newest:
            raise Refusal(f"No backup of {found[0].campaign} can be read. Type backups.")
        if len(newest) > 1:
            ways = (
                f"restore {each.number} "
                + (f"rolls {place.name} back" if place.exists() else "brings back a deleted one")
                + f" ({each.made})"
                for place, each in newest.items()
            )
            raise Refusal(f"More than one campaign has had that name: {'; '.join(ways)}.")
        return next(iter(newest.values()))

    def _sound(self, backup: ListedBackup) -> bool:
        if backup.reason == backups.UNREADABLE:
            return False
        try:
            examine(self._save(Path(backup.file)))
        except errors.Unreadable:
            return False
        return True

    def restore(self, text: str) -> tuple[Path, ListedBackup]:
        """The campaign's file, and the backup that was used."""
        with self.folder.reserved():
            chosen = self._choose_backup(text)
            path = self._place_of(chosen)
            taken = [] if path.exists() else self._names()

            def stand_beside(ledger: Ledger) -> None:
                name = ledger.world().campaign.name
                if unused(name, taken) != name:
                    ledger.rename_throughout(unused(name, taken))

            backups.restore(self.folder, Path(chosen.file), self._save(path), examine, stand_beside)
            self.folder.switch_to(path)
        return path, chosen
