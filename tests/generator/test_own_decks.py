"""The player's own cards, whether written today or for release 2."""

import json
from random import Random

import pytest

from campaign.content.decks import read_sound_decks
from campaign.content.library import Library
from campaign.generator.assembly import assemble
from campaign.generator.hand import Hand, sites_for, twists_for
from campaign.generator.vetting import vet_for
from campaign.rules.model.scenario import Group, Scenario
from tests.generator.making import DECKS, LIBRARY, USUAL
from tests.generator.mutating import ours
from tests.player import FIXTURES

pytestmark = pytest.mark.usefixtures("guessed_dangers")
LOOK = {"name": "Look", "goal": "search", "place": "target"}
HOME = {"name": "Home", "goal": "leave", "figures": 2}
BRING = {"name": "Bring {it}", "goal": "escort", "target": "{it}"}
ORDERS = {"says": ["Look in {target}, and come back."], "objectives": [LOOK, HOME]}
POST = {"titles": ["Post"], **ORDERS}
GONG = {"name": "Gong", "work": {"label": "Beat it", "lure": 2, "text": "Heard at {far}."}}
CAT = {"turn": 2, "text": "A cat.", "choices": [{"label": "Feed it"}, {"label": "Shoo it"}]}


def goals_with(player, goals):
    player.write("goals.yaml", goals)
    return read_sound_decks(Library(player.home)).goals


@pytest.mark.parametrize(
    "change",
    [
        {"says": ["Go."]},
        {"cost": 9},
        {"turns": 12},
        {"events": [{"turn": 2, "text": "Thunder."}]},
        {"objectives": [LOOK, HOME], "events": []},
        {**ORDERS, "events": []},
    ],
    ids=" ".join,
)
def test_a_small_change_to_any_goal_still_makes_a_sound_mission(newcomer, change):
    newcomer.write("goals.yaml", dict.fromkeys(DECKS.goals, change))
    library = Library(newcomer.home)
    decks, vet = read_sound_decks(library), vet_for(library)
    for name, goal in decks.goals.items():
        assert bool(goal.forms) == ("cost" in change)
        hand = Hand(name, sites_for(decks, name)[0], "fog")
        scenario = assemble(decks, library.rulebook, USUAL, hand, Random(1)).scenario
        assert vet(scenario) == "", name
        assert "Go." in scenario.briefing or change.get("says") != ["Go."]
        assert "turns" not in change or scenario.turns >= 12


def test_a_goal_that_he_has_rewritten_has_none_of_our_things_locks_forms_or_horde(newcomer):
    rewritten = dict.fromkeys(DECKS.goals, ORDERS) | {"escort": {**ORDERS, "events": []}}
    # These orders are still the ones that release 2 gave.
    rewritten["defend"] = ORDERS | {"says": ours("goals")["defend"]["says"]}
    for name, goal in goals_with(newcomer, rewritten).items():
        assert (goal.things, goal.forms, goal.horde) == ((), (), None), name
        assert not any(each.worked or each.opened for each in goal.events), name
        # As release 2's cards had them.
        assert goal.locked == (("exit",) if name == "breakout" else ()), name
        assert goal.exit == ("beyond" if name in ("escort", "breakout") else "home"), name


def test_what_he_gives_himself_is_kept(newcomer):
    his = {**ORDERS, "exit": "beyond", "locked": ["target"], "horde": {"waves": [2]}}
    goal = goals_with(newcomer, {"fetch": his | {"things": [GONG]}})["fetch"]
    assert (goal.exit, goal.locked, goal.horde.waves) == ("beyond", ("target",), (2,))
    assert [each.name for each in goal.things] == ["Gong"]


def test_a_copy_of_todays_goals_changes_nothing(newcomer):
    assert goals_with(newcomer, ours("goals")) == DECKS.goals


