"""Laying out a place of the district, whose terrain stands where it stood last time.

The terrain is put down first, by the place's own seed, with room left for a mission from either
side. The start, the way out and the things to work are then fitted round it.
"""

from random import Random

from msgspec.structs import replace

from campaign.generator.routes import EXIT_WIDTH, Footprint
from campaign.generator.tabletop import (
    FIRST_CALL,
    Ground,
    Plan,
    Setter,
    Tabletop,
    furnished,
    put,
    ways_in,
)
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import SPOTS, Site
from campaign.rules.model.scenario import EntryPoint, Place

START, ELBOW_ROOM = (4.0, 3.0), (3.0, 2.0)
_SWAPPED = {"left": "right", "right": "left", SPOTS[0]: SPOTS[1], SPOTS[1]: SPOTS[0]}


def _mirrored(footprint: Footprint, across: float) -> Footprint:
    return footprint._replace(at=(across - footprint.at[0], footprint.at[1]))


def _terrain(setter: Setter, pieces: int) -> tuple[dict[str, EntryPoint], dict[str, Place]] | None:
    """It depends on nothing of the mission but its length."""
    site, across = setter.site, setter.across
    starts = setter.starts_for(False) + setter.starts_for(True)
    setter.starts = starts + [(across - x, y) for x, y in starts]
    spare = [Footprint(start, START) for start in setter.starts]
    setter.taken = list(spare)
    if (entries := ways_in(setter)) is None:
        return None
    (x, y), places = FIRST_CALL[setter.plan.length], dict[str, Place]()
    first, second, third = site.spots[:3]
    spots = replace(first, at=(x, y)), replace(second, at=(100 - x, y)), third
    for number, (role, spot) in enumerate(zip(SPOTS, spots, strict=True)):
        places |= put(setter, role, setter.spot(spot, number < pieces))
    if len(places) < len(SPOTS):
        return None
    for role, side in zip(SPOTS, (0.5, across - 0.5), strict=False):
        (x_at, y_at), (_, deep) = setter.stands[role][:2]
        kept = Footprint((x_at, y_at - deep / 2 - 1.5), ELBOW_ROOM)
        spare += kept, Footprint((side, y_at + 2), (2.0, 2 * EXIT_WIDTH))
        setter.taken += spare[-2:]
    for slot in site.scenery:
        if piece := setter.scenery(slot):
            places[f" {piece.name}"] = piece
            setter.screens += setter.taken[-1:] if piece.opaque else []
    setter.taken = [each for each in setter.taken if each not in spare]
    return entries, places


def set_on(
    collection: Collection, site: Site, plan: Plan, ground: Ground, random: Random
) -> Tabletop | None:
    """None if this mission does not fit there."""
    for pieces in range(len(SPOTS), -1, -1):
        setter = Setter(collection, site, plan, Random(ground.seed))
        if found := _terrain(setter, pieces):
            break
    else:
        return None
    entries, places = found
    if ground.other_way:
        # Seen in a mirror, the second spot stands where the first did.
        across, setter.mirrored = setter.across, not setter.mirrored
        setter.taken = [_mirrored(each, across) for each in setter.taken]
        setter.screens = [_mirrored(each, across) for each in setter.screens]
        setter.stands = {_SWAPPED.get(k, k): _mirrored(e, across) for k, e in setter.stands.items()}
        entries = {_SWAPPED.get(role, role): each for role, each in entries.items()}
        places = {_SWAPPED.get(role, role): each for role, each in places.items()}
    setter.random, setter.starts = random, setter.starts_for(plan.split)
    setter.taken += [Footprint(start, START) for start in setter.starts]
    return furnished(setter, entries, places, ground.roles(site))
