import json
import shutil
import sqlite3
import sys
import zlib
from contextlib import closing

import pytest

from campaign.store import save
from tests.player import FIXTURES, Player


def file_of(player, stem="fall"):
    return player.home / "campaigns" / f"{stem}.sqlite"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def reasons(player):
    return [backup["reason"] for backup in player("backups")["backups"]]


def test_campaigns_are_separate_and_their_names_never_become_paths(camp, tmp_path):
    names = ["../../etc", "a?b%20c", "CON", "Łódź", "lodz", "[/b]"]
    for name in names:
        camp(f'new "{name}" --empty')
    assert "already" in camp.refused("new FALL")
    assert sorted(each["name"] for each in camp("list")["campaigns"]) == sorted([*names, "Fall"])
    assert {path.parent for path in tmp_path.rglob("*.sqlite")} == {camp.home / "campaigns"}
    assert len(camp("use fa")["state"]["roster"]) == 6
    assert camp("use lodz")["state"]["campaign"] == "lodz"


def test_a_home_with_odd_characters(tmp_path):
    player = Player(tmp_path / f"what{'' if sys.platform == 'win32' else '?'} 100%20 #1")
    player("new Fall", "start first")
    assert file_of(player).exists() and reasons(player) == ["start of game 1"]


def test_an_export_gives_the_same_state_log_and_next_roll(table, tmp_path):
    table(
        "kill ana",
        "note Zoë",
        "finish won 6 haven",
        "start pump",
        "place 1",
        "fire bo short 651",
        f'export "{tmp_path}/f.json"',
    )
    elsewhere = Player(tmp_path / "elsewhere")
    elsewhere(f'import "{tmp_path}/f.json"')
    for line in (
        "status",
        "log",
        "66",
        "z",
        "",
        "show ana",
        "undo",
        "undo",
        "undo",
        "undo",
        "redo",
    ):
        assert elsewhere(line) == table(line)


def test_importing_never_overwrites(camp, tmp_path):
    camp("follow haven", f'export "{tmp_path}/f.json"', "recruit Gus")
    assert "--name" in camp.refused(f'import "{tmp_path}/f.json"')
    assert camp(f'import "{tmp_path}/f.json" --name Copy', "undo")["state"]["campaign"] == "Copy"
    assert len(camp("use fall")["state"]["roster"]) == 7


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(format=99),
        lambda data: data.update(kind="shopping"),
        lambda data: data.update(frozen={}),
        lambda data: data.update(journal=[]),
        lambda data: data["roster"].clear(),
        lambda data: data["roster"][0].update(xp="lots"),
        lambda data: data["roster"][0].update(xp=10**30),
        lambda data: data["game"]["figures"][0].update(carrying=40),
        lambda data: data["game"]["nasties"][0].update(type="dragon"),
        lambda data: data["game"]["options"].update(models="many"),
        lambda data: data["journal"][0]["patches"].update(desk={}),
    ],
)
def test_a_spoiled_export_is_refused_whole(table, tmp_path, spoil):
    path = tmp_path / "f.json"
    table(f'export "{path}"')
    data = json.loads(path.read_text(encoding="utf-8"))
    spoil(data)
    path.write_text(json.dumps(data))
    assert "f.json" in table.refused(f'import "{path}" --name Copy')
    assert [each.name for each in file_of(table).parent.iterdir()] == ["fall.sqlite"]


def test_renaming_and_deleting_have_a_way_back(table):
    before = table("rename Spring", "move ana")["state"]
    assert table("delete spring")["state"] is None
    assert table("restore spring")["state"] == before


def test_backups_rotate_and_restoring_keeps_what_it_replaces(camp):
    camp.start()
    camp(*["finish won 1", "start yard"] * 6)
    assert reasons(camp)[:2] == ["start of game 7", "end of game 6"] and len(reasons(camp)) == 10
    assert camp("restore 4")["state"]["games_played"] == 5
    assert camp("restore 1")["state"]["games_played"] == 6


def scribble(path):
    data = bytearray(path.read_bytes())
    data[4096:12288] = b"\xff" * 8192
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: sql(path, "PRAGMA user_version=99"), "newer version"),
        (scribble, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: sql(path, "UPDATE states SET json='{' WHERE key='game'"), "damaged"),
        (lambda path: path.write_text("eggs, milk"), "not a campaign"),
        (lambda path: path.write_bytes(b""), "not a campaign"),
        (lambda path: path.unlink() or sql(path, "CREATE TABLE songs(title)"), "not a campaign"),
    ],
)
def test_an_unreadable_save_is_explained_left_alone_and_hides_nothing(table, spoil, message):
    table("new Other", "use fall")
    spoil(file_of(table))
    spoiled = file_of(table).read_bytes()
    table.reopen()
    assert message in table.refused("move ana")
    assert [bool(each["problem"]) for each in table("list")["campaigns"]] == [True, False]
    assert table("use other")["state"]["campaign"] == "Other"
    assert file_of(table).read_bytes() == spoiled
    assert table("restore fall")["state"]["game"]["zombies"] == 8
    assert "unreadable" in reasons(table)


def test_a_read_only_save_can_be_read_and_says_why_it_cannot_be_played(table, monkeypatch):
    # File permissions do not bind root, so have SQLite open it as it would a protected file.
    connect = sqlite3.connect
    monkeypatch.setattr(
        save.sqlite3, "connect", lambda name, *a, **k: connect(name.replace("=rw", "=ro"), *a, **k)
    )
    assert "read-only" in table.refused("move ana")
    assert table("status")["state"]["game"]["turn"] == 1


def test_a_full_disk_loses_nothing(table):
    resource = pytest.importorskip("resource")
    before = table.state
    done = table.shell(
        "move", "ana", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2048, 2048))
    )
    assert done.returncode == 1 and "disk is full" in done.stderr
    assert table("status")["state"] == before


def test_a_games_rules_take_a_fraction_of_their_length_in_the_save(camp, tmp_path):
    camp("start first", f'export "{tmp_path}/fall.json"')
    whole = json.loads((tmp_path / "fall.json").read_text(encoding="utf-8"))["frozen"]
    [(stored,)] = sql(file_of(camp), "SELECT sum(length(json)) FROM frozen")
    assert 0 < stored < len(json.dumps(whole)) / 2


def test_a_frozen_row_reads_the_same_as_text_or_packed(newcomer, tmp_path):
    def exported(player, stored):
        file_of(player).parent.mkdir(parents=True)
        shutil.copy(FIXTURES / "format-3.sqlite", file_of(player))
        with closing(sqlite3.connect(file_of(player))) as connection, connection:
            connection.create_function("stored", 1, stored)
            connection.execute("UPDATE frozen SET json = stored(json)")
        player(f'export "{player.home}/out.json"')
        return json.loads((player.home / "out.json").read_text(encoding="utf-8"))["frozen"]

    packed = exported(newcomer, lambda text: zlib.compress(text.encode()))
    assert packed and packed == exported(Player(tmp_path / "other"), str)
