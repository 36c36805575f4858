"""Blanks, neighbours and stray lines that could change a chart without a word."""

import pytest

from campaign.rules.wording.events import Refusal
from tests.importing.readings import texts
from tests.importing.samples import ods, ods_cell, xlsx

HEAD = [["d2", "Find", "Cost"], [1, "Axe", 3]]


def ods_ending(cell):
    row = f"<table:table-row>{ods_cell(2)}{ods_cell('Saw')}{cell}</table:table-row>"
    return ods({"A": HEAD}, row)


UNSAVED = {
    "t.xlsx": xlsx({"A": [*HEAD, [2, "Saw", "=C2*2"]]}),
    "t.ods": ods_ending('<table:table-cell table:formula="of:=[.C2]*2"/>'),
}


@pytest.mark.parametrize("name", UNSAVED)
def test_a_formula_with_no_value_is_named(read, name):
    with pytest.raises(Refusal, match="row 3, column 3 has no value"):
        read(name, UNSAVED[name])


def test_an_error_in_a_cell_reads_as_it_is_shown(read):
    assert texts(read("t.xlsx", xlsx({"A": [*HEAD, [2, "Saw", "#REF!"]]})))[1] == "Saw; #REF!"


def test_a_formula_that_is_hidden_or_gives_a_blank_is_no_fault(read):
    def hide(sheet):
        sheet.column_dimensions["C"].hidden = True

    hidden = xlsx({"A": [*HEAD, [2, "Saw", "=C2*2"]]}, hide)
    blank = ods_ending('<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>')
    assert texts(read("t.xlsx", hidden)) == ["Axe", "Saw"]
    assert texts(read("t.ods", blank)) == ["Axe; Cost 3", "Saw"]


@pytest.mark.parametrize(
    ("kind", "shown", "expected"),
    [
        ("currency", "1.200,00 €", "1.200,00 €"),
        ("float", "1200<text:s/>kg", "1200 kg"),
        ("float", "1.200", "1200"),
    ],
)
def test_an_ods_cell_keeps_its_currency_or_unit(read, kind, shown, expected):
    cell = f'<table:table-cell office:value-type="{kind}" office:value="1200"><text:p>{shown}</text:p></table:table-cell>'
    assert texts(read("t.ods", ods_ending(cell)))[1] == f"Saw; Cost {expected}"


ALIGNED = "Roll  Find  Cost  Noise\n----  ----  ----  -----\n1     Axe   3     0\n"


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("2     Saw         1", "Saw; Noise 1"),
        ("2     Saw   5", "Saw; Cost 5"),
        ("2 A saw", "A saw"),
        ("2  Nothing of use", "Nothing of use"),
        ("2     A saw\nand a file", "A saw and a file"),
    ],
)
def test_a_blank_in_aligned_columns_leaves_the_headings(read, rest, expected):
    assert texts(read("t.txt", ALIGNED + rest)) == ["Axe; Cost 3; Noise 0", expected]


def test_a_number_under_no_heading_is_refused(read):
    with pytest.raises(Refusal, match="Line 4 is short of a cell"):
        read("t.txt", ALIGNED + "2  Saw  1")


def test_a_roll_in_words_below_a_blank_line_is_a_question(read):
    content = "Roll,Foe\n1,Rats\n2,Bats\n3,Owls\n4,Cats\n\nfive,Dogs\n"
    with pytest.raises(Refusal, match="Line 7 has 'five'"):
        read("t.csv", content)
    assert read("t.csv", content, loose="below").chart.about == "five; Dogs"


def test_a_starred_line_below_a_list_is_a_question(read):
    content = "1. Halt\n2. Move\n* Stars may choose.\n"
    with pytest.raises(Refusal, match="--loose below if it is a note"):
        read("t.txt", content)
    assert texts(read("t.txt", content, loose="below")) == ["Halt", "Move"]


@pytest.mark.parametrize(
    "content",
    [
        "d4,Loot,,\n1-2,Axe,1,Rain\n3,Saw,2,Fog\n4,Awl,3,Sun",
        "d3,Loot,,\n1,Axe,2-6,Rain\n2,Saw,7,Fog\n3,Awl,8-12,Sun",
        ",,Roll,Loot\n1,Rain,1-2,Axe\n2,Fog,3,Saw\n3,Sun,4,Awl",
        ",,Loot,Item\n1,Rain,1,Axe\n2,Fog,2,Saw\n3,Sun,3,Awl",
    ],
)
def test_a_table_with_no_header_is_no_part_of_the_one_it_touches(read, content):
    assert texts(read("t.csv", content, table="Loot")) == ["Axe", "Saw", "Awl"]


def test_a_note_under_halves_heads_neither_on_a_page_of_one_line(read):
    page = (
        "<table><tr><th>d4<th>Find<th>d4<th>Find<tr><td>1<td>Axe<td>3<td>Awl"
        "<tr><td>2<td>Saw<td>4<td>Gum<tr><td colspan=4>Reroll doubles</table>"
    )
    reading = read("t.html", page)
    assert (texts(reading), reading.chart.about) == (["Axe", "Saw", "Awl", "Gum"], "Reroll doubles")


def test_a_list_that_is_taken_up_again_is_one_list(read):
    page = "<h2>Finds</h2><ol><li>Axe<li>Saw</ol><p><img></p><ol start=3><li>Awl<li>Gum</ol>"
    assert texts(read("t.html", page)) == ["Axe", "Saw", "Awl", "Gum"]


def test_a_list_is_not_taken_up_by_the_bullets_before_it(read):
    page = "<ol><li>Axe<li>Saw</ol><ul><li>Old<li>Blunt</ul><ol start=3><li>Awl<li>Gum</ol>"
    with pytest.raises(Refusal, match="several roll tables"):
        read("t.html", page)
