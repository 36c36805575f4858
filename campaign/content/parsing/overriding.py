"""What a goal of the player's keeps of ours, so that his words and his table agree."""

from collections.abc import Set
from typing import Any

from msgspec.structs import replace

from campaign.rules.model.decks import EXIT, Form, Goal

_PLAYED = {*Form.__struct_fields__, "about"} - {"cost"}
# A card with no `forms` may date from release 2, in which only these did not go home.
_WAYS_OUT: dict[str, dict[str, Any]] = {
    "escort": {"exit": "beyond"},
    "breakout": {"exit": "beyond", "locked": (EXIT,)},
}


def laid_over(name: str, card: Goal, ours: Goal | None, given: Set[str]) -> Goal:
    """`card` has the keys that he has `given`, and ours for the rest."""
    changes: dict[str, Any] = {}
    way_out = {} if "forms" in given else _WAYS_OUT.get(name, {"exit": "home"})
    if ours is None:
        changes = way_out
    elif any(getattr(card, key) != getattr(ours, key) for key in _PLAYED):
        changes = {"forms": (), "work": 0, "all_home_if_short": False}
        # With his own orders and objectives, nothing tells of our things or locks any more.
        if "says" in given and card.objectives != ours.objectives:
            changes |= {"things": (), "locked": (), "horde": None} | way_out
    card = replace(card, **{key: changes[key] for key in changes.keys() - given})
    return _playable(card, ours, given) if ours else card


def _playable(card: Goal, ours: Goal, given: Set[str]) -> Goal:
    """It keeps whoever and whatever its objectives need, and no event of ours that cannot come."""
    his = card.events if "events" in given else ()
    present = {each.name for each in card.humans + card.deployment + card.arrivals}
    present |= {each.called for each in his}
    missing = {each.target for each in card.objectives} - present
    needed = [each for each in ours.events if each.called and each.called in missing]
    named = {each.place for each in card.objectives} | {each.worked for each in (*his, *needed)}
    things = card.things
    if "things" not in given:
        things = tuple(each for each in ours.things if each in things or each.name in named)
    cues = {None, *card.locked, *(each.name for each in things)}
    if "events" in given:
        events = (*his, *(each for each in needed if each.worked in cues))
    else:
        events = tuple(
            each
            for each in ours.events
            if {each.worked, each.opened} <= cues and not (each.called and each.called in present)
        )
    return replace(card, things=things, events=events)
