"""A mission as it is set up: its briefing, objectives and map."""

from msgspec import Struct

from campaign.rules.battle import objectives
from campaign.rules.camp import muster
from campaign.rules.chance.fields import EntryState
from campaign.rules.mission import descriptions, map_key, reminders
from campaign.rules.mission.encounters import searches_allowed
from campaign.rules.model.layout import XY, bottom_up, lay_out
from campaign.rules.model.scenario import Scenario
from campaign.umpire import missions
from campaign.umpire.scene import Scene


class MapMark(Struct, kw_only=True):
    """A place or an entry point on the map."""

    label: str
    name: str
    text: str
    at: XY
    size: XY | None = None
    kind: str | None = None
    locked: bool = False
    # An entry point's, in a game.
    state: EntryState | None = None


class Briefing(Struct, kw_only=True):
    name: str
    summary: str
    briefing: str
    # Each objective's name, and what it asks.
    objectives: list[tuple[str, str]]
    # The names of those that must be met.
    aims: list[str]
    rules: list[str]
    timetable: list[tuple[str, str]]
    table: XY
    starts: list[XY]
    exits: tuple[str, ...]
    # Each thing to work: its label on the map, its name, and what it takes and does.
    things: list[tuple[str, str, str]]
    places: list[MapMark]
    # Indexes into `places`, from the bottom of the map up.
    drawn: list[int]
    entries: list[MapMark]
    # Before a game: the most who may go, and who is suggested and why.
    team_size: int | None = None
    team: list[str] = []
    why: str = ""


def _briefing(scene: Scene, scenario: Scenario) -> Briefing:
    layout, numbers = lay_out(scenario), scene.crew.numbers
    return Briefing(
        name=scenario.name,
        summary=descriptions.summary(scenario),
        briefing=scenario.briefing,
        objectives=[
            (each.name, objectives.describe(each, numbers.hold_range))
            for each in scenario.objectives
        ],
        aims=[each.name for each in scenario.objectives if not each.optional],
        rules=reminders.for_table(scenario, numbers),
        timetable=descriptions.timetable(scenario),
        table=scenario.table,
        starts=[at for at in (layout.team, layout.split) if at],
        exits=scenario.exits,
        things=[(mark, at.name, text) for mark, at, text in map_key.things(scenario, numbers)],
        places=[
            MapMark(
                label=map_key.mark(index, place),
                name=place.name,
                text=descriptions.place(place) + map_key.way_out(scenario, place.name),
                at=layout.places[place.name][0],
                size=layout.places[place.name][1],
                kind=place.kind or ("building" if place.opaque else None),
                locked=place.locked,
            )
            for index, place in enumerate(scenario.places)
        ],
        drawn=[scenario.places.index(place) for place in bottom_up(scenario)],
        entries=[
            MapMark(
                label=str(number),
                name=point.name,
                text=descriptions.entry_point(point) + map_key.way_out(scenario, point.name),
                at=layout.entries[point.name],
            )
            for number, point in enumerate(scenario.entry_points, 1)
        ],
        team_size=scenario.team.size,
    )


def in_play(scene: Scene) -> Briefing:
    """With its locks, searches and entry points as they now are."""
    table = scene.table
    game, scenario = table.game, muster.with_returned(table.scenario, scene.crew.returned)
    locked = [each.name for each in scenario.places if table.is_locked(each.name)]
    shown = _briefing(scene, scenario)
    for mark, place in zip(shown.places, map_key.with_locks(scenario, locked).places, strict=True):
        searched = game.searches.get(place.name, 0), searches_allowed(table, place)
        mark.text = descriptions.place(place, searched) + map_key.way_out(scenario, place.name)
        mark.locked = place.locked
    for mark in shown.entries:
        mark.state = game.entries.get(mark.name)
    return shown


def of_frozen(scene: Scene, digest: str) -> Briefing:
    return _briefing(scene, scene.thaw(digest, Scenario))


def ahead(scene: Scene, scenario: Scenario) -> Briefing:
    crew, scenario = scene.crew, missions.as_set_up(scene, scenario)
    shown = _briefing(scene, scenario)
    if crew.fit:
        team, shown.why = muster.best_team(crew, scenario)
        shown.team = [reaper.name for reaper in team]
    return shown
