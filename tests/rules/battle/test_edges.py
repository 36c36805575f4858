"""The corners of the rulebook's battle rules."""

import pytest

TWO = {"entry_points": ["Gate", "Hatch"]}


def test_leaving_is_a_move_or_the_end_of_one(table):
    table("move ana", "leave ana", "leave bo", "aim cruz")
    table("set ana status standing", "set bo status standing")
    assert table.refused("leave cruz") and table.refused("aim bo")
    assert "already moved" in table.refused("aim ana")


def test_one_carrier_at_a_time_until_the_patient_comes_round(table):
    table("set bo wounds 3", "carry ana bo")
    assert "Ana is carrying Bo" in table.refused("carry cruz bo")
    table("set kits 2", "treat cruz bo")
    assert "has 2 wounds and comes round" in table.said
    assert (table.figure("Ana")["carrying"], table.figure("Bo")["status"]) == (None, "standing")
    assert table("treat dee bo", "set kits 0") and "(was 0)" in table.said


def test_only_a_fallen_figure_on_the_table_is_carried(table):
    assert "Bo is standing" in table.refused("carry ana bo")
    table("leave bo", "set cruz status dead")
    assert "already off the table" in table.refused("carry ana bo")
    assert "Cruz is dead" in table.refused("carry ana cruz")
    assert "Cruz is dead" in table.refused("kill cruz")


def test_a_friend_is_not_struck(table):
    assert "Bo is on Ana's side" in table.refused("melee ana --with bo")


def test_only_an_open_way_in_is_barricaded(camp):
    camp.start(**TWO, deployment=[])
    camp("barricade ana gate", "entry hatch closed")
    assert "Gate is already barricaded" in camp.refused("barricade bo gate")
    assert "Hatch is already closed" in camp.refused("barricade bo hatch")


@pytest.mark.parametrize(
    ("scenario", "told"),
    [
        ({"deployment": [{"count": 0}]}, "No zombie comes"),
        ({"entry_points": [{"name": "Gate", "state": "closed"}]}, "Every way in is closed"),
    ],
)
def test_sometimes_nothing_comes(camp, scenario, told):
    camp.start(**scenario)
    assert told in camp.said and camp.game["zombies"] == 0


def test_another_fearsome_nasty_calls_for_another_check(table):
    table("place 1 brute", "cool ana 1 3 --fear 2", "z", "")
    assert "Check on sight of brute (fear 2): Bo, Cruz and Dee." in table.said
    table("place 1 brute", "z", "")
    assert "Check on sight of brute (fear 2)." in table.said


def test_force_places_beyond_the_miniatures(table):
    table("options models 9", "place 3")
    assert table.game["zombies"] == 9 and table.events("zombies_waiting")[0]["count"] == 2
    assert table("place 3 --force") and table.game["zombies"] == 12


def test_setting_the_count_takes_ordinary_zombies_first(table):
    table("place 1 brute", "place 1 runner")
    assert "special nasties" in table.refused("set zombies 1")
    assert [(n["type"], n["count"]) for n in table("set zombies 2") and table.game["nasties"]] == [
        ("brute", 1),
        ("runner", 1),
    ]
    assert table("set zombies 0") and table.game["nasties"] == []


@pytest.mark.parametrize(
    ("line", "low", "high"),
    [
        ("set zombies", 0, 1000),
        ("set turn", 1, 1000),
        ("set flares", 0, 100),
        ("set ana aim", 0, 100),
        ("set ana kills", 0, 1000),
        ("set ana wounds", 0, 3),
        ("set ana cool", 1, 100),
        ("set ana bed", 0, 100),
        ("set ana xp", 0, 1_000_000),
        ("place", 1, 1000),
    ],
)
def test_a_correction_has_limits(table, line, low, high):
    assert f"from {low} to {high}." in table.refused(f"{line} {high + 1}")
    table(f"{line} {high}", "undo", f"{line} {low}")


def test_a_returned_reaper_on_the_table_keeps_his_status_and_follows_his_name(camp):
    camp("set fen status zombie")
    camp.start()
    assert "part of this game" in camp.refused("set fen status active")
    camp("set fen name Finn", "set eli status dead")
    assert [each["name"] for each in camp.game["nasties"] if each["name"]] == ["Finn"]


def test_a_heavy_find_is_left_on_the_ground_by_one_whose_arms_are_full(camp):
    fetch = {"name": "Get it", "goal": "fetch", "place": "Shed", "item": "the pump", "heavy": True}
    camp.start(places=["Shed"], objectives=[fetch])
    camp("set bo wounds 3", "carry ana bo", "search ana shed --force")
    assert "no hand free" in camp.said and camp.figure("Ana")["holding"] == []
    assert "already carrying someone" in camp.refused('carry ana "the pump"')
    assert camp('carry cruz "the pump"') and camp.figure("Cruz")["holding"] == ["the pump"]


def test_a_carrier_lets_go_only_if_it_is_his_patient_who_dies(table):
    table("set bo wounds 3", "carry ana bo", "set cruz status dead", "leave dee")
    assert table.figure("Ana")["carrying"] == "Bo"
    assert table("set bo status dead") and table.figure("Ana")["carrying"] is None


def test_a_kind_of_nasty_is_described_only_when_the_first_is_placed(camp):
    camp.start(types={"hound": {"text": "It bays."}})
    assert camp("place 1 hound") and camp.said == "Place 1 hound. It bays."
    assert camp("place 1 hound") and camp.said == "Place 1 hound."
