"""`actions` against the rules: all of it is accepted, and nothing else is."""

import ast
import re
from contextlib import suppress
from copy import deepcopy
from itertools import product

import pytest

from campaign.cli.base import cli
from campaign.cli.reading.spelling import spell
from campaign.rules.wording.events import Refusal
from campaign.umpire.commands.base import every_command
from tests.player import ROOT
from tests.umpire.offered import EVERYTHING, offered, rename_awkwardly, send, take

BANDS = ("short", "medium", "long")
WEAPONS = ("rifle", "mg", "smg", "shotgun", "pistol", "thrown", "crossbow")
SKILLS = ("Headhunter", "Skullcracker", "Double Tap", "Charger", "Marksman", "Leader", "Medic")
NASTIES = ("zombie", "runner", "bloater", "brute")
POINTS = ("North", "East", "West", "South")
# Each is the lines that lead to it from the start of a game, and whose commands are tried.
SITUATIONS = {
    "fresh": ([], ["-x"]),
    "acted": (
        ["set Zombie skills charger", "move Zombie", "aim Smith --at zombie"],
        ["Zombie", "Smith, Jr"],
    ),
    "night": (["set turn 3", "set O'Neil wounds 1", "flare Smith"], ["O'Neil"]),
    "carrying": (
        ["set kits 1", "set Zombie wounds 3", "carry Smith Zombie", "z none"],
        ["Smith, Jr", "Zombie"],
    ),
    "hostile": (["set Smith status dead", "set O'Neil frozen yes"], ["hostile", "O'Neil"]),
    "cards": (["options initiative cards", "draw Smith"], ["Smith, Jr"]),
    "between games": (["set Smith xp 7", "set eli xp 6", "abandon"], ["Smith, Jr", "Eli"]),
}


def arrange(player, situation):
    lines, names = SITUATIONS[situation]
    rename_awkwardly(player)
    player("options dice app", f'start "{EVERYTHING}"', *lines)
    figures = player.game["figures"] if player.game else []
    hostile = next((each["name"] for each in figures if each["side"] == "hostile"), None)
    return [hostile if name == "hostile" else name for name in names]


def line(command, *positions, flags=()):
    return [*command.split(), *flags, "--", *positions]


def meaning(words):
    """The same for two spellings of a command."""
    return tuple(sorted(word for word in words if word != "--")), words[0]


def by_figure(name, people, targets):
    for verb in ("move", "sneak", "leave", "drop", "flare", "act", "cool", "orders", "retire"):
        yield line(verb, name)
    for target in targets:
        yield line("kill", name, target)
        yield line("aim", name, flags=["--at", target])
        yield line("melee", name, flags=["--with", target])
        yield line("melee", name, flags=["--with", target, "--charge"])
        for band in BANDS:
            yield line("fire", name, band, flags=["--at", target])
    for verb, objects in {
        "carry": people,
        "treat": people,
        "search": ("Shop", "Lamp"),
        "barricade": POINTS,
        "equip": WEAPONS,
        "learn": SKILLS,
        "improve": ("move", "ranged", "melee", "cool"),
    }.items():
        yield from (line(verb, name, each) for each in objects)


def every_line(player, names):
    """Made from the manual and the state, with no help from the list."""
    game = player.game or {"figures": [], "nasties": []}
    people = [figure["name"] for figure in game["figures"]]
    packs = [pack["name"] or pack["type"] for pack in game["nasties"]]
    # As a target, a Reaper called Zombie gives way to the zombies.
    targets = [*packs, "brute", *(name for name in people if name != "Zombie")]
    for name in names:
        yield from by_figure(name, people, targets)
    for verb in ("zombies", "draw", "react", "finish", "abandon", "rest", "recruit"):
        yield [verb]
    yield from (["undo"], ["redo"], ["back"], ["board", "new"], ["board", "resign"])
    yield from (line("draw", card) for card in (*people, "Joker"))
    yield from (line("place", "1", nasty) for nasty in NASTIES)
    yield from (line("remove", "1", pack) for pack in (*packs, "brute"))
    yield from (line("objective", "Signal", how) for how in ("done", "failed", "open"))
    yield from (line("entry", *each) for each in product(POINTS, ("open", "closed", "barricaded")))
    yield from (line("follow", rumour) for rumour in ("vaccine", "haven"))
    yield line("start", "First Light")


def is_listed(words, listed):
    """The list says whether a target is lit, and calls a strike after a move a strike."""
    plain = [word for word in words if word != "--charge"]
    moved = "--charge" in words and ("moved", words[-1]) in listed
    forms = [words, [*words, "--lit"], [*words, "--unlit"], *([plain] if moved else [])]
    return any(meaning(form) in listed for form in forms)


@pytest.mark.parametrize("situation", SITUATIONS)
def test_whatever_is_not_on_the_list_is_refused(camp, situation):
    names = arrange(camp, situation)
    listed = {meaning(offer["words"]) for offer in offered(camp)}
    listed |= {("moved", "Zombie")} if situation == "acted" else set()
    unlisted = [words for words in every_line(camp, names) if not is_listed(words, listed)]
    assert len(unlisted) > 20
    for words in unlisted:
        if send(camp, *words)["ok"]:
            # A shot that first asks about the light is accepted only once that is answered.
            assert camp.last["question"] and camp.last["question"]["key"] == "lit", words
            assert not send(camp, "answer", "yes")["ok"], words


@pytest.mark.parametrize("situation", ["fresh", "night", "carrying", "between games"])
def test_everything_on_the_list_of_a_figure_is_accepted_and_is_his(camp, situation):
    name = arrange(camp, situation)[0]
    offers, before = offered(camp, name), camp.state
    assert offers and offers == [each for each in offered(camp) if each["figure"] == name]
    for offer in offers:
        take(camp, offer["words"])
        assert take(camp, ["undo"])["state"] == before


