"""The camp's people, and the Reapers' traits, bonds and obituaries."""

import os
import time

import pytest

from tests.benchmarks.continuity import ReadLife
from tests.generator.making import DECKS, LIBRARY
from tests.rules.story.telling import cool_dice, people, plan, rest


def test_a_campaign_with_no_season_has_no_story(camp):
    camp("record Away --result lost --dead ana")
    while camp.last["question"]:
        camp("1" if camp.last["question"]["kind"] == "roll" else "")
    assert {(each["trait"], each["bond"]) for each in camp.state["roster"]} == {(None, None)}
    assert not camp.events("obituary") and camp("previously")["previously"] is None
    for line in ("people", "district", "buy", "choose 1", "demolish garden"):
        assert "takes a job" in camp.refused(line)


def test_the_named_number_the_count_whatever_changes_it(keeper):
    lines = [
        "set people 15",
        "set people 9",
        "recruit",
        "retire ana",
        "set ana status active",
        "undo",
    ]
    for line in lines:
        keeper.see_through(line)
        assert len(people(keeper)) == keeper.camp["people"], line
    keeper.put(supplies=0).see_through("rest", hunger="3")
    assert len(people(keeper)) == keeper.camp["people"] == 9 - 1 - 3
    assert len({each["trait"] for each in keeper.state["roster"]}) == 7


def test_the_board_names_whom_it_costs_and_that_one_is_lost(keeper):
    shown, here = keeper("jobs"), people(keeper)
    lines = [
        text for notice in shown["notices"] for _, text in notice["lines"] if "1 person" in text
    ]
    (doomed,) = [name for name in here if f", {name} the " in lines[0]]
    rest(keeper)
    assert set(here) - set(people(keeper)) == {doomed}
    assert f"{doomed} the " in keeper.heard("job_ignored")[0]["text"]


def test_the_quartermaster_is_the_last_to_go(keeper):
    keeper.put(people=1)
    assert [p["trade"] for p in keeper("people")["people"] if p["status"] == "here"] == [
        "quartermaster"
    ]


def test_a_recruit_is_one_of_the_people_and_dies_as_one(keeper):
    first = people(keeper)[4]
    keeper(f"recruit {first.lower()}", "recruit Zed")
    assert sorted(people(keeper, "reaper")) == sorted([first, "Zed"]) and keeper.reaper(first)
    keeper.see_through("record Away --result lost --team Zed --dead Zed")
    assert "Zed" in people(keeper, "dead")


def test_the_rescued_keeps_the_name_and_is_never_waiting_again(keeper):
    while not (jobs := [j for j in keeper("jobs")["jobs"] if j["goal"] == "rescue"]):
        rest(keeper)
    (job,) = jobs
    assert job["about"] in plan(keeper, job)["briefing"]
    keeper.see_through(f"record job-{job['number']} --result won --kills bo=2")
    new = [p for p in keeper("people")["people"] if p["name"] == job["about"]]
    assert [(p["status"], p["trade"], p["brought_by"]) for p in new] == [
        ("here", job["trade"], "Bo")
    ]
    rest(keeper)
    while not (jobs := [j for j in keeper("jobs")["jobs"] if j["goal"] == "rescue"]):
        rest(keeper.put(week=1, people=14))
    assert jobs[0]["about"] != job["about"]


def carried_out(keeper):
    keeper.start()
    keeper("set bo wounds 3", "carry ana bo", "set turn 2", "leave ana")
    keeper.see_through("finish", result="won", injury="6")


def test_carrying_a_comrade_makes_a_bond_that_steadies_both_and_is_missed(keeper):
    carried_out(keeper)
    assert (keeper.reaper("Ana")["bond"], keeper.reaper("Bo")["bond"]) == ("Bo", "Ana")
    keeper("set bo wounds 0", "set bo name Zed")
    keeper.start("--team Ana,Zed,Dee")
    assert [cool_dice(keeper, name) for name in ("ana", "zed", "dee")] == [3, 3, 2]
    keeper("set zed status dead")
    assert cool_dice(keeper, "ana") == 2
    keeper.see_through("finish", result="won")
    assert (
        keeper.reaper("Ana")["bond"] is None
        and "Leaves Ana." in keeper.heard("obituary")[0]["text"]
    )
    keeper.start("--team Ana")
    assert cool_dice(keeper, "ana") == 1
    keeper.see_through("finish", result="won")
    keeper.start("--team Ana")
    assert cool_dice(keeper, "ana") == 2


