"""The key to a scenario's map, for the terminal and for printed sheets alike."""

from collections import Counter
from collections.abc import Collection
from typing import get_args

from msgspec.structs import replace

from campaign.rules.chance.fields import Terrain
from campaign.rules.mission import descriptions
from campaign.rules.model.layout import XY
from campaign.rules.model.rulebook import Numbers
from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording import words
from campaign.rules.wording.names import fold

TO_WORK = "*"


def mark(index: int, place: Place) -> str:
    """A place's letter, starred if it can be worked."""
    return descriptions.letter(index) + (TO_WORK if place.work else "")


def things(scenario: Scenario, numbers: Numbers) -> list[tuple[str, Place, str]]:
    """Each thing to work: its mark, its place, and what it takes and does."""
    return [
        (mark(index, place), place, descriptions.work(place.work, numbers))
        for index, place in enumerate(scenario.places)
        if place.work
    ]


def way_out(scenario: Scenario, name: str) -> str:
    """To follow a name in the key."""
    if name not in scenario.exits:
        return ""
    return ", a way out" if scenario.other_exits else ", the way out"


def with_locks(scenario: Scenario, locked: Collection[str]) -> Scenario:
    """For drawing a game in which some have been opened or shut."""
    places = (replace(each, locked=each.name in locked) for each in scenario.places)
    return replace(scenario, places=tuple(places))


def position(point: XY | None) -> str:
    return f"{point[0]:g},{point[1]:g}" if point else ""


def kinds(scenario: Scenario) -> list[Terrain]:
    present = {place.kind for place in scenario.places}
    return [kind for kind in get_args(Terrain) if kind in present]


def pieces(scenario: Scenario) -> str:
    """What to take down from the shelf."""
    used = Counter(place.piece for place in scenario.places if place.piece)
    named = [f"{piece} x{count}" if count > 1 else piece for piece, count in used.items()]
    return words.listed(named) if named else ""


def _is_scenery(scenario: Scenario, place: Place) -> bool:
    """Nothing happens there and nothing names it, so the player needs only to stand it up."""
    if not (place.kind and place.at) or place.search or place.locked or place.lit:
        return False
    if place.work or place.opaque != place.usually_opaque:
        return False
    named = {*scenario.exits, *(each.place for each in scenario.objectives)}
    named |= {each.where for each in scenario.deployment + scenario.arrivals}
    named |= {each.where for each in scenario.humans} | {each.where for each in scenario.effects}
    named |= {name for each in scenario.effects for name in (each.at, each.lock)}
    named |= {each.searched for each in scenario.events}
    own_name = place.piece and place.piece != place.unnumbered
    return place.name not in named and not (
        own_name and fold(place.name) in fold(scenario.briefing)
    )


def places(scenario: Scenario) -> list[tuple[str, str, str]]:
    """Letters, position and description. Like pieces of scenery share a row."""
    rows = []
    scenery: dict[str, list[tuple[str, Place]]] = {}
    for index, place in enumerate(scenario.places):
        letter = mark(index, place)
        if _is_scenery(scenario, place):
            size = " by ".join(map(words.inches, sorted(place.size or (), reverse=True)))
            name = place.piece or place.unnumbered
            notes = ", ".join(filter(None, (place.kind, size)))
            scenery.setdefault(f"{name} ({notes})", []).append((letter, place))
        else:
            text = descriptions.place(place) + way_out(scenario, place.name)
            rows.append((letter, position(place.at), text))
    for what, alike in scenery.items():
        first, at = alike[0][0], position(alike[0][1].at)
        others = [f"{letter} at {position(place.at)}" for letter, place in alike[1:]]
        rows.append((first, at, f"{what}, and {'; '.join(others)}" if others else what))
    return sorted(rows, key=lambda row: (len(row[0].removesuffix(TO_WORK)), row[0]))
