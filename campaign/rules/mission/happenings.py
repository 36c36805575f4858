"""What follows from an action: objectives met, the scenario's events, and the end of the game."""

from campaign.rules import effects
from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import FINISH
from campaign.rules.chance.chart import IN_CAMP, NOTHING, Effects, Upshot
from campaign.rules.chance.questions import Action, Choice
from campaign.rules.model.game import Figure
from campaign.rules.model.rows import describe
from campaign.rules.model.scenario import Happening, Scenario
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording.events import suggest

_GAINS = ("clue", "xp", "weapon", *(kind.effect for kind in COUNTED.values()), *IN_CAMP)
_ON_THE_TABLE = ("zombies", "humans", "noise", "hit", "chart")


def _cued(table: Table, happening: Happening) -> bool:
    game = table.game
    if not game.allows(happening):
        return False
    if happening.turn:
        return happening.turn == game.turn
    if happening.met:
        return any(each.name == happening.met for each in objectives.achieved(table))
    if happening.worked:
        return table.is_worked(happening.worked)
    return happening.opened in game.opened or happening.searched in game.searches


def _choose(table: Table, happening: Happening, cause: Figure | None) -> Action[None]:
    """Each answer's price is told before he picks one (house).

    A number always answers, where the first word of `Help him` would be taken for a command.
    """
    answers = {each.label: each for each in happening.choices if table.game.allows(each)}
    if not answers:
        return
    for number, (label, each) in enumerate(answers.items(), 1):
        text = f"{number}. {label}: {describe(each) or 'nothing comes of it'}."
        table.say("choice_offered", text)
    labels = [*answers]
    label = yield Choice("choice", "Which is it to be?", labels, labels[0], numbered=True)
    table.say("chosen", f"The choice: {label}.", choice=label)
    yield from effects.on_table(table, "", answers[label], cause)


def _due(table: Table) -> int | None:
    game = table.game
    untold = (each for each in enumerate(table.scenario.events) if each[0] not in game.happened)
    return next((number for number, each in untold if _cued(table, each)), None)


def tell_events(table: Table, actor: Figure | None = None) -> Action[None]:
    """Each event whose cue now holds. `here` in one means beside whoever brought it about."""
    game = table.game
    # One may open a place, and so cue another that is listed before it.
    while not game.over and (number := _due(table)) is not None:
        happening = table.scenario.events[number]
        game.happened.append(number)
        cause = actor if actor and actor.status == "standing" and not happening.turn else None
        yield from effects.on_table(table, "", happening, cause)
        if happening.choices and not game.over:
            yield from _choose(table, happening, cause)


def tell_rewards(table: Table, on_paper: bool = False) -> Action[None]:
    """An objective met as the game ends still has its event's gains, unless that needs the table.

    On paper he has played the table's part already, so only the gains are left. It is too late
    for a choice, whose price could no longer be paid.
    """
    game = table.game
    for number, each in enumerate(table.scenario.events):
        if not each.met or number in game.happened or not _cued(table, each):
            continue
        gains = {key: getattr(each, key) for key in _GAINS}
        earned = Upshot(**gains) != NOTHING
        too_late = any(getattr(each, key) for key in _ON_THE_TABLE)
        if (earned and on_paper) or not (too_late or (each.choices and not earned)):
            game.happened.append(number)
            told = Effects(text=each.text, also=each.also, **gains)
            yield from effects.on_table(table, "", told, None)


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
        for objective in objectives.out_of_reach(table):
            if not (objective in objectives.out_of_reach(before) or table.game.over):
                lost = "" if objective.optional else ", so the mission cannot be won"
                text = f"Out of reach: {objective.name}. Too few are left{lost}."
                table.say("objective_lost", text)
    yield from tell_events(table, actor)
    if before is None:
        return
    if table.game.over and not before.game.over:
        why = "That was the last turn" if table.game.out_of_time else "No Reaper is still in play"
        table.say("game_over", f"{why}.", FINISH)
    elif objectives.proposed_result(table) == "won" != objectives.proposed_result(before):
        table.say("mission_done", "The mission is done.", suggest("finish", "When you are ready"))
