"""Get the team off the table."""

from campaign.rules.battle.goals.base import E, GoalKind, Pursuer
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective


class LeaveGoal(GoalKind):
    keys = ("figures",)
    seeks = lasts = earns_xp = False
    goes_out = team_leaves = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        team = table.game.reapers
        safe = sum(figure.status == "safe" and not figure.retreated for figure in team)
        living = sum(figure.status != "dead" for figure in team)
        # A team that set out under strength can still win.
        return safe, min(objective.figures or max(living, 1), len(team))

    def out_of_reach(self, table: Table, objective: Objective) -> bool:
        might = sum(each.status != "dead" and not each.retreated for each in table.game.reapers)
        return might < self.progress(table, objective)[1]

    def asks(self, objective: Objective, hold_range: float) -> str:
        return f"{objective.figures or 'all living'} of the team off the table"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return None


KIND = LeaveGoal()
