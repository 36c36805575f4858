"""A board's games are played with the save unlocked, so another window may do anything."""

import shutil
import sqlite3
from contextlib import closing, nullcontext

import pytest

from campaign.generator.judging import Judge
from campaign.store import save
from tests.player import Player

SMALL = {"table": [24, 24], "miniatures": {"zombie": 6}}


class Games:
    """Stands where each job's games are played, and lets something happen during the first's."""

    def __init__(self):
        self.count, self.meanwhile = 0, None

    def confirm(self, judge, workers):
        if workers:
            self.count += 1
            meanwhile, self.meanwhile = self.meanwhile, None
            if meanwhile:
                meanwhile()
        return judge.guess()

    def for_one(self, player, line="jobs"):
        before = self.count
        return player(line), self.count - before


@pytest.fixture
def games(monkeypatch):
    games = Games()
    monkeypatch.setattr(
        Judge, "confirm", lambda judge, _, workers, *more: games.confirm(judge, workers)
    )
    monkeypatch.setattr(save, "WAIT_SECONDS", 0.2)
    return games


def twin(player, tmp_path):
    return Player(shutil.copytree(player.home, tmp_path / "twin"))


def boards(player):
    return player.session.umpire.read(lambda scene: scene.ledger.frozen_like("jobs:"))


@pytest.mark.parametrize(
    ("refit", "line"),
    [
        *((False, line) for line in ("jobs", "take 1", "record job-1", "scenario show job-1")),
        *((True, line) for line in ("jobs", "take 1", "rest", "start first-light")),
    ],
)
@pytest.mark.parametrize("helpful", [False, True])
def test_no_lock_is_held_while_the_games_are_played(camp, games, refit, line, helpful):
    if refit:
        camp("options dice app", "take 1", "abandon")
        camp.write("collection.yaml", SMALL)
    path, written = camp.session.umpire.save.path, []

    def write():
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as other:
            other.executescript("BEGIN EXCLUSIVE; UPDATE states SET json = json; COMMIT")
            written.append(other.total_changes)

    camp.session.helpful, games.meanwhile = helpful, write
    camp(line)
    assert written[0] > 0 and len(boards(camp)) == 1 + refit


def test_a_change_that_does_not_matter_costs_no_more_games(camp, games, tmp_path):
    alone, cost = games.for_one(twin(camp, tmp_path))
    games.meanwhile = lambda: Player(camp.home)("board new")
    reply, played = games.for_one(camp)
    assert (reply["jobs"], played) == (alone["jobs"], cost)


@pytest.mark.parametrize(
    "change",
    [
        lambda other: other(*(f"set {name} ranged 6" for name in ("ana", "bo", "cruz", "dee"))),
        lambda other: other("record Bridge --result won --finds none --team ana"),
        lambda other: other.write("collection.yaml", SMALL),
    ],
    ids=["team", "week", "file"],
)
def test_a_change_that_matters_has_it_dealt_again(camp, games, tmp_path, change):
    camp("options dice app")
    change(later := twin(camp, tmp_path))
    expected, cost = games.for_one(later)
    games.meanwhile, shown = lambda: change(Player(camp.home)), []
    camp.session.umpire.scouting = lambda: nullcontext(shown.append)
    camp.session.umpire.job_board()
    assert games.count > 2 * cost and len(boards(camp)) == 1
    assert shown == [1, 1, 1] * 2
    assert camp("jobs")["jobs"] == expected["jobs"]


def test_the_board_that_another_window_has_shown_stands(camp, games):
    other = Player(camp.home)
    games.meanwhile = lambda: other("set ana ranged 6", "set bo ranged 6", "jobs")
    assert camp("jobs")["jobs"] == other.last["jobs"] and len(boards(camp)) == 1


def test_a_job_is_not_taken_over_a_game_begun_meanwhile(camp, games):
    camp("options dice app")
    games.meanwhile = lambda: Player(camp.home)("start first-light")
    assert "game is in progress" in camp.type("take 1")["error"]
    assert (camp.game["scenario"], camp.state["camp"]) == ("First Light", None)


def test_a_kill_in_mid_deal_loses_nothing(camp, games, tmp_path):
    """What is on the disk at that moment is all that a kill leaves."""
    camp("set ana xp 7")
    left = []
    games.meanwhile = lambda: left.append(twin(camp, tmp_path))
    jobs, (survivor,) = camp("jobs")["jobs"], left
    assert (survivor.state, boards(survivor)) == (camp.state, [])
    assert survivor("jobs")["jobs"] == jobs
