import json
import subprocess
from random import Random

from tests.player import ROOT
from tests.store.crashes import kill_during_play


def test_a_killed_process_keeps_every_acknowledged_entry(table):
    random = Random(1)
    for _ in range(8):
        kill_during_play(table, random)
    assert table.game["zombies"] >= 8


def test_two_processes_lose_no_update_and_apply_none_twice(table):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    windows = [subprocess.Popen(table.command("--json", "play"), **pipes) for _ in range(2)]
    for window in windows:
        window.stdin.write("place 1\n" * 60)
        window.stdin.close()
    counts = []
    for window in windows:
        with window:
            counts += [json.loads(line)["state"]["game"]["zombies"] for line in window.stdout]
    assert sorted(counts) == list(range(9, 129))
    assert table("status")["state"]["game"]["zombies"] == 128
