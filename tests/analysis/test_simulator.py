import signal
import subprocess
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from icepool import d6

from campaign.analysis.simulator.geometry import Box, between
from campaign.analysis.simulator.simulate import interval, simulate
from campaign.rules.model.collection import Collection
from tests.generator.making import generator_for
from tests.player import FIXTURES, ROOT

OPEN_TABLE = (FIXTURES / "open-table.yaml").read_text(encoding="utf-8")


def test_more_zombies_bring_fewer_home_much_as_the_published_game_says(newcomer):
    shares = []
    for zombies, all_home in [(5, 0.85), (8, 0.57), (10, 0.38)]:
        newcomer.write("scenarios/open.yaml", OPEN_TABLE.replace("count: 8", f"count: {zombies}"))
        result = newcomer("simulate open --games 300 --jobs 1")
        assert -0.10 <= result["all_home"] - all_home <= 0.15
        assert result["zombies_by_turn"][0] == zombies
        shares.append(result["all_home"])
    assert shares[0] - 0.05 > shares[1] > shares[2] + 0.05


def lone(player, games, **scenario):
    """Ana, who has Melee 1, in the middle of a quiet table."""
    yard = {"name": "X", "entry_points": ["Gate"], "team": {"size": 1, "at": [18, 18]}}
    player.write("scenarios/x.yaml", yard | {"options": {"noise": "off"}} | scenario)
    return player(f"simulate x --team ana --games {games} --jobs 1")


@pytest.mark.parametrize(("melee", "turns"), [(1, 1), (1, 2), (1, 4), (2, 2)])
def test_a_lock_is_forced_as_often_as_the_dice_say(camp, melee, turns):
    """Any 4 or more opens it, and the search takes the turn after."""
    camp(f"set ana melee {melee}")
    safe = {"name": "Safe", "at": [18, 18], "locked": True, "search": "bare"}
    result = lone(
        camp,
        400,
        turns=turns,
        places=[safe],
        charts={"bare": {"dice": "d6", "rows": {"1-6": "Dust."}}},
        objectives=[{"name": "Open it", "goal": "search", "place": "Safe"}],
    )
    exact = float(1 - (d6 < 4).probability(True) ** (melee * (turns - 1)))
    assert abs(result["won"] - exact) <= 3 * (exact * (1 - exact) / 400) ** 0.5
    assert (result["all_home"], result["losses"], result["kills"]) == (1, 0, 0)


def test_zombies_far_away_pile_up_as_they_are_scheduled(camp):
    far = {"table": [900, 900], "entry_points": [{"name": "Gate", "at": [900, 900]}]}
    arrivals = [{"count": 2}, {"count": 5, "turns": "2"}]
    result = lone(
        camp, 2, turns=3, deployment=[{"count": 1, "where": "Gate"}], arrivals=arrivals, **far
    )
    assert result["zombies_by_turn"] == [1, 3, 10]
    assert (result["most_miniatures"], result["won"]) == (12, 1)


def test_the_figures_are_those_of_the_games():
    tally = Counter(
        {("won", 1): 15, ("won", 0): 5, ("lost", 0): 10, ("lost", 1): 7, ("lost", 4): 3}
    )
    tally.update(
        {("kills", 2): 19, ("kills", 5): 1, ("most", 6): 18, ("most", 8): 1, ("most", 30): 1}
    )
    tally.update({("reached", 1): 20, ("zombies", 1): 80, ("reached", 2): 4, ("zombies", 2): 26})
    workers, done = SimpleNamespace(map=lambda _, batches: [tally for _ in batches]), []
    assert simulate(generator_for(Collection()).trial, 20, 1, workers, done.append) == {
        "games": 20,
        "won": 0.75,
        "won_interval": [0.5313, 0.8881],
        "all_home": 0.5,
        "all_home_interval": [0.2993, 0.7007],
        "losses": 0.95,
        "kills": 2.15,
        "miniatures": 8,
        "most_miniatures": 30,
        "zombies_by_turn": [4, 6.5],
    }
    assert done == [20]


