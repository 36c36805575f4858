"""Moving the simulator's zombies by the guidelines, as the player would."""

from collections import Counter

from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Ground, Walker
from campaign.rules.battle.contacts import Contact
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import clock

TOUCHING = CONTACT + 1e-6
Standing = list[tuple[complex, Figure]]


def advance(ground: Ground) -> list[Contact]:
    """Move every nasty, and say who ends up in contact."""
    game, at = ground.table.game, ground.at
    standing = [(at[figure.number], figure) for figure in ground.standing]
    down = [(at[figure.number], figure) for figure in ground.down if not game.carrier_of(figure)]
    any_lit = any(ground.lit(spot) for spot, _ in standing)
    sight = ground.fog if any_lit else min(ground.fog, ground.table.numbers.night_sight)
    touching: Counter[tuple[int, str]] = Counter()
    for walker in ground.walkers:
        prey = _step(ground, walker, standing, down, sight)
        if prey and prey.status != "dead" and abs(at[prey.number] - walker.at) <= TOUCHING:
            touching[prey.number, walker.label] += 1
    packs = {pack.label: pack for pack in game.nasties}
    return [Contact(game.figures[n], packs[label], count) for (n, label), count in touching.items()]


def _step(
    ground: Ground, walker: Walker, standing: Standing, down: Standing, sight: float
) -> Figure | None:
    here, move, terrain, numbers = walker.at, walker.kind.move, ground.terrain, ground.table.numbers
    remembered, walker.last_saw = walker.last_saw, None
    for gap, _, at, figure in sorted([(abs(at - here), f.number, at, f) for at, f in standing]):
        if gap > sight:
            break
        if ground.sees(here, at):
            walker.at, walker.last_saw = terrain.walk(here, at, move, CONTACT), at
            return figure
    if down:
        at, figure = min(down, key=lambda each: abs(each[0] - here))
        if abs(at - here) <= numbers.feed_range:
            walker.at = terrain.walk(here, at, move, CONTACT)
            return figure
    drift, shooter = ground.orders.drift, ground.orders.figure
    if remembered is not None:
        walker.at = terrain.walk(here, remembered, move, 0 if drift else CONTACT)
    elif drift:
        end = terrain.table.nearest(here + complex(*clock(drift)) * move)
        walker.at = terrain.stride(here, end, move)
    else:
        noise = ground.position_of(shooter) if shooter else ground.flares[-1]
        walker.at = terrain.walk(here, noise, move, CONTACT)
    return None
