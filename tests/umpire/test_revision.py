import json
import subprocess

import pytest

import campaign
from tests.player import ROOT


def test_it_rises_with_every_change(table):
    lines = ["fire ana short", "6611", "back", "redo", "61", "undo", "redo", "note Hello"]
    lines += ["z", "undo", "options noise 5", "finish won 1", "rename Winter", "board new"]
    for line in lines:
        before = table.revision
        table(line)
        assert table.revision > before, line


def test_looking_and_being_refused_leave_it_alone(table):
    revision = table.revision
    for line in ("status", "roster", "actions", "log", "fire nobody short", "redo", "nonsense"):
        assert "state" in table.type(line) and table.revision == revision, line
    table("fire ana short")
    table.refused("77")
    table.reopen()
    assert table.revision == revision + 1


def test_restoring_a_backup_does_not_bring_an_old_number_back(table):
    table("move ana", "move bo")
    before = table.revision
    table("restore 1")
    assert table.revision > before


@pytest.mark.parametrize(
    "line", ["move bo", "undo", "note Hi", "abandon", "rename Other", "board new", "restore 1"]
)
def test_a_stale_write_is_refused(table, line):
    seen = table.revision
    table("move ana")
    for wrong in (seen, seen + 2):
        assert "moved on" in table.refused(f"--revision {wrong} {line}")
        assert table.revision == seen + 1
    table(f"--revision {seen + 1} {line}")


@pytest.mark.parametrize("line", ["--revision soon move ana", "move ana --revision"])
def test_it_must_be_a_number(table, line):
    assert "number" in table.refused(line)


def awaiting_hits(table):
    table("fire ana short")
    return ["--revision", str(table.revision), "answer", "6666"]


def assert_taken_once(table, replies):
    assert sorted(reply["ok"] for reply in replies) == [False, True]
    table.reopen()
    assert (table.last["question"]["key"], table.game["zombies"]) == ("wound", 8)
    assert [reply["state"]["revision"] for reply in replies] == [table.revision] * 2


def test_an_answer_sent_twice_from_python(table):
    words = awaiting_hits(table)
    assert_taken_once(table, [campaign.run(*words, home=table.home) for _ in range(2)])


def test_an_answer_sent_twice_to_play(table):
    line = " ".join(awaiting_hits(table))
    printed = table.shell("--json", "play", stdin=f"{line}\n{line}\n").stdout
    assert_taken_once(table, [json.loads(each) for each in printed.splitlines()[-2:]])


def test_an_answer_sent_by_two_processes_at_once(table):
    command = table.command("--json", *awaiting_hits(table))
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) for _ in range(2)]
    assert_taken_once(table, [json.loads(each.communicate(timeout=120)[0]) for each in both])
    assert sorted(each.returncode for each in both) == [0, 1]
