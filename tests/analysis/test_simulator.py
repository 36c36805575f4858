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
from campaign.analysis.simulator.simulate import games_in_all, interval, simulate
from campaign.analysis.simulator.styles import STYLES
from campaign.rules.model.collection import Collection
from tests.analysis.playing import EMPTY, SEARCH, fixture
from tests.generator.making import generator_for
from tests.player import FIXTURES, ROOT

OPEN_TABLE = (FIXTURES / "open-table.yaml").read_text(encoding="utf-8")


def test_more_zombies_bring_fewer_home(newcomer):
    shares = []
    for zombies in (3, 14):
        newcomer.write("scenarios/open.yaml", OPEN_TABLE.replace("count: 8", f"count: {zombies}"))
        result = newcomer("simulate open --games 30 --jobs 1 --style careful")
        assert result["zombies_by_turn"][0] == zombies
        shares.append(result["all_home"])
    assert shares[0] > 0.6 > 0.4 > shares[1]


def lone(player, games, **scenario):
    """Ana, who has Melee 1, in the middle of a quiet table."""
    yard = {"name": "X", "entry_points": ["Gate"], "team": {"size": 1, "at": [18, 18]}}
    player.write("scenarios/x.yaml", yard | {"options": {"noise": "off"}} | scenario)
    return player(f"simulate x --team ana --games {games} --jobs 1 --style careful")


@pytest.mark.parametrize(("melee", "turns"), [(1, 1), (1, 2), (1, 4), (2, 2)])
def test_a_lock_is_forced_as_often_as_the_dice_say(camp, melee, turns):
    """Any 4 or more opens it, and the search takes the turn after."""
    camp(f"set ana melee {melee}")
    safe = {"name": "Safe", "at": [18, 18], "locked": True, "search": "bare"}
    result = lone(
        camp,
        200,
        turns=turns,
        places=[safe],
        charts={"bare": {"dice": "d6", "rows": {"1-6": "Dust."}}},
        objectives=[{"name": "Open it", "goal": "search", "place": "Safe"}],
    )
    exact = float(1 - (d6 < 4).probability(True) ** (melee * (turns - 1)))
    assert abs(result["won"] - exact) <= 3 * (exact * (1 - exact) / 200) ** 0.5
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
    tally.update({("turns", 4): 9, ("turns", 7): 2, ("turns", 30): 9})
    tally.update({("peak", 8): 3, ("peak", 11): 16, ("peak", 30): 1})
    tally.update({("hurt", 1): 12, ("hurt", 0): 8, ("timed_out", 1): 1, ("timed_out", 0): 19})
    tally.update({("action move", 0): 250, ("action fire", 0): 100, ("action work", 0): 50})
    workers, done = SimpleNamespace(map=lambda _, batches: [tally for _ in batches]), []
    assert simulate(generator_for(Collection()).trial, 20, 1, workers, done.append, "bold") == {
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
        "style": "bold",
        "styles": {"bold": 0.75},
        "turns": 7,
        "peak": 11,
        "hurt": 0.6,
        "timed_out": 0.05,
        "action_shares": {"move": 0.625, "fire": 0.25, "work": 0.125},
    }
    assert done == [20]


def test_the_best_style_is_chosen_on_other_games_than_those_reported(monkeypatch):
    """Bold and quiet win most of their trials, and quiet loses fewer Reapers."""
    wins, seen = {"careful": 5, "bold": 8, "quiet": 8, "stand": 2, "runner": 0}, []

    def batch(trial, seed, numbers):
        seen.append((trial.style, set(numbers)))
        won = wins[trial.style] if len(seen) <= len(wins) else 3
        tally = Counter({("won", 1): won, ("won", 0): len(numbers) - won})
        each = [("lost", trial.style == "bold"), ("most", 1), ("peak", 1), ("turns", 1)]
        return tally + Counter(dict.fromkeys(each, len(numbers)))

    monkeypatch.setattr("campaign.analysis.simulator.simulate.play_batch", batch)
    trial, done = generator_for(Collection()).trial, []
    result = simulate(trial, 40, 1, SimpleNamespace(map=map), done.append)
    assert (result["style"], result["games"], result["won"]) == ("quiet", 40, 6 / 40)
    assert result["styles"] == {name: won / 10 for name, won in wins.items()}
    trials, reported = (set().union(*(n for _, n in part)) for part in (seen[:5], seen[5:]))
    assert (len(trials), len(reported), trials & reported) == (10, 40, set())
    assert {style for style, _ in seen[5:]} == {"quiet"}
    assert sum(done) == games_in_all(40, None) == 90


