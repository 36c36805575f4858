"""A campaign as one command sees it: its records, and the rules that go with them."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from campaign.board.state import Board
from campaign.content.library import Library
from campaign.rules.battle.table import Table
from campaign.rules.model.game import Figure, Game
from campaign.rules.model.options import in_force
from campaign.rules.model.roster import Crew, GameRecord, Reaper
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Event, Log, Refusal, suggest
from campaign.rules.wording.names import matches, same
from campaign.store.records import World
from campaign.umpire.kept import Kept

if TYPE_CHECKING:
    from campaign.store.ledger import Ledger

T = TypeVar("T")


class Scene:
    def __init__(
        self,
        world: World,
        ledger: "Ledger",
        library: Callable[[], Library],
        thawed: dict[str, Any],
        log: Log,
        warnings: list[Event],
    ) -> None:
        # For the reply, and no part of the campaign's history.
        self.warnings = warnings
        self.world = world
        self.ledger = ledger
        self._read_library = library
        self._library: Library | None = None
        self.log = log
        self.say = log.say
        # By digest: what has been thawed, and games that were played for this command.
        self.known = thawed
        # Records of finished games that this command has made or changed.
        self.records: list[GameRecord] = []

    def library(self) -> Library:
        """Looking for changed files once is enough for one command."""
        self._library = self._library or self._read_library()
        return self._library

    @cached_property
    def rules(self) -> Kept:
        """As they are now, even during a game."""
        return Kept(self.library(), self.ledger, self.world, self.warnings)

    def thaw(self, digest: str, kind: type[T]) -> T:
        if digest not in self.known:
            self.known[digest] = self.ledger.thaw(digest, kind)
        value: T = self.known[digest]
        return value

    def frozen_rules(self, digest: str) -> Rulebook:
        """Those of a game that an older release began have no story, and borrow today's."""
        rules = self.thaw(digest, Rulebook)
        if rules.story.names:
            return rules
        if f"{digest}+" not in self.known:
            now = Kept(self.library().lenient, self.ledger, self.world, [])
            self.known[f"{digest}+"] = now.for_a_season(replace(rules, gear=now.gear))
        return self.thaw(f"{digest}+", Rulebook)

    def require_game(self) -> Game:
        if self.world.game is None:
            raise Refusal("No game is in progress.", suggest("start", "To begin one"))
        return self.world.game

    @property
    def table(self) -> Table:
        game = self.require_game()
        rules, scenario = self.thaw(game.rulebook, Rulebook), self.thaw(game.scenario, Scenario)
        return Table(rules, scenario, game, self.log)

    @property
    def crew(self) -> Crew:
        """A game in progress keeps the rules that it began with."""
        game = self.world.game
        rules = self.frozen_rules(game.rulebook) if game else self.rules
        return Crew(rules, self.world.campaign, self.world.roster, self.log, self.ledger.results)

    @property
    def board(self) -> Board:
        if self.world.board is None:
            raise Refusal("No board game has been set up.", suggest("board new", "To begin one"))
        return self.world.board

    @property
    def options(self) -> dict[str, str]:
        game = self.world.game
        return in_force(game.options if game else self.world.campaign.options)

    def between_games(self) -> Crew:
        if self.world.game:
            raise Refusal(
                "A game is in progress, to be finished or abandoned first.",
                suggest("finish", "To end it"),
            )
        return self.crew

    def fielded(self, reaper: Reaper) -> Figure | None:
        figures = self.world.game.figures if self.world.game else []
        return next((figure for figure in figures if figure.reaper == reaper.id), None)

    def anyone(self, text: str) -> tuple[Figure | None, Reaper | None]:
        """A figure on the table, a Reaper on the roster, or one who is both."""
        crew, game = self.crew, self.world.game
        in_game = [figure.name for figure in game.figures] if game else []
        on_roster = same(text, [reaper.name for reaper in crew.roster])
        if matches(text, in_game) and (same(text, in_game) or not on_roster):
            figure = self.table.figure(text)
            return figure, None if figure.reaper is None else crew.by_id(figure.reaper)
        return None, crew.reaper(text)
