"""Draw blood from a named nasty or a hostile, which may then get away."""

from collections.abc import Iterable

from campaign.rules.battle.goals.base import E, Faults, GoalKind, Pursuer, counts
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective, Scenario


class WoundGoal(GoalKind):
    keys = ("target",)
    goes_out = lasts = False
    seeks = hunts = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        game = table.game
        hurt = [(p.name, p.type) for p in game.nasties + game.fled if p.hurt]
        hurt += [(kill.name, kill.type) for kill in game.kills]
        hostiles = (each for each in game.figures if each.hostile)
        hurt += [(f.name, "hostile") for f in hostiles if f.wounds or f.status == "dead"]
        return int(any(counts(objective, *each) for each in hurt)), 1

    def asks(self, objective: Objective, hold_range: float) -> str:
        return f"wound {objective.target}, or take a life"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return team.hunt(objective) or team.wait()

    def faults(self, objective: Objective, scenario: Scenario) -> Faults:
        if not objective.target:
            yield "goal", "Say whom to wound. Add target: and a name."

    def targets(self, types: Iterable[str]) -> list[str]:
        return ["hostile"]


KIND = WoundGoal()
