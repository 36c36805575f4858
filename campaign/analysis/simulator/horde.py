"""Moving the simulator's zombies by the guidelines, as the player would."""

from collections import Counter

from campaign.analysis.simulator.ground import CONTACT, Ground, Walker, toward
from campaign.rules.battle.contacts import Contact
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import clock

TOUCHING = CONTACT + 1e-6


def advance(ground: Ground) -> list[Contact]:
    """Move every nasty, and say who ends up in contact."""
    game = ground.table.game
    standing = game.standing
    down = [
        f for f in game.figures if f.status in ("unconscious", "dead") and not game.carrier_of(f)
    ]
    touching: Counter[tuple[int, str]] = Counter()
    for walker in ground.walkers:
        prey = _step(ground, walker, standing, down)
        if prey and prey.status != "dead" and abs(ground.at[prey.number] - walker.at) <= TOUCHING:
            touching[prey.number, walker.label] += 1
    packs = {pack.label: pack for pack in game.nasties}
    return [Contact(game.figures[n], packs[label], count) for (n, label), count in touching.items()]


def _step(
    ground: Ground, walker: Walker, standing: list[Figure], down: list[Figure]
) -> Figure | None:
    here, move, at = walker.at, walker.kind.move, ground.at

    def distance(figure: Figure) -> float:
        return abs(at[figure.number] - here)

    remembered, walker.last_saw = walker.last_saw, None
    prey = next(
        (f for f in sorted(standing, key=distance) if ground.sees(here, at[f.number])), None
    )
    if prey:
        walker.last_saw = at[prey.number]
    else:
        near = [figure for figure in down if distance(figure) <= ground.table.numbers.feed_range]
        prey = min(near, key=distance, default=None)
    if prey:
        walker.at = toward(here, at[prey.number], move, CONTACT)
        return prey
    assert ground.orders
    drift, shooter = ground.orders.data["drift"], ground.orders.data["figure"]
    if remembered is not None:
        goal = remembered
    elif shooter:
        goal = at[ground.table.figure(shooter).number]
    elif drift:
        goal = here + complex(*clock(drift)) * move
    else:
        goal = ground.flares[-1]
    walker.at = ground.on_table(toward(here, goal, move, CONTACT * (not drift)))
    return None
