"""An export carries the player's files, and an import changes none of his unasked."""

import json

import pytest

from campaign.content.files.paths import bundled
from tests.player import FIXTURES, QUIET, Player

BOW = "longbow: {short: 5, medium: 11, long: 23}\n"
OTHER_BOW = BOW.replace("23", "30")


def files(player):
    paths = (path for path in player.home.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(player.home).as_posix(): path.read_bytes() for path in paths}


def exported(player, tmp_path):
    player(f'export "{tmp_path}/f.json"')
    return f'import "{tmp_path}/f.json"'


@pytest.fixture
def line(camp, tmp_path):
    """Imports Fall, in which Ana has a weapon of the player's own."""
    camp.write("weapons.yaml", BOW)
    camp.write("scenarios/yard.yaml", QUIET)
    camp("equip ana longbow --force")
    return exported(camp, tmp_path)


@pytest.fixture
def other(tmp_path):
    return Player(tmp_path / "other")


def refused_whole(player, line):
    before = files(player)
    error = player.refused(line)
    assert files(player) == before
    return error


def test_it_plays_the_same_in_an_empty_home(camp, line, other):
    other(line)
    assert "Added weapons.yaml and scenarios/yard.yaml" in other.said
    for typed in ("start yard", "fire ana long"):
        assert other(typed) == camp(typed)
    assert other.figure("Ana")["ranges"] == [5, 11, 23]


def test_every_kind_of_file_arrives_byte_for_byte_even_if_broken(camp, other, tmp_path):
    own = {
        "rules.yml": b"wounds_out: [\r\n",
        "season.yaml": b"weaks: 3",
        "goals.yaml": b"",
        "collection.yaml": "# Zoë's\ntable: 24x24".encode("utf-16"),
        "scenarios/My Yard.YAML.txt": "name: Café".encode("cp1252"),
        "charts/night.yaml": b"\xef\xbb\xbfrows: 3",
        "maps/moor.yaml": b"rows: 1.2",
    }
    for name, data in (own | {"diary.yaml": b"private", "charts/notes.txt": b"too"}).items():
        camp.write(name, data)
    other(exported(camp, tmp_path))
    assert {k: v for k, v in files(other).items() if not k.startswith("campaigns/")} == own | {
        "current": b"fall.sqlite\n"
    }


def test_a_file_that_cannot_be_carried_is_named(camp, tmp_path):
    camp.write("charts/huge.yaml", b"#" * 2_000_001)
    exported(camp, tmp_path)
    assert "Left out charts/huge.yaml" in camp.said


def test_wounds_taken_under_a_house_rule_are_imported(camp, other, tmp_path):
    rules = camp.write("rules.yaml", "wounds_out: 5")
    camp("set ana wounds 4")
    rules.unlink()
    other(exported(camp, tmp_path))
    assert other.reaper("Ana")["wounds"] == 4


@pytest.mark.parametrize("name", ["weapons.yaml", "weapons.yml", "scenarios/Yard.yml"])
def test_a_different_file_of_his_stops_the_import(line, other, name):
    other.write(name, OTHER_BOW)
    error = refused_whole(other, line)
    assert name in error and "--take-files" in error and "--keep-mine" in error
    assert "not both" in refused_whole(other, f"{line} --take-files --keep-mine")


def test_the_same_file_is_no_obstacle(line, other):
    other.write("weapons.yml", BOW.replace("\n", "\r\n"))
    other("new Spring", line)
    assert "weapons" not in other.said and "weapons.yaml" not in files(other)


def test_taking_the_exports_files_keeps_every_copy_of_his(line, other):
    for name in ("weapons.yaml", "weapons.yml"):
        other.write(name, OTHER_BOW)
    other.write("weapons.yaml.1.bak", "earlier")
    other(f"{line} --take-files")
    assert "weapons.yaml.2.bak" in other.said
    assert {k: v.decode() for k, v in files(other).items() if k.startswith("weapons")} == {
        "weapons.yaml": BOW,
        "weapons.yaml.1.bak": "earlier",
        "weapons.yaml.2.bak": OTHER_BOW,
        "weapons.yml.1.bak": OTHER_BOW,
    }


