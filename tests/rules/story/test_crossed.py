"""The story when something cuts across it: a correction, a death, or a clock that has stopped."""

import json
import re

import pytest

from tests.rules.camp.keeper import NUMBERS
from tests.rules.story.telling import TWO, cool_dice, only, people, rest, take

WEEK_2 = {"when": {"week": 2}}


def camp_chart(player, **row):
    player.write("charts/camp.yaml", {"dice": "d6", "rows": {"1-6": {"text": "So."} | row}})
    player.reopen()


def choices(first):
    return {"choices": [{"label": "Yes"} | first, TWO[1]]}


def named_by_the_board(keeper):
    goals = {key: each | {"told": ["{who} goes."]} for key, each in NUMBERS["goals"].items()}
    keeper.write("season.yaml", json.dumps(NUMBERS | {"goals": goals}))
    rest(only(keeper, row=WEEK_2 | {"cast": dict.fromkeys("abcdefghi", "person")}))
    return keeper.job("urgent")["neglect"].split()[0], people(keeper)


def test_an_event_settled_by_a_rest_does_not_change_whom_the_board_named(keeper):
    name, before = named_by_the_board(keeper)
    rest(keeper)
    assert set(before) - set(people(keeper)) == {name}
    assert f"{name} the" in keeper.heard("job_ignored")[0]["text"]


def test_nor_do_those_who_are_brought_in_that_week(keeper):
    terms = {"reward": {"people": 30}, "told": ["{who} goes."], "ignored": {"people": -1}}
    goals = {key: each | terms for key, each in NUMBERS["goals"].items()}
    keeper.write("season.yaml", json.dumps(NUMBERS | {"goals": goals}))
    for _ in range(3):
        rest(keeper.put(people=3))
        first, urgent = keeper("jobs")["jobs"][0], keeper.job("urgent")
        # The jobs are settled in their order.
        if first != urgent:
            keeper.do(first["kind"])
            assert urgent["neglect"] in keeper.heard("job_ignored")[0]["text"]
            return
    pytest.fail("The urgent job was always the first.")


def test_an_overtaken_choice_still_costs_the_camp(keeper):
    last = {"label": "Go", "whom": "one", "xp": 5, "mark": "bold", "threat": 3}
    (name,) = rest(only(keeper, errand={"cast": {"one": "reaper"}, "choices": [TWO[0], last]}))[
        "cast"
    ]
    keeper(f"retire {name}")
    rest(keeper)
    assert keeper.heard("event_settled")[0]["text"].endswith("(+3 threat)")
    assert not any(each["xp"] for each in keeper.state["roster"])


def test_a_choice_made_in_a_game_that_is_abandoned_is_paid_for_at_once(keeper):
    rest(only(keeper, toll={}))
    keeper.start()
    keeper("choose 1", "abandon")
    assert keeper.camp["supplies"] == 20 - 3 - 2
    assert "nothing to choose" in keeper.refused("choose 2")


def test_a_later_event_with_no_weight_never_comes(keeper):
    rest(only(keeper, loan=WEEK_2 | choices({"then": "bill"}), bill={"later": True, "weight": 0}))
    keeper("choose 1")
    assert rest(keeper) is None


def test_a_new_camp_has_none_of_the_old_ones_business(keeper):
    rest(only(keeper, toll=WEEK_2))
    keeper("set people 0")
    take(keeper, keeper.job("safe"))
    assert keeper.camp["event"] is None and len(people(keeper)) == 12


def test_a_loss_that_was_set_right_is_not_mourned(keeper):
    only(keeper, grief={"when": {"after": "bereaved"}, "text": "{doer} sits alone."})
    keeper("set ana bond bo", "set bo status dead")
    keeper.see_through("recruit Gus")
    keeper("set bo status active")
    assert rest(keeper) is None


def test_two_jobs_promised_in_one_week_both_come(keeper):
    both = {"job": "cull", "and": [{"job": "hold"}]}
    rest(only(keeper, tip=WEEK_2 | choices(both)))
    keeper("choose 1")
    for goal in ("cull", "hold"):
        rest(keeper)
        job = keeper.job("rich")
        assert (job["goal"], job["reward"]["supplies"]) == (goal, 8 + 3)


def test_a_bond_by_lot_is_with_somebody_else(keeper):
    camp_chart(keeper, whom="reaper", bond="comrade")
    rest(keeper)
    one, other = (each for each in keeper.state["roster"] if each["bond"])
    assert (one["bond"], other["bond"]) == (other["name"], one["name"])


@pytest.mark.parametrize("others", [(), ("dee", "eli", "fen")])
def test_a_new_bond_says_which_old_ones_it_ends(keeper, others):
    keeper(*(f"retire {name}" for name in {"cruz", "dee", "eli", "fen"} - {*others}))
    keeper("set ana bond bo", *(["set dee bond eli"] if others else []))
    before = {each["name"]: each["bond"] for each in keeper.state["roster"]}
    camp_chart(keeper, whom="reaper", bond="comrade")
    rest(keeper)
    after = {each["name"]: each["bond"] for each in keeper.state["roster"]}
    ended = {frozenset(pair) for pair in before.items() if pair[1] and pair[1] != after[pair[0]]}
    told = [re.findall(r"between (\w+) and (\w+) is", e["text"]) for e in keeper.heard("befell")]
    assert {frozenset(pair) for each in told for pair in each} == ended
    assert bool(ended) == bool(others)


