"""A ladder of ever more dangerous versions of one scenario, and a guess at each one's chance."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign.content.charts import MOST_IN_A_GROUP
from campaign.generator.hand import one_of
from campaign.generator.tabletop import CLEAR_OF_START, Footprint
from campaign.rules.battle.objectives import kind_for
from campaign.rules.mission import needs
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Danger, Pressure
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.layout import lay_out
from campaign.rules.model.roster import Reaper
from campaign.rules.model.rulebook import NastyType, Rulebook
from campaign.rules.model.scenario import Arrival, Group, Humans, Scenario
from campaign.rules.model.season import Band

# The most that a scenario may hold.
MOST_STAT, MOST_TURNS = 100, 1000


class Addition(NamedTuple):
    pressure: Pressure
    where: str | None
    turn: int
    warning: str


def strength(danger: Danger, rules: Rulebook, team: Sequence[Reaper]) -> float:
    worth = danger.strength
    points = sum(
        worth.each
        + worth.ranged * reaper.ranged
        + worth.melee * reaper.melee
        + worth.cool * reaper.cool
        + worth.move * (reaper.move - rules.numbers.recruit_move)
        + worth.skill * len(reaper.skills)
        - (worth.wounded if reaper.wounds else 0)
        for reaper in team
    )
    return max(points, 1)


def lead(danger: Danger, team_strength: float, cost: float) -> float:
    """The guessed log-odds of winning."""
    return danger.steepness * math.log(team_strength / max(cost, 1))


def chance_of(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(min(log_odds, 30), -30)))


def band_of(danger: Danger, chance: float) -> Band | None:
    found = (band for band, (low, high) in danger.bands.items() if low <= 100 * chance <= high)
    return next(found, None)


class Ladder:
    """Each rung is the one below with one more step, so that it is never easier."""

    def __init__(
        self,
        danger: Danger,
        rules: Rulebook,
        collection: Collection,
        base: Scenario,
        cost: float,
        random: Random,
        lulls: bool = False,
        menace: float = 0,
    ) -> None:
        self.rules, self.base = rules, base
        # Below the scenario as dealt: with no encounters, and then with more time as well.
        self.lulls = [_unhurried(quiet := replace(base, encounters=None)), quiet] if lulls else []
        self.steps: list[Addition] = []
        self.costs = [cost - danger.lull * n for n in range(len(self.lulls), -1, -1)]
        used, fielded = Counter[str](), needs.fielded(base, rules)
        zombie = base.types.get(ZOMBIE, rules.types[ZOMBIE])
        melee, move = zombie.melee, zombie.move

        def kind_of(each: Pressure) -> str:
            return rules.humans[each.who].side if each.who else each.type or ZOMBIE

        def possible(name: str, each: Pressure) -> bool:
            kind = kind_of(each)
            owned = collection.humans(kind) if each.who else collection.nasties(kind)
            # Ordinary zombies beyond the number owned wait their turn.
            enough = owned is None or kind == ZOMBIE or fielded[kind] + each.count <= owned
            in_bounds = max(melee + each.zombie_melee, move + each.zombie_move) <= MOST_STAT
            in_bounds &= fielded[kind] + each.count <= MOST_IN_A_GROUP
            return enough and in_bounds and used[name] < each.most

        lairs, doors = _lairs(base), [point.name for point in base.entry_points]
        while names := [name for name, each in danger.pressures.items() if possible(name, each)]:
            due = [
                n
                for n in names
                if danger.pressures[n].after * (1 - menace) <= self.costs[-1] - cost
            ] or names
            name = one_of([n for n in due for _ in range(danger.pressures[n].weight)], random)
            each = danger.pressures[name]
            used[name] += 1
            melee, move = melee + each.zombie_melee, move + each.zombie_move
            fielded[kind_of(each)] += each.count
            spots = lairs if each.when == "start" else doors if each.who else []
            where = one_of(spots, random) if spots else None
            turn = 1 + int(random.random() * max((base.turns or 8) - 4, 1))
            self.steps.append(Addition(each, where, turn, one_of(each.says or [""], random)))
            self.costs.append(self.costs[-1] + each.cost)

    def rung(self, height: int) -> Scenario:
        if height < len(self.lulls):
            return self.lulls[height]
        base, steps = self.base, self.steps[: height - len(self.lulls)]
        groups = Counter[tuple[str, str | None, str, int]]()
        humans = []
        for pressure, where, turn, _ in steps:
            if pressure.who:
                when = None if pressure.when == "start" else turn
                humans.append(Humans(pressure.who, None, str(pressure.count), where, when))
            elif pressure.type:
                first = {"start": 0, "later": turn, "often": 1 + turn % 2}[pressure.when]
                groups[pressure.type, where, pressure.when, first] += pressure.count
        deployment, arrivals = list(base.deployment), list(base.arrivals)
        for (kind, where, how, turn), count in groups.items():
            if how == "start":
                deployment.append(Group(str(count), kind, where))
            else:
                turns, every = (f"{turn}+", 2) if how == "often" else (str(turn), 1)
                arrivals.append(Arrival(str(count), kind, where, turns=turns, every=every))
        return replace(
            base,
            briefing=_warned(base.briefing, steps),
            types=base.types | self._tougher(steps),
            # Special nasties first, so that they have a miniature.
            deployment=tuple(sorted(deployment, key=lambda g: g.type == ZOMBIE and not g.name)),
            arrivals=tuple(arrivals),
            humans=(*base.humans, *humans),
        )

    def _tougher(self, steps: list[Addition]) -> dict[str, NastyType]:
        zombie = self.base.types.get(ZOMBIE, self.rules.types[ZOMBIE])
        tougher = replace(
            zombie,
            melee=zombie.melee + sum(step.pressure.zombie_melee for step in steps),
            move=zombie.move + sum(step.pressure.zombie_move for step in steps),
        )
        return {} if tougher == zombie else {ZOMBIE: tougher}


def _unhurried(scenario: Scenario) -> Scenario:
    """More time helps unless the team must last it out, when quiet does."""
    if any(kind_for(each.goal).lasts for each in scenario.objectives):
        return replace(scenario, options=scenario.options | {"noise": "off"})
    return replace(scenario, turns=scenario.turns and min(scenario.turns + 2, MOST_TURNS))


def _lairs(scenario: Scenario) -> list[str]:
    """Where nasties may begin: the ways in, and places worth a visit that are not near the team."""
    layout = lay_out(scenario)
    starts = [at for at in (layout.team, layout.split) if at]
    remote = [
        place.name
        for place in scenario.places
        if place.search
        and all(Footprint(*layout.places[place.name]).distance(s) > CLEAR_OF_START for s in starts)
    ]
    return [point.name for point in scenario.entry_points if point.at_first == "open"] + remote


def _warned(briefing: str, steps: list[Addition]) -> str:
    """The briefing, ending with a word about the worst of what was added."""
    warned = [step for step in steps if step.warning]
    if not warned:
        return briefing
    warning = max(warned, key=lambda step: step.pressure.cost).warning
    quote = '"' if briefing.endswith('"') else ""
    return f"{briefing.removesuffix(quote)} {warning}{quote}".strip()
