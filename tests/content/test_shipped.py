"""Our own YAML is kept ready read, and the copy is never out of date or anybody's own."""

import os
import shutil
import time

import pytest

from campaign.content import collection, decks, library
from campaign.content.files import shipped
from campaign.content.files.paths import bundled
from campaign.content.library import RULE_FILES, Library
from campaign.content.missions.scenarios import all_scenarios
from campaign.content.parsing.reader import Reader


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A copy of our files that nothing has read yet."""
    for folder in ("data", "scenarios"):
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(bundled(folder), tmp_path / "program" / folder, ignore=skipped)
    for module in (library, shipped):
        monkeypatch.setattr(module, "bundled", (tmp_path / "program").joinpath)
    monkeypatch.setattr(shipped, "_READ", {})
    next_run()
    yield tmp_path / "program/data"
    shipped._edition.cache_clear()


def next_run(home=None):
    shipped._READ.clear()
    shipped._edition.cache_clear()
    return Library(home)


def everything(ours):
    parts = [getattr(ours, "numbers" if name == "rules" else name) for name in RULE_FILES]
    more = decks.read_decks(ours), collection.default_collection(ours), dict(all_scenarios(ours))
    return [*parts, ours.charts, *more]


def test_a_second_run_reads_no_yaml_and_has_the_very_same_rules(installed, monkeypatch):
    first = everything(next_run())
    monkeypatch.delattr(Reader, "__init__")
    # By their text, since 6 == 6.0 and two mappings in different orders are equal.
    assert repr(everything(next_run())) == repr(first)


def test_a_changed_file_is_read_again(installed):
    assert next_run().numbers.run == 6
    rules = installed / "rules.yaml"
    later = rules.stat().st_mtime_ns + 10**10
    rules.write_text(rules.read_text("utf-8").replace("\nrun: 6", "\nrun: 7"), "utf-8")
    os.utime(rules, ns=(later, later))
    assert next_run().numbers.run == 7


@pytest.mark.parametrize("kept", [0, 8, 30])
def test_a_copy_that_is_cut_short_is_made_again(installed, kept):
    assert next_run().numbers.run == 6
    whole = (copy := installed / "__pycache__/data-rules.msgpack").read_bytes()
    copy.write_bytes(whole[:kept])
    assert next_run().numbers.run == 6 and copy.read_bytes() == whole


def test_it_plays_where_no_copy_can_be_kept(installed):
    (installed / "__pycache__").write_text("A file is in the way.")
    assert next_run().numbers.run == next_run().numbers.run == 6


def test_nothing_of_his_gets_into_the_copy(installed, tmp_path):
    (tmp_path / "rules.yaml").write_text("run: 9")
    (tmp_path / "story.yaml").write_text("trades: [COOK]\nfounders: [boss]")
    his = next_run(tmp_path)
    assert his.numbers.run == 9 and his.events
    ours = next_run()
    trades = {role.trade for event in ours.events.values() for role in event.cast.values()}
    assert ours.numbers.run == 6 and "cook" in trades and "COOK" not in trades


def test_nor_into_the_copy_of_a_mission(installed, tmp_path):
    (tmp_path / "types.yaml").write_text("zombie: {move: 9}")
    untouched = dict(all_scenarios(Library(None)))
    shutil.rmtree(installed / "__pycache__")
    assert dict(all_scenarios(next_run(tmp_path))) != untouched
    assert dict(all_scenarios(next_run())) == untouched


def test_ours_are_read_whatever_state_his_other_files_are_in(installed, tmp_path):
    (tmp_path / "weapons.yaml").write_text("rifle: {short: near}")
    assert next_run(tmp_path).humans["survivor"].weapon
    (tmp_path / "types.yaml").write_text("runner: {move: fast}")
    assert any(row.type == "runner" for row in next_run(tmp_path).chart("night").rows)


@pytest.mark.parametrize("file", ["scenarios/new.yaml", "content/new.py", "rules/model/new.py"])
def test_a_change_to_what_reads_them_outdates_the_copies(installed, monkeypatch, file):
    for folder in ("content", "rules/model"):
        (installed.parent / folder).mkdir(parents=True)
    monkeypatch.setattr(shipped, "__file__", str(installed.parent / "content/files/shipped.py"))
    assert next_run().numbers
    before = (copy := installed / "__pycache__/data-rules.msgpack").read_bytes()
    (installed.parent / file).touch()
    assert next_run().numbers and copy.read_bytes() != before


def test_a_copy_that_cannot_be_replaced_is_not_waited_for(installed, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr(time, "sleep", lambda _: pytest.fail("It waited."))
    assert next_run().numbers.run == 6 and not os.listdir(installed / "__pycache__")
