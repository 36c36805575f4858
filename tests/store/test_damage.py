"""One damaged file is named, left alone, and stops nothing else from working."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.player import Player


@pytest.fixture(scope="module")
def _sound_home(tmp_path_factory):
    player = Player(tmp_path_factory.mktemp("sound"))
    player("new Other --seed 2", "new Fall --seed 1")
    player.start()
    player("kill ana", "note Zoë", "finish won 1", "start yard", "kill bo")
    return player.home


@pytest.fixture
def player(_sound_home, tmp_path):
    """Fall is current and in its second game, with backups. Other is untouched."""
    return Player(shutil.copytree(_sound_home, tmp_path / "home"))


def fall(player):
    return player.home / "campaigns" / "fall.sqlite"


def break_schema(path):
    data = bytearray(path.read_bytes())
    data[data.index(b"CREATE TABLE") + 8] = 0xDF
    path.write_bytes(data)


def others_work(player):
    listed = {Path(each["file"]).stem: each for each in player("list")["campaigns"]}
    assert not listed["other"]["problem"]
    assert not listed["fall"]["problem"] or "fall.sqlite" in listed["fall"]["problem"]
    assert player("use other")["state"]["campaign"] == "Other"
    assert player("new Third --empty", "delete third", "restore third")["state"]["roster"] == []


@pytest.mark.parametrize("current", ["fall", "other"])
def test_a_bad_byte_in_a_schema_stops_only_that_campaign(player, screen, current):
    player(f"use {current}")
    break_schema(fall(player))
    damaged = fall(player).read_bytes()
    player.reopen()
    assert "fall.sqlite" in screen("list").replace("\n", "").replace(" ", "")
    assert "fall.sqlite" in player.refused("use fall")
    others_work(player)
    assert fall(player).read_bytes() == damaged
    assert player("restore fall")["state"]["games_played"] == 1
    assert damaged in [Path(each["file"]).read_bytes() for each in player("backups")["backups"]]


def test_a_damaged_current_campaign_gives_no_traceback_and_can_be_deleted(player):
    break_schema(fall(player))
    done = player.shell("status")
    assert done.returncode == 1 and "fall.sqlite" in done.stderr and "Traceback" not in done.stderr
    player.reopen()
    assert [each["name"] for each in player("delete fall", "list")["campaigns"]] == ["Other"]


def test_a_damaged_backup_hides_no_other(player):
    newest = Path(player("backups")["backups"][0]["file"])
    break_schema(newest)
    assert [each["campaign"] for each in player("backups")["backups"]] == ["Fall"] * 3
    before = fall(player).read_bytes()
    assert newest.name in player.refused("restore 1")
    assert fall(player).read_bytes() == before
    state = player("restore fall")["state"]
    assert (state["games_played"], state["game"]) == (1, None)


def test_a_folder_named_like_a_save_stops_nothing(player):
    fall(player).unlink()
    fall(player).mkdir()
    player.reopen()
    others_work(player)


def survives(player, tmp_path):
    """Damage may go unnoticed, but every refusal names the file and restore mends it."""
    player.reopen()
    files = [f'export "{tmp_path}/f.json"', f'report "{tmp_path}/f.md"']
    for line in ("status", "log", "roster", *files, "undo", "undo"):
        if not player.type(line)["ok"]:
            assert "fall.sqlite" in player.last["error"], line
    others_work(player)
    assert player("restore fall")["state"]["games_played"] == 1
    assert player("kill ana")["state"]["game"]["zombies"] == 7


@pytest.mark.parametrize("seed", range(8))
def test_random_damage(player, tmp_path, seed):
    random, data = Random(seed), bytearray(fall(player).read_bytes())
    used = [place for place, byte in enumerate(data) if byte]
    if seed % 4 == 0:
        start = random.choice(used)
        data[start : start + 200] = random.randbytes(200)
    else:
        # The header, the schema's page, or anywhere.
        end = (100, 4096, len(data))[seed % 4 - 1]
        for place in random.sample([place for place in used if place < end], 3):
            data[place] = random.randrange(256)
    fall(player).write_bytes(data)
    survives(player, tmp_path)


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE games",
        "DELETE FROM states",
        "DELETE FROM frozen",
        "UPDATE frozen SET json = substr(json, 1, 200)",
        "UPDATE reapers SET json = CAST(x'41df' AS TEXT)",
        "UPDATE reapers SET json = json_set(json, '$.xp', 'lots')",
    ],
)
def test_damage_that_sqlite_does_not_notice(player, tmp_path, statement):
    with closing(sqlite3.connect(fall(player))) as connection, connection:
        connection.execute(statement)
    survives(player, tmp_path)
