"""A campaign's history, gathered for a report."""

from collections import Counter
from typing import NamedTuple

from campaign.rules.camp import injuries
from campaign.rules.model.roster import GameRecord, Reaper
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import facts, words
from campaign.rules.wording.events import Event, Refusal
from campaign.sheets import seasons
from campaign.sheets.seasons import Season
from campaign.store.records import Step
from campaign.umpire.scene import Scene
from campaign.umpire.views import campaign as views


class Chapter(NamedTuple):
    record: GameRecord
    scenario: Scenario
    turns: dict[int, str]


class Story(NamedTuple):
    title: str
    whole: bool
    chapters: list[Chapter]
    team: list[Reaper]
    gone: list[Reaper]
    rumours: list[views.KnownRumour]
    playing: str | None
    seasons: list[Season]

    def hurts(self, reaper: Reaper) -> str:
        """Wounds, and then any lasting injuries."""
        return "; ".join([str(reaper.wounds), *injuries.describe(reaper)])

    @property
    def summary(self) -> str:
        won = sum(chapter.record.result == "won" for chapter in self.chapters)
        kills = sum(reaper.kills for reaper in self.team + self.gone)
        fallen = sum(reaper.status != "retired" for reaper in self.gone)
        text = f"{words.counted(len(self.chapters), 'game')} played and {won} won, with "
        text += f"{words.counted(kills, 'kill')} and {words.counted(fallen, 'Reaper')} lost."
        return f"{text} {self.playing} is being played now." if self.playing else text


def gather(scene: Scene, number: int | None) -> Story:
    records, world, head = scene.ledger.records(), scene.world, scene.ledger.desk().head
    if number is not None:
        if not 1 <= number <= len(records):
            raise Refusal(f"There is no finished game {number}. Played so far: {len(records)}.")
        records = [records[number - 1]]
    chapters = [
        Chapter(r, scene.thaw(r.scenario, Scenario), _turns(scene.ledger.steps(head, r.serial)))
        for r in records
    ]
    return Story(
        title=world.campaign.name,
        whole=number is None,
        chapters=chapters,
        team=[reaper for reaper in world.roster if reaper.status == "active"],
        gone=[reaper for reaper in world.roster if reaper.status != "active"],
        rumours=views.rumours_known(scene).rumours,
        playing=scene.table.scenario.name if world.game else None,
        seasons=seasons.gather(scene) if number is None else [],
    )


def _retold(event: Event) -> str | None:
    if kill := event.facts(facts.NastyKilled):
        return f"{kill.figure} puts down {kill.name}."
    if wounded := event.facts(facts.Wounded):
        return f"{wounded.figure} is wounded."
    if lifted := event.facts(facts.PickedUp):
        return f"{lifted.figure} picks up {lifted.other}."
    if searched := event.facts(facts.Searched):
        return f"{searched.figure} searches {searched.place}."
    if worked := event.facts(facts.Worked):
        return f"{worked.figure} works {worked.place}."
    if event.kind == "life_lost":
        return f"{event.data['figure']} drops {event.data['name']}, who gets up again."
    if flare := event.facts(facts.FlareFired):
        return f"{flare.figure} fires a flare."
    if event.kind == "night_fell":
        return "It is dark."
    if event.about.kept == "game":
        return event.text if event.text[-1:] in ".!?\"'" else f"{event.text}."
    return None


def _turns(steps: list[Step]) -> dict[int, str]:
    lines: dict[int, list[str]] = {}
    kills: dict[int, Counter[tuple[str, str]]] = {}
    for step in (step for step in steps if step.turn):
        turn = step.turn or 0
        for event in step.events:
            if (kill := event.facts(facts.NastyKilled)) and not kill.name:
                kills.setdefault(turn, Counter())[kill.figure, kill.type] += 1
            elif line := _retold(event):
                lines.setdefault(turn, []).append(line)
    for turn, tally in kills.items():
        told = [f"{who} kills {words.counted(n, kind)}." for (who, kind), n in tally.items()]
        lines[turn] = told + lines.get(turn, [])
    return {turn: " ".join(lines[turn]) for turn in sorted(lines)}
