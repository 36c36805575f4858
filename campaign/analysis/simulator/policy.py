"""How the simulator's Reapers choose their actions. A steady player's habits, not perfect play."""

from itertools import islice

from campaign.analysis.simulator.footwork import cover_from, reachers
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.mission import Errand, Errands
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import deeds, melee, night, places, turn
from campaign.rules.battle.shooting import aim_on, band_at, kill_number
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.questions import Action
from campaign.rules.mission import encounters
from campaign.rules.model.game import Figure, Pack

LONGEST_AIM = 2
ARMS_LENGTH = 1.5 * CONTACT


class Policy:
    def __init__(self, tactics: Tactics, mission: Errands) -> None:
        self.tactics = tactics
        self.mission = mission
        self.table = tactics.table
        self.ground = tactics.ground

    def act_again(self, figure: Figure) -> Action[None]:
        """Take the extra shot that Double Tap or Run and Gun allows."""
        ready = figure.skills and figure.status == "standing" and figure.actions
        if ready and not turn.obstacle(self.table, figure, "fire"):
            foe = self._mark(figure)
            if foe and self._can_hurt(figure, foe):
                yield from self.tactics.fire(figure, foe)

    def act(self, figure: Figure) -> Action[None]:
        tactics, table = self.tactics, self.table
        here, fallen = tactics.at[figure.number], self._to_rescue(figure)
        errand, threats = self.mission.errand(figure), reachers(self.ground, here)
        goal, slack = (tactics.at[fallen.number], 0) if fallen else (errand.goal, errand.slack)
        arrived = goal is not None and abs(goal - here) <= max(ARMS_LENGTH, slack)
        if errand.kind == "hold" and not self.mission.turns_left():
            yield from self._last_stand(figure, errand, threats)
        elif not fallen and self._should_leave(figure, errand, bool(threats)):
            deeds.leave(table, figure)
        elif arrived and not fallen and self._is_his_job(figure, errand, threats):
            yield from self._work(figure, errand)
        elif threats:
            yield from self._get_clear(
                figure, None if errand.kind == "hunt" else goal, slack, threats
            )
        elif fallen and arrived:
            (deeds.treat if table.game.stores.kits else deeds.carry)(table, figure, fallen)
        elif figure.wounds and table.game.stores.kits:
            deeds.treat(table, figure, figure)
        else:
            foe = self._mark(figure)
            if goal is not None and not (arrived and (slack or errand.kind == "open")):
                pressing = fallen or not self._worth_stopping(figure, foe, errand)
                if pressing and self._advance(figure, goal, slack):
                    return
            if foe:
                if not self._take_cover(figure, foe, errand):
                    yield from self._shoot(figure, foe)
            elif self._wants_light(figure):
                spots = (walker.at for walker in self.ground.walkers)
                self.ground.flares.append(min(spots, key=lambda at: abs(at - here)))
                night.fire_flare(table, figure)
            elif goal is None and abs((centre := self.ground.team_centre()) - here) > 4:
                self._advance(figure, centre)

    def _advance(self, figure: Figure, goal: complex, slack: float = 0) -> bool:
        """Move, if there is a safe step that gets somewhere."""
        step = self.tactics.best_step(figure, goal, slack)
        useful = step.useful and not reachers(self.ground, step.to)
        if useful:
            self.tactics.move(figure, step.to)
        return useful

    def _should_leave(self, figure: Figure, errand: Errand, threatened: bool) -> bool:
        if errand.kind != "leave" or not self.tactics.can_leave(figure):
            return False
        return threatened or not self._awaited(figure)

    def _is_his_job(self, figure: Figure, errand: Errand, threats: list[Walker]) -> bool:
        """With the clock running down, the job is worth one attacker and anyone will do."""
        if errand.kind not in ("search", "open", "take") or len(threats) > 1:
            return False
        hurried = self.mission.spare_turns(figure, self.tactics.at[figure.number]) < 3
        if threats and not hurried:
            return False
        if errand.kind == "take":
            things = (each for each in self.table.scenario.objectives if each.thing == errand.name)
            return not (figure.burdened and any(each.heavy for each in things))
        if errand.kind == "search":
            return True
        place, at = self.ground.terrain.places[errand.name], self.tactics.at
        near = ARMS_LENGTH + move_of(self.table, figure)
        rivals = [
            f for f in self.ground.team if place.distance(at[f.number]) <= near and not f.frozen
        ]
        knack = self._knack(figure)
        return knack > 0 and (hurried or all(self._knack(rival) <= knack for rival in rivals))

    def _knack(self, figure: Figure) -> float:
        """His chance of forcing a lock."""
        fails = min(max(places.lock_number(self.table, figure) - 1, 0), 6) / 6
        return 1 - fails ** melee.dice_of(self.table, figure)

    def _work(self, figure: Figure, errand: Errand) -> Action[None]:
        if errand.kind == "take":
            places.take(self.table, figure, errand.name)
            del self.ground.lying[errand.name]
            return
        place = next(each for each in self.table.scenario.places if each.name == errand.name)
        deed = places.force_open if errand.kind == "open" else encounters.search
        yield from deed(self.table, figure, place)

    def _last_stand(self, figure: Figure, errand: Errand, threats: list[Walker]) -> Action[None]:
        """On the last turn, being on the ground to be held comes before being safe."""
        tactics, terrain = self.tactics, self.ground.terrain
        here, place = tactics.at[figure.number], terrain.places[errand.name]
        near = self.table.numbers.hold_range
        outside = place.distance(here) > near
        if outside or threats:
            step = tactics.best_step(figure, errand.goal, errand.slack).to
            if place.distance(step) <= near:
                if outside or len(reachers(self.ground, step)) < len(threats):
                    tactics.move(figure, step)
                    return
            elif outside:
                goal, move = place.nearest(here), move_of(self.table, figure)
                tactics.move(figure, terrain.walk(here, goal, move, max(near - CONTACT, 0)))
                return
        if (foe := self._mark(figure)) and self._can_hurt(figure, foe):
            yield from tactics.fire(figure, foe)

    def _take_cover(self, figure: Figure, foe: Foe, errand: Errand) -> bool:
        """Before trading shots with a gunman, if there is time and the shot will be no longer."""
        tactics, terrain = self.tactics, self.ground.terrain
        if not isinstance(foe, Figure) or not terrain.covers or figure.aim:
            return False
        here, there = tactics.at[figure.number], tactics.where(foe)
        if tactics.needs(foe, figure) is None or tactics.in_cover(figure, foe):
            return False
        if errand.goal is not None and self.mission.spare_turns(figure, errand.goal) < 1:
            return False
        weapon, gap = self.table.weapon(figure), abs(there - here)
        for spot in cover_from(self.ground, here, move_of(self.table, figure), there):
            if abs(there - spot) <= gap or band_at(weapon, abs(there - spot)) == band_at(
                weapon, gap
            ):
                tactics.move(figure, spot)
                return True
        return False

    def _get_clear(
        self, figure: Figure, goal: complex | None, slack: float, threats: list[Walker]
    ) -> Action[None]:
        """Back away if that helps. An aimed shot is worth the risk of one attacker."""
        tactics = self.tactics
        aimed = self._mark(figure) if figure.aim else None
        if aimed and aimed is tactics.aiming.get(figure.number) and self._can_hurt(figure, aimed):
            others = [walker for walker in threats if walker is not aimed]
            if len(others) <= self.mission.wanted(aimed):
                yield from tactics.fire(figure, aimed)
                return
        step = tactics.best_step(figure, goal, slack).to
        nearest = min(threats, key=lambda walker: tactics.gap(figure, walker))
        if len(reachers(self.ground, step)) < len(threats) or not self._can_hurt(figure, nearest):
            tactics.move(figure, step)
        else:
            yield from tactics.fire(figure, nearest)

    def _mark(self, figure: Figure) -> Foe | None:
        """What he is aiming at, else what the mission wants dead, else the nearest in range."""
        tactics = self.tactics
        if (within := tactics.range_of(figure)) is None:
            return None
        choosy = figure.aim or self.ground.hostiles or self.mission.hunting
        foes = [*islice(tactics.in_sight(figure, within), 6 if choosy else 1)]
        aimed = tactics.aiming.get(figure.number)
        if figure.aim and any(foe is aimed for foe in foes):
            return aimed
        urgent = (foe for foe in foes if isinstance(foe, Figure) or self.mission.wanted(foe))
        return next(urgent, foes[0] if foes else None)

    def _can_hurt(self, figure: Figure, foe: Foe) -> bool:
        tactics = self.tactics
        needs = tactics.needs(figure, foe)
        if (
            needs is None
            or needs > 6
            or not self.ground.sees(tactics.at[figure.number], tactics.where(foe))
        ):
            return False
        target = tactics.target(foe)
        aim = aim_on(figure, target) * (tactics.aiming.get(figure.number) is foe)
        return not isinstance(target, Pack) or kill_number(self.table, figure, target, aim) <= 6

    def _worth_stopping(self, figure: Figure, foe: Foe | None, errand: Errand) -> bool:
        if foe is None:
            return False
        if isinstance(foe, Figure) or (errand.kind == "hunt" and self.mission.wanted(foe)):
            needs = self.tactics.needs(figure, foe) or 0
            return needs <= 5 or (needs == 6 and not isinstance(foe, Figure))
        if figure.aim and (self.tactics.needs(figure, foe) or 0) <= 4:
            return True
        # With turns to spare, shoot whatever could get between him and the goal.
        goal, here = errand.goal or 0, self.tactics.at[figure.number]
        if errand.kind in ("leave", "cover") or abs(foe.at - goal) >= abs(here - goal) + 6:
            return False
        spare = self.mission.spare_turns(figure, goal)
        return spare >= 2 and (self.tactics.needs(figure, foe) or 0) <= 5

    def _shoot(self, figure: Figure, foe: Foe) -> Action[None]:
        """Aim while there is time to, but not if another nasty is about to spoil it."""
        tactics = self.tactics
        aim = figure.aim * (tactics.aiming.get(figure.number) is foe)
        closing = any(
            tactics.gap(figure, walker) <= 2 * walker.kind.move + CONTACT
            for walker in self.ground.walkers
            if aim or walker is not foe
        )
        last_turn = self.table.game.turn == self.table.scenario.turns
        patient = aim < (LONGEST_AIM if isinstance(foe, Walker) else 1)
        if (patient and not closing and not last_turn) or not self._can_hurt(figure, foe):
            tactics.aim(figure, foe)
        else:
            yield from tactics.fire(figure, foe)

    def _to_rescue(self, figure: Figure) -> Figure | None:
        """A fallen Reaper, if this figure is the nearest who is free to fetch him."""
        game, gap = self.table.game, self.tactics.gap
        for fallen in self.ground.down:
            if fallen.side != "reaper" or fallen.status != "unconscious" or game.carrier_of(fallen):
                continue
            if free := [f for f in self.ground.team if not (f.burdened or f.holding)]:
                nearest = min((gap(fallen, each), each.number) for each in free)
                if nearest[1] == figure.number and nearest[0] <= 12:
                    return fallen
        return None

    def _awaited(self, figure: Figure) -> bool:
        """Whether to keep the way out for a friend who is far off, or has what they came for."""
        if figure.burdened or figure.holding:
            return False
        left = self.mission.turns_left() if self.table.scenario.turns else 2
        if left < 2:
            return False
        if self.mission.bearer():
            return True
        others = [self.tactics.at[f.number] for f in self.ground.team if f is not figure]
        return any(abs(self.ground.way_out(spot) - spot) > 12 for spot in others)

    def _wants_light(self, figure: Figure) -> bool:
        game, here = self.table.game, self.tactics.at[figure.number]
        if not self.ground.night or not game.stores.flares or game.burning:
            return False
        return sum(abs(walker.at - here) <= 20 for walker in self.ground.walkers) >= 3
