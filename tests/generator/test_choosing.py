"""Which hand the generator settles on, given what the judge makes of each."""

from itertools import count

import pytest
from msgspec.structs import replace

from campaign.generator.generate import Generator
from campaign.generator.hand import Hand
from campaign.generator.judging import Verdict
from campaign.rules.model.collection import Collection
from campaign.rules.wording.events import Refusal
from tests.generator.cards import LOOK, OUT, SITE, goal, twist
from tests.generator.making import DECKS, generator_for


def generator(*chances, costs=(0,), miniatures=None, places="s", twists="abcdefgh", **keys):
    """Its goals are g0, g1 and so on. Each hand that it judges has the next of `chances`."""
    judged = count()

    class Told(Generator):
        def _judge(self, ladder, band, *_):
            chance, (low, high) = chances[next(judged)], DECKS.danger.bands[band]
            return Verdict(4, chance, miniatures, low <= 100 * chance <= high)

    decks = replace(
        DECKS,
        goals={f"g{n}": goal(objectives=[LOOK, OUT], cost=c, **keys) for n, c in enumerate(costs)},
        twists={name: twist() for name in twists},
        sites=dict.fromkeys(places, SITE),
        things={},
        choices={},
        danger=replace(DECKS.danger, pressures={}, least=25),
    )
    return Told(*generator_for(Collection()))._replace(decks=decks)


def test_the_first_of_six_hands_that_is_in_the_band_is_kept():
    assert generator(0.2, 0.9, 0.3, 0.8, 0.99, 0.7, 0.6).mission(1, "normal").chance == 0.7


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.2, 0.49, 0.3, 0.77, 0.99, 0.9, 0.6), "won 49% of the time. .* fitter team"),
        ((0.2, 0.48, 0.3, 0.76, 0.99, 0.9, 0.6), "won 76% of the time. .* more zombies"),
    ],
)
def test_a_refusal_gives_the_nearest_to_the_bands_middle(chances, words):
    with pytest.raises(Refusal, match=words):
        generator(*chances).mission(1, "normal")


def test_with_no_band_asked_for_the_nearest_will_do():
    made = generator(0.2, 0.9, 0.45, 0.3, 0.99, 0.1).mission(1)
    assert (made.chance, made.danger, made.scenario.difficulty) == (0.45, "hard", "hard")


@pytest.mark.parametrize(
    ("chances", "kept", "danger"),
    [
        ((0.99, 0.02, 0.2, 0.6), 0.2, "desperate"),
        ((0.99, 0.02, 0.97, 1, 0, 1), 0.97, "easy"),
        ((0, 0.02, 0.05, 0, 0, 0), 0.05, "desperate"),
    ],
)
def test_one_that_need_not_insist_takes_the_first_in_any_band(chances, kept, danger):
    made = generator(*chances).mission(1, "normal", insist=False)
    assert (made.chance, made.danger) == (kept, danger)


def test_a_chance_on_the_line_between_bands_is_of_the_one_asked_for():
    assert [generator(0.5).mission(1, band).danger for band in ("normal", "hard")] == [
        "normal",
        "hard",
    ]


@pytest.mark.parametrize(("needed", "told"), [(None, None), (0, None), (12, 12), (101, 100)])
def test_it_says_how_many_miniatures_its_games_needed(needed, told):
    assert generator(0.6, miniatures=needed).mission(1).scenario.miniatures == told


@pytest.mark.parametrize(("size", "cost"), [(4, 32), (2, 24), (6, 40)])
def test_half_of_a_hands_cost_goes_by_the_size_of_the_team(size, cost):
    made = generator(costs=[4])
    rules = replace(made.trial.rules, numbers=replace(made.trial.rules.numbers, team_size=size))
    decks = replace(made.decks, twists={"a": twist(cost=3)})
    made = made._replace(decks=decks, trial=made.trial._replace(rules=rules))
    assert made.cost_of(Hand("g0", "s", "a")) == cost


@pytest.mark.parametrize("seed", range(3))
def test_each_goal_has_its_chance_and_the_hopeless_come_last_with_the_mildest_first(seed):
    def kept(*chances, costs):
        return generator(*chances, costs=costs).mission(seed, "normal").goal

    assert kept(0.6, costs=(90, 0, 60)) == "g1" and kept(0.6, costs=(90, 70, 60)) == "g2"
    firsts = {kept(*[0.9] * failed, 0.6, costs=(0, 1, 2)) for failed in range(3)}
    assert firsts == {"g0", "g1", "g2"}


def test_a_hand_to_be_avoided_is_dealt_only_if_there_is_no_other():
    hands = [Hand("g0", "s", name) for name in "ab"]
    for seed in range(2):
        assert generator(0.6, twists="ab").first_fit(seed, "normal", "g0", hands[:1]).twist == "b"
    assert generator(0.6, twists="ab").first_fit(1, "normal", "g0", hands).goal == "g0"


@pytest.mark.parametrize(
    ("old", "unfit", "new"),
    [
        (("t", "c"), "", ("t", "c")),
        (("t", "gone"), "", ("t", "a")),
        (("gone", "c"), "", ("s", "c")),
        (("t", "c"), "t", ("s", "c")),
    ],
)
def test_a_refitted_mission_keeps_its_site_if_it_can_and_then_its_twist(old, unfit, new):
    made = generator(0.6, costs=(0, 0), places="stu")
    sites = {key: replace(SITE, says=(key,)) for key in "stu"}
    made = made._replace(
        decks=replace(made.decks, sites=sites),
        vet=lambda plan: plan.briefing == f'"{unfit.upper()}"',
    )
    found = made.nearest_to(Hand("g0", *old), 1, "normal", ["g1", "g0"])
    assert (found.goal, found.site, found.twist) == ("g1", *new)


def test_the_first_fault_is_the_one_that_is_told():
    faults = (f"Fault {number}." for number in count(1))
    with pytest.raises(Refusal, match=r"twist \w make a faulty mission. Fault 1."):
        generator()._replace(vet=lambda _: next(faults)).mission(1)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"about": "gang"}, "that is not reserved and has a gang."),
        ({"sites": ["moon"]}, "that is among its sites."),
    ],
)
def test_it_says_what_kind_of_site_a_goal_lacks(keys, words):
    with pytest.raises(Refusal, match=words):
        generator(**keys).mission(1, goals=["g0"])
