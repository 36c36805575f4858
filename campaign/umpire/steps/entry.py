"""One line from the player, inside one transaction."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from campaign.board.opponent import due
from campaign.content.library import Library
from campaign.rules.chance.questions import Action, Asked
from campaign.rules.mission import todo
from campaign.rules.mission.happenings import follow_up
from campaign.rules.mission.initiative import what_follows
from campaign.rules.model.game import Todo
from campaign.rules.model.options import in_force
from campaign.rules.wording.events import Event, Log, Refusal, Suggestion, suggest
from campaign.store.ledger import Ledger
from campaign.store.records import Desk, Images, Request, Step, World, images_of
from campaign.umpire.commands.base import Command, command_from, every_command
from campaign.umpire.commands.board import Attack, MovePiece, Next
from campaign.umpire.commands.corrections import Correcting
from campaign.umpire.commands.phases import Draw
from campaign.umpire.kept import remember
from campaign.umpire.scene import Scene
from campaign.umpire.steps import reversal
from campaign.umpire.steps.driver import Run, Typed
from campaign.umpire.views.rolling import Rolled

LONGEST_SUMMARY = 200
_encode, _decode = msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(World).decode


def question_open() -> Refusal:
    return Refusal(
        "A question is open. Answer it first.", suggest("undo", "To take the action back")
    )


def on_board(command: Request | None) -> bool:
    return command is not None and command.name.startswith("board ")


def _came_unasked(command: Request) -> bool:
    return command.unasked or command.name == Next.tag()


def automatic(command: Request | None) -> bool:
    """Nobody typed it, and nobody has answered it yet."""
    return command is not None and _came_unasked(command) and not command.answers


def just_begun(command: Request | None) -> bool:
    """The player typed it, and has not answered it yet."""
    return command is not None and not _came_unasked(command) and not command.answers


def title_of(command: Request) -> str:
    title = every_command().get(command.name, Command).title
    return title or f"{command.name} {command.args.get('figure', '')}".strip()


class Entry:
    def __init__(
        self,
        ledger: Ledger,
        desk: Desk,
        world: World,
        library: Callable[[], Library],
        thawed: dict[str, Any],
    ) -> None:
        self.ledger = ledger
        self.desk = desk
        # Never changed in place: an action works on a copy, which replaces it only on finishing.
        self.world = world
        # One look at his files, so that the whole reply is under the same rules.
        self.library = cache(library)
        self.thawed = thawed
        self.events: list[Event] = []
        self.warnings: list[Event] = []
        self.question: Asked | None = None
        # The open action's own copy of the world, as far as it has got.
        self.midway: Scene | None = None
        self.error: Refusal | None = None
        self.view: Any = None
        self.steps_taken = 0
        self.following: Suggestion | None = None
        self.backups: list[str] = []

    def say(self, kind: str, text: str) -> None:
        self.events.append(Event(kind, text))

    def scene(self, world: World | None = None, force: bool = False) -> Scene:
        world = world or self.world
        return Scene(world, self.ledger, self.library, self.thawed, Log(force), self.warnings)

    def looking(self) -> Scene:
        def library() -> Library:
            return self.library().lenient

        return Scene(self.world, self.ledger, library, self.thawed, Log(), self.warnings)

    def on_show(self, question: Asked | None) -> Scene:
        """An open action shows nothing, unless it has begun a turn or come to a hard choice."""
        midway = self.midway
        if question and midway and self.desk.open and self.world.game and midway.world.game:
            told = (event.kind for event in midway.log.events)
            if not {"turn_started", "choice_offered"}.isdisjoint(told):
                return midway
        return self.scene()

    def orders_so_far(self) -> list[Todo] | None:
        """With those of the open action, which has yet to store them."""
        if not (self.midway and self.desk.open and self.midway.world.game):
            return None
        events = self.midway.log.events
        return todo.after(self.world.game, self.midway.table, events, finished=False)

    def attempt(self, command: Request, typed: Typed) -> tuple[Scene, Run]:
        """Run a command on a copy of the world. Nothing is stored."""
        declared, world = command_from(command.name, command.args), self.world
        if declared.table_only:
            world = replace(_decode(_encode(replace(world, roster=[]))), roster=world.roster)
        else:
            world = _decode(_encode(world))
        scene = self.scene(world, command.force)
        campaign, board = scene.world.campaign, on_board(command)
        # The board game has dice of its own, so that it cannot disturb the Reapers' next roll.
        count = f"board:{campaign.board_rolls}" if board else campaign.rolls

        def dice_option() -> str:
            return (in_force(campaign.options) if board else scene.options)["dice"]

        run = Run(scene.log, command.answers, typed, f"{campaign.seed}:{count}", dice_option)
        run.drive(self._carry_out(declared, scene))
        return scene, run

    def begin(self, command: Command, typed: Typed, force: bool, unasked: bool) -> None:
        desk = self.desk
        if isinstance(command, MovePiece | Attack):
            self.turn_to_board()
        elif desk.open and on_board(desk.open):
            desk.open, desk.parked = None, None if automatic(desk.open) else desk.open
        if desk.open:
            self.error = question_open()
            return
        command = command.prepared(self.scene())
        args = msgspec.to_builtins(command.args())
        self.advance(Request(command.tag(), args, force, unasked=unasked), typed, resuming=False)

    def turn_to_board(self) -> None:
        """Take the board game up again, if nothing else is waiting."""
        if self.desk.parked and not self.desk.open:
            command, self.desk.parked = self.desk.parked, None
            self.advance(command, Typed(), resuming=True)
        self.follow_on(Typed())

    def ask_next(self) -> None:
        """Open the board's next question, but take no step that undo would have to take again."""
        if due(self.world.board) and not self.desk.open and self._asks(Request(Next.tag())):
            self.desk.open = Request(Next.tag())

    def _asks(self, command: Request) -> bool:
        return self.attempt(command, Typed())[1].question is not None

    def advance(self, command: Request, typed: Typed, resuming: bool) -> None:
        fresh = bool(typed.words) or not resuming
        self._advance(command, typed, resuming)
        if fresh and not self.error:
            self.desk.before_back = []
        if on_board(command):
            self.follow_on(typed)
        elif fresh and not self.error:
            self.following = self._after(command)
        if typed.words:
            self.say("warning", f"Ignored, as no question was left for it: {' '.join(typed.words)}")

    def ask_again(self, last: Request) -> None:
        """After a redo, only a question follows, since a step would end the chance to redo more."""
        if (then := self._after(last)) and self._asks(Request(then.command, then.args)):
            self.following = then

    def _after(self, last: Request) -> Suggestion | None:
        declared = every_command().get(last.name, Command)
        if self.desk.open or not self.world.game or not declared.moves_play_on():
            return None
        return what_follows(self.scene().table, just_drawn=declared is Draw)

    def follow_on(self, typed: Typed) -> None:
        while not self.desk.open and due(self.world.board):
            self._advance(Request(Next.tag()), typed, resuming=False)

    def _advance(self, command: Request, typed: Typed, resuming: bool) -> None:
        desk = self.desk
        scene, run = self.attempt(command, typed)
        command = replace(command, answers=run.answers)
        self.events += scene.log.events[(run.seen or 0) if resuming else 0 :]
        self.question, self.error = run.question, run.error
        desk.open, self.midway = (command, scene) if run.question else (None, None)
        if not run.question:
            self.view = run.value if isinstance(run.value, Rolled) else None
            self._finish(command, scene, run)

    def _carry_out(self, command: Command, scene: Scene) -> Action[Any]:
        action = command.check(scene)()
        result = (yield from action) if action else None
        head = self.desk.head
        if isinstance(command, Correcting) and reversal.take_back(command, scene, head, self.scene):
            return result
        if scene.world.game:
            before = self.scene().table if self.world.game else None
            table = scene.table
            yield from follow_up(before, table, command.actor(table))
            table.game.todo = todo.after(self.world.game, table, scene.log.events, finished=True)
        return result

    def _follows_a_step(self, command: Request) -> bool:
        return self.steps_taken > 0 and command.name == Next.tag()

    def _finish(self, command: Request, scene: Scene, run: Run) -> None:
        desk, before, after = self.desk, self.world, scene.world
        if run.random and on_board(command):
            after.campaign.board_rolls += 1
        elif run.random:
            after.campaign.rolls += 1
        changes = _changes(before, after) | {f"record/{r.number}": r for r in scene.records}
        game = None if on_board(command) else before.game or after.game
        serial = game.serial if game else None
        if scene.records and not game:
            serial = scene.records[0].serial
        asides = ("dice_rolled", "warning")
        told = " ".join(event.text for event in scene.log.events if event.kind not in asides)
        summary = every_command()[command.name].title or told
        desk.head += 1
        step = Step(
            number=desk.head,
            command=command,
            summary=summary
            if len(summary) <= LONGEST_SUMMARY
            else f"{summary[:LONGEST_SUMMARY]}...",
            events=scene.log.events,
            game=serial,
            turn=game.turn if game else None,
            joined=automatic(command) if command.unasked else self._follows_a_step(command),
        )
        self.ledger.add_step(step, self.ledger.swap(changes))
        self.world, self.steps_taken = after, self.steps_taken + 1
        desk.undone = None
        if not (on_board(command) or every_command()[command.name].table_only):
            remember(self.ledger, self.library())
        if "board" in changes:
            desk.parked = None
        if after.campaign.games_played > before.campaign.games_played:
            self.backups.append(f"end of game {after.campaign.games_played}")
        elif after.game and not before.game:
            self.backups.append(f"start of game {after.campaign.games_played + 1}")


def _changes(before: World, after: World) -> Images:
    if before.roster == after.roster:
        before, after = replace(before, roster=[]), replace(after, roster=[])
    old, new = images_of(before), images_of(after)
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
