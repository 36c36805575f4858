"""Each format's fixtures were made by the release that wrote it. Never remake them."""

import json
import sqlite3
from contextlib import closing

import pytest

from campaign.store import migrations, peek, save
from campaign.store.migrations.walker import Migration, walk
from campaign.umpire.commands.base import command_from
from tests.player import FIXTURES
from tests.store.test_saves import file_of, reasons, sql

OLD = (FIXTURES / "format-1.sqlite").read_bytes()
OLD_BACKUP = "backups/fall/20240101-120000-000000-end-of-game-1.sqlite"
# For each fixture, the lines typed into release 1: each with the values that then changed, by
# their paths, and the paths that vanished. A path ending in # is a list's length.
RECORDED = json.loads((FIXTURES / "format-1-states.json").read_text(encoding="utf-8"))
# A value of the type that release 1 saved for each argument. The rest are text.
SAMPLES = {
    **dict.fromkeys(["new", "bonus", "stacking", "lit", "charge"], True),
    **dict.fromkeys(["player", "nasties", "friends", "fear", "modifier", "number", "count"], 2),
    "squares": ["a1", "b2"],
    "hordes": ["green", "blue"],
    "computers": [2],
    "stats": [1, 2, 2, 2],
    "options": {"noise": "off"},
    "reach": "short",
    "result": "won",
    "state": "open",
    "told": {"team": "Ana"},
}


def bring(player, name="format-1.sqlite"):
    if name.endswith(".json"):
        player(f'import "{FIXTURES / name}"')
    else:
        player.write("campaigns/fall.sqlite", (FIXTURES / name).read_bytes())
        player.reopen()


def value_at(value, path):
    for key in path.split("/")[1:]:
        if key == "#":
            return len(value)
        value = value[int(key) if isinstance(value, list) else key]
    return value


@pytest.mark.parametrize("ending", ["sqlite", "json"])
def test_format_1_opens_and_plays_on(newcomer, ending):
    """These files were made by the first release. Never remake them."""
    bring(newcomer, f"format-1.{ending}")
    question = newcomer("status")["question"]
    assert (question["key"], question["figure"], question["needs"]) == ("wound", "Zoë", 5)
    assert (newcomer.state["games_played"], newcomer.reaper("Bo")["status"]) == (1, "zombie")
    assert len(newcomer.state["board"]["figures"]) == 4
    newcomer("51", "finish won 1 no")
    assert "put down by Zoë" in newcomer.reaper("Bo")["fate"]
    assert newcomer.reaper("Zoë")["skills"] == ["Headhunter"]
    assert newcomer("board show")["question"]["key"] == "pips"
    while newcomer.type("undo")["ok"]:
        pass
    assert newcomer.reaper("Ana")["xp"] == 0


@pytest.mark.parametrize("ending", ["sqlite", "json"])
def test_format_2_opens_and_plays_on(newcomer, ending):
    """Week 2 of a season, in a job, with two hits of Zoë's waiting for their wound dice."""
    bring(newcomer, f"format-2.{ending}")
    assert newcomer.asks("status") == ("wound", 2, 6)
    camp, zombies = newcomer.state["camp"], newcomer.game["zombies"]
    assert (camp["week"], camp["supplies"], camp["buildings"]) == (2, 20 - 4, ["garden"])
    assert (newcomer.game["scenario"], newcomer.figure("Dee")["aim"]) == ("Toll Bridge", 1)
    assert newcomer("61")["state"]["game"]["zombies"] == zombies - 1
    played_on = newcomer.state
    while newcomer.type("undo")["ok"]:
        pass
    assert (newcomer.state["camp"], newcomer.reaper("Ana")["kills"]) == (None, 0)
    while newcomer.type("redo")["ok"]:
        pass
    assert newcomer.state == played_on and newcomer.reaper("Zoë")["kills"] == 3
    assert newcomer("board show")["question"]["key"] == "first"


