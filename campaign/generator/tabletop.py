"""Filling a site's slots with the player's own pieces.

Everything is worked out with the team at the south edge, and turned round at the end.
"""

import math
from collections.abc import Collection as Some
from itertools import product
from random import Random
from typing import NamedTuple

from campaign.generator.hand import one_of, shuffled
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.decks import EXIT, SPOTS, Goal, Site, Slot, Spot
from campaign.rules.model.layout import XY
from campaign.rules.model.scenario import HERE, SCATTERED, EntryPoint, Place, Team
from campaign.rules.wording.names import LONGEST_NAME, unused

# More table than this only adds turns of walking.
MOST_ACROSS, MOST_ALONG = 36, 30
CLEAR_OF_START = 8
# With a lane round each piece that bars the way, everything can be reached.
LANE, GAP = 1.5, 0.5
MARKER = (2.0, 2.0)
_NEAR_FIRST = sorted(
    ((x * 1.5, y * 1.5) for x in range(-8, 9) for y in range(-8, 9)), key=lambda xy: math.hypot(*xy)
)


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


class Tabletop(NamedTuple):
    size: XY
    team: Team
    entries: dict[str, EntryPoint]
    # By role, and then the scenery by name.
    places: dict[str, Place]
    spots: dict[str, Spot]


def _bars(kind: str | None) -> bool:
    return kind in ("building", "water")


class Setter:
    def __init__(self, collection: Collection, site: Site, split: bool, random: Random) -> None:
        self.site, self.random = site, random
        width, depth = collection.table
        self.sideways = depth < min(width, 24) or (width >= 24 <= depth and random.random() < 0.3)
        across, along = (depth, width) if self.sideways else (width, depth)
        self.size = self.across, self.along = min(across, MOST_ACROSS), min(along, MOST_ALONG)
        self.mirrored, self.reversed = random.random() < 0.5, random.random() < 0.25
        self.starts = [(self.across * share, 2.0) for share in ((0.2, 0.8) if split else (0.5,))]
        self.taken = [Footprint(start, (4.0, 3.0)) for start in self.starts]
        self.box = [piece for piece in collection.terrain for _ in range(min(piece.count, 20))]
        self.names = [HERE, SCATTERED, *(spot.name for spot in site.spots)]
        self.names += [getattr(site.ways, way) for way in site.ways.__struct_fields__]

    def turned(self, at: XY) -> XY:
        x = self.across - at[0] if self.mirrored else at[0]
        y = self.along - at[1] if self.reversed else at[1]
        return self.shaped((round(x, 2), round(y, 2)))

    def shaped(self, size: XY) -> XY:
        return (size[1], size[0]) if self.sideways else size

    def clear_of_start(self, footprint: Footprint) -> bool:
        return all(footprint.distance(start) > CLEAR_OF_START for start in self.starts)

    def entry(self, name: str, roll: str, at: XY) -> EntryPoint | None:
        """On a side edge it moves up the table until it is far enough from the team."""
        for y in range(round(at[1]), int(self.along) + 1) if at[1] < self.along else [at[1]]:
            if self.clear_of_start(footprint := Footprint((at[0], y), (2.0, 2.0))):
                self.taken.append(footprint)
                return EntryPoint(name, roll, self.turned(footprint.at))
        return None

    def way_out(self, goal: Goal) -> Place:
        wide, at_home = min(8.0, self.across / 3), goal.exit == "home"
        x = self.across / 2 if at_home else self.across * one_of((0.25, 0.75), self.random)
        at = round(x), 0.5 if at_home else self.along - 0.5
        self.taken.append(Footprint(at, (wide := round(wide), 1.0)))
        name = getattr(self.site.ways, goal.exit)
        return Place(name, self.turned(at), self.shaped((wide, 1.0)), blocks_sight=False)

    def room_for(self, slot: Slot, size: XY, bars: bool, remote: bool) -> XY | None:
        wanted = [
            round(share / 100 * length + 2 * self.random.random() - 1)
            for share, length in zip(slot.at, self.size, strict=True)
        ]
        margin = LANE if bars else 0
        least = [size[n] / 2 + margin for n in (0, 1)]
        most = [self.size[n] - least[n] for n in (0, 1)]
        if least[0] > most[0] or least[1] > most[1]:
            return None
        # The furthest that it can be from a start is in a corner.
        corners = [Footprint(at, size) for at in product((least[0], most[0]), (least[1], most[1]))]
        if remote and any(
            max(c.distance(s) for c in corners) <= CLEAR_OF_START for s in self.starts
        ):
            return None
        for east, north in _NEAR_FIRST if remote else _NEAR_FIRST[:45]:
            x = min(max(wanted[0] + east, least[0]), most[0])
            y = min(max(wanted[1] + north, least[1]), most[1])
            footprint = Footprint((x, y), size, bars)
            if (not remote or self.clear_of_start(footprint)) and all(
                footprint.gap(other) >= (LANE if bars and other.bars else GAP)
                for other in self.taken
            ):
                self.taken.append(footprint)
                return footprint.at
        return None

    def fill(self, slot: Slot, remote: bool) -> tuple[TerrainPiece, XY, XY] | None:
        """One of the player's pieces, with where it stands and which way round."""
        fitting = [piece for piece in dict.fromkeys(self.box) if piece.kind == slot.kind]
        for piece in shuffled(fitting, self.random)[:4]:
            short, long = sorted(piece.size)
            for size in [(long, short), (short, long)][:: -1 if slot.lengthways else 1]:
                if at := self.room_for(slot, size, _bars(piece.kind), remote):
                    self.box.remove(piece)
                    return piece, self.turned(at), self.shaped(size)
        return None

    def spot(self, spot: Spot, with_piece: bool) -> Place | None:
        if with_piece and (filled := self.fill(spot, remote=True)):
            piece, at, size = filled
            return Place(spot.name, at, size, spot.search, kind=piece.kind, piece=piece.name)
        at_marker = self.room_for(spot, MARKER, False, remote=True)
        if at_marker is None:
            return None
        return Place(spot.name, self.turned(at_marker), MARKER, spot.search, blocks_sight=False)

    def scenery(self, slot: Slot) -> Place | None:
        if not (filled := self.fill(slot, remote=False)):
            return None
        piece, at, size = filled
        self.names.append(name := unused(piece.name[: LONGEST_NAME - 4].strip(), self.names))
        return Place(name, at, size, kind=piece.kind, piece=piece.name)


