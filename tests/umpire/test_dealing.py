"""The job board: when it is dealt, what it survives, and what names a job."""

import json
from functools import reduce
from operator import getitem

import pytest

from campaign.generator.jobs import paid
from campaign.rules.model.season import Change, Job
from tests.generator.making import tally_of
from tests.player import QUIET, Player
from tests.rules.camp.keeper import Keeper
from tests.shortcuts import RememberedGames, guessing


def test_the_board_is_no_step_and_outlasts_everything_but_a_week(keeper, tmp_path):
    keeper.do("urgent")
    keeper("set ana xp 30")
    revision, log = keeper.revision, keeper("log --all")["log"]
    board = keeper("jobs")["jobs"]
    assert (keeper.revision, keeper("log --all")["log"]) == (revision, log)
    assert keeper("improve ana ranged", "improve ana ranged", "jobs")["jobs"] == board
    assert keeper(*["undo"] * 4, "redo", "jobs")["jobs"] == board
    keeper.reopen()
    assert keeper("jobs", f'export "{tmp_path}/f.json"', "jobs")["jobs"] == board
    other = Player(tmp_path / "other")
    assert other(f'import "{tmp_path}/f.json"', "jobs")["jobs"] == board
    keeper.see_through("rest")
    assert keeper("jobs")["jobs"] != board


def test_a_real_process_confirms_the_same_board_by_games_and_keeps_it(camp, tmp_path):
    confirmed = json.loads(camp.shell("--json", "jobs").stdout)["jobs"]
    assert camp("jobs")["jobs"] == confirmed
    assert Player(tmp_path / "here")("new Fall --seed 1", "jobs")["jobs"] == confirmed
    with guessing():
        guessed = Player(tmp_path / "other")("new Fall --seed 1", "jobs")["jobs"]
    # The safe job is looked for until its chance is good enough, so it may be another.
    assert [job["goal"] for job in confirmed if job["kind"] != "safe"] == [
        job["goal"] for job in guessed if job["kind"] != "safe"
    ]
    assert [job["chance"] for job in confirmed] != [job["chance"] for job in guessed]


def test_a_job_is_labelled_with_what_its_games_say(camp, monkeypatch):
    def all_lost(_, play, batches):
        return ((style, tally_of(len(each), 0, turns=5, most=140)) for style, each in batches)

    monkeypatch.setattr(RememberedGames, "map", all_lost)
    for job in camp("jobs")["jobs"]:
        assert job["danger"] == "desperate" and (job["chance"], job["turns"]) == (0, 5)
        # No scenario may ask for more.
        assert camp(f"scenario show job-{job['number']}")["scenario"]["miniatures"] == 100


def test_games_are_played_only_for_a_board_that_is_looked_at_and_only_once(camp, monkeypatch):
    rounds, real = [], RememberedGames.map
    monkeypatch.setattr(RememberedGames, "map", lambda *each: rounds.append(1) or real(*each))
    camp("jobs")
    # For each of three jobs, some games that choose and some that measure.
    assert len(rounds) >= 6
    rounds.clear()
    camp.reopen()
    camp("jobs", "options dice app", "take 1", "abandon")
    for _ in range(2):
        camp("rest")
        while question := camp.last["question"]:
            camp("yes" if question["key"] == "pay" else "")
    assert camp.state["camp"]["week"] == 3 and not rounds


def test_a_job_is_named_wherever_a_scenario_is(keeper, tmp_path):
    name = keeper("jobs")["jobs"][1]["name"]
    assert name in json.dumps(keeper("scenario show job-2"), ensure_ascii=False)
    assert name in json.dumps(keeper("simulate job-2 --games 2 --jobs 1"), ensure_ascii=False)
    keeper(f'sheet scenario job-2 --out "{tmp_path}/job.html"')
    assert name.split()[-1] in (tmp_path / "job.html").read_text(encoding="utf-8")
    keeper.see_through("start job-2")
    assert keeper("reload")["state"]["game"]["scenario"] == name
    keeper("abandon")
    for line in ("take 4", "take 0", "record job-4", "scenario show job-0"):
        assert "1 to 3" in keeper.refused(line)


def test_a_scenario_of_his_own_keeps_the_name_job_1(camp, guessed_dangers):
    camp.write("scenarios/job-1.yaml", QUIET)
    camp("start job-1")
    assert (camp.game["scenario"], camp.state["camp"]) == ("Yard", None)
    camp("abandon", "take 1")
    assert "Season 1 begins" in camp.said


def test_twelve_weeks_never_repeat_a_mission(keeper):
    jobs = []
    for _ in range(12):
        keeper.put(supplies=9, people=12)
        jobs += keeper("jobs")["jobs"]
        keeper.see_through("rest")
    assert len({(job["goal"], job["site"], job["twist"]) for job in jobs}) == 36
    assert len({job["name"] for job in jobs}) == 36
    told = [job["neglect"] for job in jobs if job["neglect"]]
    assert len(set(told)) == len(told) > 6


