"""How hard the simulator's team is pressed, and when it gives up and gets out."""

from campaign.analysis.simulator.mission import PACE, Errands
from campaign.rules.battle import objectives
from campaign.rules.battle.goals.base import holders
from campaign.rules.battle.objectives import kind_for


class Morale:
    def __init__(self, mission: Errands) -> None:
        self.mission, self.style = mission, mission.style
        self.table, self.ground, self.terrain = mission.table, mission.ground, mission.terrain
        self._headway: object = None

    def begin_turn(self) -> None:
        game, team = self.table.game, self.ground.team
        headway = (
            [objectives.progress(self.table, each)[0] for each in self.mission.required],
            [pack.hurt for pack in game.nasties if pack.hurt],
            (len(game.opened), sum(game.searches.values()), sum(game.worked.values())),
            len(team),
        )
        self.mission.stalled = (
            0 if headway != self._headway or self.mission.staying else self.mission.stalled + 1
        )
        self._headway = headway
        # Once enough are home, a straggler has no reason to fight his way to the exit.
        if self._hopeless() or (self.mission.leaving and not self.mission.undone):
            self.ground.retreating |= {each.number for each in team}

    def _hopeless(self) -> bool:
        """Whether it is time to get out with what they have."""
        team, game = self.ground.team, self.table.game
        if not self.mission.undone:
            return False
        if self.mission.staying:
            return len(team) < max(holders(self.table, each) for each in self.mission.staying)
        down = sum(each.status in ("dead", "unconscious") for each in game.reapers)
        left = sum(each.status != "dead" and not each.retreated for each in game.reapers)
        outs = [each for each in self.mission.undone if kind_for(each.goal).team_leaves]
        if any(objectives.progress(self.table, each)[1] > left for each in outs):
            return True
        jobs = [each for each in self.mission.undone if each not in outs]
        if (
            jobs
            and team
            and not any(kind_for(each.goal).pursue(self.mission, each) for each in jobs)
        ):
            return not self.mission.bearer()
        crowd = len(self.ground.walkers) >= 2 * len(team)
        hurt = sum(each.wounds > each.old_wounds for each in team)
        spent = (
            2 * down + hurt >= len(game.reapers) * self.style.nerve
            and self.mission.stalled
            and jobs
            and not self.mission.bearer()
        )
        patience = self.style.patience * (1 if crowd else 1.5)
        return bool(crowd and spent) or self.mission.stalled >= patience

    def pressure(self) -> float:
        """How hard the clock and the horde are pressing, from 0."""
        pressure = max(self.mission.stalled - 2, 0)
        if (
            self.table.scenario.turns
            and self.mission.bound_for is not None
            and not self.mission.staying
        ):
            spare = self._spare_turns(self.ground.team_centre(), self.mission.bound_for)
            return pressure + max(3 - max(spare, -2), 0)
        return pressure

    def _spare_turns(self, start: complex, goal: complex) -> float:
        """The turns left, less a rough count of those that the objectives will take."""
        walk = self.terrain.length(self.terrain.ashore(start), goal)
        if self.mission.going_out:
            walk += self.terrain.length(goal, self.ground.way_out(goal))
        return self.mission.turns_left() - walk / PACE - len(self.mission.undone)