@pytest.mark.parametrize("initiative", ["free", "cards", "sudden"])
def test_a_seed_gives_one_result_whatever_the_jobs_and_the_save_is_untouched(camp, initiative):
    camp(
        "set ana skills double,leader,scrounger",
        "set bo skills run",
        "set fen status zombie",
        "options models 6",
    )
    save = camp.home / "campaigns/fall.sqlite"
    before = save.read_bytes()
    line = (
        f'simulate "{FIXTURES}/everything.yaml" --games 45 --option initiative={initiative} --seed'
    )
    result = camp(f"{line} 3 --jobs 1")
    assert result == camp(f"{line} 3 --jobs 2") != camp(f"{line} 4 --jobs 1") | {"seed": 3}
    assert result["team"] == ["Ana", "Bo", "Cruz", "Dee"] and result["most_miniatures"] == 6
    assert all(word in " ".join(result["assumptions"]) for word in ("manual", "guessed"))
    assert save.read_bytes() == before


def test_comparing_two_settings(newcomer):
    newcomer.write("scenarios/open.yaml", OPEN_TABLE)
    quiet, loud = newcomer("simulate open --games 60 --jobs 1 --compare noise=off,5")["compared"]
    assert quiet["zombies_by_turn"][-1] + 1 < loud["zombies_by_turn"][-1]


def test_an_empty_table_is_always_won_and_a_horde_never(newcomer):
    for count, share in ((0, 1), (60, 0)):
        scenario = {
            "name": "X",
            "table": [12, 12],
            "entry_points": ["Gate"],
            "arrivals": [{"count": count}],
        }
        newcomer.write("scenarios/x.yaml", scenario)
        assert newcomer("simulate x --games 5")["won"] == share


def test_the_interval_is_wilsons():
    """Its ends are the chances from which the share seen is 1.96 standard errors away."""
    assert interval(50, 100) == [0.4038, 0.5962]
    for hits, games in ((1, 10), (30, 40), (700, 1000)):
        errors = [(hits / games - p) / (p * (1 - p) / games) ** 0.5 for p in interval(hits, games)]
        assert errors == pytest.approx([1.96, -1.96], abs=0.005)


@pytest.mark.parametrize(
    ("one", "other", "hidden"),
    [(-5, 5, True), (-5 + 2j, 5 + 2j, False), (0, 5, False), (-3, 3j, False)],
)
def test_a_place_blocks_sight_past_it_but_not_into_it(one, other, hidden):
    assert between([Box(-1, -1, 1, 1)], one, other) == hidden


def wait_for_a_helper(process):
    """Two seconds, unless the system can say that one has started."""
    threads, until = Path(f"/proc/{process.pid}/task"), time.monotonic() + 2
    while time.monotonic() < until:
        time.sleep(0.1)
        with suppress(OSError):
            if any(each.read_text() for each in threads.glob("*/children")):
                return


def test_ctrl_c_stops_it_cleanly(newcomer):
    words = newcomer.command("simulate", "first-light", "--games", "1000000", "--jobs", "2")
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        words, stderr=subprocess.PIPE, text=True, cwd=ROOT, preexec_fn=listen
    ) as process:
        try:
            wait_for_a_helper(process)
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=30)[1]
        finally:
            process.kill()
    assert errors.strip().startswith("Stopped") and process.returncode


@pytest.mark.parametrize(
    ("arrivals", "limit"),
    [
        ([{"count": 200}], "100,000 nasties"),
        ([{"count": 1}] * 200, "100,000 nasties"),
        ([{"count": 200, "turns": "1-2"}] * 200, "500,000 steps"),
    ],
)
def test_a_scenario_too_big_to_simulate_is_refused_quickly(newcomer, arrivals, limit):
    scenario = {"name": "X", "turns": 1000, "entry_points": ["Gate"], "arrivals": arrivals}
    newcomer.write("scenarios/x.yaml", scenario)
    began = time.process_time()
    assert limit in newcomer.refused("simulate x")
    assert time.process_time() - began < 2


def test_a_long_game_of_ordinary_size_is_simulated(newcomer):
    scenario = {"name": "X", "turns": 1000, "entry_points": ["Gate"], "arrivals": [{"count": "d6"}]}
    newcomer.write("scenarios/x.yaml", scenario)
    result = newcomer("simulate x --games 3")
    # Three and a half more a turn, for a thousand turns, is the end of any team.
    assert (result["games"], result["won"], result["losses"]) == (3, 0, 4)