def test_a_walk_is_reported_as_worked_out_by_hand(camp):
    """The shed is 17" off: three moves of 6" and a search."""
    shed = {"name": "Shed", "at": [18, 35.5], "size": [1, 1]}
    walk = {"places": [shed], "objectives": [{"name": "Look", "goal": "search", "place": "Shed"}]}
    keys = ("won", "turns", "peak", "hurt", "timed_out", "action_shares")
    result = lone(camp, 2, turns=9, **walk)
    assert [result[key] for key in keys] == [1, 4, 0, 0, 0, {"move": 0.75, "search": 0.25}]
    result = lone(camp, 2, turns=2, **walk)
    assert [result[key] for key in keys] == [0, 2, 0, 0, 1, {"move": 1}]


def test_a_game_lost_with_somebody_down_is_not_lost_to_the_clock(newcomer):
    crushed = {"searched": "Gate", "text": "It falls on him.", "hit": 12}
    jobs = [SEARCH, SEARCH | {"name": "Try it", "place": "Gate"}]
    scenario = EMPTY | {"turns": 3, "objectives": jobs, "events": [crushed]}
    newcomer.write("scenarios/x.yaml", scenario)
    result = newcomer("simulate x --games 3 --style careful")
    assert (result["won"], result["hurt"], result["timed_out"]) == (0, 1, 0)


def test_a_style_is_asked_for_by_name(newcomer):
    newcomer.write("scenarios/x.yaml", EMPTY | {"objectives": [SEARCH]})
    result = newcomer("simulate x --games 1 --style runner")
    assert (result["style"], result["styles"]) == ("runner", {"runner": 1})
    assert newcomer("simulate x --games 1")["styles"] == dict.fromkeys(STYLES, 1)
    assert "careful" in newcomer.refused("simulate x --style carefull")


@pytest.mark.parametrize(
    ("initiative", "games"),
    [("free", "2"), ("cards", "24 --style bold"), ("sudden", "4 --style quiet")],
)
def test_a_seed_gives_one_result_whatever_the_jobs_and_the_save_is_untouched(
    camp, initiative, games, monkeypatch
):
    # Many small batches, so that a helper has its share of them.
    monkeypatch.setattr("campaign.analysis.simulator.simulate.SMALLEST_BATCH", 2)
    camp(
        "set ana skills double,leader,scrounger",
        "set bo skills run",
        "set fen status zombie",
        "options models 6",
    )
    save = camp.home / "campaigns/fall.sqlite"
    before = save.read_bytes()
    line = f'simulate "{FIXTURES}/everything.yaml" --games {games}'
    line += f" --option initiative={initiative} --seed"
    result = camp(f"{line} 3 --jobs 1")
    assert result == camp(f"{line} 3 --jobs 2") != camp(f"{line} 4 --jobs 1") | {"seed": 3}
    assert result["team"] == ["Ana", "Bo", "Cruz", "Dee"] and result["most_miniatures"] == 6
    assert all(word in " ".join(result["assumptions"]) for word in ("manual", "guessed"))
    assert save.read_bytes() == before


def test_the_order_in_which_batches_finish_changes_nothing(trial, monkeypatch):
    evening, results = trial(fixture("evening")), []
    for size, order in ((20, list), (1, reversed)):
        monkeypatch.setattr("campaign.analysis.simulator.simulate.SMALLEST_BATCH", size)
        workers = SimpleNamespace(map=lambda play, batches, o=order: map(play, o(batches)))
        results.append(repr(simulate(evening, 2, 1, workers, lambda _: None)))
    assert results[0] == results[1]


def test_comparing_two_settings(newcomer):
    newcomer.write("scenarios/open.yaml", OPEN_TABLE)
    quiet, loud = newcomer("simulate open --games 15 --jobs 1 --style stand --compare noise=off,5")[
        "compared"
    ]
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
        assert newcomer("simulate x --games 1")["won"] == share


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
    assert time.process_time() - began < 10


def test_a_long_game_of_ordinary_size_is_simulated(newcomer):
    scenario = {"name": "X", "turns": 1000, "entry_points": ["Gate"], "arrivals": [{"count": "d6"}]}
    newcomer.write("scenarios/x.yaml", scenario)
    result = newcomer("simulate x --games 3 --style careful")
    # Three and a half more a turn, for a thousand turns, is the end of any team.
    assert (result["games"], result["won"], result["losses"]) == (3, 0, 4)
