"""A friend runs the hostiles."""

import re

import pytest

from tests.sheets.test_sheets import Page

HUMANS = [{"who": "raider", "name": "Vic"}, {"who": "civilian", "name": "Wren"}]
CARDS = {"initiative": "cards", "deck": "real"}


def commands(player, figure):
    return {each["command"] for each in player(f"actions {figure}")["actions"]}


@pytest.fixture
def raided(camp):
    camp("options opposition player")
    camp.start(humans=HUMANS, options=CARDS)
    return camp


def test_a_hostiles_card_offers_its_actions_and_no_order(raided):
    assert "assumes the solo orders" in raided.said
    raided("draw vic")
    assert raided.question is None and "orders" not in raided.said
    offered = commands(raided, "vic")
    assert {"fire", "aim", "melee", "move", "cool"} <= offered and "orders" not in offered
    assert "run by a player" in raided.refused("orders vic")
    assert raided.asks("fire vic short --at cruz")[0] == "hit"


def test_the_prompt_rolls_orders_only_for_those_whom_nobody_runs(raided):
    raided.session.helpful = True
    assert raided("draw vic")["question"] is None
    assert raided("draw wren")["question"]["key"] == "situation"


def test_it_is_switched_in_the_middle_of_a_game(camp):
    camp.start(humans=HUMANS, options={"dice": "table"})
    camp("fire cruz short 111", "orders vic enemy 6", "options opposition player")
    assert "orders" not in commands(camp, "vic")
    # The order no longer binds it.
    assert "Cruz" not in camp("fire vic short")["question"]["text"]
    camp("undo", "options opposition solo")
    assert "orders" in commands(camp, "vic")


@pytest.mark.parametrize(("opposition", "asked"), [("player", True), ("solo", False)])
def test_the_friend_rolls_his_own_dice(camp, opposition, asked):
    camp.start(humans=HUMANS, options={"dice": "mine", "opposition": opposition})
    question = camp("fire vic short --at ana")["question"]
    assert bool(question and question["key"] == "hit") == asked


def test_a_card_names_its_player_who_is_spelt_one_way(raided):
    raided("set ana player Sam", "set bo player sam", "set vic player Jo")
    assert [raided.reaper(name)["player"] for name in ("Ana", "Bo")] == ["Sam", "Sam"]
    assert raided("draw bo") and "Bo acts, for Sam." in raided.said
    assert raided("draw vic") and "Vic acts, for Jo." in raided.said
    raided("set bo player none")
    assert raided.figure("Bo")["player"] == raided.reaper("Bo")["player"] == ""


def test_solo_play_hears_nothing_of_it(camp):
    camp.start(humans=HUMANS, options=CARDS)
    assert "player" not in camp.said
    assert camp("draw ana") and "Ana acts." in camp.said


def test_the_report_credits_whoever_ran_them_and_tells_an_event_under_its_own_turn(camp, tmp_path):
    camp("options opposition player")
    camp.start(humans=HUMANS[:1], events=[{"turn": 2, "text": "A bell rings."}], deployment=[])
    camp("set vic player Sam", "zombies", "finish lost")
    while camp.question:
        camp("r" if camp.question.dice else "")
    camp(f'report "{tmp_path}/r.html"')
    text = Page((tmp_path / "r.html").read_text(encoding="utf-8")).text
    assert "Sam ran the opposition in 1 game, and won 1." in text
    assert re.search(r"Turn 2\W+A bell rings", text)


def test_an_opponent_is_one_player_however_spelt_and_survives_an_export(camp, tmp_path):
    for option, name in (("player", "Sam"), ("player", "sam"), ("solo", "Jo")):
        camp(f"options opposition {option}")
        camp.start(humans=HUMANS[:1], deployment=[])
        camp(f"set vic player {name}", "finish won")
        while camp.question:
            camp("r" if camp.question.dice else "")
        camp("undo", "redo")
    camp("rename Other", f'export "{tmp_path}/all.json"')
    other = type(camp)(tmp_path / "elsewhere")
    other(f'import "{tmp_path}/all.json"', f'report "{tmp_path}/r.html"')
    text = Page((tmp_path / "r.html").read_text(encoding="utf-8")).text
    assert "Sam ran the opposition in 2 games, and won none." in text
    assert text.count("ran the opposition") == 1
