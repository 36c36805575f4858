"""The seasons, week by week, as the journal tells them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from campaign.rules.model.roster import FALLEN, GameRecord, Outcome
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import Job
from campaign.rules.wording import words
from campaign.rules.wording.events import Event
from campaign.rules.wording.facts import SeasonEnded, WeekEnded
from campaign.umpire import dealing
from campaign.umpire.scene import Scene

CHARTED = ("supplies", "people", "threat")
CLUE = "intelligence_gained"
# The rule that ends such a sentence. It is the ledger's business, and the story does without.
RULE_IN = {
    "injured": r": \w+ is now \d+, until it is cured(?=\.$)",
    "bond_lost": r": \d+ di\w+ less for Cool, for one game(?=\.$)",
    "foe_killed": r": [-+]\d+ [^.:]*(?=\.)",
    "haunted": r", and will be met only there(?=\.$)",
}
# These may come before the week's game or after it, and the ledger must tell which.
EITHER_SIDE = ("enlisted", "people_moved")


class Passage(NamedTuple):
    kind: Literal["event", "choice", "orders", "game", "told", "aside", "obituary", "tale"]
    text: str


class ToldWeek(NamedTuple):
    ended: WeekEnded
    # For the ledger: every change, with its numbers.
    told: str
    heading: str
    passages: list[Passage]
    # The ids of the Reapers who died in it, and where that was, like `at Cornhill`.
    dead: list[int]
    at: str

    @property
    def choice(self) -> str:
        if self.ended.job is None:
            return "Rest"
        return f"{self.ended.job} ({'won' if self.ended.won else 'lost'})"


class Season(Struct):
    number: int
    weeks: list[ToldWeek] = []
    # What has happened in a week that did not end.
    since: str = ""
    passages: list[Passage] = []
    epilogue: str = ""

    def series(self) -> dict[str, list[int]]:
        return {key: [getattr(week.ended, key) for week in self.weeks] for key in CHARTED}


class Teller:
    """Takes the journal's events in order, and gathers one week at a time."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.dead = scene, {r.id for r in scene.world.roster if r.status in FALLEN}
        self.seasons: dict[int, Season] = {}
        # None while the week's event is about a death that has since been set right.
        self.drawn: str | None = ""
        self._clear()

    def _clear(self) -> None:
        self.spent, self.after, self.passages = list[str](), list[str](), list[Passage]()
        # What the week began with. Whenever its event was settled, it came before the game.
        self.opening = list[Passage]()
        self.played = False

    def season(self, number: int) -> Season:
        return self.seasons.setdefault(number, Season(number))

    def take(self, event: Event, record: GameRecord | None, job_board: str) -> None:
        if not self.dead.issuperset(event.data.get("mourns", ())):
            self.drawn = None if event.kind == "event_drawn" else self.drawn
        elif event.kind == "event_settled" and self.drawn is None:
            self.spent += [f"An event: {terms}." for terms in [event.data.get("terms")] if terms]
        elif ended := event.facts(WeekEnded):
            self._end_week(ended, record, dealing.jobs_on(self.scene, job_board))
        elif over := event.facts(SeasonEnded):
            self.leave_open(over.season).epilogue = " ".join(event.text.split())
        elif event.kind == "event_drawn":
            self.drawn = event.text
        elif event.kind == "event_settled":
            self.opening += [Passage("event", self.drawn)] if self.drawn else []
            self.opening.append(Passage("choice", _decision(event)))
            self.spent.append(event.text)
        elif event.kind == "game_finished" and record:
            self._game(record)
        elif event.kind == "campaign_ended" or (event.kind == CLUE and "rumour" in event.data):
            self.passages.append(Passage("tale", event.text))
        elif event.about.kept in ("spending", "week"):
            early = event.kind in EITHER_SIDE and not self.played
            (self.spent if early or event.about.kept == "spending" else self.after).append(
                event.text
            )
            self._tell(event)

    def _tell(self, event: Event) -> None:
        text = event.data.get("told", event.text)
        if event.kind in RULE_IN:
            text = re.sub(RULE_IN[event.kind], "", text)
        if not text:
            return
        if event.kind == "foe_heard":
            self.opening.append(Passage("tale", text))
        elif event.kind == "job_ignored":
            self.passages.append(Passage("aside", text))
        elif self.passages and self.passages[-1].kind == "told":
            self.passages.append(Passage("told", f"{self.passages.pop().text} {text}"))
        else:
            self.passages.append(Passage("told", text))

    def _died(self, outcome: Outcome) -> bool:
        return outcome.status != "active" and outcome.reaper in self.dead

    def _game(self, record: GameRecord) -> None:
        """A death that was set right afterwards is not told."""
        fell = [each for each in record.team if each.status != "active"]
        dead = [each for each in fell if each.reaper in self.dead]
        text = record.telling.replace("\n", " ")
        if not text or dead != fell:
            text = f"The team {record.result}."
            text += f" {words.listed(each.name for each in dead)} died." if dead else ""
        self.played = True
        self.passages.append(Passage("orders", _orders(self.scene, record)))
        self.passages.append(Passage("game", " ".join([text, *record.notes])))
        self.passages += [Passage("obituary", each.obituary) for each in dead if each.obituary]

    def _end_week(self, ended: WeekEnded, record: GameRecord | None, jobs: Sequence[Job]) -> None:
        choice = _choice(ended, jobs)
        if dead := [o for o in (record.team if record else ()) if self._died(o)]:
            choice += f" {words.listed(each.name for each in dead)} died."
        job = next((each for each in jobs if each.name == ended.job), None)
        heading, at = ended.job or "A rest", f'on the job "{ended.job}"'
        if job and job.kind == "defence":
            at = "in defence of the camp"
            heading += f", {at}"
        elif job and job.place:
            at = f"at {job.place}"
            heading += "" if job.place in heading else f", {at}"
        told = " ".join([*self.spent, choice, *self.after])
        passages, ids = self.opening + self.passages, [each.reaper for each in dead]
        self.season(ended.season).weeks.append(ToldWeek(ended, told, heading, passages, ids, at))
        self._clear()

    def leave_open(self, number: int) -> Season:
        season = self.season(number)
        season.since += " ".join(self.spent + self.after)
        season.passages += self.opening + self.passages
        self._clear()
        return season


