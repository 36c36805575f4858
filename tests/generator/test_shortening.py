"""What a short game changes (docs/generator.md)."""

import math

import pytest
from msgspec.structs import replace

from campaign.content.decks import read_sound_decks
from campaign.content.library import Library
from campaign.generator.hand import forms_of, sites_for
from campaign.generator.shortening import hurried
from campaign.rules.model.scenario import Objective, Scenario
from tests.generator.making import DECKS, USUAL, VETERANS, generator_for, with_only


def to_get_home(plan):
    return [each.figures for each in plan.objectives if each.goal == "leave"]


@pytest.mark.parametrize("goal", ["search", "fetch", "rescue", "escort", "hold", "cull", "raiders"])
def test_a_short_game_wants_everyone_home(goal):
    site = sites_for(DECKS, goal)[0]
    plans = [with_only(form, site, length="short") for form in forms_of(DECKS.goals[goal])]
    assert {number for plan in plans for number in to_get_home(plan)} == {4}


@pytest.mark.parametrize(
    ("goal", "keys", "asked"),
    [("search", {}, 3), ("mine", {}, 3), ("mine", {"all_home_if_short": "yes"}, 4)],
)
def test_his_own_number_stands_unless_he_says(newcomer, guessed_dangers, goal, keys, asked):
    aims = [{"name": "Lose one at most", "goal": "leave", "figures": 3}]
    aims += [{"name": "Two", "goal": "leave", "figures": 2, "optional": "yes"}]
    card = {"titles": ["Mine"], "says": ["Go."], "objectives": aims, "events": []}
    newcomer.write("goals.yaml", {goal: card | keys})
    plan = newcomer(f"generate --length short --goal {goal} --seed 1")["scenario"]
    assert [each["figures"] for each in plan["objectives"][:2]] == [asked, 2]


def test_a_short_games_exit_is_a_move_from_its_job_and_more_than_one_from_the_start():
    for seed in range(6):
        plan = with_only(
            forms_of(DECKS.goals["search"])[2], next(iter(DECKS.sites)), seed=seed, length="short"
        )
        at = {each.name: each.at for each in plan.places}
        # An exit is 4" wide, so its near end is up to 2" nearer than its middle.
        assert math.dist(at["Oil tank"], at[plan.exit]) < 6.5
        assert math.dist(plan.team.at, at[plan.exit]) > 6


def for_veterans(length):
    team = [replace(each, **VETERANS) for each in generator_for(USUAL).trial.team]
    return generator_for(USUAL, team, length=length)


def test_in_a_short_game_the_dead_are_quicker_sooner():
    def quickened(length):
        generator = for_veterans(length)
        plans = [generator.first_fit(seed, "normal", "search", ()).scenario for seed in range(8)]
        return sum("zombie" in each.types and each.types["zombie"].move > 4 for each in plans)

    assert quickened("full") <= 2 and quickened("short") >= 7


def test_a_written_mission_is_stiffened_alike_at_any_length():
    written = Scenario("Yard", objectives=(Objective("Put one down", "kill", count=1),))
    short, full = (for_veterans(n).stiffened(written, 1, "hard", 5) for n in ("short", "full"))
    assert short == full


@pytest.mark.parametrize(
    ("goal", "thing", "turns"), [("search", "Shutter crank", 1), ("breakout", "Bus", 2)]
)
def test_two_turns_of_work_become_one_unless_getting_out_is_the_only_job(goal, thing, turns):
    made = with_only(forms_of(DECKS.goals[goal])[1], next(iter(DECKS.sites)), length="short")
    assert [each.work.turns for each in made.places if each.name == thing] == [turns]


@pytest.mark.parametrize(
    ("his", "kind", "guards", "weight", "after"),
    [
        ({"if_short": {"weight": 30}}, "trooper", True, 30, 18),
        ({"if_short": {"after": 0}}, "trooper", True, 2, 0),
        ({"cost": 4, "type": "runner"}, "runner", False, 1, 0),
    ],
)
def test_his_pressure_keeps_our_keys_unless_he_says_who_comes(
    newcomer, his, kind, guards, weight, after
):
    newcomer.write("danger.yaml", {"pressures": {"A Riot Squad": his}})
    pressures = hurried(read_sound_decks(Library(newcomer.home)).danger).pressures
    each = pressures["a riot squad"]
    assert (each.type, each.guards, each.weight, each.after) == (kind, guards, weight, after)
    assert len(pressures) == len(DECKS.danger.pressures)
