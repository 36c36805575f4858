"""Killing the program at random moments of play."""

import json
import subprocess
import time
from itertools import count

from tests.player import ROOT


def kill_during_play(player, random):
    """Kill a playing process at a random moment and check the save. True if it was mid-write."""
    player.reopen()
    if player.last["question"]:
        player("undo")
    before = len(player("log")["log"])
    round_ = ["place 1", "fire ana short --force", "6411", "66", "z", ""]
    process = subprocess.Popen(
        player.command("--json", "play"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
    )
    replies, last = [], random.randrange(1, 13)
    with process:
        for number in count():
            process.stdin.write(round_[number % len(round_)] + "\n")
            process.stdin.flush()
            began = time.perf_counter()
            if number == last:
                time.sleep(random.uniform(0, 1.2) * min(took for _, took in replies) % 0.05)
                break
            replies.append((json.loads(process.stdout.readline()), time.perf_counter() - began))
        process.kill()
        replies += [(json.loads(line), 0) for line in process.stdout if line.endswith("\n")]
    torn = any(player.home.glob("campaigns/*-journal"))

    player.reopen()
    log = player("log")["log"]
    stored = (len(log) - before, (player.last["question"] or {}).get("key"))
    # Steps finished and the question open, after each number of entries.
    expected = [(0, None), (1, None), (1, "hit"), (1, "wound"), (2, None), (2, "contacts")]
    after = [(steps + 3 * lap, key) for lap in range(3) for steps, key in expected]
    assert all(reply["ok"] for reply, _ in replies)
    assert stored in after[len(replies) : last + 2]
    return torn