@pytest.mark.parametrize(
    ("change", "waiting"),
    [
        ({"says": ["Fetch {it}."], "objectives": [BRING]}, False),
        ({"events": []}, False),
        ({"humans": [{"name": "{it}", "where": "target"}]}, True),
    ],
)
def test_whoever_is_to_be_rescued_comes_on_once(newcomer, change, waiting):
    newcomer.write("goals.yaml", {"rescue": change})
    made = newcomer("generate --seed 1 --goal rescue")["scenario"]
    name = made["objectives"][0]["target"]
    standing = [each["name"] for each in made["humans"]].count(name)
    called = [each["called"] for each in made["events"]].count(name)
    assert (standing, called) == (waiting, not waiting)


def test_a_goal_of_his_goes_home_unless_it_says_otherwise(newcomer):
    goals = goals_with(newcomer, {"post": POST, "tour": POST | {"exit": "beyond"}})
    assert (goals["post"].exit, goals["tour"].exit) == ("home", "beyond")
    made = newcomer("generate --seed 1 --goal post")
    assert made["scenario"]["exit"] == DECKS.sites[made["site"]].ways.home


def test_his_twist_about_a_spot_that_no_goal_needs_is_dealt(newcomer):
    event = {"searched": "second", "text": "A kit.", "kit": 1}
    newcomer.write("twists.yaml", {"cache": {"says": ["Try {second}."], "events": [event]}})
    decks = read_sound_decks(Library(newcomer.home))
    assert all("cache" in twists_for(decks, LIBRARY.rulebook, USUAL, goal) for goal in decks.goals)


def test_his_own_thing_choice_and_form_are_dealt(newcomer):
    beat = {"name": "Beat the drum", "goal": "work", "place": "Drum"}
    drum = {"name": "Drum", "near": "target", "work": {"turns": 2}}
    form = {"says": ["Beat it."], "things": [drum], "objectives": [beat, HOME]}
    newcomer.write("goals.yaml", {"post": POST | {"forms": [form]}})
    newcomer.write("things.yaml", {"gong": GONG | {"sites": sites_for(DECKS, "search")}})
    newcomer.write("choices.yaml", {"cat": CAT})
    decks, seen = read_sound_decks(Library(newcomer.home)), set()
    for seed in range(60):
        made = assemble(decks, LIBRARY.rulebook, USUAL, Hand("post", "farm", "fog"), Random(seed))
        seen |= {each.name for each in (*made.scenario.places, *made.scenario.objectives)}
        seen |= {each.text for each in made.scenario.events}
    assert {"Gong", "A cat.", "Drum", "Beat the drum", "Look"} <= seen
    newcomer("scenario check", "generate --seed 1 --goal post")


def test_a_board_dealt_by_release_2_plays_as_it_was_dealt(newcomer):
    path = FIXTURES / "format-2.json"
    export = json.loads(path.read_text(encoding="utf-8"))
    dealt = export["frozen"]["jobs:1:::confirmed"]["jobs"]
    newcomer(f'import "{path}"', "61", "abandon")
    jobs = newcomer("jobs")["jobs"]
    for job, old in zip(jobs, dealt, strict=True):
        assert (job["name"], job["chance"], job["turns"]) == (old["name"], old["chance"], None)
        plan = export["frozen"][old["scenario"]]
        now = newcomer(f"scenario show job-{job['number']}")["scenario"]
        for key in ("briefing", "table", "turns", "exit", "entry_points"):
            assert now[key] == plan[key]
        assert not (now["horde"] or any(place["work"] for place in now["places"]))
    newcomer("options dice app", "take 1")
    assert newcomer.game["scenario"] == dealt[0]["name"] and not newcomer.game["wave"]


GOAL = "post:\n  titles: [Post]\n  says: [Go.]\n  objectives: [{name: Out, goal: leave}]\n"
FORM = GOAL + "  forms:\n    - says: [Run.]\n      objectives: [{name: Out, goal: leave}]\n"
WITH_GONG = FORM + "      things: [{name: Gong, work: {}}]\n"
AIMLESS = FORM + "    - says: [Hop.]\n"
THING = "gong:\n  name: Gong\n  work:\n    lure: 2\n"
CHOICE = "cat:\n  turn: 3\n  text: A cat.\n  choices:\n    - {label: Shoo}\n"
PRESSURE = "pressures:\n  mine:\n    cost: 1\n"


