"""Locks, things to fetch, ground to hold, cover and fog."""

from fractions import Fraction

import pytest

from campaign.cli.completion import candidates

VAULT = {"name": "Vault", "locked": True}


def fetch(camp, item="the box", **more):
    objective = {"name": "Errand", "goal": "fetch", "place": "Shed", "item": item, **more}
    return camp.start(places=["Shed"], objectives=[objective])


def status(camp):
    return camp.game["objectives"][0]["status"]


def test_a_lock_takes_melee_dice_and_any_four(camp):
    camp.start(places=[VAULT | {"search": "shop"}])
    assert "locked" in camp.refused("search ana vault")
    assert camp.asks("open cruz vault") == ("lock", 3, 4)
    assert camp("333")["state"]["game"]["locked"] == ["Vault"]
    assert "already" in camp.refused("open cruz vault")
    assert candidates(camp.session, "lock") == ["Vault"]
    camp("open bo vault 14")
    assert camp.game["locked"] == candidates(camp.session, "lock") == []
    assert "not locked" in camp.refused("open dee vault")
    assert camp("undo")["state"]["game"]["locked"] == ["Vault"]
    assert camp.asks("set bo wounds 1", "open bo vault") == ("lock", 2, 6)


def test_each_failed_attempt_is_one_noise_die_for_that_turn(camp):
    camp.start(places=[VAULT], deployment=[], options={"noise": 6, "dice": "table"})
    assert camp.asks("open cruz vault 111", "open bo vault h0", "z") == ("noise", 2, 6)
    assert camp.asks("11", "z") is None


def test_a_locked_exit_keeps_the_team_in(camp):
    camp.start(places=[VAULT], exit="Vault")
    assert "Vault, which is locked" in camp.said
    assert "still locked" in camp.refused("leave ana")
    camp("open cruz vault h1", "leave ana")
    assert camp.figure("Ana")["status"] == "safe"


def test_a_thing_is_found_by_the_last_search_and_counts_once_off_the_table(camp):
    fetch(camp, actions=2)
    camp("search ana shed")
    assert "Nobody has found" in camp.refused("carry cruz box")
    camp("search bo shed")
    assert (camp.figure("Bo")["holding"], status(camp)) == (["the box"], "open")
    assert "Bo has the box" in camp.refused("carry cruz box")
    camp("z", "", "leave bo")
    assert status(camp) == "done" and "with the box" in camp.said
    camp.refused("drop bo")
    camp("set bo status standing")
    assert (camp.figure("Bo")["holding"], status(camp)) == (["the box"], "open")
    camp("undo")
    assert status(camp) == "done"


@pytest.mark.parametrize("fall", ["set bo wounds 3", "set bo status dead", "drop bo"])
def test_a_thing_drops_where_its_carrier_falls(camp, screen, fall):
    fetch(camp)
    camp("search bo shed", fall)
    assert camp.game["dropped"] == ["the box"] and "the box" in candidates(camp.session, "load")
    assert "On the ground: the box." in screen("status")
    camp("carry cruz box")
    assert "has the box" in screen("status")
    assert "already" in camp.refused("leave cruz")
    camp("z", "", "leave cruz")
    assert status(camp) == "done"


def test_carrying_out_the_carrier_leaves_the_thing_behind(camp):
    fetch(camp, item="box")
    camp("search bo shed", "set bo wounds 3")
    assert "could be" in camp.refused("carry cruz b")
    camp("carry cruz bo", "z", "", "leave cruz")
    assert (status(camp), camp.game["dropped"]) == ("open", ["box"])


def test_a_heavy_thing_hinders_like_a_body(camp):
    fetch(camp, heavy=True)
    unburdened = camp("odds bo fire short")["outcomes"]
    camp("search bo shed", "z", "", "set ana wounds 3")
    assert camp.figure("Bo")["move"] == 5
    assert "heavy" in camp.refused("fire bo short") and "heavy" in camp.refused("carry bo ana")
    assert camp("odds bo fire short")["outcomes"] == unburdened
    assert camp.asks("drop bo", "fire bo short") == ("hit", 3, 4)


def test_reload_follows_a_renamed_thing(camp):
    fetch(camp, heavy=True)
    camp("search bo shed")
    path = camp.home / "scenarios/yard.yaml"
    path.write_text(path.read_text().replace("the box", "the crate"))
    camp("reload")
    assert (camp.game["dropped"], camp.figure("Bo")["move"]) == (["the crate"], 6)


def hold(camp):
    objective = {"name": "Stand", "goal": "hold", "place": "Shed", "figures": 3}
    camp.start(places=["Shed"], objectives=[objective], turns=1)


@pytest.mark.parametrize(("answer", "proposed"), [("", "won"), ("no", "lost")])
def test_a_hold_is_asked_about_once_at_the_end(camp, answer, proposed):
    hold(camp)
    question = camp("z", "", "finish")["question"]
    assert question["key"] == "hold" and '3 Reapers standing within 6"' in question["text"]
    question = camp(answer)["question"]
    assert (question["key"], question["default"]) == ("result", proposed)


def test_a_hold_is_not_presumed_before_the_last_turn(camp):
    hold(camp)
    assert camp("finish")["question"]["default"] == "no"


def test_a_hold_with_too_few_standing_is_lost_unasked(camp):
    hold(camp)
    question = camp("leave ana", "set bo wounds 3", "finish")["question"]
    assert (question["key"], question["default"]) == ("result", "lost")
    assert "Too few" in camp.said


def test_a_game_on_paper_can_have_a_hold_and_a_fetch(camp):
    objectives = [{"name": goal, "goal": goal, "place": "Shed"} for goal in ("hold", "fetch")]
    events = [{"turn": 1, "text": "Ouch.", "hit": 1}]
    camp.start(places=["Shed"], objectives=objectives, events=events)
    camp("1", "abandon", "record yard --team ana,bo --kills ana --result won", "1")
    assert camp.state["games_played"] == 1 and "Ouch" not in camp.said


def test_cover_adds_one_against_a_human_only(camp):
    camp.start(humans=[{"who": "raider", "name": "Rex", "where": "Gate"}])
    assert "Only humans" in camp.refused("fire ana short --at zombie --cover")
    assert "Only humans" in camp.refused("odds ana fire short --at zombie --cover")
    # Each of four dice hits on 5 and then kills on 6.
    outcomes = camp("odds ana fire short --at rex --cover")["outcomes"]
    assert Fraction(outcomes["killed"]) == 1 - Fraction(17, 18) ** 4
    assert "need 7" in camp.refused("fire ana long --at rex --cover")
    assert camp.asks("fire ana short --at rex --cover") == ("hit", 4, 5)
    assert camp.asks("undo", "fire ana short --at rex") == ("hit", 4, 4)


def test_fog_limits_a_shot(camp):
    camp.start(fog=12)
    assert "fog" in camp.refused("fire ana 13") and "fog" in camp.refused("fire ana long")
    assert camp.asks("fire ana 12") == ("hit", 4, 5)


def test_a_split_team_is_told_who_starts_where(camp):
    camp.start("--team ana,bo,cruz", team={"at": [3, 3], "split": [30, 3]})
    assert "Ana and Bo, and apart from them Cruz" in camp.said
