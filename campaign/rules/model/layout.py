"""Where things stand on the table, with a guess for whatever a scenario leaves out."""

import math

from msgspec import Struct

from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording.names import fold

XY = tuple[float, float]
USUAL_SIZE = (4.0, 4.0)


class Layout(Struct):
    team: XY
    entries: dict[str, XY]
    places: dict[str, tuple[XY, XY]]  # centre and size
    guessed: list[str]
    split: XY | None = None

    @property
    def starts(self) -> list[XY]:
        return [self.team, self.split] if self.split else [self.team]

    def position(self, name: str) -> XY:
        """Of an entry point or a place."""
        return self.entries[name] if name in self.entries else self.places[name][0]


def clock(bearing: float) -> XY:
    """One inch toward a clock direction, with 12 to the north."""
    return math.sin(bearing * math.pi / 6), math.cos(bearing * math.pi / 6)


def lay_out(scenario: Scenario) -> Layout:
    width, depth = scenario.table

    def toward(way: XY, share: float) -> XY:
        reach = share / max(map(abs, way)) / 2
        return round(width * (0.5 + way[0] * reach), 1), round(depth * (0.5 + way[1] * reach), 1)

    entries = {}
    for index, point in enumerate(scenario.entry_points):
        name = fold(point.name)
        compass = (("east" in name) - ("west" in name), ("north" in name) - ("south" in name))
        way = compass if any(compass) else clock(12 * index / len(scenario.entry_points))
        entries[point.name] = point.at or toward(way, 1)
    places = {
        place.name: (
            place.at or toward(clock(1 + 12 * index / len(scenario.places)), 0.5),
            place.size or USUAL_SIZE,
        )
        for index, place in enumerate(scenario.places)
    }
    guessed = [] if scenario.team.at else ["the team"]
    guessed += [point.name for point in scenario.entry_points if not point.at]
    guessed += [place.name for place in scenario.places if not place.at]
    start = scenario.team.at or (width / 2, depth / 2)
    return Layout(start, entries, places, guessed, scenario.team.split)


def bottom_up(scenario: Scenario) -> list[Place]:
    """The order in which to draw places, so that a road bridges water and walls stay in view."""
    layers = {"water": 1, "road": 2, "cover": 4, "wall": 5}

    def layer(place: Place) -> int:
        return layers.get(place.kind or "", 3 if place.kind or place.opaque else 0)

    return sorted(scenario.places, key=layer)
