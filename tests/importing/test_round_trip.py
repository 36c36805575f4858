"""Random charts, written out in each format, come back as they were."""

import csv
import io
import json
import re
from html import escape
from random import Random

import pytest
import yaml

from campaign.content.parsing.writing import chart_as_yaml as as_yaml
from campaign.importing.importer import import_chart
from tests.importing.samples import ods, xls, xlsx

DICE = {
    "d4": (1, 4),
    "d6": (1, 6),
    "d20": (1, 20),
    "d100": (1, 100),
    "2d6": (2, 12),
    "3d6": (3, 18),
    "d8+2": (3, 10),
}
OPENINGS = ["Crows", "Señora Paz", "No", "A van", "“Run”", "O'Neil", "3 dogs", "d6 rats"]
WORDS = [
    "and",
    "2",
    "1-3",
    "d6",
    '6"',
    "this,",
    "that;",
    "so:",
    "a|b",
    "*",
    "R&D",
    "#4",
    "<",
    "–",
    "_x_",
    "é",
]


def random_chart(random, dice):
    low, high = DICE[dice]
    starts = [
        low,
        *sorted(random.sample(range(low + 1, high + 1), random.randint(1, min(high - low, 9)))),
    ]
    ends = [start - 1 for start in starts[1:]] + [high]
    return [
        (a, b, " ".join([random.choice(OPENINGS), *random.choices(WORDS, k=random.randint(0, 4))]))
        for a, b in zip(starts, ends, strict=True)
    ]


def cells(dice, rows):
    return [
        [dice, "Result"],
        *([low if low == high else f"{low}-{high}", text] for low, high, text in rows),
    ]


def separated(separator, encoding):
    def write(dice, rows):
        csv.writer(out := io.StringIO(), delimiter=separator).writerows(cells(dice, rows))
        return out.getvalue().encode(encoding)

    return write


def markdown(dice, rows):
    header, *lines = [
        "| {} | {} |".format(roll, re.sub(r"[|*_<&]", r"\\\g<0>", text))
        for roll, text in cells(dice, rows)
    ]
    return "\n".join(["# Finds", "", header, "|:-:|---|", *lines])


def page(dice, rows):
    return (
        "<html><table>"
        + "".join(
            f"<tr><td>{roll}</td><td>{escape(text)}</td></tr>\n" for roll, text in cells(dice, rows)
        )
        + "</table></html>"
    )


def foundry(dice, rows, key="text", indent=None):
    results = [
        {"range": [low, high], "weight": 1, key: f"<p>{escape(text)}</p>"}
        for low, high, text in reversed(rows)
    ]
    return json.dumps({"name": "Finds", "formula": dice, "results": results}, indent=indent)


WRITERS = {
    "comma.csv": separated(",", "utf-8"),
    "excel.csv": separated(";", "cp1252"),
    "t.tsv": separated("\t", "utf-16"),
    "t.md": markdown,
    "list.txt": lambda dice, rows: "\n".join(
        [f"Finds ({dice})", "", *(f"{roll}. {text}" for roll, text in cells(dice, rows)[1:])]
    ),
    "t.html": page,
    "t.xlsx": lambda dice, rows: xlsx({"Finds": cells(dice, rows)}),
    "t.xls": lambda dice, rows: xls({"Finds": cells(dice, rows)}),
    "t.ods": lambda dice, rows: ods({"Finds": cells(dice, rows)}),
    "foundry.json": lambda dice, rows: foundry(dice, rows, "description", 2),
    "foundry.db": foundry,
    "t.yaml": lambda dice, rows: yaml.safe_dump(
        {"dice": dice, "rows": dict(cells(dice, rows)[1:])}, sort_keys=False
    ),
    "roll20.txt": lambda _, rows: (
        "!import-table --Finds --show\n"
        + "".join(
            f"!import-table-item --Finds --{text} --{high - low + 1} --\n"
            for low, high, text in rows
        )
    ),
    "roll20.json": lambda _, rows: json.dumps(
        {
            "name": "Finds",
            "items": [{"name": text, "weight": high - low + 1} for low, high, text in rows],
        }
    ),
}


@pytest.mark.parametrize("name", WRITERS)
def test_a_random_chart_comes_back_the_same(tmp_path, name):
    path, saved = tmp_path / name, tmp_path / "saved.yaml"
    for seed in range(30):
        random = Random(f"{name} {seed}")
        # Roll20 has only weights, which make a single die.
        dice = random.choice([*DICE][:4] if "roll20" in name else [*DICE])
        rows = random_chart(random, dice)
        content = WRITERS[name](dice, rows)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        chart = import_chart(path, "finds").chart
        assert (chart.dice, [(row.low, row.high, row.text) for row in chart.rows]) == (
            dice,
            rows,
        ), seed
        saved.write_text(as_yaml(chart), encoding="utf-8")
        assert import_chart(saved, "finds").chart == chart, seed
