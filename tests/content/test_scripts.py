"""The keys for the horde, blips, work, choices and named nasties, as they are read and written."""

import re

import jsonschema
import pytest
import yaml

from campaign.content.library import Library
from campaign.content.missions.scenarios import read_scenario
from campaign.content.missions.schema import schema_for
from campaign.content.parsing.writing import as_yaml
from campaign.rules.mission import needs
from campaign.rules.model.collection import Collection
from campaign.rules.wording.events import Refusal
from tests.player import ROOT

MANUAL = (ROOT / "docs/scenario-format.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
SCHEMA = jsonschema.Draft7Validator(schema_for("scenario"))
HEAD = "name: X\nentry_points: [North]\nplaces:\n  - Shed\n"
ODD = (
    HEAD
    + """  - {name: Bell, work: {}}
  - {name: Lamp, work: {also: [Fizz.], light: yes, horde: -1}}
light: night
horde: {waves: 2, loud: 1}
events: {turn: 1, text: Hm, choices: ["No", {label: "Yes", text: [A, B], lock: Shed}]}
"""
)
# Each is the fifth line of its file. The schema knows of those that are marked.
MISTAKES = """
  - {name: A, work: {interupted: no}} | Did you mean interrupted? | schema
  - {name: A, work: {test: mele}} | Did you mean melee? | schema
  - {name: A, work: {test: cool, needs: 7}} | 1 to 6 | schema
  - {name: A, work: {turns: 0}} | 1 to 100 | schema
  - {name: A, work: yes} | key: value | schema
  - {name: A, work: {needs: 4}} | Add test
  - {name: A, work: {interrupted: yes}} | Add turns
  - {name: A, work: {blast: 0}} | blast: 4
  - {name: A, work: {unlock: Shd}} | Did you mean Shed?
  - {name: A, work: {unlock: Shed}} | locked: yes
  - {name: A, work: {lock: North}} | no place
  - {name: A, work: {lure: 2, at: Nrth}} | Did you mean North?
  - {name: A, work: {at: Shed}} | use where
  - {name: A, work: {light: yes}} | light: night
  - {name: A, work: {horde: 1}} | Add horde
horde: {waves: []} | at least one | schema
horde: {waves: [1], mots: 9} | Did you mean most? | schema
horde: {most: 9} | waves is missing | schema
horde: {waves: [1, d3]} | in digits | schema
horde: {waves: 1, 2, 2, 3, most: 9} | waves: [1, 2, 2, 3]
  - {name: A, at: 3, 4} | at: [3, 4]
arrivals: {turns: 3, 5} | turns: [3, 5]
deployment: [{blips: 2}] | hidden: yes | schema
arrivals: {type: blip} | hidden: yes
blips: 2 | hidden: yes | schema
objectives: {name: A, goal: work, target: Shed} | place: Shed
objectives: {name: A, goal: leave, target: Nobody} | means nothing
  - {name: A, work: {test: cool, needs: 7+}} | 1 to 6 | schema
charts: {mine: [{text: A, horde: 1}]} | Add horde
charts: {mine: [{text: A, light: yes}]} | light: night
charts: {mine: [{text: A, unlock: Shed}]} | locked: yes
deployment: {hiden: yes} | Did you mean hidden? | schema
deployment: {lives: 2} | Add name
deployment: {name: M, rage: 2} | Add lives
arrivals: {name: M, calls: 2} | Add lives
other_exits: [Shed] | exit:
objectives: {name: A, goal: work, place: Shed} | work key
objectives: {name: A, goal: work} | Add place
events: {text: A, worked: Shed} | work key
events: {text: A, worked: Shd} | Did you mean Shed?
events: {text: A, turn: 1, lure: 2} | Add at
events: {text: A, turn: 1, choices: [Go]} | Add another
events: {text: A, turn: 1, choices: [Go, go]} | is taken
events: {text: A, turn: 1, choices: [Go, Back]} | Add a word
events: {text: A, turn: 1, choices: [Go, "1"]} | Add a word
events: {text: A, turn: 1, choices: [Go, {text: B}]} | label is missing | schema
events: {text: A, turn: 1, choices: [Go, {label: B, close: Nrth}]} | Did you mean North?
charts: {mine: [{text: A, lock: Shd}]} | Did you mean Shed?
"""


def read(player, text):
    return read_scenario(Library(player.home), player.write("scenarios/x.yaml", text))


@pytest.mark.parametrize("row", MISTAKES.strip("\n").split("\n"))
def test_a_mistake_gets_its_line_and_what_to_do(newcomer, row):
    line, advice, *in_schema = row.split(" | ")
    newcomer.write("scenarios/x.yaml", HEAD + line)
    (fault,) = newcomer.type("scenario check x")["faults"]
    assert fault["line"] == 5 and advice in fault["message"]
    if in_schema:
        assert not SCHEMA.is_valid(yaml.safe_load(HEAD + line))


@pytest.mark.parametrize(("other", "advice"), [("Nrth", "mean North?"), ("shed", "Name it once")])
def test_a_mistake_in_another_exit(newcomer, other, advice):
    newcomer.write("scenarios/x.yaml", f"{HEAD}exit: Shed\nother_exits: [{other}]")
    (fault,) = newcomer.type("scenario check x")["faults"]
    assert fault["line"] == 6 and advice in fault["message"]


@pytest.mark.parametrize(("keys", "advice"), [("lure: 2", "Add at"), ("smok: 2", "mean smoke?")])
def test_a_mistake_in_a_chart_file(newcomer, keys, advice):
    newcomer.write("charts/mine.yaml", f"- Fine\n- {{text: A, {keys}}}")
    error = newcomer.refused("scenario check")
    assert "mine.yaml:2:" in error and advice in error


@pytest.mark.parametrize(
    "line",
    [
        "  - {name: A, work: {humans: 1, called: Tom}}",
        "events: {turn: 1, text: A, choices: [Go, {label: Dig, humans: 1, called: Tom}]}",
        "  - {name: A, search: mine}\ncharts: {mine: [{text: A, humans: 1, called: Tom}]}",
    ],
)
def test_whoever_is_called_by_name_can_be_a_target(newcomer, line):
    scenario = read(newcomer, f"{HEAD}{line}\nobjectives: {{name: B, goal: escort, target: tom}}")
    assert scenario.objectives[0].target == "Tom"


@pytest.mark.parametrize("text", [*EXAMPLES, ODD], ids=lambda text: text.split("\n")[0])
def test_what_is_written_reads_back_the_same_and_fits_the_schema(newcomer, text):
    scenario = read(newcomer, text)
    written = as_yaml(scenario)
    assert read(newcomer, written) == scenario
    for each in (text, written):
        SCHEMA.validate(yaml.safe_load(each))


@pytest.mark.parametrize(
    ("line", "lacks"),
    [
        ("deployment: {hidden: yes, count: 3}", ["1 runner"]),
        ("deployment: {hidden: yes, type: brute}", ["1 brute"]),
        ("  - {name: A, work: {zombies: 1, type: crawler}}", ["1 crawler"]),
        ("  - {name: A, work: {humans: 2, times: 2}}", ["4 survivors"]),
        (
            "events: {turn: 1, text: A, humans: 1, choices: [{label: B, humans: 2},"
            " {label: C, humans: 1, zombies: 1, type: brute}]}",
            ["1 brute", "3 survivors"],
        ),
    ],
)
def test_whatever_brings_figures_on_needs_their_miniatures(newcomer, line, lacks):
    owned = Collection(table=(36, 36), stand_ins=False)
    assert needs.lacks(owned, read(newcomer, HEAD + line), Library(newcomer.home)) == lacks


def test_a_bare_list_is_the_waves_and_a_face_may_have_its_plus(newcomer):
    text = HEAD + "  - {name: A, work: {test: cool, needs: 4+}}\nhorde: [1, 2, 2, 3]\n"
    scenario = read(newcomer, text)
    assert (scenario.horde.waves, scenario.places[1].work.needs) == ((1, 2, 2, 3), 4)
    SCHEMA.validate(yaml.safe_load(text))


def test_work_that_must_be_done_fits_the_turns(newcomer):
    text = HEAD + "  - {name: A, work: {turns: 4}}\nobjectives: {name: B, goal: work, place: a%s}\n"
    assert read(newcomer, text % "" + "turns: 4").turns == 4
    assert read(newcomer, text % ", optional: yes" + "turns: 3").turns == 3
    with pytest.raises(Refusal, match="takes 4 turns of work, and the game ends on turn 3"):
        read(newcomer, text % "" + "turns: 3")


def test_a_blip_can_turn_out_to_be_something(newcomer):
    text = HEAD + "charts: {blip: [A cat., {text: B%s}], more: [{text: C, zombies: 1}]}\n"
    blips = "deployment: {hidden: yes}"
    assert not read(newcomer, text % "").has_blips
    assert read(newcomer, text % ", chart: more" + blips).has_blips
    with pytest.raises(Refusal, match=r"x.yaml:5.*places anything"):
        read(newcomer, text % "" + blips)


def test_a_chart_for_any_game_may_light_a_generated_day(newcomer):
    newcomer.write("charts/blip.yaml", "rows: [{text: A lamp., light: yes, zombies: 1}]")
    row = "charts: {blip: [{text: A lamp., light: yes, zombies: 1}]}"
    assert read(newcomer, HEAD + row).light == "day"
