"""One campaign, week after week, through the real rules. The simulator fights its games."""

from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign.analysis.simulator.playout import Playout, Trial
from campaign.analysis.simulator.simulate import fresh_recruits
from campaign.analysis.workers import Workers
from campaign.content.collection import read_collection
from campaign.generator.generate import Generator
from campaign.generator.jobs import Dealer
from campaign.generator.written import Shelf
from campaign.rules.battle import deeds
from campaign.rules.battle.table import Table
from campaign.rules.camp import downtime, economy, muster
from campaign.rules.camp.debrief import debrief
from campaign.rules.camp.recruiting import enlist
from campaign.rules.mission import setup
from campaign.rules.model.roster import Camp, Campaign
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Log
from tests.benchmarks.choosing import answer, choose, keep_house
from tests.generator.making import DECKS, LIBRARY

BLANK = Scenario("")


class Week(NamedTuple):
    board: list
    # Both None for a rest.
    job: object
    won: bool | None
    died: int
    supplies: int


class Season(NamedTuple):
    began_with: int
    people: int
    settled: int
    built: int
    weeks: list[Week]

    @property
    def held(self):
        return self.people >= self.began_with


@cache
def _collection():
    return read_collection(LIBRARY)


class Life:
    def __init__(self, rules, way, plan, seed):
        self.way, self.plan, self.random = way, plan, Random(f"life:{seed}")
        self.camp = Camp(rules, Campaign(name="Trial", seed=seed), [], Log())
        self.boards, self.won = [], set()
        # With none, the first guess at each job's danger stands.
        self.workers = None
        for recruit in rules.recruits.ready:
            enlist(self.camp, recruit)

    def season(self):
        camp, weeks = self.camp, []
        economy.found(camp)
        now, settled = camp.running, len(camp.campaign.endings)
        number, began_with = now.season, now.people
        while now.season == number and not now.fallen:
            weeks.append(self._week())
        settled = len(camp.campaign.endings) - settled
        return Season(began_with, now.people, settled, len(now.buildings), weeks)

    def _week(self):
        camp = self.camp
        keep_house(camp, self.plan)
        postings = self._deal()
        jobs = [each.job for each in postings]
        self.boards.append(jobs)
        if job := choose(self.way, camp, jobs):
            record = self._play(job, postings[job.number - 1].scenario, jobs)
            won, died = record.result == "won", sum(r.status != "active" for r in record.team)
            self.won |= {job.name} if won else set()
        else:
            answer(downtime.rest(camp, jobs), self.random)
            won, died = None, 0
        return Week(jobs, job, won, died, camp.campaign.stores.supplies)

    def _trial(self, scenario):
        camp = self.camp
        team = muster.fittest(camp, scenario) if camp.fit else fresh_recruits(camp.rules, scenario)
        return Trial(camp.rules, scenario, {}, team, camp.returned, camp.campaign)

    def _deal(self):
        generator = Generator(DECKS, _collection(), self._trial(BLANK), self.workers)
        recent = self.boards[-self.camp.season.weeks :]
        seen = [job for board in recent for job in board]
        shelf = Shelf(LIBRARY, self.won)
        return Dealer(generator, self.camp, shelf, seen).deal()

    def _play(self, job, scenario, jobs):
        camp, trial = self.camp, self._trial(scenario)
        game = muster.new_game(camp.numbers, scenario, camp.campaign, {"deck": "app"})
        game.job = job.number
        table = Table(camp.rules, scenario, game, camp.log)
        if self.way == "walking off":
            answer(setup.set_up(table, trial.team, trial.returned), self.random)
            for figure in game.reapers:
                deeds.leave(table, figure)
        else:
            Playout(trial, scenario, self.random, game).play()
        return answer(debrief(camp, table, None, jobs), self.random)


def live(season_rules, way, plan, seasons, seed):
    life = Life(replace(LIBRARY.rulebook, season=season_rules), way, plan, seed)
    return [life.season() for _ in range(seasons)]


def confirmed_third_season(plan, seed):
    """With its boards dealt as a player's are, which takes far more games."""
    life = Life(LIBRARY.rulebook, "sensible", plan, seed)
    life.season()
    life.season()
    with Workers(1) as life.workers:
        return life.season()
