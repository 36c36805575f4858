"""Whether a mission fits what the player owns, and making a written one fit (house)."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from campaign.rules.mission import needs
from campaign.rules.mission.needs import KnowsHumans
from campaign.rules.model.collection import SIDES, Collection
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.layout import XY
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.sizes import show_size
from campaign.rules.wording.words import listed

SPARE = "A spare figure or a coin"


class Fitted(NamedTuple):
    scenario: Scenario
    # What stands in for what, to end its briefing with.
    notes: list[str]


def short_of(collection: Collection, scenario: Scenario, rules: KnowsHumans) -> list[str]:
    """The special nasties and the sides of which it fields more than he has."""
    return [
        kind
        for kind, wanted in needs.fielded(scenario, rules).items()
        if kind != ZOMBIE
        and (owned := needs.owned_of(collection, kind)) is not None
        and wanted > owned
    ]


def _enough_zombies(collection: Collection, scenario: Scenario) -> bool:
    limit, owned = scenario.options.get("models", ""), collection.zombies
    return owned is None or (limit.isdecimal() and int(limit) <= owned)


def generated_fits(collection: Collection, scenario: Scenario, rules: KnowsHumans) -> bool:
    """A generated mission names his very pieces, and even its charts call for nothing else."""
    sides = zip(sorted(scenario.table), sorted(collection.table), strict=True)
    box = Counter({(p.name, p.kind, *sorted(p.size)): p.count for p in collection.terrain})
    used = Counter((p.piece, p.kind, *sorted(p.size or ())) for p in scenario.places if p.piece)
    return (
        all(wanted <= owned for wanted, owned in sides)
        and used <= box
        and _enough_zombies(collection, scenario)
        and not short_of(collection, scenario, rules)
        and all(collection.nasties(row.type) != 0 for row in scenario.effects if row.zombies)
    )


def written_fits(collection: Collection, scenario: Scenario, rules: KnowsHumans) -> bool:
    """It needs no change, and already tells of every stand-in."""
    again = fit(collection, scenario, rules)
    return again.scenario == scenario and all(note in scenario.briefing for note in again.notes)


def fit(collection: Collection, scenario: Scenario, rules: KnowsHumans) -> Fitted:
    """The same places, events and objectives. A final mission must have been told its truth."""
    notes = []
    if needs.too_big(collection, scenario):
        was, scenario = scenario.table, _scaled(scenario, collection.table)
        notes.append(f"The map is scaled from {show_size(was)} to {show_size(scenario.table)}.")
    if bare := needs.without_pieces(collection, scenario):
        places = tuple(needs.marked(each) if each in bare else each for each in scenario.places)
        scenario = replace(scenario, places=places)
        names = listed(each.name for each in bare)
        notes.append(f"Paper or card, cut to the size on the map, stands in for {names}.")
    for kind in short_of(collection, scenario, rules):
        figure = "A marked zombie" if collection.stand_ins and kind not in SIDES else SPARE
        named = [h.name for h in scenario.humans if h.name and rules.humans[h.who].side == kind]
        who = f" ({listed(named)})" if named else ""
        notes.append(f"{figure} stands in for each {kind} that you lack{who}.")
    if notes:
        notes.append(f"{SPARE} will do for anything else that turns up.")
    if not _enough_zombies(collection, scenario):
        scenario = replace(scenario, options=scenario.options | {"models": str(collection.zombies)})
    return Fitted(scenario, notes)


def with_notes(scenario: Scenario, notes: list[str]) -> Scenario:
    told = ["Fitted to your collection.", *notes] if notes else []
    return replace(scenario, briefing=" ".join([scenario.briefing, *told]).strip())


def _scaled(scenario: Scenario, table: XY) -> Scenario:
    """Its long side lies along his. Places shrink with it, so that every lane and bridge stays."""
    short, long = sorted(table)
    width, depth = scenario.table
    room = (long, short) if width >= depth else (short, long)
    size = min(width, room[0]), min(depth, room[1])

    def scale(point: XY | None) -> XY | None:
        if point is None:
            return None
        x, y = (min(round(point[n] * size[n] / scenario.table[n], 1), size[n]) for n in (0, 1))
        return x, y

    team = scenario.team
    return replace(
        scenario,
        table=size,
        team=replace(team, at=scale(team.at), split=scale(team.split)),
        entry_points=tuple(replace(each, at=scale(each.at)) for each in scenario.entry_points),
        places=tuple(replace(p, at=scale(p.at), size=scale(p.size)) for p in scenario.places),
    )
