"""Finding the rung of a ladder on which a team has the chance that was asked for."""

import math
from collections import Counter
from functools import partial
from typing import NamedTuple

from campaign.analysis.simulator.playout import Trial
from campaign.analysis.simulator.simulate import Tally, enough_miniatures, play_batch
from campaign.analysis.workers import Workers
from campaign.generator.pressure import Ladder, chance_of, lead, strength
from campaign.rules.model.decks import Danger
from campaign.rules.model.season import Band

ROUND, BATCH = 16, 4
# Games on the chosen rung, and on the whole ladder.
ENOUGH, MOST = 48, 160
# What the guess, once corrected by the other rungs' games, is worth beside a rung's own.
GUESS_IN_GAMES = 10
_SHIFTS = [n / 10 for n in range(-50, 51)]


class Verdict(NamedTuple):
    height: int
    chance: float
    miniatures: int | None
    in_band: bool


class Judge:
    def __init__(
        self, danger: Danger, ladder: Ladder, trial: Trial, band: Band, menace: float | None = None
    ) -> None:
        self.ladder, self.trial = ladder, trial
        self.low, self.high = (limit / 100 for limit in danger.bands[band])
        lean = 0.5 if menace is None else 0.25 + menace / 2
        self.aim = self.high - lean * (self.high - self.low)
        team = strength(danger, trial.rules, trial.team)
        self.leads = [lead(danger, team, cost) for cost in ladder.costs]
        self.tallies: dict[int, Tally] = {}
        # How far out the guess has proved to be, in log-odds.
        self.shift = 0.0

    def score(self, height: int) -> tuple[int, int]:
        tally = self.tallies.get(height, Tally())
        return tally["won", 1], tally["won", 1] + tally["won", 0]

    def chance(self, height: int) -> float:
        won, games = self.score(height)
        guess = chance_of(self.leads[height] + self.shift)
        return round((won + GUESS_IN_GAMES * guess) / (games + GUESS_IN_GAMES), 2)

    def verdict(self, height: int) -> Verdict:
        chance, tally = self.chance(height), self.tallies.get(height)
        miniatures = enough_miniatures(tally) if tally else None
        return Verdict(height, chance, miniatures, self.low < chance < self.high)

    def likeliest(self) -> int:
        """A rung that is inside the band so far keeps its games. Else the nearest to the aim."""
        inside = [height for height in self.tallies if self.verdict(height).in_band]
        if inside:
            return max(inside, key=lambda height: self.score(height)[1])
        return min(range(len(self.leads)), key=lambda height: abs(self.chance(height) - self.aim))

    def confirm(self, seed: int, workers: Workers) -> Verdict:
        """The games are seeded, so the verdict does not depend on how many workers there are."""
        for played in range(0, MOST, ROUND):
            verdict = self.verdict(height := self.likeliest())
            games = self.score(height)[1]
            at_an_end = height in (0, len(self.leads) - 1)
            if games >= (ENOUGH if verdict.in_band or not at_an_end else ENOUGH - ROUND):
                return verdict
            trial = self.trial._replace(scenario=self.ladder.rung(height))
            batches = [range(n, n + BATCH) for n in range(played, played + ROUND, BATCH)]
            tally = self.tallies.setdefault(height, Counter())
            for each in workers.map(partial(play_batch, trial, seed), batches):
                tally.update(each)
            self.shift = max(_SHIFTS, key=self._plausibility)
        verdict = self.verdict(height := self.likeliest())
        return verdict._replace(in_band=verdict.in_band and self.score(height)[1] >= 2 * ROUND)

    def _plausibility(self, shift: float) -> float:
        total = -shift * shift / 2
        for height in self.tallies:
            (won, games), chance = self.score(height), chance_of(self.leads[height] + shift)
            total += won * math.log(chance) + (games - won) * math.log(1 - chance)
        return total
