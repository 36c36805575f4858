"""What a typed line means."""

import sys
import time

import pytest

import campaign
from campaign.cli.lines import is_quit
from campaign.cli.reading.splitting import split
from tests.player import Player


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("we won -- just", "we won -- just"),
        ('"Run"', '"Run"'),
        ("-1", "-1"),
        (r"'a b'  c\ d --fast", r"'a b'  c\ d --fast"),
        ("try --game 2 or --help next", "try --game 2 or --help next"),
        ('--game 1 "Run" -- now', '"Run" -- now'),
        ('"Run" --game=1', '"Run"'),
        ("-- --help --game 2", "--help --game 2"),
    ],
)
def test_a_note_is_kept_as_typed(table, typed, kept):
    table(f"note {typed}")
    assert table.said == f"Noted: {kept}"


def test_a_note_takes_its_options_at_either_end(table):
    assert "no game 7" in table.refused("note late --game 7")
    assert "no game 7" in table.refused("note --game 7 late")
    assert "Usage" in table("note --help")["text"]
    assert "Missing" in table.refused("note")


def test_a_note_from_the_shell_keeps_its_hyphen(table, screen):
    assert "morale -1" in screen("note", "morale", "-1")


@pytest.mark.parametrize(
    "line", ["act bo {} --force", "act --force bo {}", "act bo --force {}", "bo act {} --force"]
)
def test_an_act_is_kept_as_typed(table, line):
    table("aim bo", line.format('yells "Run" -- twice'))
    assert 'yells "Run" -- twice' in table.said


@pytest.mark.parametrize("answer", ["Log", "log 2", "Status 1, ana", "Undo 1", "quit 1"])
def test_a_figure_named_like_a_command_can_be_a_contact(camp, answer):
    name = answer.split()[0].title()
    camp(f"set bo name {name}")
    camp.start()
    camp("z")
    assert not is_quit(camp.session, answer, camp.question)
    assert camp("campaign log")["log"]
    assert camp(answer)["question"]["figure"] in (name, "Ana")
    assert camp.last["question"]["kind"] == "roll"
    assert camp("log")["log"]


def test_undo_alone_is_always_the_command(table):
    assert table("set bo name Undo", "z", "undo")["question"] is None


def test_a_name_is_no_answer_once_another_window_has_moved_on(table):
    table("set bo name Log", "z")
    Player(table.home)("undo", "z")
    assert "another window" in table.refused("log")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        (r"My\ Charts/a\ \(1\).csv", "My Charts/a (1).csv"),
        (r"it\'s.csv", "it's.csv"),
        ("'/path/a.csv'", "/path/a.csv"),
        ("'a.csv'", "a.csv"),
        ("'/My Charts/a.csv'", "/My Charts/a.csv"),
        (r"'it'\''s.csv'", "it's.csv"),
        (r"'C:\charts\a.csv'", r"C:\charts\a.csv"),
        (r'"C:\My Charts\a.csv"', r"C:\My Charts\a.csv"),
        *[
            (same, same)
            for same in ("C:\\(old)\\", r"\\nas\$a", r"..\(a).csv", "my\\charts\\", "'Doc'")
        ],
    ],
)
def test_a_pasted_path(monkeypatch, typed, path):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert split(f"import {typed} --force") == ["import", path, "--force"]


def test_on_windows_a_backslash_never_escapes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert split(r"charts\(old).csv out\ --force") == [r"charts\(old).csv", "out\\", "--force"]


def test_a_line_is_limited_to_ten_thousand_characters(table, screen):
    assert table("status".ljust(10_000))
    assert "10,000" in table.refused("status".ljust(10_001))
    assert "10,000" in table.refused("campaign " * 1200)
    assert "10,000" in campaign.run("roll", *["d6"] * 4000)["error"]
    assert "10,000" in screen("roll", *["d6"] * 4000, status=1)
    assert table("campaign " * 1100 + "status")


@pytest.mark.parametrize("piece", ["a ", "' ", "“a ", '"a ', "a.", "\\ ", "ana 0 ", "--help "])
def test_the_longest_line_is_dealt_with_quickly(table, piece):
    for lead in ("'", "note ", "recruit ", "z ", ""):
        began = time.process_time()
        table.type((lead + piece * 10_000)[:10_000])
        assert time.process_time() - began < 10
