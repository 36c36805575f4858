import signal
import subprocess
import time
from functools import partial

import pytest

from campaign.analysis.simulator.geometry import Box, between
from campaign.analysis.simulator.simulate import interval
from tests.player import FIXTURES, ROOT

OPEN_TABLE = (FIXTURES / "open-table.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(("zombies", "all_home"), [(5, 0.85), (8, 0.57), (10, 0.38)])
def test_how_many_zombies(newcomer, zombies, all_home):
    newcomer.write("scenarios/open.yaml", OPEN_TABLE.replace("count: 8", f"count: {zombies}"))
    result = newcomer("simulate open --games 300 --jobs 1")
    assert -0.10 <= result["all_home"] - all_home <= 0.15
    assert result["zombies_by_turn"][0] == zombies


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
    assert interval(50, 100) == [0.4038, 0.5962]


@pytest.mark.parametrize(
    ("one", "other", "hidden"),
    [(-5, 5, True), (-5 + 2j, 5 + 2j, False), (0, 5, False), (-3, 3j, False)],
)
def test_a_place_blocks_sight_past_it_but_not_into_it(one, other, hidden):
    assert between([Box(-1, -1, 1, 1)], one, other) == hidden


def test_ctrl_c_stops_it_cleanly(newcomer):
    words = newcomer.command("simulate", "first-light", "--games", "1000000", "--jobs", "2")
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        words, stderr=subprocess.PIPE, text=True, cwd=ROOT, preexec_fn=listen
    ) as process:
        try:
            time.sleep(2)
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
    assert newcomer("simulate x --games 3")["games"] == 3
