"""What changes when a human goes down."""

import pytest


@pytest.fixture
def raid(camp):
    camp.start(humans=[{"who": "raider", "name": "Vic", "where": "Gate"}])
    return camp


def test_the_unconscious_roll_no_defence(raid):
    raid("set vic wounds 3")
    assert raid.asks("melee cruz h2 --with vic") == ("wound", 2, 6)


@pytest.mark.parametrize(("victim", "kills"), [("Vic", 1), ("Bo", 0)])
def test_only_killing_an_enemy_earns_a_kill(raid, victim, kills):
    raid(f"fire ana short h1 6 --at {victim} --force")
    assert (raid.figure(victim)["status"], raid.figure("Ana")["kills"]) == ("dead", kills)


@pytest.mark.parametrize("line", ["fire dee short h1 6 --at vic", "fire dee short h3 333 --at vic"])
def test_aim_is_lost_when_its_target_falls(raid, line):
    raid("aim ana --at vic", "aim bo --at zombie", line)
    assert (raid.figure("Ana")["aim"], raid.figure("Bo")["aim"]) == (0, 1)
