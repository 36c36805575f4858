"""What the prompt gets ready as it opens."""

import gc
import io
import subprocess
import sys

from campaign.cli import prompt
from campaign.umpire.home import Home
from tests.player import ROOT

A_WEEK = """
import sys
from campaign.cli.lines import enter
from campaign.cli.session import Session
from campaign.content.files import shipped

session = Session(sys.argv[1], as_json=True)
session.warm_up()
before = set(shipped._READ)
for line in ("camp", "jobs", "rest"):
    assert enter(session, line, None).reply.status == 0
print(*(each.name for each in shipped._READ.keys() - before))
"""


def test_a_week_then_reads_no_more_of_our_files(camp, guessed_dangers):
    camp("options dice app", "take 1", "abandon")
    command = [sys.executable, "-c", A_WEEK, camp.home]
    read = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    assert read.split() == []


def test_the_prompt_warms_up(camp, monkeypatch):
    warmed = []
    monkeypatch.setattr(Home, "warm_up", lambda home: warmed.append(home))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(gc, "freeze", lambda: None)
    prompt.play(camp.session, welcome=False)
    assert warmed == [camp.session]


def test_his_broken_files_are_left_for_the_command_that_needs_them(tmp_path):
    for name in ("events", "rules", "collection"):
        (tmp_path / f"{name}.yaml").write_text("{", encoding="utf-8")
    (home := Home(tmp_path)).warm_up()
    assert home.new_problems() == []
