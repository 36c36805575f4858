"""Recorded games. `> ` lines are typed, `! ` lines are refused, the rest must be in the reply."""

import pytest

from campaign.cli.asking import prompt_for
from campaign.cli.lines import enter
from campaign.cli.session import Session
from campaign.cli.showing.replies import present
from tests.player import ROOT


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/playthroughs/*.txt")), ids=lambda path: path.stem
)
def test_playthrough(path, capsys, monkeypatch):
    monkeypatch.chdir(ROOT / "tests")
    session, question, seen = Session(None, nested=True), None, ""
    session.helpful = path.stem.startswith("keys-")
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith((">", "!")):
            shown = enter(session, line[2:], question)
            present(session, shown)
            question = shown.reply.question
            seen = " ".join(("".join(capsys.readouterr()) + prompt_for(shown.reply)).split())
            assert bool(shown.reply.error) == line.startswith("!"), f"line {number}: {seen}"
        elif not line.startswith("#"):
            assert " ".join(line.split()) in seen, f"line {number}"
