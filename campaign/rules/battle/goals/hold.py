"""Stand near a place at the end. Only the player can see who does, so he is asked, once."""

from campaign.rules.battle.goals.base import E, GoalKind, Pursuer, holders
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, confirm
from campaign.rules.model.scenario import Objective
from campaign.rules.wording.words import inches


class HoldGoal(GoalKind):
    keys = ("place", "figures")
    seeks = goes_out = False
    lasts = stays = holds_ground = True

    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        return 0, 1

    def asks(self, objective: Objective, hold_range: float) -> str:
        where = f"within {inches(hold_range)} of {objective.place}"
        return f"{objective.figures or 1} or more standing {where} at the end"

    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        return None

    def so_far(self, done: int, wanted: int) -> str:
        return "settled at the end"

    def review(self, table: Table, objective: Objective) -> Action[None]:
        game, wanted, place = table.game, holders(table, objective), objective.place
        if held := len(game.standing_reapers) >= wanted:
            who = "Is a Reaper" if wanted == 1 else f"Are {wanted} Reapers"
            text = f"{who} standing within {inches(table.numbers.hold_range)} of {place}?"
            held = yield from confirm("hold", text, _lasted(table), aside=True)
        else:
            table.say("hold_lost", f"Too few are standing on the table to hold {place}.")
        game.settled[objective.name] = "done" if held else "failed"

    def judged_met(self, team: Pursuer[object], objective: Objective) -> bool:
        table, place, near = team.table, objective.place or "", team.table.numbers.hold_range
        return _lasted(table) and team.reapers_near(place, near) >= holders(table, objective)


def _lasted(table: Table) -> bool:
    """With no last turn, ground is held once reached."""
    return table.game.out_of_time or not table.scenario.turns


KIND = HoldGoal()
