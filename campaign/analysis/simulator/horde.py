"""Moving the simulator's zombies by the guidelines, as the player would."""

from collections import Counter

from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.battle.contacts import Contact
from campaign.rules.battle.night import noticed_within
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import clock

TOUCHING = CONTACT + 1e-6
Standing = list[tuple[complex, Figure]]


def advance(ground: Ground) -> list[Contact]:
    """Move every nasty and blip, and say who ends up in contact."""
    ground.take_stock()
    game, at = ground.table.game, ground.at
    standing = [(at[figure.number], figure) for figure in ground.standing]
    down = [(at[figure.number], figure) for figure in ground.down if not game.carrier_of(figure)]
    any_lit = any(ground.lit(spot) for spot, _ in standing)
    sight = ground.fog if any_lit else min(ground.fog, ground.table.numbers.night_sight)
    touching: Counter[tuple[int, str]] = Counter()
    for blip in ground.blips:
        _step(ground, blip, standing, down, sight, 2 * CONTACT)
    for walker in ground.walkers:
        prey = _step(ground, walker, standing, down, sight, CONTACT)
        if prey and prey.status != "dead" and abs(at[prey.number] - walker.at) <= TOUCHING:
            touching[prey.number, walker.label] += 1
    packs = {pack.label: pack for pack in game.nasties}
    return [Contact(game.figures[n], packs[label], count) for (n, label), count in touching.items()]


def _step(
    ground: Ground, walker: Walker, standing: Standing, down: Standing, sight: float, short: float
) -> Figure | None:
    here, move, terrain, table = walker.at, walker.move, ground.terrain, ground.table
    remembered, walker.last_saw, lure = walker.last_saw, None, table.game.lure
    for gap, _, at, figure in sorted([(abs(at - here), f.number, at, f) for at, f in standing]):
        if gap > sight or (lure and gap > walker.grasp):
            break
        if figure.sneaking and not walker.kind.scents and gap > noticed_within(table):
            continue
        if ground.sees(here, at) and not (lure and not terrain.within(here, at, walker.grasp)):
            walker.at, walker.last_saw = terrain.walk(here, at, move, short), at
            return figure
    if down:
        at, figure = min(down, key=lambda each: abs(each[0] - here))
        if abs(at - here) <= (walker.grasp if lure else table.numbers.feed_range):
            walker.at = terrain.walk(here, at, move, short)
            return figure
    drift, shooter = ground.orders.drift, ground.orders.figure
    if lure:
        walker.at = terrain.walk(here, terrain.spots[lure.where].nearest(here), move, CONTACT)
    elif remembered is not None:
        walker.at = terrain.walk(here, remembered, move, 0 if drift else short)
    elif drift:
        end = terrain.table.nearest(here + complex(*clock(drift)) * move)
        walker.at = terrain.stride(here, end, move)
    else:
        noise = ground.position_of(shooter) if shooter else ground.flares[-1]
        walker.at = terrain.walk(here, noise, move, short)
    return None
