"""Weeks and seasons. Counts are (supplies, people, threat), worked out from keeper.NUMBERS."""

import pytest

from campaign.generator.judging import Judge
from campaign.rules.camp import week
from tests.rules.camp.keeper import NOTHING, NUMBERS, Keeper
from tests.rules.story.telling import only, rest


def test_a_whole_season(tmp_path):
    k = Keeper.new(tmp_path)
    assert k.camp is None
    assert k.do("rich") == (13, 11, 3)  # 8 + 8 - 3; the urgent job costs a person
    assert k.do("urgent") == (14, 11, 4)  # + 4 - 3
    assert k.see_through("build garden") == (8, 11, 4)
    assert k.do("safe") == (8, 10, 5)  # + 2 + 1 - 3
    assert k.do("urgent", result="lost") == (6, 10, 6)  # + 1 - 3; somebody went
    assert k.see_through("rest") == (4, 9, 7)  # + 1 - 3
    # + 8 - 2 for the recruit + 1 - 3; one person is ignored and one recruited
    assert k.do("rich", "--dead dee", body="no", recruit="yes") == (8, 7, 8)
    assert k.see_through("record Bridge --result won") == (7, 6, 9)  # 12 mouths: + 1 - 2
    assert k.do("urgent") == (10, 6, 10)  # + 4 + 1 - 2
    assert k.do("defence") == (11, 6, 3)  # + 2 + 1 - 2
    assert k.do("safe", result="lost") == (10, 5, 4)  # + 1 - 2
    assert k.do("urgent") == (13, 5, 5)  # + 4 + 1 - 2
    assert (k.camp["season"], k.camp["week"]) == (1, 12)
    assert k.do("defence") == (14, 5, 4)  # + 2 + 1 - 2; season 2 starts at 2 + 2
    (epilogue,) = k.heard("season_ended")
    assert epilogue["fortune"] == "dwindled" and "paint Dee" in epilogue["text"]
    assert "began with 12 people and ends with 5, after 8 jobs" in epilogue["text"]
    assert (k.camp["season"], k.camp["week"], k.camp["buildings"]) == (2, 1, ["garden"])


@pytest.mark.parametrize(
    ("kind", "result", "counts"),
    [
        ("defence", "won", (19, 12, 3)),  # 20 + 2 - 3
        ("defence", "lost", (7, 8, 3)),  # 20 - 10 - 3
        ("rich", "won", (15, 8, 3)),  # 20 + 8 - 10 - 3
        (None, None, (7, 8, 3)),
    ],
)
def test_an_attack(keeper, kind, result, counts):
    keeper.put(supplies=20, threat=10)
    loss = {"supplies": -10, "people": -4, "threat": -7}
    assert keeper.job("defence")["if_ignored"] == NOTHING | loss
    assert (keeper.do(kind, result=result) if kind else keeper.see_through("rest")) == counts


def test_hunger_drives_people_off_and_stops_healing(keeper):
    keeper.put(supplies=3)("set ana wounds 2")
    assert keeper.see_through("rest", hunger=3) == (0, 8, 3)
    assert keeper.reaper("Ana")["wounds"] == 1
    assert keeper.see_through("rest", hunger=1) == (0, 6, 4)
    assert keeper.reaper("Ana")["wounds"] == 1


def test_a_camp_falls_and_another_is_founded(keeper):
    keeper.put(supplies=1, people=2, buildings="garden")
    assert keeper.see_through("rest", hunger=3)[:2] == (0, 0)
    assert keeper.camp["fallen"] and keeper.heard("season_ended")[0]["fortune"] == "fell"
    assert "fallen" in keeper.refused("build range")
    assert keeper.see_through("record Bridge --result won")[:2] == (0, 0)
    assert keeper.do("urgent") == (9, 12, 3)
    assert [keeper.camp[key] for key in ("season", "week", "buildings")] == [2, 2, []]


@pytest.mark.parametrize(("pace", "counts"), [("gentle", (12, 12, 3)), ("grim", (6, 12, 6))])
def test_two_weeks_at_another_pace(keeper, pace, counts):
    keeper(f"options pace {pace}")
    keeper.do("urgent")
    assert keeper.do("urgent") == counts


