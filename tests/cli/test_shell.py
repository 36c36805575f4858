"""The program as a process, and as a person sees it."""

import json

import pytest
from prompt_toolkit.document import Document

import campaign
from campaign.cli.reading.splitting import split
from campaign.cli.terminal import Names
from campaign.rules.wording.words import as_typed
from campaign.umpire.reply import Reply

NAMES = [
    "O'Neil",
    "Zoë",
    "Łukasz",
    '"Doc" Ray',
    "[/b]",
    "No",
    "Zombie",
    ":skull:",
    "Smith, Jr",
    "x'); DROP--",
]


def test_a_newcomer_reaches_turn_one_with_two_presses_of_enter(newcomer):
    assert "TURN 1/" in newcomer.shell(stdin="\n\nf a s\n").stdout
    recap = newcomer.shell(stdin="1111\n").stdout
    assert "First Light" in recap and "4 dice, 4+ hits> 1111" in recap and "Miss" in recap


def test_the_demo_plays_to_its_debrief_and_keeps_nothing(newcomer, screen):
    assert "Game 1 won" in screen("demo")
    assert not newcomer.home.exists()


def test_a_shell_command_asks_until_its_input_ends(table):
    done = table.shell("fire", "ana", "short", stdin="6411\n")
    assert done.returncode == 0 and "stays open" in done.stdout
    assert table.shell("answer", "7").returncode == 1
    assert "Kill" in table.shell("answer", "6", "1").stdout


def test_json_play_gives_one_object_for_each_line(table):
    lines = [
        "",
        "nonsense",
        "fire --help",
        "fire ana",
        "fire ana short",
        "77",
        "roll d6",
        "play",
        "1111",
        "quit",
    ]
    replies = [
        json.loads(line)
        for line in table.shell("--json", "play", stdin="\n".join(lines)).stdout.splitlines()
    ]
    assert [reply["ok"] for reply in replies] == [
        True,
        False,
        True,
        False,
        True,
        False,
        True,
        False,
        True,
        True,
    ]
    assert replies[5]["question"]["key"] == "hit" and replies[5]["state"]["game"]["turn"] == 1
    assert "state" not in replies[6]


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("roster", 0),
        ("fire zed short", 1),
        ("fire ana", 1),
        ("fire", 2),
        ("frie", 2),
        ("place lots", 2),
        ("move ana --fast", 2),
        ("--home", 2),
    ],
)
def test_exit_status_with_one_line_or_one_object(table, screen, words, status):
    text = screen(*words.split(), status=status)
    assert status == 0 or len(text.splitlines()) == 1
    assert json.loads(screen("--json", *words.split(), status=status))["ok"] == (status == 0)


def test_rolling_needs_no_campaign(newcomer, screen):
    assert "There is no campaign" in screen("roster", status=1)
    assert campaign.run("roll", "2d6+1", "--dice", "5,6")["total"] == 12
    assert "pigeon" in campaign.run("encounter", "town", "7")["text"]
    assert not newcomer.home.exists()


@pytest.mark.parametrize("name", NAMES)
def test_names_are_kept_and_shown_as_typed(camp, screen, name):
    typed = as_typed(name)
    camp(f"recruit {typed} --ranged 3 --melee 2 --cool 2")
    camp.refused(f"recruit {as_typed(name.upper())}")
    camp.start(f"--team {as_typed(f'{name},Ana')}")
    camp(f"fire {typed} short h1 6", "z", f"{name} 2", "h0", "h0", "h3", "h0", "333")
    camp("finish won yes 6 1", "start yard")
    assert f"Place {name}" in camp.said
    returned = camp.game["nasties"][0]["name"]
    camp(f"kill ana {as_typed(returned)}", "finish won 1")
    assert camp.reaper(name)["status"] == "dead" and camp.reaper(name)["kills"] == 1
    assert all(name in screen(*words) for words in (["roster"], ["show", name], ["log"]))


def test_an_exact_name_beats_a_prefix_and_a_doubtful_one_is_refused(camp):
    camp("recruit Anabel", "recruit Zoë", 'recruit "Doc" Ray --weapon smg')
    assert [camp(f"show {text}")["name"] for text in ("ANA", "anab", "zoe", "doc")] == [
        "Ana",
        "Anabel",
        "Zoë",
        '"Doc" Ray',
    ]
    assert "Ana or Anabel" in camp.refused("show an")


def test_splitting_a_line():
    assert split(r"""f O'Neil 6" "Big Ron" C:\x\y.yaml "" """) == [
        "f",
        "O'Neil",
        '6"',
        "Big Ron",
        r"C:\x\y.yaml",
        "",
    ]


@pytest.mark.parametrize(
    "words",
    [
        "status",
        "roster",
        "show ana",
        "scenarios",
        "scenario show last",
        "rumours",
        "skills",
        "rules",
        "options",
        "log",
        "odds ana",
        "z none",
        "board new 61 3",
        "chart show town",
    ],
)
def test_output_fits_forty_columns(table, screen, monkeypatch, words):
    monkeypatch.setenv("COLUMNS", "40")
    lines = screen(*words.split()).splitlines()
    assert lines and max(map(len, lines)) <= 40 and "\x1b" not in "".join(lines)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_stdout_that_is_not_utf8(camp, encoding):
    camp("recruit Łukasz")
    env = {"PYTHONIOENCODING": encoding}
    assert "Lukasz" in camp.shell("roster", env=env).stdout
    assert (
        json.loads(camp.shell("--json", "roster", env=env).stdout)["state"]["roster"][6]["name"]
        == "Łukasz"
    )


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("fir", ["fire"]),
        ("f c", ["Cruz"]),
        ("f ana m", ["medium"]),
        ("learn bo dou", ['"Double Tap"']),
        ("board mo", ["move"]),
    ],
)
def test_completion_at_the_prompt(table, line, offers):
    completer = Names(table.session, Reply)
    assert [each.text for each in completer.get_completions(Document(line), None)] == offers


def test_completion_in_the_shell(table, screen):
    assert "_CAMPAIGN_COMPLETE" in screen("completion", "zsh")
    env = {
        "_CAMPAIGN_COMPLETE": "bash_complete",
        "COMP_WORDS": "campaign fire d",
        "COMP_CWORD": "2",
    }
    assert table.shell(env=env).stdout.split() == ["plain,Dee"]


@pytest.mark.parametrize("words", [["--help"], ["roll", "town"]])
def test_quick_commands_import_nothing_slow(table, words):
    imported = table.shell(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "click" in imported
    assert not any(name in imported for name in ("sqlalchemy", "prompt_toolkit", "rich", "jinja2"))
