"""Waves, blips, things to work and a hard choice, by touch."""

from tests.player import FIXTURES


def test_an_evening_by_touch(camp, pick_up):
    camp(f'start "{FIXTURES / "evening.yaml"}"', "options dice table")
    phone = pick_up()
    assert phone.sees(f"wave of 1 at {camp.game['wave']['where']}") and phone.sees("3 blips")
    assert phone.page.locator(".arrival .note.wave").is_visible()

    phone.figure("Ana")
    phone.tap("Work")
    assert phone.sees("draws the dead for 2 turns")
    phone.tap("draws the dead")
    phone.tap("Leave it: the horde is 1 turn nearer")
    assert phone.sees("lure: Alarm, to turn 2")

    phone.figure("Bo")
    phone.tap("Work", "Drum", 1, "More: Butcher", "Done", 6)
    phone.answer_the_rest()
    assert phone.sees("Butcher: 2 lives") and phone.sees('see 4"')

    phone.figure("Cruz")
    phone.tap("Work", "Aerial", 1)
    assert phone.sees("Aerial 1/3")
    phone.tap("Turn over a blip")
    phone.answer_the_rest()
    assert phone.sees("2 blips")

    phone.tab("Map")
    assert phone.comes_to_have(2, ".note.way") and phone.sees("Things to work")

    phone.tab("More")
    phone.go("Put the table right")
    phone.tap("More: Butcher's lives", "Fewer: Blips", "More: Work at Aerial")
    phone.go("To the table")
    assert phone.sees("Butcher: 3 lives") and phone.sees("1 blip") and phone.sees("Aerial 2/3")
