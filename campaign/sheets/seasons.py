"""The seasons, week by week, as the journal tells them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from campaign.rules.model.season import Job
from campaign.rules.wording import words
from campaign.rules.wording.facts import SeasonEnded, WeekEnded
from campaign.umpire import dealing
from campaign.umpire.scene import Scene

CHARTED = ("supplies", "people", "threat")


class ToldWeek(NamedTuple):
    ended: WeekEnded
    told: str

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
    epilogue: str = ""

    def series(self) -> dict[str, list[int]]:
        return {key: [getattr(week.ended, key) for week in self.weeks] for key in CHARTED}


def gather(scene: Scene) -> list[Season]:
    if (camp := scene.world.campaign.camp) is None:
        return []
    seasons: dict[int, Season] = {}
    before, after, job_board, begun = list[str](), list[str](), "", False

    teams = {record.serial: record.team for record in scene.ledger.records()}

    def season(number: int) -> Season:
        return seasons.setdefault(number, Season(number))

    for step in scene.ledger.steps(scene.ledger.desk().head):
        job_board = step.command.args.get("job_board") or job_board
        for event in step.events:
            begun = begun or event.kind == "season_began"
            if ended := event.facts(WeekEnded):
                choice = _choice(ended, dealing.jobs_on(scene, job_board))
                if dead := [o.name for o in teams.get(step.game or 0, ()) if o.status != "active"]:
                    choice += f" {words.listed(dead)} died."
                season(ended.season).weeks.append(
                    ToldWeek(ended, " ".join([*before, choice, *after]))
                )
                before, after, job_board = [], [], ""
            elif over := event.facts(SeasonEnded):
                season(over.season).since = " ".join(before + after)
                season(over.season).epilogue = " ".join(event.text.split())
                before, after = [], []
            elif begun and event.about.kept in ("spending", "week"):
                # Spending is done before the week's job is chosen.
                (before if event.about.kept == "spending" else after).append(event.text)
    if before or after:
        season(camp.season).since += " ".join(before + after)
    return list(seasons.values())


def _choice(ended: WeekEnded, jobs: Sequence[Job]) -> str:
    others = [job.name for job in jobs if job.name != ended.job]
    rather = f" rather than {words.listed(others, 'or')}" if others else ""
    if ended.job is None:
        return f"The team chose a rest{rather}."
    return f"The team chose {ended.job}{rather}, and {'won' if ended.won else 'lost'}."