def test_one_who_is_grieving_forms_no_bond(keeper):
    keeper("set ana bond cruz")
    keeper.start()
    keeper("set cruz status dead", "set bo wounds 3", "carry ana bo", "set turn 2", "leave ana")
    keeper.see_through("finish", result="won", injury="6")
    assert keeper.reaper("Ana")["marks"] == ["grieving"] and keeper.reaper("Bo")["bond"] is None


def test_a_death_set_right_gives_the_bond_back(keeper):
    keeper("set ana bond bo")
    keeper.see_through("record Away --result lost --dead bo")
    keeper("set bo status active")
    assert (keeper.reaper("Ana")["bond"], keeper.reaper("Ana")["marks"]) == ("Bo", [])


def test_an_obituary_keeps_the_three_weightiest_deeds(keeper):
    """Being there when the camp began is the lightest, and is the one to go."""
    for kills, dead in ((4, "none"), (5, "none"), (6, "ana")):
        keeper.put(supplies=20, threat=0)
        keeper.see_through(f"record Away --result won --kills ana={kills} --dead {dead}")
    text = keeper.heard("obituary")[0]["text"]
    assert all(word in text for word in (" four ", " five ", " six ")) and "began" not in text


def test_five_games_together_make_one_bond(keeper):
    for game in range(1, 6):
        keeper.put(supplies=20, threat=0).see_through("record Away --result won --kills ana=1")
        assert sum(bool(each["bond"]) for each in keeper.state["roster"]) == 2 * (game == 5)


def test_an_obituary_is_made_of_the_deads_own_deeds(keeper):
    carried_out(keeper)
    assert keeper.heard("game_told")[0]["text"].split(".")[0].count("Bo") == 1
    keeper("set ana nickname Zip")
    keeper.see_through("record Away --result lost --team Ana,Cruz --kills ana=2 --dead ana,cruz")
    ana, cruz = (each["text"] for each in keeper.heard("obituary"))
    assert ana.startswith('Ana "Zip" went out twice and put down two.')
    assert 'on the job "Yard"' in ana and 'Killed on the job "Away" in week 2.' in ana
    assert "Yard" not in cruz and "Bo" not in cruz
    assert keeper("show ana")["obituary"] == ana


def test_previously_is_told_after_a_day_away(keeper):
    keeper.see_through("record Away --result lost --dead ana")
    assert keeper("status")["previously"] is None
    for hours, told in ((23, False), (25, True)):
        os.utime(keeper.session.umpire.save.path, (time.time() - hours * 3600,) * 2)
        assert bool(text := keeper("status")["previously"]) == told
    assert text.startswith('Last time out, the team lost "Away", and Ana did not come home.')
    assert text.count(". ") + 1 in (3, 4) and "week 2 of season 1" in text


def test_no_name_of_the_camps_is_a_recruits_or_a_strangers():
    hooks = {each.name for site in DECKS.sites.values() for each in site.person + site.beast}
    others = {*hooks, *LIBRARY.recruits.names, *(each.name for each in LIBRARY.recruits.ready)}
    assert not others & {*LIBRARY.story.names, *(each.name for each in LIBRARY.story.foes)}


@pytest.mark.parametrize(("seed", "answers"), [(1, "judgement"), (2, "first")])
def test_a_season_never_contradicts_itself(seed, answers):
    life = ReadLife(LIBRARY.rulebook, "sensible", ("garden", "palisade"), seed, answers)
    life.season()
    keys = [key for _, key, _ in life.drawn]
    assert life.buried and life.faults == [] and life.unanswered == 0
    assert len(keys) == len(set(keys)) >= 8
