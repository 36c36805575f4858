"""The geometry of a printed map, in inches from its top left corner.

Patterns are plain paths with no ids, so that any number of maps can share a page.
"""

from itertools import product
from math import ceil, hypot
from typing import NamedTuple

from campaign.rules.mission import map_key
from campaign.rules.model.layout import XY, bottom_up, lay_out
from campaign.rules.model.scenario import Place, Scenario

# Half the width and half the height of each style of mark, in units.
_ROOM = {
    "entry": (1.4, 1.4),
    "team": (2.4, 1.0),
    "letter": (0.85, 0.85),
    "exit": (2.0, 0.9),
    "work": (1.2, 1.0),
}


class Shape(NamedTuple):
    place: Place
    x: float
    y: float
    wide: float
    deep: float

    def covers(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.wide and 0 <= y - self.y <= self.deep


class Mark(NamedTuple):
    style: str
    text: str
    x: float
    y: float


def unit(scenario: Scenario) -> float:
    """Lines and letters are sized in these, so that they print alike for any table."""
    return max(scenario.table) / 36


def pattern(kind: str | None, wide: float, deep: float, u: float) -> str:
    """A path that fills a shape of this size, and is to be clipped to it."""

    def steps(length: float, gap: float) -> list[float]:
        return [round(gap * u * (n + 0.5), 2) for n in range(ceil(length / gap / u))]

    rising = [f"M{d} 0L0 {d}" for d in steps(wide + deep, 0.7)]
    if kind == "building":
        return "".join(rising)
    if kind == "cover":
        across = [f"M0 {y}H{wide:g}" for y in steps(deep, 0.45)]
        return "".join(across + [f"M{x} 0V{deep:g}" for x in steps(wide, 0.45)])
    if kind == "wood":
        r = round(0.38 * u, 3)
        ring = f"m{-r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"
        return "".join(f"M{x} {y}{ring}" for x, y in product(steps(wide, 1.1), steps(deep, 1.1)))
    if kind == "water":
        waves = f"q{0.3 * u:g} {-0.4 * u:g} {0.6 * u:g} 0"
        waves += f"t{0.6 * u:g} 0" * len(steps(wide, 0.6))
        return "".join(f"M0 {y}{waves}" for y in steps(deep, 0.8))
    if kind == "road" and wide >= deep:
        return "".join(f"M{x} {deep / 2:g}h{0.8 * u:g}" for x in steps(wide, 1.6))
    if kind == "road":
        return "".join(f"M{wide / 2:g} {y}v{0.8 * u:g}" for y in steps(deep, 1.6))
    return ""


def shapes(scenario: Scenario) -> list[Shape]:
    """In the order of drawing, and cut off at the table's edge."""
    layout, (width, depth) = lay_out(scenario), scenario.table
    drawn = []
    for place in bottom_up(scenario):
        (x, y), size = layout.places[place.name]
        wide, deep = (max(each, 0.35 * unit(scenario)) for each in size)
        left, top = max(x - wide / 2, 0), max(depth - y - deep / 2, 0)
        right, foot = min(x + wide / 2, width), min(depth - y + deep / 2, depth)
        drawn.append(Shape(place, *(round(n, 2) for n in (left, top, right - left, foot - top))))
    return drawn


def marks(scenario: Scenario) -> list[Mark]:
    """Each label stands as near its thing as it can without hiding another."""
    layout, (width, depth), u = lay_out(scenario), scenario.table, unit(scenario)
    topmost_first, placed = shapes(scenario)[::-1], list[Mark]()
    nudges = sorted(product(range(-12, 13), repeat=2), key=lambda step: hypot(*step))

    def put(style: str, text: str, at: XY, on: str | None = None) -> None:
        across, up = (each * u for each in _ROOM[style])
        edge = (0.0, 0.0) if style == "entry" else (across, up)
        free = []
        for east, south in nudges:
            x = min(max(at[0] + east * u / 2, edge[0]), width - edge[0])
            y = min(max(depth - at[1] + south * u / 2, edge[1]), depth - edge[1])
            if any(
                abs(x - other.x) < across + _ROOM[other.style][0] * u
                and abs(y - other.y) < up + _ROOM[other.style][1] * u
                for other in placed
            ):
                continue
            free.append(Mark(style, text, round(x, 2), round(y, 2)))
            under = next((each.place.name for each in topmost_first if each.covers(x, y)), None)
            if style in ("entry", "team") or under == on:
                placed.append(free[-1])
                return
        placed.append(free[0] if free else Mark(style, text, at[0], depth - at[1]))

    for number, point in enumerate(scenario.entry_points, 1):
        put("entry", str(number), layout.entries[point.name])
    # Before the team, who often start there, so that it is the exit that stays at the edge.
    for way in scenario.exits:
        put("exit", "EXIT", layout.position(way), way)
    for start in layout.starts:
        put("team", "TEAM", start)
    for index, place in enumerate(scenario.places):
        style = "work" if place.work else "letter"
        put(style, map_key.mark(index, place), layout.position(place.name), place.name)
    return placed
