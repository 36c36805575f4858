"""Games recorded in release 2, whose questions have changed since.

The export was made there, in a campaign called A, and the expected values are what it gave:
`set eli ranged 6`; `record job-1 --result won --kills ana=2`, Enter, 1, Enter;
`record "first light"`, Enter, ana 1, then Enter for all but the rumour's 1;
`record Paper`, Enter four times, lost, yes, 6, no, no; `undo`.
"""

import pytest

from tests.player import FIXTURES

EXPORT = FIXTURES / "format-2-records.json"


@pytest.fixture
def old(newcomer):
    newcomer(f'import "{EXPORT}"')
    return newcomer


def test_back_into_a_finished_job_keeps_its_team(old):
    old("undo", "back", "")
    assert [each["games"] for each in old.state["roster"]] == [1, 1, 1, 1, 0, 0]


def test_back_retraces_the_lists_as_they_were_typed(old):
    old("redo")
    while old.asks("back")[0] != "result":
        pass
    assert [old.asks("back")[0] for _ in range(4)] == ["dead", "wounds", "kills", "team"]
    assert old.state["games_played"] == 2


def test_enter_for_the_result_still_means_what_was_proposed(old):
    assert old.asks("back")[0] == "rumour"
    assert old.state["games_played"] == 1


def test_an_open_record_keeps_its_fate_roll_and_asks_about_the_rest(old):
    question = old("redo")["question"]
    assert (question["key"], question["figure"]) == ("left_behind", "Dee")
    old("no", "1", "")
    assert [each["status"] for each in old.state["roster"][:4]] == ["zombie", *["active"] * 3]


def test_its_own_export_is_replaced_unasked(old):
    copy = old.write("x.json", EXPORT.read_bytes())
    old(f'export "{copy}"')
    assert '"format": 3' in copy.read_text(encoding="utf-8")
