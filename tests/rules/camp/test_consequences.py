"""What each effect does in camp, and to whom it cannot be done."""

import pytest

from campaign.rules.camp import consequences
from campaign.rules.chance.chart import Upshot
from campaign.rules.model.story import Actor, Person
from campaign.rules.story import people
from tests.rules.staging import answered, change, said, settled, unsettled

ANA, IDA = {"x": Actor("reaper", 1)}, {"x": Actor("person", 1)}


def happen(crew, cast=None, **effects):
    answered(consequences.in_full(crew, Upshot(**effects), cast or {}))
    return said(crew)


@pytest.fixture
def crew():
    crew = settled()
    crew.story.people = [Person(name=name, trade="cook") for name in ("Quin", "Ida", "Sid")]
    crew.campaign.camp.people = 3
    return crew


def test_finds_and_experience_for_all_are_told_as_such(crew):
    assert happen(crew, kit=1, xp=2) == ["Into the stores: 1 medical kit.", "Everyone gains 2 xp."]
    assert [each.xp for each in crew.roster] == [2] * 6
    (told,) = happen(crew, ANA, whom="x", xp=3)
    assert told.startswith("In camp: ") and "Ana" in told and "3 xp" in told
    assert [each.xp for each in crew.roster[:2]] == [5, 2]


def test_a_loss_takes_what_there_is(crew):
    change(crew.campaign.stores, supplies=5, kits=1)
    happen(crew, supplies=-2, kit=-3)
    assert (crew.campaign.stores.supplies, crew.campaign.stores.kits) == (3, 0)


def test_the_campaigns_own_mark_is_not_told_and_a_persons_is(crew):
    assert happen(crew, mark="warned") == [] and crew.campaign.marks == ["warned"]
    happen(crew, IDA, whom="x", mark="thief")
    assert crew.story.people[1].marks == ["thief"] and crew.campaign.marks == ["warned"]


@pytest.mark.parametrize(
    ("was", "fate", "now", "why", "heads"),
    [
        ("here", "dies", "dead", "died in week 1", 2),
        ("here", "leaves", "gone", "left in week 1", 2),
        ("here", "returns", "here", "", 3),
        ("here", "retires", "here", "", 3),
        ("here", "enlists", "reaper", "", 2),
        ("here", None, "here", "", 3),
        ("gone", "returns", "here", "", 4),
        ("gone", "dies", "gone", "", 3),
        ("gone", "enlists", "gone", "", 3),
        ("dead", "returns", "dead", "", 3),
        ("dead", "leaves", "dead", "", 3),
    ],
)
def test_a_persons_fate(crew, was, fate, now, why, heads):
    ida = change(crew.story.people[1], status=was)
    cast = {"x": Actor("person" if was == "here" else "departed", 1)}
    answered(consequences.carry_out(crew, Upshot(whom="x", fate=fate), cast))
    assert (ida.status, ida.fate, crew.campaign.camp.people) == (now, why, heads)


@pytest.mark.parametrize(
    ("fate", "status", "heads"),
    [
        ("dies", "dead", 3),
        ("retires", "retired", 4),
        ("leaves", "retired", 3),
        ("enlists", "active", 3),
    ],
)
def test_a_reaper_who_retires_stays_and_one_who_leaves_does_not(crew, fate, status, heads):
    happen(crew, ANA, whom="x", fate=fate)
    assert (crew.roster[0].status, crew.campaign.camp.people) == (status, heads)


@pytest.mark.parametrize(("kind", "status"), [("reaper", "dead"), ("fallen", "dead")])
def test_nothing_befalls_the_dead(crew, kind, status):
    ana = change(crew.roster[0], status=status)
    effects = Upshot(whom="x", xp=2, wounds=1, fate="retires")
    answered(consequences.carry_out(crew, effects, {"x": Actor(kind, 1)}))
    assert (ana.status, ana.xp, ana.wounds) == (status, 0, 0)


def test_gear_is_swapped_only_when_some_is_given(crew):
    ana = change(crew.roster[0], gear="scope")
    happen(crew, ANA, whom="x", xp=1)
    assert (ana.gear, crew.story.spare_gear) == ("scope", [])
    happen(crew, ANA, whom="x", gear="vest")
    assert (ana.gear, crew.story.spare_gear) == ("vest", ["scope"])


def test_anyone_is_the_next_to_go_and_a_comrade_is_somebody_else(crew):
    del crew.roster[2:]
    effects = [Upshot(whom="x", bond="comrade"), Upshot(whom="person")]
    for crew.campaign.games_played in range(8):
        cast = consequences.with_anyone(crew, effects, ANA)
        assert cast["comrade"] == Actor("reaper", 2)
        assert crew.story.people[cast["person"].number] is people.next_to_go(crew)[0]
    del crew.roster[1:]
    assert "comrade" not in consequences.with_anyone(crew, effects, ANA)


def test_those_who_come_are_named(crew):
    assert happen(crew, people=1)[-1].startswith("New in camp: ")
    assert len(happen(crew, threat=1)) == 1


def test_with_no_camp_only_the_team_and_the_stores_are_touched():
    crew = unsettled()
    assert happen(crew, people=1, threat=2, gear="vest", job="hunt") == []
    happen(crew, whom="reaper", wounds=1, gear="vest")
    assert sorted((each.wounds, each.gear) for each in crew.roster)[-2:] == [(0, None), (1, None)]
