"""The keys in recorded turns, Enter included. test_playthroughs.py plays them."""

import re

import pytest

from tests.player import ROOT


@pytest.mark.parametrize(
    ("name", "most"), [("four-shots", 40), ("busy-mine", 55), ("busy-every-die", 70), ("cards", 65)]
)
def test_a_turn_takes_few_keys_and_the_manual_says_how_many(name, most):
    text = (ROOT / f"tests/playthroughs/keys-{name}.txt").read_text(encoding="utf-8")
    first, again = (
        sum(len(line[2:]) + 1 for line in turn.splitlines() if line.startswith(">"))
        for turn in re.findall(r"# Count:(.*?)# Keys", text, re.S)
    )
    assert again <= most
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    assert f"keys-{name}.txt) | {first} | {again} |" in manual
