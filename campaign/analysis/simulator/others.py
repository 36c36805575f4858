"""Other humans in the simulator, who carry out their solo orders."""

from campaign.analysis.simulator.ground import CONTACT, toward
from campaign.analysis.simulator.horde import TOUCHING
from campaign.analysis.simulator.mission import Mission
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import deeds
from campaign.rules.battle.humans import give_orders
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.fields import Situation
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure


def obey(tactics: Tactics, mission: Mission, figure: Figure, escorted: bool) -> Action[None]:
    table, ground = tactics.table, tactics.ground
    here, reach, seen = tactics.at[figure.number], move_of(table, figure), tactics.in_sight(figure)
    enemies: list[Foe] = [foe for foe in seen if isinstance(foe, Figure)]
    zombies = [foe for foe in seen if not isinstance(foe, Figure)]
    situation: Situation = "enemy" if enemies else "clear"
    if zombies and tactics.gap(figure, zombies[0]) <= table.numbers.cool_range:
        situation = "zombies"
    if seen and tactics.gap(figure, seen[0]) <= TOUCHING:
        situation = "contact"
    order = yield from give_orders(table, figure, situation)
    unseen: list[Foe] = [*sorted(tactics.enemies(figure), key=lambda foe: tactics.gap(figure, foe))]
    foes = {"enemy": enemies or unseen or zombies, "zombie": zombies}.get(order.target, seen)
    foe, door = foes[0] if foes else None, ground.way_out(here)
    friendly = figure.side != "hostile"
    leading = escorted and friendly and mission.escort_of(figure)

    if (
        order.action in ("bolt", "follow")
        and abs(door - here) <= reach
        and (escorted or order.action == "bolt")
    ):
        deeds.leave(table, figure)
    elif order.action == "bolt":
        tactics.move(figure, toward(here, door, reach))
    elif order.action == "follow" and (escorted or figure.side != "civilian"):
        team = ground.team_centre()
        goal = toward(team, ground.way_out(team), 3) if friendly else team
        tactics.move(figure, tactics.best_step(figure, goal))
    elif order.action == "retreat":
        tactics.move(figure, tactics.best_step(figure, door if leading else None))
    elif foe is None:
        return
    elif order.action == "strike":
        yield from tactics.strike(figure, foe)
    elif order.action in ("fire", "aim", "advance"):
        needs = tactics.needs(figure, foe) if any(foe is each for each in seen) else None
        if order.action == "fire" and needs is not None and needs <= 6:
            yield from tactics.fire(figure, foe)
        elif order.action == "advance" or (
            order.action == "fire" and figure.temperament == "aggressive"
        ):
            tactics.move(figure, toward(here, tactics.where(foe), reach, CONTACT))
        elif needs is not None:
            tactics.aim(figure, foe)
