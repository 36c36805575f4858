"""The simulator's model of the table: who stands where, and who can see whom.

A position is a complex number of inches, east plus north times j.
"""

from dataclasses import dataclass
from random import Random

from campaign.rules.battle.table import Table
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import clock, lay_out
from campaign.rules.model.rulebook import NastyType
from campaign.rules.model.scenario import HERE, SCATTERED
from campaign.rules.wording.events import Event

CONTACT = 1.0  # between the centres of two touching bases


@dataclass(slots=True, eq=False)
class Walker:
    label: str
    kind: NastyType
    type: str
    at: complex
    last_saw: complex | None = None


@dataclass(slots=True)
class Box:
    centre: complex
    half: complex

    def nearest(self, at: complex) -> complex:
        gap, half = at - self.centre, self.half
        x, y = max(-half.real, min(half.real, gap.real)), max(-half.imag, min(half.imag, gap.imag))
        return self.centre + complex(x, y)

    def holds(self, at: complex) -> bool:
        gap = at - self.centre
        return abs(gap.real) <= self.half.real and abs(gap.imag) <= self.half.imag

    def hides(self, one: complex, other: complex) -> bool:
        """Whether it stands between two points. Anyone inside it can see out and be seen."""
        mid, reach, half = (one + other) / 2 - self.centre, (other - one) / 2, self.half
        across, along = abs(reach.real), abs(reach.imag)
        if abs(mid.real) >= half.real + across or abs(mid.imag) >= half.imag + along:
            return False
        if (
            abs(mid.real * reach.imag - mid.imag * reach.real)
            >= half.real * along + half.imag * across
        ):
            return False
        return not (self.holds(one) or self.holds(other))


def toward(at: complex, goal: complex, most: float, short_by: float = 0) -> complex:
    gap = abs(goal - at)
    return at + (goal - at) / gap * min(most, gap - short_by) if gap > short_by else at


class Ground:
    def __init__(self, table: Table, random: Random) -> None:
        self.table = table
        self.random = random
        scenario = table.scenario
        layout = lay_out(scenario)
        self.width, self.depth = scenario.table
        self.start = complex(*layout.team)
        self.places = {
            name: Box(complex(*centre), complex(*size) / 2)
            for name, (centre, size) in layout.places.items()
        }
        self.spots = {name: Box(complex(*at), 1 + 1j) for name, at in layout.entries.items()}
        self.spots |= self.places
        self.walls = [self.places[place.name] for place in scenario.places if place.opaque]
        self.lamps = [self.places[place.name] for place in scenario.places if place.lit]
        self.flares: list[complex] = []
        self.walkers: list[Walker] = []
        self.at: dict[int, complex] = {}
        # Who is acting and on what, so that the rules' events can be tied to miniatures.
        self.actor: Figure | None = None
        self.quarry: Walker | None = None
        self.orders: Event | None = None

    def on_table(self, at: complex) -> complex:
        return complex(max(0, min(self.width, at.real)), max(0, min(self.depth, at.imag)))

    def way_out(self, at: complex) -> complex:
        if self.table.scenario.exit:
            return self.spots[self.table.scenario.exit].nearest(at)
        x, y = at.real, at.imag
        edges = (complex(x, 0), complex(0, y), complex(x, self.depth), complex(self.width, y))
        return min(edges, key=lambda edge: abs(edge - at))

    def team_centre(self) -> complex:
        team = [self.at[f.number] for f in self.table.game.standing_reapers]
        return sum(team) / len(team) if team else self.start

    def lit(self, at: complex) -> bool:
        if not self.table.night:
            return True
        burning = self.flares[len(self.flares) - len(self.table.game.burning) :]
        return any(abs(at - flare) <= self.table.numbers.flare_radius for flare in burning) or any(
            abs(at - lamp.nearest(at)) <= CONTACT for lamp in self.lamps
        )

    def sees(self, eye: complex, at: complex) -> bool:
        if abs(eye - at) > self.table.numbers.night_sight and not self.lit(at):
            return False
        return not any(wall.hides(eye, at) for wall in self.walls)

    def notice(self, event: Event) -> None:
        kind, data = event.kind, event.data
        if kind == "team_deployed":
            for figure in self.table.game.figures:
                offset = complex(figure.number % 2 - 0.5, figure.number // 2 - 0.5) * 1.5
                self.at[figure.number] = self.on_table(self.start + offset)
        elif kind == "zombies_placed":
            nasty = self.table.types[data["type"]]
            for index in range(data["count"]):
                at = self._arrival(data["where"], data["bearings"][index : index + 1])
                self.walkers.append(Walker(data["name"] or data["type"], nasty, data["type"], at))
        elif kind == "humans_placed":
            for figure in self.table.game.figures:
                if figure.name in data["figures"]:
                    self.at[figure.number] = self._arrival(data["where"], data["bearings"])
        elif kind == "nasty_killed":
            killer = self.at[self.table.figure(data["figure"]).number]
            alike = [w for w in self.walkers if w.label == (data["name"] or data["type"])]
            nearest = min(alike, key=lambda walker: abs(walker.at - killer))
            self.walkers.remove(self.quarry if self.quarry in alike and self.quarry else nearest)
        elif kind == "zombies_ordered":
            self.orders, self.quarry, self.actor = event, None, None

    def _arrival(self, where: str, bearings: list[int]) -> complex:
        roll, numbers = self.random.random, self.table.numbers
        if where == HERE:
            beside = self.at[self.actor.number] if self.actor else self.team_centre()
            return self.on_table(beside + complex(*clock(12 * roll())) * CONTACT)
        if where != SCATTERED:
            box = self.spots[where]
            spread = complex(box.half.real * (2 * roll() - 1), box.half.imag * (2 * roll() - 1))
            return self.on_table(box.centre + spread)
        # A bearing that points off the table goes round the clock to the first that fits.
        centre, bearing = self.team_centre(), bearings[0] if bearings else 12 * roll()
        reach = numbers.scatter_near + roll() * (numbers.scatter_far - numbers.scatter_near)
        tries = [self.on_table(centre + complex(*clock(bearing + n)) * reach) for n in range(12)]
        far = (at for at in tries if abs(at - centre) >= numbers.scatter_near - 1e-6)
        return next(far, None) or max(tries, key=lambda at: abs(at - centre))
