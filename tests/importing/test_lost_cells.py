"""Files that could pass for a whole chart while a cell or the odds are lost."""

import pytest
import xlwt

from campaign.rules.wording.events import Refusal
from tests.importing.importer import chart, kept, warnings
from tests.importing.readings import ROLL20, foundry, texts
from tests.importing.samples import ods, ods_cell, xls, xlsx


def shown_as(code):
    def change(sheet):
        for cell in sheet["B"][1:]:
            cell.number_format = code

    return change


REFUSED = {
    "words of another row.csv": ("d2,Find\n1,Axe\nrare,Axe\n2,A rare saw\n", "", "has 'rare'"),
    "one setting.csv": (
        "Day,Night,Find\n1-3,1-2,Axe\nx,3,Awl\n4-6,4-6,Saw\n",
        "--column Day",
        "Line 3 has 'x'",
    ),
    "last roll mistyped.csv": ("Roll,Find\n1,Axe\n2,Saw\n3,Awl\n4?,Gum\n", "", "has '4?'"),
    "bound beyond the die.csv": ("Roll,Find\n1,Axe\n3,Saw\n", "--dice d2", "cannot roll 3"),
    "half a hundred.csv": ("Chance,Find\n30%,Axe\n20%,Saw\n", "", "--dice d50"),
    "header as a row.csv": ("Find,Kind\nAxe,Tool\nBow,Arm\nTin,Food\n", "--dice d8", "--dice d3"),
    "counts.csv": ("d2,Find,Cost\n1,Axe,4\n2,Saw,5\n", "--numbers counts", "is for a list"),
    "second roll.csv": (
        "d4,d2,Place\n1,,Barn\n2,1,Loft\n,2,Yard\n3,,Shed\n4,,Well\n",
        "",
        "takes two rolls",
    ),
    "last roll in words.yaml": ("1: Axe\n2: Saw\nthree: Awl\n", "", "has 'three'"),
    "broken item.txt": (
        ROLL20 + "!import-table-item --Sky\n--Snow --2 --\n",
        "",
        "part of an item",
    ),
    "first weight missing.csv": ("Find,Weight\nAxe,\nSaw,2\nAwl,1\n", "", "'Axe' and no weight"),
    "weight missing.csv": ("Find,Weight\nAxe,3\nA rusty saw.,\nAwl,1\n", "", "and no weight"),
    "fractions.csv": ("Find,Probability\nAxe,0.75\nSaw,0.25\n", "", "whole weights"),
    "beyond a d66.json": (foundry("1d66", (1, 66, "Low"), (67, 70, "High")), "", "66 sides"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_nothing_is_written_and_the_cause_is_named(bring, newcomer, name):
    content, options, says = REFUSED[name]
    assert says in bring(content, name, options)["error"]
    assert not list(newcomer.home.glob("charts/*"))


READ = {
    "signed results.txt": (
        "1 -2 hope\n2 -1 hope\n3 Calm\n",
        "",
        "d3: 1 -2 hope | 2 -1 hope | 3 Calm",
    ),
    "loose ranges.txt": ("1 -2 Axe\n3 -4 Saw\n", "", "d4: 1-2 Axe | 3-4 Saw"),
    "thousands.csv": ('Find,Weight\nAxe,"1,000"\nSaw,1\n', "", "d1001: 1-1000 Axe | 1001 Saw"),
    "points.csv": ("Min,Max,Find\n1.0,3.0,Axe\n4.0,6.0,Saw\n", "", "d6: 1-3 Axe | 4-6 Saw"),
    "aligned.txt": (
        "Roll  Find  Cost\n1     Axe   3\n2     Saw   5\n",
        "",
        "d2: 1 Axe; Cost 3 | 2 Saw; Cost 5",
    ),
    "obsidian.md": (
        "1. ==Axe== %%draft%%\n2. 1d6*10 nails or 2d6*5 pins, `3*4`\n%%\n3. Awl\n%%\n",
        "",
        "d2: 1 Axe | 2 1d6*10 nails or 2d6*5 pins, 3*4",
    ),
    "pictures.html": (
        "<table><tr><td>1<td>2 <a><img alt=gold></a><tr><td>2<td><img alt=icon> Saw</table>",
        "",
        "d2: 1 2 gold | 2 Saw",
    ),
    "folded.html": (
        "<ol><li><details><summary>Axe</summary>Blunt</details><li>Saw</ol>",
        "",
        "d2: 1 Axe Blunt | 2 Saw",
    ),
    "footer.html": ("<p>1. Axe<br>2. Saw</p><footer>© Me</footer>", "", "d2: 1 Axe | 2 Saw"),
    "total on one line.html": (
        "<table><tr><td>d2<td>Find<td>Cost<tr><td>1<td>Axe<td>3<tr><td>2<td>Saw<td>4"
        "<tr><td>Total<td><td>7</table>",
        "",
        "d2: 1 Axe; Cost 3 | 2 Saw; Cost 4",
    ),
    "button and picture.html": (
        "<table><tr><td>d2<td>Find<td>Shop<tr><td>1<td><button>1d6</button> rats"
        "<td><img alt=yes><tr><td>2<td>Saw <button>Copy</button><td></table>",
        "",
        "d2: 1 1d6 rats; Shop yes | 2 Saw",
    ),
    "raised.html": (
        "<table><tr><td>1<td>4 m<sup>2</sup> of tarp<tr><td>2<td><sup>1</sup>/2 a tin</table>",
        "",
        "d2: 1 4 m² of tarp | 2 1/2 a tin",
    ),
    "powers and marks.html": (
        "<table><tr><td>1<sup>2</sup><td>10<sup>3</sup> rats<sup>4</sup>"
        "<tr><td>2<td>5<sup>[2]</sup> or 6<sup><a href=#n>3</a></sup> on the 1<sup>st</sup></table>",
        "",
        "d2: 1 10³ rats | 2 5 or 6 on the 1st",
    ),
    "boxes.html": (
        "<table><tr><td>d2<td>Find<td>Loud<tr><td>1<td>Axe<td><input type=checkbox>"
        "<tr><td>2<td>Gun<td><input type=checkbox checked></table>",
        "",
        "d2: 1 Axe | 2 Gun; Loud",
    ),
    "hidden cell.md": (
        "|d2|Find|\n|-|-|\n|1|Axe <span hidden>draft</span>|\n|2|10<sup>3</sup> <i style='display:none'>x</i>nails|",
        "",
        "d2: 1 Axe | 2 10³ nails",
    ),
    "hidden row.md": ("1. Axe\n2. Saw\n<div hidden>\n3. Awl\n</div>\n", "", "d2: 1 Axe | 2 Saw"),
    "wrapped last.csv": ("d2,Find\n1,Axe\n2,Saw\n,and file\n", "", "d2: 1 Axe | 2 Saw and file"),
    "spoiler.html": (
        "<div hidden><table><tr><td>1<td>Axe<tr><td>2<td>Saw</table></div>",
        "",
        "d2: 1 Axe | 2 Saw",
    ),
    "struck.md": ("|d2|Find|\n|-|-|\n|1|Axe[^1]|\n|2|~~Awl~~ Saw|\n", "", "d2: 1 Axe | 2 Saw"),
    "wrapped.txt": ("1) Tins\n2) A map with\n3 Xs", "--dice d2", "d2: 1 Tins | 2 A map with 3 Xs"),
    "from two.csv": ("d6+,Mood\n2-4,Sour\n5-8,Calm\n", "", "d6: 1-4 Sour | 5-6 Calm"),
    "nested.yaml": (
        "tables:\n  Sky: {rows: {1: Sun, 2: Fog}}\n  Sea: {rows: {1: Calm, 2: Rough}}\n",
        "--table Sea",
        "d2: 1 Calm | 2 Rough",
    ),
    "once a link.json": (
        foundry("1d2", (1, 2, "Nets")).replace(
            '"text"', '"type": 0, "collection": "RollTable", "text"'
        ),
        "",
        "d2: 1-2 Nets",
    ),
    "header of two lines.csv": (
        "d2,Find,Cost,,Noise\n,,tins,salt,\n1,Axe,3,4,0\n2,Saw,5,6,1\n",
        "",
        "d2: 1 Axe; tins 3; salt 4; Noise 0 | 2 Saw; tins 5; salt 6; Noise 1",
    ),
    "header twice.csv": (
        "d4,Find,Cost\n,name,tins\n1,Axe,3\n2,Saw,5\nd4,Find,Cost\n,name,tins\n3,Awl,1\n4,Gum,2\n",
        "",
        "d4: 1 Axe; tins 3 | 2 Saw; tins 5 | 3 Awl; tins 1 | 4 Gum; tins 2",
    ),
    "thirds.csv": ("Chance,Find\n33%,Axe\n66%,Saw\n", "", "d99: 1-33 Axe | 34-99 Saw"),
    "reach.csv": (
        "d2,Find,Reach\n1,Axe,1\n2,Bow,2 to 6\n",
        "",
        "d2: 1 Axe; Reach 1 | 2 Bow; Reach 2 to 6",
    ),
    "counts.md": ("# Yard\n\n1 crow\n2 rats\n", "--numbers counts", "d2: 1 1 crow | 2 2 rats"),
    "one column.md": ("|Loot|\n|-|\n|Axe|\n|Saw|\n", "--column Loot", "d2: 1 Axe | 2 Saw"),
    "titled.csv": ("Shed\nRoll,Find\n,Axe\n,Saw\n", "--dice d2", "d2: 1 Axe | 2 Saw"),
    "null.yaml": (
        "formula: 1d2\nresults:\n- {range: [1, 2], name: ~, text: Calm, description: null}\n",
        "",
        "d2: 1-2 Calm",
    ),
}


@pytest.mark.parametrize("name", READ)
def test_each_cell_is_read_as_it_is_seen(bring, name):
    content, options, expected = READ[name]
    assert chart(bring(content, name, options)) == expected


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (45, '0"%"', "45%"),
        (45, "0\\%", "45%"),
        (0.125, "0.0%", "12.5%"),
        (True, "0%", "True"),
        (0.125, "0.##%", "12.5%"),
        (12.5, '"$"#,##0.00', "$12.50"),
        (3, "[$£-809]0", "£3"),
        (1 / 3, '0.0 "kg"', "0.3 kg"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;[Red]-0;0", "-2"),
        (-2, "0.0", "-2.0"),
        (1200, '0,"k"', "1200"),
    ],
)
def test_a_workbooks_value_is_as_displayed_under_its_heading(read, value, code, shown):
    book = xlsx({"A": [["d2", "Rot"], [1, value], [2, "None"]]}, shown_as(code))
    assert texts(read("t.xlsx", book)) == [f"Rot {shown}", "None"]


def test_percentages_are_as_displayed_in_xls_and_ods(read):
    head = [["d2", "Rot"], [1, "None"]]
    style = xlwt.easyxf(num_format_str="0%")
    old = xls({"A": [*head, [2]]}, lambda sheet: sheet.write(2, 1, 0.45, style))
    cells = '<table:table-cell office:value-type="{}" office:value="{}"><text:p>{}</text:p></table:table-cell>'
    row = cells.format("float", 2, 2) + cells.format("percentage", 0.45, "45%")
    free = ods({"A": head}, f"<table:table-row>{row}</table:table-row>")
    assert texts(read("t.xls", old)) == texts(read("t.ods", free)) == ["None", "Rot 45%"]


def hide_in_xlsx(sheet):
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["B"].hidden = True


def hide_in_xls(sheet):
    sheet.row(3).hidden = sheet.col(1).hidden = True


DRAFT = [["Roll", "Draft", "Find"], [1, "x", "Axe"], [2, "y", "Saw"], [3, "z", "Awl"]]
FOLDED = 'table:visibility="collapse"'
ODS_DRAFT = f"<table:table-column/><table:table-column {FOLDED}/>" + "".join(
    f"<table:table-row {FOLDED if row[0] == 3 else ''}>{''.join(map(ods_cell, row))}</table:table-row>"
    for row in DRAFT
)
HIDDEN = {
    "t.xlsx": xlsx({"A": DRAFT}, hide_in_xlsx),
    "t.xls": xls({"A": DRAFT}, hide_in_xls),
    "t.ods": ods({"A": []}, ODS_DRAFT),
}


@pytest.mark.parametrize("name", HIDDEN)
def test_a_workbooks_hidden_rows_and_columns_are_left_out(read, name):
    reading = read(name, HIDDEN[name])
    assert texts(reading) == ["Axe", "Saw"] and "Hidden" in reading.warnings[0]


@pytest.mark.parametrize("table", ["|d2|Find|\n|-|-|\n|1|Axe[^a]|\n|2|Saw|", "1. Axe[^a]\n2. Saw"])
def test_a_markdown_footnote_is_kept_as_a_note(read, table):
    reading = read("t.md", f"{table}\n\n[^a]: It is *blunt*,\n  and wet.\n[^b]: Not this one's.\n")
    assert (texts(reading), reading.chart.about) == (["Axe", "Saw"], "It is blunt, and wet.")


def test_a_line_beside_bullets_is_kept_as_a_note(bring):
    reply = bring("- Axe\n- Saw\n\nReroll on a Sunday.\n", "t.txt")
    assert "Reroll on a Sunday." in kept(reply) and not warnings(reply)


def test_a_result_rolls_on_no_table_whose_name_only_starts_alike(read):
    content = foundry("1d2", (1, 1, "Mine"), (2, 2, "Mineshaft"))
    content = content.replace('"text"', '"documentCollection": "RollTable", "text"')
    assert [row.chart for row in read("t.json", content).chart.rows] == ["mine", None]


def test_a_page_of_too_many_rows_is_refused_before_it_is_parsed(read, monkeypatch):
    monkeypatch.setattr("bs4.BeautifulSoup.__init__", lambda *_: pytest.fail("It was parsed."))
    with pytest.raises(Refusal, match="over the limit"):
        read("t.html", "<table>" + "<tr><td>1<td>a" * 55_000)


def test_a_foundry_tables_description_is_its_note(read):
    content = foundry("1d2", (1, 2, "Calm"), description="<p>Roll at dawn.</p>")
    assert read("t.json", content).chart.about == "Roll at dawn."
