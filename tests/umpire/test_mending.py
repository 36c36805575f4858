"""Setting the blips, a named nasty's lives and the work done, and taking all that elsewhere."""

from tests.player import Player
from tests.rules.mission.playing import begin, play, thing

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
