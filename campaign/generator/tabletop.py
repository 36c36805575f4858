"""Filling a site's slots with the player's own pieces.

Everything is worked out with the team at the south edge, and turned round at the end.
"""

import math
from collections.abc import Collection as Some
from itertools import product
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign.analysis.simulator.geometry import Box
from campaign.generator.routes import Footprint, Route
from campaign.rules.chance.lots import shuffled
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.decks import AWAY, EXIT, SPOTS, Length, Site, Slot, Spot, Thing
from campaign.rules.model.layout import XY
from campaign.rules.model.scenario import HERE, SCATTERED, EntryPoint, Place, Team
from campaign.rules.wording.names import LONGEST_NAME, same, unused

# More table than this only adds turns of walking.
MOST_TABLE: dict[Length, XY] = {"short": (24, 20), "full": (30, 28)}
CLEAR_OF_START = 8
# With a lane round each piece that bars the way, everything can be reached.
LANE, GAP = 1.5, 0.5
# In hundredths of the table: the team's start, across it, and its first call. The work begins on
# the second turn, and the side of the table is one move or two beyond it.
START: dict[Length, int] = {"short": 22, "full": 42}
FIRST_CALL: dict[Length, tuple[int, int]] = {"short": (15, 45), "full": (33, 38)}
MARKER, TOKEN = (2.0, 2.0), (1.0, 1.0)
_NEAR_FIRST = sorted(
    ((x * 1.5, y * 1.5) for x in range(-8, 9) for y in range(-8, 9)), key=lambda xy: math.hypot(*xy)
)


class Plan(NamedTuple):
    """What a hand of cards wants of the table."""

    roles: Some[str]
    # The spots that the team must go to, in order.
    calls: list[str]
    things: list[Thing]
    # The first so many things cannot be done without.
    needed: int
    exit: str
    split: bool
    length: Length
    # Something hostile starts at the exit.
    guarded: bool = False


class Tabletop(NamedTuple):
    size: XY
    team: Team
    entries: dict[str, EntryPoint]
    # By role, and then the scenery by name.
    places: dict[str, Place]
    spots: dict[str, Spot]
    aliases: dict[str, str]
    # The entry points that are furthest from the route.
    remote: list[str]


class Ground(NamedTuple):
    """A place that is played over again and again. Its site's first three spots stand on it."""

    seed: str
    # The team comes at the second spot, which is then the target, and not at the first.
    other_way: bool
    # Spots that have been picked clean.
    picked: Some[str] = ()

    def roles(self, site: Site) -> dict[str, Spot]:
        first, second, third = site.spots[:3]
        order = (second, first, third) if self.other_way else (first, second, third)
        return dict(zip(SPOTS, order, strict=True))


def _bars(kind: str | None) -> bool:
    return kind in ("building", "water")


class Setter:
    def __init__(self, collection: Collection, site: Site, plan: Plan, random: Random) -> None:
        self.site, self.plan, self.random = site, plan, random
        most, split = MOST_TABLE[plan.length], plan.split
        # Where each role and thing stands.
        self.stands: dict[str, Footprint] = {}
        self.sightlines: list[tuple[complex, complex]] = []
        width, depth = collection.table
        self.sideways = depth < min(width, 24) or (width >= 24 <= depth and random.random() < 0.3)
        across, along = (depth, width) if self.sideways else (width, depth)
        self.size = self.across, self.along = min(across, most[0]), min(along, most[1])
        self.mirrored, self.reversed = random.random() < 0.5, random.random() < 0.25
        self.starts = self.starts_for(split)
        # Scenery that was down before the things were, and hides them.
        self.screens: list[Footprint] = []
        self.taken = [Footprint(start, (4.0, 3.0)) for start in self.starts]
        self.box = [piece for piece in collection.terrain for _ in range(min(piece.count, 20))]
        self.names = [HERE, SCATTERED, *(spot.name for spot in site.spots)]
        self.names += [getattr(site.ways, way) for way in site.ways.__struct_fields__]

    def starts_for(self, split: bool) -> list[XY]:
        shares = (0.2, 0.8) if split else (START[self.plan.length] / 100,)
        return [(round(self.across * share), 2.0) for share in shares]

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

    def route(self) -> Route:
        calls = [self.stands[role] for role in self.plan.calls if role in self.stands]
        x, y = FIRST_CALL[self.plan.length]
        calls = calls or [Footprint((self.across * x / 100, self.along * y / 100), (0, 0))]
        return Route(self.size, self.starts[0], calls[0], min(calls, key=lambda each: each.at[0]))

    def way_out(self, name: str, home: bool = False) -> Place | None:
        """A second way out keeps its distance from the first."""
        if home:
            edge = Footprint((round(self.starts[0][0]), 0.5), (round(min(8, self.across / 3)), 1.0))
        else:
            first = [self.stands[EXIT]] if EXIT in self.stands else []
            edges = self.route().edges(self.plan.length, first, self.random)
            if self.plan.guarded and not first:
                edges = list(filter(self.clear_of_start, edges))
            clear = (e for e in edges if all(e.gap(other) >= GAP for other in self.taken))
            if (found := next(clear, None)) is None:
                return None
            edge = found
        self.taken.append(edge)
        return Place(name, self.turned(edge.at), self.shaped(edge.size), blocks_sight=False)

    def thing(self, thing: Thing) -> Place | None:
        if same(thing.name, self.names):
            return None
        self.names.append(thing.name)
        if thing.near == "edge":
            place = self.way_out(thing.name)
            work = replace(thing.work, unlock=thing.name)
            return place and replace(place, locked=True, work=work)
        route, stands = self.route(), self.stands
        if thing.near in stands:
            wanted = route.beside(stands[thing.near])
        else:
            wanted = route.station(thing.near, stands[EXIT].at, stands[AWAY].at, self.random)
        if thing.work.test == "shot":
            wanted = self.in_sight(route.beside(route.first), wanted)
        at = self.room_at((round(wanted[0]), round(wanted[1])), TOKEN, False, False)
        return at and Place(thing.name, self.turned(at), TOKEN, blocks_sight=False, work=thing.work)

    def in_sight(self, eye: XY, wanted: XY) -> XY:
        """The nearest spot that can be shot at from the team's work. No scenery may hide it."""
        screens = [Box.around(e.at, e.size) for e in self.taken if e.bars or e in self.screens]
        table, start = Box(1, 1, self.across - 1, self.along - 1), complex(*eye)
        spots = (table.nearest(complex(*wanted) + complex(*shift)) for shift in _NEAR_FIRST)
        seen = (at for at in spots if not any(box.entered(start, at) for box in screens))
        at = next(seen, complex(*wanted))
        self.sightlines.append((start, at))
        return at.real, at.imag

    def room_for(self, slot: Slot, size: XY, bars: bool, remote: bool) -> XY | None:
        x, y = (
            round(share / 100 * length + 2 * self.random.random() - 1)
            for share, length in zip(slot.at, self.size, strict=True)
        )
        return self.room_at((x, y), size, bars, remote)

    def room_at(self, wanted: XY, size: XY, bars: bool, remote: bool) -> XY | None:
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
        box = Box.around(*self.taken[-1][:2]).grown(GAP)
        if Place("", kind=piece.kind).opaque and any(
            box.entered(*line) for line in self.sightlines
        ):
            self.taken.pop()
            self.box.append(piece)
            return None
        self.names.append(name := unused(piece.name[: LONGEST_NAME - 4].strip(), self.names))
        return Place(name, at, size, kind=piece.kind, piece=piece.name)


