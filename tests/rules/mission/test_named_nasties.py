"""A named nasty's lives and rule."""

from fractions import Fraction

import pytest

from campaign.analysis.odds.duel import Duel
from tests.rules.mission.playing import begin, edit, play, thing

MOTHER = {"name": "Mother", "lives": 3}
AIM = [{"name": "End her", "goal": "kill", "target": "Mother"}]


def mother(player):
    return next((each for each in player.game["nasties"] if each["name"]), None)


def test_each_kill_costs_a_life_and_only_the_last_counts(camp):
    begin(camp, deployment=[MOTHER], objectives=AIM)
    camp("fire ana short h3 666")
    assert (mother(camp)["lives"], camp.figure("Ana")["kills"]) == (2, 0)
    camp("melee cruz h1 h0 6")
    assert (mother(camp)["lives"], camp.game["result"]) == (1, "lost")
    camp("kill bo mother")
    assert (mother(camp), camp.figure("Bo")["kills"], camp.game["result"]) == (None, 1, "won")


def test_a_blast_costs_one_life(camp):
    begin(camp, deployment=[MOTHER], places=[thing("Drum", blast=3)])
    camp("work ana drum", "mother", "6666")
    assert mother(camp)["lives"] == 2


def test_remove_takes_it_off_outright_and_place_adds_a_plain_one(camp):
    begin(camp, deployment=[MOTHER | {"type": "brute"}], objectives=AIM)
    camp("place 1 brute", "remove 1 mother")
    assert [(each["name"], each["lives"]) for each in camp.game["nasties"]] == [(None, 1)]
    assert camp.game["result"] == "won"


def test_rage_and_calls_come_with_each_life_but_the_last(camp):
    begin(camp, deployment=[MOTHER | {"rage": 2, "calls": 3}])
    for move, zombies in ((6, 4), (8, 7)):
        camp("kill ana mother")
        assert (mother(camp)["move"], camp.game["zombies"]) == (move, zombies)
    assert 'Mother 8"' in play(camp, "z")
    camp("kill ana mother")
    assert camp.game["zombies"] == 6


def test_it_drives_the_others_on_while_it_stands(camp):
    begin(camp, deployment=[{"name": "Mother", "drives": 1}, {"count": 2}, {"type": "runner"}])
    assert [each["move"] for each in camp.game["nasties"]] == [4, 5, 7]
    camp("kill ana mother")
    assert [each["move"] for each in camp.game["nasties"]] == [4, 6]


def test_an_edit_reaches_it_and_a_lost_life_stays_lost(camp):
    begin(camp, deployment=[MOTHER])
    camp("kill ana mother")
    edit(camp, deployment=[MOTHER | {"lives": 5, "rage": 3}])
    assert (mother(camp)["lives"], mother(camp)["move"]) == (4, 7)


def duel(player):
    table = player.session.umpire.read(lambda scene: scene.table)
    return Duel(table, table.figure("Bo"), table.pack("Mother"))


def test_the_odds_of_shooting_count_every_life(camp):
    begin(camp, entry_points=["Gate", "Lane"], deployment=[MOTHER | {"lives": 2, "calls": 1}])
    one = 1 - Fraction(11, 12) ** 3
    plans = camp("odds bo fire short --at mother")["plans"]
    assert camp.last["outcomes"] == {"life_lost": str(one), "nothing": str(1 - one)}
    assert [Fraction(plans[f"Fire {how}"]) for how in ("now", "for two turns")] == [0, one**2]
    assert Fraction(plans["Fire for three turns"]) == one**3 + 3 * one**2 * (1 - one)


@pytest.mark.parametrize("lives", [1, 2, 3])
def test_the_odds_of_a_melee_to_the_end_count_every_life(camp, lives):
    """Each side has one die, and one wound puts him out, so each life is the same fight."""
    camp.write("rules.yaml", {"wounds_out": 1})
    begin(camp, types={"zombie": {"melee": 1}}, deployment=[MOTHER | {"lives": lives}])
    camp("set bo melee 1")
    # Each is as likely to land a hit. His kills on 1 face, and hers ends it on 4.
    outcomes = duel(camp).to_the_end()
    assert outcomes["killed"] == Fraction(1, 5) ** lives and sum(outcomes.values()) == 1
