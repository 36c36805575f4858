"""A campaign's history, gathered for a report."""

from collections import Counter
from typing import NamedTuple

from campaign.rules.model.roster import GameRecord, Reaper
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.store.records import Step
from campaign.umpire.reply import Json
from campaign.umpire.scene import Scene
from campaign.umpire.views import campaign as views

# What a reader of a battle report wants to hear about. Dice and instructions are for the log.
NOTABLE = {
    "acted",
    "barricade_broken",
    "encountered",
    "fell_unconscious",
    "figure_killed",
    "frozen",
    "left",
    "objective_met",
    "ran",
    "reaper_returned",
    "treated",
}
RETOLD = {
    "wounded": "{figure} is wounded.",
    "picked_up": "{figure} picks up {other}.",
    "searched": "{figure} searches {place}.",
    "flare_fired": "{figure} fires a flare.",
    "night_fell": "It is dark.",
}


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
    rumours: list[Json]
    playing: str | None

    @property
    def summary(self) -> str:
        won = sum(chapter.record.result == "won" for chapter in self.chapters)
        kills = sum(reaper.kills for reaper in self.team + self.gone)
        fallen = sum(reaper.status != "retired" for reaper in self.gone)
        text = f"{words.counted(len(self.chapters), 'game')} played and {won} won, with "
        text += f"{words.counted(kills, 'kill')} and {words.counted(fallen, 'Reaper')} lost."
        return text + f" {self.playing} is being played now." * bool(self.playing)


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
        rumours=views.rumours_known(scene),
        playing=scene.table.scenario.name if world.game else None,
    )


def _turns(steps: list[Step]) -> dict[int, str]:
    lines: dict[int, list[str]] = {}
    kills: dict[int, Counter[tuple[str, str]]] = {}
    for step in (step for step in steps if step.turn):
        turn = step.turn or 0
        for event in step.events:
            data = event.data
            if event.kind == "nasty_killed" and not data["name"]:
                kills.setdefault(turn, Counter())[data["figure"], data["type"]] += 1
            elif event.kind == "nasty_killed":
                lines.setdefault(turn, []).append(f"{data['figure']} puts down {data['name']}.")
            elif event.kind in RETOLD:
                lines.setdefault(turn, []).append(RETOLD[event.kind].format(**data))
            elif event.kind in NOTABLE:
                ended = event.text[-1:] in ".!?\"'"
                lines.setdefault(turn, []).append(event.text + "." * (not ended))
    for turn, tally in kills.items():
        told = [f"{who} kills {words.counted(n, kind)}." for (who, kind), n in tally.items()]
        lines[turn] = told + lines.get(turn, [])
    return {turn: " ".join(lines[turn]) for turn in sorted(lines)}
