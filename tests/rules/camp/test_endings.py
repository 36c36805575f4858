"""What settling a rumour does to the camp. Counts are worked out from keeper.NUMBERS."""

from collections import Counter
from itertools import count

import pytest

from campaign.content.library import Library
from campaign.rules.camp.rumours import TRUTHS, truth_of
from tests.rules.camp.keeper import Keeper

RUMOURS = Library(None).rumours
SHORT = {"clues": [{"text": "A clue."}]}


def rumours_offered(k):
    return {each["target"] for each in k("actions")["actions"] if each["command"] == "follow"}


def settled(home, key="vaccine", truth="true", rumour=None, **numbers):
    """In week 59 of 100, when nothing is due that comes every few weeks, he wins its final."""
    seed = next(seed for seed in count() if truth_of(seed, key) == truth)
    k = Keeper.new(home, seed, weeks=100, **numbers)
    k.write("rumours.yaml", {key: SHORT | {"after": 0} | (rumour or {})})
    k(f"follow {key}")
    k.do("urgent", rumour=6)
    k.put(supplies=20, people=12, threat=5, week=59).do("final")
    return k


# With no legacy the final leaves 20 + 5 - 3 supplies, 12 - 1 people and 5 + 1 threat. Then, from
# (20, 11, 2), the urgent job of week 60 leaves (21, 11, 3). Last is what else the ending promises.
ENDINGS = [
    ("vaccine", "true", (22, 11, 6), (21, 11, 3), "heals hardy"),
    ("vaccine", "half_true", (22, 11, 6), (21, 12, 3), "hardy"),
    ("vaccine", "trap", (22, 11, 6), (21, 11, 3), "gear"),
    ("haven", "true", (23, 11, 6), (22, 11, 3), "cures"),
    ("haven", "half_true", (22, 11, 6), (21, 11, 3), "gear leads"),
    ("haven", "trap", (22, 11, 8), (21, 12, 3), ""),
    ("researcher", "true", (22, 11, 6), (21, 12, 3), "cures"),
    ("researcher", "half_true", (20, 11, 6), (21, 11, 3), "heals"),
    ("researcher", "trap", (22, 11, 7), (21, 11, 2), ""),
    ("larder", "true", (27, 11, 6), (22, 11, 3), ""),
    ("larder", "half_true", (20, 11, 6), (22, 11, 3), ""),
    ("larder", "trap", (20, 11, 6), (21, 11, 3), "shields"),
    ("drover", "true", (22, 11, 3), (21, 11, 2), ""),
    ("drover", "half_true", (22, 11, 6), (21, 11, 2), ""),
    ("drover", "trap", (22, 11, 8), (21, 11, 3), "leads"),
    ("wearing", "true", (22, 11, 6), (21, 12, 2), ""),
    ("wearing", "half_true", (22, 11, 5), (21, 11, 3), "xp"),
    ("wearing", "trap", (22, 11, 9), (21, 11, 3), "hardy"),
]


def test_every_ending_is_in_the_table():
    assert [row[:2] for row in ENDINGS] == [(key, truth) for key in RUMOURS for truth in TRUTHS]


def test_each_truth_is_as_likely_and_one_rumour_says_nothing_of_another():
    pairs = Counter((truth_of(seed, "vaccine"), truth_of(seed, "haven")) for seed in range(900))
    assert len(pairs) == 9 and all(70 < each < 130 for each in pairs.values())


@pytest.mark.parametrize(("key", "truth", "at_once", "next_week", "promises"), ENDINGS)
def test_an_ending_changes_the_camp(tmp_path, key, truth, at_once, next_week, promises):
    k = settled(tmp_path, key, truth, clue_chance=80)
    assert k.counts == at_once and len(k.heard("campaign_ended")) == 1
    legacy = RUMOURS[key].legacies[truth]
    assert legacy.text in k.heard("legacy_left")[0]["text"]
    assert legacy.leads == (20 if "leads" in promises else 0)

    k.put(supplies=20, people=11, threat=2, kits=0, flares=0)
    k("set fen wounds 3", "set fen xp 0", "set eli injuries nerves")
    assert "final" not in [job["kind"] for job in k("jobs")["jobs"]]
    if "leads" in promises:
        assert sum(job["reward"]["clue"] for job in k.last["jobs"]) == 2
    assert k.do("urgent", "--team bo --wounds bo=2", injury=2) == next_week
    gear = [k(f"set {what} 0")["events"][0]["text"] for what in ("kits", "flares")]
    fen = k.reaper("Fen")
    assert (fen["wounds"], fen["xp"]) == (1 if "heals" in promises else 2, int("xp" in promises))
    assert any(each["stat"] for each in k.reaper("Bo")["injuries"]) != ("hardy" in promises)
    assert any("(was 1)" in text for text in gear) == ("gear" in promises)
    assert k.type("cure eli")["ok"] == ("cures" in promises)
    if "shields" in promises:
        assert k.put(supplies=100, threat=10).job("defence")["if_ignored"]["supplies"] == -45


@pytest.mark.parametrize(("leads", "clues"), [(0, 0), (100, 2)])
def test_a_legacys_leads_are_what_brings_the_clues(tmp_path, leads, clues):
    k = settled(tmp_path, rumour={"legacies": {"true": {"text": "Gossip.", "leads": leads}}})
    assert sum(job["reward"]["clue"] for job in k("jobs")["jobs"]) == clues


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
