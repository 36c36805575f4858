"""A journal step holds only what differs, and still leads to exactly the record it left."""

import json
from copy import deepcopy

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.store import bounds, migrations
from campaign.store.migrations.walker import Migration
from campaign.store.patches import between, patched
from tests.player import FIXTURES, Player

WORDS = st.sampled_from(["is", "gone", "items", "0"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner),
    max_leaves=12,
)


@given(VALUES, VALUES)
def test_a_patch_gives_the_other_value_with_its_types_and_order(old, new):
    patch = json.loads(json.dumps(between(old, new)))
    assert json.dumps(patched(deepcopy(old), patch)) == json.dumps(new)


def test_a_patch_leaves_out_what_is_shared():
    old = {"turn": 1, "notes": ["a", "b"], "figures": [{"aim": 0, "xp": 1}, {"aim": 0}]}
    new = {"turn": 1, "notes": ["a", "b", "c"], "figures": [{"aim": 2, "xp": 1}]}
    assert between(old, new) == {
        "notes": ["items", 3, {"2": "c"}],
        "figures": ["items", 1, {"0": {"aim": 2}}],
    }


@pytest.mark.parametrize(
    "patch", [{"a": 1}, ["items", 3, {}], ["items", -1, {}], ["items", 1, {"1": 0}], ["gone"], []]
)
def test_a_patch_that_does_not_fit_is_refused(patch):
    with pytest.raises(msgspec.ValidationError):
        patched([0], patch)


@pytest.mark.parametrize("finished", [False, True], ids=["in a game", "on a finished game"])
def test_each_note_adds_as_much_to_an_export_and_an_import_as_the_last(
    table, tmp_path, monkeypatch, finished
):
    checked, in_bounds, sizes, work = [], bounds.Audit._in_bounds, [], []

    def counting(audit, key, record):
        checked.extend(getattr(record, "notes", ()))
        in_bounds(audit, key, record)

    monkeypatch.setattr(bounds.Audit, "_in_bounds", counting)
    if finished:
        table("finish won 1")
    for batch in range(3):
        path = tmp_path / f"{batch}.json"
        table(*[f"note {'Bo held the door. ' * 5}"] * 20, f'export "{path}"')
        checked.clear()
        Player(tmp_path / str(batch))(f'import "{path}"')
        sizes.append(path.stat().st_size)
        work.append(len(checked))
    for first, second, third in (sizes, work):
        assert third - second == pytest.approx(second - first, rel=0.02)


@pytest.mark.parametrize("ending", ["sqlite", "json"])
def test_a_later_migration_is_given_whole_records(table, tmp_path, monkeypatch, ending):
    def shout(record):
        return record | {"notes": [note.upper() for note in record["notes"]]}

    def notes():
        return player.session.umpire.read(
            lambda scene: (scene.world.game or scene.ledger.records()[0]).notes
        )

    table("note one", "finish won 1", "note two", "note three", "undo")
    table(f'export "{tmp_path}/f.json"')
    later = [*migrations.MIGRATIONS, Migration(game=shout, record=shout)]
    monkeypatch.setattr(migrations, "MIGRATIONS", later)
    player = Player(table.home if ending == "sqlite" else tmp_path / "elsewhere")
    if ending == "json":
        player(f'import "{tmp_path}/f.json"')
    assert player("redo") and notes() == ["ONE", "TWO", "THREE"]
    assert player("undo", "undo", "undo")["state"]["game"] and notes() == ["ONE"]
    assert player("undo") and notes() == []


def test_undo_gives_the_whole_records_that_release_2_kept(newcomer):
    old = json.loads((FIXTURES / "format-2.json").read_text(encoding="utf-8"))
    newcomer(f'import "{FIXTURES / "format-2.json"}"')

    def within(was, now):
        """Later formats may add fields. A game's `board` is now its `job_board`."""
        if isinstance(was, dict):
            now = {"board": now.get("job_board")} | now
            return all(within(each, now[key]) for key, each in was.items())
        if isinstance(was, list):
            return len(was) == len(now) and all(map(within, was, now))
        return was == now

    with newcomer.session.umpire.save.transaction(write=True) as ledger:
        for number in range(old["desk"]["head"], 0, -1):
            ledger.cross(number)
            for key, image in old["journal"][number - 1]["images"].items():
                assert within(image, ledger.get(key)), (number, key)


def test_a_small_export_is_imported_in_600_mb_of_address_space(newcomer):
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (600_000 * 1024,) * 2)

    done = newcomer.shell("import", FIXTURES / "format-2.json", preexec_fn=cap)
    assert done.returncode == 0, done.stderr
