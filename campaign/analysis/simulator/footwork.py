"""Where a human in the simulator steps: out of reach, toward his goal, and into cover."""

import math
from typing import NamedTuple

from campaign.analysis.simulator.geometry import CONTACT, between
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import clock

_WAYS = [complex(*clock(hour)) for hour in range(12)]
# A nasty is a worry until it is this far from being able to reach him.
WORRY = 6


class Step(NamedTuple):
    to: complex
    # Whether it brings the goal nearer by enough to be worth an action.
    useful: bool = False


def reachers(ground: Ground, at: complex) -> list[Walker]:
    """The nasties that could be in contact there by the end of the turn."""
    near = [walker for walker in ground.walkers if abs(walker.at - at) <= walker.grasp]
    if near and ground.terrain.obstacles:
        length = ground.terrain.length
        return [w for w in near if abs(w.at - at) <= CONTACT or length(w.at, at) <= w.grasp]
    return near


def best_step(
    ground: Ground, figure: Figure, reach: float, goal: complex | None = None, slack: float = 0
) -> Step:
    """A spot out of reach of the nasties, near the goal and near friends, in that order.

    Anywhere within `slack` of the goal is as good as the goal.
    """
    terrain, here = ground.terrain, ground.at[figure.number]
    table = terrain.table
    spots = [here + way * reach for way in _WAYS]
    if min(here.real, here.imag, table.east - here.real, table.north - here.imag) < reach:
        spots = [table.nearest(spot) for spot in spots]
    # Most moves are made in the open, where there is nothing to go round or over.
    hemmed = any(box.distance(here) <= reach for box in terrain.obstacles)
    way = [] if goal is None else terrain.route(here, goal)
    mark = None
    if way:
        ahead, leg = terrain.follow(here, way, reach)
        spots += [ahead, terrain.follow(here, way, reach / 2)[0]]
        # Progress is measured to the first turning point that this move does not pass.
        mark, slack = way[leg], slack if leg == len(way) - 1 else 0
        far = abs(way[0] - here) + sum([abs(way[n + 1] - way[n]) for n in range(leg)])
    friends = [ground.at[each.number] for each in ground.team if each is not figure]
    centre = sum(friends) / len(friends) if friends and figure.side != "hostile" else None
    near = [(w.at, w.grasp) for w in ground.walkers if abs(w.at - here) < reach + w.grasp + WORRY]

    def pull(at: complex) -> float:
        if mark is None:
            edge = min(at.real, at.imag, table.east - at.real, table.north - at.imag)
            cost = 0.3 * (5 - edge) if edge < 5 else 0
        else:
            cost = 1.5 * gap if (gap := abs(mark - at) - slack) > 0 else 0
        if centre is not None and (apart := abs(at - centre)) > 4:
            cost += 0.4 * (apart - 4)
        return cost

    # Danger and terrain only add to a spot's cost, so most spots need no closer look.
    best, least = here, math.inf
    for cost, number in sorted([(pull(spot), number) for number, spot in enumerate(spots)]):
        if cost >= least:
            break
        spot = spots[number]
        if hemmed and number < len(_WAYS):
            spot = terrain.stride(here, spot, reach)
            if spot != spots[number]:
                cost = pull(spot)
        for walker, grasp in near:
            margin = abs(walker - spot) - grasp
            if margin < WORRY:
                cost += 30 - margin if margin <= 0 else (WORRY - margin) ** 2 / 16
        if cost >= least:
            continue
        if mark is not None and terrain.barriers and between(terrain.barriers, spot, mark):
            cost += 1.5 * (terrain.length(spot, mark) - abs(mark - spot))
        if cost < least:
            best, least = spot, cost
    if mark is None:
        return Step(best)
    left = terrain.length(best, mark) if between(terrain.barriers, best, mark) else abs(mark - best)
    full_move = best == ahead and abs(best - here) > 1e-6
    return Step(best, full_move or far - left >= min(2, far / 2) > 0)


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