@pytest.mark.parametrize(
    ("name", "sound", "last_line", "advice"),
    [
        ("things", THING, "  naer: route", "near"),
        ("things", THING, "  near: aproach", "approach"),
        ("things", THING, "  sites: [frm]", "farm"),
        ("things", THING, "    test: mellee", "melee"),
        ("things", THING, "    at: awy", "away"),
        ("things", THING, "    text: At {targt}.", "target"),
        ("things", THING, "    interrupted: yes", "turns: 2"),
        ("choices", CHOICE, "    - {label: Feed, hord: 2}", "horde"),
        ("choices", CHOICE, "    - {label: Feed, lock: exti}", "exit"),
        ("choices", CHOICE, "    - {label: Feed, text: 'By {lft}.'}", "left"),
        ("choices", CHOICE, "    - {label: 'Go to {lft}'}", "left"),
        ("choices", CHOICE, "    - {label: Feed, zombies: 1, called: '{sit} cat'}", "site"),
        ("things", THING + "    zombies: 1\n", "    called: '{sit} cat'", "site"),
        ("choices", "", "cat: {turn: 3, text: A cat.}", "two answers"),
        ("goals", GOAL, "  froms: []", "forms"),
        ("goals", GOAL, "  things: [{name: Gong, near: targt, work: {}}]", "target"),
        ("goals", GOAL, "  things: [{name: Gong}]", "work is missing"),
        ("goals", GOAL, "  things: [{name: Gong, work: {unlock: exti}}]", "exit"),
        ("goals", GOAL, "  things: [{name: target, work: {}}]", "another name"),
        ("goals", GOAL, "  horde: {waves: [1], mots: 9}", "most"),
        ("goals", GOAL, "  horde: {waves: []}", "at least one"),
        ("goals", GOAL, "  deployment: [{hiden: yes}]", "hidden"),
        ("goals", GOAL, "  deployment: [{lives: 2}]", "name:"),
        ("goals", FORM, "      exit: beyon", "beyond"),
        ("goals", FORM, "      locked: [targt]", "target"),
        ("goals", FORM, "      turns: 2", "at least 6"),
        ("goals", WITH_GONG, "      events: [{worked: Gnog, text: Boo.}]", "Gong"),
        ("goals", AIMLESS, "      objectives: [{name: Do, goal: work, place: target}]", "things"),
        ("danger", PRESSURE, "    gaurds: yes", "guards"),
        ("danger", PRESSURE, "    hidden: perhaps", "yes"),
        ("danger", PRESSURE, "    waves: many", "number"),
        ("danger", "", "horde: {wavs: [1], waves: [1]}", "waves"),
    ],
    ids=lambda each: each.strip()[:25].replace("\n", " "),
)
def test_a_mistake_in_a_new_key_gets_its_line_and_advice(newcomer, name, sound, last_line, advice):
    newcomer.write(f"{name}.yaml", sound + last_line)
    error = newcomer.refused("generate --seed 1")
    assert f"{name}.yaml:{sound.count(chr(10)) + 1}:" in error and advice in error


def test_a_faulty_mission_is_known_by_its_first_fault(newcomer):
    newcomer.write("twists.yaml", {})
    groups = tuple(Group(type=kind, where="scattered") for kind in ("gorgon", "harpy"))
    assert "gorgon" in vet_for(Library(newcomer.home))(Scenario("Yard", deployment=groups))


@pytest.mark.parametrize("chance", ["50%", "0.5"])
def test_a_chance_that_is_not_in_plain_per_cent_is_told_how_to_be(newcomer, chance):
    newcomer.write("danger.yaml", f"pressures:\n  nose: {{cost: 1, chance: {chance}}}")
    assert "Give chance in digits, from 0 to 100, like 50." in newcomer.refused("generate")