def test_a_retired_reaper_who_enlists_is_the_same_reaper(keeper):
    keeper("retire ana")
    old = {"cast": {"old": {"is": "person", "trade": "old hand"}}}
    event = old | choices({"whom": "old", "fate": "enlists"})
    rest(only(keeper, call=event))
    heads = keeper.camp["people"]
    keeper("choose 1")
    assert [each["status"] for each in keeper.state["roster"]] == ["active"] * 6
    assert keeper.camp["people"] == heads - 1 and people(keeper, "reaper") == ["Ana"]


def test_a_row_gives_its_goods_though_nobody_can_play_its_part(camp):
    camp_chart(camp, supplies=3, whom="person", fate="leaves")
    camp("options dice app", "rest")
    assert camp("roster")["stores"]["supplies"] == 3


@pytest.mark.parametrize(
    "row", [{"whom": "person", "fate": "dies"}, {"whom": "reaper", "xp": 1, "people": -1}]
)
def test_nothing_is_told_of_the_camp_while_its_clock_is_stopped(keeper, row):
    camp_chart(keeper, **row)
    keeper.see_through("options camp off", "rest")
    told = " ".join(each["text"] for each in keeper.heard("befell"))
    assert keeper.camp["people"] == 12 and "dies" not in told and "person" not in told


def test_gear_and_bonds_need_a_season(camp):
    camp_chart(camp, whom="reaper", gear="sling", bond="comrade", xp=1)
    camp("options dice app", "rest")
    assert "sling" not in camp.said and "bond" not in camp.said
    assert sorted((r["xp"], r["bond"]) for r in camp.state["roster"])[-2:] == [(0, None), (1, None)]


def test_grief_lasts_one_game_with_no_season_too(camp):
    camp("options dice app", *(f"retire {name}" for name in ("bo", "cruz", "dee", "eli", "fen")))
    camp_chart(camp, whom="reaper", mark="Grieving")
    camp("rest")
    assert camp.reaper("Ana")["marks"] == ["grieving"]
    camp("record Away --result won --team ana")
    while camp.question:
        camp("")
    assert camp.reaper("Ana")["marks"] == []


def test_what_a_game_owes_the_camp_is_paid_though_its_reaper_died(keeper):
    event = {"turn": 1, "text": "A shout.", "whom": "reaper", "wounds": 1, "threat": 4}
    keeper.start("--team ana", events=[event])
    keeper("set ana status dead")
    keeper.see_through("finish", result="lost")
    assert [each["text"] for each in keeper.heard("befell")] == ["In camp: +4 threat."]


def test_a_game_elsewhere_changes_no_place_in_the_district(keeper):
    keeper.start(events=[{"turn": 1, "text": "Fire.", "whom": "place", "state": "cleared"}])
    keeper.see_through("finish", result="lost", who_left="nobody")
    assert "cleared" not in {each["state"] for each in keeper("district")["places"]}


def test_a_reaper_cannot_take_the_name_of_one_of_the_camp_living_or_gone(keeper):
    before = people(keeper)
    keeper("set people 11")
    (gone,) = people(keeper, "gone")
    here = next(name for name in before if name != gone)
    for line in (f"set ana name {here}", f"set ana name {gone}", f"recruit {gone}"):
        assert "Choose another name" in keeper.refused(line)
    keeper("options camp off")
    assert "Choose another name" in keeper.refused(f"recruit {here}")


def test_a_recruit_can_be_respelt(keeper):
    name = people(keeper)[-1]
    keeper.see_through(f"recruit {name}", idle="yes")
    keeper(f"set {name} name {name.upper()}")
    assert people(keeper, "reaper") == [name.upper()]


def test_one_who_retires_while_the_clock_is_stopped_is_no_longer_a_reaper(keeper):
    keeper.see_through("recruit Gus")
    keeper("options camp off", "retire gus")
    assert people(keeper, "reaper") == [] and people(keeper, "gone") == ["Gus"]


def test_a_bond_set_during_a_game_works_at_once(keeper):
    keeper.start()
    # Ana has Cool 2.
    keeper("set ana bond bo")
    assert cool_dice(keeper, "ana") == 3
    keeper("set bo bond cruz")
    assert cool_dice(keeper, "ana") == 2


def test_those_on_the_fence_stay_who_they_are_until_the_defence_is_over(keeper):
    keeper.write("story.yaml", {"foe_first": 100, "pickets": 2})
    keeper.put(threat=10, people=4)
    take(keeper, keeper.job("defence"))
    fence = {each["name"] for each in keeper.game["figures"]} & set(people(keeper))
    keeper.see_through("recruit", idle="yes")
    assert len(fence) == 2 and fence <= set(people(keeper))
    assert "keeps that name" in keeper.refused(f"set {min(fence)} name Zed")


def test_gear_is_found_by_its_whole_name_before_a_weapon_that_it_begins(keeper):
    keeper.write("gear.yaml", {"shot": {"cost": 1}})
    keeper("buy shot --for ana --force", "equip bo shot")
    assert (keeper.reaper("Bo")["gear"], keeper.reaper("Ana")["gear"]) == ("shot", None)
