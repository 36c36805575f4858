import re
import shlex

import pytest

import campaign
from campaign.rules.model.options import OPTIONS
from tests.player import ROOT
from tests.reference import commands, reference

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", text_of(page), re.S)


def test_the_command_reference_is_up_to_date():
    assert text_of("docs/commands.md") == reference(), (
        "python -m tests.reference > docs/commands.md"
    )


def test_every_command_has_an_example_that_parses():
    for _, name, context in commands():
        example = shlex.split(context.command.help.split("Example: campaign ")[1])
        words = len(name.split())
        assert example[:words] == name.split()
        context.command.make_context(name, example[words:], parent=context.parent)


def test_every_option_is_explained():
    manual = "".join(text_of(page) for page in PAGES if page.name != "commands.md")
    assert [key for key in OPTIONS if not re.search(rf"`(options )?{key}\b", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", text_of(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"console", "yaml", "python"} & dict(blocks(page)).keys()],
    ids=lambda page: page.name,
)
def test_the_examples_run(page, newcomer, tmp_path, monkeypatch, few_games):
    monkeypatch.chdir(tmp_path)
    for kind, block in blocks(page):
        if kind == "console":
            for line in block.splitlines():
                assert campaign.run(*shlex.split(line)[1:])["ok"], line
        elif kind == "yaml":
            named = re.match(r"# (\S+)", block)
            newcomer.write(named[1] if named else "scenarios/mill-street.yaml", block)
            assert newcomer("scenario check")["ok"]
        elif kind == "python":
            exec(block)


def test_the_readmes_turn_is_what_the_program_prints(camp):
    turn = dict(blocks(ROOT / "README.md"))["text"]
    typed = [
        line.split("> ")[-1] if "> " in line else "" for line in turn.splitlines() if ">" in line
    ]
    camp("start first-light", "a a", "set cruz wounds 1")
    shown = camp.shell("play", stdin="\n".join(["z", "", *typed, ""]), env={"COLUMNS": "96"}).stdout
    assert turn.strip() in "\n".join(map(str.rstrip, shown.splitlines()))
    assert len(typed) == 7 and sum(len(line) + 1 for line in typed) <= 35


def test_the_simulators_assumptions_are_given_in_its_own_words(newcomer):
    page = " ".join(text_of("docs/simulator.md").split())
    said = newcomer("simulate first-light --games 1")["assumptions"]
    assert said and [line for line in said if line not in page] == []
