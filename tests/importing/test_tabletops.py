"""Tables from Foundry VTT and Roll20."""

import json

import pytest

from tests.importing.readings import ROLL20, ROWS, foundry, rows, texts


def test_roll20_keeps_dashes_and_reports_what_it_leaves_out(read):
    more = "Paste this\n!import-table-item --Sky --Snow --0 --\n!import-table-item --Sky --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> crows -- loud --2 --\n"
    reading = read("t.txt", ROLL20 + more)
    assert rows(reading) == [*ROWS, (5, 6, "1d4 crows -- loud")]
    assert "Paste this" in reading.warnings[0] and reading.chart.about == "Never rolled: Snow"


def test_foundry_draws_every_result_that_matches(read):
    reading = read(
        "t.json", foundry("1d6", (1, 4, "Rain"), (3, 6, "Wind"), (6, 9, "Hail"), (7, 7, "Sun"))
    )
    assert rows(reading) == [
        (1, 2, "Rain"),
        (3, 4, "Rain; Wind"),
        (5, 5, "Wind"),
        (6, 6, "Wind; Hail"),
        (7, 7, "Hail; Sun"),
        (8, 8, "Hail"),
    ]


def test_foundry_rolls_one_die_again_where_nothing_matches(read):
    reading = read("t.json", foundry("1d8", (2, 4, "Rain"), (7, 7, "Hail")))
    assert (reading.chart.dice, rows(reading)) == ("d4", ROWS) and "again" in reading.warnings[0]


def test_several_dice_keep_their_curve_and_roll_again(newcomer):
    path = newcomer.write("t.json", foundry("2d6", (2, 6, "Rain"), (8, 12, "Hail")))
    assert newcomer(f'chart import "{path}" --name "My sky!"')["dice"] == "2d6"
    told = json.dumps(newcomer('roll "My sky!" --dice 7'))
    assert "Roll again" in told and ("Rain" in told or "Hail" in told)


@pytest.mark.parametrize(
    ("formula", "dice", "first"), [("1d6*10 + 1d6", "d66", (11, 36)), ("1d66", "d52", (1, 26))]
)
def test_foundrys_d66_has_sixty_six_sides(read, formula, dice, first):
    reading = read("t.json", foundry(formula, (11, 36, "a"), (41, 66, "b")))
    assert (reading.chart.dice, rows(reading)[0][:2]) == (dice, first)


def test_foundrys_marks_become_plain_words(read):
    text = "<h3>Trap</h3><p>[[/r 1d4 # bite]] @Compendium[a.b]{rats} &amp; [[2d6[fire]]]{flames}</p><p>Run.</p>"
    assert texts(read("t.json", foundry("1d1", (1, 1, text)))) == ["Trap: 1d4 rats & flames Run."]
