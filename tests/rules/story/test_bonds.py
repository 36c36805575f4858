"""Who has a bond with whom, and what a death does to it."""

import pytest

from campaign.rules.model.story import Actor, Deed
from campaign.rules.story import bonds
from tests.rules.staging import change, said, settled


@pytest.fixture
def crew():
    return settled(bond_after=3)


def ties(crew):
    return {each.name: each.bond for each in crew.roster if each.bond}


def test_a_new_bond_ends_the_old_ones_of_both_and_no_others(crew):
    ana, bo, cruz, dee, eli, fen = crew.roster
    for pair in ((ana, bo), (cruz, dee), (eli, fen), (bo, cruz)):
        bonds.tie(crew, *pair)
    assert ties(crew) == {"Bo": "Cruz", "Cruz": "Bo", "Eli": "Fen", "Fen": "Eli"}


@pytest.mark.parametrize("marks", [[], ["grieving"]])
def test_the_one_who_is_left_grieves_once(crew, marks):
    ana, bo = crew.roster[:2]
    bonds.tie(crew, change(ana, marks=marks), change(bo, status="dead"))
    assert bonds.lose(crew, bo) == Deed(kind="bereaved", doer=1, other=Actor("fallen", 2))
    assert (ana.marks, ties(crew)) == (["grieving"], {"Bo": "Ana"})
    assert said(crew) == ["Ana takes the loss of Bo hard: 1 die less for Cool, for one game."]


@pytest.mark.parametrize(
    "left", [{"status": "dead"}, {"status": "retired"}, {"bond": "Al"}, {"bond": "Cruz"}], ids=str
)
def test_nobody_grieves_who_is_gone_or_has_another_comrade(crew, left):
    ana, bo = crew.roster[:2]
    bonds.tie(crew, ana, bo)
    change(ana, **left)
    assert bonds.lose(crew, change(bo, status="dead")) is None and ana.marks == []


@pytest.mark.parametrize(
    ("left", "expected"),
    [
        ({"bond": None}, {"Ana": "Bo", "Bo": "Ana"}),
        ({"bond": "Bo", "status": "dead"}, {"Ana": "Bo", "Bo": "Ana"}),
        ({"bond": None, "status": "dead"}, {}),
        ({"bond": None, "status": "retired"}, {}),
        ({"bond": "Cruz"}, {"Ana": "Cruz"}),
        ({"bond": "Al"}, {"Ana": "Al"}),
    ],
    ids=str,
)
def test_one_who_was_not_dead_has_the_bond_back_unless_the_other_has_moved_on(crew, left, expected):
    ana, bo = crew.roster[:2]
    change(ana, **left)
    bonds.restore(crew, change(bo, bond="Ana"))
    assert ties(crew) == expected


def test_only_the_grief_is_taken_back(crew):
    ana, bo = crew.roster[:2]
    ana.marks = ["absent", "grieving", "marked"]
    bonds.restore(crew, change(bo, bond="Ana"))
    assert ana.marks == ["absent", "marked"]


@pytest.mark.parametrize(
    ("kind", "doer", "other", "bonded"),
    [
        ("carried", 3, Actor("reaper", 2), True),
        ("treated", 3, Actor("reaper", 2), True),
        ("rescued", 3, Actor("reaper", 2), False),
        ("carried", 3, Actor("person", 2), False),
        ("carried", 3, Actor("fallen", 2), False),
        ("carried", 3, Actor("reaper", 6), False),
        ("carried", 6, Actor("reaper", 2), False),
    ],
)
def test_help_makes_a_bond_between_two_who_came_home(crew, kind, doer, other, bonded):
    made = bonds.after_game(crew, crew.roster[:4], [Deed(kind=kind, doer=doer, other=other)])
    assert made == (Deed(kind="bonded", doer=3, other=Actor("reaper", 2)) if bonded else None)
    assert said(crew) == ["After that, Cruz and Bo have a bond."] * bonded


def test_games_side_by_side_make_one_bond_a_game_and_nobody_has_two(crew):
    for _ in range(5):
        bonds.after_game(crew, crew.roster[4::-1], [])
    assert said(crew) == [
        "After three games side by side, Ana and Bo have a bond.",
        "After four games side by side, Cruz and Dee have a bond.",
    ]
