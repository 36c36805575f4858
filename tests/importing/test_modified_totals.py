import json

import pytest
import yaml

from campaign.content.charts import endless
from campaign.content.parsing.writing import as_yaml
from campaign.rules.chance.chart import Chart, Row

NERVE = "dice: d6\nrows:\n  {}: Flee\n  1-3: Waver\n  4-6: Hold\n  7-8: Advance\n  {}: Charge\n"


@pytest.mark.parametrize(
    ("low", "high"),
    [("0 or less", "9+"), ("<1", '">8"'), ("≤0", "9 or more"), ("under 1", "≥9")],
)
def test_a_modifier_reaches_rows_beyond_the_dice(newcomer, low, high):
    path = newcomer.write("nerve.yaml", NERVE.format(low, high))
    cases = [(1, -5, "Flee"), (1, -1, "Flee"), (1, 0, "Waver"), (6, 0, "Hold")]
    for die, modifier, text in [*cases, (6, 2, "Advance"), (6, 3, "Charge"), (6, 9, "Charge")]:
        assert newcomer(f'roll "{path}" --dice {die} --modifier {modifier}')["text"] == text


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ("1-6: a, 9+: b", "no row for a 7-8"),
        ("-2 or less: a, 1-6: b", "no row for a -1 to 0"),
        ("1-6: a, 7-8: b", "write it as 7+"),
        ("0: a, 1-6: b", "write it as 0 or less"),
        ("1-6: a, 7+: b, 8+: c", "two rows for a 8"),
    ],
)
def test_rows_beyond_the_dice_still_leave_no_gap_and_end_openly(newcomer, rows, says):
    path = newcomer.write("bad.yaml", f"dice: d6\nrows: {{{rows}}}\n")
    assert says in newcomer.type(f'chart show "{path}"')["error"]


def test_a_scenario_keeps_its_open_rows_on_its_sheet(newcomer, tmp_path):
    chart = yaml.safe_load(NERVE.format("0 or less", "9+"))
    scenario = {
        "name": "Nerves",
        "entry_points": ["Gate"],
        "encounters": {"chart": "nerve", "modifier": 3},
        "charts": {"nerve": chart},
    }
    path = newcomer.write("nerves.yaml", yaml.safe_dump(scenario))
    resolved = newcomer(f'scenario show "{path}"')["scenario"]
    path = newcomer.write("again.yaml", json.dumps(resolved))
    newcomer(f'sheet scenario "{path}" --out "{tmp_path / "sheet.html"}"')
    sheet = (tmp_path / "sheet.html").read_text(encoding="utf-8")
    assert ">0 or less</td><td>Flee" in sheet and ">9+</td><td>Charge" in sheet


def test_a_written_chart_keeps_its_open_rows():
    rows = (
        Row(low=0, high=0, text="a"),
        Row(low=1, high=6, text="b"),
        Row(low=7, high=7, text="c"),
    )
    written = yaml.safe_load(as_yaml(Chart(dice="d6", rows=rows)))
    assert [row["roll"] for row in written["rows"]] == ["0 or less", "1-6", "7+"]


def test_a_row_that_needs_a_modifier_does_not_end_a_loop():
    rows = (Row(low=1, high=6, text="Again", chart="a"), Row(low=7, high=7, text="Stop"))
    assert endless({"a": Chart(dice="d6", rows=rows)}) == {"a"}


@pytest.mark.parametrize(("dice", "total"), [("d20+-5", 7), ("d20--5", 17), ("d20-+5", 7)])
def test_a_modifier_may_bring_its_own_sign(newcomer, dice, total):
    assert newcomer(f"roll {dice} --dice 12")["total"] == total
