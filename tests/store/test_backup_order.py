"""Backups are in the order of play, whatever the clock did."""

import time
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from tests.player import Player
from tests.store.test_migrations import OLD, OLD_BACKUP
from tests.store.test_saves import file_of, reasons


@pytest.fixture(autouse=True)
def _clock_runs_backwards(monkeypatch):
    hours = count()

    class Clock(datetime):
        @classmethod
        def now(cls):
            return datetime(2020, 6, 1) - timedelta(hours=next(hours))

    monkeypatch.setattr("campaign.store.backups.datetime", Clock)
    monkeypatch.setattr(time, "time_ns", lambda: 0)


def unnumber(player):
    """Name them as release 2 did."""
    for path in list(player.home.glob("backups/*/n*")):
        path.rename(path.with_name(path.name.partition("-")[2]))


@pytest.mark.parametrize("old_names", [False, True])
def test_restore_by_name_gives_the_latest_play_and_says_which(table, old_names):
    table("finish won 1", "start yard", "finish won 1", "delete fall")
    if old_names:
        unnumber(table)
    games = [f"{end} of game {n}" for n in (2, 1) for end in ("end", "start")]
    assert reasons(table) == ["deleted", *games]
    made = table.last["backups"][0]["made"]
    assert table("restore fall")["state"]["games_played"] == 2
    assert f"Restored Fall from the backup of {made} (deleted)." in table.said


@pytest.mark.parametrize("old_names", [False, True])
def test_rotation_drops_the_earliest_play(table, old_names):
    table(*["finish won 1", "start yard"] * 4)
    if old_names:
        unnumber(table)
    table(*["finish won 1", "start yard"] * 2, "finish won 1")
    games = [f"{end} of game {n}" for n in range(7, 0, -1) for end in ("end", "start")]
    assert reasons(table)[:6] == games[:6] and len(reasons(table)) == 10
    assert not {"start of game 1", "end of game 1"} & set(reasons(table))


def test_every_campaign_is_listed_in_one_order_with_old_backups_last(table):
    table.write(OLD_BACKUP.replace("fall", "old"), OLD)
    table.write("backups/old/20230101-120000-000000-unreadable.sqlite", "eggs")
    table("new Other", "start yard", "use fall", "finish won 1")
    found = [Path(each["file"]).parent.name for each in table("backups")["backups"]]
    assert found == ["fall", "other", "fall", "old", "old"]


@pytest.mark.parametrize("lost", [False, True])
def test_a_restore_never_comes_back_to_a_revision_that_was_seen(table, lost):
    seen = []
    for _ in range(3):
        for line in ("kill ana", "kill bo"):
            table(line)
            seen.append(table.revision)
        if lost:
            file_of(table).unlink()
        table = Player(table.home)
        table(f"restore {reasons(table).index('start of game 1') + 1}")
        seen.append(table.revision)
    assert len(set(seen)) == len(seen)
