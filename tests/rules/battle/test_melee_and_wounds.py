import pytest


def test_one_success_each_is_no_hit(table):
    assert table.asks("z", "bo") == ("attack", 3, 4)
    assert table.asks("531") == ("defence", 2, 4)
    assert table.asks("53") is None
    assert (table.figure("Bo")["wounds"], table.game["zombies"]) == (0, 8)


def test_the_defender_rolls_even_after_no_successes_and_can_kill(table):
    assert table.asks("z", "bo", "111") == ("defence", 2, 4)
    assert table.asks("44") == ("wound", 2, 6)
    table("16")
    assert (table.game["zombies"], table.figure("Bo")["kills"]) == (7, 1)


def test_an_attacker_who_loses_is_hit(table):
    assert table.asks("melee cruz 411 456") == ("wound", 2, 6)
    assert table.last["question"]["figure"] == "Cruz"


@pytest.mark.parametrize(
    ("faces", "status", "wounds"),
    [
        ("112", "standing", 0),
        ("113", "standing", 1),
        ("153", "standing", 2),
        ("345", "unconscious", 3),
        ("336", "dead", 0),
    ],
)
def test_wound_dice_against_a_human(table, faces, status, wounds):
    table(f"melee bo h0 h3 {faces}")
    assert (table.figure("Bo")["status"], table.figure("Bo")["wounds"]) == (status, wounds)


def test_death_outranks_unconsciousness(table):
    table("set bo wounds 2", "melee bo h0 h2 36")
    assert table.figure("Bo")["status"] == "dead"


def test_the_penalty_applies_from_the_next_roll_but_never_to_a_wound_die(table):
    assert table.asks("z", "bo 2", "h1", "h0", "3", "h0") == ("defence", 2, 6)
    assert table.asks("66") == ("wound", 2, 6)


@pytest.mark.parametrize(
    ("option", "move", "question"),
    [("flat", 5, ("defence", 2, 6)), ("per_wound", 4, ("wound", 1, 6))],
)
def test_two_wounds(table, option, move, question):
    table(f"options wound_penalty {option}", "set bo wounds 2")
    assert table.figure("Bo")["move"] == move
    assert table.asks("z bo h1") == question


def test_several_zombies_stop_when_the_human_is_down(table):
    assert table.asks("z", "bo 3, bo", "h3", "h0", "333") is None
    assert table.figure("Bo")["status"] == "unconscious"


def test_feeders_roll_one_die_each_against_the_unconscious(table):
    table("set bo wounds 3")
    assert table.asks("z", "bo 2") == ("wound", 2, 6)
    table("55")
    assert table.figure("Bo")["status"] == "unconscious"
    table("z bo", "6")
    assert table.figure("Bo")["status"] == "dead"


def test_carrying(table):
    assert "standing" in table.refused("carry cruz bo")
    table("set bo wounds 3", "carry cruz bo", "z", "")
    assert table.figure("Cruz")["move"] == 5
    assert "carrying" in table.refused("fire cruz short")
    table("leave cruz")
    assert [table.figure(name)["status"] for name in ("Bo", "Cruz")] == ["safe", "safe"]


def test_a_carrier_who_falls_drops_his_load(table):
    table("set bo wounds 3", "carry cruz bo", "z cruz h1 h0 6", "carry dee bo", "drop dee")
    assert table.figure("Dee")["move"] == 6


def test_a_kit_brings_round_the_unconscious(table):
    table("set bo wounds 3")
    assert "no medical kit" in table.refused("treat ana bo")
    table("set kits 1", "treat ana bo")
    assert (table.figure("Bo")["status"], table.figure("Bo")["wounds"], table.game["kits"]) == (
        "standing",
        2,
        0,
    )


def test_a_bloater_bursts_over_its_killer(table):
    table("place 1 bloater")
    assert table.asks("melee cruz h1 h0 --with bloater") == ("wound", 1, 5)
    assert table.asks("5") == ("wound", 2, 6)
    table("13")
    assert table.figure("Cruz")["wounds"] == 1


@pytest.mark.parametrize("status", ["dead", "unconscious", "safe"])
def test_only_the_standing_act_and_the_game_ends_without_them(table, status):
    table(f"set ana status {status}")
    assert "cannot act" in table.refused("move ana")
    table("set bo status dead", "set cruz wounds 3")
    assert not table.game["over"]
    table(f"set dee status {status}")
    assert table.game["over"] and "finish" in table.said
    assert "finish" in table.refused("z")
