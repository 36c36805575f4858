"""One campaign, week after week, through the real rules. The simulator fights its games."""

from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign.analysis.simulator.playout import Playout, Trial
from campaign.analysis.simulator.simulate import fresh_recruits
from campaign.analysis.workers import Workers
from campaign.content.collection import read_collection
from campaign.content.locality import read_locality
from campaign.generator.generate import Generator
from campaign.generator.jobs import Dealer
from campaign.generator.written import WrittenMissions
from campaign.rules.battle import deeds
from campaign.rules.battle.table import Table
from campaign.rules.camp import downtime, economy, muster
from campaign.rules.camp.homecoming.debrief import debrief
from campaign.rules.camp.recruiting import enlist
from campaign.rules.camp.team_size import sized
from campaign.rules.mission import setup
from campaign.rules.model.roster import Campaign, Crew
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Log
from tests.benchmarks.choosing import answer, choose, keep_house, settle_event, wanted
from tests.generator.making import DECKS, LIBRARY

BLANK = Scenario("")


class Week(NamedTuple):
    board: list
    # Both None for a rest.
    job: object
    won: bool | None
    died: int
    supplies: int
    # The event that the week began with, and the number chosen.
    event: object = None
    chosen: int | None = None
    # There was something worth buying that the camp could not afford.
    wanting: bool = False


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
    def __init__(self, rules, way, plan, seed, answers="judgement", options=None):
        rules = replace(rules, numbers=sized(rules.numbers, options or {}))
        rules = replace(rules, events=LIBRARY.events, locality=read_locality(LIBRARY))
        self.answers = answers
        self.way, self.plan, self.random = way, plan, Random(f"life:{seed}")
        self.crew = Crew(rules, Campaign(name="Trial", seed=seed, options=options or {}), [], Log())
        self.boards, self.won = [], set()
        # With none, the first guess at each job's danger stands.
        self.workers = None
        for recruit in rules.recruits.ready:
            enlist(self.crew, recruit)
        for recruit in rules.recruits.ready[: rules.numbers.roster_full - len(self.crew.roster)]:
            enlist(self.crew, replace(recruit, name=f"{recruit.name} 2"))

    def season(self):
        crew, weeks = self.crew, []
        economy.found(crew)
        camp, settled = crew.running, len(crew.campaign.endings)
        number, began_with = camp.season, camp.people
        while camp.season == number and not camp.fallen:
            weeks.append(self._week())
        settled = len(crew.campaign.endings) - settled
        return Season(began_with, camp.people, settled, len(camp.buildings), weeks)

    def _week(self):
        crew = self.crew
        event, chosen = settle_event(crew, self.answers, self.random)
        if not crew.running:
            return Week([], None, None, 0, 0, event, chosen)
        # The week's food is not there to be spent.
        spare = crew.campaign.stores.supplies - economy.eats(crew)
        wanting = any(cost > spare for _, _, cost in wanted(crew, self.plan))
        keep_house(crew, self.plan)
        postings = self._deal()
        jobs = [replace(each.job, retreat_pays=crew.season.retreat_pays) for each in postings]
        self.boards.append(jobs)
        if job := choose(self.way, crew, jobs):
            record = self._play(job, postings[job.number - 1].scenario, jobs)
            won, died = record.result == "won", sum(r.status != "active" for r in record.team)
            self.won |= {job.name} if won else set()
        else:
            answer(downtime.rest(crew, jobs), self.random)
            won, died = None, 0
        return Week(jobs, job, won, died, crew.campaign.stores.supplies, event, chosen, wanting)

    def _trial(self, scenario):
        crew = self.crew
        team = muster.fittest(crew, scenario) if crew.fit else fresh_recruits(crew.rules, scenario)
        return Trial(crew.rules, scenario, {}, team, crew.returned, crew.campaign)

    def _deal(self):
        generator = Generator(DECKS, _collection(), self._trial(BLANK), self.workers)
        recent = self.boards[-self.crew.season.weeks :]
        seen = [job for board in recent for job in board]
        shelf = WrittenMissions(LIBRARY, self.won)
        return Dealer(generator, self.crew, shelf, seen).deal()

    def _play(self, job, scenario, jobs):
        crew, scenario = self.crew, muster.with_the_week(self.crew, scenario)
        trial = self._trial(scenario)
        game = muster.begin_game(crew, scenario, {"deck": "app"}, job.number)
        table = Table(crew.rules, scenario, game, crew.log)
        if self.way == "walking off":
            answer(setup.set_up(table, trial.team, trial.returned), self.random)
            for figure in game.reapers:
                deeds.leave(table, figure, retreat=bool(scenario.exit))
        else:
            Playout(trial, scenario, self.random, game).play()
        self._played(table)
        return answer(debrief(crew, table, None, jobs), self.random)

    def _played(self, table):
        """For whoever is reading along."""


def live(season_rules, way, plan, seasons, seed, answers="judgement"):
    life = Life(replace(LIBRARY.rulebook, season=season_rules), way, plan, seed, answers)
    return [life.season() for _ in range(seasons)]


def season_with_a_team_of(size, plan, seed):
    return Life(LIBRARY.rulebook, "sensible", plan, seed, options={"team_size": str(size)}).season()


def confirmed_third_season(plan, seed):
    """With its boards dealt as a player's are, which takes far more games."""
    life = Life(LIBRARY.rulebook, "sensible", plan, seed)
    life.season()
    life.season()
    with Workers(1) as life.workers:
        return life.season()
