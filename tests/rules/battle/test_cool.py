import pytest


@pytest.mark.parametrize(
    ("counts", "needs"),
    [
        ("4 0", 4),
        ("4 2", 2),
        ("1 0 --fear 2", 3),
        ("3 1 --fear 2", 4),
        ("0 0 --fear 3", 4),
        ("7 0", 7),
    ],
)
def test_the_number_needed(table, counts, needs):
    assert table.asks(f"cool bo {counts}") == ("cool", 2, needs)


@pytest.mark.parametrize(("ties", "passes"), [("fail", False), ("pass", True)])
def test_extra_sixes_and_ties(table, ties, passes):
    table(f"options cool_ties {ties}", "set bo cool 4", "cool bo 8 0 6643")
    assert bool(table.events("cool_passed")) == passes
    assert "scores 7" in table.said


def test_wounds_add_two(table):
    assert table.asks("set cruz wounds 1", "cool cruz 2 2") == ("cool", 1, 2)


def test_no_roll_when_it_cannot_go_two_ways(table):
    assert table.asks("cool ana 2 1") is None
    assert table.asks("cool cruz 7 0")[0] == "safe"


def test_a_failure_spends_the_action_and_a_pass_does_not(table):
    table("cool bo 4 0 33 yes", "cool dee 4 0 41", "move dee")
    assert not table.figure("Bo")["frozen"]
    assert "failed" in table.refused("move bo")
    assert "already checked" in table.refused("cool bo 4 0")


def test_a_check_comes_before_the_action(table):
    table("move bo")
    assert "already acted" in table.refused("cool bo 4 0")


def test_frozen_until_a_later_check_is_passed(table):
    table("cool bo 4 0 11 no")
    assert table.asks("z", "bo", "h0") == ("defence", 2, 4)
    table("h0")
    assert "frozen" in table.refused("move bo")
    table("cool bo 4 0 61", "move bo")
    assert not table.figure("Bo")["frozen"]


def test_a_check_with_no_nasty_near_frees_him(table):
    assert table.asks("set bo frozen yes", "set bo wounds 1", "cool bo 0 0") is None
    assert not table.figure("Bo")["frozen"]


def test_the_reminder_names_the_wounded_and_the_fearsome(table):
    table("set cruz wounds 1", "place 1 brute", "z", "")
    assert "outnumber friends by 2 (wounded Cruz: equal them)" in table.said
    assert "sight of brute (fear 2)" in table.said
