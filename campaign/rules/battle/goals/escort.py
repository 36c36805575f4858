"""Bring civilians or survivors off the table."""

from collections.abc import Iterable

from campaign.rules.battle.goals.base import E, Faults, GoalKind, Pursuer, counts
from campaign.rules.battle.table import Table
from campaign.rules.chance.chart import Effects
from campaign.rules.model.scenario import Objective, Scenario


class EscortGoal(GoalKind):
    keys = ("figures", "count", "target")
    lasts = False
    seeks = goes_out = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        others = (f for f in table.game.figures if f.side in ("civilian", "survivor"))
        out = (f for f in others if f.status == "safe" and not f.retreated)
        saved = sum(counts(objective, f.name, f.side) for f in out)
        return saved, objective.figures or objective.count or 1

    def asks(self, objective: Objective, hold_range: float) -> str:
        some = f"{objective.figures or objective.count or 1} of the civilians or survivors"
        return f"bring {objective.target or some} off the table"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        table, (charges, needed) = team.table, team.charges(objective)
        if len(charges) < needed:
            expected = any((group.turn or 0) >= table.game.turn for group in table.scenario.humans)
            return team.bring_about(objective) or (team.wait() if expected else None)
        strays = [each for each in charges if not team.escorted(each)]
        return team.gather(strays) if len(charges) - len(strays) < needed else team.lead_out()

    def supplied_by(self, team: Pursuer[object], objective: Objective, effects: Effects) -> bool:
        side = effects.humans and team.table.rules.humans[effects.who].side
        if not side or side == "hostile" or not counts(objective, effects.called, side):
            return False
        charges, needed = team.charges(objective)
        return len(charges) < needed

    def faults(self, objective: Objective, scenario: Scenario) -> Faults:
        """Its `figures` are not the team's, so there may be any number."""
        yield from ()

    def lacks(self, sides: Iterable[str]) -> str:
        nobody = all(side == "hostile" for side in sides)
        return "There is nobody to escort. Add some under humans." if nobody else ""


KIND = EscortGoal()
