"""Our own decks and season, each with a few changes that a player might make."""

from copy import deepcopy
from functools import cache

import yaml

from tests.player import ROOT

NUMBERS = [0, 0, 1, 2, 7, 60, 100, -1, -100, 0.001]
WORDS = ["", "{", "}", "{it}", "{prize} {half}", "here", "exit", "far", "target", "beast", "first"]
WORDS += ["brute", "hostile", "raider", "200", "d6-9", "kill", "escort", "survive", "x" * 40]
ADDED = {
    "goals": [
        ("sites", ["camp"]),
        ("about", "gang"),
        ("locked", ["exit"]),
        ("turns", 1000),
        ("things", []),
        ("horde", {"waves": [100]}),
        ("deployment", [{"count": 2, "name": "Twins"}]),
        ("objectives", [{"name": "Out", "goal": "escort"}]),
        ("objectives", [{"name": "Kill", "goal": "kill", "target": "Nobody"}]),
        ("objectives", [{"name": "All", "goal": "leave", "figures": 9}]),
        ("events", [{"opened": "prize", "text": "Creak.", "chart": "camp"}]),
    ],
    "sites": [("reserved", True), ("thing", []), ("person", []), ("beast", []), ("gang", [])],
    "twists": [
        ("not_with", ["search", "fetch", "defend"]),
        ("fog", 0),
        ("split", True),
        ("objectives", [{"name": "Get home", "goal": "leave"}]),
        ("humans", [{"who": "raider", "count": 3}]),
    ],
}


@cache
def ours(name):
    return yaml.safe_load((ROOT / "data" / f"{name}.yaml").read_text(encoding="utf-8"))


def _slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def _change(holder, key, random):
    value = holder[key]
    if isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | float):
        holder[key] = random.choice(NUMBERS)
    elif isinstance(value, str):
        holder[key] = random.choice(WORDS)
    elif isinstance(value, list):
        holder[key] = random.choice([[], value[:1], value[::-1], value[:1] * 2, value * 2])
    else:
        value.pop(random.choice([*value, None]), None)


def mutated(name, random):
    """One change to a card is often made to every card, so that it is sure to be drawn."""
    deck = deepcopy(ours(name))
    if name in ADDED and random.random() < 0.6:
        key, value = random.choice(ADDED[name])
        share = random.choice([0.5, 1])
        return {card: {key: deepcopy(value)} for card in deck if random.random() < share}
    if name not in ADDED:
        for _ in range(random.randint(1, 3)):
            slots = [(h, k) for h, k in _slots(deck) if not isinstance(h[k], str) or len(h[k]) < 9]
            _change(*random.choice(slots), random)
        return deck
    seed = random.random()
    key = random.choice(sorted(random.choice(list(deck.values()))))
    for card in (card for card in deck.values() if key in card):
        slots = list(_slots(part := {key: card[key]}))
        _change(*slots[int(seed * len(slots))], type(random)(seed))
        card.update(part)
    return deck
