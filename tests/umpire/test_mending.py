"""Setting the blips, a named nasty's lives and the work done, and taking all that elsewhere."""

import pytest

from tests.player import Player
from tests.rules.mission.playing import begin, edit, play, thing

MOTHER = {"name": "Old Mother", "lives": 3, "rage": 2}
DOOR = {"name": "Door", "locked": True}


def test_set_blips_never_loses_a_named_nasty(camp):
    begin(camp, deployment=[{"count": 2, "hidden": True}, MOTHER | {"hidden": True}])
    assert "Set blips to 5 (was 3)" in play(camp, "set blips 5") and camp.game["blips"] == 5
    assert "Old Mother" in camp.refused("set blips 0")
    camp("set blips 1", "reveal")
    assert [each["name"] for each in camp.game["nasties"]] == ["Old Mother"]


def test_set_lives_takes_its_rage_with_it(camp):
    begin(camp, deployment=[MOTHER])
    camp("kill ana mother", "kill bo mother", "move cruz", "set mother lives 2")
    assert [(each["lives"], each["move"]) for each in camp.game["nasties"]] == [(2, 6)]
    assert "remove" in camp.refused("set mother lives 0")
    assert "Old Mother" in camp.refused("set ana lives 2")
    camp("undo")
    assert [(each["lives"], each["move"]) for each in camp.game["nasties"]] == [(1, 8)]


def test_set_lives_brings_back_one_put_down_by_mistake(camp):
    aims = [{"name": "End her", "goal": "kill", "target": "Old Mother"}]
    begin(camp, deployment=[MOTHER], objectives=aims)
    camp(*["kill ana mother"] * 3, "move bo", "set mother lives 1")
    assert [(each["lives"], each["move"]) for each in camp.game["nasties"]] == [(1, 8)]
    assert (camp.figure("Ana")["kills"], camp.game["result"]) == (0, "lost")


@pytest.mark.parametrize("sets", [1, 2])
def test_a_value_is_what_was_set_whatever_was_killed_since(camp, sets):
    begin(camp, deployment=[MOTHER, {"count": 2, "type": "runner"}, {"count": 5}])
    camp(*["set mother lives 2"] * sets, "kill ana mother", "set mother lives 2")
    assert camp.game["nasties"][0]["lives"] == 2
    camp(*["set zombies 6"] * sets, "kill ana runner")
    camp(f"set zombies {(8, 6)[sets - 1]}")
    assert camp.game["zombies"] == (8, 6)[sets - 1]


def test_a_life_given_back_says_that_those_it_called_stay(camp):
    begin(camp, deployment=[MOTHER | {"calls": 2}])
    assert "called" not in play(camp, "set mother lives 4")
    play(camp, "kill ana mother")
    assert "that it called stay" in play(camp, "set mother lives 4")
    assert camp.game["zombies"] == 3


def test_the_second_of_a_name_keeps_its_rule(camp):
    begin(camp, deployment=[], arrivals=[MOTHER])
    assert "has not come on" in camp.refused("set mother lives 1")
    play(camp, "z")
    play(camp, "z")
    camp(*['kill ana "old mother 2"'] * 3, "move bo", 'set "old mother 2" lives 2')
    assert [each["move"] for each in camp.game["nasties"]] == [4, 6]
    edit(camp, arrivals=[MOTHER | {"rage": 3}])
    assert [each["move"] for each in camp.game["nasties"]] == [4, 7]


def test_a_blips_lives_can_be_set(camp):
    begin(camp, deployment=[MOTHER | {"hidden": True}])
    assert "(was 3)" in play(camp, "set mother lives 1") and camp.game["zombies"] == 0
    camp("reveal")
    assert [each["lives"] for each in camp.game["nasties"]] == [1]


@pytest.mark.parametrize("first", [(), ("set ana status standing",)])
def test_a_mistaken_retreat_is_shown_and_can_be_set_right(camp, screen, first):
    begin(camp, exit="Gate", objectives=[{"name": "Out", "goal": "leave", "figures": 1}])
    camp("leave ana --retreat")
    assert camp.figure("Ana")["retreated"] and "retreated" in screen("status")
    camp(*first, "set ana status safe")
    assert f"safe (was {'standing' if first else 'retreated'})" in camp.said
    assert (camp.figure("Ana")["retreated"], camp.game["result"]) == (False, "won")
    camp("set ana status retreated")
    assert (camp.figure("Ana")["status"], camp.game["result"]) == ("safe", "lost")


def test_a_retreat_where_any_edge_will_do_is_leaving(camp):
    begin(camp, objectives=[{"name": "Out", "goal": "leave", "figures": 1}])
    assert "Retreat" not in str(camp("actions ana"))
    camp("leave ana --retreat")
    assert camp.game["result"] == "won"


def test_set_work_down_frees_the_place_for_this_turn(camp):
    begin(camp, places=[thing(turns=3)])
    camp("work ana winch", "set winch work 0", "work bo winch")
    assert camp.game["work"][0]["progress"] == [1, 3]
    assert "0 to 3" in camp.refused("set winch work 4")
    camp("set bo wo 1")
    assert camp.figure("Bo")["wounds"] == 1


def test_set_work_to_the_end_changes_the_table_and_setting_it_back_leaves_no_trace(camp):
    begin(camp, places=[DOOR, thing(turns=2, unlock="Door", close="Gate", zombies=3)])
    before = camp.game
    camp("set winch work 2")
    assert (camp.game["locked"], camp.game["zombies"]) == ([], 8)
    assert camp.game["entry_points"] == {"Gate": "closed"}
    camp("set winch work 0")
    assert camp.game == before


def test_set_work_says_nothing_that_the_rest_of_its_reply_belies(camp):
    begin(camp, places=[thing()], events=[{"worked": "Winch", "text": "Boo.", "zombies": 2}])
    assert "the work itself places" in play(camp, "set winch work 1") and camp.placed()
    said = play(camp, "set winch work 0")
    assert "in play stands" in said and "puts back" in said and camp.game["zombies"] == 8


def test_a_game_is_exported_in_the_thick_of_it(camp, tmp_path):
    begin(
        camp,
        options={"noise": "6"},
        horde={"waves": [1, 2, 3]},
        deployment=[{"count": 2, "hidden": True}, MOTHER],
        places=["Door", thing(din=50, lure=2, smoke=2, lock="Door"), thing("Mast", turns=2)],
        events=[{"worked": "Winch", "text": "?", "choices": ["Stay", {"label": "Go", "kit": 1}]}],
    )
    camp("kill ana mother", "work ana mast", "work bo winch", "stay", "back")
    camp(f'export "{tmp_path / "game.json"}"')
    other = Player(tmp_path / "other")
    other(f'import "{tmp_path / "game.json"}"')
    for player in (camp, other):
        player("answer go")
        play(player, "z")
    assert other.game == camp.game and other.game["wave"]["count"] == 3
    assert (other.game["kits"], other.game["locked"], other.game["sight"]) == (1, ["Door"], 4)
