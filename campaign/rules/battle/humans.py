"""Survivors, civilians and hostiles: bringing them on, and their solo orders."""

from campaign.rules.battle.arriving.arrivals import way_in
from campaign.rules.battle.arriving.placing import entry_number, locate
from campaign.rules.battle.table import Table, opposed
from campaign.rules.battle.turn import require_standing
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.fields import Situation
from campaign.rules.chance.questions import Action, Choice, draw_from, total
from campaign.rules.model.game import ZOMBIE, Figure
from campaign.rules.model.rulebook import Order, Rules
from campaign.rules.model.scenario import SCATTERED, Humans
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.facts import HumansPlaced
from campaign.rules.wording.names import bare, fold, unused

MOST_FIGURES = 60
ASSUMES_ORDERS = "A mission's stated chance assumes the solo orders, and a player may do better."
# In the order in which they take precedence.
SITUATIONS: dict[Situation, str] = {
    "contact": "in base contact",
    "zombies": "zombies near",
    "enemy": "an enemy in sight",
    "clear": "none of these",
}
TARGETS = {
    "enemy": "the nearest enemy",
    "zombie": "the nearest zombie",
    "nearest": "whoever is nearest",
    "reaper": "the nearest Reaper",
    "edge": "the nearest table edge",
}


def fresh_name(rules: Rules, taken: list[str], in_play: list[str]) -> Action[str]:
    """An unused name, with its own initial if possible, so that one letter will do for it."""
    used, initials = set(map(fold, taken)), {bare(name)[:1] for name in in_play}
    free = [name for name in rules.recruits.names if fold(name) not in used]
    handy = [name for name in free if bare(name)[:1] not in initials]
    return unused((yield from draw_from(handy or free or rules.recruits.names)), taken)


def stranger(table: Table, taken: list[str]) -> Action[str]:
    """In a season, one that nobody in its story has had."""
    initials = {bare(name)[:1] for name in taken}
    free = [name for name in table.game.strangers if name not in taken]
    if free:
        return min(free, key=lambda name: bare(name)[:1] in initials)
    return (yield from fresh_name(table.rules, taken, taken))


def human_from(table: Table, group: Humans, name: str) -> Figure:
    """The profile of his kind, with whatever the scenario changes."""
    profile = table.rules.humans[group.who]
    return Figure(
        number=len(table.game.figures),
        name=name,
        side=profile.side,
        temperament=group.temperament or profile.temperament,
        move=group.move or profile.move,
        ranged=profile.ranged if group.ranged is None else group.ranged,
        melee=profile.melee if group.melee is None else group.melee,
        cool=profile.cool if group.cool is None else group.cool,
        weapon=group.weapon or profile.weapon,
        flees=group.flees,
    )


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
        wanted = group.name or (yield from stranger(table, taken))
        figure = human_from(table, group, unused(wanted, taken))
        game.figures.append(figure)
        names.append(figure.name)
    kind = group.who if group.who == profile.side else f"{group.who}, {profile.side}"
    text = f"Place {words.listed(names)} ({kind}) {spot}."
    text += " Once wounded, this one gets away as the turn ends." if group.flees else ""
    solo = suggest("orders", "Solo", figure=names[0]) if table.under_orders(figure) else None
    table.tell(HumansPlaced(names, where, bearings, entry_number(table, where)), text, solo)


def check_orders(table: Table, figure: Figure) -> None:
    if figure.temperament is None:
        raise Refusal(f"{figure.name} is a Reaper, and yours to command. Name another human.")
    if table.a_friend_runs(figure):
        solo = suggest("option", "For solo orders", key="opposition", value="solo")
        table.forbid(f"{figure.name} is run by a player.", solo)
    require_standing(table, figure)


def give_orders(table: Table, figure: Figure, situation: Situation | None = None) -> Action[Order]:
    """An order from temperament, situation and a d6 (house). Wounds make it more timid."""
    assert figure.temperament
    foes = [other for other in table.game.standing if opposed(figure, other)]
    if situation is None:
        situation = yield from _situation(table, figure, bool(foes))
    orders = table.rules.orders[figure.temperament][situation]
    die = "d6" if len(orders) > 1 else "6"
    rolled = yield from total("order", f"Orders for {figure.name}", die, figure.name)
    rolled = max(rolled - figure.wounds, 1)
    order = next((order for order in orders if rolled <= order.up_to), orders[-1])
    if order.action in ("fire", "aim") and not (figure.weapon and figure.ranged):
        order = orders[0]

    target = _target(table, order, foes)
    text = order.text.replace("{target}", target)
    text = text.replace("{move}", words.inches(move_of(table, figure)))
    text = f"{figure.name} ({figure.temperament}) {text}"
    shoot, figure.ordered_at = None, _marks(table, order, foes)
    if order.action == "fire" and order.target == "enemy" and foes:
        mark = None if figure.ordered_at[1:] else figure.ordered_at[0]
        shoot = suggest("fire", "To shoot", figure=figure.name, at=mark)
    if figure.frozen:
        text += " Frozen: pass a cool check first."
    table.say("ordered", text, shoot, figure=figure.name, action=order.action, target=target)
    return order


def _marks(table: Table, order: Order, foes: list[Figure]) -> list[str]:
    """Whom an order to fire or aim may mean."""
    if order.action not in ("fire", "aim"):
        return []
    nasties = [pack.label for pack in table.game.nasties]
    if order.target == "nearest":
        return nasties + [foe.name for foe in foes]
    if order.target != "enemy" or not foes:
        return [ZOMBIE] if ZOMBIE in nasties else nasties
    loudest = max(foes, key=lambda foe: foe.gunfire)
    return [loudest.name] if loudest.gunfire else [foe.name for foe in foes]


def _target(table: Table, order: Order, foes: list[Figure]) -> str:
    if order.target == "edge" and table.scenario.exit:
        return words.listed(table.scenario.exits, "or")
    if order.target != "enemy" or not foes:
        return TARGETS["zombie" if order.target == "enemy" else order.target]
    loudest = max(foes, key=lambda foe: foe.gunfire)
    if len(foes) == 1:
        return loudest.name
    if loudest.gunfire:
        return f"{loudest.name} (or, if out of sight, the nearest enemy)"
    return f"the nearest of {words.listed(foe.name for foe in foes)}"


def _situation(table: Table, figure: Figure, foes: bool) -> Action[Situation]:
    nasties = bool(table.game.nasties)
    possible = {"contact": foes or nasties, "zombies": nasties, "enemy": foes, "clear": True}
    options = [situation for situation in SITUATIONS if possible[situation]]
    if len(options) == 1:
        return "clear"
    near = f"within {words.inches(table.numbers.cool_range)}"
    meanings = ", ".join(SITUATIONS[option].replace("near", near) for option in options)
    text = f"Which is first true of {figure.name}: {meanings}?"
    default = "enemy" if foes else "clear"
    situation: Situation = yield Choice("situation", text, options, default, figure.name, True)
    return situation
