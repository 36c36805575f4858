"""The actions that need no dice: moving, carrying, treating, leaving."""

from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import (
    check,
    require_friendly,
    require_other,
    require_standing,
    spend,
)
from campaign.rules.battle.wounds import bring_back, let_go, move_of, put_out
from campaign.rules.model.game import Figure
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, Suggestion, suggest
from campaign.rules.wording.facts import PickedUp
from campaign.rules.wording.names import fold


def move(table: Table, figure: Figure) -> None:
    spend(table, figure, "move")
    text = f"{figure.name} moves up to {words.inches(move_of(table, figure))}."
    table.say("moved", text, figure=figure.name)


def act(table: Table, figure: Figure, what: str) -> None:
    spend(table, figure, "other", quietly=fold(what) in ("wait", "waits", "hide", "hides"))
    table.say("acted", f"{figure.name}: {what}", figure=figure.name)


def check_carry(table: Table, figure: Figure, other: Figure) -> None:
    require_other(figure, other)
    require_free_arms(figure)
    if carrier := table.game.carrier_of(other):
        raise Refusal(f"{carrier.name} is carrying {other.name}.", put_down(carrier))
    if other.status == "safe" or other.number in table.game.recovered:
        raise Refusal(f"{other.name} is already off the table. Name a figure who is down.")
    check(table, figure, "carry")
    body = (
        other.status == "dead" and other.side == "reaper" and table.options["rising_dead"] == "on"
    )
    if other.status != "unconscious" and not body:
        table.forbid(f"{other.name} is {other.status}. Only the unconscious are carried.")


def require_free_arms(figure: Figure) -> None:
    if figure.burdened:
        load = "something heavy" if figure.laden else "someone"
        raise Refusal(f"{figure.name} is already carrying {load}.", put_down(figure))


def put_down(figure: Figure) -> Suggestion:
    return suggest("drop", "First", figure=figure.name)


def carry(table: Table, figure: Figure, other: Figure) -> None:
    """Picking up a figure is an action. The carrier is slowed and cannot fire (house)."""
    spend(table, figure, "carry")
    figure.carrying = other.number
    table.remember("carried", figure, other)
    text = f"{figure.name} picks up {other.name}: move {words.inches(move_of(table, figure))}, "
    table.tell(PickedUp(figure.name, other.name), text + "no firing.")


def check_drop(figure: Figure) -> None:
    if figure.status == "safe" or (figure.carrying is None and not figure.holding):
        raise Refusal(f"{figure.name} is not carrying anyone.", suggest("status", "To see who is"))


def drop(table: Table, figure: Figure) -> None:
    """Putting a figure down, or else whatever is held, costs nothing (house)."""
    if figure.carrying is None:
        let_go(table, figure)
        return
    other = table.game.figures[figure.carrying]
    figure.carrying = None
    table.say("dropped", f"{figure.name} sets {other.name} down.", figure=figure.name)


def _on_the_move(figure: Figure) -> bool:
    """One who has lost his cool may run off the table (ruling)."""
    return figure.actions[-1:] == ["move"] or (figure.shaken and not figure.frozen)


def check_leave(table: Table, figure: Figure, retreat: bool = False) -> None:
    """Nobody on the team's side leaves by an exit that is still locked (house)."""
    ways = table.scenario.exits
    if retreat and ways and figure.side != "reaper":
        raise Refusal("Only a Reaper retreats.", suggest("leave", "To go", figure=figure.name))
    if ways and not retreat and figure.side != "hostile" and all(map(table.is_locked, ways)):
        which = f"ways out, {words.listed(ways)}, are" if ways[1:] else f"way out, {ways[0]}, is"
        table.forbid(f"The {which} still locked.", table.how_to_open(figure, ways[0]))
    if _on_the_move(figure):
        require_standing(table, figure)
    else:
        check(table, figure, "move")


def leave(table: Table, figure: Figure, retreat: bool = False) -> None:
    """Leaving is a move, so it may finish one that was just reported.

    A retreat is by any edge. It saves his life, and nothing that he holds (house). Where any
    edge is a way out, he simply leaves.
    """
    if retreat := retreat and bool(table.scenario.exits):
        let_go(table, figure)
    if not _on_the_move(figure):
        spend(table, figure, "move", quietly=True)
    leaving = [figure]
    if figure.carrying is not None:
        leaving.append(table.game.figures[figure.carrying])
    bodies = [each for each in leaving[1:] if each.status == "dead"]
    table.game.recovered += [each.number for each in bodies]
    leaving = [each for each in leaving if each is figure or each.status != "dead"]
    for each in leaving:
        put_out(table, each, "safe")
        each.retreated = retreat
    names = [each.name for each in leaving]
    text = f"{words.listed(names)} {'is' if len(names) == 1 else 'are'} off the table and safe"
    text += f", with {words.listed(figure.holding)}." if figure.holding else "."
    text += " A retreat counts toward no objective." if retreat else ""
    text += f" So is {bodies[0].name}'s body." if bodies else ""
    table.say("left", text, figure=figure.name)


def mention_strays(table: Table) -> None:
    """Once the team has left. Only he can see whether they reached the way out with it."""
    strays = [each.name for each in table.game.standing if not each.hostile]
    if strays and not table.game.standing_reapers:
        text = f"{words.listed(strays)} {'are' if strays[1:] else 'is'} still on the table."
        how = suggest("leave", "If they got out too", figure=strays[0], others=strays[1:])
        table.say("warning", text, how)


def check_treat(table: Table, figure: Figure, patient: Figure) -> None:
    if not patient.wounds or patient.status not in ("standing", "unconscious"):
        raise Refusal(f"{patient.name} has no wound that can be treated here. Name another.")
    require_friendly(table, figure)
    check(table, figure, "treat")
    if not table.game.stores.kits:
        table.forbid("The team has no medical kit. Searching may turn one up.")


def treat(table: Table, figure: Figure, patient: Figure) -> None:
    """A medical kit heals one wound, and so brings round the unconscious (house)."""
    stores = table.game.stores
    spend(table, figure, "treat")
    stores.kits = max(stores.kits - 1, 0)
    patient.wounds -= 1
    table.remember("treated", figure, patient)
    text = f"{figure.name} uses a medical kit: {patient.name} has "
    text += words.counted(patient.wounds, "wound")
    if patient.status == "unconscious":
        stand_up(table, patient)
        text += " and comes round"
    table.say("treated", text + ".", figure=figure.name, other=patient.name)


def stand_up(table: Table, figure: Figure) -> None:
    figure.status, figure.fate = "standing", ""
    bring_back(table, figure)
    figure.wounds = min(figure.wounds, table.numbers.wounds_out - 1)
    if carrier := table.game.carrier_of(figure):
        carrier.carrying = None


def check_take_up(table: Table, figure: Figure, weapon: str) -> None:
    require_standing(table, figure)
    require_friendly(table, figure)
    if weapon not in table.game.stores.weapons:
        table.forbid(f"No {weapon} has been found in this game. Change weapons between games.")


def take_up(table: Table, figure: Figure, weapon: str) -> None:
    """Swap to a weapon found in this game, at no cost (house)."""
    spare = table.game.stores.weapons
    if weapon in spare:
        spare.remove(weapon)
    if figure.weapon:
        spare.append(figure.weapon)
    figure.weapon = weapon
    figure.lose_aim()
    table.say("equipped", f"{figure.name} takes up the {weapon}.", figure=figure.name)
