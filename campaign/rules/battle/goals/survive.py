"""Be standing on the table as the last turn ends."""

from campaign.rules.battle.goals.base import E, Faults, GoalKind, Pursuer, holders
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective, Scenario


class SurviveGoal(GoalKind):
    keys = ("figures",)
    seeks = goes_out = False
    lasts = stays = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        game = table.game
        return len(game.standing_reapers) if game.out_of_time else 0, holders(table, objective)

    def asks(self, objective: Objective, hold_range: float) -> str:
        return f"{objective.figures or 1} or more standing on the table when the last turn ends"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return None

    def so_far(self, done: int, wanted: int) -> str:
        return f"needs {wanted} standing at the end"

    def faults(self, objective: Objective, scenario: Scenario) -> Faults:
        if not scenario.turns:
            yield "goal", "survive needs a last turn. Add turns: to the scenario."
        yield from super().faults(objective, scenario)


KIND = SurviveGoal()
