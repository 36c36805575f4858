"""Locked places, and the things that are fetched from places (house)."""

from campaign.rules.battle import turn
from campaign.rules.battle.deeds import put_down, require_free_arms
from campaign.rules.battle.fighting import melee
from campaign.rules.battle.objectives import fetches
from campaign.rules.battle.table import Table
from campaign.rules.battle.wounds import move_of, penalty
from campaign.rules.chance.questions import Action, successes
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import Place
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import inches


def lock_number(table: Table, figure: Figure) -> int:
    return table.numbers.opens_on + penalty(table, figure)


def require_open(table: Table, figure: Figure, name: str) -> None:
    if table.is_locked(name):
        table.forbid(f"{name} is locked.", table.how_to_open(figure, name))


def set_lock(table: Table, name: str, locked: bool) -> None:
    game = table.game
    if locked == table.is_locked(name):
        return
    if locked:
        game.shut = [*dict.fromkeys([*game.shut, name])]
        game.opened = [each for each in game.opened if each != name]
    else:
        game.opened.append(name)
    table.say("lock_changed", f"{name} is now {'locked' if locked else 'open'}.", place=name)


def check_open(table: Table, figure: Figure, place: Place) -> None:
    if not table.is_locked(place.name):
        raise Refusal(f"{place.name} is not locked.", suggest("actions", figure=figure.name))
    turn.require_friendly(table, figure)
    turn.check(table, figure, "other")
    if table.opener(place.name):
        table.forbid(f"{place.name} cannot be forced.", table.how_to_open(figure, place.name))
    if lock_number(table, figure) > 6:
        table.forbid(f"{figure.name} is too badly hurt to force it. Let another try.")


def force_open(table: Table, figure: Figure, place: Place) -> Action[None]:
    """Any Melee die that succeeds opens it. Each attempt that fails is a noise die."""
    turn.spend(table, figure, "other")
    dice, needs = melee.dice_of(table, figure), min(lock_number(table, figure), 6)
    lead = f"{figure.name} forces {place.name}"
    if (yield from successes("lock", lead, dice, needs, "opens it", figure.name)):
        table.game.opened.append(place.name)
        text = f"{figure.name} gets {place.name} open."
        table.say("opened", text, figure=figure.name, place=place.name)
    else:
        table.game.din += 1
        text = f"{place.name} holds."
        if table.options["noise"] != "off":
            text += " The racket is one more noise die."
        table.say("lock_held", text, figure=figure.name, place=place.name)


def _heavy(table: Table, thing: str) -> bool:
    return any(each.heavy and each.thing == thing for each in fetches(table.scenario.objectives))


def _found(table: Table) -> set[str]:
    game = table.game
    return {*game.dropped, *game.fetched, *(each for f in game.figures for each in f.holding)}


def turn_up(table: Table, figure: Figure, place: Place) -> None:
    """The search that completes a fetch finds its thing, which the searcher takes if able."""
    done = table.game.searches[place.name]
    for objective in fetches(table.scenario.objectives):
        due = (objective.place, objective.actions) == (place.name, done)
        if not due or objective.thing in _found(table):
            continue
        if objective.heavy and figure.burdened:
            table.game.dropped.append(objective.thing)
            text = f"{figure.name} finds {objective.thing}, but has no hand free."
            table.say("thing_found", text, suggest("carry", "To pick it up", other=objective.thing))
        else:
            _hold(table, figure, objective.thing, "thing_found", "finds")


def things(table: Table) -> list[str]:
    return [each.thing for each in fetches(table.scenario.objectives)]


def take_stock(table: Table) -> None:
    """After the scenario is edited, each thing that has been searched for is somewhere, once."""
    game, known = table.game, things(table)
    for figure in game.figures:
        figure.holding = [thing for thing in figure.holding if thing in known]
        figure.laden = any(_heavy(table, thing) for thing in figure.holding)
    game.fetched = [thing for thing in game.fetched if thing in known]
    game.dropped = [thing for thing in game.dropped if thing in known]
    for each in fetches(table.scenario.objectives):
        found = game.searches.get(each.place or "", 0) >= each.actions
        if found and each.thing not in _found(table):
            game.dropped.append(each.thing)
            table.say("thing_found", f"On the ground at {each.place}: {each.thing}.")


def check_take(table: Table, figure: Figure, thing: str) -> None:
    if holder := next((each for each in table.game.figures if thing in each.holding), None):
        hand_over = put_down(holder) if holder.status == "standing" else None
        raise Refusal(f"{holder.name} has {thing}.", hand_over)
    if thing not in table.game.dropped:
        place = next(each.place for each in table.scenario.objectives if each.thing == thing)
        search = suggest("search", "To look", figure=figure.name, place=place)
        raise Refusal(f"Nobody has found {thing} yet.", search)
    if _heavy(table, thing):
        require_free_arms(figure)
    turn.require_friendly(table, figure)
    turn.check(table, figure, "carry")


def take(table: Table, figure: Figure, thing: str) -> None:
    """Picking up what was dropped is an action. A heavy thing hinders like a body."""
    turn.spend(table, figure, "carry")
    table.game.dropped.remove(thing)
    _hold(table, figure, thing, "thing_taken", "picks up")


def _hold(table: Table, figure: Figure, thing: str, kind: str, verb: str) -> None:
    figure.holding.append(thing)
    text = f"{figure.name} {verb} {thing}"
    if _heavy(table, thing):
        figure.laden = True
        text += f". It is heavy: move {inches(move_of(table, figure))}, no firing"
    table.say(kind, f"{text}.", figure=figure.name, thing=thing)
