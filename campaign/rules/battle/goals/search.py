"""Search a place, once or more."""

from campaign.rules.battle.goals.base import E, GoalKind, Pursuer
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective


class SearchGoal(GoalKind):
    keys = ("place", "actions")
    seeks = goes_out = lasts = False
    searches = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        return table.game.searches.get(objective.place or "", 0), objective.actions

    def asks(self, objective: Objective, hold_range: float) -> str:
        times = f" {objective.actions} times" if objective.actions > 1 else ""
        return f"search {objective.place}{times}"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        place = objective.place
        if place and team.table.game.searches.get(place, 0) < objective.actions:
            return team.visit(place)
        return None


KIND = SearchGoal()
