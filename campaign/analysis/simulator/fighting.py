"""What a shot, an aim or a blow is worth to one of the simulator's Reapers."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from campaign.analysis.simulator import chances
from campaign.analysis.simulator.footwork import cover_from
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.horde import TOUCHING
from campaign.analysis.simulator.mission import Errand, Errands
from campaign.analysis.simulator.morale import Morale
from campaign.analysis.simulator.tactics import Foe
from campaign.rules.battle import turn
from campaign.rules.battle.fighting import melee, shooting
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.fields import Deed
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure, Pack

# What it is worth, and the doing of it.
Option = tuple[float, Callable[[], Action[None] | None]]
LONGEST_AIM = 2
# Beside a nasty that is closing in, what one counts for that is not.
FAR = 0.12
# The turns that an aimed shot takes, with those that are spoiled. More, if a nasty is closing in.
AIMING, HURRIED_AIMING = 2.4, 3.1
# The hits that an ordinary zombie lands on a recruit, by which every other attack is judged.
USUAL_HITS = 0.72
# What it is worth to put down something that the mission wants dead, or a gunman.
QUARRY = 5
# A good shot wins more by thinning them out, in any style. This is added for each point of Ranged.
KEENER, KEENEST, USUAL_RANGED = 0.9, 4, 3


class Fighting:
    def __init__(self, mission: Errands, morale: Morale) -> None:
        self.mission, self.morale, self.style = mission, morale, mission.style
        self.tactics, self.table, self.ground = mission.tactics, mission.table, mission.ground
        # The nasties that will be on the team, or its goal, in a turn or two.
        self.closing: set[Walker] = set()
        self.caution = self.style.caution

    def begin_turn(self) -> None:
        ground, bound = self.ground, self.mission.bound_for
        spots = [ground.team_centre()] + ([] if bound is None else [bound])
        moves = 0 if self.table.game.lure else 1.5
        self.closing = {
            each
            for at in spots
            for each in ground.walkers
            if abs(each.at - at) <= each.grasp + each.move * moves
        }
        # The longer nothing gets done, the more he will risk to do it.
        self.caution = self.style.caution / (1 + 0.4 * self.morale.pressure())

    def danger(self, figure: Figure, walker: Walker) -> float:
        table = self.table
        dice, needs = melee.dice_of(table, figure), melee.success_number(table, figure)
        hits = chances.hits(walker.kind.melee, table.numbers.melee_success, dice, needs)
        return self.caution * hits / USUAL_HITS

    def _prize(self, figure: Figure, foe: Foe, errand: Errand, threats: list[Walker]) -> float:
        """What it is worth to put this down."""
        if isinstance(foe, Figure):
            return QUARRY if self.style.fight or self.mission.wanted(foe) else 0
        prize: float = QUARRY * self.mission.wanted(foe)
        if foe in threats:
            prize += self.danger(figure, foe)
        if not self.style.fight:
            return prize
        at = self.ground.at
        for friend in self.ground.friends:
            if friend is not figure and abs(at[friend.number] - foe.at) <= foe.grasp:
                prize += self.danger(friend, foe) * (1 if friend.actions else 0.3)
                break
        fierce = 1 + foe.kind.noise + (foe.grasp - CONTACT >= figure.move)
        fight = min(self.style.fight + KEENER * max(figure.ranged - USUAL_RANGED, 0), KEENEST)
        if errand.kind == "leave" or foe not in self.closing:
            return prize + fight * fierce * FAR
        # Of a few, each matters. Of a crowd, one more or less is all the same.
        return prize + fight * fierce * 2 / (1 + len(self.closing) / 2)

    def options(self, figure: Figure, errand: Errand, threats: list[Walker]) -> Iterator[Option]:
        tactics, table = self.tactics, self.table
        within = tactics.range_of(figure)
        seen = tactics.in_sight(figure, within or move_of(table, figure) + CONTACT)
        choosy = figure.aim or self.ground.hostiles or self.mission.hunting
        for number, foe in enumerate(islice(seen, 8 if choosy else 2)):
            aimed = bool(figure.aim) and tactics.aiming.get(figure.number) is foe
            if number > 1 and not (aimed or isinstance(foe, Figure) or self.mission.wanted(foe)):
                continue
            if prize := self._prize(figure, foe, errand, threats):
                if within:
                    yield from self._shots(figure, foe, prize, figure.aim * aimed, bool(threats))
                if isinstance(foe, Walker) and not number:
                    yield from self._blows(figure, foe, prize)

    def _shots(
        self, figure: Figure, foe: Foe, prize: float, aim: int, threatened: bool
    ) -> Iterator[Option]:
        tactics, table = self.tactics, self.table
        if (needs := tactics.needs(figure, foe)) is None:
            return
        target, gap = tactics.target(foe), tactics.gap(figure, foe)
        band = shooting.band_at(table.weapon(figure), gap) or "long"
        dice, noise = shooting.dice_of(table, figure, band), shooting.noise_of(table, figure)

        def chance(more: int) -> float:
            if isinstance(target, Pack):
                kill = shooting.kill_number(table, figure, target, aim + more, band)
            else:
                kill = table.numbers.wounded_on + 1 - aim - more
            return chances.shot(dice, needs - more, kill)

        cost, now = noise * self.style.hush, chance(0)
        if needs <= 6 and now and not (figure.actions and turn.obstacle(table, figure, "fire")):
            yield prize * now - cost, partial(tactics.fire, figure, foe)
        if figure.actions or threatened or not self.mission.turns_left():
            return
        if isinstance(foe, Figure) and (spot := self._cover(figure, foe)) is not None:
            yield prize * now + 0.1, partial(tactics.move, figure, spot)
        elif aim < LONGEST_AIM or not now:
            # Next turn he must be free to fire, and it must be worth both turns.
            here = tactics.at[figure.number]
            closing = [w for w in self.ground.walkers if abs(w.at - here) <= 2 * w.grasp - CONTACT]
            gain = chance(shooting.aim_gain(table, figure, aim)) or 0.1
            worth = (prize * gain - cost) / (HURRIED_AIMING if closing else AIMING)
            yield worth, partial(tactics.aim, figure, foe)

    def _blows(self, figure: Figure, foe: Walker, prize: float) -> Iterator[Option]:
        tactics, table = self.tactics, self.table
        charge = tactics.gap(figure, foe) > TOUCHING
        if charge and not (
            figure.skills and not figure.actions and tactics.can_charge(figure, foe)
        ):
            return
        deeds: list[Deed] = ["move", "strike"] if charge else ["strike"]
        if turn.obstacle(table, figure, *deeds):
            return
        dice = melee.dice_of(table, figure, charge or "move" in figure.actions)
        needs, theirs = melee.success_number(table, figure), table.numbers.melee_success
        kills_on = foe.kind.killed_on - table.bonus(figure, "melee_kill")
        chance = chances.hits(dice, needs, foe.kind.melee, theirs) * chances.one_die(kills_on)
        taken = chances.hits(foe.kind.melee, theirs, dice, needs) + chance * foe.kind.bursts
        worth = prize * min(chance, 0.9) - self.caution * taken / USUAL_HITS
        yield worth, partial(tactics.charge if charge else tactics.strike, figure, foe)

    def _cover(self, figure: Figure, foe: Figure) -> complex | None:
        """Before trading shots with a gunman, if the shot will be no longer from there."""
        tactics, weapon = self.tactics, self.table.weapon(figure)
        if not self.ground.terrain.covers or figure.aim or self.morale.pressure() > 1:
            return None
        if tactics.needs(foe, figure) is None or tactics.in_cover(figure, foe):
            return None
        here, there = tactics.at[figure.number], tactics.where(foe)
        band, gap = shooting.band_at(weapon, abs(there - here)), abs(there - here)
        for spot in cover_from(self.ground, here, move_of(self.table, figure), there):
            if abs(there - spot) <= gap or shooting.band_at(weapon, abs(there - spot)) == band:
                return spot
        return None
