"""An answer as it is typed, checked and logged, and the questions that are never asked."""

from random import Random

import pytest

from campaign.rules.chance import questions
from campaign.rules.chance.answers import Given, accept, read_answer
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.picks import Pick, read_picks
from campaign.rules.chance.questions import Choice, Lot, Pool, Total
from campaign.rules.wording.events import Refusal
from tests.rules.staging import answered

HIT, WOUND = Pool("hit", "", 3, 4), Pool("wound", "", 3, 6, best=True)


def typed(question, text):
    return accept(question, read_answer(question, text))


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (Given(), "r"),
        (Given(faces=[6, 1]), "6 1"),
        (Given(successes=0), "h0"),
        (Given(best=5), "b5"),
        (Given(number=7), "7"),
        (Given(choice="yes"), "yes"),
        (Given(picks=[]), "nobody"),
        (Given(picks=[Pick("Ana")]), "Ana"),
    ],
)
def test_the_log_has_an_answer_as_it_would_be_typed(given, text):
    assert str(given) == text


@pytest.mark.parametrize(
    ("pool", "text", "faces"),
    [
        (HIT, "h2", [6, 6, 1]),
        (HIT, "0", [1, 1, 1]),
        (WOUND, "b5", [5, 1, 1]),
        (Pool("x", "", 2, sides=9), "91", [9, 1]),
        (Pool("x", "", 1, sides=10), "0", [10]),
        (Pool("hit", "", 1, 6, sides=10), "h0", [1]),
        (Pool("hit", "", 1, 6, sides=12), "0", [1]),
    ],
)
def test_a_count_or_the_best_die_stands_for_a_whole_roll(pool, text, faces):
    assert typed(pool, text) == faces


@pytest.mark.parametrize(
    ("question", "text", "words"),
    [
        (HIT, "b5", "'b5' is not a roll. Type 3 dice like 654, or r"),
        (HIT, "", "^Type 3 dice like 654"),
        (HIT, "106", "A d6 has no 0"),
        (WOUND, "h1", "needs the faces"),
        (Pool("hit", "", 3), "h1", "needs the faces"),
        (Pool("x", "", 14), "1", "like 654321654321, or"),
        (Pool("x", "", 2, sides=10), "1", "like 10 9, or"),
        (Pool("x", "", 2, sides=12), "1", "like 12 11, or"),
        (Total("x", "", parse_dice("2d6+3")), "13", "total, 2 to 12, or the faces"),
        (Total("x", "", parse_dice("d6+3")), "x", r"total, 1 to 6\.$"),
        (Choice("x", "", ["left", "leave"]), "le", "Answer left or leave"),
    ],
)
def test_a_slip_is_refused_with_how_to_type_it(question, text, words):
    with pytest.raises(Refusal, match=words):
        typed(question, text)


@pytest.mark.parametrize(
    ("keys", "picks"),
    [
        ({"most": 2}, [Pick("Ana", 3)]),
        ({"most": None}, [Pick("Ana", -1)]),
        ({"only_one": True}, [Pick("Ana"), Pick("Bo")]),
    ],
)
def test_picks_from_a_page_are_held_to_the_questions_limits(keys, picks):
    question = questions.picks("x", "", list, ["Ana", "Bo"], "", **keys)
    assert accept(question, Given(picks=[Pick("Bo", 0)])) == [Pick("Bo", 0)]
    with pytest.raises(Refusal):
        accept(question, Given(picks=picks))


def test_a_count_may_be_nothing_and_no_less():
    question = next(questions.how_many("x", "", 2, 5))
    assert [typed(question, text) for text in ("0", "", "5")] == [0, 2, 5]
    with pytest.raises(Refusal, match="0 to 5"):
        read_answer(question, "-1")


def test_the_longest_name_is_taken_even_with_a_comma_in_it():
    names = ["Ann", "Ann Lee", "Ann Lee Ray", "Bo, Jr", "Bo, Jr, II"]
    found = read_picks("Ann Lee Ray 2, Bo, Jr, II, Ann Lee, Bo, Jr 3, Ann", names)
    assert [(each.name, each.number) for each in found] == [
        ("Ann Lee Ray", 2),
        ("Bo, Jr, II", 1),
        ("Ann Lee", 1),
        ("Bo, Jr", 3),
        ("Ann", 1),
    ]


@pytest.mark.parametrize(("dice", "needs", "hits"), [(0, 4, 0), (3, 7, 0), (3, 1, 3)])
def test_a_roll_that_can_go_only_one_way_is_not_asked_for(dice, needs, hits):
    assert answered(questions.successes("x", "", dice, needs, "hits")) == hits


def test_a_question_says_what_is_wanted_and_a_constant_is_added_afterwards():
    assert next(questions.successes("x", "Ana", 2, 5, "hits")).text == "Ana: 2 dice, 5+ hits"
    assert next(questions.successes("x", "", 1, 6, "kills")).text == "1 die, 6 kills"
    assert next(questions.total("x", "How many", "d6")).text == "How many: d6"
    assert next(questions.total("x", "How many", "d6+2")).text == "How many: d6 (before the +2)"
    assert answered(questions.total("x", "", "d6+2"), x=5) == 7


def test_the_programs_dice_and_lots_have_every_face_and_no_other():
    random = Random(1)
    assert set(questions.throw([3] * 50, random)) == {1, 2, 3}
    assert {questions.by_chance(Lot(3), random)[0] for _ in range(50)} == {0, 1, 2}


def test_d66_is_tens_and_units():
    dice = parse_dice("d66+1")
    assert (dice.sides, dice.add([6, 5]), min(dice.totals()), max(dice.totals())) == (
        (6, 6),
        65,
        12,
        67,
    )