def _in_roles(site: Site, plan: Plan, random: Random) -> dict[str, Spot]:
    """The spots that the team must go to are moved to its route."""
    first, *others = shuffled(site.spots, random)
    x, y = FIRST_CALL[plan.length]
    first = replace(first, at=(x, y))
    if SPOTS[1] in plan.calls:
        others[0] = replace(others[0], at=(x + 25, y))
    return dict(zip(SPOTS, (first, *others), strict=False))


def ways_in(setter: Setter) -> dict[str, EntryPoint] | None:
    (across, along), ways, random = setter.size, setter.site.ways, setter.random
    points = {
        "far": setter.entry(ways.far, "1-2", (round(across / 2), along)),
        "left": setter.entry(ways.left, "3-4", (0, along * (0.75 + random.random() / 5))),
        "right": setter.entry(ways.right, "5-6", (across, along * (0.6 + random.random() / 4))),
    }
    entries = {role: point for role, point in points.items() if point}
    if len(entries) < len(points):
        return None
    setter.stands = dict(zip(entries, setter.taken[-len(points) :], strict=True))
    return entries


def put(setter: Setter, role: str, place: Place | None) -> dict[str, Place]:
    setter.stands |= {role: setter.taken[-1]} if place else {}
    return {role: place} if place else {}


def furnished(
    setter: Setter, entries: dict[str, EntryPoint], places: dict[str, Place], spots: dict[str, Spot]
) -> Tabletop | None:
    """With the way out and the things to work, once the spots stand."""
    plan, ways = setter.plan, setter.site.ways
    places |= put(setter, EXIT, setter.way_out(getattr(ways, plan.exit), plan.exit == "home"))
    if any(role not in places for role in (*plan.roles, EXIT)):
        return None
    doors = {role: setter.stands[role].at for role in entries}
    away, *others = setter.route().furthest(doors, setter.stands[EXIT].at)
    setter.stands[AWAY] = setter.stands[away]
    for thing in plan.things:
        places |= put(setter, thing.name, setter.thing(thing))
    if any(thing.name not in places for thing in plan.things[: plan.needed]):
        return None
    first, *second = map(setter.turned, setter.starts)
    team, size = Team(at=first, split=second[0] if second else None), setter.shaped(setter.size)
    aliases = {AWAY: entries[away].name}
    return Tabletop(size, team, entries, places, spots, aliases, [away, others[0]])


def set_table(collection: Collection, site: Site, plan: Plan, random: Random) -> Tabletop | None:
    """None if even markers will not fit. A small table gives up one piece after another."""
    roles = plan.roles
    for pieces in range(len(SPOTS), -1, -1):
        setter = Setter(collection, site, plan, random)
        if (entries := ways_in(setter)) is None:
            continue
        places, spots = dict[str, Place](), _in_roles(site, plan, random)
        for number, role in enumerate(sorted(spots, key=lambda role: role not in roles)):
            place = setter.spot(spots[role], number < pieces)
            # A marker that the mission is not about would only be clutter.
            places |= put(setter, role, place if place and (place.piece or role in roles) else None)
        if top := furnished(setter, entries, places, spots):
            top.places.update({f" {p.name}": p for p in map(setter.scenery, site.scenery) if p})
            return top
    return None
