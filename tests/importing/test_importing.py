import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.importing.importer import import_chart
from campaign.rules.wording.events import Refusal
from tests.importing.importer import rows

ROWS = [(1, 2, "Calm"), (3, 3, "Señor Paz; armed"), (4, 6, "Dogs, many")]
CSV = 'd6,Result\n1-2,Calm\n3,Señor Paz; armed\n4-6,"Dogs, many"\n'
FOUNDRY = {
    "name": "Street",
    "formula": "1d6",
    "results": [
        {"range": [4, 6], "description": "<p>@UUID[Actor.x]{Dogs}, many</p>"},
        {"range": [1.0, 2.0], "text": "Calm"},
        {"range": [3, 3], "name": "Se&ntilde;or Paz; armed"},
    ],
}
TWO_TABLES = "# Sky\n\n| Kind | Effect |\n|--|--|\n| Fog | Dim |\n\n# Loft\n\n||||\n|-|-|-|\n|**2**|Bats|Noise|\n|**1**|Dust||\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", CSV),
        ("t.csv", CSV.replace("d6,Result\n", "").encode("utf-8-sig")),
        ("t.csv", CSV.replace('"', "")),
        (
            "t.csv",
            'Café;\r\n;\r\nD6;Result\r\n1–2;Calm\r\n3;"Señor Paz; armed"\r\n4 - 6;Dogs, many\r\n;\r\n'.encode(
                "cp1252"
            ),
        ),
        (
            "t.txt",
            "Result\tRoll d6\nCalm\t1-2\nSeñor Paz; armed\t3.0\nDogs, many\t4+\n".encode("utf-16"),
        ),
        ("t.csv", "sep=|\nFrom|To|Text\n1|2|Calm\n3|3|Señor Paz; armed\n4|6|Dogs, many\n"),
        ("t.csv", 'Text,Weight\nCalm,2\nSeñor Paz; armed,1\n"Dogs, many",3\n'),
        ("t.csv", 'd6,Result,d6,Result\n1-2,Calm,4-6,"Dogs, many"\n3,Señor Paz; armed,,\n'),
        (
            "t.md",
            "# Street\n\nRoll.\n\nRoll | Result\n:-:|--\n01–02 | *Calm*\n3 | Señor Paz | armed\n4-6 | [Dogs](d.md), many\n",
        ),
        ("t.txt", "Street (d6)\n\n1-2. Calm\n3) Señor Paz;\n  armed\n4 to 6: Dogs, many\n"),
        ("t.json", json.dumps(FOUNDRY)),
    ],
)
def test_the_same_chart_from_every_source(bring, newcomer, name, content):
    assert rows(bring(content, name)) == rows(newcomer("chart show mine")) == ROWS
    assert newcomer("roll mine --dice 3")["text"] == "Señor Paz; armed"


@pytest.mark.parametrize(
    ("content", "dice"),
    [
        ("2-6,a\n7-12,b", "2d6"),
        ("01-95,a\n96-00,b", "d100"),
        ("11-36,a\n41-66,b", "d66"),
        ("Roll (1D8+1),x\n2-5,a\n6-9,b", "d8+1"),
    ],
)
def test_the_dice_come_from_the_header_or_the_rows(bring, content, dice):
    assert bring(content)["dice"] == dice


def test_a_dash_before_a_number_is_not_always_a_range(bring):
    assert rows(bring("1 - 3 walkers\n2 - Quiet\n", "t.txt")) == [
        (1, 1, "3 walkers"),
        (2, 2, "Quiet"),
    ]


def test_the_only_roll_table_in_a_file_is_chosen(bring):
    assert rows(bring(TWO_TABLES, "t.md")) == [(1, 1, "Dust"), (2, 2, "Bats; Noise")]


def test_ranges_turned_into_dates_are_recovered_with_a_warning(bring):
    reply = bring("d10,Result\n03-Jan,a\n4/10/2024,b\n")
    assert rows(reply) == [(1, 3, "a"), (4, 10, "b")]
    assert "dates" in reply["events"][0]["text"]


@pytest.mark.parametrize(
    ("name", "content", "says", "settled_by"),
    [
        ("t.md", TWO_TABLES + TWO_TABLES.replace("Loft", "Shed"), "--table", "--table shed"),
        ("t.csv", "3-5,a\n6-8,b", "--dice", "--dice d6+2"),
        ("t.csv", "1-3,a\n4+,b", "--dice", "--dice d8"),
        ("t.txt", "Finds\nRope\nTins\n", "--dice", "--dice d2"),
        ("t.csv", "d12,x\n45293,a\n45357,b", "dates", None),
        ("t.csv", "d6,x\n1-3,a\n5-6,b", "no row for a 4", None),
        ("t.csv", 'd2,x\n1,"a\n2,b\n', "quote", None),
        ("t.json", '{"results": 3}', "not a roll table", None),
        ("t.xlsx", b"PK\x03\x04...", "CSV", None),
        ("t.csv", "", "no roll table", None),
    ],
)
def test_a_doubtful_file_says_why_and_writes_nothing(
    bring, newcomer, name, content, says, settled_by
):
    assert says in bring(content, name)["error"]
    assert not (newcomer.home / "charts").exists()
    if settled_by:
        assert len(rows(bring(content, name, settled_by))) == 2


def test_a_chart_is_not_replaced_unasked_and_its_name_is_no_path(bring, newcomer):
    bring(CSV)
    assert "--force" in bring(CSV)["error"]
    assert bring(CSV, options='--name "../../Up: [/b]"')["ok"]
    assert sorted(path.name for path in newcomer.home.rglob("*.yaml")) == ["mine.yaml", "up-b.yaml"]
    assert newcomer('chart show "../../Up: [/b]"')["name"] == "../../Up: [/b]"


PIECES = [
    "1",
    "2",
    "3-6",
    "00",
    "d6",
    "d0",
    "2-Jan",
    "x",
    ",",
    ";",
    "\t",
    "|",
    "|-|",
    "\n",
    '"',
    "# ",
    "- ",
    ". ",
    "weight",
    '{"',
]


@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([".csv", ".md", ".txt"]))
def test_any_text_is_refused_or_gives_rows_in_order(tmp_path_factory, pieces, ending):
    path = tmp_path_factory.getbasetemp() / f"any{ending}"
    path.write_text("".join(pieces))
    with suppress(Refusal):
        lows = [row.low for row in import_chart(path, "any").chart.rows]
        assert lows and lows == sorted(set(lows))


def test_a_first_row_with_no_text_is_not_taken_for_a_title(bring):
    reply = bring("1,\n2-3,a\n4-6,b")
    assert rows(reply)[0] == (1, 1, "Nothing.") and "no text" in reply["events"][0]["text"]


def test_a_d10s_zero_is_ten_and_a_wrapped_row_is_joined(bring):
    reply = bring("d10,Result\n1-4,Rats\n,and fleas\n5-9,Dust\n0,Bats\n")
    assert rows(reply) == [(1, 4, "Rats and fleas"), (5, 9, "Dust"), (10, 10, "Bats")]


def test_a_long_import_shows_its_first_rows_and_says_so(newcomer, screen):
    path = newcomer.write("long.csv", "".join(f"{n},Row {n}.\n" for n in range(1, 202)))
    shown = screen("chart", "import", path)
    assert "Row 200." in shown and "Row 201." not in shown and "200 of 201 rows" in shown
    assert "Row 201." in screen("chart", "show", "long")
