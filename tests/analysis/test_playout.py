"""What the simulator's team does, a game at a time."""

from random import Random

import pytest
import yaml

from campaign.analysis.simulator.playout import Playout
from campaign.rules.battle import cool, deeds, melee, night, places, shooting, turn
from campaign.rules.camp.muster import new_game
from campaign.rules.mission import encounters
from campaign.umpire.home import Home
from campaign.umpire.queries.trials import SimulationQuery, trial_for
from tests.player import FIXTURES

RIVER = yaml.safe_load((FIXTURES / "river.yaml").read_text(encoding="utf-8"))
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


@pytest.fixture
def trial(newcomer):
    def of(base=EMPTY, **changes):
        newcomer.write("scenarios/x.yaml", base | changes)
        return trial_for(Home(newcomer.home), SimulationQuery(scenario="x", fresh=True))

    return of


def games(trial, count=5):
    for seed in range(count):
        playout = Playout(trial, trial.scenario, Random(seed))
        yield playout.play(), playout


def before(monkeypatch, module, name, first):
    deed = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: (first(*args), deed(*args))[1])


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
    assert all(played.won for played, _ in games(trial(**scenario)))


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


def test_the_strongest_forces_the_lock(trial, monkeypatch):
    locked, tried = trial(objectives=[SEARCH], places=LOCKED), set()
    locked.team[2].melee = 4
    before(monkeypatch, places, "force_open", lambda _, figure, __: tried.add(figure.name))
    assert all(played.won for played, _ in games(locked)) and tried == {"Recruit 3"}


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


def test_it_never_does_what_the_rules_would_refuse(trial, monkeypatch):
    checks = {
        (shooting, "fire"): shooting.check_fire,
        (shooting, "aim"): lambda table, figure, *_: shooting.check_aim(table, figure),
        (melee, "strike"): melee.check_strike,
        (cool, "take_test"): lambda table, figure, *_: cool.check_test(table, figure),
        (deeds, "move"): lambda table, figure: turn.check(table, figure, "move"),
        (deeds, "leave"): deeds.check_leave,
        (deeds, "carry"): deeds.check_carry,
        (deeds, "treat"): deeds.check_treat,
        (night, "fire_flare"): night.check_flare,
        (places, "force_open"): places.check_open,
        (places, "take"): places.check_take,
        (encounters, "search"): encounters.check_search,
    }
    done = set()
    for deed, check in checks.items():
        before(monkeypatch, *deed, lambda *args, d=deed, c=check: (c(*args), done.add(d)))
    everything = yaml.safe_load((FIXTURES / "everything.yaml").read_text(encoding="utf-8"))
    brawl = EMPTY | {
        "objectives": [FETCH, LEAVE],
        "places": LOCKED,
        "humans": [{"who": "raider", "count": 2, "where": "Mill"}],
        "deployment": [{"count": 4, "where": "Mill"}],
    }
    for scenario in (RIVER, everything, brawl):
        for initiative in ("free", "cards", "sudden"):
            varied = trial(scenario)._replace(options={"initiative": initiative})
            for reaper, skill in zip(
                varied.team, ("Double Tap", "Run and Gun", "Medic"), strict=False
            ):
                reaper.skills = [skill]
            list(games(varied, 8))
    assert done == set(checks)


def test_a_given_game_is_played_and_left_with_nothing_to_ask(trial):
    held = trial(objectives=[HOLD, HOLD | {"name": "Too far", "place": "Gate", "optional": True}])
    game = new_game(
        held.rules.numbers, held.scenario, None, {"initiative": "cards", "deck": "real"}
    )
    playout = Playout(held, held.scenario, Random(1), game)
    assert playout.play().won and playout.table.game is game
    assert game.settled == {"Stay": "done", "Too far": "failed"}