def test_whatever_square_can_be_reached_is_on_the_list(camp):
    camp("options dice table", "board new 6 1 2")
    moves = [each["words"][2:] for each in offered(camp) if each["command"] == "board move"]
    listed = {(move[0], move[-1]) for move in moves}
    board = camp.state["board"]
    reached = set()
    for start in [each["square"] for each in board["figures"] if each["player"] == 1][:3]:
        for across, down in product(range(-3, 4), repeat=2):
            end = f"{chr(ord(start[0]) + across)}{int(start[1:]) + down}"
            accepted = send(camp, "board", "move", start, end)["ok"]
            assert accepted == ((start, end) in listed)
            if accepted:
                reached.add(end)
                camp("undo")
    assert reached


def test_a_board_game_that_was_put_by_can_be_taken_up_from_the_list(camp):
    camp("options dice table", "board new 6 1", "recruit Gus --ranged 3 --melee 3 --cool 1")
    assert ["board", "show"] in [offer["words"] for offer in offered(camp)]
    assert take(camp, ["board", "show"])["question"]["key"] == "pips"


def test_friends_are_offered_as_targets_only_among_the_corrections(table):
    offers = [each for each in offered(table, "Ana") if each["target"] == "Bo"]
    assert {(each["command"], each["kind"]) for each in offers} == {
        ("aim", "correction"),
        ("kill", "correction"),
    }


@pytest.mark.parametrize("lines", [[], ["fire ana short"], ["abandon"], ["board new"]])
def test_listing_leaves_the_save_alone(table, lines):
    def saved():
        files = (path for path in table.home.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files if not path.name.endswith("-shm")}

    table(*lines)
    before = saved(), table.revision, table.state, table.last["question"]
    assert offered(table)
    assert (saved(), table.revision, table.state, table.last["question"]) == before


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_check_leaves_the_world_as_it_was(camp, situation):
    arrange(camp, situation)
    camp("board new")

    def check_all(scene):
        before, passed = deepcopy(scene.world), 0
        for declared in every_command().values():
            for form in declared.forms(scene):
                with suppress(Refusal):
                    form.command.check(scene)
                    passed += 1
                assert scene.world == before and not scene.log.events, form
        return passed

    assert camp.session.umpire.read(check_all) > 20


@pytest.mark.parametrize(
    ("light", "lines", "target", "needs"),
    [
        ("day", [], "zombie", [4, 5, 6]),
        ("day", ["set ana wounds 1"], "zombie", [6]),
        ("day", ["aim ana", "z none"], "zombie", [3, 4, 5]),
        ("day", ["aim ana", "z none", "place 1 runner"], "runner", [4, 5, 6]),
        ("day", ["place 1 crawler"], "crawler", [5, 6]),
        ("night", [], "zombie", [5, 6]),
        ("night", ["flare bo"], "zombie", [4, 5, 5, 6, 6]),
    ],
)
def test_a_shot_has_the_dice_and_number_of_the_rulebook(camp, light, lines, target, needs):
    camp.start(light=light)
    camp(*lines)
    shots = [o for o in offered(camp, "Ana") if (o["words"][0], o["target"]) == ("fire", target)]
    assert [(shot["dice"], shot["needs"]) for shot in shots] == [(4, each) for each in needs]
    for shot in shots:
        question = take(camp, shot["words"])["question"]
        assert (question["key"], question["dice"], question["needs"]) == ("hit", 4, shot["needs"])
        camp("undo")


def test_a_cool_check_names_its_blanks(table):
    (check,) = [offer for offer in offered(table, "Bo") if offer["words"][0] == "cool"]
    assert check["blanks"] == ["nasties", "friends"]
    assert take(table, [*check["words"], 4, 1])["question"]["key"] == "cool"


def test_the_contacts_question_lists_its_figures_and_nasties(table):
    table("place 2 runner", "leave dee", "set bo wounds 3", "carry cruz bo", "z")
    question = table.last["question"]
    assert (question["key"], question["names"]) == ("contacts", ["Ana", "Cruz"])
    assert question["nasties"] == {"zombie": 8, "runner": 2}


@pytest.mark.parametrize(
    ("dice", "described"), [("d6+d4", ([6, 4], None, 2, 10)), ("2d6", ([6, 6], 6, 2, 12))]
)
def test_a_summed_roll_gives_the_sides_of_each_die(camp, dice, described):
    question = camp.start("--option dice=table", deployment=[{"count": dice}])["question"]
    assert tuple(question[key] for key in ("each", "sides", "least", "most")) == described


def nodes(*folders):
    for folder in folders:
        for path in sorted((ROOT / folder).rglob("*.py")):
            yield from ((path, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def test_every_suggestion_can_be_spelled():
    calls = [
        (path, node)
        for path, node in nodes("campaign")
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "suggest"
    ]
    assert len(calls) > 40
    for path, call in calls:
        args = {each.arg: f"<{each.arg}>" for each in call.keywords if each.arg}
        words = spell(ast.literal_eval(call.args[0]), args, blanks=True)
        flags = [each.arg for each in call.keywords if getattr(each.value, "value", None) is True]
        wanted = {f"--{name}" if name in flags else value for name, value in args.items()}
        assert words[0] in cli.commands and wanted <= set(words), (path, call.lineno)


def test_the_rules_name_no_flag_and_no_command_to_type():
    commands = "|".join(map(re.escape, cli.commands))
    syntax = re.compile(rf"(?<![\w-])--[a-z]|\b[Tt]ype:|\bType (?:{commands})\b")
    assert not [
        (path.name, node.value)
        for path, node in nodes("campaign/rules", "campaign/board")
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if syntax.search(node.value)
    ]
