"""The prompt confirms a cost before it sends the command, and the umpire knows nothing of it."""

import pytest

from tests.player import Player


@pytest.fixture
def prompt(keeper):
    keeper.helpful = True
    keeper.reopen()
    return keeper


def test_nothing_is_open_until_he_agrees(prompt):
    assert prompt.asks("recruit Gus")[0] == "pay"
    assert Player(prompt.home).last["question"] is None
    assert prompt.asks("roster")[0] == "pay"
    assert "yes or no" in prompt.refused("perhaps") and prompt.last["question"]["key"] == "pay"
    prompt("y")
    assert prompt.counts == (6, 11, 2) and prompt.reaper("Gus")


@pytest.mark.parametrize("lines", [["rest", "no"], ["rest", ""], ["rest", "undo"], ["rest n"]])
def test_it_can_be_declined(prompt, lines):
    before = prompt.state
    assert prompt(*lines)["question"] is None and prompt.state == before


def test_the_answers_typed_ahead_wait_for_it(prompt):
    assert prompt("rest 1", "yes")["state"]["camp"]["week"] == 2
    assert prompt("rest yes 1")["state"]["camp"]["week"] == 3


def test_changing_an_option_meanwhile_drops_the_question_and_says_so(prompt):
    reply = prompt("recruit Gus", "options noise off")
    assert reply["question"] is None and "Type it again" in reply["events"][-1]["text"]
    assert prompt.asks("recruit Gus")[0] == "pay" and prompt.asks("options")[0] == "pay"


def test_agreeing_to_an_old_price_is_refused(prompt):
    prompt("recruit Gus")
    Player(prompt.home)("set supplies 0")
    assert "another window" in prompt.type("yes")["error"]
    assert len(prompt.state["roster"]) == 6 and prompt.last["question"] is None
