"""Pieces of small scenarios, and ways to watch the simulator play them."""

from random import Random

import yaml

from campaign.analysis.simulator.playout import Playout
from tests.player import FIXTURES

GATE = {"name": "Gate", "at": [18, 0.5], "size": [6, 1], "blocks_sight": False}
MILL = {"name": "Mill", "kind": "building", "at": [18, 28], "size": [6, 4]}
WATER = {"name": "River", "kind": "water", "at": [18, 16], "size": [36, 4]}
BRIDGE = {"name": "Bridge", "kind": "road", "at": [30, 16], "size": [4, 6]}
EMPTY = {
    "name": "X",
    "turns": 20,
    "options": {"noise": "off"},
    "team": {"at": [18, 3]},
    "entry_points": [{"name": "Lane", "at": [2, 34]}],
    "places": [GATE, MILL],
    "exit": "Gate",
}
SEARCH = {"name": "Look", "goal": "search", "place": "Mill"}
FETCH = {"name": "Flour", "goal": "fetch", "place": "Mill", "heavy": True}
HOLD = {"name": "Stay", "goal": "hold", "place": "Mill", "figures": 2}
LEAVE = {"name": "Home", "goal": "leave"}
ESCORT = {"name": "Miller", "goal": "escort"}
MILLER = {"text": "Out he comes.", "humans": 1, "who": "civilian", "where": "Mill"}
LOCKED = [GATE | {"locked": True}, MILL | {"locked": True}]


def fixture(name):
    return yaml.safe_load((FIXTURES / f"{name}.yaml").read_text(encoding="utf-8"))


def thing(name, at, **work):
    return {"name": name, "at": at, "size": [1, 1], "blocks_sight": False, "work": work}


def games(trial, count=5):
    for seed in range(count):
        playout = Playout(trial, trial.scenario, Random(seed))
        yield playout.play(), playout


def before(monkeypatch, module, name, first):
    deed = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: (first(*args), deed(*args))[1])
