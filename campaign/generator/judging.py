"""Finding the rung of a ladder on which a team's best style has the chance that was asked for."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from statistics import median_grouped
from typing import NamedTuple

from campaign.analysis.simulator.playout import Trial
from campaign.analysis.simulator.simulate import (
    Progress,
    Tally,
    enough_miniatures,
    mean_of,
    play_batch,
    quantile,
)
from campaign.analysis.simulator.styles import STYLES, YARDSTICK
from campaign.analysis.workers import Workers
from campaign.generator.pressure import Ladder, chance_of, lead, strength
from campaign.rules.model.decks import Danger
from campaign.rules.model.season import Band

BATCH = 4
_SHIFTS = [n / 5 for n in range(-25, 26)]


class Effort(NamedTuple):
    # Each round of the search: the most styles that are still in it, and the games that each plays.
    rounds: tuple[tuple[int, int], ...]
    # The games that measure the chance, having had no part in choosing the style or the rung.
    fresh: int = 80
    # How often a chance that is in the band is measured, and how many rungs may be tried.
    measures: int = 1
    tries: int = 1
    # A style drops out once it is this far behind in log-odds, over the root of the games that each
    # has played, so games are spent only where the best is in doubt. A standard error is about 3.
    behind: float = 4.5

    @property
    def games(self) -> int:
        """If the first rung will do, and no style drops out early."""
        return sum(styles * games for styles, games in self.rounds) + self.measures * self.fresh


BRISK = Effort(((5, 4), (5, 8), (3, 8), (2, 12)))
# Settling on a second-best style is what most often makes a chance wrong.
THOROUGH = Effort(
    ((5, 4), (5, 8), (4, 12), (4, 16), (3, 24), (2, 32)), measures=2, tries=3, behind=3.4
)


class Wanted(NamedTuple):
    """What a hand's first games must show, if the rest are to be played."""

    # The least and the most that its median game may take.
    turns: tuple[float, float] = (0, math.inf)
    # Some rung can be in the band.
    in_band: bool = False
    # It keeps its starting crowd, and running straight through is not the best way to play it.
    a_fight: bool = False


ANYTHING = Wanted()


class Verdict(NamedTuple):
    height: int
    chance: float
    miniatures: int | None
    in_band: bool
    turns: int | None = None
    style: str | None = None
    # The Reapers lost in a game, on average.
    losses: float | None = None


class PassedOver(Exception):
    """The first games were so far from what is wanted that the rest were not played."""


def _play(trials: dict[str, Trial], seed: int, task: tuple[str, range]) -> tuple[str, Tally]:
    return task[0], play_batch(trials[task[0]], seed, task[1])