def test_with_the_camp_off_a_job_pays_and_nothing_worsens(keeper):
    keeper("options camp off")
    assert keeper.do("rich") == (16, 12, 2)
    assert keeper.see_through("rest") == keeper.see_through("recruit Gus") == (16, 12, 2)
    assert keeper.camp["week"] == 1
    keeper("options camp on")
    assert keeper.do("urgent") == (16, 12, 3)  # 19 mouths


def test_the_rescued_join_the_camp(keeper):
    keeper("set supplies 20")
    humans = [
        {"who": who, "name": who.title(), "where": "Gate"} for who in ("civilian", "survivor")
    ]
    keeper.start(humans=humans)
    assert keeper.see_through("finish won") == (16, 13, 3)  # + 2 - 1 people, and 19 mouths
    assert len(keeper.state["roster"]) == 6


def test_a_recruit_is_priced_before_he_is_paid_for(keeper):
    assert keeper.do("urgent", "--dead dee", body="no", recruit="no") == (9, 12, 3)
    assert "2 supplies and 1 person" in keeper.asked["recruit"]["text"]
    assert keeper.see_through("recruit Gus") == (7, 11, 3)
    assert keeper.put(supplies=1).see_through("recruit Hal") == (0, 10, 4)
    assert keeper.see_through("retire hal") == (0, 11, 4)


def test_the_last_person_is_not_recruited_unawares(keeper):
    assert keeper.put(people=1).see_through("recruit Gus") == (8, 1, 2)
    assert len(keeper.state["roster"]) == 6
    keeper.see_through("recruit Gus", last_person="yes")
    assert keeper.camp["fallen"] and keeper.reaper("Gus")


def test_a_fall_by_recruiting_in_a_debrief_still_ends_the_week(keeper):
    keeper.put(people=1).do("urgent", "--dead dee", body="no", recruit="yes")
    assert "end of the camp" in keeper.asked["recruit"]["text"]
    assert keeper.heard("week_ended") and "paint Dee" in keeper.heard("season_ended")[0]["text"]


def test_the_camp_can_be_corrected(keeper):
    assert keeper.put(supplies=30, people=20, threat=7, week=5, season=3).counts == (30, 20, 7)
    assert (keeper.camp["season"], keeper.camp["week"]) == (3, 5)
    for typed, built in [
        ("radio mast", ["radio mast"]),
        ("garden, radio mast", ["garden", "radio mast"]),
        ("garden range", ["garden", "range"]),
        ("none", []),
    ]:
        assert keeper.put(buildings=typed).camp["buildings"] == built
    for slip in ("threat 11", "week 0", "week 13", "people many", "buildings moat"):
        keeper.refused(f"set {slip}")
    assert keeper.put(people=0).camp["fallen"] and not keeper.put(people=4).camp["fallen"]


def test_there_is_no_camp_before_a_job(tmp_path):
    camp = Keeper.new(tmp_path)
    camp("jobs")
    for line in ("set people 3", "build garden", "cure ana"):
        assert "takes a job" in camp.refused(line)
    camp.see_through("record Bridge --result lost")
    assert camp.state["camp"] is None and camp.reaper("Ana")["xp"] == 1


def test_at_a_terminal_a_recruit_and_a_rest_are_costed_and_can_be_declined(keeper):
    keeper.helpful = True
    keeper.reopen()
    before = keeper.state
    assert "costs 2 supplies and 1 person" in keeper("recruit")["question"]["text"]
    assert keeper("no")["state"] == before
    assert keeper("rest")["question"]["default"] == "no"
    assert "the camp loses 1 person" in keeper.said and "eats 3 supplies" in keeper.said
    assert keeper("no")["state"] == before
    assert keeper.see_through("recruit") == (6, 11, 2)
    assert keeper.see_through("rest", pay="yes") == (3, 10, 3)


def test_prices_and_shortages_are_told_in_plain_words(keeper, screen):
    keeper("build infirmary")
    assert "built for 6 supplies, leaving 2" in keeper.said
    keeper("set bo bed 1", "cure bo")
    assert "costs 2 supplies, leaving 0" in keeper.said
    assert "takes 8, and the camp has 7" in keeper.put(people=7).refused("build garden")
    keeper.put(people=12, supplies=12, threat=10)
    shown = " ".join(screen("jobs").split())
    assert "loses 6 supplies and 4 people, and the threat falls by 7" in shown
    assert all(f"{job['twist']} ({job['twist_effect']})" in shown for job in keeper("jobs")["jobs"])
    keeper.put(supplies=1, threat=2).see_through("rest")
    assert "need 3 supplies, and the camp has only 1" in keeper.heard("upkeep")[0]["text"]


