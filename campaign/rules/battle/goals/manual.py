"""Whatever only the player can judge."""

from campaign.rules.battle.goals.base import E, GoalKind, Pursuer
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective, Scenario
from campaign.rules.wording.words import counted


class ManualGoal(GoalKind):
    keys = ()
    seeks = goes_out = lasts = False
    stays = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        return 0, 1

    def asks(self, objective: Objective, hold_range: float) -> str:
        return "you say when it is done"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return None

    def judged_met(self, team: Pursuer[object], objective: Objective) -> bool:
        game = team.table.game
        return not (objective.optional or game.over) and game.turn > _turns(team.table.scenario)

    def assumes(self, scenario: Scenario) -> list[str]:
        turns = counted(_turns(scenario), "turn")
        return [f"A manual objective counts as done once the team has lasted {turns}."]


def _turns(scenario: Scenario) -> int:
    return (scenario.turns or 10) // 2


KIND = ManualGoal()
