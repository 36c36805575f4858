"""What a life keeps of its games, and what is said at its end."""

import pytest

from campaign.rules.model.lore import Wording
from campaign.rules.model.story import Person
from campaign.rules.story import bonds, telling
from tests.rules.staging import change, settled
from tests.rules.story.telling import WORDS, deed


@pytest.fixture
def crew():
    crew = settled(
        deeds=WORDS | {"hurt": Wording(4, ("was hurt",))}, traits={"kind": ("was kind.",)}
    )
    crew.story.lives.clear()
    return crew


def kept(crew, reaper):
    return [told for _, told in bonds.life(crew, reaper).deeds]


def test_each_keeps_his_best_deed_of_a_game_if_it_was_worth_remembering(crew):
    deeds = [deed("died", 1, 2, "killed"), deed("hurt", 1), deed("tally", 1, count=4)]
    deeds += [deed("hurt", 2), deed("ran", 3), deed("tally", None, count=9)]
    telling.remember_game(crew, deeds, "at the Mill")
    assert [kept(crew, each) for each in crew.roster[:4]] == [
        ["got four at the Mill"],
        ["was hurt at the Mill"],
        [],
        [],
    ]


def test_an_obituary_says_a_thing_once(crew):
    ana = crew.roster[0]
    for what in ("got the better of the bus", "got the better end", "got the box"):
        telling.remember(crew, ana, 9, what)
    assert kept(crew, ana) == ["got the better of the bus", "got the box"]


def test_of_the_lightest_deeds_the_latest_is_forgotten(crew):
    ana = crew.roster[0]
    for weight, what in ((5, "a"), (9, "z"), (5, "m"), (7, "b")):
        telling.remember(crew, ana, weight, what)
    assert kept(crew, ana) == ["a", "z", "b"]


def test_a_full_life(crew):
    ana, bo = crew.roster[:2]
    change(ana, games=3, kills=7, nickname="Zip", bond=bo.name)
    crew.story.people.append(Person(name="Ana", trade="usher", came="walked in", reaper=1))
    for what in ("ran", "hid", "won"):
        telling.remember(crew, ana, 5, what)
    assert telling.obituary(crew, ana, "killed at the Mill") == (
        'Ana "Zip", an usher who walked in, went out three times and put down seven. '
        "Ran, hid, and won. Killed at the Mill. Leaves Bo. Ana was kind."
    )


@pytest.mark.parametrize("status", ["dead", "retired"])
def test_a_short_one(crew, status):
    ana, bo = crew.roster[:2]
    change(ana, trait=None, bond=change(bo, status=status).name)
    assert telling.obituary(crew, ana, "drowned") == "Ana never got as far as a job. Drowned."
    telling.remember(crew, ana, 5, "ran")
    assert telling.obituary(crew, ana, "drowned").endswith("job. Ran. Drowned.")


@pytest.mark.parametrize("seed", [1, 2])
def test_those_who_share_a_trait_take_its_epitaphs_in_turn(seed):
    crew = settled(seed, traits={"kind": ("A.", "B.", "C."), "proud": ("D.", "E.", "F.")})
    ends = {telling.obituary(crew, each, "drowned")[-2] for each in crew.roster}
    assert ends == set("ABCDEF")
