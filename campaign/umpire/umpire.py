"""The umpire: each call is one transaction on one campaign, and gives one reply."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from campaign.content.files.faults import BrokenFile
from campaign.content.library import Library
from campaign.rules.chance.answers import Given
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Event, Refusal, suggest
from campaign.store import backups
from campaign.store.folder import Folder
from campaign.store.ledger import Ledger
from campaign.store.records import World
from campaign.store.save import Patience, Save
from campaign.umpire import dealing
from campaign.umpire.commands.base import Command
from campaign.umpire.kept import remember
from campaign.umpire.reply import Reply, question_of
from campaign.umpire.scene import Scene
from campaign.umpire.state import state_of
from campaign.umpire.steps import history, offers
from campaign.umpire.steps.driver import Typed
from campaign.umpire.steps.entry import Entry, on_board
from campaign.umpire.steps.integrity import MISSHAPEN, examine
from campaign.umpire.steps.snapshot import snapshot

T = TypeVar("T")
# Shows the wait, when a command finds that the job board has still to be dealt.
Scouting = Callable[[], AbstractContextManager[dealing.Progress | None]]
A_DAY = 24 * 60 * 60


class Umpire:
    def __init__(
        self,
        folder: Folder,
        path: Path,
        library: Callable[[], Library],
        patience: Patience,
        scouting: Scouting = nullcontext,
    ) -> None:
        self.folder = folder
        self.save = Save(
            path, lambda save: backups.back_up(folder, save, "before upgrading"), patience
        )
        self.library = library
        # The revision behind the last reply, and what was true then.
        self.revision: int | None = None
        # The revision that the sender saw, if the next write must find it unchanged.
        self.expected: int | None = None
        self.at_board = False
        self.scouting = scouting
        self._world: World | None = None
        self._thawed: dict[str, Any] = {}

    def run(
        self,
        command: Command,
        answers: Sequence[str] = (),
        force: bool = False,
        unasked: bool = False,
    ) -> Reply:
        """An `unasked` one followed from the entry before, and is undone with it."""
        return self._write(lambda entry: entry.begin(command, Typed(answers), force, unasked))

    def caution(self, command: Command, force: bool) -> Reply | None:
        """The question to ask before running this, if it has one. Nothing is left open."""
        if type(command).caution is Command.caution:
            return None

        def ask(entry: Entry) -> Reply | None:
            prepared = command.prepared(entry.scene())
            prepared.check(entry.scene(force=force))
            if not entry.desk.open and (asked := prepared.caution(scene := entry.scene())):
                entry.events, entry.question = scene.log.events, asked
                return self._close(entry, self._reply(entry, recap=False))
            return None

        # A rest's cost may need the week's job board to be dealt.
        with suppress(Refusal):
            return self._locked(ask)
        return None

    def answer(self, given: str | Given) -> Reply:
        seen = self.revision if self.expected is None else None

        def answer(entry: Entry) -> None:
            _require_revision(seen, entry)
            if not entry.world.game:
                entry.turn_to_board()
            command = entry.desk.open
            if command is None:
                raise Refusal("No question is open.", suggest("actions", "To see what can be done"))
            try:
                entry.advance(command, Typed.answer(given), resuming=True)
            except BrokenFile:
                raise
            except Refusal as refusal:
                # The answer was good, and showed the action itself to be illegal.
                entry.desk.open, entry.error = None, refusal

        return self._write(answer)

    def undo(self) -> Reply:
        return self._write(history.undo)

    def redo(self) -> Reply:
        return self._write(history.redo)

    def back(self) -> Reply:
        return self._write(history.back)

    def show_board(self) -> Reply:
        def turn(entry: Entry) -> None:
            if entry.scene().board:
                entry.turn_to_board()

        return self._write(turn)

    def look(
        self, view: Callable[[Scene], Struct | None] | None = None, recap: bool = False
    ) -> Reply:
        """Where things stand. A recap repeats what the open action has said so far."""
        return self._show(lambda entry: view(entry.looking()) if view else None, recap)

    @property
    def away(self) -> bool:
        """Whether the save has lain a day or more with nothing written to it."""
        return time.time() - self.save.path.stat().st_mtime >= A_DAY

    @property
    def is_asking(self) -> bool:
        return self.read(lambda scene: scene.ledger.desk().open is not None)

    def actions(self, figure: str | None = None) -> Reply:
        return self._show(lambda entry: offers.actions(entry, figure))

    def snapshot(self) -> Reply:
        return self._show(snapshot)

    def job_board(self) -> str:
        """The key of this week's job board. Dealing it is no step, and leaves the revision be."""

        def deal(entry: Entry) -> str:
            remember(entry.ledger, self.library())
            return dealing.on_show(entry.looking()) or dealing.deal(entry.scene(), confirmed=True)

        return self.see(dealing.on_show) or self._locked(deal)

    def look_at_jobs(self, view: Callable[[Scene, str], Struct]) -> Reply:
        """`view` is given the key of this week's board, which is dealt if it has to be."""
        reply = self.look(lambda scene: view(scene, k) if (k := dealing.on_show(scene)) else None)
        if reply.view is not None:
            return reply
        key = self.job_board()
        return self.look(lambda scene: view(scene, key))

    @contextmanager
    def expecting(self, revision: int) -> Iterator[None]:
        """Refuse unless this is the revision, now and again inside the next write."""
        with self._transaction() as ledger:
            _require_revision(revision, self._open(ledger))
        self.expected = revision
        try:
            yield
        finally:
            self.expected = None

    def read(self, view: Callable[[Scene], T]) -> T:
        """Anything else from the campaign. Changes to what it gives must not be made."""
        with self._transaction() as ledger:
            return view(self._open(ledger).scene())

    def see(self, view: Callable[[Scene], T]) -> T:
        """As `read`, for what is only looked at, which a broken file does not stop."""
        with self._transaction() as ledger:
            return view(self._open(ledger).looking())

    def scenario_in_play(self) -> Scenario:
        """The game's scenario, even while its deployment is still being asked about."""

        def find(scene: Scene) -> Scenario:
            starting = scene.ledger.desk().open
            if starting and starting.name == "start":
                return scene.thaw(starting.args["scenario"], Scenario)
            return scene.table.scenario

        return self.read(find)

    @contextmanager
    def _transaction(self, write: bool = False) -> Iterator[Ledger]:
        try:
            with self.save.transaction(write) as ledger:
                yield ledger
        except MISSHAPEN:
            # The fault is the file's if it cannot be read through, and otherwise the program's.
            examine(self.save)
            raise

    def _locked(self, work: Callable[[Entry], T]) -> T:
        """In a transaction that may write. The lock is let go while a board's games are played."""
        digest = ""
        while True:
            try:
                with self._transaction(write=True) as ledger:
                    return work(self._open(ledger))
            except dealing.Unplayed as unplayed:
                wanted = unplayed
            finally:
                self._thawed.pop(digest, None)
            digest = wanted.digest
            try:
                with self.scouting() as shown:
                    self._thawed[digest] = wanted.play(shown or (lambda _: None))
            except Refusal as refusal:
                # Whoever asked may be able to do without them.
                self._thawed[digest] = refusal

    def _open(self, ledger: Ledger) -> Entry:
        desk = ledger.desk()
        world = self._world if desk.revision == self.revision else None
        return Entry(ledger, desk, world or ledger.world(), self.library, self._thawed)

    def _close(self, entry: Entry, reply: Reply) -> Reply:
        self.revision, self._world = entry.desk.revision, entry.world
        self.at_board = on_board(entry.desk.open)
        return reply

    def _show(self, view: Callable[[Entry], Struct | None], recap: bool = False) -> Reply:
        with self._transaction() as ledger:
            entry = self._open(ledger)
            entry.view = view(entry)
            return self._close(entry, self._reply(entry, recap))

    def _write(self, change: Callable[[Entry], None]) -> Reply:
        def write(entry: Entry) -> tuple[Entry, Reply]:
            _require_revision(self.expected, entry)
            before = copy(entry.desk)
            change(entry)
            if entry.desk != before:
                entry.ledger.put_desk(entry.desk)
            return entry, self._reply(entry, recap=False)

        entry, reply = self._locked(write)
        self._close(entry, reply)
        for reason in entry.backups:
            try:
                backups.back_up(self.folder, self.save, reason)
            except (Refusal, OSError):
                text = f"This is saved, but no backup could be written to {self.folder.backups}."
                reply.events.append(Event("warning", text))
        return reply

    def _reply(self, entry: Entry, recap: bool) -> Reply:
        question, command = entry.question, entry.desk.open
        if command and question is None:
            try:
                scene, run = entry.attempt(command, Typed())
            except Refusal as refusal:
                text = f"The open action cannot go on: {refusal}"
                entry.events.append(Event("warning", text, suggestion=suggest("undo")))
            else:
                question, entry.midway = run.question, scene
                entry.events += scene.log.events * recap
                if recap and run.answers:
                    typed = ", ".join(answer.text or "Enter" for answer in run.answers)
                    entry.say("resumed", f"You had answered: {typed}")
        reply = Reply.refusing(entry.error) if entry.error else Reply()
        reply.events = entry.warnings + entry.events
        reply.view, reply.following = entry.view, entry.following
        reply.question = question_of(question) if question else None
        reply.state = state_of(entry.on_show(question), entry.desk.revision)
        if reply.state.game and (orders := entry.orders_so_far()) is not None:
            reply.state.game.todo = orders
        return reply


class Stale(Refusal):
    """The sender had not seen the latest change."""


def _require_revision(seen: int | None, entry: Entry) -> None:
    if seen not in (None, entry.desk.revision):
        raise Stale("The game moved on in another window, so that was not used. Look again.")
