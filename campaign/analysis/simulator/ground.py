"""The simulator's model of the table: who stands where, and who can see whom."""

import math
from dataclasses import dataclass
from random import Random

from campaign.analysis.simulator.geometry import CONTACT, between
from campaign.analysis.simulator.terrain import terrain_of
from campaign.rules.battle.contacts import candidates
from campaign.rules.battle.table import Table
from campaign.rules.chance.picks import Pick
from campaign.rules.mission.setup import halves
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.model.layout import clock
from campaign.rules.model.rulebook import NastyType
from campaign.rules.model.scenario import AT_BLIP, HERE, SCATTERED, Place
from campaign.rules.wording.events import Facts
from campaign.rules.wording.facts import (
    BlipsPlaced,
    Fled,
    HumansPlaced,
    NastyKilled,
    TeamDeployed,
    ZombiesLifted,
    ZombiesOrdered,
    ZombiesPlaced,
)

# The label of a blip, which no nasty can have.
BLIP = ""


@dataclass(slots=True, eq=False)
class Walker:
    label: str
    kind: NastyType
    type: str
    at: complex
    # How far off it can be and still come into contact this turn.
    grasp: float
    last_saw: complex | None = None

    @property
    def move(self) -> float:
        return self.grasp - CONTACT


class Ground:
    def __init__(self, table: Table, random: Random) -> None:
        self.table = table
        self.random = random
        self.terrain = terrain_of(table.scenario, table.numbers.wall_cost)
        # The way out that the team is making for.
        self.exit = table.scenario.exit
        # The figures that are making for any edge instead.
        self.retreating: set[int] = set()
        self.blips: list[Walker] = []
        self.flares: list[complex] = []
        self.walkers: list[Walker] = []
        self.fearsome: list[Walker] = []
        self.at: dict[int, complex] = {}
        # Where each dropped thing lies, and who last held each.
        self.lying: dict[str, complex] = {}
        self.holders: dict[str, Figure] = {}
        # Who is acting and on what, so that the rules' events can be tied to miniatures.
        self.actor: Figure | None = None
        self.quarry: Walker | None = None
        self.worked: Place | None = None
        self.caught: list[Walker] = []
        self.turned_over = 0j
        self.orders = ZombiesOrdered(None, None)
        self.take_stock()

    def take_stock(self) -> None:
        """Note what is asked for far more often than it changes."""
        game = self.table.game
        self.standing, self.team, self.night = (
            game.standing,
            game.standing_reapers,
            self.table.night,
        )
        self.fog = math.inf if (fog := self.table.fog) is None else fog
        self.repace()
        self.hostiles = [figure for figure in self.standing if figure.side == "hostile"]
        self.friends = [figure for figure in self.standing if figure.side != "hostile"]
        self.down = [figure for figure in game.figures if figure.status in ("unconscious", "dead")]
        for thing in game.dropped:
            if thing not in self.lying:
                holder = self.holders.get(thing) or self.actor
                self.lying[thing] = self.at[holder.number] if holder else self.team_centre()
        self.holders |= {thing: figure for figure in self.team for thing in figure.holding}

    def repace(self) -> None:
        paces = {pack.label: self.table.pace(pack) for pack in self.table.game.nasties}
        paces[BLIP] = self.table.pace(Pack(ZOMBIE, 0))
        for walker in self.walkers + self.blips:
            if walker.label in paces:
                walker.grasp = paces[walker.label] + CONTACT

    def in_blast(self) -> list[Pick]:
        assert self.worked and self.worked.work
        work = self.worked.work
        box, radius = self.terrain.spots[work.at or self.worked.name], work.blast or 0
        self.caught = [walker for walker in self.walkers if box.distance(walker.at) <= radius]
        there = [f for f in candidates(self.table) if box.distance(self.at[f.number]) <= radius]
        return [Pick(each.label) for each in self.caught] + [Pick(each.name) for each in there]

    def _lift(self, lifted: ZombiesLifted) -> None:
        spots = [self.at[each.number] for each in self.standing]
        gaps = [
            (min([abs(walker.at - spot) for spot in spots], default=0), number)
            for number, walker in enumerate(self.walkers)
            if walker.label == ZOMBIE
        ]
        for gap, number in sorted(gaps, reverse=True)[: lifted.count]:
            if gap > self.table.numbers.lift_beyond:
                walker = self.walkers[number]
                walker.at, walker.last_saw = self._arrival(lifted.where, []), None

    def way_out(self, at: complex) -> complex:
        if self.exit:
            return self.terrain.spots[self.exit].nearest(at)
        return self.nearest_edge(at)

    def nearest_edge(self, at: complex) -> complex:
        terrain = self.terrain
        edges = terrain.table.abreast(at)
        if terrain.water:
            return min(map(terrain.ashore, edges), key=lambda edge: terrain.length(at, edge))
        return min(edges, key=lambda edge: abs(edge - at))

    def team_centre(self) -> complex:
        total = 0j
        for figure in self.team:
            total += self.at[figure.number]
        return total / len(self.team) if self.team else self.terrain.starts[0]

    def lit(self, at: complex) -> bool:
        if not self.night:
            return True
        if burning := len(self.table.game.burning):
            radius = self.table.numbers.flare_radius
            if any(abs(at - flare) <= radius for flare in self.flares[-burning:]):
                return True
        return any(lamp.distance(at) <= CONTACT for lamp in self.terrain.lamps)

    def sees(self, eye: complex, at: complex) -> bool:
        gap = abs(eye - at)
        if gap > self.fog:
            return False
        if self.night and gap > self.table.numbers.night_sight and not self.lit(at):
            return False
        return not between(self.terrain.screens, eye, at)

    def notice(self, facts: Facts) -> None:
        if isinstance(facts, ZombiesPlaced):
            nasty, label = self.table.types[facts.type], facts.name or facts.type
            for index in range(facts.count):
                at = self._arrival(facts.where, facts.bearings[index : index + 1])
                self.walkers.append(Walker(label, nasty, facts.type, at, nasty.move + CONTACT))
            if nasty.fear:
                self.fearsome += self.walkers[-facts.count :]
        elif isinstance(facts, BlipsPlaced):
            zombie = self.table.types[ZOMBIE]
            for index in range(facts.count):
                at = self._arrival(facts.where, facts.bearings[index : index + 1])
                self.blips.append(Walker(BLIP, zombie, ZOMBIE, at, zombie.move + CONTACT))
        elif isinstance(facts, ZombiesLifted):
            self._lift(facts)
        elif isinstance(facts, ZombiesOrdered):
            self.orders, self.quarry = facts, None
        elif isinstance(facts, NastyKilled):
            killer = self.position_of(facts.figure)
            label = facts.name or facts.type
            alike = [w for w in self.caught or self.walkers if w.label == label]
            nearest = min(alike, key=lambda walker: abs(walker.at - killer))
            self.walkers.remove(
                dead := self.quarry if self.quarry in alike and self.quarry else nearest
            )
            if self.caught:
                self.caught.remove(dead)
            if dead.kind.fear:
                self.fearsome.remove(dead)
        elif isinstance(facts, Fled):
            self.walkers[:] = [each for each in self.walkers if each.label != facts.name]
            self.fearsome[:] = [each for each in self.fearsome if each.label != facts.name]
            self.take_stock()
        elif isinstance(facts, HumansPlaced):
            for figure in self.table.game.figures[-len(facts.figures) :]:
                self.at[figure.number] = self._arrival(facts.where, facts.bearings)
        elif isinstance(facts, TeamDeployed):
            for start, half in zip(self.terrain.starts, halves(self.table), strict=True):
                for index, figure in enumerate(half):
                    offset = complex(index % 2 - 0.5, index // 2 - 0.5) * 1.5
                    self.at[figure.number] = self.terrain.ashore(start + offset)
            self.take_stock()

    def position_of(self, name: str) -> complex:
        return next(self.at[f.number] for f in self.table.game.figures if f.name == name)

    def _arrival(self, where: str, bearings: list[int]) -> complex:
        roll, numbers, terrain = self.random.random, self.table.numbers, self.terrain
        if where == AT_BLIP:
            return terrain.ashore(self.turned_over + complex(roll() - 0.5, roll() - 0.5))
        if where not in (HERE, SCATTERED):
            box = terrain.spots[where]
            x, y = (box.east - box.west) * roll(), (box.north - box.south) * roll()
            return terrain.ashore(complex(box.west + x, box.south + y))
        # Someone may have fallen earlier in this same action.
        self.team = self.table.game.standing_reapers
        centre = self.team_centre()
        if where == HERE:
            beside = self.at[self.actor.number] if self.actor else centre
            return terrain.ashore(beside + complex(*clock(12 * roll())) * CONTACT)
        # A bearing that points off the table goes round the clock to the first that fits.
        bearing, tries = bearings[0] if bearings else 12 * roll(), []
        reach = numbers.scatter_near + roll() * (numbers.scatter_far - numbers.scatter_near)
        for hours in range(12):
            tries.append(at := terrain.ashore(centre + complex(*clock(bearing + hours)) * reach))
            if abs(at - centre) >= numbers.scatter_near - 1e-6:
                return at
        return max(tries, key=lambda at: abs(at - centre))
