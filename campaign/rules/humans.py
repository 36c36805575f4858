"""Survivors, civilians and hostiles: bringing them on, and their solo orders."""

from typing import get_args

from campaign.rules import words
from campaign.rules.arrivals import locate, way_in
from campaign.rules.events import Refusal
from campaign.rules.fields import Situation
from campaign.rules.game import Figure
from campaign.rules.names import unused
from campaign.rules.questions import Action, Choice, total
from campaign.rules.recruiting import fresh_name
from campaign.rules.rulebook import Order
from campaign.rules.scenario import SCATTERED, Humans
from campaign.rules.table import Table, opposed
from campaign.rules.turn import require_standing
from campaign.rules.wounds import move_of

MOST_FIGURES = 60


def bring_humans(table: Table, group: Humans, beside: Figure | None = None) -> Action[None]:
    game, profile = table.game, table.rules.humans[group.who]
    count = yield from total("count", f"How many ({group.name or group.who})", group.count)
    count = min(count, MOST_FIGURES - len(game.figures))
    if count <= 0:
        return
    where = group.where or (yield from way_in(table)) or SCATTERED
    spot, bearings = yield from locate(table, where, 1, beside)
    names = []
    for _ in range(count):
        taken = table.names_in_use()
        wanted = group.name or (yield from fresh_name(table.rules, taken, taken))
        figure = Figure(
            number=len(game.figures),
            name=unused(wanted, taken),
            side=profile.side,
            temperament=group.temperament or profile.temperament,
            move=group.move or profile.move,
            ranged=profile.ranged if group.ranged is None else group.ranged,
            melee=profile.melee if group.melee is None else group.melee,
            cool=profile.cool if group.cool is None else group.cool,
            weapon=group.weapon or profile.weapon,
        )
        game.figures.append(figure)
        names.append(figure.name)
    kind = group.who if group.who == profile.side else f"{group.who}, {profile.side}"
    text = f"Place {words.listed(names)} ({kind}) {spot}. Solo: orders {words.as_typed(names[0])}."
    table.say("humans_placed", text, figures=names, where=where, bearings=bearings)


def give_orders(table: Table, figure: Figure, situation: Situation | None = None) -> Action[Order]:
    """An order from temperament, situation and a d6 (house). Wounds make it more timid."""
    if figure.temperament is None:
        raise Refusal(f"{figure.name} is a Reaper, and yours to command. Name another human.")
    require_standing(table, figure)
    foes = [other for other in table.game.standing if opposed(figure, other)]
    if situation is None:
        situation = yield from _situation(table, figure, bool(foes))
    rolled = yield from total("order", f"Orders for {figure.name}", "d6", figure.name)
    orders = table.rules.orders[figure.temperament][situation]
    rolled = max(rolled - figure.wounds, 1)
    order = next((order for order in orders if rolled <= order.up_to), orders[-1])
    if order.action in ("fire", "aim") and not (figure.weapon and figure.ranged):
        order = orders[0]

    loudest = max(foes, key=lambda foe: foe.gunfire, default=None)
    enemy = f"the nearest of {words.listed(foe.name for foe in foes)}"
    if loudest and (loudest.gunfire or len(foes) == 1):
        enemy = loudest.name + " if in sight, else the nearest enemy" * (len(foes) > 1)
    target = {
        "enemy": enemy if foes else "the nearest zombie",
        "zombie": "the nearest zombie",
        "nearest": "whoever is nearest",
        "reaper": "the nearest Reaper",
        "edge": table.scenario.exit or "the nearest table edge",
    }[order.target]
    text = order.text.replace("{target}", target)
    text = text.replace("{move}", words.inches(move_of(table, figure)))
    text = f"{figure.name} ({figure.temperament}) {text}"
    if figure.frozen:
        text += " Frozen: pass a cool check first."
    table.say("ordered", text, figure=figure.name, action=order.action, target=target)
    return order


def _situation(table: Table, figure: Figure, foes: bool) -> Action[Situation]:
    near = words.inches(table.numbers.cool_range)
    nasties = bool(table.game.nasties)
    meanings = {
        "contact": "in base contact" * (foes or nasties),
        "zombies": f"zombies within {near}" * nasties,
        "enemy": "an enemy in sight" * foes,
        "clear": "none of these",
    }
    options = [option for option in reversed(get_args(Situation)) if meanings[option]]
    if len(options) == 1:
        return "clear"
    text = f"First that is true of {figure.name}: {', '.join(meanings[o] for o in options)}?"
    default = "enemy" if foes else "clear"
    situation: Situation = yield Choice("situation", text, options, default, figure.name, True)
    return situation
