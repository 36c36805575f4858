"""Where the exit and the things to work go, so that the route runs through the table.

The team starts at the south edge.
"""

import math
from random import Random
from typing import NamedTuple

from campaign.rules.model.decks import Length
from campaign.rules.model.layout import XY

# From where the team stands for its last job, to the exit.
WAY_OUT: dict[Length, float] = {"short": 0, "full": 9}
# No exit is so near to the start, nor to the first call if it is the only job.
A_MOVE = 6
EXIT_WIDTH = 4.0
# Two exits are this far apart, and a blast this far from the team's work.
APART, APPROACH = 12, 7


class Footprint(NamedTuple):
    at: XY
    size: XY
    bars: bool = False

    def gap(self, other: "Footprint") -> float:
        return max(
            abs(self.at[0] - other.at[0]) - (self.size[0] + other.size[0]) / 2,
            abs(self.at[1] - other.at[1]) - (self.size[1] + other.size[1]) / 2,
        )

    def distance(self, point: XY) -> float:
        (x, y), (wide, deep) = self.at, self.size
        return math.hypot(
            max(abs(x - point[0]) - wide / 2, 0), max(abs(y - point[1]) - deep / 2, 0)
        )


def _toward(start: XY, end: XY, inches: float) -> XY:
    share = min(inches / (math.dist(start, end) or 1), 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Route(NamedTuple):
    table: XY
    start: XY
    # The first and last places that the team must go. If there are none, a point of no size.
    first: Footprint
    last: Footprint

    def edges(self, length: Length, shun: list[Footprint], random: Random) -> list[Footprint]:
        """Stretches of the other three edges that would do for an exit, the best first."""
        (across, along), half = self.table, EXIT_WIDTH / 2
        far = [((x, along - 0.5), (EXIT_WIDTH, 1.0)) for x in range(2, int(across - half) + 1, 2)]
        sides = [
            ((x, y), (1.0, EXIT_WIDTH))
            for x in (0.5, across - 0.5)
            for y in range(int(along * 0.35), int(along - half) + 1, 2)
        ]

        wanted = WAY_OUT[length] if any(self.last.size) else max(WAY_OUT[length], A_MOVE)

        def fault(edge: Footprint) -> float:
            doubling_back = max(math.dist(self.start, self.last.at) - edge.distance(self.start), 0)
            crowding = sum(max(APART - edge.distance(each.at), 0) for each in shun)
            missed = abs(edge.distance(self.beside(self.last)) - wanted)
            return missed + doubling_back / 2 + crowding + 2 * random.random()

        ranked = sorted((Footprint(*each) for each in far + sides), key=fault)
        return [edge for edge in ranked if math.dist(edge.at, self.start) > A_MOVE]

    def furthest(self, spots: dict[str, XY], way_out: XY) -> list[str]:
        ends = self.first.at, self.last.at, way_out
        return sorted(spots, key=lambda name: -min(math.dist(spots[name], end) for end in ends))

    def beside(self, piece: Footprint) -> XY:
        """On the side from which the team comes."""
        return _toward(piece.at, self.start, piece.size[1] / 2 + 1.5)

    def station(self, name: str, way_out: XY, away: XY, random: Random) -> XY:
        job = self.beside(self.first)
        if name == "approach":
            return _toward(job, away, APPROACH)
        if name == "aside":
            # Up the table and away from the exit, so that the dead do not cross the route to it.
            across, along = self.table
            return across * (0.2 if way_out[0] > across / 2 else 0.8), along - 4
        leg = (self.last.at, way_out) if name == "onward" else (self.start, job)
        x, y = _toward(*leg, 0.6 * math.dist(*leg))
        return x + 4 * random.random() - 2, y
