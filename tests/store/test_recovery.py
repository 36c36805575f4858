"""Restoring, deleting and backing up never lose what the player had."""

import json
import os
import re
import shutil
import sqlite3
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Event

import pytest

import campaign
from campaign.cli.main import run
from tests.player import ROOT, Player

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
# A one-page cache makes SQLite write to the save before it commits.
TORN_WRITE = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript(
    "PRAGMA cache_size=1; BEGIN; DELETE FROM reapers; DELETE FROM states; DELETE FROM frozen;"
    "CREATE TABLE filler AS SELECT zeroblob(500000)"
)
os._exit(0)
"""


def file_of(player, stem="fall"):
    return player.home / "campaigns" / f"{stem}.sqlite"


def names(player):
    return sorted(each["name"] for each in player("list")["campaigns"])


def reasons(player):
    return [each["reason"] for each in player("backups")["backups"]]


def number_of(player, reason):
    return reasons(player).index(reason) + 1


def notes_in(path, home):
    """Open a copy of a save or backup in a home of its own."""
    reader = Player(home)
    reader.write("campaigns/copy.sqlite", path.read_bytes())
    return set(re.findall(r"entry-\d+", json.dumps(reader("log")["log"])))


def test_restoring_beside_a_playing_window_loses_no_acknowledged_note(table, tmp_path):
    acknowledged, refusals, heard, stop = set(), [], Event(), Event()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}

    def send_notes(window):
        for number in count():
            window.stdin.write(f"note entry-{number}\n")
            window.stdin.flush()
            reply = json.loads(window.stdout.readline())
            if reply["ok"]:
                acknowledged.add(f"entry-{number}")
                heard.set()
            else:
                refusals.append(reply["error"])
            if stop.is_set():
                return

    with (
        subprocess.Popen(table.command("--json", "play"), **pipes) as window,
        ThreadPoolExecutor() as pool,
    ):
        sending = pool.submit(send_notes, window)
        try:
            for _ in range(3):
                assert heard.wait(30)
                table("restore 1")
                heard.clear()
            assert heard.wait(30)
        finally:
            stop.set()
        sending.result()

    files = [file_of(table), *(Path(each["file"]) for each in table("backups")["backups"])]
    kept = [notes_in(path, tmp_path / f"reader{n}") for n, path in enumerate(files)]
    assert acknowledged <= set().union(*kept)
    assert not [each for each in refusals if re.search("disk|damaged", each)]


def test_two_threads_make_forty_campaigns_that_are_each_themselves(newcomer):
    def make(prefix):
        wanted = [f"{prefix} {number}" for number in range(20)]
        return {name: campaign.run("new", name, "--empty", home=newcomer.home) for name in wanted}

    with ThreadPoolExecutor(2) as pool:
        east, west = pool.map(make, ["East", "West"])
    for name, reply in (east | west).items():
        assert reply["ok"], reply["error"]
        assert reply["state"]["campaign"] == name
    listed = {each["name"]: Path(each["file"]).stem for each in newcomer("list")["campaigns"]}
    assert listed == {name: name.lower().replace(" ", "-") for name in east | west}
    assert len(list(file_of(newcomer).parent.iterdir())) == 40


def test_only_one_of_two_threads_gets_a_name(newcomer):
    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(lambda _: campaign.run("new", "Fall", home=newcomer.home), range(2))
    assert sorted(reply["ok"] for reply in replies) == [False, True]
    assert names(newcomer) == ["Fall"]


def tear_a_write(path):
    subprocess.run([sys.executable, "-c", TORN_WRITE, path], check=True)
    assert Path(f"{path}-journal").stat().st_size > 4096


def test_the_journal_of_a_save_deleted_by_hand_is_not_applied_to_the_restored_one(table):
    started = table.state
    table(*[f"note {'long ' * 400}"] * 5, "kill ana", "recruit Gus --force")
    tear_a_write(file_of(table))
    file_of(table).unlink()
    table.reopen()
    assert table("restore fall")["state"] == started
    table.reopen()
    assert table("kill ana")["state"]["game"]["zombies"] == 7


def test_nor_to_a_new_campaign_of_that_name(camp):
    tear_a_write(file_of(camp))
    file_of(camp).unlink()
    camp.reopen()
    assert camp("new Fall --empty", "status")["state"]["roster"] == []


def test_a_campaign_deleted_after_a_torn_write_comes_back_whole(table):
    before = table("kill ana")["state"]
    tear_a_write(file_of(table))
    assert table("delete fall", "restore fall")["state"] == before


@pytest.fixture
def reused(newcomer):
    """A deleted A with Old in it, and a live A with New and a game."""
    newcomer("new A --seed 1", "recruit Old", "delete A", "new A --seed 2", "recruit New")
    newcomer.start()
    newcomer("kill ana")
    return newcomer


def test_restoring_a_name_used_twice_says_how_to_choose(reused):
    choices = {number_of(reused, "deleted"), number_of(reused, "start of game 1")}
    error = reused.refused("restore A")
    assert set(map(int, re.findall(r"restore (\d+)", error))) == choices
    assert reused("status")["state"]["game"]["zombies"] == 7


def test_a_deleted_campaign_comes_back_beside_the_one_that_took_its_name(reused):
    live = reused.state
    reused(f"restore {number_of(reused, 'deleted')}")
    assert reused.state["campaign"] == "A 2" and reused.reaper("Old")
    assert reused("undo")["state"]["campaign"] == "A 2"
    assert names(reused) == ["A", "A 2"]
    assert reused("use A")["state"] == live


def test_a_namesake_with_no_backups_is_not_replaced_either(newcomer):
    live = newcomer("new A", "recruit Old", "delete A", "new A", "recruit New")["state"]
    if not newcomer.type("restore A")["ok"]:
        assert "restore 1" in newcomer.last["error"]
        newcomer("restore 1")
    assert newcomer.reaper("Old")
    assert newcomer("use A")["state"] == live


@pytest.mark.parametrize("set_aside_by", ["restore fall", "delete fall"])
def test_restoring_by_name_passes_over_an_unreadable_file(table, set_aside_by):
    started = table.state
    file_of(table).write_bytes(file_of(table).read_bytes()[:6000])
    table.reopen()
    table(set_aside_by)
    assert table("restore fall")["state"] == started


def test_restoring_an_unreadable_file_by_number_is_refused(table):
    file_of(table).write_text("eggs, milk")
    table.reopen()
    table("restore fall", "kill ana")
    assert "unreadable" in table.refused(f"restore {number_of(table, 'unreadable')}")
    assert table("status")["state"]["game"]["zombies"] == 7


@pytest.fixture
def conflicted(newcomer):
    """Two files hold Winter. Only the original has Gus."""
    newcomer("new Winter --seed 1")
    shutil.copy(file_of(newcomer, "winter"), file_of(newcomer, "winter (conflicted copy)"))
    newcomer("recruit Gus", "new Summer")
    return newcomer


def test_list_shows_the_files_of_campaigns_that_share_a_name(conflicted, screen):
    shown = " ".join(screen("list").split())
    assert "winter.sqlite" in shown and "winter (conflicted copy).sqlite" in shown
    assert "summer.sqlite" not in shown


@pytest.mark.parametrize("line", ["delete Winter", "delete win", "use Winter"])
def test_an_ambiguous_name_is_refused(conflicted, line):
    error = conflicted.refused(line)
    assert "winter.sqlite" in error and "winter (conflicted copy).sqlite" in error
    assert names(conflicted) == ["Summer", "Winter", "Winter"]


def test_a_file_name_picks_one_of_two_namesakes(conflicted):
    assert len(conflicted('use "winter (conflicted copy).sqlite"')["state"]["roster"]) == 6
    assert len(conflicted("use winter.sqlite")["state"]["roster"]) == 7
    assert len(conflicted("delete winter.sqlite", "use Winter")["state"]["roster"]) == 6


@pytest.mark.parametrize("games", [2, 6])
def test_false_starts_push_out_no_finished_game(table, games):
    table("finish won 1", *["start yard", "finish won 1"] * (games - 1))
    ends = [reason for reason in reasons(table) if reason.startswith("end")]
    table(*["start yard", "abandon"] * 10)
    kept = reasons(table)
    assert len(ends) >= min(games, 5) and set(ends) <= set(kept)
    assert kept[0] == f"start of game {games + 1}" and len(kept) == 10
    assert table(f"restore {number_of(table, 'end of game 2')}")["state"]["games_played"] == 2


def test_finishing_one_game_over_and_over_pushes_out_no_other(table):
    table("finish won 1", "start yard", *["finish won 1", "undo"] * 10)
    kept = reasons(table)
    assert len(kept) == 10 and {"start of game 1", "end of game 1", "start of game 2"} <= set(kept)


def test_every_commit_syncs_the_folder_and_the_drive(table, monkeypatch):
    settings, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def close(self):
            if self.total_changes:
                pragmas = ("synchronous", "fullfsync")
                settings.append([self.execute(f"PRAGMA {p}").fetchone()[0] for p in pragmas])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    for line in ("kill ana", "undo", "restore 1", "new Other"):
        settings.clear()
        table(line)
        # 3 is EXTRA.
        assert settings and all(each == [3, 1] for each in settings), line


@pytest.fixture(params=["fsync", "macOS"])
def flushes(request, monkeypatch):
    """Each flush as an inode, with the names in it at that moment if it is a folder."""
    import fcntl

    seen = []

    def flush(descriptor):
        status = os.fstat(descriptor)
        inside = os.listdir(descriptor) if stat.S_ISDIR(status.st_mode) else None
        seen.append((status.st_ino, inside))

    if request.param == "fsync":
        monkeypatch.setattr(os, "fsync", flush)
    else:
        real = fcntl.fcntl
        monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        monkeypatch.setattr(
            fcntl, "fcntl", lambda fd, op, *a: flush(fd) if op == 51 else real(fd, op, *a)
        )
    return seen


def listed_durably(path, flushes):
    """Whether the last flush of its folder had this name in it. None if there was no flush."""
    listings = [inside for inode, inside in flushes if inode == path.parent.stat().st_ino]
    return path.name in listings[-1] if listings and listings[-1] is not None else None


@posix
def test_new_files_and_renames_reach_the_disk_with_their_folders(newcomer, tmp_path, flushes):
    def durable(path):
        return (path.stat().st_ino, None) in flushes and listed_durably(path, flushes)

    newcomer("new Fall")
    assert durable(file_of(newcomer)) and listed_durably(file_of(newcomer).parent, flushes)
    for line, name in [("export", "f.json"), ("report", "f.md"), ("sheet roster --out", "f.html")]:
        flushes.clear()
        newcomer(f'{line} "{tmp_path / name}"')
        assert durable(tmp_path / name), line
    flushes.clear()
    newcomer.start()
    assert durable(Path(newcomer("backups")["backups"][0]["file"]))
    flushes.clear()
    deleted = Path(newcomer("delete fall", "backups")["backups"][0]["file"])
    assert listed_durably(deleted, flushes) and listed_durably(file_of(newcomer), flushes) is False
    flushes.clear()
    newcomer("restore fall")
    assert durable(file_of(newcomer))


@pytest.mark.parametrize(
    ("lock", "line"),
    [
        ("IMMEDIATE", "kill ana"),
        ("EXCLUSIVE", "--json kill ana"),
        ("IMMEDIATE", "restore 1"),
        ("EXCLUSIVE", "restore 1"),
        ("EXCLUSIVE", "delete fall"),
    ],
)
def test_a_locked_save_is_waited_for_once_and_not_in_silence(
    table, monkeypatch, capsys, line, lock
):
    wait, before, allowed, connect = 0.1, table.state, [], sqlite3.connect

    class Watched(sqlite3.Connection):
        """Notes how long each refused statement could wait, which a busy machine cannot stretch."""

        def execute(self, *statement):
            try:
                return super().execute(*statement)
            except sqlite3.OperationalError:
                allowed.append(super().execute("PRAGMA busy_timeout").fetchone()[0] / 1000)
                raise

    monkeypatch.setattr("campaign.store.save.WAIT_SECONDS", wait)
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    with closing(connect(file_of(table), isolation_level=None)) as other:
        other.execute(f"BEGIN {lock}")
        status = run(line.split())
    out, err = capsys.readouterr()
    assert status == 1 and "Another program" in out + err
    assert err.count("Waiting") == 1 and "Waiting" not in out
    assert sum(allowed) == pytest.approx(wait, rel=0.2)
    assert table("status")["state"] == before and reasons(table) == ["start of game 1"]


def test_an_entry_goes_through_when_the_lock_is_let_go(table, monkeypatch):
    monkeypatch.setattr("campaign.store.save.WAIT_SECONDS", 10)
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(file_of(table))) as other:
        other.execute("BEGIN EXCLUSIVE")
        entry = pool.submit(campaign.run, "kill", "ana", home=table.home)
        time.sleep(0.1)
        assert not entry.done()
    assert entry.result()["state"]["game"]["zombies"] == 7
