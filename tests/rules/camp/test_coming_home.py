"""The debrief of a table that is set by hand: the record, the story and the camp's own."""

import pytest

from campaign.rules.camp import muster
from campaign.rules.camp.homecoming.aftermath import Aftermath
from campaign.rules.camp.homecoming.debrief import debrief
from campaign.rules.chance.chart import Upshot
from campaign.rules.model.game import Figure, Owed
from campaign.rules.model.scenario import Humans, Scenario
from campaign.rules.model.season import Change
from campaign.rules.model.story import Locale
from campaign.rules.story import bonds, foe, people
from tests.rules.staging import STATS, answered, change, job_of, said, settled, table_for, unsettled

NO_LUCK = {"rumour": [1], "left": "none", "injury": [6], "recruit": "no", "returns": [1]}


def finish(crew, table, result="won", jobs=(), **answers):
    record = answered(debrief(crew, table, result, jobs, left=[]), **NO_LUCK | answers)
    return record, said(crew)


def test_each_who_comes_home_has_his_game_his_finds_and_his_weapon():
    crew = unsettled()
    table = table_for(crew, 2, objectives=[{"name": "A"}, {"name": "B", "optional": True}])
    change(table.game.figures[0], kills=3, xp=4, wounds=1, weapon="smg")
    change(table.game.figures[1], weapon=None)
    change(table.game, settled={"A": "done"}, turn=5, zombies_by_turn=[1])
    ana, bo = change(crew.roster[0], marks=["grieving", "marked"]), crew.roster[1]
    crew.campaign.rested = True
    record, told = finish(crew, table, None)
    assert told == [
        "A: done.",
        "B: not done.",
        "Yard is won.",
        "Ana comes home: 3 kills, +8 xp, 1 wound.",
        "Bo comes home: 0 kills, +2 xp.",
        "The rumour roll brings nothing new.",
        "Game 1 won, with 3 kills. The whole team came home. 6 fit for the next. "
        "Ana can spend experience.",
    ]
    assert (ana.games, ana.weapon, ana.marks, bo.weapon) == (1, "smg", ["marked"], "rifle")
    assert (record.turns, record.opponents, crew.campaign.rested) == (5, [], False)


@pytest.mark.parametrize(
    ("result", "done", "kills", "xp"),
    [("lost", {}, 0, 0), ("lost", {"A": "done"}, 0, 1), ("lost", {}, 1, 2), ("won", {}, 0, 2)],
)
def test_in_a_season_only_a_game_with_nothing_to_show_teaches_nothing(result, done, kills, xp):
    crew = settled()
    table = table_for(crew, 1, objectives=[{"name": "A", "goal": "search", "place": "Shed"}])
    change(table.game, settled=done).figures[0].kills = kills
    table.options["earned_xp"] = "on"
    record, _ = finish(crew, table, result)
    assert (record.team[0].xp, record.turns) == (xp, None)


@pytest.mark.parametrize(("old", "wounds", "injured"), [(0, 1, 0), (0, 2, 1), (2, 3, 1), (2, 2, 0)])
def test_a_lasting_injury_takes_two_wounds_and_a_new_one(old, wounds, injured):
    crew = settled()
    table = table_for(crew)
    table.options["lasting_injuries"] = "on"
    change(table.game.figures[0], old_wounds=old, wounds=wounds)
    finish(crew, table)
    assert len(crew.roster[0].injuries) == injured


@pytest.mark.parametrize(("kind", "at"), [("defence", "in the camp"), ("rich", "at Mill")])
def test_a_death_is_in_the_record_the_district_and_the_story(kind, at):
    crew = settled()
    crew.story.places[1] = mill = Locale(name="Mill", site="", at=(0, 0))
    table = table_for(crew, district="Mill")
    change(table.game, job=1).figures[1].status = "dead"
    bonds.tie(crew, *crew.roster[:2])
    record, told = finish(crew, table, jobs=[job_of(kind=kind)])
    assert [bool(each.obituary) for each in record.team] == [False, True, False, False]
    assert f"Killed {at} in week 1." in record.team[1].obituary and record.team[1].xp == 0
    assert mill.fell == [2] and any("Lost: Bo." in each for each in told)
    assert [each.where for each in crew.story.last if each.kind == "bereaved"] == [1]


@pytest.mark.parametrize(
    ("status", "result", "kept"), [("dead", "won", 1), ("dead", "lost", 0), ("eaten", "won", 0)]
)
def test_gear_comes_home_only_from_a_body_on_a_table_that_was_won(status, result, kept):
    crew = settled()
    aftermath = Aftermath(crew, table_for(crew), result, "")
    change(crew.roster[0], gear="vest", status=status)
    aftermath.take_stock()
    assert (crew.story.spare_gear, said(crew)) == (
        ["vest"] * kept,
        ["The vest is lost with Ana."] * (1 - kept),
    )


