"""What any human in the simulator can judge and do: where is safe, and what to shoot."""

import math
from collections import Counter
from collections.abc import Iterator

from campaign.analysis.simulator.footwork import Stride, best_step
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.battle import cool, deeds, night, places
from campaign.rules.battle.arriving import arrivals
from campaign.rules.battle.fighting import melee, shooting
from campaign.rules.battle.table import Target
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.questions import Action
from campaign.rules.mission import blips, encounters, working
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import Place

Foe = Walker | Figure


class Tactics:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.table = ground.table
        self.at = ground.at
        # The miniature that each figure is aiming at, and the fearsome ones that each has seen.
        self.aiming: dict[int, Foe] = {}
        self.seen: set[tuple[int, Walker]] = set()
        # What the Reapers' actions have gone on.
        self.spent = Counter[str]()
        self.bound_for: complex | None = None
        self._places = {each.name: each for each in self.table.scenario.places}

    def _count(self, figure: Figure, kind: str) -> None:
        self.spent[kind] += figure.side == "reaper"

    def place(self, name: str) -> Place:
        return self._places[name]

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

    def best_step(self, figure: Figure, goal: complex | None) -> Stride:
        return best_step(self.ground, figure, move_of(self.table, figure), goal)

    def can_shoot_at(self, figure: Figure, place: Place) -> bool:
        here = self.at[figure.number]
        there, within = self.ground.terrain.places[place.name].nearest(here), self.range_of(figure)
        return within is not None and abs(there - here) <= within and self.ground.sees(here, there)

    def can_charge(self, figure: Figure, foe: Walker) -> bool:
        move = move_of(self.table, figure) + CONTACT
        return self.ground.terrain.within(self.at[figure.number], foe.at, move)

    def can_leave(self, figure: Figure, move: float | None = None) -> bool:
        here, ground = self.at[figure.number], self.ground
        way = None if self.is_retreat(figure) else ground.exit
        door = ground.way_out(here) if way else ground.nearest_edge(here)
        if not ground.terrain.within(here, door, move or move_of(self.table, figure)):
            return False
        return not (way and figure.side != "hostile" and self.table.is_locked(way))

    def shift(self, figure: Figure, to: complex) -> None:
        self.at[figure.number] = self.ground.terrain.table.nearest(to)
        if figure.carrying is not None:
            self.at[figure.carrying] = self.at[figure.number]

    def move(self, figure: Figure, to: complex) -> None:
        self._count(figure, "move")
        deeds.move(self.table, figure)
        self.shift(figure, to)

    def sneak(self, figure: Figure, to: complex) -> None:
        self._count(figure, "sneak")
        night.sneak(self.table, figure)
        self.shift(figure, to)

    def leave(self, figure: Figure) -> None:
        self._count(figure, "leave")
        deeds.leave(self.table, figure, self.is_retreat(figure))

    def is_retreat(self, figure: Figure) -> bool:
        return figure.number in self.ground.retreating and bool(self.table.scenario.exit)

    def treat(self, figure: Figure, patient: Figure) -> None:
        self._count(figure, "treat")
        deeds.treat(self.table, figure, patient)

    def carry(self, figure: Figure, other: Figure) -> None:
        self._count(figure, "carry")
        deeds.carry(self.table, figure, other)

    def take(self, figure: Figure, thing: str) -> None:
        self._count(figure, "carry")
        places.take(self.table, figure, thing)
        del self.ground.lying[thing]

    def barricade(self, figure: Figure, point: str) -> None:
        self._count(figure, "barricade")
        arrivals.barricade(self.table, figure, point)

    def flare(self, figure: Figure, at: complex) -> None:
        self._count(figure, "flare")
        self.ground.flares.append(at)
        night.fire_flare(self.table, figure)

    def search(self, figure: Figure, place: Place) -> Action[None]:
        self._count(figure, "search")
        return encounters.search(self.table, figure, place)

    def force_open(self, figure: Figure, place: Place) -> Action[None]:
        self._count(figure, "open")
        return places.force_open(self.table, figure, place)

    def work(self, figure: Figure, place: Place) -> Action[None]:
        self._count(figure, "work")
        self.ground.worked = place
        yield from working.work_at(self.table, figure, place)
        self.ground.caught = []

    def blips_in_range(self) -> list[tuple[Walker, complex]]:
        """Each with a spot from which a friend is near enough to turn it over."""
        ground, within = self.ground, self.table.numbers.blip_range
        eyes = [self.at[each.number] for each in ground.friends]
        return [(b, eye) for b in ground.blips for eye in eyes if abs(eye - b.at) <= within]

    def turn_over_blips(self, near: list[tuple[Walker, complex]]) -> Action[None]:
        ground = self.ground
        for blip, eye in near:
            if blip in ground.blips and ground.sees(eye, blip.at):
                if self.table.game.over:
                    return
                ground.blips.remove(blip)
                ground.turned_over = blip.at
                yield from blips.reveal(self.table)

    def refuge(self, figure: Figure) -> complex | None:
        """Where a figure who has lost his cool can run, if anywhere."""
        goal = None if figure.side == "hostile" else self.bound_for
        spot = best_step(self.ground, figure, self.table.numbers.run, goal, caution=9).to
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
        self._count(figure, "aim")
        shooting.aim(
            self.table, figure, self.target(foe), self.aiming.get(figure.number) is not foe
        )
        self.aiming[figure.number] = foe

    def fire(self, figure: Figure, foe: Foe) -> Action[None]:
        if self.aiming.get(figure.number) is not foe:
            figure.lose_aim()
        lit, cover = self.ground.lit(self.where(foe)), self.in_cover(foe, figure)
        gap, target = self.gap(figure, foe), self.target(foe)
        self._count(figure, "fire")
        yield from shooting.fire(self.table, figure, gap, target, lit, cover)

    def strike(self, figure: Figure, foe: Foe) -> Action[None]:
        self._count(figure, "melee")
        yield from melee.strike(self.table, figure, self.target(foe))

    def charge(self, figure: Figure, foe: Walker) -> Action[None]:
        self._count(figure, "charge")
        here, move = self.at[figure.number], move_of(self.table, figure)
        self.shift(figure, self.ground.terrain.walk(here, foe.at, move, CONTACT))
        yield from melee.strike(self.table, figure, self.target(foe), charge=True)
