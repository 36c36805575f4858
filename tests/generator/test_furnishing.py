"""The things to work, the hard choice and the starting crowd that a table is given."""

from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.generator.furnishing import crowded, draw_choice, draw_things
from campaign.generator.hand import Hand
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Form, ThingCard, TwistCard
from campaign.rules.model.scenario import Group, Happening
from tests.generator.making import DECKS

OUT = {"objectives": [{"name": "Out", "goal": "leave"}]}
OWNED = Collection(miniatures={"brute": 1, "zombie": 9})
SEEDS = range(12)


def thing(name, near="route", **work):
    return {"name": name, "near": near, "work": work}


def cards(form, twist):
    says = {"says": [""]}
    return convert(says | OUT | (form or {}), Form), convert(says | (twist or {}), TwistCard)


def drawn(*deck, form=None, twist=None, length="full"):
    """Each set of names that can come, as one string."""
    form, twist = cards(form, twist)
    things = {each["name"]: convert(each, ThingCard) for each in deck}
    decks, hand = replace(DECKS, things=things, twists={"t": twist}), Hand("g", "farm", "t")
    tables = (draw_things(decks, OWNED, hand, form, length, Random(seed)) for seed in SEEDS)
    return {"".join(sorted(each.name for each in table)) for table in tables}


@pytest.mark.parametrize(
    ("length", "counts"), [("short", [2, 2, 2, 3, 4]), ("full", [3, 3, 3, 4, 5])]
)
def test_a_table_has_two_or_three_things_and_a_full_one_always_has_a_spare(length, counts):
    for own, count in enumerate(counts):
        form = {"things": [thing(name) for name in "VWXY"[:own]]}
        assert {*map(len, drawn(*map(thing, "abcde"), form=form, length=length))} == {count}


def test_a_lure_comes_first_and_then_the_sites_own():
    deck = [thing("a", lure=1), thing("b", lure=2), *map(thing, "cde")]
    deck += [thing("f") | {"sites": ["farm"]}, thing("g") | {"sites": ["quarry"]}]
    assert drawn(*deck, length="short") == {"af", "bf"}


@pytest.mark.parametrize(
    ("own", "aim", "expected"),
    [
        (thing("X", smoke=1), None, "Xb"),
        (thing("X", smoke=1), "X", "Xab"),
        (thing("X", smoke=1, unlock="exit"), None, "Xab"),
        (thing("a"), "a", "ab"),
    ],
)
def test_no_two_do_the_same_unless_one_is_the_job(own, aim, expected):
    form = {"things": [own], "objectives": [{"name": "Do it", "goal": "work", "place": aim}]}
    assert drawn(thing("a", smoke=2), thing("b"), form=form) == {expected}


@pytest.mark.parametrize(
    ("card", "form", "twist", "comes"),
    [
        (thing("a", light=True), {}, {}, False),
        (thing("a", light=True), {}, {"light": "night"}, True),
        (thing("a", light=True), {}, {"light": "nightfall"}, True),
        (thing("a", "edge"), {}, {}, True),
        (thing("a", "edge"), {"objectives": []}, {}, False),
        (thing("a", "edge"), {"locked": ["exit"]}, {}, False),
        (thing("a", "edge"), {}, {"locked": ["exit"]}, False),
        (thing("a", "aside"), {"objectives": []}, {}, True),
        (thing("a", "route"), {"objectives": []}, {}, True),
        (thing("a", humans="1"), {}, {}, False),
        (thing("a", zombies="1"), {}, {}, True),
        (thing("a", zombies="1", type="runner"), {}, {}, True),
        (thing("a", zombies="1", type="brute"), {}, {}, False),
        (thing("a", type="brute"), {}, {}, True),
    ],
)
def test_a_thing_must_be_of_use_and_call_for_no_miniature_that_could_run_out(
    card, form, twist, comes
):
    assert drawn(card, form=form, twist=twist) == {"a" * comes}


ASKS = {"events": [{"text": "", "choices": [{"label": "Yes"}]}]}


@pytest.mark.parametrize(
    ("form", "twist", "expected"),
    [
        ({}, {"events": [{"text": "Boo."}]}, {"plain", "locks"}),
        ({"objectives": []}, {}, {"plain"}),
        ({"locked": ["exit"]}, {}, {"plain"}),
        ({}, {"locked": ["exit"]}, {"plain"}),
        (ASKS, {}, set()),
        ({}, ASKS, set()),
    ],
)
def test_one_choice_is_drawn_that_he_can_field_and_that_locks_only_an_open_exit(
    form, twist, expected
):
    answers = {"plain": {}, "locks": {"lock": "exit"}, "humans": {"humans": "1"}}
    deck = {
        key: convert({"text": key, "choices": [{"label": "No"}, {"label": "Yes"} | e]}, Happening)
        for key, e in answers.items()
    }
    decks = replace(DECKS, choices=deck)
    found = (draw_choice(decks, OWNED, *cards(form, twist), Random(seed)) for seed in SEEDS)
    assert {each.text for choice in found for each in choice} == expected


@pytest.mark.parametrize(
    ("crowd", "owned", "zombies", "blips"),
    [
        (9, None, ["2", "d3"], ["2", "1"]),
        (7, None, ["2", "d3"], ["1"]),
        (5, None, ["2", "d3"], []),
        (9, 8, ["2", "d3"], ["1", "1"]),
        (9, 6, ["2", "d3"], []),
        (9, 5, ["2"], []),
        (9, 4, ["1"], []),
        (9, 1, [], []),
    ],
)
def test_blips_make_up_the_crowd_and_ordinary_zombies_give_way(crowd, owned, zombies, blips):
    """The three who matter always come. A roll counts as its least."""
    special = Group("2", "brute"), Group(name="Nan")
    made = crowded((Group("2"), special[0], Group("d3"), special[1]), crowd, owned, ["A", "B"])
    hidden = (Group(n, where=lair, hidden=True) for n, lair in zip(blips, "AB", strict=False))
    assert made == (*special, *map(Group, zombies), *hidden)
