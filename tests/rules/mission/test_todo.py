"""The orders that stand, and whom a solo order means."""

import pytest

VIC = [{"who": "raider", "name": "Vic", "where": "Gate"}]


def kinds(player):
    return [each["kind"] for each in player.game["todo"]]


def test_a_placing_stands_until_a_figure_has_acted(table):
    assert kinds(table) == ["zombies_placed", "cool_reminder"]
    assert table.game["todo"][0]["text"].startswith("Place 8")
    table("note hello", "set flares 2", "cool bo 0 0", "fire ana short")
    table.reopen()
    assert kinds(table) == ["zombies_placed", "cool_reminder"]
    assert kinds(table("0") and table) == ["cool_reminder"]
    assert kinds(table("undo") and table) == ["zombies_placed", "cool_reminder"]


def test_the_cool_reminder_goes_when_everyone_has_checked_or_acted(table):
    table("aim ana bo cruz")
    assert kinds(table) == ["cool_reminder"]
    assert kinds(table("cool dee 0 0") and table) == []


def test_the_zombies_move_before_contacts_and_arrive_after(camp):
    camp.start(arrivals=[{"turns": 1, "count": 2, "where": "Gate"}])
    assert kinds(camp("zombies") and camp) == ["zombies_ordered"]
    assert kinds(camp("nobody") and camp) == ["zombies_placed", "cool_reminder"]
    assert camp.game["todo"][0]["text"] == "Place 2 at Gate."


def test_blips_alone_are_still_to_be_moved_as_the_turn_begins(camp):
    camp.start(deployment=[])
    camp("set blips 2", "zombies")
    assert camp.game["turn"] == 2 and kinds(camp) == ["zombies_ordered"]


def test_a_solo_order_goes_with_the_next_card(camp):
    camp.start(humans=VIC, options={"initiative": "cards", "deck": "real"})
    assert "deck_shuffled" in kinds(camp)
    camp("draw vic", "orders vic enemy")
    assert "ordered" in kinds(camp) and "deck_shuffled" not in kinds(camp)
    assert "ordered" not in kinds(camp("draw ana") and camp) and "zombies_placed" in kinds(camp)


def test_status_shows_the_orders(table, screen):
    assert "Place 8" in screen("status")
    table("aim ana")
    assert "Place 8" not in screen("status")


@pytest.fixture
def raided(camp):
    camp.start(humans=VIC, options={"dice": "table"})
    return camp


def test_an_order_to_fire_settles_the_target_for_that_turn(raided):
    raided("fire cruz short 111", "orders vic enemy 6")
    assert "Cruz" in raided("fire vic short")["question"]["text"]
    raided("0", "zombies nobody")
    while raided.question:
        raided("1" * raided.question.dice)
    raided("orders vic zombies 6")
    assert "Cruz" not in raided("fire vic short")["question"]["text"]
    assert not raided.events("warning")


def test_the_nearest_of_several_is_for_the_player_to_say(raided):
    raided("orders vic enemy 6")
    assert "Ana, Bo, Cruz or Dee" in raided.refused("fire vic short")
    assert not any(each["assumes"].get("usual_target") for each in raided("actions vic")["actions"])


def test_a_nasty_attacks_one_figure(camp):
    camp.start(deployment=[{"count": 2}])
    camp("zombies")
    assert "only 2" in camp.refused("ana 2, bo")
    camp("ana, bo")


def test_shots_counted_beforehand_add_to_those_given(camp):
    camp.start(options={"noise": "6", "dice": "table"})
    assert camp.asks("set shots 2", "zombies --shots 1", "nobody")[:2] == ("noise", 3)
    assert camp("111") and camp.game["shots"] == 0


CARDS = {"initiative": "sudden", "deck": "app", "noise": "off"}


def test_a_placing_outlasts_an_end_turn_card_that_came_up_by_itself(camp):
    camp.start(options=CARDS)
    camp("draw end")
    assert kinds(camp) == ["zombies_placed", "zombies_ordered"]
    assert kinds(camp("nobody") and camp) == ["cool_reminder"]


def test_he_has_played_past_a_placing_when_he_turns_a_real_card(camp):
    camp.start(options=CARDS | {"deck": "real"})
    assert kinds(camp("draw end") and camp) == ["zombies_ordered"]


def test_blips_are_still_to_be_moved_when_arrivals_and_a_card_follow(camp):
    camp.start(deployment=[], arrivals=[{"turns": 1, "count": 2, "where": "Gate"}], options=CARDS)
    camp("set blips 2", "draw end", "draw ana")
    assert kinds(camp) == ["zombies_ordered", "zombies_placed", "cool_reminder"]
    assert kinds(camp("aim ana") and camp) == ["cool_reminder"]


def test_an_order_follows_a_change_of_name(raided):
    raided("fire cruz short 111", "orders vic enemy 6", "set cruz name Kit", "set vic name Wes")
    assert raided.game["todo"][-1]["text"].startswith("Wes (aggressive) fires at Kit")
    assert "Wes at Kit" in raided("fire wes short")["question"]["text"]


def test_he_is_told_when_the_target_of_an_order_is_gone(raided):
    raided("fire cruz short 111", "orders vic enemy 6", "set cruz status dead", "fire vic short")
    assert "Cruz, is gone" in raided.said


def test_orders_and_shots_go_through_an_export(raided, tmp_path):
    raided("fire cruz short 111", "orders vic enemy 6", "set shots 2")
    game = raided.game
    raided(f"export '{tmp_path / 'out.json'}'", f"import '{tmp_path / 'out.json'}' --name Copy")
    assert raided.state["campaign"] == "Copy" and raided.game == game
    assert "Vic at Cruz" in raided("fire vic short")["question"]["text"]


def test_a_new_solo_order_takes_the_place_of_the_last(raided):
    raided("orders vic enemy 6", "orders vic zombies 6")
    assert kinds(raided).count("ordered") == 1


def test_the_cool_reminder_waits_for_no_hostile(raided):
    assert kinds(raided("aim ana bo cruz dee") and raided) == []


def test_the_cool_reminder_goes_when_the_game_is_over(camp):
    camp.start(humans=[{"who": "survivor", "name": "Sal", "where": "Gate"}])
    camp(*(f"set {name} status dead" for name in ("ana", "bo", "cruz", "dee")))
    assert camp.game["over"] and "cool_reminder" not in kinds(camp)


def test_an_order_names_no_target_for_the_next_turn(raided):
    raided("orders vic enemy 6", "set turn 2")
    assert raided("fire vic short")["question"]["text"].startswith("Vic, short range")


def test_of_several_that_an_order_may_mean_it_is_the_one_aimed_at(raided):
    raided("aim vic --at bo", "set turn 2", "orders vic enemy 6")
    assert "Vic at Bo" in raided("fire vic short")["question"]["text"]
