"""No word of a table is lost, and a guess that matters is a question."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.importing.importer import import_chart
from campaign.rules.wording.events import Refusal
from tests.cli.test_screen import Terminal, posix
from tests.importing.importer import chart, warnings
from tests.importing.samples import xlsx

WORDS = ["Sacks", "Lamp oil", "Wet coat", "Twine", "Old map", "Kettle", "Two crows"]
HEADINGS = ["nails", "salt", "cord", "soap"]
CELLS = st.sampled_from(["", "", "3", "12", "40", "2d6x10", "X", "-", *WORDS])
WRITERS = {
    "t.csv": lambda rows: "\n".join(map(",".join, rows)),
    "t.md": lambda rows: "\n".join(
        f"|{'|'.join(row)}|" for row in [rows[0], ["-"] * len(rows[0]), *rows[1:]]
    ),
    "t.html": lambda rows: "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows),
}


@st.composite
def tables(draw):
    sides, wide = draw(st.sampled_from([4, 6, 8])), draw(st.integers(1, 4))
    cells = st.lists(CELLS, min_size=wide, max_size=wide)
    body = [[str(n), draw(st.sampled_from(WORDS)), *draw(cells)] for n in range(1, sides + 1)]
    return [[draw(st.sampled_from(["Roll", f"d{sides}"])), "Find", *HEADINGS[:wide]], *body]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(table=tables(), name=st.sampled_from(list(WRITERS)))
def test_each_cell_is_in_its_row_with_its_heading_if_it_needs_one(tmp_path_factory, table, name):
    (path := tmp_path_factory.getbasetemp() / name).write_text(WRITERS[name](table))
    rows = import_chart(path, "mine").chart.rows
    assert [row.low for row in rows] == list(range(1, len(table)))
    for row, cells in zip(rows, table[1:], strict=True):
        expected = [
            cell if cell in WORDS else heading if cell == "X" else f"{heading} {cell}"
            for heading, cell in zip(table[0][1:], cells[1:], strict=True)
            if cell not in ("", "-")
        ]
        assert row.text.split("; ") == expected


def shown_as_percentages(sheet):
    for cell in sheet["B"][1:]:
        cell.number_format = "0%"


def hide_the_draft(sheet):
    sheet.sheet_state = "hidden" if sheet.title == "Draft" else "visible"


def foundry(formula, *results):
    return json.dumps({"name": "Tide", "formula": formula, "results": results})


READ = {
    "percent in a cell.xlsx": (
        xlsx({"A": [["d2", "Rot"], [1, 0.45], [2, 0.05]]}, shown_as_percentages),
        "d2: 1 Rot 45% | 2 Rot 5%",
    ),
    "hidden sheet.xlsx": (
        xlsx({"Sky": [[1, "Sun"], [2, "Mist"]], "Draft": [[1, "No"], [2, "Nor"]]}, hide_the_draft),
        "d2: 1 Sun | 2 Mist",
    ),
    "unseen.html": (
        "<table><tr><td>1<td>Crows: 4<sup>1</sup><tr><td>2<td><del>Six</del> Five eggs"
        "<i hidden>a</i><b style='display: none'>b</b></table>",
        "d2: 1 Crows: 4 | 2 Five eggs",
    ),
    "long post.html": (
        "<p>Words." * 400 + "<table><tr><td>1<td>Sun<tr><td>2<td>Mist</table>",
        "d2: 1 Sun | 2 Mist",
    ),
    "blocks.md": (
        "|d2|Find|\n|-|-|\n|1|`dice: [[Shed#^spades]]`|\n|2|Mud|",
        "d2: 1 spades | 2 Mud",
    ),
    "halves of a per cent.csv": (
        "Sky;Chance\nSun;50 %\nMist;37,5 %\nHail;12,5 %\n",
        "d8: 1-4 Sun | 5-7 Mist | 8 Hail",
    ),
    "shares first.txt": ("Sky:\n75% Sun\n25% Mist\n", "d100: 1-75 Sun | 76-100 Mist"),
    "shares last.md": ("# Sky\n- Sun (75%)\n- Mist (25%)\n", "d100: 1-75 Sun | 76-100 Mist"),
    "no whole.md": ("# Cans\n- Oil (75%)\n- Tar (75%)\n", "d2: 1 Oil (75%) | 2 Tar (75%)"),
    "shares beside rolls.csv": (
        "d8,Sky,Share\n1-7,Sun,87.5%\n8,Mist,12.5%\n",
        "d8: 1-7 Sun; Share 87.5% | 8 Mist; Share 12.5%",
    ),
    "units.csv": ("d2,Find,Load\n,,kg\n1,Axe,2\n2,Saw,1\n", "d2: 1 Axe; kg 2 | 2 Saw; kg 1"),
    "to nought.csv": ("From,To,Sky\n1,70,Sun\n71,0,Mist\n", "d100: 1-70 Sun | 71-100 Mist"),
    "footnote.txt": ("Shed (d2)\n1 Axe*\n2 Saw\n* It is blunt.\n", "d2: 1 Axe* | 2 Saw"),
    "two dice.txt": ("d6 Blades [d2]\n1. Axe\n2. Saw\n", "d2: 1 Axe | 2 Saw"),
    "weights.json": (
        foundry(
            "",
            {"range": [1, 1], "weight": 3, "text": "Low"},
            {"range": [2, 2], "weight": 1, "text": "High"},
        ),
        "d4: 1-3 Low | 4 High",
    ),
    "above the die.json": (
        foundry(
            "1d4",
            {"range": [1, 4], "text": "Low"},
            {"range": [5, 6], "text": "High"},
            {"range": [7, 30], "text": "Flood"},
        ),
        "d4: 1-4 Low | 5-6 High | 7 Flood",
    ),
}


@pytest.mark.parametrize("name", READ)
def test_the_text_is_what_a_reader_sees(bring, name):
    content, expected = READ[name]
    assert chart(bring(content, name)) == expected


ASKED = {
    "counts.txt": (
        "1 crow\n2 rats\n",
        {"--numbers rolls": "d2: 1 crow | 2 rats", "--numbers counts": "d2: 1 1 crow | 2 2 rats"},
    ),
    "title.txt": (
        "Shed\nAxe\nSaw\n",
        {"--dice d3": "d3: 1 Shed | 2 Axe | 3 Saw", "--dice d2": "d2: 1 Axe | 2 Saw"},
    ),
    "empty rolls.csv": (
        "Roll,Find,salt\n,Axe,1\n,Saw,2\n",
        {"--dice d2": "d2: 1 Axe; salt 1 | 2 Saw; salt 2"},
    ),
    "prices.csv": (
        "Find,Cost\nAxe,1\nSaw,2\n",
        {
            "--numbers rolls": "d2: 1 Axe | 2 Saw",
            "--numbers counts": "d2: 1 Axe; Cost 1 | 2 Saw; Cost 2",
        },
    ),
    "pounds.csv": (
        "Find,Weight,Cost\nAxe,3,9\nSaw,1,5\n",
        {
            "--numbers rolls": "d4: 1-3 Axe; Cost 9 | 4 Saw; Cost 5",
            "--numbers counts": "d2: 1 Axe; Weight 3; Cost 9 | 2 Saw; Weight 1; Cost 5",
        },
    ),
    "loose.csv": (
        "d2,Find\n1,Axe\n,Rare\n2,Saw\n",
        {"--loose above": "d2: 1 Axe Rare | 2 Saw", "--loose below": "d2: 1 Axe | 2 Rare: Saw"},
    ),
    "loose.txt": ("1. Axe\nRare\n2. Saw\n", {"--loose below": "d2: 1 Axe | 2 Rare: Saw"}),
    "last line.csv": (
        "Roll,Find\n1,Axe\n2,Saw\n,Gum\n",
        {"--loose above": "d2: 1 Axe | 2 Saw Gum", "--loose below": "d2: 1 Axe | 2 Saw"},
    ),
    "last line.txt": (
        "1. Axe\n2. A sign for\nMill Lane\n",
        {
            "--loose above": "d2: 1 Axe | 2 A sign for Mill Lane",
            "--loose below": "d2: 1 Axe | 2 A sign for",
        },
    ),
    "roll in words.csv": (
        "Roll,Find\n1,Axe\n2,Saw\nthree,Gum\n",
        {"--loose below": "d2: 1 Axe | 2 Saw"},
    ),
    "dice in passing.txt": (
        "Kit for d6 days\n1. Axe\n2. Saw\n",
        {"--dice d2": "d2: 1 Axe | 2 Saw"},
    ),
    "prices under a title.csv": (
        "Shed\nFind,Cost\nAxe,1\nSaw,2\n",
        {"--numbers counts": "d2: 1 Axe; Cost 1 | 2 Saw; Cost 2"},
    ),
    "names.csv": (
        "Table,#,Result\nShed,1,Axe\nShed,2,Saw\nLoft,1,Dust\nLoft,2,Bats\n",
        {"--table Shed": "d2: 1 Axe | 2 Saw"},
    ),
}


@pytest.mark.parametrize("name", ASKED)
def test_with_no_terminal_a_doubt_is_refused_with_options_that_work(bring, newcomer, name):
    content, readings = ASKED[name]
    error = bring(content, name)["error"]
    assert not list(newcomer.home.glob("charts/*"))
    for option, expected in readings.items():
        assert option in error
        assert chart(bring(content, name, f"{option} --force")) == expected


@posix
def test_a_file_in_doubt_twice_over_shows_every_reading(newcomer):
    path = newcomer.write("shed.csv", "Kit for d6 days\nRoll,Find\n1,Axe\n2,Saw\n,Gum\n")
    with Terminal(newcomer, "chart", "import", str(path)) as terminal:
        assert "Reading 2" in terminal.until("Which is right?")
        terminal.type("1\r")
        terminal.until("wrote")
    assert chart(newcomer("chart show shed")) == "d2: 1 Axe | 2 Saw Gum"


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [((1, 5, 15), "1-4 Axe | 5-14 Saw | 15-20 Awl"), ((4, 9, 20), "1-4 Axe | 5-9 Saw | 10-20 Awl")],
)
def test_rows_that_give_one_end_are_widened_once_the_dice_are_given(bring, rolls, expected):
    content = "Roll,Find\n{},Axe\n{},Saw\n{},Awl\n".format(*rolls)
    assert not bring(content)["ok"]
    assert chart(bring(content, options="--dice d20")) == f"d20: {expected}"


def test_a_cell_that_fits_in_no_row_is_named_and_nothing_is_written(tmp_path):
    (path := tmp_path / "t.csv").write_text("d2,Find\n1,Axe\nsometimes,Gold\n2,Saw\n")
    with pytest.raises(Refusal, match="Line 3 has 'sometimes' in column 1"):
        import_chart(path, "mine")


def test_dates_in_another_language_are_named_as_the_cause(bring):
    assert "into dates" in bring("Hod;Nález\n01.II;Pila\n03.IV;Kladivo\n")["error"]


def test_a_foundry_result_rolls_on_the_table_that_it_points_at(bring, newcomer):
    link = {"range": [1, 2], "type": "document", "documentCollection": "RollTable", "text": "Nets"}
    assert "needs that chart" in warnings(bring(foundry("1d2", link), "t.json"))
    nets = newcomer.write("nets.csv", "1,Herring\n2,Herring\n")
    assert newcomer(f'chart import "{nets}"')["ok"]
    assert chart(bring(foundry("1d2", link), "t.json", "--force")) == "d2: 1-2 Roll on Nets"
    assert "Herring" in json.dumps(newcomer("roll mine --dice 1"))
