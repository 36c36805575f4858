"""The board follows what the player owns, and never stands in the way of a week."""

import re
from random import Random
from unittest.mock import patch

import pytest
import yaml

from campaign.content.missions.scenarios import all_scenarios
from campaign.generator.fitting import generated_fits
from campaign.generator.written import WrittenMissions
from tests.generator.making import LIBRARY, any_collection, generator_for
from tests.player import ROOT, Player
from tests.rules.camp.keeper import NUMBERS, Keeper

USUAL = yaml.safe_load((ROOT / "data/collection.yaml").read_text(encoding="utf-8"))
BARE = {"table": [18, 24], "miniatures": {"zombie": 6}, "stand_ins": False}
FINALES = {"vaccine": "Siding Nine", "haven": "Gannet Point", "researcher": "Halden Moor"}
pytestmark = pytest.mark.usefixtures("guessed_dangers")


def own(player, **changes):
    player.write("collection.yaml", USUAL | changes)


def plans(player):
    return [player(f"scenario show job-{number}")["scenario"] for number in (1, 2, 3)]


def pick(jobs, *keys):
    return [[job[key] for key in keys] for job in jobs]


def terms(jobs):
    return pick(jobs, "number", "kind", "reward", "if_ignored")


def unlock(player, rumour):
    player(f"follow {rumour}", f"set clues {len(LIBRARY.rumours[rumour].clues)}")


def test_a_smaller_table_keeps_the_jobs_and_their_terms(camp, tmp_path):
    first = camp("jobs")["jobs"]
    own(camp, table=[24, 24])
    assert [plan["table"] for plan in plans(camp)] == [[24, 24]] * 3
    fitted = camp("jobs")["jobs"]
    same = ("name", "goal", "site", "twist", "neglect")
    assert (terms(fitted), pick(fitted, *same)) == (terms(first), pick(first, *same))
    camp("take 2")
    assert camp.session.umpire.scenario_in_play().table == (24, 24)
    camp("undo", f'export "{tmp_path}/f.json"')
    assert Player(tmp_path / "other")(f'import "{tmp_path}/f.json"')["ok"]
    own(camp, table=[24, 24], miniatures=USUAL["miniatures"] | {"civilian": 9})
    assert camp("jobs")["jobs"] == fitted
    own(camp)
    assert camp("jobs")["jobs"] == first


def test_only_a_job_that_used_a_lost_piece_changes(camp):
    own(camp, terrain=[{"name": f"Hut {n}", "kind": "building", "size": [4, 3]} for n in range(9)])
    first = camp("jobs")["jobs"]
    used = [{place["piece"] for place in plan["places"]} - {None} for plan in plans(camp)]
    kept = [{"name": name, "kind": "building", "size": [4, 3]} for name in sorted(used[0])]
    own(camp, terrain=kept)
    untouched = [a == b for a, b in zip(first, camp("jobs")["jobs"], strict=True)]
    assert untouched == [pieces <= used[0] for pieces in used] and not all(untouched)
    assert all(place["piece"] in {None, *used[0]} for p in plans(camp) for place in p["places"])


@pytest.mark.parametrize("seed", range(4))
def test_lost_miniatures_are_not_called_for_and_reroll_nothing(newcomer, seed):
    first = newcomer(f"new Fall --seed {seed}", "jobs")["jobs"]
    newcomer.write("collection.yaml", BARE)
    jobs = newcomer("jobs")["jobs"]
    assert terms(jobs) == terms(first)
    for job, plan in zip(jobs, plans(newcomer), strict=True):
        assert plan["options"]["models"] == "6" and sorted(plan["table"]) == [18, 24]
        if job["twist"] != "as written":
            assert not plan["humans"] and not any(place["piece"] for place in plan["places"])
            assert {each["type"] for each in plan["deployment"] + plan["arrivals"]} == {"zombie"}


@pytest.mark.parametrize("seed", range(20))
def test_a_mission_fits_the_collection_that_it_was_made_for(seed):
    owned = any_collection(Random(seed))
    made = generator_for(owned).mission(seed, insist=False)
    assert generated_fits(owned, made.scenario, LIBRARY)


def test_a_game_in_progress_keeps_its_job(keeper):
    keeper.see_through("take 2")
    first, playing = keeper("jobs")["jobs"], keeper.session.umpire.scenario_in_play()
    own(keeper, table=[20, 20])
    assert keeper("jobs")["jobs"][1] == first[1]
    assert [plan["table"] == [20, 20] for plan in plans(keeper)] == [True, False, True]
    assert keeper.session.umpire.scenario_in_play() == playing
    keeper("abandon")
    assert [plan["table"] for plan in plans(keeper)] == [[20, 20]] * 3


