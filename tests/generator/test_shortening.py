"""What a short game changes (docs/generator.md)."""

import pytest
from msgspec.structs import replace

from campaign.generator.hand import forms_of
from campaign.rules.model.scenario import Objective, Scenario
from tests.generator.making import DECKS, USUAL, VETERANS, generator_for, with_only


@pytest.mark.parametrize(
    ("length", "name", "written", "asked"),
    [
        ("short", "Get home", 3, 4),
        ("full", "Get home", 3, 3),
        ("short", "Get home", 1, 1),
        ("short", "Get home", None, None),
        ("short", "Get three of you home", 3, 3),
    ],
)
def test_a_short_game_wants_everyone_home(length, name, written, asked):
    aims = Objective("Last", "survive", figures=3), Objective(name, "leave", figures=written)
    card = replace(DECKS.goals["cull"], events=(), objectives=aims)
    made = with_only(card, next(iter(DECKS.sites)), length=length)
    assert [each.figures for each in made.objectives] == [3, asked]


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
