"""What the page is told and can do, without a browser."""

from fractions import Fraction
from unittest.mock import patch

import pytest

from campaign.rules.wording.events import Refusal
from campaign.umpire.umpire import Umpire
from campaign.web.api import Api
from tests.web.threaded import Threaded


@pytest.fixture
def served(newcomer):
    with Threaded(newcomer) as server:
        yield server


def test_campaigns_are_made_listed_and_followed_from_the_terminal(newcomer, served):
    assert served.get("snapshot")["state"] is None
    made = served.tap("new", name="Spring")
    assert made["ok"] and len(made["state"]["roster"]) == 6
    newcomer("new Fall")
    assert served.get("pulse")["campaign"] == "fall.sqlite"
    listed = served.get("screen/campaigns")["campaigns"]
    assert sorted(each["file"] for each in listed) == ["fall.sqlite", "spring.sqlite"]
    assert served.tap("use", file="spring.sqlite")["campaign"] == "spring.sqlite"


def test_a_tap_is_refused_forced_undone_and_redone(table, served):
    def zombies(reply):
        assert reply["ok"], reply["error"]
        return reply["state"]["game"]["zombies"]

    assert zombies(served.tap("place", count=2)) == 10
    assert [zombies(served.tap(each)) for each in ("undo", "redo")] == [8, 10]
    assert served.tap("move", figure="Ana")["ok"]
    again = served.tap("move", figure="Ana")
    assert (again["ok"], again["overrulable"]) == (False, True)
    forced = served.request("/api/tap", served.body("move", figure="Ana") | {"force": True})
    assert '"ok":true' in forced.text


def test_the_pulse_changes_with_his_files(camp, served):
    before = served.get("pulse")
    assert served.get("pulse") == before
    camp.write("rules.yaml", {"team_size": 3})
    assert served.get("pulse")["files"] != before["files"]


def test_a_file_saved_while_the_page_is_being_told_moves_the_next_pulse(camp, served):
    real = Umpire.snapshot

    def overtaken(umpire):
        told = real(umpire)
        camp.write("rules.yaml", {"team_size": 3})
        return told

    with patch.object(Umpire, "snapshot", overtaken):
        stale = served.get("snapshot")
    assert served.get("pulse")["files"] != stale["files"]


def test_the_odds_follow_the_shot_that_is_asked_about(camp, served):
    camp.start(light="night", humans=[{"who": "raider", "name": "Vic", "where": "Gate"}])
    shot = "screen/odds?figure=Ana&at=Vic&reach=short"
    queries = ("&lit=true", "", "&lit=true&cover=true", "&cover=true")
    for query, needs in zip(queries, (4, 5, 5, 6), strict=True):
        # Each of four dice must hit, and then roll a 6.
        kill = 1 - (1 - Fraction(7 - needs, 36)) ** 4
        assert str(kill) in served.get(shot + query)["odds"]["outcomes"].values()


def test_the_map_is_the_table_as_it_now_is(camp, served):
    shed = {"name": "Shed", "locked": True, "search": "town", "searches": 1}
    look = {"name": "Look", "goal": "search", "place": "Shed", "actions": 3}
    camp.start(places=[shed], objectives=[look])

    def shown():
        briefing = served.get("screen/briefing")
        [mark] = briefing["places"]
        return (
            mark["locked"],
            "locked" in mark["text"],
            mark["text"],
            briefing["entries"][0]["state"],
        )

    assert shown()[:2] == (True, True) and "searched 0 of 3" in shown()[2]
    camp("open ana shed h1", "search bo shed", "entry gate closed")
    assert shown()[:2] == (False, False) and "searched 1 of 3" in shown()[2]
    assert shown()[3] == "closed"


def test_a_caution_is_no_use_of_a_tap(table, served):
    tap = served.body("abandon") | {"id": "1", "ask_first": True}
    assert '"key":"abandon"' in served.request("/api/tap", tap).text
    assert '"used":false' in served.request("/api/tap", tap | {"command": "withdraw"}).text


def test_the_screens_show_the_campaign(keeper, served):
    board = served.get("screen/jobs")
    names = [job["name"] for job in keeper("jobs")["jobs"]]
    assert [job["name"] for job in board["jobs"]] == names and len(board["briefings"]) == 3
    assert served.get("screen/briefing?name=job-2")["name"] == names[1]
    keeper("options noise 5")
    options = {each["key"]: each["now"] for each in served.get("screen/options")["options"]}
    assert options["noise"] == "5"
    keeper.start()
    assert "Yard" in served.request("/api/screen/briefing").text


def test_a_tap_that_is_sent_again_counts_once_and_says_that_it_counted(table, served):
    tap = served.body("place", count=2) | {"id": "1"}
    served.request("/api/tap", tap)
    again = served.request("/api/tap", tap | {"revision": served.get("pulse")["revision"]})
    assert (
        "was used once" in again.text and served.get("snapshot")["state"]["game"]["zombies"] == 10
    )


def test_a_refused_tap_was_not_used(table, served):
    served.tap("fire", figure="Ana", reach="short")
    tap = served.body("answer", value={"successes": 40}) | {"id": "1"}
    assert '"ok":false' in served.request("/api/tap", tap).text
    assert '"used":false' in served.request("/api/tap", tap | {"command": "withdraw"}).text


def test_a_tap_is_barred_even_if_the_save_cannot_be_read_just_then(table, served):
    tap = served.body("place", count=2) | {"id": "1"}
    with patch.object(Api, "snapshot", side_effect=Refusal("The save is busy.")):
        served.request("/api/tap", tap | {"command": "withdraw"})
    assert served.request("/api/tap", tap).status == 409


def test_it_is_the_oldest_taps_that_are_forgotten(table, served, monkeypatch):
    monkeypatch.setattr("campaign.web.api.REMEMBERED_TAPS", 2)
    for number in "123":
        served.request("/api/tap", served.body("place", count=1) | {"id": number})
    asked = served.body("withdraw") | {"id": "3"}
    assert '"used":true' in served.request("/api/tap", asked).text