@pytest.mark.parametrize("ending", ["sqlite", "json"])
def test_format_3_opens_and_plays_on(newcomer, ending):
    """Week 2, after Bo's death and an event, with two hits of Zoë's waiting for wound dice."""
    bring(newcomer, f"format-3.{ending}")
    assert newcomer.asks("status")[:2] == ("wound", 2)
    camp = newcomer.state["camp"]
    assert (camp["week"], camp["people"], camp["foe"]["name"]) == (2, 10, "Mother Crake")
    assert (newcomer.game["scenario"], newcomer.figure("Dee")["aim"]) == ("Odds and Ends", 1)
    played_on = newcomer("61")["state"]
    assert played_on["game"]["zombies"] == 1 and "Sybil" in json.dumps(newcomer("people"))
    while newcomer.type("undo")["ok"]:
        pass
    assert (newcomer.state["camp"], newcomer.reaper("Bo")["status"]) == (None, "active")
    while newcomer.type("redo")["ok"]:
        pass
    assert newcomer.state == played_on


@pytest.mark.parametrize("name", RECORDED)
def test_undo_to_the_first_step_and_redo_to_the_last_give_what_release_1_gave(newcomer, name):
    bring(newcomer, name)
    expected = {}
    for number, (line, changed, vanished) in enumerate(RECORDED[name]):
        gone = tuple(f"{path}/" for path in vanished)
        expected = {k: v for k, v in expected.items() if not f"{k}/".startswith(gone)} | changed
        found = newcomer.type(line) | {"stores": newcomer("roster")["stores"]}
        assert {path: value_at(found, path) for path in expected} == expected, (number, line)


def test_undo_and_redo_keep_the_stores(newcomer):
    """A bag of 2 kits, 3 flares and a crossbow was found in each of two games."""
    bring(newcomer, "format-1-stores.json")
    while newcomer.type("undo")["ok"]:
        pass
    assert newcomer("roster")["stores"] == {"kits": 0, "flares": 0, "supplies": 0, "weapons": []}
    while newcomer.type("redo")["ok"]:
        pass
    assert newcomer.game["kits"] == 7  # the correction that had been undone
    newcomer("undo")
    assert (newcomer.game["kits"], newcomer.game["weapons"]) == (4, ["crossbow"])
    assert newcomer("roster")["stores"] == {
        "kits": 2,
        "flares": 3,
        "supplies": 0,
        "weapons": ["crossbow"],
    }


def test_every_command_that_format_1_can_hold_becomes_its_typed_command():
    released = json.loads((FIXTURES / "format-1-commands.json").read_text())
    for name, arguments in released.items():
        args = {key: SAMPLES.get(f"{name}.{key}", SAMPLES.get(key, "x")) for key in arguments}
        request = {"name": name, "args": args}
        for migration in migrations.MIGRATIONS:
            request = migration.command(request)
        typed = command_from(request["name"], request["args"])
        kept = json.loads(json.dumps(typed.args()))
        assert typed.tag() == name
        assert [kept["piece" if key == "kind" else key] for key in args] == [*args.values()]


def test_the_walker_reaches_every_place_where_a_record_is_kept():
    whole = json.loads((FIXTURES / "format-1-stores.json").read_text(encoding="utf-8"))
    move = whole["desk"]["parked"]
    whole["desk"] |= {"open": move, "undone": move, "before_back": [[1, move], [0, None]]}
    untouched = json.dumps(whole)
    changes = {kind: lambda _, kind=kind: kind for kind in Migration._fields if kind != "first"}
    new = walk(whole, Migration(**changes))
    assert json.dumps(whole) == untouched
    assert [new[key] for key in ("campaign", "game", "board")] == ["campaign", "game", "board"]
    assert (new["roster"], new["games"]) == (["reaper"] * 6, ["record"])
    assert {new["desk"][key] for key in ("open", "parked", "undone")} == {"command"}
    assert new["desk"]["before_back"] == [[1, "command"], [0, None]]
    game = whole["game"]
    assert [new["frozen"][game[key]] for key in ("scenario", "rulebook")] == [
        "scenario",
        "rulebook",
    ]
    steps = [each["step"] for each in new["journal"]]
    assert {step["command"] for step in steps} == {"command"}
    assert {event for step in steps for event in step["events"]} == {"event"}
    images = [pair for each in new["journal"] for pair in each["images"].items()]
    assert all(image in (None, key.partition("/")[0]) for key, image in images)
    assert {image for _, image in images} >= {"campaign", "game", "board", "reaper"}


