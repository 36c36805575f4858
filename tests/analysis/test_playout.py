"""What the simulator's team does, a game at a time."""

from random import Random

import pytest

from campaign.analysis.simulator.playout import Playout
from campaign.analysis.simulator.styles import STYLES
from campaign.rules.battle import places
from campaign.rules.battle.fighting import shooting
from campaign.rules.camp.muster import new_game
from tests.analysis.playing import (
    BRIDGE,
    ESCORT,
    FETCH,
    GATE,
    HOLD,
    LEAVE,
    LOCKED,
    MILL,
    MILLER,
    SEARCH,
    WATER,
    before,
    games,
)


@pytest.mark.parametrize(
    "scenario",
    [
        {"objectives": [SEARCH | {"actions": 3}, LEAVE], "places": LOCKED},
        {"objectives": [FETCH], "places": LOCKED},
        {"objectives": [FETCH, LEAVE], "places": [GATE, MILL, WATER, BRIDGE]},
        {"objectives": [HOLD]},
        {"objectives": [HOLD], "turns": None},
        {"objectives": [HOLD, FETCH]},
        {"objectives": [HOLD, LEAVE | {"figures": 2}]},
        {"objectives": [HOLD, HOLD | {"name": "And here", "place": "Gate"}]},
        {"objectives": [ESCORT], "places": LOCKED, "events": [MILLER | {"opened": "Mill"}]},
        {"objectives": [ESCORT, LEAVE], "events": [MILLER | {"searched": "Mill"}]},
        {"objectives": [ESCORT], "events": [MILLER | {"turn": 4}]},
        {"objectives": [ESCORT, SEARCH | {"optional": True}], "events": [MILLER | {"met": "Look"}]},
    ],
)
def test_with_nothing_against_it_the_team_meets_every_goal(trial, scenario):
    empty = trial(**scenario)
    assert [s for s in STYLES if not next(games(empty._replace(style=s)))[0].won] == []


@pytest.mark.parametrize(
    "scenario",
    [
        {"objectives": [SEARCH], "places": [GATE, MILL, WATER]},
        # The nearest Reaper is 22 inches from the mill, so two moves leave him 10 inches off.
        {"objectives": [HOLD], "turns": 2},
    ],
)
def test_what_cannot_be_reached_is_not_won(trial, scenario):
    assert not any(played.won for played, _ in games(trial(**scenario)))


def test_ground_is_held_from_its_nearest_edge(trial):
    assert all(played.won for played, _ in games(trial(objectives=[HOLD], turns=3)))


def test_the_team_culls_what_an_event_brings_and_then_leaves(trial):
    cull = {"name": "Cull", "goal": "kill", "count": 2, "target": "rat"}
    rats = {"searched": "Mill", "text": "Rats.", "zombies": 2, "type": "rat", "where": "Lane"}
    rat = {"move": 1, "ranged": 0, "melee": 1, "cool": 0, "killed_on": 2}
    for played, playout in games(
        trial(objectives=[cull, LEAVE], events=[rats], types={"rat": rat})
    ):
        assert played.won and played.kills == 2
        assert {figure.status for figure in playout.game.reapers} == {"safe"}


def test_what_a_felled_searcher_drops_is_picked_up(trial):
    hoist = {"searched": "Mill", "text": "The hoist falls.", "hit": 12}
    for played, playout in games(trial(objectives=[FETCH], events=[hoist])):
        assert played.won and playout.game.fetched == ["Flour"]
        assert any(figure.fate for figure in playout.game.reapers)


def test_whoever_is_at_a_lock_tries_it(trial, monkeypatch):
    locked, tries = trial(objectives=[SEARCH], places=LOCKED), []
    before(monkeypatch, places, "force_open", lambda table, by, _: tries.append((table, by)))
    for reaper in locked.team:
        reaper.melee = 1
    assert all(played.won for played, _ in games(locked))
    hands = {(id(table), by.name) for table, by in tries}
    assert len(hands) > len({id(table) for table, _ in tries}) == 5


def test_a_split_team_starts_apart_and_regroups(trial):
    split = {"team": {"at": [3, 3], "split": [33, 3]}}
    for turns, apart in ((1, True), (6, False)):
        _, playout = next(games(trial(**split, turns=turns)))
        assert (abs(playout.ground.at[0] - playout.ground.at[3]) > 12) == apart


@pytest.mark.parametrize(("pieces", "crosses"), [([WATER], False), ([WATER, BRIDGE], True)])
def test_zombies_cross_a_river_only_by_its_bridge(trial, pieces, crosses):
    far_bank = trial(places=[GATE, *pieces], deployment=[{"count": 6, "where": "Lane"}])
    for reaper in far_bank.team:
        reaper.weapon = None
    for _, playout in games(far_bank, 3):
        assert any(walker.at.imag < 14 for walker in playout.ground.walkers) == crosses


def test_nobody_is_shot_beyond_the_fog(trial, monkeypatch):
    ranges, longest = [], {}
    before(monkeypatch, shooting, "fire", lambda _, __, inches, *___: ranges.append(inches))
    for fog in (None, 8):
        ranges.clear()
        list(games(trial(fog=fog, deployment=[{"count": 4, "where": "scattered"}])))
        longest[fog] = max(ranges)
    assert longest[8] <= 8 < longest[None]


def test_both_sides_count_cover_and_the_team_takes_it(trial, monkeypatch):
    shots = set()
    before(monkeypatch, shooting, "fire", lambda _, by, *shot: shots.add((by.side, shot[-1])))
    fight = {
        "humans": [{"who": "sentry", "where": "Post", "count": 2}],
        "objectives": [{"name": "Clear it", "goal": "kill", "target": "hostile", "count": 2}],
    }
    post = {"name": "Post", "at": [18, 18], "size": [2, 2], "blocks_sight": False}
    carts = {"name": "Carts", "at": [18, 8], "size": [12, 1], "blocks_sight": False}
    list(games(trial(**fight, places=[GATE, post, carts])))
    assert shots == {("reaper", False), ("hostile", False)}
    list(games(trial(**fight, places=[GATE, *(p | {"kind": "cover"} for p in (post, carts))]), 40))
    assert shots >= {("reaper", True), ("hostile", True)}


def test_a_given_game_is_played_and_left_with_nothing_to_ask(trial):
    held = trial(objectives=[HOLD, HOLD | {"name": "Too far", "place": "Gate", "optional": True}])
    game = new_game(
        held.rules.numbers, held.scenario, None, {"initiative": "cards", "deck": "real"}
    )
    playout = Playout(held, held.scenario, Random(1), game)
    assert playout.play().won and playout.table.game is game
    assert game.settled == {"Stay": "done", "Too far": "failed"}
