"""How each objective stands, and the result that they add up to."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Literal

from campaign.rules.battle.goals.base import GoalKind
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action
from campaign.rules.model.scenario import GOALS_PACKAGE, Objective

Standing = Literal["open", "done", "failed"]


@cache
def kind_for(goal: str) -> GoalKind:
    kind: GoalKind = import_module(f"{GOALS_PACKAGE}.{goal}").KIND
    return kind


def fetches(objectives: Iterable[Objective]) -> list[Objective]:
    return [each for each in objectives if kind_for(each.goal).fetches]


def progress(table: Table, objective: Objective) -> tuple[int, int]:
    return kind_for(objective.goal).progress(table, objective)


def review_holds(table: Table) -> Action[None]:
    for each in table.scenario.objectives:
        if each.name not in table.game.settled:
            yield from kind_for(each.goal).review(table, each)


def standing(table: Table, objective: Objective) -> Standing:
    if objective.name in table.game.settled:
        return table.game.settled[objective.name]
    done, wanted = kind_for(objective.goal).progress(table, objective)
    return "done" if done >= wanted else "open"


def out_of_reach(table: Table) -> list[Objective]:
    still_open = (each for each in table.scenario.objectives if standing(table, each) == "open")
    return [each for each in still_open if kind_for(each.goal).out_of_reach(table, each)]


def in_words(table: Table, objective: Objective) -> str:
    now, kind = standing(table, objective), kind_for(objective.goal)
    if now != "open":
        return now
    if kind.out_of_reach(table, objective):
        return "out of reach"
    return kind.so_far(*progress(table, objective))


def achieved(table: Table) -> list[Objective]:
    return [each for each in table.scenario.objectives if standing(table, each) == "done"]


def proposed_result(table: Table) -> Literal["won", "lost"] | None:
    objectives = table.scenario.objectives
    if not objectives:
        return None
    met = all(each.optional or standing(table, each) == "done" for each in objectives)
    return "won" if met else "lost"


def describe(objective: Objective, hold_range: float) -> str:
    """What the objective asks, for a briefing or a sheet."""
    asks = kind_for(objective.goal).asks(objective, hold_range)
    clues = "a clue" if objective.clue == 1 else f"{objective.clue} clues"
    notes = [asks, "optional" if objective.optional else "", objective.clue and f"gives {clues}"]
    return ", ".join(str(note) for note in notes if note)
