"""How the simulator's Reapers choose their actions. A steady player's habits, not perfect play."""

from campaign.analysis.ground import CONTACT, Walker
from campaign.analysis.mission import Errand, Mission
from campaign.analysis.tactics import Foe, Tactics
from campaign.rules import deeds, encounters, night, turn
from campaign.rules.game import Figure, Pack
from campaign.rules.questions import Action
from campaign.rules.shooting import aim_on, kill_number
from campaign.rules.wounds import move_of

LONGEST_AIM = 2


class Policy:
    def __init__(self, tactics: Tactics, mission: Mission) -> None:
        self.tactics = tactics
        self.mission = mission
        self.table = tactics.table
        self.ground = tactics.ground

    def act(self, figure: Figure) -> Action[None]:
        yield from self._first_action(figure)
        # Double Tap, or Run and Gun.
        ready = figure.skills and figure.status == "standing" and figure.actions
        if ready and not turn.obstacle(self.table, figure, "fire"):
            foe = self._mark(figure)
            if foe and self._can_hurt(figure, foe):
                yield from self.tactics.fire(figure, foe)

    def _first_action(self, figure: Figure) -> Action[None]:
        tactics, table = self.tactics, self.table
        here, errand = tactics.at[figure.number], self.mission.errand(figure)
        fallen = self._to_rescue(figure)
        threats = tactics.reachers(here)
        if errand.kind == "leave" and not fallen:
            door = self.ground.way_out(here)
            if abs(door - here) <= move_of(table, figure) and (
                threats or not self._awaited(figure)
            ):
                return deeds.leave(table, figure)
        goal = tactics.at[fallen.number] if fallen else errand.goal
        if threats:
            return (
                yield from self._get_clear(figure, None if errand.kind == "hunt" else goal, threats)
            )
        if fallen and tactics.gap(figure, fallen) <= 1.5 * CONTACT:
            return (deeds.treat if table.game.kits else deeds.carry)(table, figure, fallen)
        if figure.wounds and table.game.kits:
            return deeds.treat(table, figure, figure)
        if (
            errand.kind == "search"
            and goal is not None
            and abs(goal - here) <= CONTACT
            and not fallen
        ):
            place = next(each for each in table.scenario.places if each.name == errand.place)
            return (yield from encounters.search(table, figure, place))
        foe = self._mark(figure)
        if goal is not None and (fallen or not self._worth_stopping(figure, foe, errand)):
            step = tactics.best_step(figure, goal)
            gain = abs(goal - here) - abs(goal - step)
            if gain >= min(2, abs(goal - here) / 2) > 0 and not tactics.reachers(step):
                return tactics.move(figure, step)
        if foe:
            return (yield from self._shoot(figure, foe))
        if self._wants_light(figure):
            self.ground.flares.append(
                min((w.at for w in self.ground.walkers), key=lambda at: abs(at - here))
            )
            return night.fire_flare(table, figure)
        if goal is None and abs(self.ground.team_centre() - here) > 4:
            step = tactics.best_step(figure, self.ground.team_centre())
            if not tactics.reachers(step):
                tactics.move(figure, step)
        return None

    def _get_clear(
        self, figure: Figure, goal: complex | None, threats: list[Walker]
    ) -> Action[None]:
        """Back away if that helps. An aimed shot at a lone attacker is worth the risk."""
        tactics = self.tactics
        aimed = tactics.aiming.get(figure.number)
        if threats == [aimed] and figure.aim and self._can_hurt(figure, threats[0]):
            return (yield from tactics.fire(figure, threats[0]))
        step = tactics.best_step(figure, goal)
        nearest = min(threats, key=lambda walker: tactics.gap(figure, walker))
        if len(tactics.reachers(step)) < len(threats) or not self._can_hurt(figure, nearest):
            return tactics.move(figure, step)
        return (yield from tactics.fire(figure, nearest))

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
        # With turns to spare, clear the way instead of dodging round it.
        goal, tactics = errand.goal or 0, self.tactics
        in_the_way = abs(tactics.where(foe) - goal) < abs(tactics.at[figure.number] - goal)
        return in_the_way and needs <= 5 and self.mission.spare_turns(figure, goal) >= 2

    def _shoot(self, figure: Figure, foe: Foe) -> Action[None]:
        """Aim while there is time for it."""
        tactics = self.tactics
        aim = figure.aim * (tactics.aiming.get(figure.number) is foe)
        pace = foe.kind.move if isinstance(foe, Walker) else 0
        time = (
            tactics.gap(figure, foe) > 2 * pace + CONTACT
            and self.table.game.turn != self.table.scenario.turns
        )
        patient = aim < (LONGEST_AIM if isinstance(foe, Walker) else 1)
        if (time and patient) or not self._can_hurt(figure, foe):
            tactics.aim(figure, foe)
        else:
            yield from tactics.fire(figure, foe)

    def _to_rescue(self, figure: Figure) -> Figure | None:
        """A fallen Reaper, if this figure is the nearest who is free to fetch him."""
        game, gap = self.table.game, self.tactics.gap
        free = [f for f in game.reapers if f.status == "standing" and f.carrying is None]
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
        others = [at[f.number] for f in game.reapers if f.status == "standing" and f is not figure]
        return any(abs(self.ground.way_out(spot) - spot) > 12 for spot in others)

    def _wants_light(self, figure: Figure) -> bool:
        game, here = self.table.game, self.tactics.at[figure.number]
        if not self.table.night or not game.flares or game.burning:
            return False
        return sum(abs(walker.at - here) <= 20 for walker in self.ground.walkers) >= 3
