"""Put down nasties or hostiles."""

from collections.abc import Iterable

from campaign.rules.battle.goals.base import E, GoalKind, Pursuer, counts
from campaign.rules.battle.table import Table
from campaign.rules.chance.chart import Effects
from campaign.rules.model.scenario import Objective
from campaign.rules.wording.words import so_many


class KillGoal(GoalKind):
    keys = ("count", "target")
    goes_out = lasts = False
    seeks = hunts = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        kills = sum(counts(objective, kill.name, kill.type) for kill in table.game.kills)
        # A hostile who is unconscious or has fled is as good as put down (ruling).
        out = [f for f in table.game.figures if f.side == "hostile" and f.status != "standing"]
        # But not one whose way it is to get away, and come back.
        out = [f for f in out if not (f.flees and f.status == "safe")]
        return kills + sum(counts(objective, f.name, "hostile") for f in out), objective.count or 1

    def asks(self, objective: Objective, hold_range: float) -> str:
        count, target = objective.count, objective.target
        whom = target if target and not count else so_many(str(count or 1), target or "zombie")
        return f"put down {whom}"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return team.hunt(objective) or team.bring_about(objective) or team.wait()

    def supplied_by(self, team: Pursuer[object], objective: Objective, effects: Effects) -> bool:
        if effects.zombies and counts(objective, effects.called, effects.type):
            return True
        side = effects.humans and team.table.rules.humans[effects.who].side
        return side == "hostile" and counts(objective, effects.called, "hostile")

    def targets(self, types: Iterable[str]) -> list[str]:
        return [*types, "hostile"]


KIND = KillGoal()
