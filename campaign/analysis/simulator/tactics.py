"""What any human in the simulator can judge and do: where is safe, and what to shoot."""

import math
from collections.abc import Iterator

from campaign.analysis.simulator.footwork import Stride, best_step
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.battle import cool, deeds, melee, shooting
from campaign.rules.battle.table import Target
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure

Foe = Walker | Figure


class Tactics:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.table = ground.table
        self.at = ground.at
        # The miniature that each figure is aiming at, and the fearsome ones that each has seen.
        self.aiming: dict[int, Foe] = {}
        self.seen: set[tuple[int, Walker]] = set()

    def where(self, foe: Foe) -> complex:
        return foe.at if isinstance(foe, Walker) else self.at[foe.number]

    def gap(self, figure: Figure, foe: Foe) -> float:
        return abs(self.where(foe) - self.at[figure.number])

    def target(self, foe: Foe) -> Target:
        if isinstance(foe, Figure):
            return foe
        self.ground.quarry = foe
        return next(pack for pack in self.table.game.nasties if pack.label == foe.label)

    def enemies(self, figure: Figure) -> list[Figure]:
        return self.ground.friends if figure.side == "hostile" else self.ground.hostiles

    def in_sight(self, figure: Figure, within: float = math.inf) -> Iterator[Foe]:
        """Nearest first, and looked for only as they are asked for."""
        ground, here = self.ground, self.at[figure.number]
        foes: list[tuple[float, int, complex, Foe]] = [
            (gap, number, walker.at, walker)
            for number, walker in enumerate(ground.walkers)
            if (gap := abs(walker.at - here)) <= within
        ]
        for number, enemy in enumerate(self.enemies(figure), len(ground.walkers)):
            if (gap := abs((at := self.at[enemy.number]) - here)) <= within:
                foes.append((gap, number, at, enemy))
        foes.sort()
        return (foe for _, _, at, foe in foes if ground.sees(here, at))

    def best_step(self, figure: Figure, goal: complex | None, slack: float = 0) -> Stride:
        return best_step(self.ground, figure, move_of(self.table, figure), goal, slack)

    def can_leave(self, figure: Figure) -> bool:
        here, way = self.at[figure.number], self.table.scenario.exit
        if not self.ground.terrain.within(
            here, self.ground.way_out(here), move_of(self.table, figure)
        ):
            return False
        return not (way and figure.side != "hostile" and self.table.is_locked(way))

    def shift(self, figure: Figure, to: complex) -> None:
        self.at[figure.number] = self.ground.terrain.table.nearest(to)
        if figure.carrying is not None:
            self.at[figure.carrying] = self.at[figure.number]

    def move(self, figure: Figure, to: complex) -> None:
        deeds.move(self.table, figure)
        self.shift(figure, to)

    def refuge(self, figure: Figure) -> complex | None:
        """Where a figure who has lost his cool can run, if anywhere."""
        spot = best_step(self.ground, figure, self.table.numbers.run).to
        return None if any(abs(w.at - spot) <= 2 * CONTACT for w in self.ground.walkers) else spot

    def check_cool(self, figure: Figure) -> Action[None]:
        table, here = self.table, self.at[figure.number]
        within = table.numbers.cool_range
        near = [walker for walker in self.ground.walkers if abs(walker.at - here) <= within]
        sighted = [
            walker
            for walker in self.ground.fearsome
            if (figure.number, walker) not in self.seen and self.ground.sees(here, walker.at)
        ]
        if not (near or sighted or figure.frozen):
            return
        for walker in sighted:
            self.seen.add((figure.number, walker))
        side = self.ground.hostiles if figure.side == "hostile" else self.ground.friends
        friends = sum([abs(self.at[other.number] - here) <= within for other in side]) - 1
        rating = max([0, *[walker.kind.fear for walker in near + sighted]])
        yield from cool.take_test(table, figure, len(near), friends, rating)

    def range_of(self, figure: Figure) -> float | None:
        """How far he can shoot, if he can at all."""
        armed = figure.weapon and figure.ranged and not shooting.hands_full(self.table, figure)
        return self.table.weapon(figure).long if armed else None

    def in_cover(self, foe: Foe, shooter: Figure) -> bool:
        at = self.at
        return isinstance(foe, Figure) and self.ground.terrain.covered(
            at[foe.number], at[shooter.number]
        )

    def needs(self, figure: Figure, foe: Foe) -> int | None:
        """What a shot would need now, or None if there is no shot to be had by aiming either."""
        if self.range_of(figure) is None:
            return None
        band = shooting.band_at(self.table.weapon(figure), self.gap(figure, foe))
        if band is None:
            return None
        target, lit = self.target(foe), self.ground.lit(self.where(foe))
        stale = shooting.aim_on(figure, target) * (self.aiming.get(figure.number) is not foe)
        cover = self.in_cover(foe, figure)
        return shooting.hit_number(self.table, figure, band, target, lit, cover) + stale

    def aim(self, figure: Figure, foe: Foe) -> None:
        shooting.aim(
            self.table, figure, self.target(foe), self.aiming.get(figure.number) is not foe
        )
        self.aiming[figure.number] = foe

    def fire(self, figure: Figure, foe: Foe) -> Action[None]:
        if self.aiming.get(figure.number) is not foe:
            figure.lose_aim()
        lit, cover = self.ground.lit(self.where(foe)), self.in_cover(foe, figure)
        gap, target = self.gap(figure, foe), self.target(foe)
        yield from shooting.fire(self.table, figure, gap, target, lit, cover)

    def strike(self, figure: Figure, foe: Foe) -> Action[None]:
        yield from melee.strike(self.table, figure, self.target(foe))