@pytest.mark.parametrize("seen_first", [False, True])
@pytest.mark.parametrize("rumour", FINALES)
def test_a_written_finale_is_always_itself(keeper, rumour, seen_first):
    unlock(keeper, rumour)
    if seen_first:
        keeper("jobs")
    keeper.write("collection.yaml", BARE)
    job, written = keeper.job("final"), keeper(f'scenario show "{FINALES[rumour]}"')["scenario"]
    plan = plans(keeper)[job["number"] - 1]
    assert (plan["name"], sorted(plan["table"])) == (FINALES[rumour], [18, 24])
    same = ("name", "kind", "search", "locked", "blocks_sight")
    assert pick(plan["places"], *same) == pick(written["places"], *same)
    for key in ("events", "objectives"):
        assert plan[key][: len(written[key])] == written[key]
    assert plan["briefing"].startswith(written["briefing"])
    notes = plan["briefing"].partition("Fitted to your collection.")[2]
    lacked = [place["name"] for place in plan["places"] if place["kind"]]
    lacked += [each["type"] for each in plan["deployment"] + plan["arrivals"]]
    lacked += [each["name"] for each in plan["humans"]]
    assert all(name in notes for name in lacked if name != "zombie")
    for each in plan["places"] + plan["entry_points"] + [plan["team"]]:
        assert all(0 <= at <= side for at, side in zip(each["at"], plan["table"], strict=True))
    assert keeper.job("final") == job
    keeper.do("final")
    assert keeper.heard("legacy_left")


def test_a_finale_that_was_dealt_as_another_story_is_put_right(keeper, monkeypatch):
    unlock(keeper, "vaccine")
    with monkeypatch.context() as patch:
        patch.setattr(WrittenMissions, "finale", lambda *_: None)
        swapped = keeper.job("final")
    job = keeper.job("final")
    assert (job["name"], job["twist"]) == ("Siding Nine", "as written")
    assert swapped["twist"] != "as written" and terms([job]) == terms([swapped])


@pytest.mark.parametrize(
    ("name", "text"), [("siding-nine", "name: ["), ("mine", "name: Mine\nrumour: vaccine\nturn: 3")]
)
def test_his_broken_finale_is_refused_and_not_replaced(keeper, name, text):
    unlock(keeper, "vaccine")
    keeper.write(f"scenarios/{name}.yaml", text)
    assert f"{name}.yaml:" in keeper.refused("jobs")
    assert keeper.see_through("rest") == (5, 11, 3)


def test_ours_is_not_dealt_for_a_mission_that_he_has_broken(tmp_path):
    k = Keeper.new(tmp_path / "home", written_chance=100)
    for path in ROOT.glob("scenarios/*.yaml"):
        k.write(f"scenarios/{path.name}", "name: [")
    assert "as written" not in [job["twist"] for job in k("jobs")["jobs"]]


FAULTS = [
    ("collection", USUAL | {"table": [11, 11]}),
    ("collection", USUAL | {"miniatures": USUAL["miniatures"] | {"zombie": 0}}),
    ("collection", USUAL | {"tabel": 24}),
    ("goals", "nonsense: ["),
    ("danger", {"leest": 3}),
]


@pytest.mark.parametrize("seen", [False, True])
@pytest.mark.parametrize(("name", "content"), FAULTS, ids=range(len(FAULTS)))
def test_only_a_new_mission_is_refused_and_the_week_costs_the_same(tmp_path, name, content, seen):
    """Each goal costs something else, so a different draw would show."""
    goals = {goal: {"ignored": {"supplies": -n}} for n, goal in enumerate(NUMBERS["goals"], 1)}
    sound, faulty = (Keeper.new(tmp_path / home, goals=goals).begin() for home in "ab")
    for each in (sound, faulty):
        each.put(supplies=90).see_through("rest", *["jobs"] * seen)
    faulty.write(f"{name}.yaml", content)
    if not seen or name == "collection":
        assert faulty.refused("jobs") == faulty.refused("take 1")
    for lines in (["rest"], ["record Bridge --result won"], ["start first-light", "finish lost"]):
        for each in (sound, faulty):
            for line in lines:
                each.see_through(line)
        assert faulty.counts == sound.counts and faulty.heard("job_ignored")


@pytest.mark.parametrize("name", ["types", "charts/farm"])
def test_a_file_that_only_missions_need_does_not_stop_a_rest(keeper, name):
    keeper.see_through("rest")
    keeper.write(f"{name}.yaml", "nonsense: [")
    assert keeper.see_through("rest") == (2, 10, 4)


def test_the_manual_gives_each_missions_miniatures():
    manual = (ROOT / "docs/missions.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.*?) \|.*\| (\w+) \| \d+% \| \d+% \| (\d+) \|", manual, re.M)
    written = all_scenarios(LIBRARY).values()
    assert sorted(rows) == sorted((s.name, s.difficulty, str(s.miniatures)) for s in written)
    assert len(rows) == 12


def test_every_job_keeps_to_the_zombies_that_he_now_owns(camp):
    for owned in (100, 99):
        own(camp, miniatures=USUAL["miniatures"] | {"zombie": owned})
        assert [plan["options"]["models"] for plan in plans(camp)] == [str(owned)] * 3


def test_a_board_is_checked_against_his_miniatures_again_only_once_a_file_changes(camp):
    camp("jobs", "jobs")
    with patch("campaign.generator.fitting.generated_fits", return_value=True) as fits:
        camp("jobs")
        assert not fits.called
        camp.write("rules.yaml", {"heal_resting": 3})
        camp("jobs")
        assert fits.called