def test_the_first_write_upgrades_once_after_a_backup(newcomer):
    bring(newcomer)
    newcomer("status")
    assert file_of(newcomer).read_bytes() == OLD
    names = peek.names_in(file_of(newcomer))
    newcomer.refused("move nobody")
    assert peek.names_in(file_of(newcomer)) == names and "Zoë" in names["reaper"]
    newcomer("51", "note Quiet")
    assert reasons(newcomer) == ["before upgrading"]
    assert sql(newcomer.last["backups"][0]["file"], "PRAGMA user_version") == [(1,)]
    assert sql(file_of(newcomer), "PRAGMA user_version") == [(3,)]
    columns = sql(file_of(newcomer), "SELECT name FROM pragma_table_info('reapers')")
    assert columns == [("id",), ("name",), ("status",), ("json",)]


def test_an_upgrade_that_fails_half_way_changes_nothing(newcomer, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    bring(newcomer)
    monkeypatch.setattr("campaign.store.ledger.Ledger.add_step", full)
    assert "disk is full" in newcomer.refused("51")
    assert file_of(newcomer).read_bytes() == OLD


def test_list_and_backups_leave_old_files_alone(newcomer):
    bring(newcomer)
    backup = newcomer.write(OLD_BACKUP, OLD)
    (listed,) = newcomer("list")["campaigns"]
    assert (listed["name"], listed["problem"], listed["games_played"]) == ("Fall", None, 1)
    assert [each["campaign"] for each in newcomer("backups")["backups"]] == ["Fall"]
    assert file_of(newcomer).read_bytes() == backup.read_bytes() == OLD


def test_restore_knows_a_healthy_old_save_and_leaves_the_backup_alone(newcomer):
    bring(newcomer, "format-1-stores.sqlite")
    backup = newcomer.write(OLD_BACKUP, OLD)
    assert newcomer("restore fall")["question"]["figure"] == "Zoë"
    assert reasons(newcomer) == ["before restoring", "end of game 1"]
    assert backup.read_bytes() == OLD
    assert newcomer("undo", "restore 1")["state"]["game"]["kits"] == 4


def test_a_read_only_old_save_can_be_looked_at(newcomer, monkeypatch):
    # File permissions do not bind root, so have SQLite open it as it would a protected file.
    connect = sqlite3.connect
    monkeypatch.setattr(
        save.sqlite3,
        "connect",
        lambda name, *a, **k: connect(str(name).replace("=rw", "=ro"), *a, **k),
    )
    bring(newcomer)
    assert newcomer("log", "status")["question"]["figure"] == "Zoë"
    assert "read-only" in newcomer.refused("51")
    assert reasons(newcomer) == [] and file_of(newcomer).read_bytes() == OLD


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE games",
        "DELETE FROM states",
        "UPDATE reapers SET xp = 'lots'",
        "UPDATE journal SET images = 'none'",
        "UPDATE journal SET command = '[]'",
    ],
)
def test_a_damaged_old_save_is_explained_and_left_alone(newcomer, statement):
    path = newcomer.write("campaigns/fall.sqlite", OLD)
    sql(path, statement)
    spoiled = path.read_bytes()
    assert "damaged" in newcomer.type("undo")["error"]
    assert path.read_bytes() == spoiled


# Actions that release 2 had open, each with how it ended there after the answers in `then`.
OPEN = json.loads((FIXTURES / "format-2-open.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", OPEN, ids=lambda case: "/".join(case["typed"]))
def test_an_action_left_open_in_release_2_ends_as_it_would_have(newcomer, case):
    old = (FIXTURES / f"format-2-open-{case['save']}.sqlite").read_bytes()
    # A rest goes by the numbers in force, and these were release 2's.
    newcomer.write("season.yaml", {"paces": {"normal": {"mouths": 7, "threat": 6}}})
    with closing(sqlite3.connect(newcomer.write("campaigns/fall.sqlite", old))) as file, file:
        file.execute("UPDATE states SET json = ? WHERE key = 'desk'", [json.dumps(case["desk"])])
    newcomer.reopen()
    then = case["then"]
    if case["key"] in ("pay", "skip"):
        # He had not agreed to it, so it must not have begun. Redo is his yes.
        assert newcomer.last["question"] is None and len(newcomer.state["roster"]) == 6
        then = ["redo", *then[1:]]
    else:
        assert newcomer.last["question"]["key"] == case["key"]
    state = newcomer(*then)["state"]
    camp = state["camp"] and {key: state["camp"][key] for key in case["camp"]}
    assert (camp, state["game"] and state["game"]["turn"]) == (case["camp"], case["turn"])
    fields = ("name", "status", "games", "kills", "wounds", "xp")
    assert [[each[field] for field in fields] for each in state["roster"]] == case["roster"]
