"""A campaign as one command sees it: its records, and the rules that go with them."""

from collections.abc import Callable
from typing import Any, TypeVar

from campaign.board.state import Board
from campaign.content.library import Library
from campaign.rules.battle.table import Table
from campaign.rules.model.options import in_force
from campaign.rules.model.roster import Camp, GameRecord
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Log, Refusal
from campaign.store.ledger import Ledger
from campaign.store.records import World

T = TypeVar("T")


class Scene:
    def __init__(
        self,
        world: World,
        ledger: Ledger,
        library: Callable[[], Library],
        thawed: dict[str, Any],
        log: Log,
    ) -> None:
        self.world = world
        self.ledger = ledger
        self.library = library
        self.log = log
        self.say = log.say
        self._thawed = thawed
        # Records of finished games that this command has made or changed.
        self.records: list[GameRecord] = []

    def thaw(self, digest: str, kind: type[T]) -> T:
        if digest not in self._thawed:
            self._thawed[digest] = self.ledger.thaw(digest, kind)
        value: T = self._thawed[digest]
        return value

    @property
    def table(self) -> Table:
        game = self.world.game
        if game is None:
            raise Refusal("No game is in progress. Begin one with: start SCENARIO")
        rules, scenario = self.thaw(game.rulebook, Rulebook), self.thaw(game.scenario, Scenario)
        return Table(rules, scenario, game, self.log)

    @property
    def camp(self) -> Camp:
        """A game in progress keeps the rules that it began with."""
        game = self.world.game
        rules = self.thaw(game.rulebook, Rulebook) if game else self.library()
        return Camp(rules, self.world.campaign, self.world.roster, self.log)

    @property
    def board(self) -> Board:
        if self.world.board is None:
            raise Refusal("No board game has been set up. Begin one with: board new")
        return self.world.board

    @property
    def options(self) -> dict[str, str]:
        game = self.world.game
        return in_force(game.options if game else self.world.campaign.options)

    def between_games(self) -> Camp:
        if self.world.game:
            raise Refusal("A game is in progress. Type finish to end it, or abandon to drop it.")
        return self.camp
