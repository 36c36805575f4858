"""The manual's linked missions and its rule for bites, played through."""

import re

import pytest

from tests.player import QUIET, ROOT
from tests.rules.camp.keeper import Keeper
from tests.rules.camp.test_endings import SHORT
from tests.rules.story.telling import only, rest

PAGE = (ROOT / "docs/linked-missions.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.S))


def linked(player):
    for name in (name for name in FILES if name.startswith("scenarios/")):
        player.write(name, FILES[name])
    return player


def locks(player):
    return {each["name"]: each["why_locked"] for each in player("scenarios")["scenarios"]}


def play(player, name, result):
    player(f'record "{name}" --result {result} --rescued none')
    told = player.said
    while player.question:
        told += player("1" if player.question.kind == "roll" else "") and player.said
    return told


@pytest.mark.parametrize(("first", "kits", "zombies"), [("won", 1, 4), ("lost", 0, 9)])
def test_losing_the_first_changes_the_second_and_winning_that_opens_the_third(
    camp, first, kits, zombies
):
    assert locks(linked(camp))["The Island"] == "until The Ferry is played"
    assert "locked until The Island is won" in camp.refused('start "The Far Bank"')
    assert "A new mission is open: The Island." in play(camp, "The Ferry", first)
    camp('start "The Island" --option noise=off', "zombies nobody")
    assert (camp.game["kits"], camp.game["zombies"]) == (kits, zombies)
    camp("abandon")
    play(camp, "The Island", "lost")
    assert locks(camp)["The Far Bank"]
    play(camp, "The Island", "won")
    assert not locks(camp)["The Far Bank"] and camp("status")["next"] == "The Far Bank"
    camp("undo")
    assert locks(camp)["The Far Bank"]


def test_an_ending_pays_once_and_puts_a_job_on_the_board(keeper):
    play(linked(keeper), "The Ferry", "won")
    play(keeper.put(supplies=20, people=12, threat=0), "The Island", "won")
    # 3 from the ending, and 3 eaten.
    assert keeper.counts[0] == 20 and keeper.job("rich")["goal"] == "rescue"
    play(keeper.put(people=12), "The Island", "won")
    assert keeper.counts[0] == 17


def test_a_lock_gives_nothing_away_and_a_win_outlasts_a_loss(camp):
    for name, when in ("Sore", {"lost": "The Ferry"}), ("Loud", {"mark": "heard"}):
        linked(camp).write(
            f"scenarios/{name}.yaml", {"name": name, "when": when, "entry_points": ["Gate"]}
        )
    assert [locks(camp)[name] for name in ("Sore", "Loud")] == [
        "by how The Ferry ends",
        "by what happens in the story",
    ]
    play(camp, "The Ferry", "lost")
    assert [locks(camp)[name] for name in ("Sore", "Loud")] == ["", ""]
    play(camp, "The Ferry", "won")
    play(camp, "The Ferry", "lost")
    assert locks(camp)["Sore"] == "by how The Ferry ended"


def bites(keeper, chance):
    only(keeper)
    ours = (keeper.home / "events.yaml").read_text(encoding="utf-8")
    keeper.write("events.yaml", ours + FILES["events.yaml"].replace("50", str(chance)))
    return keeper


def test_a_bite_infects_and_two_weeks_later_the_camp_must_decide(keeper):
    raider = [{"who": "raider", "name": "Vic"}]
    bites(keeper, 100).start(humans=raider)
    keeper("fire vic short --at bo h1 4", "zombies", "ana", "h3", "h0", "4 1 1")
    keeper.see_through("finish won", injury=6)
    assert [keeper.reaper(name)["marks"] for name in ("Ana", "Bo")] == [["infected"], []]
    assert rest(keeper) is None
    assert rest(keeper)["cast"] == ["Ana"]
    keeper("choose 2")
    assert (keeper.reaper("Ana")["marks"], keeper.reaper("Ana")["bed"]) == ([], 3)


def test_each_bite_has_its_own_chance_which_undo_does_not_change(keeper):
    bites(keeper, 50)
    weeks = []
    for _ in range(8):
        keeper.put(supplies=20, people=12, threat=0, week=1)
        line = "record Away --team ana,bo,cruz,dee --wounds ana=1,bo=1,cruz=1,dee=1 --result won"
        keeper(*(f"set {name} wounds 0" for name in ("ana", "bo", "cruz", "dee")))
        keeper.see_through(line)
        weeks.append(sum("sleeve" in each["text"] for each in keeper.told))
        keeper("undo")
        keeper.see_through(line)
        assert sum("sleeve" in each["text"] for each in keeper.told) == weeks[-1]
        if keeper.camp["event"]:
            keeper("choose 1")
    # Of 32 even chances, fewer than 8 or more than 24 come up once in 500 times.
    assert 8 <= sum(weeks) <= 24 and set(weeks) - {0, 4}


def test_an_endings_chart_leads_on_to_another_of_the_missions_own(camp):
    charts = {"one": [{"text": "Down.", "chart": "two"}], "two": [{"text": "Tins.", "supplies": 2}]}
    ending = {"text": "Done.", "chart": "one"}
    camp.write("scenarios/yard.yaml", QUIET | {"charts": charts, "ending": ending})
    assert "Tins. Into the stores: 2 supplies." in play(camp, "Yard", "won")


def test_a_nasty_of_the_missions_own_follows_the_team_into_the_next_game_only(keeper):
    own = {"types": {"wyrm": {"melee": 5}}, "if_lost": {"zombies": 1, "type": "wyrm"}}
    keeper.write("scenarios/well.yaml", QUIET | {"name": "Well"} | own)
    play(keeper, "Well", "lost")
    keeper.start()
    assert not keeper.events("warning")
    assert keeper("scenario show yard")["scenario"]["types"]["wyrm"]["melee"] == 5
    keeper.see_through("finish won")
    assert not keeper("scenario show yard")["scenario"]["types"]


def test_an_ending_is_for_the_first_who_came_home_and_waits_on_its_own_condition(camp):
    won = {"whom": "reaper", "nickname": "Lucky"}
    lost = {"text": "Told.", "when": {"mark": "heard"}, "supplies": 1}
    camp.write("scenarios/yard.yaml", QUIET | {"ending": won, "if_lost": lost})
    assert "Told." not in play(camp, "Yard", "lost")
    camp("record Yard --team ana,dee,eli --dead ana --result won 1")
    while camp.question:
        camp("1" if camp.question.kind == "roll" else "")
    assert [each["name"] for each in camp.state["roster"] if each["nickname"]] == ["Dee"]


def test_two_events_with_the_same_chance_do_not_share_their_luck(keeper):
    only(keeper, **{key: {"when": {"chance": 50}} for key in "abcdefghijklmnop"})
    # At least twelve are unseen, and those all fail together once in 4,096 weeks.
    for _ in range(5):
        keeper.put(people=12)
        assert rest(keeper)


def open_doors(player, **more):
    """Of 24 missions with an even chance each."""
    aims = [{"name": "Out", "goal": "survive"}]
    for number in range(24):
        door = {"name": f"Door {number}", "turns": 3, "objectives": aims, "when": {"chance": 50}}
        player.write(f"scenarios/door-{number}.yaml", QUIET | door | more)
    return [name for name, why in locks(player).items() if name.startswith("Door") and not why]


def test_missions_with_the_same_chance_do_not_share_their_luck(keeper):
    assert 0 < len(open_doors(keeper)) < 24


def test_endings_with_the_same_chance_do_not_share_their_luck(camp):
    ending, told = {"text": "Gold.", "when": {"chance": 50}}, set()
    for name in open_doors(camp, ending=ending):
        told.add("Gold." in play(camp, name, "won"))
        camp("undo")
    assert told == {True, False}


def test_an_event_that_leaves_nobody_ends_the_season(keeper):
    only(keeper, plague={"choices": [], "effects": {"people": -50}})
    rest(keeper)
    assert keeper.camp["fallen"]


def at_its_last_clue(keeper):
    keeper.write("rumours.yaml", {"vaccine": SHORT | {"after": 0}})
    keeper("follow vaccine")
    keeper.do("urgent", rumour=6)
    return keeper


@pytest.mark.parametrize("ending", [{"mark": "cured"}, {"text": "Hm.", "when": {"week": "9+"}}])
def test_a_rumours_mission_settles_it_though_its_ending_says_nothing(keeper, ending):
    keeper.write("scenarios/siding-nine.yaml", QUIET | {"rumour": "vaccine", "ending": ending})
    at_its_last_clue(keeper).do("final")
    assert "final" not in [job["kind"] for job in keeper("jobs")["jobs"]]


@pytest.mark.parametrize(("when", "dealt"), [({}, True), ({"when": {"supplies": "0+"}}, False)])
def test_a_mission_with_a_condition_is_never_a_job(tmp_path, guessed_dangers, when, dealt):
    keeper = Keeper.new(tmp_path / "home", written_chance=100)
    for ours in (ROOT / "scenarios").glob("*.yaml"):
        keeper.write(f"scenarios/{ours.name}", QUIET | {"name": ours.stem, "difficulty": "deadly"})
    keeper.write("scenarios/yard.yaml", QUIET | {"difficulty": "normal"} | when)
    assert (keeper.begin().job("rich")["name"] == "Yard") == dealt
