import pytest


def stores(player):
    return player("roster")["stores"]


def rest_and_find(camp, **finds):
    camp.write("charts/camp.yaml", {"rows": [{"text": "A crate."} | finds]})
    camp.reopen()
    camp("options dice app", "rest")


@pytest.mark.parametrize(("found", "next_game"), [(0, 2), (1, 3)])
def test_found_flares_are_kept_and_the_usual_two_are_not(camp, found, next_game):
    camp.start(charts={"box": [{"text": "A flare.", "flare": 1}]})
    camp(*["encounter box"] * found, "finish won 1")
    assert stores(camp)["flares"] == found
    camp("start yard")
    assert camp.game["flares"] == next_game


def test_a_kit_found_in_camp_goes_out_with_the_team(camp):
    rest_and_find(camp, kit=1)
    camp.start()
    assert camp.game["kits"] == 1


def test_a_camp_row_with_a_kit_and_a_weapon_keeps_both(camp):
    rest_and_find(camp, kit=1, weapon="pistol")
    assert (stores(camp)["kits"], stores(camp)["weapons"]) == (1, ["pistol"])


def test_a_retiring_reaper_hands_in_a_rare_weapon(camp):
    camp("set ana weapon crossbow")
    assert "no spare" in camp.refused("equip bo crossbow")
    camp("retire ana", "equip bo crossbow")
    assert "no spare" in camp.refused("equip cruz crossbow")
