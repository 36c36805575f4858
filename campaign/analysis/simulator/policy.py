"""How the simulator's Reapers choose their actions. A steady player's habits, not perfect play."""

from campaign.analysis.simulator.ground import CONTACT, Walker
from campaign.analysis.simulator.mission import Errand, Mission
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import deeds, night, turn
from campaign.rules.battle.shooting import aim_on, kill_number
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.questions import Action
from campaign.rules.mission import encounters
from campaign.rules.model.game import Figure, Pack

LONGEST_AIM = 2


class Policy:
    def __init__(self, tactics: Tactics, mission: Mission) -> None:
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
        here, errand = tactics.at[figure.number], self.mission.errand(figure)
        fallen, threats = self._to_rescue(figure), tactics.reachers(here)
        goal = tactics.at[fallen.number] if fallen else errand.goal
        arrived = goal is not None and abs(goal - here) <= 1.5 * CONTACT
        if self._should_leave(figure, errand, bool(threats)) and not fallen:
            deeds.leave(table, figure)
        elif arrived and errand.kind == "search" and not fallen and self._dares(figure, threats):
            place = next(each for each in table.scenario.places if each.name == errand.place)
            yield from encounters.search(table, figure, place)
        elif threats:
            yield from self._get_clear(figure, None if errand.kind == "hunt" else goal, threats)
        elif fallen and arrived:
            (deeds.treat if table.game.stores.kits else deeds.carry)(table, figure, fallen)
        elif figure.wounds and table.game.stores.kits:
            deeds.treat(table, figure, figure)
        else:
            foe = self._mark(figure)
            pressing = fallen or not self._worth_stopping(figure, foe, errand)
            if goal is not None and pressing and self._advance(figure, goal):
                return
            if foe:
                yield from self._shoot(figure, foe)
            elif self._wants_light(figure):
                spots = (walker.at for walker in self.ground.walkers)
                self.ground.flares.append(min(spots, key=lambda at: abs(at - here)))
                night.fire_flare(table, figure)
            elif goal is None and abs(self.ground.team_centre() - here) > 4:
                self._advance(figure, self.ground.team_centre())

    def _advance(self, figure: Figure, goal: complex) -> bool:
        """Move, if there is a safe step that gets somewhere."""
        tactics = self.tactics
        far, step = abs(goal - tactics.at[figure.number]), tactics.best_step(figure, goal)
        useful = far - abs(goal - step) >= min(2, far / 2) > 0 and not tactics.reachers(step)
        if useful:
            tactics.move(figure, step)
        return useful

    def _should_leave(self, figure: Figure, errand: Errand, threatened: bool) -> bool:
        here = self.tactics.at[figure.number]
        near = abs(self.ground.way_out(here) - here) <= move_of(self.table, figure)
        return errand.kind == "leave" and near and (threatened or not self._awaited(figure))

    def _dares(self, figure: Figure, threats: list[Walker]) -> bool:
        """With the clock running down, the job is worth one attacker."""
        here = self.tactics.at[figure.number]
        return not threats or (len(threats) == 1 and self.mission.spare_turns(figure, here) < 3)

    def _get_clear(
        self, figure: Figure, goal: complex | None, threats: list[Walker]
    ) -> Action[None]:
        """Back away if that helps. An aimed shot is worth the risk of one attacker."""
        tactics = self.tactics
        aimed = self._mark(figure) if figure.aim else None
        if aimed and aimed is tactics.aiming.get(figure.number) and self._can_hurt(figure, aimed):
            others = [walker for walker in threats if walker is not aimed]
            if len(others) <= self.mission.wanted(aimed):
                yield from tactics.fire(figure, aimed)
                return
        step = tactics.best_step(figure, goal)
        nearest = min(threats, key=lambda walker: tactics.gap(figure, walker))
        if len(tactics.reachers(step)) < len(threats) or not self._can_hurt(figure, nearest):
            tactics.move(figure, step)
        else:
            yield from tactics.fire(figure, nearest)

    def _mark(self, figure: Figure) -> Foe | None:
        """What he is aiming at, else what the mission wants dead, else the nearest in range."""
        tactics = self.tactics
        foes = [
            foe for foe in tactics.in_sight(figure)[:6] if tactics.needs(figure, foe) is not None
        ]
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
        needs = self.tactics.needs(figure, foe) or 0
        if isinstance(foe, Figure) or (errand.kind == "hunt" and self.mission.wanted(foe)):
            return needs <= 5 or (needs == 6 and not isinstance(foe, Figure))
        if figure.aim and needs <= 4:
            return True
        # With turns to spare, shoot whatever could get between him and the goal.
        goal, here = errand.goal or 0, self.tactics.at[figure.number]
        in_the_way = errand.kind != "leave" and abs(foe.at - goal) < abs(here - goal) + 6
        return in_the_way and needs <= 5 and self.mission.spare_turns(figure, goal) >= 2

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
        free = [f for f in game.standing_reapers if f.carrying is None]
        for fallen in game.reapers:
            if fallen.status == "unconscious" and free and not game.carrier_of(fallen):
                nearest = min((gap(fallen, each), each.number) for each in free)
                if nearest[1] == figure.number and nearest[0] <= 12:
                    return fallen
        return None

    def _awaited(self, figure: Figure) -> bool:
        """Whether to hold the way out for a friend who is still far from it."""
        game, at = self.table.game, self.tactics.at
        if game.turn + 1 >= (self.table.scenario.turns or 1000) or figure.carrying is not None:
            return False
        others = [at[f.number] for f in game.standing_reapers if f is not figure]
        return any(abs(self.ground.way_out(spot) - spot) > 12 for spot in others)

    def _wants_light(self, figure: Figure) -> bool:
        game, here = self.table.game, self.tactics.at[figure.number]
        if not self.table.night or not game.stores.flares or game.burning:
            return False
        return sum(abs(walker.at - here) <= 20 for walker in self.ground.walkers) >= 3
