"""Fewer keys: short forms, what is remembered, and cards that come up by themselves."""

import os
import subprocess

import pytest

from tests.player import ROOT, Player

RAIDER = [{"who": "raider", "name": "Sparks", "where": "Gate"}]


def cards(player, deck="app", helpful=False, **more):
    player.helpful = helpful
    player.reopen()
    player.start(f"--option initiative=cards --option deck={deck}", **more)
    return player


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("fas6431 52", ["fire ana short 6431 52"]),
        ("f ana s at zombie 6431 52", ["fire ana short 6431 52"]),
        ("fbm0", ["fire bo medium 321"]),
        ("cb41 21 n", ["cool bo 4 1 21 no"]),
        ("mc654 111 611", ["melee cruz 654 111 611"]),
        ("abc", ["aim bo", "aim cruz"]),
        ("leave ana bo", ["leave ana", "leave bo"]),
        ("leave all", ["leave ana", "leave bo", "leave cruz", "leave dee"]),
        ("zab2 111 1 111 11 111 11", ['z "ana, bo 2" 111 1 111 11 111 11']),
    ],
)
def test_a_short_form_is_the_long_one_and_one_undo(table, short, full):
    before = table.game
    after = table(short)["state"]["game"]
    assert after != before and table("undo")["state"]["game"] == before
    assert table(*full)["state"]["game"] == after


def test_names_win_over_short_forms(table):
    table("set cruz name Abd", "set dee name All", "set bo name Hal", "leave all")
    assert [f["name"] for f in table.game["figures"] if f["status"] == "safe"] == ["All"]
    assert "no command" in table.refused("abd")
    assert "could be" in table.refused("fas6431")
    assert table.asks("ch41") == ("cool", 2, 3)


def test_the_last_shot_is_remembered_in_the_save(table):
    assert "needs a range" in table.refused("f ana")
    table("place 1 crawler", "f ana m crawler 0", "z", "")
    table.reopen()
    assert table.asks("f ana") == ("hit", 4, 6)


def test_with_dice_mine_the_program_rolls_for_the_zombie(table):
    assert table.asks("options dice mine", "zb") == ("defence", 2, 4)


def test_shots_in_ones_head_make_noise(camp):
    camp.start("--option dice=table", options={})
    camp("kill ana")
    assert "--shots" in camp.said
    camp("z --shots 3", "")
    assert (camp.last["question"]["key"], camp.last["question"]["dice"]) == ("noise", 3)


def test_a_card_needs_no_name_but_another_name_is_not_overruled(camp):
    cards(camp, "real", humans=RAIDER)("d ana")
    for line in ("m bo", "act bo opens the gate", "f bo short 654", "a bo"):
        assert "Bo's card" in camp.refused(line)
    assert camp.asks("f s") == ("hit", 4, 4)
    camp("undo", "a")
    assert camp.figure("Ana")["aim"] == 1


def test_a_script_draws_every_card_and_is_asked_nothing_new(camp):
    assert cards(camp).game["on_card"] is None
    assert camp.asks("z")[0] == "contacts"


def test_z_asks_before_it_skips_a_card(camp):
    assert cards(camp, helpful=True).asks("z")[0] == "skip"
    camp.type("")
    assert camp.game["turn"] == 1 and not camp.last["question"]
    assert camp.asks("z", "y")[0] == "contacts"


def test_one_undo_takes_back_an_action_with_the_card_and_order_that_followed(camp):
    cards(camp, helpful=True, humans=[*RAIDER, RAIDER[0] | {"name": "Tam"}])
    seen, orders = set(), 0
    for _ in range(6):
        if camp.last["question"]:
            camp("")
        before = camp.game
        seen.add(before["on_card"])
        after, asked = camp("act")["state"]["game"], camp.last["question"]
        orders += bool(asked)
        assert camp("undo")["state"]["game"] == before
        assert (camp("redo")["state"]["game"], camp.last["question"]) == (after, asked)
    assert orders and seen == {"Ana", "Bo", "Cruz", "Dee", "Sparks", "Tam"}


@pytest.mark.parametrize(("words", "drawn"), [(["play"], True), (["z", "nobody"], False)])
def test_at_a_real_terminal_only_the_prompt_draws_unasked(camp, words, drawn):
    cards(camp)
    ours, theirs = pytest.importorskip("pty").openpty()
    os.write(ours, b"z\ny\n\nquit\n")
    env = os.environ | {"TERM": "dumb", "LINES": "200"}
    subprocess.run(
        camp.command(*words), stdin=theirs, stdout=theirs, cwd=ROOT, env=env, timeout=20, check=True
    )
    os.close(ours)
    os.close(theirs)
    game = Player(camp.home).game
    assert (game["turn"], bool(game["on_card"])) == (2, drawn)


def test_sights_and_explanations_are_remembered(table):
    table("place 1 brute", "cool ana 1 0 66 --fear 2")
    assert "withdraw" in table.said
    assert [table.figure(name)["unseen"] for name in ("Ana", "Bo")] == [[], ["brute"]]
    table("z nobody")
    assert "toward the nearest" in table.said and "Bo, Cruz and Dee" in table.said
    table("z nobody")
    assert "toward the nearest" not in table.said and "o'clock." in table.said


def test_an_encounter_with_no_game_is_resolved(newcomer):
    rows = {"1-6": {"text": "Feet.", "zombies": "d3", "type": "runner"}}
    newcomer.write("charts/lane.yaml", {"dice": "d6", "rows": rows})
    newcomer("encounter lane")
    assert newcomer.placed()[0][:2] in [(count, "runner") for count in (1, 2, 3)]
    assert 'Move 6", Melee 2, Fear 0' in newcomer.said


def test_a_job_takes_the_best_shots(keeper):
    keeper("set fen ranged 6")
    keeper.see_through("take 1")
    assert keeper.figure("Fen") and "best shots" in keeper.heard("team_deployed")[0]["text"]


def test_an_order_that_comes_unasked_is_not_suggested_too(camp):
    cards(camp, "real", helpful=True, humans=RAIDER)("d sparks")
    assert "Sparks acts" in camp.said and camp.events("card_drawn")[0].get("suggestion") is None
    assert camp.events("ordered") or camp.question


def test_leaving_passes_the_card_on(camp):
    first = cards(camp, helpful=True).game["on_card"]
    assert camp(f"leave {first}")["state"]["game"]["on_card"] not in (None, first)