def test_keeping_his_own_adds_only_what_is_new(line, other):
    other.write("weapons.yaml", OTHER_BOW)
    other(f"{line} --keep-mine")
    assert "weapons.yaml" in other.events("warning")[0]["text"]
    assert other("start yard") and other.figure("Ana")["ranges"] == [5, 11, 30]


def test_the_rules_of_his_other_campaigns_do_not_change_unasked(line, other):
    other("new Spring")
    error = refused_whole(other, line)
    assert "weapons.yaml" in error and "other campaigns" in error and "yard" not in error
    other(f"{line} --keep-mine")
    assert "weapons.yaml" not in files(other)


def test_nor_does_a_chart_of_ours(camp, other, tmp_path):
    ours = min((bundled("data") / "charts").iterdir())
    camp.write(f"charts/{ours.name}", ours.read_bytes())
    other("new Spring")
    assert ours.name in refused_whole(other, exported(camp, tmp_path))


def test_nor_do_the_rules_of_the_imported_campaign(line, other):
    other.write("rules.yaml", "wounds_out: 5")
    other.write("collection.yaml", "table: 24x24")
    other.write("scenarios/own.yaml", QUIET)
    assert "without your rules.yaml." in refused_whole(other, line)
    other(f"{line} --take-files")
    found = set(files(other))
    assert {"rules.yaml.1.bak", "collection.yaml", "scenarios/own.yaml"} <= found
    assert "rules.yaml" not in found


def test_a_taken_name_leaves_the_files_alone(line, other):
    other.write("weapons.yaml", OTHER_BOW)
    other("new Fall")
    assert "--name" in refused_whole(other, f"{line} --take-files")


def test_a_failure_half_way_puts_his_files_back(line, other):
    other.write("weapons.yaml", OTHER_BOW)
    (other.home / "scenarios/yard.yaml").mkdir(parents=True)
    assert "in the way" in refused_whole(other, f"{line} --take-files")


def rename_inside(tmp_path, name):
    data = json.loads((tmp_path / "f.json").read_text(encoding="utf-8"))
    data["files"][1]["name"] = name
    (tmp_path / "f.json").write_text(json.dumps(data))


@pytest.mark.parametrize(
    "name",
    [
        "../out.yaml",
        "TMP/out.yaml",
        "scenarios/../../out.yaml",
        "scenarios/..\\..\\out.yaml",
        "..\\out.yaml",
        "scenarios/out\0.yaml",
        "scenarios/out.py",
        "campaigns/out.yaml",
        "current",
        "weapons.yml",
        "",
    ],
)
def test_no_name_leads_anywhere_but_to_a_file_of_his(line, other, tmp_path, name):
    rename_inside(tmp_path, name.replace("TMP", tmp_path.as_posix()))
    error = refused_whole(other, f"{line} --take-files")
    assert "f.json" in error and error.isprintable() and not list(tmp_path.rglob("*out*"))


@pytest.mark.parametrize(
    ("name", "becomes"), [("a\\..\\..\\b", "a-b"), ("c:why?", "c-why"), ("CON", "con-file")]
)
def test_windows_is_given_a_name_that_it_can_hold(
    line, other, tmp_path, monkeypatch, name, becomes
):
    monkeypatch.setattr("campaign.store.own_files.WINDOWS", True)
    rename_inside(tmp_path, f"scenarios/{name}.yaml")
    other(line)
    assert [path.name for path in (other.home / "scenarios").iterdir()] == [f"{becomes}.yaml"]


def test_a_broken_rule_file_stops_neither_a_restore_nor_an_older_export(table, tmp_path):
    table("finish won 1")
    table.write("rules.yaml", "wounds_out: [")
    assert table("restore 2")["state"]["games_played"] == 0
    assert table("restore fall")["state"]["games_played"] == 1
    table(f'import "{FIXTURES / "format-2.json"}" --name Old')
    assert table.state["camp"]["week"] == 2
