"""What sets the yardstick apart, and when every style gets out."""

import pytest

from campaign.analysis.simulator.styles import STYLES
from tests.analysis.playing import GATE, LEAVE, MILL, SEARCH, WATER, games, thing


def test_the_runner_neither_fights_nor_works_unless_it_must(trial):
    """Nothing on the far bank can reach the team, but it is in range, and beside a drum."""
    moat = WATER | {"at": [18, 12], "size": [36, 6]}
    things = [thing("Drum", [18, 17], test="shot", blast=9), thing("Bar", [18, 4], close="Lane")]
    shed = MILL | {"at": [18, 5], "size": [1, 1]}
    tempting = trial(
        places=[GATE, moat, shed, *things],
        entry_points=[{"name": "Lane", "at": [18, 18]}],
        deployment=[{"count": 6, "where": "Lane"}],
        objectives=[SEARCH | {"optional": True}],
        turns=4,
    )
    spent = {
        style: {
            kind
            for played, _ in games(tempting._replace(style=style), 2)
            for kind in played.actions
        }
        for style in ("stand", "runner")
    }
    assert spent["runner"] <= {"move"} and spent["stand"] >= {"work", "fire"}


def test_the_runner_kills_what_the_mission_wants_dead(trial):
    rat = {"move": 1, "ranged": 0, "melee": 1, "cool": 0, "killed_on": 2}
    cull = trial(
        style="runner",
        types={"rat": rat},
        deployment=[{"type": "rat", "where": "Lane"}],
        objectives=[{"name": "Cull", "goal": "kill", "target": "rat"}],
    )
    assert all(played.won for played, _ in games(cull, 2))


@pytest.mark.parametrize("style", STYLES)
def test_a_hopeless_game_ends_in_a_retreat(trial, style):
    """No bridge leads to the mill."""
    cut_off = trial(style=style, places=[GATE, MILL, WATER], objectives=[SEARCH, LEAVE], turns=None)
    played, playout = next(games(cut_off))
    assert (played.won, played.lost, played.timed_out) == (False, 0, False)
    assert all(each.retreated for each in playout.game.reapers) and played.turns < 18


def test_once_enough_are_home_a_straggler_takes_the_nearest_edge(trial):
    """Half the team starts beside the exit, and half in the far corner."""
    apart = trial(
        team={"at": [18, 3], "split": [33, 33]},
        places=[GATE],
        objectives=[LEAVE | {"figures": 2}],
        turns=None,
    )
    played, playout = next(games(apart))
    assert played.won and played.turns <= 3
    assert sorted(each.retreated for each in playout.game.reapers) == [False, False, True, True]
