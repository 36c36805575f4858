"""Work a place: rig the aerial, start the pump, wind up the gate."""

from campaign.rules.battle.goals.base import E, Faults, GoalKind, Pursuer
from campaign.rules.battle.table import Table
from campaign.rules.model.scenario import Objective, Scenario
from campaign.rules.wording.names import same


class WorkGoal(GoalKind):
    keys = ("place",)
    seeks = goes_out = lasts = False

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        works = (each.work for each in table.scenario.places if each.name == objective.place)
        turns = next((work.turns for work in works if work), 1)
        return min(table.game.worked.get(objective.place or "", 0), turns), turns

    def asks(self, objective: Objective, hold_range: float) -> str:
        return f"work {objective.place}"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return team.work(objective.place) if objective.place else None

    def faults(self, objective: Objective, scenario: Scenario) -> Faults:
        bare = [each.name for each in scenario.places if each.work is None]
        if name := same(objective.place or "", bare):
            yield "place", f"There is nothing to work at {name}. Give that place a work key."
        limit = None if objective.optional else scenario.turns
        for each in scenario.places:
            named = same(objective.place or "", [each.name])
            if named and each.work and limit and each.work.turns > limit:
                text = f"{each.name} takes {each.work.turns} turns of work, and the game ends on "
                yield "place", f"{text}turn {limit}. Change one or the other."


KIND = WorkGoal()
