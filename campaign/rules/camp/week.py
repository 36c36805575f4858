"""A week in the camp, and the end of a season (house)."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from msgspec.structs import replace

from campaign.rules.camp import economy, events, retreat, spending
from campaign.rules.camp.economy import TO_THE_BOARD, alter, in_words, require_camp, supplies_of
from campaign.rules.camp.rumours import gain_intelligence
from campaign.rules.chance.questions import Action, Choice, draw_from, total, yes_or_no
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.season import Camp, Change, Fortune, GoalTerms, Job
from campaign.rules.model.story import Actor, Deed
from campaign.rules.story import district, people, weeks
from campaign.rules.story.people import Passage
from campaign.rules.wording.events import suggest
from campaign.rules.wording.facts import SeasonEnded, WeekEnded
from campaign.rules.wording.words import capital, counted, filled, listed


class Outing(NamedTuple):
    """What the team did with its week. `job` is None for a game that was not on the board."""

    name: str
    job: int | None
    won: bool
    team: Sequence[Reaper]
    rescued: Sequence[str]
    # The share of the mission's work that was done.
    done: Fraction
    # Where it was, in words. Then how many of the camp died on the fence, and who got clear.
    at: str = ""
    fell: int = 0
    clear: Sequence[str] = ()


def neglect(crew: Crew, job: Job, passage: Passage | None = None) -> str:
    """What comes of nobody going, with the one who would be lost by it."""
    lost = people.next_to_go(crew, passage)[:1] if job.neglect and crew.campaign.story else []
    blanks = {"who": people.called(lost[0]) if lost else "one of the camp"}
    blanks |= {"place": job.place or "the place", "it": job.about or "it"}
    return filled(job.neglect, blanks)


class Week:
    """Opened before anything is found or spent, so that the terms are those that were shown."""

    def __init__(self, crew: Crew, jobs: Sequence[Job]) -> None:
        self.crew = crew
        self.terms = [(job, *economy.terms(crew, job)) for job in jobs]
        self.attacked = any(job.kind == "defence" for job in jobs)
        self.up_and_about = [reaper for reaper in crew.active if not reaper.bed]
        self.ignored: list[str] = []
        self.order = [each.name for each in people.next_to_go(crew)] if crew.running else []

    def settle_jobs(self, outing: Outing | None) -> Action[list[str]]:
        """The job's reward or a retreat's part, and what came of the others. Gives any clues told.

        With the clock stopped a job still pays what the board said, and nothing is suffered.
        """
        crew, clues = self.crew, list[str]()
        if (camp := crew.campaign.camp) is None or camp.fallen:
            return clues
        camp.lost += (
            [each.name for each in outing.team if each.status != "active"] if outing else []
        )
        paid = Change()
        home = [each for each in outing.team if each.status == "active"] if outing else []
        coming, before = self._coming(outing, home), len(crew.story.people)
        for job, reward, loss in self.terms:
            went = outing is not None and outing.job == job.number
            if outing and went and not outing.won and home:
                self._retreat(job, outing.done)
            if outing and went and outing.won:
                paid, camp.jobs_won = reward, camp.jobs_won + 1
                news = alter(crew, reward, coming)
                text = f"{job.name} brings the camp {in_words(reward)}. {news}"
                crew.say("job_paid", text.strip(), told=news)
                self._won(job, coming.by)
            elif not crew.running:
                continue
            elif job.kind == "defence":
                self._overrun(job, loss, outing if went else None)
            elif not went and loss != Change():
                self._ignored(job, loss)
        # Those whom the job was for are already counted in its reward.
        if (more := len(coming.named) - max(paid.people, 0)) > 0:
            news = alter(crew, Change(people=more), coming._replace(named=coming.named[-more:]))
            text = f"The rescued join the camp: {in_words(Change(people=more))}. {news}"
            crew.say("people_joined", text, told=news)
        self._brought_in(coming, before, outing)
        for _ in range(paid.clue):
            if clue := (yield from gain_intelligence(crew, home)):
                clues.append(clue)
        return clues

    def _taken(self, outing: Outing | None) -> Job | None:
        return next((job for job, _, _ in self.terms if outing and job.number == outing.job), None)

    def _coming(self, outing: Outing | None, home: list[Reaper]) -> Passage:
        """The rescued keep their names. On paper, the one whom a job was for was never named."""
        if outing is None:
            return Passage()
        job, named = self._taken(outing), dict.fromkeys(outing.rescued, cast(str | None, None))
        if job and job.about and job.trade:
            name = capital(job.about)
            unnamed = outing.won and not named and name not in people.heard_of(self.crew)
            if name in named or unnamed:
                named = {name: job.trade} | named | {name: job.trade}
        deeds = self.crew.story.deeds
        by = next((d.doer for d in deeds if d.kind in ("won", "lost")), None) if home else None
        return Passage(came=f"was found {outing.at}", named=[*named.items()], by=by)

    def _brought_in(self, coming: Passage, before: int, outing: Outing | None) -> None:
        story, job = self.crew.story, self._taken(outing)
        if coming.by and len(story.people) > before:
            where = district.number_of(self.crew, job.place if job else None)
            other = Actor("person", before)
            story.deeds.append(Deed(kind="rescued", doer=coming.by, other=other, where=where))

    def _won(self, job: Job, by: int | None) -> None:
        story, terms = self.crew.story, self.crew.season.goals.get(job.goal, GoalTerms())
        if job.kind == "defence":
            story.deeds.append(Deed(kind="defended", doer=by))
        elif job.about and job.about not in story.spent:
            story.spent.append(job.about)
        if (place := story.place(job.place)) and (terms.clears or place.state == "overrun"):
            place.state, place.becomes = "cleared" if terms.clears else "visited", None

    def _ignored(self, job: Job, loss: Change) -> None:
        crew, story = self.crew, self.crew.story
        terms = crew.season.goals.get(job.goal, GoalTerms())
        blanks = {"place": job.place or "the place", "it": job.about or "it"}
        fate = filled(f" {terms.fate or Passage().fate}", blanks)[1:]
        passage = Passage(fate=fate, status="dead" if terms.dies else "gone", order=self.order)
        text = f'Nobody took the job "{job.name}". {neglect(crew, job, passage)}'.strip()
        if (place := story.place(job.place)) and terms.overruns and place.state != "overrun":
            place.state = "overrun"
            text += f" {place.name} is overrun."
        if job.about and job.trade:
            story.spent.append(job.about)
        self._suffer(text, loss, passage)
        where = district.number_of(crew, job.place)
        story.deeds.append(Deed(kind="ignored", where=where))

    def _overrun(self, job: Job, loss: Change, outing: Outing | None) -> None:
        """Those who died on the fence count toward what an attack takes."""
        camp, text = (
            require_camp(self.crew),
            "The fence gives way, and they are all night in the camp.",
        )
        if job.about in camp.buildings:
            spending.lose_building(camp, job.about or "")
            text += f" The {job.about} is overrun, and lost."
        loss = replace(loss, people=min(loss.people + (outing.fell if outing else 0), 0))
        spared = outing.clear if outing else ()
        self._suffer(text, loss, Passage(fate="killed in the attack", status="dead", spared=spared))
        self.crew.story.deeds.append(Deed(kind="overrun"))

    def _retreat(self, job: Job, done: Fraction) -> None:
        if kept := retreat.pay(job, done):
            alter(self.crew, Change(supplies=kept))
            self.crew.say("job_paid", retreat.in_words(job, done), told="")

    def _suffer(self, text: str, loss: Change, passage: Passage) -> None:
        with economy.staffing(self.crew):
            going = people.next_to_go(self.crew, passage)[:1] if loss.people == -1 else []
            told = bool(going) and people.called(going[0]) in text
            there = max(loss.supplies, -self.crew.campaign.stores.supplies)
            news = alter(self.crew, loss, passage)
            cost = _sentence(economy.as_loss(taken := replace(loss, supplies=there)))
            if loss.supplies and taken == Change():
                cost = "The stores are empty already."
            self.ignored.append(f"{text} {cost}" if told else f"{text} {cost} {news}".strip())
            story = text if told else f"{text} {news}".strip()
            self.crew.say("job_ignored", self.ignored[-1], told=story)

    def close(self, outing: Outing | None) -> Action[None]:
        """The week's upkeep, and then the next week's event."""
        crew = self.crew
        if camp := crew.running:
            crew.story.deeds += [] if outing else [Deed(kind="rested")]
            yield from self._upkeep(camp, outing)
        if crew.campaign.story:
            weeks.turn(crew)
        if crew.running and crew.options["events"] == "on":
            yield from events.befall(crew)
            if crew.running.people:
                events.draw(crew)
            else:
                yield from end_season(crew)

    def _upkeep(self, camp: Camp, outing: Outing | None) -> Action[None]:
        """The buildings work, everyone eats, and the threat rises."""
        crew, stores = self.crew, self.crew.campaign.stores
        team = outing.team if outing else ()
        lines = _work(crew, [each for each in self.up_and_about if each not in team])
        eaten, mouths = economy.eats(crew), economy.mouths(crew)
        if eaten > stores.supplies:
            held = f"only {stores.supplies}" if stores.supplies else "none"
            lines.append(f"{mouths} mouths need {supplies_of(eaten)}, and the camp has {held}")
        else:
            lines.append(f"{mouths} mouths eat {supplies_of(eaten)}")
        rise = 0 if self.attacked else economy.threat_rise(crew)
        alter(crew, Change(supplies=-eaten, threat=rise))
        crew.say("upkeep", _sentence("; ".join(lines)))
        if not stores.supplies and camp.people:
            leaving = yield from total("hunger", "People leaving", crew.season.leave_when_hungry)
            leaving = min(max(leaving, 0), camp.people)
            who = "1 person leaves" if leaving == 1 else f"{leaving} people leave"
            with economy.staffing(crew):
                news = alter(crew, Change(people=-leaving), Passage(fate="left hungry"))
                text = f"The stores are empty. {who}, and nobody will heal. {news}"
                crew.say("went_hungry", text.strip())
        name, won = (outing.name, outing.won) if outing else (None, None)
        counts = stores.supplies, camp.people, camp.threat
        text = f"Week {camp.week} of {crew.season.weeks} ends: {supplies_of(stores.supplies)}, "
        text += f"{counted(camp.people, 'person', 'people')}, threat {camp.threat}."
        camp.rests += 0 if outing else 1
        over = not camp.people or camp.week >= crew.season.weeks
        ended = WeekEnded(camp.season, camp.week, name, won, self.ignored, *counts)
        camp.week += 0 if over else 1
        if not over and economy.under_attack(crew):
            text += " They are coming for the camp."
        crew.log.tell(ended, text, None if over else TO_THE_BOARD)
        if over:
            yield from end_season(crew)


def _sentence(text: str) -> str:
    return f"{capital(text)}."


def _work(crew: Crew, at_home: list[Reaper]) -> list[str]:
    week, stores, lines = require_camp(crew).week, crew.campaign.stores, list[str]()

    def due(every: int) -> bool:
        return every > 0 and week % every == 0

    for name, benefit in economy.benefits(crew).items():
        change = Change(supplies=benefit.supplies, people=int(due(benefit.people_every)))
        if news := alter(crew, change, Passage(came=f"was drawn by {name}")):
            crew.say("people_moved", news)
        gains = [] if change == Change() else [in_words(change)]
        if due(benefit.gear_every):
            kit = week // benefit.gear_every % 2 == 1
            stores.add("kits" if kit else "flares", 1)
            gains.append("a medical kit" if kit else "a flare")
        if benefit.xp and at_home:
            for reaper in at_home:
                reaper.xp += benefit.xp
            gains.append(f"{benefit.xp} xp for {listed(each.name for each in at_home)}")
        if gains:
            lines.append(f"{name} gives {listed(gains)}")
    return lines


def _fortune(heads: int, began_with: int) -> Fortune:
    if not heads:
        return "fell"
    return "dwindled" if heads < began_with else "thrived" if heads > began_with + 2 else "held"


def end_season(crew: Crew) -> Action[None]:
    """An epilogue. The next season has the same camp and team, and a harder start."""
    camp, rules = require_camp(crew), crew.season
    fortune = _fortune(camp.people, camp.began_with)
    epilogue = yield from draw_from(rules.epilogues[fortune])
    lines = [
        f"The camp began with {counted(camp.began_with, 'person', 'people')} and ends with "
        f"{camp.people or 'none'}, after {counted(camp.jobs_won, 'job')} done."
    ]
    if best := max((r for r in crew.active if r.kills), key=lambda r: r.kills, default=None):
        lines.append(f"{best.name} has put down {best.kills}, more than anyone living.")
    # A correction may have brought one of them back.
    living = [each.name for each in crew.roster if each.status in ("active", "retired")]
    lost = [name for name in dict.fromkeys(camp.lost) if name not in living]
    lines.append(f"On the gate they paint {listed(lost)}." if lost else "No Reaper was lost.")
    if foe := crew.story.foe:
        lines.append(f"{foe.name} {f'was {foe.fate}' if foe.fate else 'is still at large'}.")
    weeks.end_season(crew)
    crew.log.tell(
        SeasonEnded(camp.season, fortune),
        f"Season {camp.season} is over. {epilogue}\n{' '.join(lines)}",
    )
    if fortune == "fell":
        camp.fallen, camp.buildings, crew.campaign.stores.supplies = True, [], 0
        camp.improved = []
        weeks.drop_business(crew)
        again = suggest("jobs", "Their next job founds another")
        crew.say("camp_fell", "The camp has fallen, and the Reapers take to the road.", again)
        return
    floor = min(rules.threat + rules.threat_each_season * camp.season, rules.attack_at - 3)
    camp.season, camp.week, camp.threat = camp.season + 1, 1, max(camp.threat, floor)
    camp.began_with, camp.jobs_won, camp.lost = camp.people, 0, []
    text = f"Season {camp.season} begins, with the threat at {camp.threat}."
    crew.say("season_began", text, TO_THE_BOARD)


def choose(crew: Crew, number: int) -> Action[None]:
    """A choice that costs the last of its people is the end of the camp."""
    yield from events.choose(crew, number)
    if crew.running and not crew.running.people:
        yield from end_season(crew)


def rest_caution(crew: Crew, jobs: Sequence[Job]) -> Choice | None:
    """What a rest will cost, short of its camp event. Enter declines one that loses people."""
    if not crew.running:
        return None
    costs, lost = list[str](), Change()
    for job, _, loss in Week(crew, jobs).terms:
        if loss != Change():
            what = "defends the camp" if job.kind == "defence" else f'takes the job "{job.name}"'
            costs.append(f"If nobody {what}, {economy.as_loss(loss)}.")
            lost += loss
    costs += filter(None, [economy.idle_warning(crew, lost), events.unless_chosen(crew)])
    # In the week's own order: the event, the jobs left undone, and then the upkeep.
    held, chosen = crew.campaign.stores.supplies, events.to_come(crew)
    left, heads = max(max(held + chosen.supplies, 0) + lost.supplies, 0), (chosen + lost).people
    left, eaten = left + economy.total(crew, "supplies", heads), economy.eats(crew, heads)
    by_then = "" if left == held else f", which will be {left} by then"
    costs.append(f"The week eats {supplies_of(eaten)}, and the camp has {held}{by_then}.")
    if hunger := left <= eaten:
        costs.append(f"With the stores empty, {crew.season.leave_when_hungry} people leave.")
    crew.say("rest_costed", " ".join(costs))
    return yes_or_no("pay", "Rest?", not hunger and lost.people >= 0)
