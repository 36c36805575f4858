"""Odds, the simulator, and the missions' difficulty."""

import resource
import shlex
import subprocess
import sys
import time
from fractions import Fraction
from statistics import median

from campaign.analysis.odds.branches import throws
from tests.analysis import reference
from tests.benchmarks.timing import medians, megabytes, program
from tests.player import FIXTURES, ROOT, Player


def odds(folder):
    player, ours, theirs = Player(folder), [], []
    for _ in range(7):
        throws.cache_clear()
        began = time.perf_counter()
        outcomes = player("odds melee --melee 8 --against 8 --to-the-end")["outcomes"]
        ours.append(time.perf_counter() - began)
        expected = reference.melee(8, 8, 0, to_the_end=True)
        theirs.append(time.perf_counter() - began - ours[-1])
        assert {key: Fraction(value) for key, value in outcomes.items()} == expected
    mine, icepool = median(ours) * 1000, median(theirs) * 1000
    yield f"8 against 8: {mine:.0f} ms, icepool {icepool:.0f} ms, {mine / icepool:.1f}x"


def simulator(folder):
    scenario = FIXTURES / "open-table.yaml"
    command = program("campaign", "--home", folder, "simulate", scenario, "--style", "careful")
    # Two separate programs share nothing, so they show what the machine's second core is worth.
    half = shlex.join([*command, "--jobs", "1", "--games", "500"])
    halves = ["sh", "-c", f"{half} & {half}; wait"]
    one, two, apart = medians([*command, "--jobs", "1"], [*command, "--jobs", "2"], halves, runs=11)
    yield f"1,000 games: {one:.1f} s with one job, {two:.1f} s with two, {one / two:.2f}x"
    yield f"two separate programs of 500 games: {apart:.1f} s, {one / apart:.2f}x"
    few, many = (megabytes([*command, "--jobs", "1", "--games", n]) for n in ("500", "5000"))
    yield f"memory: {few:.0f} MB for 500 games, {many:.0f} MB for 5,000"


def crowds(folder):
    player, scenario = Player(folder), (FIXTURES / "open-table.yaml").read_text()
    for zombies in (5, 8, 10):
        player.write("scenarios/open.yaml", scenario.replace("count: 8", f"count: {zombies}"))
        result = player("simulate open --games 400")
        figures = "{style} | {won:.0%} | {all_home:.0%} | {kills:.1f}".format(**result)
        yield f"{zombies} | {figures}"


def _games_a_second(home, scenario, games=150):
    """By processor time, less that of a run of one game, which is nearly all starting up."""

    def spent(games):
        words = ["--home", home, "simulate", scenario, "--fresh", "--jobs", 1, "--games", games]
        words += ["--style", "careful"]
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "campaign", *map(str, words)]
        subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return games / (spent(games + 1) - spent(1))


def games(folder, runs=5):
    for name in ("evensong", "last-bus"):
        speed = median(_games_a_second(folder, name) for _ in range(runs))
        yield f"{name}: {speed:.0f} games a second"


def missions(folder):
    player = Player(folder)
    for mission in player("scenarios")["scenarios"]:
        result = player(f'simulate "{mission["name"]}" --fresh --games 200 --seed 2')
        figures = "{won:.0%} | {all_home:.0%} | {miniatures} | {turns} | {style}".format(**result)
        yield f"{mission['name']} | {mission['difficulty']} | {figures}"
