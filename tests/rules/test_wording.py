"""Numbers, names and small English."""

import pytest

from campaign.rules.chance.chart import Effects
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.rows import with_effects
from campaign.rules.wording import names, words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import covers, ranges, show_ranges
from campaign.rules.wording.sizes import read_size


@pytest.mark.parametrize(
    ("text", "shown", "covered"),
    [
        ("over 2", "3+", [3, 4]),
        (">= 2", "2+", [2, 3, 4]),
        ("<1", "0 or less", [-2, -1, 0]),
        ("up to -1", "-1 or less", [-2, -1]),
        ("0 or less", "0 or less", [-2, -1, 0]),
        ("-2--1, 3", "-2 to -1, 3", [-2, -1, 3]),
        ("0 to 1", "0-1", [0, 1]),
        ("2-2", "2", [2]),
        ("4-00", "4-100", [4]),
    ],
)
def test_a_range(text, shown, covered):
    assert show_ranges(*ranges(text)) == shown
    assert [n for n in range(-2, 5) if covers(text, n)] == covered


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ("254cm", (100, 100)),
        ("2540 x 10mm", (100, 0.39)),
        ("25m by 20mm", (984.5, 1)),
        ("2 by 1,5 feet", (24, 18)),
        ("1ft x 1.25in", (12, 1.25)),
    ],
)
def test_a_size_is_in_inches_and_to_the_half_inch_if_metric(text, inches):
    assert read_size(text) == inches


@pytest.mark.parametrize(("most", "too_many"), [("1000d6", "1001d6"), ("d1000000", "d1000001")])
def test_the_limits_of_dice(most, too_many):
    assert parse_dice(most).text == most and parse_dice("d1").highest == 1
    with pytest.raises(Refusal, match="cannot be rolled"):
        parse_dice(too_many)


@pytest.mark.parametrize(("clean", "most"), [(names.clean_name, 60), (names.clean_text, 4000)])
def test_the_longest_name_and_text(clean, most):
    assert clean(f" {'a' * most} ") == "a" * most
    for text, reason in (("a" * (most + 1), "too long"), (" - ", "empty"), ("a\x07", "shown")):
        with pytest.raises(Refusal, match=reason):
            clean(text)


def test_a_later_word_is_found_from_three_letters():
    assert [names.matches(text, ["Old Mill"]) for text in ("mi", "mil")] == [[], ["Old Mill"]]


def test_a_long_choice_is_cut_short():
    letters = list("abcdefghijklmnopq")
    assert names.suggestion("zzz", letters[:16]).endswith("o or p.")
    assert names.suggestion("zzz", letters).endswith("o, p or others.")
    assert [words.quoted("a" * n)[-5:] for n in (40, 41)] == ["aaaa'", "a...'"]


def test_small_english():
    labels = [words.weapon_label(each) for each in ("smg", "gpmg", "bow", "crwth", None)]
    assert labels == ["SMG", "GPMG", "bow", "crwth", "unarmed"]
    assert [words.face(n) for n in (5, 6, 7)] == ["5+", "6", "7+"]
    assert [words.as_typed(each) for each in ("Bo", "Big Bo")] == ["Bo", '"Big Bo"']
    assert names.unused("Bo", ["bo", "Bo 2"]) == "Bo 3"


@pytest.mark.parametrize(
    ("effects", "told"),
    [
        ({"zombies": "d3", "type": "runner", "where": "here"}, "d3 runners, here"),
        ({"humans": "1", "noise": 2, "clue": 1}, "1 survivor; 2 noise dice; 1 clue"),
        ({"flare": 2, "weapon": "crossbow", "xp": 3}, "2 flares; weapon: crossbow; 3 xp"),
        ({"hit": 1, "open": "Gate"}, "1 hit on a Reaper; Gate opens"),
        ({"close": "Gate", "chart": "town"}, "Gate closes; roll on town"),
    ],
)
def test_a_row_tells_its_effects(effects, told):
    assert with_effects(Effects(text="Bang.")) == "Bang."
    assert with_effects(Effects(text="Bang.", **effects)) == f"Bang. ({told})"
