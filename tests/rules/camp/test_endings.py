"""What settling a rumour does to the camp. The expected effects are read from the data file."""

from itertools import count

import pytest
import yaml

from campaign.rules.camp.rumours import TRUTHS, truth_of
from tests.player import ROOT
from tests.rules.camp.keeper import IDLE, NOTHING, Keeper

RUMOURS = yaml.safe_load((ROOT / "data" / "rumours.yaml").read_text(encoding="utf-8"))
SHORT = {"clues": [{"text": "A clue."}]}


def rumours_offered(k):
    return {each["target"] for each in k("actions")["actions"] if each["command"] == "follow"}


@pytest.mark.parametrize("truth", TRUTHS)
@pytest.mark.parametrize("key", RUMOURS)
def test_an_ending_changes_the_camp(tmp_path, key, truth):
    legacy = IDLE | RUMOURS[key]["legacies"][truth]
    assert any(legacy[effect] != IDLE[effect] for effect in IDLE if effect != "cost")
    once = NOTHING | legacy["once"]
    seed = next(seed for seed in count() if truth_of(seed, key) == truth)
    k = Keeper.new(tmp_path, seed, weeks=100, clue_chance=max(100 - legacy["leads"], 0))
    k.write("rumours.yaml", {key: SHORT | {"after": 0}})
    k(f"follow {key}")
    k.do("urgent", rumour=6)

    # Nothing that comes every so many weeks comes in week 59, and all of it does in week 60.
    k.put(supplies=20, people=12, threat=5, week=59)
    people = 12 - 1 + once["people"] + (legacy["people_every"] == 1)
    eaten = -(-(people + 6) // 6)
    supplies = 20 + 5 + once["supplies"] + legacy["supplies"] - eaten
    threat = min(max(5 + once["threat"], 0) + (legacy["calm_every"] != 1), 10)
    assert k.do("final") == (supplies, people, threat)
    assert len(k.heard("campaign_ended")) == 1
    assert legacy["text"].strip() in k.heard("legacy_left")[0]["text"]

    k.put(supplies=20, people=11, threat=2, kits=0, flares=0)
    k("set fen wounds 3", "set fen xp 0", "set eli injuries nerves")
    assert "final" not in [job["kind"] for job in k("jobs")["jobs"]]
    assert any(job["reward"]["clue"] for job in k.last["jobs"])
    after = k.do("urgent", "--team bo --wounds bo=2", injury=2)
    newcomers, calm = bool(legacy["people_every"]), bool(legacy["calm_every"])
    assert after == (21 + legacy["supplies"], 11 + newcomers, 3 - calm)
    fen = k.reaper("Fen")
    assert (fen["wounds"], fen["xp"]) == (max(2 - legacy["heals"], 0), legacy["xp"])
    assert any(each["stat"] for each in k.reaper("Bo")["injuries"]) != bool(legacy["hardy"])
    gear = [k(f"set {what} 0")["events"][0]["text"] for what in ("kits", "flares")]
    assert any("(was 1)" in text for text in gear) == bool(legacy["gear_every"])
    assert k.type("cure eli")["ok"] == legacy["cures"]
    if legacy["shields"]:
        k.put(supplies=100, threat=10)
        assert k.job("defence")["if_ignored"]["supplies"] == -((100 - legacy["shields"]) // 2)


@pytest.fixture
def veteran(tmp_path):
    """He settled the vaccine before there were seasons."""
    k = Keeper.new(tmp_path)
    legacies = {truth: {"text": "Crates.", "once": {"supplies": 10}} for truth in TRUTHS}
    later = SHORT | {"name": "The Well", "text": "They say.", "after": 1}
    later["final"] = {
        "name": "Deep Water",
        "goal": "search",
        "endings": dict.fromkeys(TRUTHS, "Dry."),
    }
    k.write("rumours.yaml", {"vaccine": SHORT | {"legacies": legacies}, "well": later})
    k.see_through("follow vaccine", "record Bridge --result won", rumour=6)
    k.see_through("record siding-nine --result won")
    return k


def test_an_old_campaign_s_rumours_count_and_are_told_once(veteran):
    assert rumours_offered(veteran) == {"haven", "researcher"}
    assert veteran.do("urgent") == (19, 12, 3)
    assert "well" in [event["rumour"] for event in veteran.heard("rumour_heard")]
    assert "well" in rumours_offered(veteran)
    assert veteran.see_through("record siding-nine --result won") == (16, 11, 4)
    assert not veteran.heard("campaign_ended")


def test_a_generated_final_stays_on_the_board_until_it_is_won(veteran):
    veteran.begin()("follow well")
    veteran.do("urgent", rumour=6)
    veteran.do("final", result="lost")
    veteran.see_through("rest")
    assert veteran.job("final")["name"] == "Deep Water"
    veteran.see_through('record "deep water" --result won')
    assert veteran.heard("campaign_ended")[0]["text"] == "Dry."
    assert "final" not in [job["kind"] for job in veteran("jobs")["jobs"]]
