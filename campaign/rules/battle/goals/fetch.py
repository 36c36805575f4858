"""Find a thing by searching, and carry it off the table."""

from campaign.rules.battle.goals import search
from campaign.rules.battle.goals.base import E, GoalKind, Pursuer
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective


class FetchGoal(GoalKind):
    keys = ("place", "actions", "item", "heavy")
    seeks = lasts = False
    goes_out = searches = fetches = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        return int(objective.thing in table.game.fetched), 1

    def asks(self, objective: Objective, hold_range: float) -> str:
        look, heavy = search.KIND.asks(objective, hold_range), ", which is heavy" * objective.heavy
        return f"{look} for {objective.thing}{heavy}, and carry it off the table"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return search.KIND.pursue(team, objective) or team.pick_up(objective.thing, objective.heavy)


KIND = FetchGoal()
