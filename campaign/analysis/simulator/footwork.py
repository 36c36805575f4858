"""Where a human in the simulator steps: out of reach, toward his goal, and into cover."""

import math
from typing import NamedTuple

from campaign.analysis.simulator.geometry import CONTACT, between
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.model.game import Figure

# A nasty is a worry until it is this far from being able to reach him.
WORRY = 6


class Stride(NamedTuple):
    to: complex
    # The inches by which it brings the goal nearer.
    gained: float = 0


def reachers(ground: Ground, at: complex) -> list[Walker]:
    """The nasties that could be in contact there by the end of the turn."""
    near = [walker for walker in ground.walkers if abs(walker.at - at) <= walker.grasp]
    if near and ground.terrain.obstacles:
        length = ground.terrain.length
        return [w for w in near if abs(w.at - at) <= CONTACT or length(w.at, at) <= w.grasp]
    return near


def best_step(
    ground: Ground,
    figure: Figure,
    reach: float,
    goal: complex | None = None,
    slack: float = 0,
    caution: float = 3,
) -> Stride:
    """A spot out of reach of the nasties, near the goal and near friends, in that order.

    Anywhere within `slack` of the goal is as good as the goal. Being in one nasty's reach is as
    bad as losing `caution` moves.
    """
    terrain, at, here = ground.terrain, ground.at, ground.at[figure.number]
    spots, barriers = terrain.ring(here, reach), terrain.barriers
    straight = len(spots)
    # Most moves are made in the open, where there is nothing to go round or over.
    hemmed = terrain.obstacles and any(box.distance(here) <= reach for box in terrain.obstacles)
    mark, east, north = None, terrain.table.east, terrain.table.north
    if goal is not None and (way := terrain.route(here, goal)):
        ahead, leg = terrain.follow(here, way, reach)
        spots += ahead, terrain.follow(here, way, reach / 2)[0]
        # Progress is measured to the first turning point that this move does not pass.
        mark, far, slack = way[leg], abs(way[0] - here), slack if leg == len(way) - 1 else 0
        for number in range(leg):
            far += abs(way[number + 1] - way[number])
    friends = [at[each.number] for each in ground.team if each is not figure]
    centre = sum(friends) / len(friends) if friends and figure.side != "hostile" else None
    around = reach + WORRY
    dead = ground.walkers + ground.blips
    near = [(w.at, w.grasp) for w in dead if abs(w.at - here) < around + w.grasp]
    # Each is less of a worry in a crowd, or he would go nowhere.
    dread, worry = 9 * caution, caution / 48 / max(len(near) / 3, 1)

    def pulls(spots: list[complex]) -> list[float]:
        """Toward the goal, or with none, away from the table's edge."""
        if mark is not None:
            return [1.5 * gap if (gap := abs(mark - at) - slack) > 0 else 0 for at in spots]
        edges = [min(at.real, at.imag, east - at.real, north - at.imag) for at in spots]
        return [0.3 * (5 - edge) if edge < 5 else 0 for edge in edges]

    # Everything else only adds to a spot's cost, so most spots need no closer look.
    best, least, costs = here, math.inf, pulls(spots)
    for number in sorted(range(len(spots)), key=costs.__getitem__):
        cost, spot = costs[number], spots[number]
        if cost >= least:
            break
        if hemmed and number < straight and (stop := terrain.stride(here, spot, reach)) != spot:
            cost, spot = pulls([stop])[0], stop
        if centre is not None and (apart := abs(spot - centre)) > 4:
            cost += 0.4 * (apart - 4)
        for walker, grasp in near:
            if (margin := abs(walker - spot) - grasp) < WORRY:
                cost += dread - margin if margin <= 0 else (WORRY - margin) ** 2 * worry
                if cost >= least:
                    break
        if cost < least and barriers and mark is not None and between(barriers, spot, mark):
            cost += 1.5 * (terrain.length(spot, mark) - abs(mark - spot))
        if cost < least:
            best, least = spot, cost
    if mark is None:
        return Stride(best)
    left = terrain.length(best, mark) if between(barriers, best, mark) else abs(mark - best)
    gained = max(far - slack, 0) - max(min(left, far + reach) - slack, 0)
    # A wall may take the whole move, and is progress all the same.
    return Stride(best, max(gained, reach / 2) if best == ahead and left > slack < far else gained)


def cover_from(ground: Ground, here: complex, reach: float, foe: complex) -> list[complex]:
    """The safe spots within one move that have cover from a foe and sight of him, nearest first."""
    terrain = ground.terrain
    spots = [
        box.grown(by).nearest(here)
        for box in terrain.covers
        if box.distance(here) <= reach
        for by in ([CONTACT / 2] if box in terrain.walls else [CONTACT / 2, -0.1])
    ]
    return [
        spot
        for spot in sorted(spots, key=lambda spot: abs(spot - here))
        if terrain.covered(spot, foe) and ground.sees(spot, foe)
        if terrain.ashore(spot) == spot and terrain.within(here, spot, reach)
        if not reachers(ground, spot)
    ]
