from contextlib import suppress

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.rules.chance.answers import accept, read_answer
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.picks import read_picks
from campaign.rules.chance.questions import Pool, Total
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import OPEN_END, ranges, show_ranges


def answered(question, text):
    return accept(question, read_answer(question, text))


NOISE = st.text('0123456789dDh%+-–, .toxr²٣"', max_size=12) | st.text(max_size=12)
d = icepool.d


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("1D6 + 1", d(6) + 1),
        ("2d6−2", 2 @ d(6) - 2),
        ("d6-d3", d(6) - d(3)),
        ("3+d4+d8", d(4) + d(8) + 3),
        ("d%", d(100)),
        ("d66", d(6) * 10 + d(6)),
    ],
)
def test_dice_totals(text, die):
    assert list(parse_dice(text).totals()) == list(die.outcomes())


@pytest.mark.parametrize(
    "text", ["", "d", "d0", "0d6", "2d6 3", "1001d6", "d6+", "2d66", "9" * 5000]
)
def test_bad_dice(text):
    with pytest.raises(Refusal):
        parse_dice(text)


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("08", (8, 8)),
        ("1—3", (1, 3)),
        ("5 to 7", (5, 7)),
        ("96–00", (96, 100)),
        ("9+", (9, OPEN_END)),
        ("-2--1", (-2, -1)),
    ],
)
def test_ranges(text, span):
    assert ranges(text) == (span,)


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [
        ("2d6+1", "11", 11),
        ("2d6", "5,6", 11),
        ("d66", "35", 35),
        ("d66", "3 5", 35),
        ("d100", "00", 100),
        ("d3-d6", "-4", -4),
    ],
)
def test_summed_rolls(dice, typed, total):
    assert answered(Total("chart", "", parse_dice(dice)), typed) == total


@pytest.mark.parametrize(
    ("dice", "typed"), [("2d6", "13"), ("2d6", "1"), ("2d6", "7,1"), ("d3", "4"), ("d66", "37")]
)
def test_impossible_totals(dice, typed):
    with pytest.raises(Refusal):
        answered(Total("chart", "", parse_dice(dice)), typed)


@given(NOISE)
def test_dice_are_refused_or_survive_a_round_trip(text):
    with suppress(Refusal):
        dice = parse_dice(text)
        assert parse_dice(dice.text) == dice and dice.lowest <= dice.highest


@given(NOISE)
def test_ranges_are_refused_or_survive_a_round_trip(text):
    with suppress(Refusal):
        spans = ranges(text)
        assert ranges(show_ranges(*spans)) == spans


@given(NOISE, st.integers(1, 4), st.sampled_from([6, 12]))
def test_answers_are_refused_or_possible(text, dice, sides):
    with suppress(Refusal):
        faces = answered(Pool("hit", "", dice, 4, sides=sides), text)
        assert len(faces) == dice and all(1 <= face <= sides for face in faces)
    with suppress(Refusal):
        assert (
            dice
            <= answered(Total("chart", "", parse_dice(f"{dice}d{sides}")), text)
            <= dice * sides
        )
    with suppress(Refusal):
        assert all(
            each.name in ("Dot", "Rex, Jr") for each in read_picks(text, ["Dot", "Rex, Jr"], ["ox"])
        )
