"""What follows from an action: objectives met, the scenario's events, and the end of the game."""

from msgspec.structs import replace

from campaign.rules import effects
from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import FINISH
from campaign.rules.chance.questions import Action, Choice
from campaign.rules.model.game import Figure
from campaign.rules.model.rows import describe, finds
from campaign.rules.model.scenario import Happening, Scenario
from campaign.rules.wording.events import suggest


def _cued(table: Table, happening: Happening) -> bool:
    game = table.game
    if happening.turn:
        return happening.turn == game.turn
    if happening.met:
        return any(each.name == happening.met for each in objectives.achieved(table))
    if happening.worked:
        return table.is_worked(happening.worked)
    return happening.opened in game.opened or happening.searched in game.searches


def _choose(table: Table, happening: Happening, cause: Figure | None) -> Action[None]:
    """Each answer's price is told before he picks one (house)."""
    answers = {each.label: each for each in happening.choices}
    for label, each in answers.items():
        table.say("choice_offered", f"{label}: {describe(each) or 'nothing comes of it'}.")
    label = yield Choice("choice", "Which is it to be?", [*answers], next(iter(answers)))
    table.say("chosen", f"The choice: {label}.", choice=label)
    yield from effects.on_table(table, "", answers[label], cause)


def tell_events(table: Table, actor: Figure | None = None) -> Action[None]:
    """Each event whose cue now holds. `here` in one means beside whoever brought it about."""
    game = table.game
    for number, happening in enumerate(table.scenario.events):
        if number not in game.happened and not game.over and _cued(table, happening):
            game.happened.append(number)
            cause = actor if actor and actor.status == "standing" and not happening.turn else None
            yield from effects.on_table(table, "", happening, cause)
            if happening.choices and not game.over:
                yield from _choose(table, happening, cause)


def tell_rewards(table: Table, on_paper: bool = False) -> Action[None]:
    """An objective met as the game ends still has its event, unless that needs the table.

    On paper he has played the table's part already, so only the gains are left.
    """
    game = table.game
    for number, each in enumerate(table.scenario.events):
        if on_paper and (each.clue or each.xp or finds(each).listed()):
            each = replace(each, zombies=None, humans=None, noise=0, hit=0, chart=None)
        too_late = each.zombies or each.humans or each.noise or each.hit or each.chart
        if (
            each.met
            and not (too_late or each.choices)
            and number not in game.happened
            and _cued(table, each)
        ):
            game.happened.append(number)
            yield from effects.on_table(table, "", each, None)


def told_already(told: list[int], old: Scenario, new: Scenario) -> list[int]:
    """Which events of an edited scenario have been told. A reworded one is known by its cue."""

    heard = [old.events[number] for number in told]
    reworded = {each.cue for each in heard if each not in new.events}
    return [
        number
        for number, each in enumerate(new.events)
        if each in heard or (each not in old.events and each.cue in reworded)
    ]


def follow_up(before: Table | None, table: Table, actor: Figure | None) -> Action[None]:
    """`before` is the table as it was, or None if the game has only now begun."""
    if before:
        done_before = objectives.achieved(before)
        for objective in objectives.achieved(table):
            if objective not in done_before and objective.name not in table.game.settled:
                table.say("objective_met", f"Objective done: {objective.name}.")
    yield from tell_events(table, actor)
    if before is None:
        return
    if table.game.over and not before.game.over:
        why = "That was the last turn" if table.game.out_of_time else "No Reaper is still in play"
        table.say("game_over", f"{why}.", FINISH)
    elif objectives.proposed_result(table) == "won" != objectives.proposed_result(before):
        table.say("mission_done", "The mission is done.", suggest("finish", "When you are ready"))
