"""Who fits a role, and when a condition holds."""

from random import Random

import pytest
from msgspec import convert

from campaign.rules.chance.conditions import When
from campaign.rules.model.lore import CampEvent
from campaign.rules.model.story import Actor, Deed, Locale, Person
from campaign.rules.story import casting, foe
from tests.rules.staging import change, settled, unsettled


@pytest.fixture
def crew():
    """Ana is hurt, and Bo in bed. Eli lies at the Mill. Fen fell there, and walks at the Dock."""
    crew = settled()
    ana, bo, cruz, dee, eli, fen = crew.roster
    ana.wounds, bo.bed, cruz.bond, dee.bond = 1, 1, "Dee", "Cruz"
    eli.status, fen.status, fen.haunts = "dead", "zombie", "Dock"
    crew.story.people = [
        Person(name="Quin", trade="quartermaster"),
        Person(name="Sid", trade="tailor", brought_by=2, marks=["Thief"]),
        Person(name="Ida", trade="cook", never_met=[5]),
        Person(name="Gus", trade="cook", status="gone"),
        Person(name="Len", trade="cook", status="dead"),
    ]
    crew.story.places = [
        Locale(name=name, site="", at=(0, 0), state=state, **more)
        for name, state, more in (
            ("Mill", "visited", {"fell": [5, 6], "picked": ["Loft"]}),
            ("Dock", "cleared", {}),
            ("Abbey", "unvisited", {}),
            ("Zoo", "overrun", {}),
        )
    ]
    foe.appoint(crew)
    change(crew.story.foe, name="The Drover", lair="Dock", human=False)
    return crew


def casts(crew, text, **keys):
    """Every way in which an event's text comes out."""
    event = convert({"text": text} | keys, CampEvent)
    found = (casting.cast_for(crew, event, Random(seed)) for seed in range(20))
    return {casting.BLANK.sub(lambda m, c=each: c.blanks[m[1]], text) for each in found if each}


@pytest.mark.parametrize(
    ("kind", "asks", "expected"),
    [
        ("reaper", {"state": "hurt"}, "Ana"),
        ("reaper", {"state": "fit"}, "Cruz,Dee"),
        ("reaper", {"state": "unbonded"}, "Ana,Bo"),
        ("fallen", {"state": "risen"}, "Fen"),
        ("fallen", {"state": "at rest"}, "Eli"),
        ("person", {}, "Sid,Ida"),
        ("person", {"trade": "Quartermaster"}, "Quin"),
        ("person", {"state": "rescued"}, "Sid"),
        ("person", {"mark": "thief"}, "Sid"),
        ("departed", {"state": "gone"}, "Gus"),
        ("departed", {"state": "dead"}, "Len"),
        ("place", {"state": "picked clean"}, "Mill"),
        ("place", {"state": "haunted"}, "Dock"),
        ("place", {"state": "cleared"}, "Dock"),
        ("place", {"state": "overrun"}, "Zoo"),
        ("foe", {"state": "nasty"}, "the Drover"),
        ("foe", {"state": "unmet"}, "the Drover"),
        ("foe", {"state": "human"}, ""),
        ("foe", {"state": "met"}, ""),
    ],
    ids=str,
)
def test_a_role_takes_those_who_fit_it(crew, kind, asks, expected):
    found = casts(crew, "{a}", cast={"a": {"is": kind} | asks})
    assert found == set(filter(None, expected.split(",")))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("reaper", "reaper", {"Cruz Dee", "Dee Cruz"}),
        ("reaper", "person", {"Bo Sid"}),
        ("person", "reaper", {"Sid Bo"}),
        ("fallen", "place", {"Eli Mill", "Fen Dock"}),
        ("foe", "place", {"the Drover Dock"}),
        ("reaper", "place", set()),
    ],
)
def test_a_role_of_another_is_its_comrade_rescuer_or_place(crew, first, second, expected):
    roles = {"a": {"is": first}, "b": {"is": second, "of": "a"}}
    assert casts(crew, "{a} {b}", cast=roles) == expected


def test_nobody_is_cast_with_one_who_died_before_he_came(crew):
    roles = {"a": {"is": "fallen"}, "b": {"is": "person"}}
    assert casts(crew, "{a} {b} {b.trade} {a.weapon}", cast=roles) == {
        "Eli Sid tailor rifle",
        "Fen Sid tailor rifle",
        "Fen Ida cook rifle",
    }


@pytest.mark.parametrize(
    ("deed", "text", "expected"),
    [
        (Deed(kind="tally", doer=1, count=5, where=0), "{doer} {count} {where}", "Ana five Mill"),
        (Deed(kind="tally", doer=1), "{count}", None),
        (Deed(kind="tally", doer=1), "{where}", None),
        (Deed(kind="tally", doer=5), "{doer}", None),
        (Deed(kind="slew", doer=5, what="Nan"), "{what}", "Nan"),
        (Deed(kind="rose", doer=6), "{doer}", "Fen"),
        (Deed(kind="rose", doer=1), "Risen", None),
        (Deed(kind="carried", doer=1, other=Actor("reaper", 2)), "{other}", "Bo"),
        (Deed(kind="carried", doer=1, other=Actor("reaper", 5)), "{other}", None),
        (Deed(kind="carried", doer=1, other=Actor("fallen", 5)), "{other}", None),
        (Deed(kind="bereaved", doer=1, other=Actor("fallen", 5)), "{other}", "Eli"),
        (Deed(kind="bereaved", doer=1, other=Actor("fallen", 2)), "{doer}", None),
    ],
)
def test_a_deed_is_answered_only_with_what_still_stands_of_it(crew, deed, text, expected):
    crew.story.last = [Deed(kind="alone", doer=3), deed, Deed(kind="won", doer=3)]
    assert casts(crew, text, when={"after": deed.kind}) == ({expected} - {None})


def test_one_death_is_answered_with_the_names_of_all(crew):
    crew.story.last = [Deed(kind="died", doer=doer) for doer in (5, 1, 6)]
    assert casts(crew, "{doer}: {dead}", when={"after": "died"}) == {
        "Eli: Eli and Fen",
        "Fen: Eli and Fen",
    }


def test_a_deeds_role_is_never_filled_by_somebody_else(crew):
    crew.story.last = [Deed(kind="won", doer=1)]
    roles = {"where": {"is": "place", "state": "overrun"}}
    assert casts(crew, "{where}", when={"after": "won"}, cast=roles) == set()
    assert casts(crew, "{where}", cast=roles) == {"Zoo"}


def test_conditions_on_the_foe_and_on_last_week(crew):
    asked = [When(foe="at large"), When(foe="dead"), When(after="won")]
    assert [casting.holds(crew, each) for each in asked] == [True, False, False]
    crew.story.foe.fate, crew.story.last = "put down", [Deed(kind="won")]
    assert [casting.holds(crew, each) for each in asked] == [False, True, True]
    assert not any(casting.holds(unsettled(), each) for each in asked)


@pytest.mark.parametrize(("chance", "low", "high"), [(1, 3, 20), (99, 980, 997), (100, 1000, 1000)])
def test_a_chance_is_in_per_cent(crew, chance, low, high):
    assert low <= sum(casting.holds(crew, When(chance=chance), n) for n in range(1000)) <= high
