"""Teams of one to eight, and who is credited with what."""

import pytest

from campaign.rules.camp.team_size import for_a_team_of
from campaign.rules.model.scenario import Horde, Scenario
from tests.rules.camp.test_links import at_its_last_clue
from tests.rules.story.telling import plan
from tests.sheets.test_sheets import Page


@pytest.mark.parametrize("size", ["0", "9", "many"])
def test_a_team_is_one_to_eight(camp, size):
    assert "1, 2, 3, 4, 5, 6, 7 or 8" in camp.refused(f"options team_size {size}")


def test_it_is_no_option_of_one_game(camp):
    assert "whole campaign's" in camp.refused("start first-light --option team_size=2")


def test_until_it_is_set_it_is_that_of_the_rules(camp):
    camp.write("rules.yaml", {"team_size": 3})
    assert camp("options")["options"]["team_size"] == "3"


@pytest.mark.parametrize(("size", "more"), [(1, -1), (2, -1), (3, 0), (6, 1), (8, 2)])
def test_a_dealt_board_is_fitted_to_the_team_and_so_is_its_pay(keeper, size, more):
    keeper.put(supplies=30).see_through("recruit Gus")
    keeper.see_through("recruit Hal")
    before = keeper("jobs")["jobs"]
    after = keeper(f"options team_size {size}", "jobs")["jobs"]
    assert [job["reward"]["supplies"] for job in after] == [
        job["reward"]["supplies"] + more for job in before
    ]
    for job in after:
        scenario = plan(keeper, job)
        assert scenario["team"]["size"] == size
        wanted = [o["figures"] or 0 for o in scenario["objectives"] if o["goal"] != "escort"]
        assert max(wanted) <= max(size * 3 // 4, 1)
    keeper.see_through("take 1")
    assert sum(each["side"] == "reaper" for each in keeper.game["figures"]) == size
    assert keeper("undo", "undo", "jobs")["jobs"] == before


def test_a_new_board_is_paid_for_the_team(keeper):
    keeper("options team_size 6")
    keeper.see_through("rest")
    assert sorted(job["reward"]["supplies"] for job in keeper("jobs")["jobs"]) == [3, 5, 9]


def test_a_large_team_is_offered_recruits_until_it_is_whole(keeper):
    keeper.put(supplies=30)("options team_size 8")
    assert "only 6" in keeper.said
    keeper.do("urgent", recruit="no")
    assert "2 recruits" in keeper.asked["recruit"]["text"]


def test_the_report_credits_each_player_with_his_own_games(camp, tmp_path):
    camp("set ana player <Sam>", "set bo player Jo")
    camp("record One --team ana,bo --kills ana=3,bo=1 --result won 1")
    camp(
        "set bo player <Sam>", "record Two --team ana,bo --kills bo=2 --dead ana --result won 1 no"
    )
    camp(f'report "{tmp_path}/r.html"')
    text = Page((tmp_path / "r.html").read_text(encoding="utf-8")).text
    assert "<Sam> ran Ana and Bo: 2 games and 5 kills, and lost Ana." in text
    assert "Jo ran Bo: 1 game and 1 kill." in text


def test_a_dealt_board_follows_a_house_rule_each_time_that_it_changes(keeper):
    keeper("jobs")
    for size in (6, 2, 4):
        keeper.write("rules.yaml", {"team_size": size})
        assert {plan(keeper, job)["team"]["size"] for job in keeper("jobs")["jobs"]} == {size}


@pytest.mark.parametrize("house_rule", [True, False])
def test_a_rumours_written_mission_is_a_job_for_the_team_too(keeper, house_rule):
    keeper.write("rules.yaml", {"team_size": 2}) if house_rule else keeper("options team_size 2")
    assert plan(keeper, at_its_last_clue(keeper).job("final"))["team"]["size"] == 2


def test_a_job_under_way_keeps_its_team_and_its_pay(keeper):
    before = keeper("jobs")["jobs"]
    keeper.see_through("take 1")
    after = keeper("options team_size 8", "jobs")["jobs"]
    assert after[0] == before[0] and [job["team_size"] for job in after] == [4, 8, 8]


@pytest.mark.parametrize(("size", "waves"), [(1, (1, 1, 2)), (6, (2, 6, 8)), (8, (2, 8, 10))])
def test_waves_keep_their_proportion_rounded_up(size, waves):
    written = Scenario("Yard", horde=Horde(waves=(1, 4, 5)))
    assert for_a_team_of(size, written).horde.waves == waves


@pytest.mark.parametrize(("size", "offered"), [(4, False), (5, True)])
def test_a_roster_is_full_with_two_to_spare(keeper, size, offered):
    keeper.put(supplies=30)(f"options team_size {size}")
    keeper.do("urgent", recruit="no")
    assert ("recruit" in keeper.asked) == offered