@pytest.mark.parametrize(
    ("done", "threat"), [({"kill": "done"}, 3), ({"wound": "done"}, 5), ({}, 5)]
)
def test_the_foes_end_has_its_reward(done, threat):
    crew = settled(foe_reward=Change(threat=-2))
    foe.appoint(crew)
    aims = [{"name": g, "goal": g, "target": crew.story.foe.name} for g in ("wound", "kill")]
    table, crew.running.threat = table_for(crew, objectives=aims), 5
    table.game.settled = done
    Aftermath(crew, table, "won", "").take_stock()
    assert crew.running.threat == threat


@pytest.mark.parametrize(("result", "dead"), [("won", 1), ("lost", 2)])
def test_the_fence_costs_its_dead_and_if_it_falls_those_who_were_down(result, dead):
    crew = settled()
    fates = dict(zip(("dead", "unconscious", "standing", "safe"), crew.story.here, strict=False))
    guest = crew.story.here[5].name
    humans = [{"who": "picket", "name": each.name} for each in fates.values()]
    table = table_for(crew, humans=[*humans, {"who": "civilian", "name": guest}, {"who": "picket"}])
    table.game.figures += [
        Figure(number=9, name=p.name, side="survivor", status=s, **STATS) for s, p in fates.items()
    ]
    assert Aftermath(crew, table, result, "").on_the_fence() == (dead, [fates["safe"].name])
    gone = [*fates.values()][:dead]
    assert [
        each for each in crew.story.people if each.fate == "killed on the fence in week 1"
    ] == gone
    (told,) = said(crew)
    assert told.startswith("Killed on the fence: ") and all(each.name in told for each in gone)


def test_what_is_owed_to_nobody_in_particular_goes_to_one_who_came_home():
    crew = settled()
    table = table_for(crew)
    table.game.figures[0].status = "dead"
    table.game.owed = [
        Owed(Upshot(whom="reaper", nickname="Zip")),
        Owed(Upshot(whom="reaper", bed=2), 3),
    ]
    finish(crew, table)
    assert (crew.roster[1].nickname, crew.roster[3].bed) == ("Zip", 2)


def test_all_but_the_last_of_the_camp_may_be_put_on_the_fence():
    crew = settled()
    del crew.story.people[3:]
    crew.story.next_game = [Upshot(zombies="2")]
    humans = Humans("civilian"), Humans("picket", "Own"), *[Humans("picket")] * 3
    plan = muster.with_the_week(crew, Scenario("Yard", humans=humans))
    first, second, _ = (each.name for each in people.next_to_go(crew))
    assert [each.name for each in plan.humans] == [None, "Own", first, second]
    assert [(each.turn, each.zombies) for each in plan.events] == [(1, "2")]


def team_for(locked, **changes):
    crew = unsettled()
    for reaper in crew.roster:
        change(reaper, **changes.get(reaper.name, {}))
    team, why = muster.best_team(
        crew, table_for(crew, places=[{"name": "A", "locked": locked}]).scenario
    )
    return "".join(each.name[0] for each in team), why


def test_the_best_team_is_unhurt_then_the_best_shots_then_the_steadiest():
    assert team_for(False, Fen={"melee": 3}, Eli={"skills": ["X"]}) == (
        "ABEF",
        "They are the best shots.",
    )
    assert team_for(False, Ana={"ranged": 9, "wounds": 1}, Fen={"cool": 1, "melee": 4}) == (
        "BCDF",
        "They are the best shots who are unhurt.",
    )
    out = {"wounds": 3}
    assert team_for(False, Ana=out, Bo=out)[1] == "Nobody else is fit."


def test_a_lock_takes_the_strongest_who_is_unhurt_in_the_place_of_the_last():
    strong = {"Fen": {"melee": 4, "ranged": 1}, "Eli": {"melee": 5, "wounds": 1}}
    assert team_for(False, **strong)[0] == "ABCD"
    team, why = team_for(True, **strong)
    assert team == "ABCF" and why.endswith(", with Fen (Melee 4) for the lock.")


def test_games_are_numbered_from_one_and_keep_the_options_given():
    crew = unsettled()
    games = [muster.begin_game(crew, Scenario("Yard"), {"noise": "off"}, None) for _ in range(3)]
    assert [(each.serial, each.options) for each in games] == [
        (n, {"noise": "off"}) for n in (1, 2, 3)
    ]
