"""Where a human in the simulator steps: out of reach, round the crowd, and toward his goal."""

import math
from typing import NamedTuple

from campaign.analysis.simulator.geometry import CONTACT, between
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.model.game import Figure

# A nasty is a worry until it is this far from being able to reach him.
WORRY = 4
# In inches of walking: a nasty that stands square in his way, and stopping short of the goal.
IN_THE_WAY, SHORT = 1.5, 2
# How far from the table's edge he likes to be, with nasties about.
ELBOW_ROOM = 3


class Stride(NamedTuple):
    to: complex
    # The inches of walking that it saves.
    gained: float = 0


def reachers(ground: Ground, at: complex) -> list[Walker]:
    """The nasties that could be in contact there by the end of the turn."""
    near = [walker for walker in ground.walkers if abs(walker.at - at) <= walker.grasp]
    if near and ground.terrain.obstacles:
        length = ground.terrain.length
        return [w for w in near if abs(w.at - at) <= CONTACT or length(w.at, at) <= w.grasp]
    return near


def _blocked(spot: complex, mark: complex, dead: list[complex]) -> float:
    """How squarely they stand between. Beyond two, a crowd is no further to go round."""
    if (far := abs(mark - spot)) < 2 * CONTACT:
        return 0
    turn, blocked = far / (mark - spot), 0.0
    for at in dead:
        ahead = (at - spot) * turn
        if 0 < ahead.real < far and (aside := abs(ahead.imag)) < 6:
            blocked += 1 - aside / 6
    return IN_THE_WAY * (blocked if blocked < 1 else 2 - 1 / blocked)


def best_step(
    ground: Ground,
    figure: Figure,
    reach: float,
    goal: complex | None = None,
    slack: float = 0,
    caution: float = 3,
) -> Stride:
    """Anywhere within `slack` of the goal is as good as the goal.

    Being in one nasty's reach is as bad as losing `caution` moves.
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
    around, lured = reach + WORRY, ground.table.game.lure
    near = [
        (w.at, w.grasp)
        for w in ground.walkers + ground.blips
        if abs(w.at - here) < around + w.grasp
    ]
    chasing = [] if lured or slack else [spot for spot, _ in near]
    dread = 6 * caution

    def pull(spot: complex) -> float:
        gap = 0 if mark is None else abs(mark - spot) - slack
        # To stop just short is to lose a whole turn.
        return 0 if gap <= 0 else gap + SHORT * (gap > CONTACT and not slack)

    def errand(spot: complex) -> float:
        """What the nasties add to the walk."""
        if mark is None or goal is None:
            return 0
        return _blocked(spot, goal, chasing)

    # Everything else only adds to a spot's cost, so most spots need no closer look.
    best, least, costs = here, math.inf, [pull(spot) for spot in spots]
    for number in sorted(range(len(spots)), key=costs.__getitem__):
        cost, spot = costs[number], spots[number]
        if cost >= least:
            break
        if hemmed and number < straight and (stop := terrain.stride(here, spot, reach)) != spot:
            cost, spot = pull(stop), stop
        if centre is not None and (apart := abs(spot - centre)) > 4:
            cost += 0.2 * (apart - 4)
        worry = 0.0
        for walker, grasp in near:
            if (margin := abs(walker - spot) - grasp) <= 0:
                if (cost := cost + dread) >= least:
                    break
            elif margin < WORRY:
                worry += (WORRY - margin) / WORRY
        if cost >= least:
            continue
        cost += min(worry, 3) * caution / 6 + errand(spot)
        if mark is None or (worry and abs(mark - spot) > reach):
            x, y = spot.real, spot.imag
            cost += max(ELBOW_ROOM - min(x, east - x), 0) + max(ELBOW_ROOM - min(y, north - y), 0)
        if cost < least and barriers and mark is not None and between(barriers, spot, mark):
            cost += terrain.length(spot, mark) - abs(mark - spot)
        if cost < least:
            best, least = spot, cost
    if mark is None:
        return Stride(best)
    left = terrain.length(best, mark) if between(barriers, best, mark) else abs(mark - best)
    gained = max(far - slack, 0) - max(min(left, far + reach) - slack, 0)
    if best == ahead and left > slack < far:
        # A wall may take the whole move, and is progress all the same.
        gained = max(gained, reach / 2)
    return Stride(best, gained + max(errand(here) - errand(best), -gained / 2))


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
