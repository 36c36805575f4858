"""Who goes, who joins and who leaves, from the rulebook and keeper.NUMBERS."""

import pytest


@pytest.mark.parametrize(
    ("team", "reason"),
    [("ana,bo,ana", "twice"), (",", "empty"), ("ana,bo,cruz", "at most 2"), ("eli", "no longer")],
)
def test_a_team_that_cannot_go(camp, team, reason):
    camp("retire eli")
    camp.write("scenarios/pair.yaml", {"name": "Pair", "entry_points": ["Gate"], "team": 2})
    assert reason in camp.refused(f"start pair --team {team}")
    assert camp("start pair --team fen,ana") and len(camp.game["figures"]) == 2


def test_a_skill_is_learnt_once_for_six_experience(camp):
    camp("set ana xp 5")
    assert "costs 6 xp" in camp.refused("learn ana headhunter")
    camp("set ana xp 6", "learn ana headhunter")
    assert (camp.reaper("Ana")["xp"], camp.reaper("Ana")["skills"]) == (0, ["Headhunter"])
    camp("set ana xp 6")
    assert "already has" in camp.refused("learn ana headhunter")


@pytest.mark.parametrize(
    ("dead", "supplies", "people", "default", "offered"),
    [
        # Four supplies from the job, two for each recruit, and three for the week.
        (["eli"], 2, 12, "yes", 1),
        (["eli"], 1, 12, "no", 1),
        (["eli", "fen"], 1, 12, "no", 1),
        (["dee", "eli", "fen"], 1, 12, "yes", 1),
        (["cruz", "dee", "eli", "fen"], 9, 3, "yes", 2),
        (["cruz", "dee", "eli", "fen"], 9, 2, "no", 2),
    ],
)
def test_enter_takes_recruits_that_are_needed_or_can_be_spared(
    keeper, dead, supplies, people, default, offered
):
    keeper.put(supplies=supplies, people=people)(*(f"set {name} status dead" for name in dead))
    keeper.do("urgent", recruit="yes")
    assert keeper.asked["recruit"]["default"] == default
    assert len(keeper.state["roster"]) == 6 + offered


def test_the_camps_last_person_does_not_come_out_of_retirement(keeper):
    keeper("retire eli", "retire fen")
    assert keeper.see_through("set eli status active")[1] == 13
    keeper.put(people=1)
    assert "last person" in keeper.refused("set fen status active")


def test_a_camp_event_may_teach_everyone_and_bring_a_clue(keeper):
    row = {"text": "A lesson.", "xp": 2, "clue": 1, "kit": 1}
    keeper.write("charts/camp.yaml", {"dice": "d6", "rows": {"1-6": row}})
    keeper("follow haven", "retire fen")
    keeper.see_through("rest", pay="yes")
    assert [each["xp"] for each in keeper.state["roster"]] == [2, 2, 2, 2, 2, 0]
    assert "1 medical kit" in keeper.heard("supplies_found")[0]["text"]
    assert keeper("set clues 0") and "(was 1)" in keeper.said


def test_a_rolled_recruit_has_seven_points_and_mostly_shoots(camp):
    camp("options dice app", *["recruit"] * 40)
    stats = [[each[s] for s in ("ranged", "melee", "cool")] for each in camp.state["roster"][6:]]
    assert {sum(each) for each in stats} == {7} and min(map(min, stats)) == 1
    # Of four points to share, Ranged can expect two and the others one each.
    assert [round(sum(each) / 40) for each in zip(*stats, strict=True)] == [3, 2, 2]
    assert len({each["name"] for each in camp.state["roster"]}) == 46
