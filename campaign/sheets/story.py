"""A campaign's history, gathered for a report."""

import re
from collections import Counter
from typing import NamedTuple

from campaign.rules.camp import injuries
from campaign.rules.model.roster import FALLEN, Crew, GameRecord, Reaper
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import facts, words
from campaign.rules.wording.events import Event, Refusal
from campaign.rules.wording.names import same
from campaign.sheets import seasons
from campaign.sheets.seasons import Season
from campaign.store.records import Step
from campaign.umpire.scene import Scene
from campaign.umpire.views import campaign as views
from campaign.umpire.views import story as story_views


class Chapter(NamedTuple):
    record: GameRecord
    scenario: Scenario
    turns: dict[int, str]


class Tale(NamedTuple):
    """What a season's report has besides its weeks."""

    district: story_views.District
    here: list[story_views.KnownPerson]
    # Those of the fallen whose week did not tell one.
    obituaries: list[str]
    # Who is left, a sentence each.
    living: list[str]
    # Names and their fate: the Reapers, and then the camp's people, each in the order of loss.
    lost: list[tuple[str, str]]


def _living(crew: Crew, reaper: Reaper) -> str:
    life = crew.story.lives.get(str(reaper.id))
    best = max(life.deeds, key=lambda each: each[0])[1] if life and life.deeds else ""
    text = f"{reaper.known_as}, who is {reaper.trait}, " if reaper.trait else f"{reaper.known_as} "
    text += f"has been out {words.times(reaper.games)}" if reaper.games else "has yet to go out"
    text += f" and put down {words.spelt(reaper.kills)}" if reaper.kills else ""
    more = [each for each in (best, reaper.bond and f"has a bond with {reaper.bond}") if each]
    return f"{text}. {reaper.name} {', and '.join(more)}." if more else f"{text}."


def _fallen(crew: Crew, told: list[Season]) -> list[tuple[str, str]]:
    # By id, so that one who was brought back and died again is told once.
    fates: dict[int, tuple[str, str]] = {}
    for week in (week for season in told for week in season.weeks):
        season = f" of season {week.ended.season}" if week.ended.season > 1 else ""
        for reaper in (each for each in map(crew.by_id, week.dead) if each.status in FALLEN):
            fate = f"fell {week.at} in week {week.ended.week}{season}"
            if reaper.status == "zombie":
                fate += ", and still walks"
            fates[reaper.id] = reaper.known_as, fate
    return list(fates.values())


def _departed(people: list[story_views.KnownPerson]) -> list[tuple[str, str]]:
    """Those who met the same end share a line."""

    def date(fate: str) -> tuple[int, int]:
        found = re.search(r"in week (\d+)(?: of season (\d+))?$", fate)
        return (int(found[2] or 1), int(found[1])) if found else (0, 0)

    names: dict[str, list[str]] = {}
    for each in (person for person in people if person.status in ("dead", "gone")):
        names.setdefault(each.fate, []).append(f"{each.name} the {each.trade}")
    return [(words.listed(names[fate]), fate) for fate in sorted(names, key=date)]


def _tale(scene: Scene, records: list[GameRecord], told: list[Season]) -> Tale:
    crew, weeks = scene.crew, [week for season in told for week in season.weeks]
    parts = [each.passages for each in told] + [each.passages for each in weeks]
    passages = [each for part in parts for each in part if each.kind == "obituary"]
    obituaries = (views.obituary_of(crew, reaper, records) for reaper in crew.roster)
    enlisted = {each.name for each in crew.story.people if each.status == "reaper"}
    people = [each for each in story_views.people_of(scene).people if each.name not in enlisted]
    return Tale(
        story_views.district_of(scene),
        [each for each in people if each.status == "here"],
        [o for o in obituaries if o and not any(o.startswith(p.text) for p in passages)],
        [_living(crew, reaper) for reaper in crew.active],
        _fallen(crew, told) + _departed(people),
    )


class Story(NamedTuple):
    title: str
    whole: bool
    chapters: list[Chapter]
    team: list[Reaper]
    gone: list[Reaper]
    rumours: list[views.KnownRumour]
    playing: str | None
    seasons: list[Season]
    # Only of a whole campaign that has had a season.
    tale: Tale | None

    def hurts(self, reaper: Reaper) -> str:
        """Wounds, and then any lasting injuries."""
        return "; ".join([str(reaper.wounds), *injuries.describe(reaper)])

    @property
    def credits(self) -> list[str]:
        """For each player, what his Reapers did while they were his, or how his hostiles fared."""
        games = [(c.record, each) for c in self.chapters for each in c.record.team if each.player]
        lines = []
        for player in dict.fromkeys(
            [*(o.player for _, o in games), *(r.player for r in self.team)]
        ):
            own = [(record, each) for record, each in games if each.player == player]
            names = {r.id: r.name for r in self.team + self.gone}
            ids = [*(o.reaper for _, o in own), *(r.id for r in self.team if r.player == player)]
            fallen = {each.id for each in self.gone if each.status in FALLEN}
            lost = [names[o.reaper] for _, o in own if o.status != "active" and o.reaper in fallen]
            played = words.counted(len({record.number for record, _ in own}), "game")
            text = f"{player} ran {words.listed(names[each] for each in dict.fromkeys(ids))}: "
            text += f"{played} and {words.counted(sum(o.kills for _, o in own), 'kill')}"
            lines += [text + (f", and lost {words.listed(lost)}." if lost else ".")] * bool(player)
        # A hostile's player is named afresh for each game, and perhaps not spelt alike.
        against: dict[str, list[str]] = {}
        for record in (each.record for each in self.chapters):
            for name in record.opponents:
                against.setdefault(same(name, against) or name, []).append(record.result)
        for player, results in against.items():
            played, beaten = words.counted(len(results), "game"), results.count("lost")
            lines.append(f"{player} ran the opposition in {played}, and won {beaten or 'none'}.")
        return lines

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
    told = seasons.gather(scene) if number is None else []
    return Story(
        title=world.campaign.name,
        whole=number is None,
        chapters=chapters,
        team=[reaper for reaper in world.roster if reaper.status == "active"],
        gone=[reaper for reaper in world.roster if reaper.status != "active"],
        rumours=views.rumours_known(scene).rumours,
        playing=scene.table.scenario.name if world.game else None,
        seasons=told,
        tale=_tale(scene, records, told) if world.campaign.story and number is None else None,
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
            # The step that ends one turn also tells how the next begins.
            turn = event.data["turn"] if event.kind == "turn_started" else turn
            if (kill := event.facts(facts.NastyKilled)) and not kill.name:
                kills.setdefault(turn, Counter())[kill.figure, kill.type] += 1
            elif (line := _retold(event)) and lines.get(turn, [])[-1:] != [line]:
                lines.setdefault(turn, []).append(line)
    for turn, tally in kills.items():
        told = [f"{who} kills {words.counted(n, kind)}." for (who, kind), n in tally.items()]
        lines[turn] = told + lines.get(turn, [])
    return {turn: " ".join(lines[turn]) for turn in sorted(lines)}
