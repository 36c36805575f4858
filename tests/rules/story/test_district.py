"""The district, its scars, the foe, and the defence of the camp."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from campaign.content.collection import read_collection
from campaign.generator.assembly import assemble
from campaign.generator.hand import Hand
from campaign.generator.routes import Footprint
from campaign.generator.tabletop import Ground
from tests.generator.making import DECKS, LIBRARY
from tests.rules.camp.keeper import NUMBERS, Keeper
from tests.rules.story.telling import people, place, plan, rest, take

NASTY = {"name": "the Drover", "why": "{foe} is at {place}."}


def job_at(keeper, name):
    """The next job there."""
    while not (jobs := [each for each in keeper("jobs")["jobs"] if each["place"] == name]):
        rest(keeper.put(week=1, people=12))
    return jobs[0]


def test_the_first_board_is_in_the_district_that_is_then_founded(tmp_path, guessed_dangers):
    keeper = Keeper.new(tmp_path)
    offered = [job["place"] for job in keeper("jobs")["jobs"]]
    places = keeper.begin()("district")["places"]
    assert len({each["site"] for each in places}) == 8 and len(set(offered)) == 3
    assert set(offered) < {each["name"] for each in places}


@pytest.mark.parametrize("table", [(36, 36), (24, 24), (48, 20)])
@pytest.mark.parametrize("site", ["farm", "high street", "quarry"])
def test_a_places_terrain_stands_where_it_stood(site, table):
    owned, layouts = replace(read_collection(LIBRARY), table=table), []
    for number, goal in enumerate(["search", "fetch", "hunt", "escort", "cull", "hold"] * 2):
        hand = Hand(goal, site, "split team" if number == 3 else "fog")
        ground = Ground("seed", number >= 6)
        if made := assemble(DECKS, LIBRARY.rulebook, owned, hand, Random(number), ground=ground):
            plan = made.scenario
            terrain = [p for p in plan.places if p.piece or p.search]
            ways = {(p.name, p.at) for p in plan.entry_points}
            layouts.append(({(p.name, p.piece, p.at, p.size) for p in terrain}, ways))
            prints = [Footprint(p.at, p.size) for p in plan.places]
            assert all(a.gap(b) >= 0 for n, a in enumerate(prints) for b in prints[:n])
            assert all(
                Footprint(p.at, p.size).distance(plan.team.at) > 8 for p in terrain if p.search
            )
    assert len(layouts) >= 9 and all(each == layouts[0] for each in layouts)


def test_a_place_keeps_its_scars(keeper):
    job = keeper.job("safe")
    first = plan(keeper, job)
    gate = first["entry_points"][0]["name"]
    spot = next(p["name"] for p in first["places"] if p["search"] and not p["locked"])
    take(keeper, job)
    keeper(f'entry "{gate}" closed', "options dice app")
    keeper.see_through(f'search ana "{spot}"')
    keeper("options dice table", "set bo status dead")
    keeper.see_through("finish", result="won", body="no")
    now = place(keeper, job["place"])
    assert (now["state"], now["visits"]) == ("picked clean", 1) and "Bo fell here." in now["scars"]
    again = plan(keeper, job_at(keeper, job["place"]))
    assert {p["name"]: p["state"] for p in again["entry_points"]}[gate] == "barricaded"
    assert {p["name"]: p["search"] for p in again["places"]}[spot] == "picked clean"
    assert "where we lost Bo" in again["briefing"]


def test_an_ignored_job_overruns_its_place_until_one_is_won_there(tmp_path, guessed_dangers):
    goals = {
        goal: terms | {"overruns": True, "clears": False}
        for goal, terms in NUMBERS["goals"].items()
    }
    keeper = Keeper.new(tmp_path, goals=goals).begin()
    name = keeper.job("urgent")["place"]
    rest(keeper)
    assert place(keeper, name)["state"] == "overrun"
    keeper.see_through(f"record job-{job_at(keeper, name)['number']} --result won --kills ana=1")
    assert place(keeper, name)["state"] in ("visited", "picked clean")


def test_the_risen_come_back_once_and_then_haunt_where_they_fell(keeper):
    name = keeper.job("safe")["place"]
    keeper.do("safe", "--dead ana", "lost", **{"return": "6"})
    keeper.start("--team Bo")
    assert "Ana" in [each["name"] for each in keeper.game["nasties"]]
    keeper.see_through("finish", result="won")
    assert place(keeper, name)["state"] == "haunted"
    keeper.start("--team Bo")
    assert [each["name"] for each in keeper.game["nasties"]] == [None]
    keeper("abandon")
    assert "Ana" in [each["name"] for each in plan(keeper, job_at(keeper, name))["deployment"]]


def with_foe(keeper, card=NASTY):
    keeper.write("story.yaml", {"foes": [card], "pickets": 0})
    rest(keeper)
    assert keeper.camp["foe"] == {"name": "The Drover", "met": 0, "status": "at large"}
    assert [job["kind"] for job in keeper("jobs")["jobs"] if job["foe"]] == ["urgent"]
    return keeper.job("urgent")


def end_turn(keeper):
    keeper("options dice app")
    keeper.see_through("zombies")
    keeper("options dice table")


def foe_job(keeper):
    weeks = 0
    while not (jobs := [each for each in keeper("jobs")["jobs"] if each["foe"]]):
        rest(keeper)
        weeks += 1
    return jobs[0], weeks


def test_the_foe_gets_away_hurt_and_comes_back_changed(keeper):
    take(keeper, with_foe(keeper))
    keeper("kill ana drover")
    end_turn(keeper)
    assert keeper.heard("fled") and "The Drover" not in [n["name"] for n in keeper.game["nasties"]]
    keeper.see_through("finish", result="won")
    assert keeper.camp["foe"] == {"name": "The Drover", "met": 1, "status": "at large"}
    job, weeks = foe_job(keeper)
    again = plan(keeper, job)
    # Met in week 2, so out again in week 6, with one of the two answers to being shot.
    assert keeper.camp["week"] == 6 and again["deployment"] and weeks == 3
    assert [g["lives"] for g in again["deployment"] if g["name"] == "The Drover"] == [2]
    told = " ".join(keeper("district")["foes"][0]["told"])
    assert "given by Ana" in told
    assert (again["types"]["foe"]["hard_to_hit"] == 1) != ("2 zombies at its side" in told)


def test_a_foe_learns_from_how_it_was_hurt(keeper):
    lessons = {how: [{"rule": f"It was {how}.", "gains": {}}] for how in ("shot", "struck")}
    job = with_foe(keeper)
    keeper.write("story.yaml", {"foes": [NASTY], "nasty_lessons": lessons})
    take(keeper, job)
    keeper("melee cruz --with drover")
    while question := keeper.question:
        # Only one of the wound dice tells.
        keeper({"attack": "666", "defence": "1" * question.dice}.get(question.key, "611"))
    keeper.see_through("finish", result="won")
    assert keeper.heard("foe_changed")[0]["text"].endswith("It was struck.")


def test_a_new_season_mends_the_foe_and_restocks_what_was_picked_clean(keeper):
    job = with_foe(keeper)
    spot = next(p["name"] for p in plan(keeper, job)["places"] if p["search"] and not p["locked"])
    take(keeper, job)
    keeper("kill ana drover", "options dice app")
    keeper.see_through(f'search bo "{spot}"')
    keeper.see_through("finish", result="won")

    def known():
        picked = f"Picked clean: {spot}." in place(keeper, job["place"])["scars"]
        return picked, keeper("district")["foes"][0]["told"][-1].split()[1]

    assert known() == (True, "2")
    rest(keeper.put(week=12))
    assert known() == (False, "3") and keeper.camp["season"] == 2


def test_a_foe_that_is_killed_stays_dead_even_if_its_board_was_dealt_before(keeper):
    take(keeper, with_foe(keeper))
    keeper.put(week=11, threat=5).see_through("finish", result="won")
    assert keeper.job("defence")["foe"] == "The Drover"
    keeper("undo", *["kill ana drover"] * 3)
    keeper.see_through("finish", result="won")
    assert keeper.camp["foe"]["status"] == "dead" and keeper.camp["threat"] == 5 - 2 + 1
    assert not any("Drover" in json.dumps(plan(keeper, job)) for job in keeper("jobs")["jobs"])


@pytest.mark.parametrize(
    ("met", "status"), [("See off", "at large"), ("Put down the Drover", "dead")]
)
def test_a_game_on_paper_tells_how_the_foe_was_met(keeper, met, status):
    job = with_foe(keeper)
    keeper.see_through(f'record job-{job["number"]} --result lost --objectives "{met}"')
    assert (keeper.camp["foe"]["met"], keeper.camp["foe"]["status"]) == (1, status)


@pytest.mark.parametrize(("wounds", "status"), [(1, "at large"), (3, "dead")])
def test_a_leader_gets_away_wounded_and_is_finished_if_down(keeper, wounds, status):
    take(keeper, with_foe(keeper, NASTY | {"human": True}))
    keeper(f"set drover wounds {wounds}")
    end_turn(keeper)
    assert bool(keeper.heard("fled")) == (wounds == 1)
    keeper.see_through("finish", result="won")
    assert keeper.camp["foe"]["status"] == status


def attacked(keeper):
    keeper.write("story.yaml", {"foe_first": 100})
    rest(keeper)
    keeper.put(people=12, buildings="garden, workshop", threat=10)
    return keeper.job("defence")


def test_a_defence_is_fought_over_his_buildings_and_a_loss_costs_one(keeper):
    job = attacked(keeper)
    assert {"Garden shed", "Workshop"} < {each["name"] for each in plan(keeper, job)["places"]}
    keeper.see_through("rest")
    assert keeper.camp["buildings"] == [b for b in ("garden", "workshop") if b != job["about"]]


@pytest.mark.parametrize(("result", "left"), [("won", 11), ("lost", 12 - 4)])
def test_the_fence_is_held_by_named_people_who_can_die(keeper, result, left):
    job, here = attacked(keeper), people(keeper)
    take(keeper, job)
    one, other = [each["name"] for each in keeper.game["figures"] if each["side"] == "survivor"]
    assert {one, other} < set(here)
    keeper(f"set {one} status dead", f"set {other} status safe")
    keeper.see_through("finish", result=result, who_left="nobody", left_behind="no")
    assert "join" not in keeper.asked and keeper.camp["people"] == left
    assert one in people(keeper, "dead") and other in people(keeper)


@pytest.mark.parametrize(("result", "lives"), [("won", True), ("lost", False)])
def test_one_who_is_down_on_the_fence_lives_only_if_it_holds(keeper, result, lives):
    take(keeper, attacked(keeper))
    one = next(each["name"] for each in keeper.game["figures"] if each["side"] == "survivor")
    keeper(f"set {one} status unconscious")
    keeper.see_through("finish", result=result, who_left="nobody", left_behind="no")
    (fate,) = (each["fate"] for each in keeper("people")["people"] if each["name"] == one)
    assert fate == ("" if lives else "killed on the fence in week 2")


def test_every_board_has_an_easy_job_even_for_a_poor_team(keeper):
    keeper("retire ana", "retire bo", "retire cruz", "set dee wounds 1")
    for _ in range(4):
        rest(keeper)
        keeper("set dee wounds 1")
        assert max(job["chance"] for job in keeper("jobs")["jobs"]) >= 0.75
