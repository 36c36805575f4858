"""Dealing a week's job board (house): three jobs, of which one is urgent."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import exp, log
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign.analysis.simulator.simulate import fresh_recruits
from campaign.generator.fitting import Fitted, fit, with_notes
from campaign.generator.generate import Generator, RatedMission
from campaign.generator.hand import Hand, from_the_top
from campaign.generator.pressure import strength
from campaign.generator.setting import Setting, without_the_dead
from campaign.generator.written import WrittenMissions
from campaign.rules.camp import economy, muster, rumours
from campaign.rules.camp.job_terms import capped, defence_band, paid, roll_pay
from campaign.rules.camp.team_size import USUAL, extra_pay, for_a_team_of
from campaign.rules.chance.lots import one_of, one_unused, shuffled
from campaign.rules.mission.needs import lacks
from campaign.rules.model.options import in_force
from campaign.rules.model.roster import Crew
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import (
    DEFENCE,
    ERRAND,
    JOBS,
    WRITTEN,
    Band,
    Change,
    GoalTerms,
    Job,
    JobKind,
    Slot,
)
from campaign.rules.model.story import Promise
from campaign.rules.story.foe import at_large
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold

# How many errands are tried for a safe job, before the best is settled for.
ERRANDS = 2


class Posting(NamedTuple):
    job: Job
    scenario: Scenario


class Dealer:
    """The hands, names and lines of `recent` jobs are not dealt again."""

    def __init__(
        self, generator: Generator, crew: Crew, shelf: WrittenMissions, recent: Sequence[Job]
    ) -> None:
        self.crew, self.shelf, self.rules = crew, shelf, crew.season
        self.seen = {Hand(job.goal, job.site, job.twist) for job in recent}
        self.names, self.told = {job.name for job in recent}, {job.neglect for job in recent}
        camp = crew.campaign.camp
        threat = camp.threat if camp and not camp.fallen else self.rules.threat
        # Beating off an attack must not make a later season as mild as the first.
        threat += self.rules.threat_each_season * (
            camp.season - 1 if camp and not camp.fallen else 0
        )
        short = in_force(crew.campaign.options)["length"] == "short"
        self.setting = Setting(crew, generator.decks, generator.collection, generator.trial.rules)
        self.generator = generator.cast_from(self.setting)._replace(
            menace=min(threat / self.rules.attack_at, 1),
            taken=self.names,
            length="short" if short else "full",
        )
        self.size = crew.numbers.team_size
        # The site of each job dealt so far.
        self.busy: dict[int, str] = {}
        self.first = int(Random(f"{crew.campaign.seed}:jobs").random() * 10**5) * JOBS
        self.first += JOBS * crew.weeks_gone
        self.random = Random(f"{crew.campaign.seed}:{self.first}")

    def deal(self, progress: Callable[[int], object] = lambda _: None) -> list[Posting]:
        crew, random = self.crew, self.random
        goals = self._goals()
        drawn = [from_the_top(goals, self.first + number)[0] for number in range(JOBS)]
        urgent = max(range(JOBS), key=lambda number: self._terms(drawn[number]).urgency)
        others: list[Slot] = shuffled(["safe", "rich"], random)
        slots: list[Slot] = [*others[:urgent], "urgent", *others[urgent:]]
        pays = {slot: roll_pay(self.rules.slots[slot], random, self.size) for slot in slots}
        leads = self.rules.clue_chance + economy.total(crew, "leads")
        # Never the urgent job, which has pull enough.
        with_clue = [slot for slot in others if 100 * random.random() < leads]
        written = self._written() if 100 * random.random() < self.rules.written_chance else None
        # None of them is short.
        written = None if self.generator.length == "short" else written
        if not any(not rumours.finished(crew, key) for key in rumours.going_round(crew)):
            with_clue = []

        # The safe job stays unless the camp is under attack, and the rich one is the next to.
        special: dict[Slot, Callable[[int], Posting]] = {}
        if economy.under_attack(crew):
            special["urgent"] = self._defence
        if finals := rumours.finals_due(crew):
            key = finals[crew.weeks_gone % len(finals)]
            special["safe" if special else "rich"] = lambda n: self._final(n, key)
        promised: Slot = "urgent" if "rich" in special else "rich"
        if promise := self._promise():
            at = slots.index(promised)
            goal = promise.goal if promise.goal in goals else drawn[at]
            drawn = [drawn[at] if each == goal else each for each in drawn]
            special[promised] = lambda n: self._promised(n, goal, promised, promise)
        postings = []
        for number, (goal_drawn, slot) in enumerate(zip(drawn, slots, strict=True)):
            if slot in special:
                postings.append(special[slot](number))
            elif slot == "safe" and not economy.under_attack(crew):
                spare = [each for each in from_the_top(goals, self.first) if each not in drawn]
                postings.append(self._safe(number, [goal_drawn, *spare]))
            else:
                instead = written if slot == "rich" else None
                postings.append(self._job(number, goal_drawn, slot, instead))
            progress(1)
        jobs = paid([each.job for each in postings], pays, with_clue)
        return [
            Posting(self._explained(job), each.scenario)
            for job, each in zip(jobs, postings, strict=True)
        ]

    def refit(self, old: Posting, others: Sequence[Job]) -> Posting:
        """The same job on the same terms, for what he owns now."""
        job, plan = old
        number, finale = job.number - 1, None
        if job.kind == "final" and plan.rumour:
            finale = self._finale(plan.rumour)
        if finale or job.twist == WRITTEN:
            on_file = (each for each in self.shelf.scenarios if each.name == job.name)
            written = finale or muster.as_told(self.crew.campaign, next(on_file, plan))
            mission = self._stiffened(written, number, job.danger)
        else:
            mission = self._regenerated(old, others)
        more = extra_pay(self.size) - extra_pay(job.team_size or USUAL)
        pay = max(job.reward.supplies + more, 0)
        new = self._post(number, mission, job.kind, replace(job.reward, supplies=pay)).job
        # The line was about the goal, and would make no sense of another.
        neglect = job.neglect if new.goal == job.goal else ""
        new = replace(new, if_ignored=job.if_ignored, neglect=neglect)
        return Posting(self._explained(new), mission.scenario)

    def _regenerated(self, old: Posting, others: Sequence[Job]) -> RatedMission:
        job, plan = old
        decks, seed = self.generator.decks, self.first + job.number - 1
        if job.kind == "defence":
            goals = self.generator.possible([DEFENCE])
        else:
            offered = [each.goal for each in others]
            goals = from_the_top(self._goals(), seed)
            goals.sort(key=lambda goal: (goal != job.goal, goal in offered))
        if site := decks.sites.get(job.site):
            # The job's name may hold the site's.
            told = f"{plan.name} {plan.briefing}".lower()
            names = tuple(name for name in site.names if name.lower() in told) or site.names
            decks = replace(decks, sites=decks.sites | {job.site: replace(site, names=names)})
        hand = Hand(job.goal, job.site, job.twist)
        generator = self.generator._replace(
            decks=decks, foe=at_large(self.crew) if job.foe else None
        )
        try:
            mission = generator.nearest_to(hand, seed, job.danger, goals)
        except Refusal:
            mission = self._away(generator).nearest_to(hand, seed, job.danger, goals)
        if plan.rumour in self.crew.rules.rumours:
            mission.scenario = self._as_final(mission.scenario, plan.rumour)
        elif (mission.goal, mission.site) == (job.goal, job.site):
            mission.scenario = replace(mission.scenario, name=job.name)
        self.names.add(mission.scenario.name)
        return mission

    def _goals(self) -> list[str]:
        if goals := [goal for goal in self.generator.possible(()) if goal != DEFENCE]:
            return goals
        raise Refusal(f"Only the goal {DEFENCE} can be drawn. In goals.yaml, free another.")

    def _promise(self) -> Promise | None:
        story = self.crew.campaign.story
        return next((p for p in story.promised if p.due == story.week), None) if story else None

    def _promised(self, number: int, goal: str, slot: Slot, promise: Promise) -> Posting:
        place = None if promise.place is None else self.crew.story.places[promise.place]
        job, scenario = self._job(number, goal, slot, None, place.site if place else None)
        more = Change(supplies=self.crew.rules.story.promised_pay)
        return Posting(replace(job, reward=job.reward + more), scenario)

    def _safe(self, number: int, goals: list[str]) -> Posting:
        """One that the team should win. If no goal is that mild for it, then an errand."""
        danger, tried = self.generator.decks.danger, list[Posting]()
        wanted = danger.bands[self.rules.slots["safe"].danger][0] / 100
        mildest = min(goals[1:] or goals, key=lambda goal: self.generator.decks.goals[goal].cost)
        errand = [ERRAND] * ERRANDS if ERRAND in self.generator.decks.goals else []
        for goal in [*dict.fromkeys([goals[0], mildest]), *errand]:
            try:
                tried.append(self._job(number, goal, "safe", None, with_foe=not tried))
            except Refusal:
                if not tried:
                    raise
            if tried[-1].job.chance >= wanted:
                break
        return max(tried, key=lambda each: each.job.chance)

    def _job(
        self,
        number: int,
        goal: str,
        slot: Slot,
        written: Scenario | None,
        site: str | None = None,
        with_foe: bool = True,
    ) -> Posting:
        """With its goal's reward, but as yet no pay."""
        band, terms = self.rules.slots[slot].danger, self._terms(goal)
        if written:
            return self._post(number, self._stiffened(written, number, band), slot, Change())
        # It is first seen at the urgent job, at its lair. From then on it follows the team.
        foe, overdue = at_large(self.crew), self._foe_overdue()
        if foe and overdue == 0 and slot == "urgent":
            site = site or next(
                (s for s, p in self.setting.places.items() if p.name == foe.lair), None
            )
        there = with_foe and (overdue > 0 or (overdue == 0 and slot == "urgent"))
        mission = self._generated(number, band, goal, site, there)
        job, scenario = self._post(number, mission, slot, terms.reward)
        if slot == "urgent":
            neglect = one_unused(terms.told or [""], self.told, Random(self.first))
            job = replace(job, if_ignored=terms.ignored, neglect=neglect)
        return Posting(job, scenario)

    def _explained(self, job: Job) -> Job:
        card = self.generator.decks.twists.get(job.twist)
        return replace(job, twist_effect=card.effect) if card else job

    def _terms(self, goal: str) -> GoalTerms:
        return self.rules.goals.get(goal, GoalTerms())

    def _foe_overdue(self) -> int:
        foe, camp = at_large(self.crew), self.crew.running
        return camp.week - foe.due if foe and camp else -1

    def _away(self, generator: Generator) -> Generator:
        """For a mission that fits no place in the district."""
        return generator._replace(decks=self.setting.at(*self.setting.elsewhere))

    def _generated(
        self, number: int, band: Band, goal: str, site: str | None = None, foe: bool = False
    ) -> RatedMission:
        """At the site asked for, or else at a place that has no job yet, or else anywhere."""
        generator = self.generator._replace(foe=at_large(self.crew) if foe else None)
        free = [each for each in self.setting.places if each not in self.busy.values()]
        wanted = [self.setting.at(*sites) for sites in ([site] if site else [], free) if sites]
        choices = [*(generator._replace(decks=each) for each in wanted), generator]
        for each in choices:
            with suppress(Refusal):
                mission = each.first_fit(self.first + number, band, goal, self.seen)
                break
        else:
            away = self._away(generator) if self.setting.elsewhere else generator
            mission = away.first_fit(self.first + number, band, goal, self.seen)
        self.busy[number] = mission.site
        self.seen.add(Hand(mission.goal, mission.site, mission.twist))
        self.names.add(mission.scenario.name)
        return mission

    @property
    def _over(self) -> set[str]:
        """A Reaper may share a name with somebody in a written mission, and be no relation."""
        story = self.crew.campaign.story
        return set(map(fold, [*story.spent, *(p.name for p in story.people)])) if story else set()

    def _written(self) -> Scenario | None:
        offered = {hand.site for hand in self.seen if hand.twist == WRITTEN}
        owned, rules = self.generator.collection, self.generator.trial.rules
        untried = [
            each
            for each in self.shelf.scenarios
            if not (each.rumour or each.when)
            and each.difficulty in ("easy", "normal", "hard")
            and each.mission != 1
            and each.name not in (*offered, *self.shelf.won)
            and without_the_dead(replace(each, objectives=()), self._over)
            == replace(each, objectives=())
            and not (self.shelf.declared and lacks(owned, each, rules))
        ]
        return one_of(untried, Random(self.first)) if untried else None

    def _stiffened(self, scenario: Scenario, number: int, band: Band) -> RatedMission:
        """Its cost is what would give fresh recruits the middle of its own band."""
        danger, rules = self.generator.decks.danger, self.generator.trial.rules
        chance = sum(danger.bands[scenario.difficulty]) / 200
        fresh, team = fresh_recruits(rules, scenario), self.generator.trial.team
        recruits = strength(danger, rules, fresh)
        lead = log(chance / (1 - chance)) / danger.steepness
        edge = strength(danger, rules, team) / max(len(team), 1) / (recruits / len(fresh))
        cost = recruits / exp(max(min(lead, 30), -30)) * edge ** (1 - danger.written / 100)
        owned = self.generator.collection
        if self.size != USUAL or "team_size" in self.crew.campaign.options:
            made_for = scenario.team.size or USUAL
            scenario = for_a_team_of(self.size, scenario, made_for)
            cost *= (1 + self.size / made_for) / 2
        fitted = fit(owned, scenario, rules) if self.shelf.declared else Fitted(scenario, [])
        mission = self.generator.stiffened(fitted.scenario, self.first + number, band, cost)
        mission.scenario = with_notes(mission.scenario, fitted.notes)
        goal = next((each.goal for each in scenario.objectives), "survive")
        return replace(mission, goal=goal, site=scenario.name, twist=WRITTEN)

    def _defence(self, number: int) -> Posting:
        band = defence_band(self.crew, list(self.generator.decks.danger.bands))
        camp = self.crew.running
        foe = self._foe_overdue() >= 0 or bool(camp and camp.week >= self.rules.weeks)
        mission = self._generated(number, band, DEFENCE, foe=foe)
        pay = roll_pay(self.rules.defence, self.random, self.size)
        return self._post(number, mission, "defence", Change(supplies=pay))

    def _final(self, number: int, key: str) -> Posting:
        """Generated only if none is written."""
        terms, final = self.rules.final, self.crew.rules.rumours[key].final
        if written := self._finale(key):
            mission = self._stiffened(written, number, terms.danger)
        else:
            possible = [g for g in self.generator.possible(()) if g != DEFENCE] or self._goals()
            goal = next(g for g in (final and final.goal, "search", *possible) if g in possible)
            mission = self._generated(number, terms.danger, str(goal))
            mission.scenario = self._as_final(mission.scenario, key)
        pay = roll_pay(terms, self.random, self.size)
        return self._post(number, mission, "final", Change(supplies=pay))

    def _finale(self, key: str) -> Scenario | None:
        written = self.shelf.finale(key)
        return written and without_the_dead(muster.as_told(self.crew.campaign, written), self._over)

    def _as_final(self, scenario: Scenario, key: str) -> Scenario:
        rumour, truth = self.crew.rules.rumours[key], rumours.truth_of(self.crew.campaign.seed, key)
        final = rumour.final
        lead = (final and final.briefing) or f"This is where {rumour.name} has been leading."
        return replace(
            scenario,
            name=final.name if final else rumour.name,
            briefing=f"{lead.strip()} {scenario.briefing}",
            rumour=key,
            ending=(final and final.endings.get(truth)) or f"{rumour.name} is settled.",
        )

    def _post(self, number: int, mission: RatedMission, kind: JobKind, reward: Change) -> Posting:
        hand, foe = Hand(mission.goal, mission.site, mission.twist), at_large(self.crew)
        hook = self.setting.about(hand) if mission.twist != WRITTEN else None
        met = foe and any(each.target == foe.name for each in mission.scenario.objectives)
        job = Job(
            number=number + 1,
            name=mission.scenario.name,
            goal=mission.goal,
            site=mission.site,
            twist=mission.twist,
            danger=mission.danger,
            chance=mission.chance,
            reward=capped(reward),
            kind=kind,
            turns=mission.turns,
            losses=mission.losses,
            team_size=self.size,
            place=mission.scenario.district,
            about=hook.name if hook else None,
            trade=hook.trade if hook else None,
            foe=foe.name if foe and met else None,
        )
        return Posting(job, mission.scenario)
