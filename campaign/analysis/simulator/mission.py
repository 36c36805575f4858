"""Where the simulator's team is trying to get to, and why."""

from typing import Literal, NamedTuple

from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import objectives
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import Objective

ESCORT_RANGE = 6
PACE = 5  # inches a turn, allowing for detours


class Errand(NamedTuple):
    kind: Literal["search", "fetch", "hunt", "escort", "leave", "hold"]
    goal: complex | None = None
    place: str = ""


class Mission:
    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics
        self.table = tactics.table
        self.ground = tactics.ground
        self.required = [each for each in self.table.scenario.objectives if not each.optional]

    def undone(self) -> list[Objective]:
        return [each for each in self.required if objectives.standing(self.table, each) == "open"]

    def wanted(self, foe: Foe) -> bool:
        """Whether killing this would serve an objective."""
        name, kind = (foe.label, foe.type) if isinstance(foe, Walker) else (foe.name, "hostile")
        return any(o.goal == "kill" and objectives.counts(o, name, kind) for o in self.undone())

    def errand(self, figure: Figure) -> Errand:
        """The whole team works at the nearest unfinished objective, and leaves last."""
        centre, undone = self.ground.team_centre(), self.undone()
        errands = [errand for each in undone if (errand := self._errand(figure, each))]
        away = [errand for errand in errands if errand.kind != "escort" and errand.goal is not None]
        if away:
            return min(away, key=lambda errand: abs((errand.goal or 0) - centre))
        if errands:
            return errands[0]
        goals, game = {each.goal for each in undone}, self.table.game
        door = self.ground.way_out(
            self.tactics.at[figure.number] if self.table.scenario.exit else centre
        )
        if self.required and not goals & {"survive", "manual"}:
            return Errand("leave", door)
        last_one = len(game.standing_reapers) == 1
        if "leave" in goals and game.turn + 3 > (self.table.scenario.turns or 0) and not last_one:
            return Errand("leave", door)
        return Errand("hold")

    def _errand(self, figure: Figure, objective: Objective) -> Errand | None:
        tactics, ground = self.tactics, self.ground
        here, centre = tactics.at[figure.number], ground.team_centre()
        if objective.goal == "search" and objective.place:
            return Errand("search", ground.places[objective.place].nearest(here), objective.place)
        if objective.goal == "kill":
            foes: list[Foe] = [*ground.walkers, *tactics.enemies(figure)]
            marks = [tactics.where(foe) for foe in foes if self.wanted(foe)]
            return (
                Errand("hunt", min(marks, key=lambda at: abs(at - centre)))
                if marks
                else Errand("hold")
            )
        if objective.goal != "escort":
            return None
        game = self.table.game
        charges = [
            other
            for other in game.standing
            if other.side in ("civilian", "survivor")
            and objectives.counts(objective, other.name, other.side)
        ]
        done, wanted = objectives.progress(self.table, objective)
        strays = [tactics.at[other.number] for other in charges if not self.escort_of(other)]
        if done + len(charges) < wanted:
            expected = any((group.turn or 0) >= game.turn for group in self.table.scenario.humans)
            return Errand("hold") if expected else None
        if done + len(charges) - len(strays) < wanted:
            return Errand("fetch", min(strays, key=lambda at: abs(at - centre)))
        return Errand("escort", ground.way_out(centre))

    def spare_turns(self, figure: Figure, goal: complex) -> float:
        """The turns left, less a rough count of those that the objectives will take."""
        walk = abs(goal - self.tactics.at[figure.number])
        if any(each.goal in ("leave", "escort") for each in self.required):
            walk += abs(self.ground.way_out(goal) - goal)
        left = (self.table.scenario.turns or 30) - self.table.game.turn
        return left - walk / PACE - len(self.undone())

    def escort_of(self, figure: Figure) -> Figure | None:
        team = self.table.game.standing_reapers
        nearest = min(team, key=lambda each: self.tactics.gap(figure, each), default=None)
        return nearest if nearest and self.tactics.gap(figure, nearest) <= ESCORT_RANGE else None
