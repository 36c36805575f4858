"""A retreat. The job pays 8, and the camp has 8 and eats 3, or 4 after a win."""

import json
import shutil

import pytest
from msgspec.structs import replace

from campaign.content.missions.scenarios import read_scenario
from campaign.generator.jobs import Dealer, Posting
from campaign.rules.model.season import Change
from tests.player import FIXTURES, QUIET
from tests.rules.camp.keeper import Keeper

OBJECTIVES = [
    {"name": "Look", "goal": "search", "place": "Shed", "actions": 2},
    {"name": "Bring", "goal": "fetch", "place": "Van", "item": "the pump"},
    {"name": "Out", "goal": "leave"},
    {"name": "Extra", "goal": "search", "place": "Bin", "optional": True},
]
TEAM = ("ana", "bo", "cruz", "dee")
LOOK, FIND = ["search ana shed", "search bo shed"], ["search cruz van"]


@pytest.fixture
def hired(tmp_path, monkeypatch):
    def hire(objectives=OBJECTIVES, supplies=8, **numbers):
        k = Keeper.new(tmp_path / "home", **numbers)
        k.write("charts/search.yaml", {"dice": "d6", "rows": {"1-6": "Dust."}})
        places = [{"name": name} for name in ("Shed", "Van", "Bin")]
        path = k.write("yard.yaml", QUIET | {"places": places, "objectives": objectives})
        plan, deal = read_scenario(k.session.library(), path), Dealer.deal
        terms = {"name": "Yard", "reward": Change(supplies, people=2), "if_ignored": Change()}
        monkeypatch.setattr(
            Dealer,
            "deal",
            lambda *each: [Posting(replace(job, **terms), plan) for job, _ in deal(*each)],
        )
        return k

    return hire


def play(k, *lines):
    for line in ("take 1 --team ana,bo,cruz,dee", *lines):
        k.see_through(line)


@pytest.mark.parametrize(
    ("lines", "kept", "part"),
    [
        ([f"leave {name}" for name in TEAM], 0, None),
        (["search ana bin"], 0, None),
        (LOOK[:1], 1, "25%"),
        (LOOK, 2, "half"),
        (LOOK + FIND, 2, "half"),
        ([*LOOK, *FIND, "leave cruz --force"], 4, "all"),
    ],
)
def test_a_lost_job_pays_for_what_was_done(hired, lines, kept, part):
    play(k := hired(), *lines)
    assert k.see_through("finish lost") == (5 + kept, 12, 3)
    told = f"The team got back from Yard with {part} of the work done. "
    told += f"The camp gets {kept} of its 8 supplies."
    assert [each["text"] for each in k.heard("job_paid")] == [told] * bool(kept)
    k(f'report "{k.home}/story.md"')
    assert (told in (k.home / "story.md").read_text(encoding="utf-8")) == bool(kept)


@pytest.mark.parametrize(
    ("named", "terms", "kept"),
    [
        ("none", {}, 0),
        ("out,extra", {}, 0),
        ("look", {}, 2),
        ("all", {}, 4),
        ("look", {"supplies": 5}, 1),  # 1.25
        ("look", {"supplies": 7}, 2),  # 1.75
        ("look", {"supplies": 10}, 3),  # 2.5
        ("look", {"retreat_pays": 100}, 4),
        ("all", {"retreat_pays": 0}, 0),
        ("all", {"objectives": OBJECTIVES[2:]}, 0),
    ],
)
def test_a_recorded_job_pays_for_the_objectives_named(hired, named, terms, kept):
    k = hired(**terms)
    assert k.see_through(f"record job-1 --result lost --objectives {named}")[0] == 5 + kept


def test_a_won_job_pays_once_and_a_rout_not_at_all(hired):
    k, line = hired(), "record job-1 --team ana --objectives all --result"
    assert k.see_through(f"{line} won")[0] == 8 + 8 - 4
    k("undo")
    k.see_through(f"{line} lost", left_behind="yes", recruit="no")
    assert k.counts[0] == 5 and not k.heard("job_paid")


def test_it_pays_with_the_clock_stopped(hired):
    k = hired().begin()
    k("options camp off")
    assert k.see_through("record job-1 --result lost --objectives look")[0] == 10


def test_he_is_told_once_and_only_where_it_can_pay(hired):
    k = hired()
    told = []
    for line in ("take 1", *LOOK, "abandon", "start first-light"):
        k.see_through(line)
        told += [(line, each["text"]) for each in k.told if "retreat" in each["text"]]
    text = "A retreat still pays for what was done, up to 4 supplies, if a Reaper comes home."
    assert told == [("take 1", text)]


@pytest.mark.parametrize("terms", [{"retreat_pays": 0}, {"objectives": OBJECTIVES[2:]}])
def test_nothing_is_promised_that_cannot_be_paid(hired, terms):
    (k := hired(**terms)).see_through("take 1")
    assert "retreat" not in json.dumps(k.told)


def test_a_slip_is_put_right(hired):
    play(k := hired(), *LOOK)
    assert k.see_through("finish lost")[0] == 7
    assert k("undo")["state"]["camp"]["supplies"] == 8
    assert k("redo")["state"]["camp"]["supplies"] == 7
    while (k("back")["question"] or {}).get("key") != "result":
        pass
    assert k.see_through("won")[0] == 8 + 8 - 4


def test_a_board_keeps_the_share_that_it_was_dealt_with(keeper):
    assert [job["retreat_pays"] for job in keeper("jobs")["jobs"]] == [50] * 3
    keeper.write("season.yaml", {"retreat_pays": 10})
    keeper.write("collection.yaml", {"table": [24, 24], "miniatures": {"zombie": 6}})
    assert [job["retreat_pays"] for job in keeper("jobs")["jobs"]] == [50] * 3
    keeper.write("season.yaml", {"retreat_pays": 101})
    assert "100" in keeper.refused("rest")


@pytest.mark.parametrize("afresh", [False, True])
def test_a_job_dealt_by_release_2_pays_nothing(tmp_path, afresh):
    (folder := tmp_path / "campaigns").mkdir()
    shutil.copy(FIXTURES / "format-2.sqlite", folder / "old.sqlite")
    (k := Keeper(tmp_path))("undo")
    if afresh:
        k.see_through("abandon", "take 2")
    assert [(job["retreat_pays"], job["turns"]) for job in k("jobs")["jobs"]] == [(0, None)] * 3
    k.see_through('objective "Drop the chain" done', "finish lost")
    assert k.heard("came_home") and k.heard("week_ended") and not k.heard("job_paid")