class Judge:
    def __init__(
        self,
        danger: Danger,
        ladder: Ladder,
        trial: Trial,
        band: Band,
        menace: float = 0,
        wanted: Wanted = ANYTHING,
    ) -> None:
        self.ladder, self.trial, self.wanted = ladder, trial, wanted
        self.low, self.high = (limit / 100 for limit in danger.bands[band])
        lean = 0.25 + menace / 2
        self.aim = self.high - lean * (self.high - self.low)
        team = strength(danger, trial.rules, trial.team)
        self.leads = [lead(danger, team, cost) for cost in ladder.costs]
        # By style, and then by rung.
        self.tallies: dict[str, dict[int, Tally]] = defaultdict(lambda: defaultdict(Counter))
        # How far out the guess has proved to be for each style, in log-odds.
        self.shifts = dict.fromkeys(STYLES, 0.0)
        self.played = 0

    def ranked(self) -> list[str]:
        return sorted(self.shifts, key=lambda name: (-self.shifts[name], name == YARDSTICK))

    def expected(self, height: int) -> float:
        return chance_of(self.leads[height] + max(self.shifts.values()))

    def likeliest(self) -> int:
        return min(range(len(self.leads)), key=lambda height: abs(self.expected(height) - self.aim))

    def guess(self) -> Verdict:
        chance = round(self.expected(height := self.likeliest()), 2)
        return Verdict(height, chance, None, self.low < chance < self.high)

    def confirm(
        self,
        seed: int,
        workers: Workers,
        progress: Progress = lambda _: None,
        thorough: bool = False,
    ) -> Verdict:
        """The games are seeded, so the verdict does not depend on how many workers there are."""

        def play(height: int, styles: Sequence[str], games: int) -> dict[str, Tally]:
            scenario, start = self.ladder.rung(height), self.played
            trials = {name: self.trial._replace(scenario=scenario, style=name) for name in styles}
            self.played += games
            batches = [range(n, n + BATCH) for n in range(start, self.played, BATCH)]
            tasks = [(name, batch) for name in styles for batch in batches]
            tallies = {name: Tally() for name in styles}
            for name, tally in workers.map(partial(_play, trials, seed), tasks):
                tallies[name].update(tally)
                progress(BATCH)
            for name, tally in tallies.items():
                self.tallies[name][height].update(tally)
                self.shifts[name] = max(_SHIFTS, key=partial(self._plausibility, name))
            return tallies

        effort = THOROUGH if thorough else BRISK
        for number, (styles, games) in enumerate(effort.rounds):
            left = (self._in_the_running(effort) if number > 1 else self.ranked())[:styles]
            # With no second try, the rounds have still to find the rung.
            if len(left) == 1 and effort.tries > 1:
                break
            self.shifts = {name: self.shifts[name] for name in left}
            play(max(self.likeliest(), 0 if number else self.ladder.first), [*self.shifts], games)
            # The first round is played on a mere guess, and cannot tell which style is best.
            if self._unwanted() if number else self._plainly_drags():
                raise PassedOver
        style, measured = self.ranked()[0], dict[int, Tally]()
        self.shifts = {style: self.shifts[style]}
        for _ in range(effort.tries):
            tally = measured.setdefault(height := self.likeliest(), Tally())
            while True:
                tally.update(play(height, [style], effort.fresh)[style])
                games = tally["won", 1] + tally["won", 0]
                chance = round(tally["won", 1] / games, 2)
                in_band = self.low <= chance <= self.high
                if not in_band or games >= effort.measures * effort.fresh:
                    break
            at_an_end = height == self.likeliest() and height in (0, len(self.leads) - 1)
            if in_band or at_an_end:
                break
        miniatures, turns = enough_miniatures(tally), quantile(tally, "turns")
        losses = round(mean_of(tally, "lost"), 1)
        return Verdict(height, chance, miniatures, in_band, turns, style, losses)

    def _in_the_running(self, effort: Effort) -> list[str]:
        least = max(self.shifts.values()) - effort.behind / math.sqrt(self.played)
        return [name for name in self.ranked() if self.shifts[name] >= least]

    def _unwanted(self) -> bool:
        least, most = self.wanted.turns
        wrong_length = not least <= self._turns(self.ranked()[0]) <= most
        return wrong_length or self._out_of_reach() or self._no_fight()

    def _plainly_drags(self) -> bool:
        return self._turns(*STYLES.keys() - {YARDSTICK}) > self.wanted.turns[1] + 1

    def _turns(self, *styles: str) -> float:
        """The median of their games so far."""
        so_far = sum((each for name in styles for each in self.tallies[name].values()), Tally())
        return median_grouped(number for kind, number in so_far.elements() if kind == "turns")

    def _out_of_reach(self) -> bool:
        easiest, hardest = self.expected(0), self.expected(len(self.leads) - 1)
        return self.wanted.in_band and (easiest < self.low or hardest > self.high)

    def _no_fight(self) -> bool:
        return self.wanted.a_fight and (
            self.ranked()[0] == YARDSTICK or self.ladder.is_emptied(self.likeliest())
        )

    def _plausibility(self, style: str, shift: float) -> float:
        total = -shift * shift / 4
        for height, tally in self.tallies[style].items():
            chance = chance_of(self.leads[height] + shift)
            total += tally["won", 1] * math.log(chance) + tally["won", 0] * math.log(1 - chance)
        return total
