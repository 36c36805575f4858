"""A remembered target holds for every command that takes one, and for the page's offers."""

import pytest


@pytest.fixture
def shot(table):
    table("place 1 brute", "place 1 trooper", "f bo s trooper 0", "z", "")
    return table


def usual(player, name):
    offers = player(f"actions {name}")["actions"]
    return {each["target"] for each in offers if each["assumes"].get("usual_target")}


def test_the_offers_say_which_target_is_usual(shot):
    assert (usual(shot, "bo"), usual(shot, "ana")) == ({"trooper"}, {"zombie"})
    shot("a bo --at brute", "z", "")
    assert usual(shot, "bo") == {"brute"}


def test_odds_are_for_the_remembered_target_and_name_it(shot):
    named = shot("odds bo fire short --at trooper")["outcomes"]
    assert shot("odds bo fire short")["outcomes"] == named
    assert "trooper" in shot.last["title"]
    assert shot("odds bo fire short --at zombie")["outcomes"] != named


def test_each_aims_at_his_own_remembered_target(shot):
    shot("aim all")
    assert [shot.figure(name)["aim_at"] for name in ("Ana", "Bo")] == ["zombie", "trooper"]


@pytest.mark.parametrize("line", ["f bo s 0", "f bo", "a bo"])
def test_a_target_that_has_gone_is_not_swapped_in_silence(shot, line):
    shot("remove 1 trooper", line)
    assert "trooper, is gone. The target is zombie" in shot.said
