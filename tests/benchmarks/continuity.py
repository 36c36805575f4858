"""Reading a campaign as it goes, for anything that contradicts what was told before."""

import re

from tests.benchmarks.living import Life
from tests.generator.making import LIBRARY

# What may name the dead and the departed, since it is about them.
MOURNING = {"obituary", "game_told", "season_ended", "debriefed", "laid_to_rest", "haunted"}
MOURNING |= {"bond_lost", "reaper_turned", "reaper_eaten", "foe_killed"}
REMEMBERING = re.compile(r"(It's where we lost|You will find) .*?(forgotten either|hesitate)\.")


def named(text, names):
    there = (name for name in names if name in text)
    return {name for name in there if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)}


def remembers_the_dead(key):
    event = LIBRARY.events[key]
    roles = {role.kind for role in event.cast.values()}
    return event.when.after in ("died", "laid to rest") or bool(roles & {"fallen", "departed"})


class ReadLife(Life):
    """It keeps its own lists of the dead, from the roster, the people and each game's table."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.faults, self.drawn, self.unanswered = [], [], 0
        self.gone, self.buried, self.slain, self.met = set(), set(), set(), set()

    def _deal(self):
        postings = super()._deal()
        for job, plan in postings:
            on_table = {each.name for each in plan.deployment + plan.arrivals + plan.humans}
            on_table |= {each.called for each in plan.events}
            spared = {each.target for each in plan.objectives} if job.kind == "final" else set()
            self._fault("is on a table again", on_table & (self.slain | self.gone) - spared)
            if job.kind != "final":
                text = REMEMBERING.sub("", plan.briefing).replace(" the ", " The ")
                self._fault(f"is in the briefing {text}", named(text, self.slain | self.gone))
        return postings

    def _played(self, table):
        game = table.game
        self.slain |= {kill.name for kill in game.kills if kill.name and kill.reaper is None}
        self.slain |= {f.name for f in game.figures if f.status == "dead" and f.reaper is None}
        self.met |= {figure.name for figure in game.figures}

    def _week(self):
        crew, log = self.crew, self.crew.log.events
        start, was_dead = len(log), set(self.buried)
        week = super()._week()
        people, camp = crew.story.people, crew.campaign.camp
        here = [each.name for each in people if each.status == "here"]
        if len(here) != camp.people or len({each.name for each in people}) < len(people):
            self.faults.append(f"{len(here)} are named, of {camp.people}")
        known = self.met | {each.name for each in (*people, *crew.roster, *crew.story.foes)}
        key = week.event and week.event.key
        for event in log[start:]:
            if event.kind == "event_settled" and week.event and week.event.key == "the returned":
                self.gone -= named(week.event.text, self.gone - self.buried)
            key = event.data["key"] if event.kind == "event_drawn" else key
            strangers = named(event.text, LIBRARY.story.names)
            self._fault(
                f"does not exist: {event.text}", strangers - named(" ".join(known), strangers)
            )
            about_them = event.kind.startswith(("event_", "choice_")) and remembers_the_dead(key)
            if event.kind not in MOURNING and not about_them:
                self._fault(f"is gone: {event.text}", named(event.text, self.gone - set(here)))
            if event.kind == "event_drawn":
                self.drawn.append((camp.season, key, event.text))
        fallen = {each.name for each in crew.roster if each.status not in ("active", "retired")}
        self.buried = fallen | {each.name for each in people if each.status == "dead"}
        self.gone = self.buried | {each.name for each in people if each.status == "gone"}
        self._fault("has come back to life", was_dead - self.buried)
        if (event := crew.story.event) and not remembers_the_dead(event.key):
            self._fault(f"is gone: {event.text}", named(event.text, self.gone))
        if (died := fallen - was_dead) and crew.running:
            self.unanswered += not (event and named(event.text, died) == died)
        return week

    def _fault(self, what, names):
        self.faults += [f"Seed {self.crew.campaign.seed}: {name} {what}" for name in names if name]
