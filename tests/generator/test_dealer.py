"""A week's board, from the rulebook's section on it and keeper.NUMBERS."""

import pytest
from msgspec.structs import replace

from campaign.rules.model.collection import Collection
from campaign.rules.model.roster import Reaper
from campaign.rules.wording.events import Refusal
from tests.generator.making import DECKS, generator_for
from tests.rules.camp.keeper import GOALS, Keeper


def test_a_board_has_three_goals_and_the_most_pressing_is_urgent(tmp_path):
    goals = {goal: {"urgency": n, "ignored": {"threat": 1}} for n, goal in enumerate(GOALS)}
    k, boards = Keeper.new(tmp_path, goals=goals, weeks=50).begin(), []
    for _ in range(6):
        boards.append(jobs := k.put(supplies=20, threat=2)("jobs")["jobs"])
        assert [job["number"] for job in jobs] == [1, 2, 3]
        assert sorted(job["kind"] for job in jobs) == ["rich", "safe", "urgent"]
        pressing = max(jobs, key=lambda job: GOALS.index(job["goal"]))
        assert [job for job in jobs if job["if_ignored"]["threat"]] == [pressing]
        assert pressing["kind"] == "urgent"
        k.see_through("rest")
    assert {job["goal"] for jobs in boards for job in jobs} == set(GOALS)


def test_threat_and_later_seasons_make_the_same_jobs_harder(tmp_path):
    def chances(threat, season):
        k = Keeper.new(tmp_path / f"{threat}-{season}").begin()
        # The next board is dealt for the camp as it is then.
        k.see_through("rest")
        return [job["chance"] for job in k.put(threat=threat, season=season)("jobs")["jobs"]]

    calm, worst = chances(0, 1), chances(8, 1)
    assert sum(calm) > sum(worst) + 0.1
    # Each season counts as two threat, up to that of an attack.
    assert chances(2, 4) == worst and chances(9, 2) == chances(9, 5)


def test_no_job_offers_a_clue_once_every_rumour_is_finished(tmp_path):
    k = Keeper.new(tmp_path, clue_chance=100).begin()
    assert sum(job["reward"]["clue"] for job in k("jobs")["jobs"]) == 2
    k("set clues 12")
    assert not any(job["reward"]["clue"] for job in k("jobs")["jobs"])


@pytest.mark.parametrize("band", ["easy", "normal", "hard", "desperate"])
def test_a_mission_is_in_the_band_asked_for_and_for_the_team_that_goes(band):
    made = generator_for(Collection()).mission(3, band)
    low, high = DECKS.danger.bands[band]
    assert low < 100 * made.chance < high
    assert (made.danger, made.scenario.difficulty, made.scenario.team.size) == (band, band, 4)


def test_a_hopeless_team_is_refused_or_told_the_truth():
    alone = [Reaper(id=1, name="Ana", move=6, ranged=1, melee=1, cool=1, weapon="pistol")]
    generator = generator_for(Collection(), alone)
    # However the cards' costs are tuned, he is no match for any.
    decks = replace(DECKS, danger=replace(DECKS.danger, least=60))
    generator = generator._replace(decks=decks)
    for band in ("easy", None):
        with pytest.raises(Refusal, match="larger or fitter team"):
            generator.mission(1, band)
    made = generator.mission(1, "easy", insist=False)
    assert made.danger == "desperate" and made.chance < 0.1
