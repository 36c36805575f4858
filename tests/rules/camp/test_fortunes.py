"""How a season ends, who joins the camp and what stands idle, worked out from keeper.NUMBERS."""

import pytest

from tests.rules.camp.keeper import GOALS, NOTHING, Keeper


@pytest.mark.parametrize(
    ("people", "fortune"),
    [(1, "dwindled"), (11, "dwindled"), (12, "held"), (14, "held"), (15, "thrived")],
)
def test_a_camp_thrives_by_gaining_three_people(keeper, people, fortune):
    keeper.put(people=people, week=12).do("defence")
    (ended,) = keeper.heard("season_ended")
    assert (ended["season"], ended["fortune"]) == (1, fortune)
    assert f"began with 12 people and ends with {people}, after 1 job done" in ended["text"]
    assert "No Reaper was lost" in ended["text"] and "put down" not in ended["text"]


def test_the_next_season_is_judged_from_its_own_beginning(keeper):
    keeper.put(people=20, week=12).do("defence", "--dead dee", body="no", recruit="no")
    keeper("set ana kills 3", "set bo kills 5")
    keeper.put(week=12).do("defence")
    (ended,) = keeper.heard("season_ended")
    assert (ended["season"], ended["fortune"]) == (2, "held")
    assert "with 20 people and ends with 20, after 1 job done. Bo has put down 5" in ended["text"]
    assert "No Reaper was lost" in ended["text"]


@pytest.mark.parametrize(("season", "threat"), [(1, 4), (2, 6), (3, 7), (9, 7)])
def test_each_season_starts_worse_but_three_weeks_short_of_an_attack(keeper, season, threat):
    assert keeper.put(season=season, week=12).do("defence")[2] == threat
    assert (keeper.camp["season"], keeper.camp["week"]) == (season + 1, 1)


@pytest.mark.parametrize(
    ("rescued", "result", "gain"), [(1, "won", 2), (2, "won", 2), (3, "won", 3), (1, "lost", 1)]
)
def test_those_whom_a_job_was_for_are_counted_once(tmp_path, rescued, result, gain):
    goals = {goal: {"reward": NOTHING | {"people": 2}} for goal in GOALS}
    k = Keeper.new(tmp_path, goals=goals)
    person = {"who": "civilian", "where": "target"}
    card = {"humans": [person | {"name": name} for name in ("Gus", "Hal", "Ivy")[:rescued]]}
    card |= {"objectives": [{"name": "Look", "goal": "search", "place": "target"}], "events": []}
    k.write("goals.yaml", {goal: dict(card) for goal in GOALS})
    k.write("collection.yaml", {"miniatures": {"civilian": 3}})
    k.see_through(f"take {k.job('urgent')['number']}")
    names = [each["name"] for each in k.game["figures"] if each["side"] == "civilian"]
    assert len(names) == rescued
    for name in names:
        k.see_through(f"leave {name} --force")
    assert k.see_through(f"finish {result}")[1] == 12 + gain
    assert bool(k.heard("people_joined")) == (gain != 2)


@pytest.mark.parametrize(
    ("built", "idle", "supplies"), [("garden range", "range", 6), ("range garden", "garden", 5)]
)
def test_the_newest_building_is_the_one_that_stands_idle(keeper, built, idle, supplies):
    # The urgent job costs the eighth person, and 13 mouths eat 3.
    assert keeper.put(people=8, buildings=built).see_through("rest", pay="yes")[:2] == (supplies, 7)
    assert [event["buildings"] for event in keeper.heard("went_idle")] == [[idle]]
    assert keeper.reaper("Ana")["xp"] == (2 if idle == "garden" else 0)
