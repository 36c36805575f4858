"""Dealing a week's job board (house): a safe job, an urgent one and a rich one."""

from collections.abc import Callable, Mapping, Sequence
from collections.abc import Collection as Some
from math import exp, log
from random import Random
from typing import NamedTuple, get_args

from msgspec.structs import replace

from campaign.analysis.simulator.simulate import fresh_recruits
from campaign.generator.generate import Generator, Mission
from campaign.generator.hand import Hand, from_the_top, one_of, one_unused, shuffled
from campaign.generator.pressure import strength
from campaign.rules.camp import muster, rumours, settlement
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.questions import throw
from campaign.rules.model.roster import Camp
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import (
    DEFENCE,
    JOBS,
    WRITTEN,
    Band,
    Change,
    GoalTerms,
    Job,
    JobKind,
    Slot,
    SlotTerms,
)

SLOTS: tuple[Slot, ...] = get_args(Slot)


class Posting(NamedTuple):
    job: Job
    scenario: Scenario


class Shelf(NamedTuple):
    """The written missions, with which of them the player can set up and has already won."""

    scenarios: Callable[[], Sequence[Scenario]]
    fits: Callable[[Scenario], bool]
    won: Some[str]


class Dealer:
    """The hands, names and lines of `recent` jobs are not dealt again."""

    def __init__(
        self, generator: Generator, camp: Camp, shelf: Shelf, recent: Sequence[Job]
    ) -> None:
        self.camp, self.shelf, self.rules = camp, shelf, camp.season
        self.seen = {Hand(job.goal, job.site, job.twist) for job in recent}
        self.names, self.told = {job.name for job in recent}, {job.neglect for job in recent}
        now = camp.campaign.camp
        threat = now.threat if now and not now.fallen else self.rules.threat
        # Beating off an attack must not make a later season as mild as the first.
        threat += self.rules.threat_each_season * (now.season - 1 if now and not now.fallen else 0)
        self.generator = generator._replace(
            menace=min(threat / self.rules.attack_at, 1), taken=self.names
        )
        self.first = int(Random(f"{camp.campaign.seed}:jobs").random() * 10**5) * JOBS
        self.first += JOBS * settlement.weeks_gone(camp)
        self.random = Random(f"{camp.campaign.seed}:{self.first}")

    def deal(self, progress: Callable[[int], object] = lambda _: None) -> list[Posting]:
        camp, random = self.camp, self.random
        goals = [goal for goal in self.generator.possible(()) if goal != DEFENCE]
        drawn = [from_the_top(goals, self.first + number)[0] for number in range(JOBS)]
        urgent = max(range(JOBS), key=lambda number: self._terms(drawn[number]).urgency)
        others: list[Slot] = shuffled(["safe", "rich"], random)
        slots: list[Slot] = [*others[:urgent], "urgent", *others[urgent:]]
        pays = {slot: self._pay(self.rules.slots[slot]) for slot in slots}
        leads = self.rules.clue_chance + settlement.total(camp, "leads")
        # Never the urgent job, which has pull enough.
        with_clue = [slot for slot in others if 100 * random.random() < leads]
        written = self._written() if 100 * random.random() < self.rules.written_chance else None
        if not any(not rumours.finished(camp, key) for key in rumours.going_round(camp)):
            with_clue = []

        # A defence or a final mission takes the place of a job, the rich one last.
        special: dict[Slot, Callable[[int], Posting]] = {}
        if settlement.under_attack(camp):
            special["urgent"] = self._defence
        if finals := rumours.finals_due(camp):
            key = finals[settlement.weeks_gone(camp) % len(finals)]
            special["safe" if special or settlement.weeks_gone(camp) % 2 else "rich"] = lambda n: (
                self._final(n, key)
            )
        postings = []
        for number, (goal, slot) in enumerate(zip(drawn, slots, strict=True)):
            if slot in special:
                postings.append(special[slot](number))
            else:
                postings.append(self._job(number, goal, slot, written if slot == "rich" else None))
            progress(1)
        jobs = paid([each.job for each in postings], pays, with_clue)
        return [
            Posting(self._explained(job), each.scenario)
            for job, each in zip(jobs, postings, strict=True)
        ]

    def _job(self, number: int, goal: str, slot: Slot, written: Scenario | None) -> Posting:
        """With its goal's reward, but as yet no pay."""
        band, terms = self.rules.slots[slot].danger, self._terms(goal)
        if written:
            return _post(number, self._stiffened(written, number, band), slot, Change())
        job, scenario = _post(number, self._generated(number, band, goal), slot, terms.reward)
        if slot == "urgent":
            neglect = one_unused(terms.told or [""], self.told, Random(self.first))
            job = replace(job, if_ignored=terms.ignored, neglect=neglect)
        return Posting(job, scenario)

    def _explained(self, job: Job) -> Job:
        card = self.generator.decks.twists.get(job.twist)
        return replace(job, twist_effect=card.effect) if card else job

    def _terms(self, goal: str) -> GoalTerms:
        return self.rules.goals.get(goal, GoalTerms())

    def _pay(self, terms: SlotTerms) -> int:
        dice = parse_dice(terms.supplies)
        return max(dice.add(throw(dice.sides, self.random)) + dice.constant, 0)

    def _generated(self, number: int, band: Band, goal: str) -> Mission:
        mission = self.generator.first_fit(self.first + number, band, goal, self.seen)
        self.seen.add(Hand(mission.goal, mission.site, mission.twist))
        self.names.add(mission.scenario.name)
        return mission

    def _written(self) -> Scenario | None:
        offered = {hand.site for hand in self.seen if hand.twist == WRITTEN}
        untried = [
            each
            for each in self.shelf.scenarios()
            if not each.rumour
            and each.difficulty in ("easy", "normal", "hard")
            and each.mission != 1
            and each.name not in (*offered, *self.shelf.won)
            and self.shelf.fits(each)
        ]
        return one_of(untried, Random(self.first)) if untried else None

    def _stiffened(self, scenario: Scenario, number: int, band: Band) -> Mission:
        """Its cost is what would give fresh recruits the middle of its own band."""
        danger, rules = self.generator.decks.danger, self.generator.trial.rules
        chance = sum(danger.bands[scenario.difficulty]) / 200
        recruits = strength(danger, rules, fresh_recruits(rules, scenario))
        cost = recruits / exp(log(chance / (1 - chance)) / danger.steepness)
        mission = self.generator.stiffened(scenario, self.first + number, band, cost)
        goal = next((each.goal for each in scenario.objectives), "survive")
        return replace(mission, goal=goal, site=scenario.name, twist=WRITTEN)

    def _defence(self, number: int) -> Posting:
        terms = self.rules.defence
        bands = list(self.generator.decks.danger.bands)
        # Walls are worth a whole band.
        easier = bool(settlement.total(self.camp, "shields"))
        band = bands[max(bands.index(terms.danger) - easier, 0)]
        mission = self._generated(number, band, DEFENCE)
        return _post(number, mission, "defence", Change(supplies=self._pay(terms)))

    def _final(self, number: int, key: str) -> Posting:
        """Written if the player can set it up. Otherwise generated, with the same ending."""
        campaign, terms = self.camp.campaign, self.rules.final
        final, truth = self.camp.rules.rumours[key].final, rumours.truth_of(campaign.seed, key)
        told = [muster.as_told(campaign, s) for s in self.shelf.scenarios() if s.rumour == key]
        if told and self.shelf.fits(told[0]):
            mission = self._stiffened(told[0], number, terms.danger)
        else:
            possible = self.generator.possible(())
            goal = final.goal if final and final.goal in possible else "search"
            mission = self._generated(number, terms.danger, goal)
            rumour = self.camp.rules.rumours[key]
            name = final.name if final else told[0].name if told else rumour.name
            ending = final.endings.get(truth) if final else told[0].ending if told else None
            lead = (final and final.briefing) or f"This is where {rumour.name} has been leading."
            mission.scenario = replace(
                mission.scenario,
                name=name,
                briefing=f"{lead.strip()} {mission.scenario.briefing}",
                rumour=key,
                ending=ending or f"{rumour.name} is settled.",
            )
        return _post(number, mission, "final", Change(supplies=self._pay(terms)))


def paid(jobs: Sequence[Job], pays: Mapping[Slot, int], with_clue: Some[Slot]) -> list[Job]:
    """Pay follows the danger that was measured, which may not be the one that was asked for."""
    held = {slot: job for slot in SLOTS for job in jobs if job.kind == slot}
    if "safe" in held and "rich" in held and held["rich"].chance > held["safe"].chance:
        held["safe"], held["rich"] = held["rich"], held["safe"]
    # Within a band, the urgent job stays between the other two.
    ranked = sorted(held, key=lambda slot: get_args(Band).index(held[slot].danger))
    priced = {}
    for slot, rate in zip(ranked, held, strict=True):
        job, pay = held[slot], Change(supplies=pays[rate], clue=int(slot in with_clue))
        priced[job.number] = replace(job, kind=slot, reward=job.reward + pay)
    return [priced.get(job.number, job) for job in jobs]


def _post(number: int, mission: Mission, kind: JobKind, reward: Change) -> Posting:
    job = Job(
        number=number + 1,
        name=mission.scenario.name,
        goal=mission.goal,
        site=mission.site,
        twist=mission.twist,
        danger=mission.danger,
        chance=mission.chance,
        reward=reward,
        kind=kind,
    )
    return Posting(job, mission.scenario)
