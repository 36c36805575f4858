"""Scenario files as people save them, and as they get them wrong."""

import json
from contextlib import suppress

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from campaign.content.library import Library
from campaign.content.missions.scenarios import read_scenario
from campaign.content.parsing import composing
from campaign.rules.wording.events import Refusal
from tests.player import FIXTURES, ROOT

CLEAN = """\
name: Café Row
turns: 8
entry_points:
  - {name: North road, roll: 1-3}
  - {name: "Off", roll: 4-6}
arrivals:
  - {turns: 2-7, count: d3+1, where: North road}
charts:
  yard:
    rows:
      1-5: Quiet
      6: {text: "Run, now", noise: 1}
"""
BASE = "name: X\nentry_points: [Gate]\n"
SHIPPED = [*sorted(ROOT.glob("scenarios/*.yaml")), ROOT / "data/starter.yaml"]


@pytest.fixture(params=["C", "Python"])
def show(request, newcomer, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(composing, "_LOADER", yaml.BaseLoader)
    return lambda content: newcomer.type(f'scenario show "{newcomer.write("x.yaml", content)}"')


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        f"```yaml\n{CLEAN}```\n",
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.replace("1-3", "1–3").encode("cp1252"),
        CLEAN.replace("entry_points", "Entry Points").replace("turns: 8", "TURNS:\t08"),
        CLEAN.replace("entry_points", "entry-points").replace(
            "where: North road", "where: NORTH_ROAD"
        ),
        CLEAN.replace('"Off"', "Off").replace("4-6", "4 to 6").replace("2-7", "2 — 7"),
        CLEAN.replace("d3+1", "1D3 + 1").replace('"Run, now"', "“Run, now”"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("  - ", "  – "),
        "---\n" + CLEAN.replace("count: d3+1", "<<: &a {count: d3+1, where: Nowhere}") + "...\n",
    ],
)
def test_the_same_scenario_however_it_is_saved(show, variant):
    scenario = show(variant)["scenario"]
    assert scenario == show(CLEAN)["scenario"]
    assert (scenario["name"], scenario["turns"], scenario["entry_dice"]) == ("Café Row", 8, "d6")
    assert scenario["charts"]["yard"]["rows"][1]["text"] == "Run, now"


@pytest.mark.parametrize("name", ["No", "3:1", "010", "1944-06-31", "null"])
def test_a_name_stays_a_name(show, name):
    assert show(f"name: {name}\nentry_points: [{name}]")["scenario"]["name"] == name


def test_every_fault_is_reported_at_once_with_its_line(show):
    reply = show(
        "name: Bad\nbreifing: Hi\nentry_points:\n  - {name: Door, roll: 1-2}\n  - {name: Roof, roll: 4-6}\n"
        "arrivals:\n  - {count: some}\n  - {where: Dore}\ncharts:\n  hall:\n    dice: d4\n    rows:\n"
        "      1-2: Dust\n      2-4: {text: Stairs, chart: attic}\n"
    )
    wanted = [
        (2, "briefing?"),
        (5, "for a 3"),
        (7, "'some'"),
        (8, "Door?"),
        (14, "for a 2"),
        (14, "'attic'"),
    ]
    assert [fault["line"] for fault in reply["faults"]] == [line for line, _ in wanted]
    assert all(
        text in fault["message"] for fault, (_, text) in zip(reply["faults"], wanted, strict=True)
    )
    assert "x.yaml:2:1: " in reply["error"]


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("", 1, "name is missing"),
        ("name: X", 1, "entry_points"),
        ("- a\n- b", 1, "keys and values"),
        (BASE + "Name: Y", 3, "already given on line 1"),
        (BASE + "briefing: Orders: run", 3, "Put quotes round this text"),
        (BASE + "places:\n\t- Shop", 4, "Indent with spaces"),
        (BASE + 'briefing: "Run\nturns: 3', 3, "closing quote"),
        (BASE + "places: [Shop\nturns: 3", 3, "Close each"),
        (BASE + "places:\n    - Shop\n  - Bank", 5, "line up"),
        (BASE + "places: Shop, Bank", 3, "is a list"),
        (BASE + "places:\n  -Shop\n  -Bank", 4, "is a list"),
        (BASE + "briefing: Squad #2", 3, "comment"),
        (BASE + "charts: {a: [{text: Run, now}]}", 3, "quotes"),
        (BASE + "briefing: !!python/object/apply:os.getcwd []", 3, "tags are not read"),
        (BASE + "briefing: *nope", 3, "&nope"),
        (BASE + "---\nname: Y", 4, "second document"),
        (BASE + "turns: 5\narrivals: [{turns: 6}]", 4, "beyond the limit"),
        (BASE + "team: {at: [40, 2]}", 3, "off the table"),
        (BASE + "places: [gate]", 3, "taken"),
        (BASE + "options: {noise: 4}", 3, "6, 5 or off"),
        (BASE + "deployment: [{type: runer}]", 3, "runner?"),
        (BASE + "deployment: [{count: 999}]", 3, "200"),
        (BASE + "objectives: [{name: A, goal: survive}]", 3, "last turn"),
        (BASE + "objectives: [{name: A, goal: escort}]", 3, "nobody to escort"),
        (BASE + "objectives: [{name: A, goal: kill, target: brute}]", 3, "ever comes on"),
        (BASE + "charts:\n  a: {dice: 2d6, rows: {1: x, 2-12: y}}", 4, "cannot roll 1"),
        (BASE + "charts:\n  a: {dice: d6, rows: [w, x, y, z]}", 4, "shared fairly"),
        (
            BASE + "charts:\n  a: [{text: x, chart: b}]\n  b: [{text: y, chart: a}]",
            4,
            "loops for ever",
        ),
        (BASE + "charts:\n  a: [{text: x, chart: ../../secret}]", 4, "no chart"),
    ],
)
def test_a_fault_says_where_it_is_and_what_to_do(show, text, line, advice):
    fault = show(text)["faults"][0]
    assert fault["line"] == line and advice in fault["message"]


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "limit"),
    [(ALIASES, "200,000"), ("a: " + "[" * 5000, "50 levels"), ("#" * 2_000_001, "2 MB")],
    ids=["aliases", "nesting", "size"],
)
def test_limits(show, text, limit):
    assert limit in show(text)["error"]