def gather(scene: Scene) -> list[Season]:
    if (camp := scene.world.campaign.camp) is None:
        return []
    teller, job_board, begun = Teller(scene), "", False
    records = {record.serial: record for record in scene.ledger.records()}
    for step in scene.ledger.steps(scene.ledger.desk().head):
        job_board = step.command.args.get("job_board") or job_board
        for event in step.events:
            begun = begun or event.kind == "season_began"
            if begun:
                teller.take(event, records.get(step.game or 0), job_board)
            job_board = "" if event.kind == WeekEnded.kind else job_board
    if teller.passages or teller.spent or teller.after:
        teller.leave_open(camp.season)
    return list(teller.seasons.values())


def _decision(settled: Event) -> str:
    """A label is an order, and needs something to say that it was the one given."""
    told: str = settled.data["told"]
    chosen = "choice" in settled.data and not told.startswith("Nobody decided")
    return f"The decision: {told}" if chosen else told


def _orders(scene: Scene, record: GameRecord) -> str:
    """Who went and what for, which a game's telling takes as known."""
    needed = [o for o in scene.thaw(record.scenario, Scenario).objectives if not o.optional]
    aims = [each.name for each in needed if each.goal != "leave"] or [o.name for o in needed]
    team = f"Team: {words.listed(each.name for each in record.team)}."
    return f"{team} Orders: {'; '.join(aims)}." if aims else team


def _choice(ended: WeekEnded, jobs: Sequence[Job]) -> str:
    others = [job.name for job in jobs if job.name != ended.job]
    rather = f" rather than {words.listed(others, 'or')}" if others else ""
    if ended.job is None:
        return f"The team chose a rest{rather}."
    return f"The team chose {ended.job}{rather}, and {'won' if ended.won else 'lost'}."
