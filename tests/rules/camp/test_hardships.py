"""The four options that the first job turns on."""

import pytest

from tests.rules.camp.keeper import Keeper

STATS = ("move", "ranged", "melee", "cool")


def points(reaper):
    return sum(reaper[stat] for stat in STATS)


def test_the_first_job_turns_on_what_the_player_has_not_turned_off(tmp_path):
    k = Keeper.new(tmp_path)
    k("options rising_dead off")
    k.do("urgent", "--dead dee --wounds bo=2", recruit="no")
    assert "injury" in k.asked and "body" not in k.asked
    said = k.heard("options_set")[0]["text"]
    assert "two wounds" in said and "body" not in said


def test_a_lost_point_is_bought_back_in_an_infirmary(keeper):
    keeper.do("urgent", "--wounds ana=1,bo=2", injury=2)
    assert (points(keeper.reaper("Ana")), points(keeper.reaper("Bo"))) == (13, 12)
    assert "infirmary" in keeper.refused("cure bo")
    keeper("build infirmary", "cure bo")
    assert (points(keeper.reaper("Bo")), keeper.reaper("Bo")["injuries"]) == (13, [])
    assert keeper.counts[0] == 9 - 6 - 2
    assert "nothing" in keeper.refused("cure bo")


def test_two_weeks_in_bed(keeper):
    keeper.do("urgent", "--wounds bo=2", injury=3)
    for left in (2, 1):
        assert keeper.reaper("Bo")["bed"] == left
        assert "off duty" in keeper.refused("take 1 --team bo")
        keeper.do("urgent")
    assert (keeper.reaper("Bo")["bed"], keeper.reaper("Bo")["games"]) == (0, 1)


@pytest.mark.parametrize("line", ["take 1", "start first-light", "record Bridge --result won"])
def test_bed_is_overruled_even_when_everyone_is_in_it(keeper, line):
    keeper(*(f"set {each['name']} bed 2" for each in keeper.state["roster"]))
    assert "off duty" in keeper.refused(line)
    keeper.see_through(f"{line} --force")
    assert keeper.game or keeper.state["games_played"] == 1


def test_a_scar_brings_a_nickname(keeper):
    keeper.do("urgent", "--wounds bo=2", injury=5)
    bo = keeper.reaper("Bo")
    assert (bo["nickname"], bo["injuries"][0]["name"], points(bo)) == ("Nines", "nine fingers", 13)


def test_old_wounds_and_the_option_off_bring_no_injury(keeper):
    keeper("set bo wounds 2")
    keeper.do("urgent", "--team bo")
    assert "injury" not in keeper.asked
    keeper("options lasting_injuries off")
    keeper.do("urgent", "--team ana --wounds ana=2")
    assert "injury" not in keeper.asked


def test_injuries_can_be_corrected(keeper):
    keeper("set bo injuries a limp, nine fingers", "set bo nickname Hop", "set bo bed 3")
    bo = keeper.reaper("Bo")
    assert (bo["move"], len(bo["injuries"]), bo["nickname"], bo["bed"]) == (5, 2, "Hop", 3)
    keeper.refused("set bo injuries gout")
    keeper("set bo injuries none")
    assert (keeper.reaper("Bo")["move"], keeper.reaper("Bo")["injuries"]) == (6, [])


@pytest.mark.parametrize(
    ("left", "face", "status"), [("yes", 4, "zombie"), ("yes", 3, "dead"), ("no", 6, "dead")]
)
def test_a_body_that_is_left_may_rise(keeper, left, face, status):
    keeper.do("urgent", "--dead dee", body=left, recruit="no", **{"return": face})
    assert keeper.reaper("Dee")["status"] == status


def test_a_body_carried_off_is_not_asked_about(keeper):
    keeper.start()
    keeper.see_through("set dee status dead", "carry ana dee", "leave ana --force", "finish won")
    assert "body" not in keeper.asked and keeper.reaper("Dee")["status"] == "dead"


@pytest.mark.parametrize(("option", "kills", "xp"), [("on", 0, 0), ("on", 1, 1), ("off", 0, 1)])
def test_a_loss_with_nothing_done_teaches_nothing(keeper, option, kills, xp):
    keeper(f"options earned_xp {option}")
    keeper.do("urgent", f"--kills bo={kills}", result="lost")
    assert keeper.reaper("Ana")["xp"] == xp


@pytest.fixture(params=["on", "off"])
def varied(request, camp):
    """1 with the option on. Ana has Ranged 4."""
    handling = {
        "mg": {"dice": 1, "noise": 2, "move": -1},
        "smg": {"short_dice": 1},
        "shotgun": {"short_kill": 1},
    }
    camp.write("weapons.yaml", {name: {"handling": each} for name, each in handling.items()})
    camp(f"options varied_weapons {request.param}", "options dice table")
    camp.start(options={"noise": "6"})
    return int(request.param == "on")


def test_weapons_roll_different_dice(camp, varied):
    for weapon, short, long in [("rifle", 0, 0), ("mg", 1, 1), ("smg", 1, 0)]:
        camp(f"set ana weapon {weapon}")
        for band, more in (("short", short), ("long", long)):
            assert camp.asks(f"fire ana {band}")[1] == 4 + more * varied
            camp("undo")


def test_a_machine_gun_is_loud_and_slow(camp, varied):
    camp("set ana weapon mg", "move ana")
    assert f'{6 - varied}"' in camp.said
    camp("undo", "fire ana short", " ".join("1" * (4 + varied)))
    assert camp.asks("z", "")[:2] == ("noise", 1 + 2 * varied)


def test_a_shotgun_kills_more_easily_at_short_range(camp, varied):
    assert camp.asks("fire cruz short", "6 1 1")[2] == 6 - varied
    assert camp.asks("undo", "fire cruz long", "6 1 1")[2] == 6


def test_a_pistol_can_be_fired_while_carrying(camp, varied):
    camp("set ana weapon pistol", "set bo wounds 3", "carry ana bo")
    camp("options dice app", "z", "")
    assert camp.type("fire ana short")["ok"] == bool(varied)