@pytest.mark.parametrize(
    ("measured", "supplies", "kinds"),
    [
        ("easy .85, normal .55, normal .6", [2, 4, 8], "safe urgent rich"),
        ("desperate .19, normal .6, easy .85", [8, 4, 2], "rich urgent safe"),
        ("easy .88, normal .6, easy .85", [2, 8, 4], "safe urgent rich"),
    ],
)
def test_pay_follows_the_danger_that_was_measured(measured, supplies, kinds):
    pays, blank = (
        {"safe": 2, "urgent": 4, "rich": 8},
        dict.fromkeys(("name", "goal", "site", "twist"), ""),
    )
    jobs = [
        Job(number=n, kind=kind, danger=band, chance=float(chance), reward=Change(), **blank)
        for n, (kind, (band, chance)) in enumerate(
            zip(pays, map(str.split, measured.split(",")), strict=True)
        )
    ]
    board = paid(jobs, pays, ())
    assert [job.reward.supplies for job in board] == supplies
    assert [job.kind for job in board] == kinds.split()


def test_the_board_waits_for_the_debrief(keeper):
    keeper.see_through("take 1")
    assert keeper.asks("finish lost")
    assert "Finish the debrief first" in keeper.refused("jobs")
    assert keeper("undo", "jobs")["jobs"]


def test_a_written_mission_on_the_board_is_played_as_it_stands_there(tmp_path):
    k = Keeper.new(tmp_path / "home", written_chance=100).begin()
    k.see_through("rest")
    job = next(job for job in k("jobs")["jobs"] if job["twist"] == "as written")
    played = []
    for line in (f"take {job['number']}", f'start "{job["name"]}"'):
        k.see_through(line)
        played.append(k.session.umpire.scenario_in_play())
        k("reload")
        assert k.session.umpire.scenario_in_play() == played[-1]
        k("abandon")
    assert played[0] == played[1] != k.session.scenario_file(job["name"])


@pytest.mark.parametrize(
    ("counts", "event"),
    [
        ({"supplies": 0}, "went_hungry"),
        ({"threat": 10}, "job_ignored"),
        ({"week": 12}, "season_ended"),
        ({"people": 1, "supplies": 0}, "camp_fell"),
    ],
)
def test_undo_and_redo_are_exact(keeper, counts, event):
    def exported():
        keeper(f'export "{(path := keeper.home / f"{keeper.revision}.json")}"')
        data = json.loads(path.read_text(encoding="utf-8"))
        return [data[key] for key in ("campaign", "roster", "games")]

    keeper.put(buildings="workshop", **counts)
    before = exported()
    keeper.do("safe", "--wounds bo=2 --dead dee", result="lost")
    assert keeper.heard(event)
    after = exported()
    keeper("undo")
    assert exported() == before != after
    keeper("redo")
    assert exported() == after


def test_what_was_accepted_before_is_accepted_in_a_starving_camp(keeper):
    keeper.put(supplies=0, people=30, threat=10)
    for line in [
        *("recruit Gus", "rest", "rest", "equip ana mg", "retire eli", "follow haven"),
        *("start first-light", "finish lost", "record Bridge --result won", "board new"),
    ]:
        keeper.see_through(line)
    assert keeper.camp["week"] == 5


@pytest.mark.parametrize(
    "name", ["season", "collection", "goals", "sites", "twists", "things", "choices", "danger"]
)
def test_a_broken_file_gives_its_fault_and_loses_nothing(keeper, name):
    keeper.see_through("rest")
    before, path = keeper.state, keeper.home / f"{name}.yaml"
    sound = path.read_bytes() if path.exists() else None
    keeper.write(path.name, "nonsense: [")
    assert path.name in json.dumps(keeper.type("jobs")) and keeper.state == before
    path.write_bytes(sound) if sound else path.unlink()
    assert keeper.see_through("rest") == (2, 10, 4)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    k = Keeper.new(tmp_path_factory.mktemp("exporter"))
    k.do("urgent", "--wounds bo=2", injury=6)
    k.see_through("take 1")
    k(f'export "{k.home}/f.json"')
    return (k.home / "f.json").read_text(encoding="utf-8")


def test_a_job_in_progress_is_imported(newcomer, exported):
    newcomer(f'import "{newcomer.write("f.json", exported)}"')
    assert newcomer.game and newcomer.state["camp"]["week"] == 2


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("campaign.camp.people", -1),
        ("campaign.camp.threat", 10**9),
        ("campaign.camp.week", 0),
        ("campaign.camp.rests", 10**9),
        ("campaign.camp.buildings", ["garden", "garden"]),
        ("campaign.camp.lost", ["A\x1bna"]),
        ("roster.1.bed", -1),
        ("roster.1.nickname", "A\x07"),
        ("roster.1.injuries.0.name", "A" * 500),
        ("game.job", 4),
        ("game.job_board", "jobs:99"),
        ("game.recovered", [99]),
        ("BOARD.jobs", []),
        ("BOARD.jobs.0.chance", 7),
        ("BOARD.jobs.0.scenario", "missing"),
        ("BOARD.jobs.0.reward.supplies", 10**9),
        ("BOARD.jobs.0.neglect", "A\x1b[2J"),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_import_holds_the_season_to_its_bounds(newcomer, exported, place, value):
    data = json.loads(exported)
    place = place.replace("BOARD", f"frozen.{data['game']['job_board']}")
    *parents, last = [int(key) if key.isdigit() else key for key in place.split(".")]
    holder = reduce(getitem, parents, data)
    assert holder[last] != value
    holder[last] = value
    assert "f.json" in newcomer.refused(f'import "{newcomer.write("f.json", json.dumps(data))}"')
    assert not list(newcomer.home.glob("campaigns/*"))


def test_a_board_stays_as_dealt_when_the_length_changes(keeper):
    board = keeper("jobs")["jobs"]
    assert keeper("options length short", "jobs")["jobs"] == board
    assert "full or short" in keeper.refused("options length epic")