def set_table(
    collection: Collection, site: Site, goal: Goal, roles: Some[str], split: bool, random: Random
) -> Tabletop | None:
    """None if even markers will not fit. A small table gives up one piece after another."""
    for pieces in range(len(SPOTS), -1, -1):
        setter = Setter(collection, site, split, random)
        across, along = setter.size
        ways = {
            "far": setter.entry(site.ways.far, "1-2", (round(across / 2), along)),
            "left": setter.entry(site.ways.left, "3-4", (0, along * (0.45 + random.random() / 3))),
            "right": setter.entry(
                site.ways.right, "5-6", (across, along * (0.45 + random.random() / 3))
            ),
        }
        entries = {role: point for role, point in ways.items() if point}
        places = {EXIT: setter.way_out(goal)}
        spots = dict(zip(SPOTS, shuffled(site.spots, random), strict=False))
        for number, role in enumerate(sorted(spots, key=lambda role: role not in roles)):
            if place := setter.spot(spots[role], number < pieces):
                # A marker that the mission is not about would only be clutter.
                places |= {role: place} if place.piece or role in roles else {}
        if len(entries) < len(ways) or any(role in roles and role not in places for role in SPOTS):
            continue
        places |= {f" {each.name}": each for each in map(setter.scenery, site.scenery) if each}
        first, *second = map(setter.turned, setter.starts)
        team = Team(at=first, split=second[0] if second else None)
        return Tabletop(setter.shaped(setter.size), team, entries, places, spots)
    return None
