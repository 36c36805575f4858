"""The player's home folder, as every front end meets it: his files, and the campaign in use.

Anything costly is imported when first needed, so that a command with no campaign starts quickly.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from campaign.rules.wording.events import Log, Refusal, suggest
from campaign.umpire import commands

if TYPE_CHECKING:
    from campaign.content.library import Library
    from campaign.rules.chance.chart import Chart
    from campaign.rules.model.rulebook import Numbers
    from campaign.rules.model.scenario import Scenario
    from campaign.umpire.campaigns import Campaigns
    from campaign.umpire.reply import Reply
    from campaign.umpire.umpire import Umpire


# For backups, and for seeing that the job board fits his collection.
_EVERY_EVENING = ("filelock", "campaign.generator.fitting", "campaign.generator.written")


class Home:
    def __init__(self, home: str | os.PathLike[str] | None) -> None:
        self._home = home
        self.opened: Umpire | None = None
        self.loaded: Library | None = None
        self._stamp: object = None
        self._reported: set[Path] = set()

    def tell(self, text: str) -> None:
        """News that cannot wait for the reply."""

    def scouting(self) -> AbstractContextManager[Callable[[int], object] | None]:
        """Shows the wait while a job board is dealt, and is told of each job."""
        return nullcontext()

    def warm_up(self) -> None:
        """Before a run of commands, so that no answer waits for what nearly every evening needs."""
        from campaign.content.collection import read_collection
        from campaign.content.library import Library
        from campaign.umpire.commands.base import every_command

        # Ours alone, so that a fault in a file of his is told by the command that needs it.
        ours = Library(None)
        _ = every_command(), ours.rulebook, ours.events, read_collection(ours)
        for module in _EVERY_EVENING:
            import_module(module)

    @cached_property
    def home(self) -> Path:
        from campaign.content.files.paths import find_home

        return find_home(self._home)

    def library(self) -> Library:
        """The rule files, read again if the player has changed any since the last command."""
        from campaign.content.library import Library

        fresh = Library(self.home)
        stamp = fresh.stamp()
        if self.loaded is None or stamp != self._stamp:
            self.loaded, self._stamp, self._reported = fresh, stamp, set()
        return self.loaded

    def new_problems(self) -> list[str]:
        """The player's broken files that have not yet been reported."""
        problems = self.loaded.problems if self.loaded else {}
        fresh = [text for path, text in problems.items() if path not in self._reported]
        self._reported |= set(problems)
        return fresh

    @cached_property
    def campaigns(self) -> Campaigns:
        from campaign.umpire.campaigns import Campaigns

        return Campaigns(self.home, self.library, self.tell)

    def open(self, path: Path) -> Umpire:
        self.opened = self.campaigns.open(path, self.scouting)
        return self.opened

    def switch_to(self, path: Path) -> Reply:
        """Make it the campaign in use, once it is known to open."""
        umpire = self.campaigns.open(path, self.scouting)
        reply = umpire.look(
            lambda scene: None if scene.world.game else scene.rules.report_missing()
        )
        self.campaigns.folder.switch_to(path)
        self.opened = umpire
        return reply

    def delete(self, path: Path) -> None:
        self.campaigns.delete(path)
        if self.opened and self.opened.save.path == path:
            self.opened = None

    def umpire_if_any(self) -> Umpire | None:
        from campaign.store.folder import Folder

        if self.opened is None and (path := Folder(self.home).current()):
            self.open(path)
        return self.opened

    @property
    def umpire(self) -> Umpire:
        if umpire := self.umpire_if_any():
            return umpire
        if self.campaigns.folder.files():
            raise Refusal("No campaign is chosen.", suggest("use", "To choose one from the list"))
        raise Refusal("There is no campaign yet.", suggest("new", "To make one"))

    def scenario_file(self, text: str) -> Scenario:
        """By its name or path, or as one of this week's jobs."""
        from campaign.content.missions.scenarios import load_scenario
        from campaign.rules.model.scenario import Scenario
        from campaign.umpire import dealing

        if (number := dealing.job_number(self.library(), text)) is None:
            return load_scenario(self.library().lenient, text)
        dealing.check_number(number)
        key = self.umpire.job_board()
        return self.umpire.read(
            lambda scene: scene.thaw(dealing.jobs_on(scene, key)[number - 1].scenario, Scenario)
        )

    def scenario(self, text: str, set_up: bool = False) -> Scenario:
        """What `start` would play. `set_up` adds what the campaign puts on its table."""
        from campaign.umpire import missions

        plan = self.scenario_file(text)
        # A scenario can be read with no campaign, or with one that will not open.
        with suppress(Refusal):
            if self.umpire.see(lambda scene: missions.is_on_the_board(scene, plan)):
                key = self.umpire.job_board()
                plan = self.umpire.see(lambda scene: missions.as_a_job(scene, plan, key)[1])
            if set_up:
                return self.umpire.see(lambda scene: missions.as_set_up(scene, plan))
        return plan

    def numbers(self) -> Numbers:
        """To show a scenario by: those of the game in progress, if there is one."""
        with suppress(Refusal):
            return self.umpire.see(lambda scene: scene.crew.numbers)
        return self.library().lenient.numbers

    def for_board_game(self, game: commands.board.New) -> Umpire:
        """A player with no campaign gets one to keep the board game in."""
        if self.umpire_if_any() is None:
            # A refusal must leave nothing behind, so check before making a save.
            game.lay_out(self.library())
            self.open(self.campaigns.for_board_games(Log()))
        return self.umpire

    def game_charts(self) -> dict[str, Chart]:
        """The charts of the game in progress, which may be its scenario's own."""
        umpire = self.umpire_if_any()
        return umpire.read(lambda s: s.table.charts if s.world.game else {}) if umpire else {}

    def roll(self, what: str, told: str | None, modifier: int, seed: int | None) -> Reply:
        """Dice or a chart, with no effect on any game."""
        from campaign.umpire.views import rolling

        library = self.library()
        if rolling.is_dice(library, what):
            return rolling.roll_dice(what, told, modifier, seed)
        found = rolling.find_chart(library, what, self.game_charts)
        return rolling.roll_chart(library, found, told, modifier, seed)

    def encounter(self, chart: str | None, modifier: int, answers: Sequence[str]) -> Reply:
        """In a game it takes effect. Otherwise it is only rolled."""
        umpire = self.umpire_if_any()
        if umpire and umpire.read(lambda scene: scene.world.game):
            return umpire.run(commands.phases.Encounter(chart, modifier), answers)

        from campaign.rules.mission.encounters import usual_chart
        from campaign.umpire.views.rolling import find_chart, roll_chart

        found = find_chart(self.library(), chart or usual_chart(None), dict)
        return roll_chart(
            self.library(), found, " ".join(answers) or None, modifier, None, resolve=True
        )
