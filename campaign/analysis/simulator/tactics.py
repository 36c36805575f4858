"""What any human in the simulator can judge and do: where is safe, and what to shoot."""

from campaign.analysis.simulator.ground import CONTACT, Ground, Walker, toward
from campaign.rules.battle import cool, deeds, melee, shooting
from campaign.rules.battle.table import Target, opposed
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import clock

Foe = Walker | Figure
_WAYS = [complex(*clock(hour)) for hour in range(12)]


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
        return [other for other in self.table.game.standing if opposed(figure, other)]

    def in_sight(self, figure: Figure) -> list[Foe]:
        """Nearest first."""
        here = self.at[figure.number]
        foes: list[Foe] = [*self.ground.walkers, *self.enemies(figure)]
        seen = [foe for foe in foes if self.ground.sees(here, self.where(foe))]
        return sorted(seen, key=lambda foe: abs(self.where(foe) - here))

    def reachers(self, at: complex) -> list[Walker]:
        """The nasties that could be in contact there by the end of the turn."""
        return [w for w in self.ground.walkers if abs(w.at - at) <= w.kind.move + CONTACT]

    def best_step(
        self, figure: Figure, goal: complex | None, reach: float | None = None
    ) -> complex:
        """A spot out of reach of the nasties, near the goal and near friends, in that order."""
        ground, here = self.ground, self.at[figure.number]
        reach = move_of(self.table, figure) if reach is None else reach
        near = [
            (w.at, w.kind.move + CONTACT) for w in ground.walkers if abs(w.at - here) < reach + 12
        ]
        friends = [self.at[f.number] for f in self.table.game.standing_reapers if f is not figure]
        centre = sum(friends) / len(friends) if friends and figure.side != "hostile" else None

        def cost(at: complex) -> float:
            total = 0.0
            for walker, grasp in near:
                margin = abs(walker - at) - grasp
                if margin < 6:
                    total += 30 - margin if margin <= 0 else (6 - margin) ** 2 / 16
            if centre is not None:
                total += 0.4 * max(abs(at - centre) - 4, 0)
            if goal is not None:
                return total + 1.5 * abs(goal - at)
            edge = min(at.real, at.imag, ground.width - at.real, ground.depth - at.imag)
            return total + 0.3 * max(5 - edge, 0)

        spots = [ground.on_table(here + way * reach) for way in _WAYS]
        if goal is not None:
            spots += [toward(here, goal, reach), toward(here, goal, reach / 2)]
        return min(spots, key=cost)

    def shift(self, figure: Figure, to: complex) -> None:
        self.at[figure.number] = self.ground.on_table(to)
        if figure.carrying is not None:
            self.at[figure.carrying] = self.at[figure.number]

    def move(self, figure: Figure, to: complex) -> None:
        deeds.move(self.table, figure)
        self.shift(figure, to)

    def refuge(self, figure: Figure) -> complex | None:
        """Where a figure who has lost his cool can run, if anywhere."""
        spot = self.best_step(figure, None, self.table.numbers.run)
        return None if any(abs(w.at - spot) <= 2 * CONTACT for w in self.ground.walkers) else spot

    def check_cool(self, figure: Figure) -> Action[None]:
        table, here = self.table, self.at[figure.number]
        within = table.numbers.cool_range
        near = [walker for walker in self.ground.walkers if abs(walker.at - here) <= within]
        sighted = [
            walker
            for walker in self.ground.walkers
            if walker.kind.fear
            and (figure.number, walker) not in self.seen
            and self.ground.sees(here, walker.at)
        ]
        if not (near or sighted or figure.frozen):
            return
        self.seen.update((figure.number, walker) for walker in sighted)
        friends = sum(
            other is not figure and not opposed(figure, other) and self.gap(figure, other) <= within
            for other in table.game.standing
        )
        rating = max((walker.kind.fear for walker in near + sighted), default=0)
        yield from cool.take_test(table, figure, len(near), friends, rating)

    def needs(self, figure: Figure, foe: Foe) -> int | None:
        """What a shot would need now, or None if there is no shot to be had by aiming either."""
        if not (figure.weapon and figure.ranged) or figure.carrying is not None:
            return None
        band = shooting.band_at(self.table.weapon(figure), self.gap(figure, foe))
        if band is None:
            return None
        target, lit = self.target(foe), self.ground.lit(self.where(foe))
        stale = shooting.aim_on(figure, target) * (self.aiming.get(figure.number) is not foe)
        return shooting.hit_number(self.table, figure, band, target, lit) + stale

    def aim(self, figure: Figure, foe: Foe) -> None:
        shooting.aim(
            self.table, figure, self.target(foe), self.aiming.get(figure.number) is not foe
        )
        self.aiming[figure.number] = foe

    def fire(self, figure: Figure, foe: Foe) -> Action[None]:
        if self.aiming.get(figure.number) is not foe:
            figure.lose_aim()
        lit = self.ground.lit(self.where(foe))
        yield from shooting.fire(self.table, figure, self.gap(figure, foe), self.target(foe), lit)

    def strike(self, figure: Figure, foe: Foe) -> Action[None]:
        yield from melee.strike(self.table, figure, self.target(foe))
