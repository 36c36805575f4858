"""Writes that are cut short, and files that another program has open."""

import errno
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from campaign.content.files import durable
from campaign.content.files.paths import write_file
from campaign.rules.wording.events import Refusal
from tests.player import ROOT

WRITER = """
import sqlite3, sys
from pathlib import Path
from campaign.content.files.durable import drafted

with drafted(Path(sys.argv[1])) as draft:
    database = sqlite3.connect(draft)
    database.execute("create table notes (text)")
    database.execute("insert into notes values ('half way')")
    print(flush=True)
    input()
    database.commit()
    database.close()
"""
OLD = ".0123456789abcdef.part"


@contextmanager
def writing(path):
    """A real process, in the middle of a transaction on its draft."""
    command = [sys.executable, "-c", WRITER, str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as it:
        it.stdout.readline()
        assert list(path.parent.glob(".*.part-journal"))
        yield it


def interrupt(path):
    with writing(path) as writer:
        writer.kill()


def age(*files):
    last_week = time.time() - 7 * 24 * 3600
    for file in files:
        os.utime(file, (last_week, last_week))


def names(folder):
    return sorted(os.listdir(folder))


def test_the_next_write_clears_what_a_killed_one_left(tmp_path):
    interrupt(tmp_path / "a.sqlite")
    write_file(tmp_path / "b.txt", "whole")
    assert names(tmp_path) == ["b.txt"]


@pytest.mark.parametrize("folder", [".", "campaigns", "backups/gone", "scenarios", "charts"])
def test_any_command_clears_the_home(camp, screen, folder):
    interrupt(camp.home / folder / "a.sqlite")
    screen("roster")
    assert not list(camp.home.rglob("*.part*"))


def test_a_live_write_is_left_however_old_it_looks(tmp_path):
    with writing(tmp_path / "a.sqlite") as writer:
        age(*tmp_path.iterdir())
        before = names(tmp_path)
        write_file(tmp_path / "b.txt", "whole")
        assert names(tmp_path) == [*before, "b.txt"]
        writer.communicate(b"\n")
    assert writer.returncode == 0
    assert names(tmp_path) == ["a.sqlite", "b.txt"]


def test_a_write_inside_another_leaves_it(tmp_path):
    with durable.drafted(tmp_path / "a.txt") as draft:
        draft.write_text("outer")
        write_file(tmp_path / "b.txt", "inner")
    assert (tmp_path / "a.txt").read_text() == "outer"


@pytest.mark.parametrize("endings", [["", "-journal", "-wal", "-shm"], ["-journal"], ["-lock"]])
def test_leftovers_whose_writer_cannot_be_known_go_once_they_are_old(tmp_path, endings):
    files = [tmp_path / f"{OLD}{ending}" for ending in endings]
    for file in files:
        file.touch()
    write_file(tmp_path / "b.txt", "whole")
    assert all(file.exists() for file in files)
    age(*files)
    write_file(tmp_path / "b.txt", "whole")
    assert names(tmp_path) == ["b.txt"]


def test_a_players_files_are_never_cleared(tmp_path):
    his = ["film.part", ".notes.part", OLD[1:], f"{OLD}.txt", f"my{OLD}", ".abc.part-journal"]
    for name in his:
        (tmp_path / name).touch()
    (tmp_path / OLD).mkdir()
    age(*tmp_path.iterdir())
    write_file(tmp_path / "b.txt", "whole")
    assert names(tmp_path) == sorted([*his, OLD, "b.txt"])


def test_a_failed_write_leaves_nothing_and_names_the_real_file(tmp_path):
    with pytest.raises(OSError) as caught, durable.drafted(tmp_path / "a.sqlite") as draft:
        Path(f"{draft}-journal").touch()
        draft.read_bytes()
    assert caught.value.filename == str(tmp_path / "a.sqlite")
    assert names(tmp_path) == []


def test_a_drive_with_no_locks_is_still_written_to(tmp_path, monkeypatch):
    def no_locks(*_, **__):
        raise NotImplementedError

    monkeypatch.setattr("filelock.FileLock.acquire", no_locks)
    write_file(tmp_path / "b.txt", "whole")
    assert names(tmp_path) == ["b.txt"]


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A file that is open. Windows guards it, and elsewhere that is imitated."""
    path = tmp_path / "story.md"
    path.write_text("old")

    def guarded(change):
        def attempt(*paths):
            if path in paths and not file.closed:
                raise PermissionError(errno.EACCES, "Access is denied", str(paths[0]))
            return change(*paths)

        return attempt

    if os.name != "nt":
        monkeypatch.setattr(os, "replace", guarded(os.replace))
        unlink = guarded(os.unlink)
        monkeypatch.setattr(os, "unlink", lambda first, **_: unlink(first))
    with path.open() as file:
        yield file
    monkeypatch.undo()


CHANGES = {
    "replace": (lambda path: write_file(path, "new"), {"story.md": "new"}),
    "move": (lambda path: durable.move(path, path.with_name("kept.md")), {"kept.md": "old"}),
    "delete": (lambda path: durable.remove(path), {}),
}
each_change = pytest.mark.parametrize(("change", "after"), CHANGES.values(), ids=CHANGES)


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@each_change
def test_a_file_that_is_open_for_a_moment_is_waited_for(held, tmp_path, change, after):
    threading.Timer(0.15, held.close).start()
    change(Path(held.name))
    assert contents(tmp_path) == after


@each_change
def test_a_file_that_stays_open_is_named_and_kept(held, tmp_path, monkeypatch, change, after):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    with pytest.raises(Refusal) as caught:
        change(Path(held.name))
    assert str(caught.value).startswith(f"{held.name} is open in another program")
    assert contents(tmp_path) == {"story.md": "old"}
    assert 1 <= sum(pauses) <= 3