@pytest.mark.parametrize(
    ("rows", "dice", "spans"),
    [
        ("[a, b, c]", "d3", [(1, 1), (2, 2), (3, 3)]),
        ("[{text: a, weight: 3}, b]", "d4", [(1, 3), (4, 4)]),
        ("[{text: a, weight: 65}, b]", "d132", [(1, 130), (131, 132)]),
        ("{dice: d6, rows: [a, b]}", "d6", [(1, 3), (4, 6)]),
        ("{rows: {7+: b, 2-6: a}, dice: 2d6}", "2d6", [(2, 6), (7, 12)]),
        ("{rows: {11-36: a, 41-66: b}}", "d66", [(11, 36), (41, 66)]),
        ("{dice: d%, rows: {01-50: a, 51-00: b}}", "d100", [(1, 50), (51, 100)]),
    ],
)
def test_ways_to_number_a_chart(newcomer, rows, dice, spans):
    newcomer.write("charts/mine.yaml", rows)
    chart = newcomer("chart show mine")
    assert (chart["dice"], [(row["from"], row["to"]) for row in chart["rows"]]) == (dice, spans)
    assert newcomer("roll mine --modifier -500")["text"] == "a"
    assert newcomer("roll mine --modifier 500")["text"] == chart["rows"][-1]["text"]


@pytest.mark.parametrize(
    "path", [*SHIPPED, FIXTURES / "everything.yaml"], ids=lambda path: path.stem
)
def test_the_schema_accepts_our_files_and_a_resolved_scenario_reads_back(newcomer, path):
    written = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
    jsonschema.Draft7Validator(newcomer("scenario schema")["schema"]).validate(written)
    resolved = newcomer(f'scenario show "{path}"')["scenario"]
    again = newcomer.write("again.yaml", json.dumps(resolved))
    assert newcomer(f'scenario show "{again}"')["scenario"] == resolved


def test_the_schema_rejects_an_unknown_key(newcomer):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"name": "X", "trns": 8}, newcomer("scenario schema")["schema"])


EVERYTHING = (FIXTURES / "everything.yaml").read_text(encoding="utf-8")
LIBRARY = Library(None)
SLIPS = st.sampled_from(
    ["", "[]", "{}", "~", "0", "-1", ":", ",", "\n", "- ", '"', "[a]", "{a: b}", "#", "d66"]
)


@given(st.lists(st.tuples(st.integers(0, len(EVERYTHING)), st.integers(0, 12), SLIPS), max_size=3))
def test_a_mangled_scenario_is_refused_or_whole(tmp_path_factory, slips):
    text, path = EVERYTHING, tmp_path_factory.getbasetemp() / "mangled.yaml"
    for at, length, slip in slips:
        text = text[:at] + slip + text[at + length :]
    path.write_text(text, encoding="utf-8")
    with suppress(Refusal):
        scenario = read_scenario(LIBRARY, path)
        assert scenario.name and all(chart.rows for chart in scenario.charts.values())


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("rows: [{roll: 1-3, text: a}, {weight: 2, text: b}]", "Number every row, or none"),
        ("rows: [{roll: 1, weight: 2, text: a}]", "numbered in two ways"),
        ("{dice: d6, rows: [a, b, c, d, e]}", "d6 cannot be shared fairly among 5"),
        ("rows: {3: a, 17: b, 41: c}", "No usual dice fit"),
        ("rows: []", "no rows"),
    ],
)
def test_a_chart_that_cannot_be_numbered_says_why(newcomer, text, advice):
    newcomer.write("charts/loft.yaml", text)
    assert advice in newcomer.refused("roll loft")
