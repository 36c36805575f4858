"""How the simulator's Reapers choose: each action is weighed, in turns, by the style's weights."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from operator import itemgetter

from campaign.analysis.simulator import chances
from campaign.analysis.simulator.fighting import Fighting, Option
from campaign.analysis.simulator.footwork import best_step, reachers
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.mission import Errand, Errands
from campaign.analysis.simulator.morale import Morale
from campaign.analysis.simulator.prospects import Prospects
from campaign.analysis.simulator.tactics import Tactics
from campaign.rules.battle import night, places, turn
from campaign.rules.battle.fighting import melee
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.fields import Deed
from campaign.rules.chance.questions import Action
from campaign.rules.mission import working
from campaign.rules.model.game import Figure
from campaign.rules.wording.events import Refusal

# What a full move toward the goal is worth, and picking up a fallen friend.
STRIDE, RESCUE = 1.15, 4
# How much of an attack's price each friend who can stand with him takes on.
SHARE = 0.7
AGAIN: tuple[Deed, ...] = ("fire", "strike")


class Policy:
    def __init__(self, tactics: Tactics, mission: Errands) -> None:
        self.tactics, self.mission, self.style = tactics, mission, mission.style
        self.table, self.ground = tactics.table, tactics.ground
        self.prospects, self.morale = Prospects(mission), Morale(mission)
        self.fighting = Fighting(mission, self.morale)
        # By figure and deeds so far. He has just acted, so nothing else can be in his way.
        self._again: dict[tuple[object, ...], bool] = {}

    def begin_turn(self) -> None:
        self.morale.begin_turn()
        self.mission.begin_turn()
        self.prospects.plan()
        self.fighting.begin_turn()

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
            *self.fighting.options(figure, errand, threats),
            *self._chores(figure),
        ]
        worth, deed = max(staying, key=itemgetter(0), default=(0, None))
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

    def may_act_again(self, figure: Figure) -> bool:
        """Whether a skill allows a shot or a blow after what he has done."""
        if figure.status != "standing" or not figure.actions:
            return False
        if (done := (figure.number, *figure.actions)) not in self._again:
            self._again[done] = not all(turn.obstacle(self.table, figure, deed) for deed in AGAIN)
        return self._again[done]

    def act_again(self, figure: Figure) -> Action[None]:
        threats = self._attackers(figure, self.tactics.at[figure.number])
        options = self.fighting.options(figure, self.mission.errand(figure), threats)
        worth, deed = max(options, key=itemgetter(0), default=(0, None))
        if deed and worth > 0:
            yield from deed() or ()

    def _attackers(self, figure: Figure, spot: complex) -> list[Walker]:
        """Those that could reach him there, less any that will have a friend to attack anyway."""
        if not (near := reachers(self.ground, spot)):
            return near
        at = self.ground.at
        stayed = [at[f.number] for f in self.ground.friends if f.actions and f is not figure]
        return [
            walker
            for walker in near
            if abs(walker.at - spot) <= self.ground.fog
            and not any(abs(walker.at - other) <= walker.grasp for other in stayed)
        ]

    def _risk(self, figure: Figure, attackers: list[Walker], staying: bool = False) -> float:
        """Each attacks only once, so friends who can stand with him share the price of it."""
        if not attackers:
            return 0
        at, risk = self.ground.at, 0.0
        ready = [at[f.number] for f in self.ground.team if not f.actions and f is not figure]
        for walker in attackers:
            beside = sum(
                abs(walker.at - other) <= walker.grasp + 3 * (not staying) for other in ready
            )
            risk += self.fighting.danger(figure, walker) / (1 + SHARE * beside)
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
            step = best_step(self.ground, figure, reach, goal, slack, self.fighting.caution / urge)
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
        dead = ground.walkers + ground.blips
        noticing = sum(each.kind.scents or abs(each.at - spot) <= within for each in dead)
        return not self.table.game.lure and 4 * noticing < len(dead)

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
            [worth] = self.prospects.of_working(place, [figure])
            if (
                worth > 0
                and tactics.can_shoot_at(figure, place)
                and not any(each.working == place.name for each in game.figures)
            ):
                yield worth, partial(tactics.work, figure, place)
        if ground.night and game.stores.flares and not game.burning and self.style.fight:
            near = [each.at for each in ground.walkers if abs(each.at - here) <= 20]
            if len(near) >= 3:
                worth = 0.3 * self.style.fight + self.mission.hunting - self.style.stealth
                yield (
                    worth,
                    partial(tactics.flare, figure, max(near, key=lambda at: abs(at - here))),
                )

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
