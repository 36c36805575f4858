"""How the simulator's Reapers choose: each action is weighed, in turns, by the style's weights."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from campaign.analysis.simulator import chances
from campaign.analysis.simulator.footwork import best_step, cover_from, reachers
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.horde import TOUCHING
from campaign.analysis.simulator.mission import Errand, Errands
from campaign.analysis.simulator.prospects import Prospects
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import melee, night, places, shooting, turn
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.fields import Deed
from campaign.rules.chance.questions import Action
from campaign.rules.mission import working
from campaign.rules.model.game import Figure, Pack
from campaign.rules.wording.events import Refusal

# What it is worth, and the doing of it.
Option = tuple[float, Callable[[], Action[None] | None]]
LONGEST_AIM = 2
# What a full move toward the goal is worth, and picking up a fallen friend.
STRIDE, RESCUE = 1.15, 4
# How much of an attack's price each friend who can stand with him takes on.
SHARE = 0.7
# Beside a nasty that is closing in, what one counts for that is not.
FAR = 0.12
# The turns that an aimed shot takes, with those that are spoiled. More, if a nasty is closing in.
AIMING, HURRIED_AIMING = 2.4, 3.1
# The hits that an ordinary zombie lands on a recruit, by which every other attack is judged.
USUAL_HITS = 0.72
# What it is worth to put down something that the mission wants dead, or a gunman.
QUARRY = 5


class Policy:
    def __init__(self, tactics: Tactics, mission: Errands) -> None:
        self.tactics, self.mission, self.style = tactics, mission, mission.style
        self.table, self.ground = tactics.table, tactics.ground
        self.prospects = Prospects(mission)
        # The nasties that will be on the team, or its goal, in a turn or two.
        self.closing: set[Walker] = set()
        self.caution = self.style.caution

    def begin_turn(self) -> None:
        self.mission.begin_turn()
        self.prospects.plan()
        ground, bound = self.ground, self.mission.bound_for
        spots = [ground.team_centre()] + ([] if bound is None else [bound])
        self.closing = {
            each
            for each in ground.walkers
            if any(
                abs(each.at - at) <= each.grasp + each.move * (not self.table.game.lure) * 1.5
                for at in spots
            )
        }
        # The longer nothing gets done, the more he will risk to do it.
        self.caution = self.style.caution / (1 + 0.4 * self.mission.pressure())

    def in_order(self) -> list[Figure]:
        """The bearer leads, and whoever is at the job waits to see what the others clear."""
        bound, at = self.mission.bound_for, self.ground.at

        def rank(figure: Figure) -> tuple[bool, bool]:
            there = bound is not None and abs(at[figure.number] - bound) <= 2 * CONTACT
            return not figure.holding, there

        return sorted(self.ground.standing, key=rank)

    def act(self, figure: Figure) -> Action[None]:
        tactics = self.tactics
        sent = None if self.ground.retreating else self.prospects.sent.get(figure.number)
        errand = self._rescue(figure) or sent or self.mission.errand(figure)
        threats = self._attackers(figure, tactics.at[figure.number])
        if errand.kind == "leave" and tactics.can_leave(figure):
            if threats or not self.mission.awaited(figure):
                tactics.leave(figure)
                return
            errand = errand._replace(slack=move_of(self.table, figure))
        risk = self._risk(figure, threats, staying=True)
        staying = [
            *self._job(figure, errand, threats),
            *self._fighting(figure, errand, threats),
            *self._chores(figure),
        ]
        worth, deed = max(staying, key=lambda option: option[0], default=(0, None))
        worth, deed = (worth - risk, deed) if worth > 0 else (-risk, None)
        # No move is worth more than this, so most of the time there is no need to look for one.
        if worth < 1.5 * STRIDE + self.style.stealth or errand.kind == "hold":
            for gain, move in self._moves(figure, errand):
                if gain > worth:
                    worth, deed = gain, move
        if deed:
            yield from deed() or ()

    def runs_off(self, figure: Figure) -> bool:
        """Whether one who must run would rather run off the table."""
        wanted = ("leave", "cover") if figure.side == "reaper" else ("escort", "leave")
        if figure.hostile or not self.tactics.can_leave(figure, self.table.numbers.run):
            return False
        return (
            self.mission.errand(self.ground.team[0] if figure.temperament else figure).kind
            in wanted
        )

    def act_again(self, figure: Figure) -> Action[None]:
        """Take the extra shot or blow that a skill allows."""
        if figure.skills and figure.status == "standing" and figure.actions:
            threats = self._attackers(figure, self.tactics.at[figure.number])
            options = self._fighting(figure, self.mission.errand(figure), threats)
            worth, deed = max(options, key=lambda option: option[0], default=(0, None))
            if deed and worth > 0:
                yield from deed() or ()

    def _attackers(self, figure: Figure, spot: complex) -> list[Walker]:
        """Those that could reach him there, less any that will have a friend to attack anyway."""
        at = self.ground.at
        stayed = [at[f.number] for f in self.ground.friends if f.actions and f is not figure]
        return [
            walker
            for walker in reachers(self.ground, spot)
            if abs(walker.at - spot) <= self.ground.fog
            and not any(abs(walker.at - other) <= walker.grasp for other in stayed)
        ]

    def _danger(self, figure: Figure, walker: Walker) -> float:
        table = self.table
        dice, needs = melee.dice_of(table, figure), melee.success_number(table, figure)
        hits = chances.hits(walker.kind.melee, table.numbers.melee_success, dice, needs)
        return self.caution * hits / USUAL_HITS

    def _risk(self, figure: Figure, attackers: list[Walker], staying: bool = False) -> float:
        """Each attacks only once, so friends who can stand with him share the price of it."""
        at, risk = self.ground.at, 0.0
        ready = [at[f.number] for f in self.ground.team if not f.actions and f is not figure]
        for walker in attackers:
            beside = sum(
                abs(walker.at - other) <= walker.grasp + 3 * (not staying) for other in ready
            )
            risk += self._danger(figure, walker) / (1 + SHARE * beside)
        return risk

    def _moves(self, figure: Figure, errand: Errand) -> Iterator[Option]:
        tactics, table, here = self.tactics, self.table, self.ground.at[figure.number]
        goal, slack, full = errand.goal, errand.slack, move_of(table, figure)
        if goal is None and abs((centre := self.ground.team_centre()) - here) > 4:
            goal, slack = centre, 3
        last_stand = errand.kind == "hold" and not self.mission.turns_left()
        urge = 10 if last_stand else STRIDE
        paces = [(full, False)]
        if self.style.stealth and self._can_go_unnoticed(here):
            paces.append((move_of(table, figure, sneaking=True), True))
        for reach, sneaking in paces:
            step = best_step(self.ground, figure, reach, goal, slack, self.caution / urge)
            worth = urge * step.gained / max(full, 1)
            worth -= self._risk(figure, self._attackers(figure, step.to))
            if (
                step.gained > 0
                and goal is not None
                and not slack
                and abs(step.to - goal) <= CONTACT
            ):
                # Arriving is a whole turn's gain, however short the step.
                worth += urge * max(0.8 - step.gained / max(full, 1), 0)
            if sneaking:
                worth += self.style.stealth * self._can_go_unnoticed(step.to) * (worth > 0)
            if abs(step.to - here) > 1e-6:
                yield (
                    worth - 0.05,
                    partial(tactics.sneak if sneaking else tactics.move, figure, step.to),
                )

    def _can_go_unnoticed(self, spot: complex) -> bool:
        """There are some to hide from, and most of them are too far off to notice."""
        within, ground = night.noticed_within(self.table), self.ground
        gaps = [abs(each.at - spot) for each in ground.walkers + ground.blips]
        return (
            bool(gaps)
            and not self.table.game.lure
            and 4 * sum(g <= within for g in gaps) < len(gaps)
        )

    def _job(self, figure: Figure, errand: Errand, threats: list[Walker]) -> Iterator[Option]:
        tactics, table = self.tactics, self.table
        if errand.goal is None or not self.mission.in_reach(figure, errand):
            return
        worth, name = errand.worth, errand.name
        with suppress(Refusal):
            if errand.kind == "rescue":
                fallen = table.game.figures[int(name)]
                yield (
                    worth,
                    partial(
                        tactics.treat if table.game.stores.kits else tactics.carry, figure, fallen
                    ),
                )
            elif errand.kind == "take":
                places.check_take(table, figure, name)
                yield worth, partial(tactics.take, figure, name)
            elif errand.kind == "barricade" and table.game.entries[name] == "open":
                yield worth, partial(tactics.barricade, figure, name)
            elif errand.kind == "search":
                yield worth, partial(tactics.search, figure, tactics.place(name))
            elif errand.kind == "open":
                chance = chances.any_die(
                    melee.dice_of(table, figure), places.lock_number(table, figure)
                )
                yield worth * chance, partial(tactics.force_open, figure, tactics.place(name))
            elif errand.kind == "work" and (work := (place := tactics.place(name)).work):
                working.check_work(table, figure, place)
                roll = working.roll_for(table, figure, work)
                last = (table.game.worked.get(name, 0) + 1) % work.turns == 0
                if last or not (work.interrupted and threats):
                    chance = chances.any_die(*roll) if roll else 1
                    yield worth * (1 + chance) / 2, partial(tactics.work, figure, place)

    def _chores(self, figure: Figure) -> Iterator[Option]:
        tactics, game, ground = self.tactics, self.table.game, self.ground
        here = ground.at[figure.number]
        if figure.wounds and game.stores.kits:
            yield 1.2, partial(tactics.treat, figure, figure)
        for place in self.prospects.to_shoot:
            if tactics.can_shoot_at(figure, place) and not any(
                each.working == place.name for each in game.figures
            ):
                yield self.prospects.of_working(figure, place), partial(tactics.work, figure, place)
        if ground.night and game.stores.flares and not game.burning and self.style.fight:
            near = [each.at for each in ground.walkers if abs(each.at - here) <= 20]
            if len(near) >= 3:
                worth = 0.3 * self.style.fight + self.mission.hunting - self.style.stealth
                yield (
                    worth,
                    partial(tactics.flare, figure, max(near, key=lambda at: abs(at - here))),
                )

    def _prize(self, figure: Figure, foe: Foe, errand: Errand, threats: list[Walker]) -> float:
        """What it is worth to put this down."""
        if isinstance(foe, Figure):
            return QUARRY if self.style.fight or self.mission.wanted(foe) else 0
        prize: float = QUARRY * self.mission.wanted(foe)
        if any(foe is each for each in threats):
            prize += self._danger(figure, foe)
        if not self.style.fight:
            return prize
        at = self.ground.at
        for friend in self.ground.friends:
            if friend is not figure and abs(at[friend.number] - foe.at) <= foe.grasp:
                prize += self._danger(friend, foe) * (1 if friend.actions else 0.3)
                break
        fierce = 1 + foe.kind.noise + (foe.grasp - CONTACT >= figure.move)
        if errand.kind == "leave" or foe not in self.closing:
            return prize + self.style.fight * fierce * FAR
        # Of a few, each matters. Of a crowd, one more or less is all the same.
        return prize + self.style.fight * fierce * 2 / (1 + len(self.closing) / 2)

    def _fighting(self, figure: Figure, errand: Errand, threats: list[Walker]) -> Iterator[Option]:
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

        cost = noise * self.style.hush
        if (
            needs <= 6
            and chance(0)
            and not (figure.actions and turn.obstacle(table, figure, "fire"))
        ):
            yield prize * chance(0) - cost, partial(tactics.fire, figure, foe)
        if figure.actions or threatened or not self.mission.turns_left():
            return
        if isinstance(foe, Figure) and (spot := self._cover(figure, foe)) is not None:
            yield prize * chance(0) + 0.1, partial(tactics.move, figure, spot)
        elif aim < LONGEST_AIM or not chance(0):
            # Next turn he must be free to fire, and it must be worth both turns.
            closing = any(
                tactics.gap(figure, each) <= 2 * each.grasp - CONTACT
                for each in self.ground.walkers
            )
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
        if not self.ground.terrain.covers or figure.aim or self.mission.pressure() > 1:
            return None
        if tactics.needs(foe, figure) is None or tactics.in_cover(figure, foe):
            return None
        here, there = tactics.at[figure.number], tactics.where(foe)
        band, gap = shooting.band_at(weapon, abs(there - here)), abs(there - here)
        for spot in cover_from(self.ground, here, move_of(self.table, figure), there):
            if abs(there - spot) <= gap or shooting.band_at(weapon, abs(there - spot)) == band:
                return spot
        return None

    def _rescue(self, figure: Figure) -> Errand | None:
        """A fallen Reaper, if this figure is the nearest who is free to fetch him."""
        game, gap = self.table.game, self.tactics.gap
        for fallen in self.ground.down:
            if fallen.side != "reaper" or fallen.status != "unconscious" or game.carrier_of(fallen):
                continue
            at = self.ground.at[fallen.number]
            free = [f for f in self.ground.team if not (f.burdened or f.holding)]
            if free and len(reachers(self.ground, at)) <= 2:
                nearest = min((gap(fallen, each), each.number) for each in free)
                if nearest[1] == figure.number and nearest[0] <= 12:
                    return Errand("rescue", at, str(fallen.number), worth=RESCUE)
        return None
