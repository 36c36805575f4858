"""Play never goes on under other rules than the player's, and what is in use outlives its file."""

import pytest
import yaml

from tests.player import Player
from tests.rules.camp.keeper import NUMBERS

BOW = "bow: {short: 7, medium: 14, long: 21}"


def misspell(keeper):
    keeper.write("season.yaml", "wekes: 3\n" + yaml.safe_dump(NUMBERS))


@pytest.mark.parametrize(
    "line",
    [
        *("rest", "take 1", "start first-light", "record Bridge", "build garden", "recruit Gus"),
        *("simulate first-light --games 1", "generate", "sheet reference"),
    ],
)
def test_what_needs_a_broken_file_is_refused_with_its_line(keeper, line):
    misspell(keeper)
    assert "season.yaml:1:1" in keeper.refused(line)
    assert keeper.last["faults"][0]["line"] == 1


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("rules.yaml", "stat_cots: 0", "improve ana cool --force"),
        ("weapons.yaml", "rifle: {shrot: 15}", "equip ana smg"),
        ("weapons.yaml", "rifle: {shrot: 15}", "odds fire --ranged 3 --range 12"),
        ("types.yaml", "zombie: {mlee: 4}", "start first-light"),
        ("recruits.yaml", "nmes: [Al]", "new Spring"),
        ("charts/camp.yaml", "rows: [", "rest"),
        ("charts/reaction.yaml", "rows: [", "start first-light"),
    ],
)
def test_every_kind_of_rule_file_is_held_to_that(camp, name, text, line):
    path = camp.write(name, text)
    assert f"{path}:" in camp.refused(line)


def test_looking_undo_and_export_go_on(keeper, tmp_path):
    keeper("jobs", "set supplies 9")
    misspell(keeper)
    keeper.write("weapons.yaml", "rifle: {shrot: 15}")
    keeper.write("rules.yaml", "stat_cots: 0")
    keeper("status")
    assert "season.yaml:1:1" in keeper.said
    keeper("roster", "camp", "jobs", "show ana", "log", "rumours", "rules", "skills", "scenarios")
    keeper("charts", "options", "backups", "list", "collection", "scenario show evensong")
    keeper(f'export "{tmp_path}/out.json"', f'report "{tmp_path}/out.md"')
    offered = {offer["command"] for offer in keeper("actions")["actions"]}
    assert "undo" in offered and not offered & {"rest", "take", "start", "record", "recruit"}
    assert keeper("undo")["state"]["camp"]["supplies"] == 8


def test_a_game_is_played_out_under_its_frozen_rules(keeper):
    keeper.see_through(f"take {keeper.job('urgent')['number']}")
    misspell(keeper)
    keeper.write("rules.yaml", "stat_cots: 0")
    keeper("map", "odds ana fire short", "odds fire --ranged 3 --range short", "scenario show")
    assert "rules.yaml" in keeper.refused("reload")
    assert keeper.see_through("finish lost") == (5, 12, 3)


def test_an_open_question_waits_for_the_file_to_be_mended(keeper):
    assert keeper.put(supplies=1).asks("rest")[0] == "chart"
    misspell(keeper)
    assert "season.yaml:1:1" in keeper.refused("1")
    keeper.write("season.yaml", NUMBERS)
    assert keeper.asks("answer 1")[0] == "hunger"


def test_a_weapon_and_a_skill_outlive_their_files(camp):
    camp.write("weapons.yaml", BOW)
    camp.write("skills.yaml", "Deadeye: {ranged_dice: 2}")
    camp("equip ana bow", "learn ana deadeye --force")
    camp.write("weapons.yaml", "")
    (camp.home / "skills.yaml").unlink()
    camp("roster")
    assert "no longer have the weapon bow" in camp.said and "skill deadeye" in camp.said
    camp.start()
    assert camp.asks("fire ana 8") == ("hit", 6, 5)
    camp("undo", "reload")
    assert camp.asks("fire ana 7") == ("hit", 6, 4)
    camp("undo", "abandon", "equip ana rifle")
    assert "no weapon 'bow'" in camp.refused("equip ana bow")


def test_what_is_kept_is_what_he_used_last(camp):
    for short in (7, 13, 7):
        camp.write("weapons.yaml", BOW.replace("7", str(short)))
        camp("equip ana bow")
    camp.write("weapons.yaml", "rifle: {short: 9}")
    camp("equip bo rifle")
    camp.start()
    assert camp.figure("Ana")["ranges"] == [7, 14, 21]


@pytest.mark.parametrize("name", ["weapons.yaml.txt", "Weapons.YML"])
def test_a_rule_file_travels_however_it_is_spelt(camp, tmp_path, name):
    path, out = camp.write(name, BOW), tmp_path / "out.json"
    camp("equip ana bow", f'export "{out}"')
    assert Player(tmp_path / "elsewhere")(f'import "{out}"', "equip bo bow")
    path.unlink()
    assert name in camp.refused(f'export "{out}"')


def test_a_building_outlives_its_lines(keeper):
    hens = {"hen house": {"cost": 1, "supplies": 5}}
    keeper.write("season.yaml", NUMBERS | {"buildings": NUMBERS["buildings"] | hens})
    keeper("build hen house")
    keeper.write("season.yaml", NUMBERS)
    assert any(each["name"] == "hen house" for each in keeper("camp")["buildings"])
    assert "building hen house" in keeper.said
    assert keeper.do("urgent") == (13, 12, 3)  # 8 - 1 + 4 + 5 - 3


@pytest.mark.usefixtures("guessed_dangers")
def test_a_nasty_on_the_board_outlives_its_file(camp):
    camp.write("types.yaml", "hound: {move: 9, melee: 5}")
    pressure = {"cost": 1, "weight": 100, "most": 30, "type": "hound"}
    camp.write("danger.yaml", {"pressures": {"hounds": pressure}})
    jobs = {n: camp(f"scenario show job-{n}")["scenario"] for n in (1, 2, 3)}
    number = next(n for n, job in jobs.items() if "hound" in str(job["deployment"]))
    for name in ("types.yaml", "danger.yaml"):
        (camp.home / name).unlink()
    camp(f"simulate job-{number} --games 1 --jobs 1", f"simulate job-{number} --games 1 --fresh")
    camp(f'sheet scenario job-{number} --out "{camp.home}/job.html"', f"take {number}")
    assert "nasty hound" in camp.said
    assert camp.asks("melee ana h0 --with hound --force") == ("defence", 5, 4)


def test_a_nasty_in_play_outlives_a_reload(camp):
    camp.write("types.yaml", "hound: {melee: 5}")
    camp.start()
    camp("place 1 hound")
    (camp.home / "types.yaml").unlink()
    assert camp.asks("reload", "melee ana h0 --with hound") == ("defence", 5, 4)
