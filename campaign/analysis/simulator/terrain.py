"""What stands on the table, and the way round it. It is worked out once for any number of games."""

import math
from functools import lru_cache
from heapq import heapify, heappop, heappush

from campaign.analysis.simulator.geometry import CONTACT, Box, between, toward
from campaign.analysis.simulator.limits import check_barriers
from campaign.rules.model.layout import XY, clock, lay_out
from campaign.rules.model.scenario import EntryPoint, Place, Scenario, Team

# Barriers are this much oversize, so that nobody slips between two that touch or along the edge.
SEAM = 0.01
# How wide a berth a corner or a bank is given.
BERTH = 0.25
_WAYS = [complex(*clock(hour)) for hour in range(12)]


class Terrain:
    def __init__(self, scenario: Scenario, wall_cost: float) -> None:
        layout = lay_out(scenario)
        self.wall_cost = wall_cost
        self.table = Box(0, 0, *scenario.table)
        self.places = {name: Box.around(*place) for name, place in layout.places.items()}
        self.spots = {name: Box.around(at, (2, 2)) for name, at in layout.entries.items()}
        self.spots |= self.places
        self.starts = complex(*layout.team), complex(*layout.split or layout.team)
        pieces = [(place, self.places[place.name]) for place in scenario.places]
        self.screens = [box for place, box in pieces if place.opaque]
        self.lamps = [box for place, box in pieces if place.lit]
        self.covers = [box for place, box in pieces if place.gives_cover]
        self.walls = [box for place, box in pieces if place.kind == "wall"]
        water = [box for place, box in pieces if place.kind == "water"]
        for road in (box for place, box in pieces if place.kind == "road"):
            # A bridge that is exactly as long as the river is wide must reach both banks.
            water = [part for box in water for part in box.without(road.grown(2 * SEAM))]
            check_barriers(len(water))
        self.water = [box.grown(SEAM) for box in water]
        buildings = [box.grown(SEAM) for place, box in pieces if place.kind == "building"]
        self.barriers = buildings + self.water
        check_barriers(len(self.barriers))
        self.obstacles = self.barriers + self.walls
        self.corners = [
            corner
            for box in self.barriers
            for corner in box.grown(BERTH).corners()
            if self.table.holds(corner) and not any(each.holds(corner) for each in self.barriers)
        ]
        self._legs: dict[int, list[tuple[int, float]]] = {}

    def wet(self, at: complex) -> bool:
        return any(box.holds(at) for box in self.water)

    def ashore(self, at: complex) -> complex:
        """The nearest spot where a miniature can stand."""
        at = self.table.nearest(at)
        if not (self.water and self.wet(at)):
            return at
        banks = [
            bank for box in self.water if box.holds(at) for bank in box.grown(BERTH).abreast(at)
        ]
        dry = [bank for bank in banks if self.table.holds(bank) and not self.wet(bank)]
        return min(dry + self.corners, key=lambda bank: abs(bank - at), default=at)

    def ring(self, at: complex, reach: float) -> list[complex]:
        """A spot in each clock direction, as far off as the table allows."""
        table = self.table
        if reach <= at.real <= table.east - reach and reach <= at.imag <= table.north - reach:
            return [at + way * reach for way in _WAYS]
        return [table.nearest(at + way * reach) for way in _WAYS]

    def covered(self, at: complex, eye: complex) -> bool:
        """In a piece that gives cover, or close behind one, when the shooter is not in it too."""
        return any(
            box.distance(at) <= CONTACT and box.entered(eye, at) is not None and not box.holds(eye)
            for box in self.covers
        )

    def route(self, start: complex, goal: complex) -> list[complex]:
        """The turning points of the shortest way, and its end. Empty if there is none."""
        barriers, corners = self.barriers, self.corners
        if self.water:
            goal = self.ashore(goal)
        if not (barriers and between(barriers, start, goal)):
            return [goal]
        # A* over the corners. A first leg is looked at only when it is the best hope left.
        queue = [
            ((gone := abs(corner - start)) + abs(goal - corner), gone, number, -1)
            for number, corner in enumerate(corners)
        ]
        heapify(queue)
        came_from: dict[int, int] = {}
        while queue:
            _, gone, number, before = heappop(queue)
            if number in came_from or (before < 0 and between(barriers, start, corners[number])):
                continue
            came_from[number] = before
            if not between(barriers, corners[number], goal):
                way = [goal]
                while number >= 0:
                    way.append(corners[number])
                    number = came_from[number]
                return way[::-1]
            for onward, leg in self._legs_from(number):
                if onward not in came_from:
                    hope = gone + leg + abs(goal - corners[onward])
                    heappush(queue, (hope, gone + leg, onward, number))
        return []

    def _legs_from(self, number: int) -> list[tuple[int, float]]:
        if number not in self._legs:
            start = self.corners[number]
            self._legs[number] = [
                (onward, abs(corner - start))
                for onward, corner in enumerate(self.corners)
                if not between(self.barriers, start, corner)
            ]
        return self._legs[number]

    def length(self, start: complex, goal: complex) -> float:
        """The inches of movement that it takes to get there."""
        if not self.obstacles:
            return abs(goal - start)
        way, inches = self.route(start, goal), 0.0
        if not way or abs(way[-1] - goal) > CONTACT:
            return math.inf
        for end in way:
            inches += abs(end - start)
            if self.walls:
                inches += self.wall_cost * len(_entries(self.walls, start, end))
            start = end
        return inches

    def within(self, start: complex, goal: complex, move: float) -> bool:
        return abs(goal - start) <= move and self.length(start, goal) <= move

    def walk(self, start: complex, goal: complex, move: float, short_by: float = 0) -> complex:
        """Where one move along the shortest way ends."""
        if not self.obstacles:
            return toward(start, goal, move, short_by)
        return self.follow(start, self.route(start, goal), move, short_by)[0]

    def follow(
        self, at: complex, way: list[complex], move: float, short_by: float = 0
    ) -> tuple[complex, int]:
        """Where a move along a route ends, and on which of its legs."""
        if len(way) == 1 and not self.walls:
            return toward(at, way[0], move, short_by), 0
        left = move
        for leg, end in enumerate(way):
            if leg == len(way) - 1:
                return self._climb(at, toward(at, end, left, short_by), left, move)[0], leg
            stop = end if abs(end - at) <= left else toward(at, end, left)
            at, left = self._climb(at, stop, left, move)
            if at != end:
                return at, leg
        return at, 0

    def _climb(self, at: complex, end: complex, left: float, move: float) -> tuple[complex, float]:
        """Go straight, paying for each wall. A whole move will get even the slowest over one."""
        gap = abs(end - at)
        if not self.walls or not (entries := _entries(self.walls, at, end)):
            return end, left - gap
        for share in sorted(entries):
            wall = share * gap
            if wall > left:
                break
            if wall + self.wall_cost + SEAM > left:
                fresh = left == move and wall <= BERTH
                return toward(at, end, wall + SEAM if fresh else max(wall - SEAM, 0)), 0
            left -= self.wall_cost
        return (end, left - gap) if gap <= left else (toward(at, end, left), 0)

    def stride(self, start: complex, end: complex, move: float) -> complex:
        """Where a straight move ends, which is short of any barrier in its way."""
        if entries := _entries(self.barriers, start, end):
            end = toward(start, end, max(min(entries) * abs(end - start) - BERTH, 0))
        return self._climb(start, end, move, move)[0] if self.walls else end


def _entries(boxes: list[Box], start: complex, end: complex) -> list[float]:
    """How far along a line it enters each box that it did not begin in."""
    x, y, end_x, end_y = start.real, start.imag, end.real, end.imag
    west, east = (x, end_x) if x < end_x else (end_x, x)
    south, north = (y, end_y) if y < end_y else (end_y, y)
    shares = []
    for box in boxes:
        near = box.west <= east and box.east >= west and box.south <= north and box.north >= south
        if near and (share := box.entered(start, end)):
            shares.append(share)
    return shares


def terrain_of(scenario: Scenario, wall_cost: float) -> Terrain:
    """Scenarios that differ only in what happens on the table share one."""
    return _survey(scenario.table, scenario.team, scenario.entry_points, scenario.places, wall_cost)


@lru_cache(maxsize=8)
def _survey(
    table: XY,
    team: Team,
    entries: tuple[EntryPoint, ...],
    places: tuple[Place, ...],
    wall_cost: float,
) -> Terrain:
    bare = Scenario("Terrain", table=table, team=team, entry_points=entries, places=places)
    return Terrain(bare, wall_cost)
