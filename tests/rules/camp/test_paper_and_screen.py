"""What is printed is what is played, and a game recorded is the same game played."""

import shutil

import pytest

from tests.rules.camp.keeper import Keeper


def deployed(scenario):
    return [group["name"] for group in scenario["deployment"] if group["name"]]


@pytest.mark.parametrize("mission", ["job-1", "first-light"])
def test_returned_reapers_are_shown_and_printed(keeper, tmp_path, mission):
    keeper("set fen status zombie")
    sheet = tmp_path / "sheet.html"
    assert "Fen" in deployed(keeper(f"scenario show {mission}")["scenario"])
    keeper(f'sheet scenario {mission} --out "{sheet}"')
    assert "Fen (zombie)" in sheet.read_text()
    keeper.see_through(f"start {mission}")
    assert [pack["name"] for pack in keeper.game["nasties"]].count("Fen") == 1
    assert "Fen" in deployed(keeper("scenario show")["scenario"])
    keeper(f'sheet scenario --out "{sheet}"')
    assert sheet.read_text().count("Fen (zombie)") == 1


def test_a_first_job_is_printed_with_the_options_that_it_turns_on(camp, tmp_path):
    before, during = tmp_path / "before.html", tmp_path / "during.html"
    camp(f'sheet reference job-1 --out "{before}"', "take 1", f'sheet reference --out "{during}"')
    assert before.read_text() == during.read_text()


def test_a_mission_is_shown_as_it_stands_on_the_board(tmp_path):
    k = Keeper.new(tmp_path / "home", written_chance=100).begin()
    k.see_through("rest")
    job = next(job for job in k("jobs")["jobs"] if job["twist"] == "as written")
    assert k(f'scenario show "{job["name"]}"') == k(f"scenario show job-{job['number']}")


def test_a_mission_is_shown_as_it_is_fitted_to_a_smaller_table(tmp_path):
    k = Keeper.new(tmp_path / "home", written_chance=100).begin()
    k.see_through("rest")
    job = next(job for job in k("jobs")["jobs"] if job["twist"] == "as written")
    k.write("collection.yaml", "table: 24 x 24")
    assert max(k(f'scenario show "{job["name"]}"')["scenario"]["table"]) <= 24


def test_an_unlocked_finale_is_shown_with_its_truth(camp):
    assert camp("scenario show siding-nine")["scenario"]["truths"]
    shown = camp("follow vaccine", "set clues 4", "scenario show siding-nine")["scenario"]
    assert camp("start siding-nine", "scenario show")["scenario"] == shown


def test_flags_skip_neither_the_returned_nor_the_result(keeper):
    keeper("set fen status zombie")
    assert keeper.asks("record job-1 --team ana --kills ana=1")[0] == "put_down"
    question = keeper("fen ana")["question"]
    assert (question["key"], question["default"]) == ("result", None)
    assert "won or lost" in keeper.refused("")


def test_a_recorded_job_is_offered_the_team_that_would_be_sent(keeper):
    keeper("set fen ranged 6")
    assert "Fen" in keeper("record job-1")["question"]["default"]


def test_a_recorded_game_gives_the_same_campaign(keeper, tmp_path):
    keeper("set fen status zombie", "set kits 2", "set ana wounds 1", "follow haven")
    keeper.write(
        "scenarios/yard.yaml",
        {
            "name": "Yard",
            "entry_points": ["Gate"],
            "humans": [{"who": "civilian", "count": 2}, {"who": "survivor", "name": "Moss"}],
            "objectives": [{"name": "Ring the bell"}],
            "events": [{"met": "Ring the bell", "text": "Bong.", "zombies": 2, "supplies": 3}],
        },
    )
    paper = Keeper(shutil.copytree(keeper.home, tmp_path / "paper"))
    keeper.see_through("start yard --team ana,bo")
    keeper("kill bo fen", "treat ana", "objective ring done")
    keeper.see_through("finish", join="yes")
    flags = "--team ana,bo --wounds ana=0 --put-down fen=bo --used kit --result won"
    paper.see_through(f"record yard {flags}", join="yes")
    assert paper.state == keeper.state
    # 8 + 3 - 4 eaten; two civilians join, and the urgent job costs one person.
    assert paper.counts == (7, 13, 3) and paper.reaper("Bo")["kills"] == 1
    assert paper("roster")["stores"] == keeper("roster")["stores"]
    assert paper.last["stores"]["kits"] == 1


@pytest.mark.parametrize("flags", ["--used kit", "--used supplies", "--rescued Moss"])
def test_what_was_never_there_cannot_be_recorded(keeper, flags):
    assert keeper.refused(f"record Bridge --team ana --result won {flags}")