@pytest.mark.parametrize(
    ("held", "told"),
    [
        (5, "The camp loses 2 supplies."),
        (1, "loses 1 supply."),
        (0, "The stores are empty already."),
    ],
)
def test_an_ignored_job_is_not_said_to_cost_more_than_the_camp_had(tmp_path, held, told):
    goals = {
        goal: {"ignored": {"supplies": -2, "people": 0, "threat": 0}} for goal in NUMBERS["goals"]
    }
    keeper = Keeper.new(tmp_path, goals=goals).begin(supplies=held)
    keeper.see_through("rest")
    assert keeper.heard("job_ignored")[0]["text"].endswith(told)


@pytest.mark.parametrize(
    ("size", "losses", "risk"),
    [
        (4, 0.7, None),
        (4, 0.8, "1 Reaper"),
        (4, 1.5, "2 Reapers"),
        (1, 0.4, None),
        (1, 0.5, "1 Reaper"),
        (6, 1.1, None),
        (6, 1.2, "1 Reaper"),
    ],
)
def test_the_board_warns_of_a_job_that_costs_lives(tmp_path, monkeypatch, size, losses, risk):
    guess = Judge.guess
    monkeypatch.setattr(Judge, "guess", lambda judge: guess(judge)._replace(losses=losses))
    for notice in Keeper.new(tmp_path)(f"options team_size {size}", "jobs")["notices"]:
        assert dict(notice["lines"]).get("Risk") == (risk and f"expect to lose {risk}.")


@pytest.mark.parametrize("words", ["ana", "an", "bo, ana"])
def test_one_who_is_dead_cannot_have_been_left_behind(keeper, words):
    keeper("record Bridge --team ana,bo,cruz --dead ana --result lost")
    assert keeper.question.key == "who_left"
    assert keeper.refused(words) == "Ana is dead. This is only about Bo and Cruz."


@pytest.mark.parametrize(("dead", "queried"), [("ana", False), ("ana,bo", True)])
def test_a_win_on_paper_is_queried_if_too_few_are_alive_for_it(keeper, dead, queried):
    home = {"name": "Get home", "goal": "leave", "figures": 3}
    dash = {"name": "Dash", "entry_points": ["Gate"], "objectives": [home]}
    keeper.write("scenarios/dash.yaml", dash)
    keeper.see_through(f"record dash --team ana,bo,cruz,dee --dead {dead} --result won")
    told = [each["text"] for each in keeper.heard("warning")]
    assert any(each.startswith("Too few are alive for Get home (3 of") for each in told) == queried
    assert keeper.heard("game_finished")[0]["result"] == "won"


@pytest.mark.parametrize(
    ("held", "effect", "left", "hunger"),
    [(0, 9, 9, False), (9, -8, 1, True), (1, -5, 0, True), (9, 0, 9, False)],
)
def test_what_a_rest_will_cost_counts_the_weeks_event(keeper, held, effect, left, hunger):
    choices = [{"label": "No"}, {"label": "Yes", "supplies": effect}]
    rest(only(keeper, deal={"choices": choices}))
    keeper.put(supplies=held)
    crew = keeper.session.umpire.read(lambda scene: scene.crew)
    week.rest_caution(crew, [])
    text = crew.log.events[-1].text
    by_then = f", which will be {left} by then" * (left != held)
    assert f"the camp has {held}{by_then}." in text and ("stores empty" in text) == hunger


@pytest.mark.parametrize("choice", [{"people": -1}, {"whom": "person", "fate": "leaves"}])
@pytest.mark.parametrize(("heads", "held", "hunger"), [(4, 2, True), (13, 3, False)])
def test_what_a_rest_will_cost_counts_those_who_will_be_gone(keeper, choice, heads, held, hunger):
    """One supply feeds six, with the six Reapers. The garden needs four people, and gives one."""
    rest(only(keeper, deal={"choices": [{"label": "No"}, {"label": "Yes"} | choice]}))
    keeper("build garden")
    keeper.put(supplies=held, people=heads)
    crew = keeper.session.umpire.read(lambda scene: scene.crew)
    week.rest_caution(crew, [])
    assert ("stores empty" in crew.log.events[-1].text) == hunger
