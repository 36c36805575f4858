"""Other humans in the simulator, who carry out their solo orders."""

from functools import partial
from itertools import islice

from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.horde import TOUCHING
from campaign.analysis.simulator.mission import Errands
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import deeds
from campaign.rules.battle.humans import give_orders
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.fields import Situation
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure


def obey(tactics: Tactics, mission: Errands, figure: Figure, escorted: bool) -> Action[None]:
    table, ground = tactics.table, tactics.ground
    here, walk = tactics.at[figure.number], ground.terrain.walk
    # With no enemy about, only the nearest nasty matters.
    sighted = tactics.in_sight(figure)
    seen = [*sighted] if tactics.enemies(figure) else [*islice(sighted, 1)]
    enemies: list[Foe] = [foe for foe in seen if isinstance(foe, Figure)]
    zombies = [foe for foe in seen if not isinstance(foe, Figure)]
    situation: Situation = "enemy" if enemies else "clear"
    if zombies and tactics.gap(figure, zombies[0]) <= table.numbers.cool_range:
        situation = "zombies"
    if seen and tactics.gap(figure, seen[0]) <= TOUCHING:
        situation = "contact"
    order = yield from give_orders(table, figure, situation)
    foes = zombies if order.target == "zombie" else seen
    if order.target == "enemy":
        unseen: list[Foe] = [*sorted(tactics.enemies(figure), key=partial(tactics.gap, figure))]
        foes = enemies or unseen or zombies
    foe, friendly = foes[0] if foes else None, figure.side != "hostile"

    led = order.action == "follow" or (order.action == "retreat" and friendly)
    going = order.action == "bolt" or (led and escorted)
    if going and tactics.can_leave(figure):
        deeds.leave(table, figure)
    elif order.action == "bolt":
        tactics.move(figure, walk(here, ground.way_out(here), move_of(table, figure)))
    elif order.action == "follow" and (escorted or figure.side != "civilian"):
        team = ground.terrain.ashore(ground.team_centre())
        goal = walk(team, ground.way_out(team), 3) if friendly else team
        tactics.move(figure, tactics.best_step(figure, goal).to)
    elif order.action == "retreat":
        leading = escorted and friendly and mission.escorted(figure)
        tactics.move(
            figure, tactics.best_step(figure, ground.way_out(here) if leading else None).to
        )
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
            tactics.move(figure, walk(here, tactics.where(foe), move_of(table, figure), CONTACT))
        elif needs is not None:
            tactics.aim(figure, foe)
