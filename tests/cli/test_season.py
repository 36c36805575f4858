"""The board and the camp, as a person sees them."""

import pytest

from campaign.cli.completion import candidates
from campaign.cli.dispatch import with_state
from campaign.cli.terminal import status_line
from campaign.umpire.reply import Reply

pytestmark = pytest.mark.usefixtures("guessed_dangers")

# The player's own numbers, so that tuning ours changes nothing here.
NUMBERS = {
    "weeks": 12,
    "attack_at": 10,
    "recruit_cost": 2,
    "cure_cost": 3,
    "paces": {"normal": {"mouths": 6, "threat": 6}},
    "buildings": {"hen house": {"cost": 4, "supplies": 2, "calm_every": 2}},
}


def settle(player, line):
    player(line)
    while player.question:
        player("1" if player.question.kind == "roll" and player.question.dice == 1 else "")


def begin(player):
    """Week 2, with 20 supplies, 12 people, six Reapers and a threat of 4."""
    player.write("season.yaml", NUMBERS)
    player.reopen()
    settle(player, "record job-1 --team ana,bo --result won")
    player("set supplies 20", "set people 12", "set threat 4")
    return player


@pytest.fixture
def season(camp):
    return begin(camp)


def bar(player):
    return status_line(with_state(player.session, Reply()))


def test_the_board_shows_each_jobs_terms_and_what_a_job_begins(camp, screen):
    shown = screen("jobs")
    assert shown.startswith("Taking a job begins a season") and "Scouting" not in shown
    for job, text in zip(camp("jobs")["jobs"], shown.split("\n\n")[1:4], strict=True):
        chance = round(job["chance"] * 100)
        assert text.startswith(f"{job['number']}. {job['name']}: {job['danger']}, {chance}% to win")
        assert "Goal: " in text and f"Reward: +{job['reward']['supplies']} suppl" in text
        assert ("no harm done" in text) == (not any(job["if_ignored"].values()))
    assert "scenario show job-2" in shown and "take 1" in shown and camp.state["camp"] is None


def test_the_camp_shows_costs_and_counts_the_weeks_to_the_attack(season, screen):
    shown = screen("camp")
    assert "Season 1, week 2 of 12: 20 supplies, 12 people, threat 4 of 10." in shown
    assert "-3 supplies, +1 threat" in shown and "attack comes in 6 weeks" in shown
    assert "recruit costs 2 supplies and 1 person" in shown and "cure costs 3 supplies" in shown
    assert "hen house 4 supplies +2 supplies every week" in " ".join(shown.split())
    # From 7, the threat now rises only in weeks 3, 5 and 7, so they come in week 8.
    season("build hen house", "set threat 7")
    assert "-1 supply." in screen("camp") and "attack comes in 6 weeks" in screen("status")
    season("set threat 0")
    assert season("camp")["weeks_to_attack"] == 10
    season("set threat 10", "set people 1")
    shown = " ".join(screen("camp").split())
    assert "under attack this week" in shown and "hen house idle" in shown
    assert "Goal: Defend the camp; " in screen("jobs") and ": rest" not in screen("jobs")
    season("options camp off")
    assert "No weeks pass" in screen("camp")


def test_the_first_debrief_leads_to_the_board_without_an_event(camp, screen):
    assert "jobs" not in screen("status") + bar(camp)
    camp("start first-light")
    assert screen("finish", "won", "1").endswith("Type: jobs\n")
    shown = screen("status")
    assert 'Next mission: start "Cold Chain"' in shown and "Type: jobs" in shown
    assert "jobs" in bar(camp)
    camp("undo", "finish won 1")
    assert "jobs" not in camp.said


def test_in_a_season_status_gives_the_week_and_suggests_nothing_that_is_won(season, screen):
    shown = screen("status")
    assert "week 2 of 12: 20 supplies" in shown and "Next mission" not in shown
    assert bar(season).startswith("WEEK 2   20 supplies, 12 people, threat 4")
    season("options camp off")
    won = []
    while name := season("status")["next"]:
        assert name not in won
        won.append(name)
        settle(season, f'record "{name}" --team ana --result won')
    assert len(won) > 5


def test_status_remembers_a_settled_rumour(season, screen):
    season("options camp off")
    season.start("--force", rumour="haven", ending="It was there.")
    settle(season, "finish won")
    name = next(r["name"] for r in season("rumours")["rumours"] if r["key"] == "haven")
    assert f"Settled: {name}." in screen("status")
    assert "What the rumours left" in screen("camp")


def test_nicknames_and_beds_are_on_the_roster(season, screen):
    season("set bo nickname Zip", "set bo bed 2")
    for words in (["roster"], ["show", "bo"]):
        assert 'Bo "Zip"' in screen(*words) and "off duty for 2 weeks" in screen(*words)
    assert "off duty for 2 weeks" in screen("camp")


def test_rules_gives_handling_only_when_it_counts(camp, screen):
    camp.write(
        "weapons.yaml", {"bow": {"short": 1, "medium": 2, "long": 3, "handling": {"dice": 2}}}
    )
    assert "+2 dice" not in screen("rules")
    camp("options varied_weapons on")
    assert "+2 dice" in screen("rules")


def test_buildings_and_jobs_complete(camp):
    assert "garden" in candidates(camp.session, "building")
    assert "job-3" in candidates(camp.session, "scenario")
