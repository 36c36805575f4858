"""A ladder of ever more dangerous versions of one scenario, and a guess at each one's chance."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from campaign.content.charts import MOST_IN_A_GROUP
from campaign.generator.easing import eased_finals, is_cull, lulls_of, with_quota
from campaign.generator.filling import with_lines
from campaign.generator.routes import Footprint
from campaign.generator.tabletop import CLEAR_OF_START
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.lots import one_of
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
MOST_STAT = 100
# The places on the table that are kept for the horde. Once it is full, time and noise cost nothing.
KEPT_FREE = 4


class Addition(NamedTuple):
    pressure: Pressure
    where: str | None
    turn: int
    warning: str
    # It takes the place of one of the starting blips.
    displaces: bool = False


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
        written: bool = False,
        menace: float = 0,
        fixed_quota: bool = False,
    ) -> None:
        self.rules, self.base = rules, base
        head_start = one_of(danger.head_start, random)
        culls = [each for each in base.objectives if is_cull(each) and not fixed_quota]
        if written:
            self.lulls = eased_finals(base, head_start) if base.rumour else []
        else:
            self.lulls = lulls_of(base, head_start, bool(culls))
        # The lowest rung for the first games. A written difficulty may be far out, so it is tried.
        self.first = len(self.lulls) if written else 0
        self.steps: list[Addition] = []
        worth = danger.distraction if written else danger.lull
        self.costs = [cost - worth * n for n in range(len(self.lulls), -1, -1)]
        used, fielded = Counter[str](), needs.fielded(base, rules)
        zombie = base.types.get(ZOMBIE, rules.types[ZOMBIE])
        melee, move = zombie.melee, zombie.move
        quota = max((each.count or 1 for each in culls), default=0)

        def kind_of(each: Pressure) -> str:
            return rules.humans[each.who].side if each.who else each.type or ZOMBIE

        def possible(name: str, each: Pressure) -> bool:
            kind = kind_of(each)
            owned = collection.humans(kind) if each.who else collection.nasties(kind)
            # Ordinary zombies beyond the number owned wait their turn.
            enough = owned is None or kind == ZOMBIE or fielded[kind] + each.count <= owned
            in_bounds = max(melee + each.zombie_melee, move + each.zombie_move) <= MOST_STAT
            in_bounds &= fielded[kind] + each.count <= MOST_IN_A_GROUP
            in_bounds &= not each.waves or bool(
                base.horde and max(base.horde.waves) < MOST_STAT / 2
            )
            in_bounds &= not each.quota or 0 < quota <= MOST_STAT - each.quota
            return enough and in_bounds and used[name] < each.most

        dens, doors = _lairs(base), [point.name for point in base.entry_points]
        room = min(collection.zombies or MOST_STAT, base.horde.most if base.horde else MOST_STAT)
        room -= KEPT_FREE if base.horde else 0
        blips = sum(int(group.count) for group in base.deployment if _is_filler(group))
        room -= sum(parse_dice(group.count).highest for group in base.deployment)
        deck = {
            name: each
            for name, each in danger.pressures.items()
            if each.chance == 100 or 100 * random.random() < each.chance
            # Its briefing may tell him to creep.
            if not (written and each.zombie_scents)
        }
        while names := [name for name, each in deck.items() if possible(name, each)]:
            due = [
                n
                for n in names
                if danger.pressures[n].after * (1 - menace) <= self.costs[-1] - cost
            ] or names
            name = one_of([n for n in due for _ in range(danger.pressures[n].weight)], random)
            each = danger.pressures[name]
            used[name] += 1
            melee, move = melee + each.zombie_melee, move + each.zombie_move
            quota += each.quota
            fielded[kind_of(each)] += each.count
            starts = each.when == "start" and each.type is not None
            full = starts and room < each.count
            if displaces := full and each.type != ZOMBIE and each.count <= blips:
                blips -= each.count
            elif starts and not full:
                room -= each.count
            elif full:
                # The table is full, so they come on once there is room, and count for less.
                each = replace(each, when="later", guards=False, cost=math.ceil(each.cost / 3))
            spots = dens if each.when == "start" else doors if each.who else []
            where = one_of(spots[:1] if each.guards else spots, random) if spots else None
            turn = 1 + int(random.random() * max((base.turns or 7) - 4, 1))
            warning = one_of(each.says or [""], random)
            self.steps.append(Addition(each, where, turn, warning, displaces))
            self.costs.append(self.costs[-1] + each.cost)

    def is_emptied(self, height: int) -> bool:
        """Whether the lulls have taken any of the starting crowd."""
        lulled = self.lulls[height : height + 1]
        return any(len(each.deployment) < len(self.base.deployment) for each in lulled)

    def rung(self, height: int) -> Scenario:
        if height < len(self.lulls):
            return self.lulls[height]
        base, steps = self.base, self.steps[: height - len(self.lulls)]
        groups = Counter[tuple[str, str | None, str, int, bool]]()
        humans = []
        for pressure, where, turn, *_ in steps:
            if pressure.who:
                when = None if pressure.when == "start" else turn
                humans.append(Humans(pressure.who, None, str(pressure.count), where, when))
            elif pressure.type:
                first = {"start": 0, "later": turn, "often": 1 + turn % 2}[pressure.when]
                groups[pressure.type, where, pressure.when, first, pressure.hidden] += (
                    pressure.count
                )
        displaced = sum(step.pressure.count for step in steps if step.displaces)
        deployment, arrivals = _without_blips(base.deployment, displaced), list(base.arrivals)
        for (kind, where, how, turn, hidden), count in groups.items():
            if how == "start":
                deployment.append(Group(str(count), kind, where, hidden=hidden))
            else:
                turns, every = (f"{turn}+", 2) if how == "often" else (str(turn), 1)
                arrivals.append(
                    Arrival(str(count), kind, where, turns=turns, every=every, hidden=hidden)
                )
        more = sum(step.pressure.waves for step in steps)
        return replace(
            base,
            briefing=_warned(base.briefing, steps),
            types=base.types | self._tougher(steps),
            # Special nasties first, so that they have a miniature.
            deployment=tuple(
                sorted(_merged(deployment), key=lambda g: g.type == ZOMBIE and not g.name)
            ),
            arrivals=tuple(arrivals),
            horde=base.horde and replace(base.horde, waves=_grown(base.horde.waves, more)),
            humans=(*base.humans, *humans),
            objectives=with_quota(base, sum(step.pressure.quota for step in steps)),
        )

    def _tougher(self, steps: list[Addition]) -> dict[str, NastyType]:
        zombie = self.base.types.get(ZOMBIE, self.rules.types[ZOMBIE])
        tougher = replace(
            zombie,
            melee=zombie.melee + sum(step.pressure.zombie_melee for step in steps),
            move=zombie.move + sum(step.pressure.zombie_move for step in steps),
            scents=zombie.scents or any(step.pressure.zombie_scents for step in steps),
        )
        return {} if tougher == zombie else {ZOMBIE: tougher}


def _is_filler(group: Group) -> bool:
    return group.hidden and group.type == ZOMBIE and not group.name and group.count.isdecimal()


def _without_blips(groups: Sequence[Group], count: int) -> list[Group]:
    kept = []
    for group in groups:
        taken = min(int(group.count), count) if _is_filler(group) else 0
        count -= taken
        if not taken or taken < int(group.count):
            kept.append(replace(group, count=str(int(group.count) - taken)) if taken else group)
    return kept


def _merged(groups: list[Group]) -> list[Group]:
    """One line for all that are alike and start together."""
    counts, rolled = Counter[Group](), list[Group]()
    for group in groups:
        if group.name or not group.count.isdecimal():
            rolled.append(group)
        else:
            counts[replace(group, count="1")] += int(group.count)
    return rolled + [replace(group, count=str(n)) for group, n in counts.items()]


def _grown(waves: tuple[int, ...], by: int) -> tuple[int, ...]:
    return tuple(min(wave + by, MOST_STAT) for wave in waves)


def _lairs(scenario: Scenario) -> list[str]:
    """Where nasties may begin, nearest first: the ways in, and places that are worth a visit."""
    layout = lay_out(scenario)
    starts = [at for at in (layout.team, layout.split) if at]
    remote = [
        place.name
        for place in scenario.places
        if place.search
        and all(Footprint(*layout.places[place.name]).distance(s) > CLEAR_OF_START for s in starts)
    ]
    doors = [point.name for point in scenario.entry_points if point.at_first == "open"]
    return sorted(doors + remote, key=lambda name: math.dist(layout.position(name), layout.team))


def _warned(briefing: str, steps: list[Addition]) -> str:
    """The briefing, ending with a word about the worst that was added, and about lost stealth."""
    warned = [step for step in steps if step.warning]
    worst = sorted(warned, key=lambda step: -step.pressure.cost)[:1]
    scented = [step for step in warned if step.pressure.zombie_scents][:1]
    lines = dict.fromkeys(step.warning for step in worst + scented)
    return with_lines(briefing, *lines) if lines else briefing
