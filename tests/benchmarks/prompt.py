"""Entries at the prompt, in a young campaign and an old one."""

import json
import subprocess
import time
from random import Random
from statistics import mean, median, quantiles
from unittest.mock import patch

from tests.benchmarks.timing import medians, program
from tests.player import Player
from tests.store.crashes import kill_during_play

TURN = ["f {0} m 111", "f {1} s 531", "3", "a {2}", "z", "{3}", "h0", "h0"]
ARRIVALS = [{"turns": "1-8"}]


def campaign_of(home, games):
    """Each game has eight turns, and every other one a death and a new recruit."""
    player = Player(home)
    player(
        "new Old --empty --seed 1",
        *(f"recruit R{n} --ranged 3 --melee 2 --cool 2" for n in range(4)),
    )
    with patch("campaign.store.backups.back_up"):
        for number in range(games):
            player.start(arrivals=ARRIVALS)
            player(*turn_for(player) * 8)
            if number % 2:
                player(f"set {player.game['figures'][0]['name']} status dead", "finish won 1 no")
                player(f"recruit N{number} --ranged 3 --melee 2 --cool 2")
            else:
                player("finish won 1 no")
    player.start(arrivals=ARRIVALS, options={"noise": 6})
    return player


def turn_for(player):
    return [line.format(*(figure["name"] for figure in player.game["figures"])) for line in TURN]


def entries(folder):
    players = [campaign_of(folder / str(games), games) for games in (5, 500)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    prompts = [subprocess.Popen(player.command("--json", "play"), **pipes) for player in players]
    times = [[], []]
    for _ in range(60):
        for player, prompt, taken in zip(players, prompts, times, strict=True):
            for line in turn_for(player):
                began = time.perf_counter()
                print(line, file=prompt.stdin, flush=True)
                reply = prompt.stdout.readline()
                taken.append(1000 * (time.perf_counter() - began))
                assert json.loads(reply)["ok"]
    for prompt in prompts:
        prompt.communicate()
    young, old = (quantiles(taken[1:], n=20)[-1] for taken in times)
    yield f"5 games: median {median(times[0]):.1f} ms, 95% in {young:.1f} ms"
    yield f"500 games: median {median(times[1]):.1f} ms, 95% in {old:.1f} ms, {old / young:.2f}x"
    young, old = medians(*(program("campaign", "--home", each.home, "status") for each in players))
    size = (players[1].home / "campaigns/old.sqlite").stat().st_size / 10**6
    yield f"opening: {young:.3f} s and {old:.3f} s ({size:.0f} MB), {old / young:.2f}x"


def kills(folder):
    player, random = Player(folder), Random(1)
    player("new Fall --seed 1")
    player.start()
    torn = sum(kill_during_play(player, random) for _ in range(200))
    yield f"200 kills, {torn} of them in mid-write: every save opened with every acknowledged entry"


def evening(folder):
    """A week's answers in a prompt that has just been opened, with the board dealt."""

    def said(line):
        began = time.perf_counter()
        print(line, file=prompt.stdin, flush=True)
        reply = json.loads(prompt.stdout.readline())
        assert reply["ok"]
        taken.append(1000 * (time.perf_counter() - began))
        return reply["question"]

    player, openings, weeks = Player(folder), [], []
    player("new Fall --seed 1", "take 1", "abandon")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    for week in range(12):
        player("jobs")
        spent = "record job-1 --kills ana=1 --result won" if week % 3 else "rest"
        with subprocess.Popen(player.command("--json", "play"), **pipes) as prompt:
            taken = []
            *_, question = map(said, ("status", "camp", "jobs", spent))
            while question:
                question = said("r" if question["kind"] == "roll" else "")
        openings.append(taken[0])
        weeks.append(sum(taken[1:]))
    yield f"opening {mean(openings):.0f} ms, and then a week's answers {mean(weeks):.0f} ms"
