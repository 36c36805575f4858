import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.player import FIXTURES, ROOT

NASTY = "<b>*Al*</b> | [x](y) & {{7}}"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def made(newcomer, tmp_path):
    def make(line, name="out.html"):
        newcomer(f'{line} "{tmp_path / name}"')
        return (tmp_path / name).read_text(encoding="utf-8")

    return make


@pytest.fixture
def played(camp):
    camp(f'rename "{NASTY}"', f'set ana name "{NASTY}"')
    camp.start(
        name=NASTY,
        briefing=NASTY,
        places=[NASTY],
        charts={NASTY: [NASTY]},
        types={NASTY: {"move": 1}},
    )
    camp(
        "kill dee",
        "z",
        "bo",
        "h1",
        "h0",
        "6",
        "note # <script>x</script>",
        "finish won 6 haven no",
        "start yard",
    )
    return camp


@pytest.mark.parametrize(
    "line",
    [
        "sheet roster --out",
        "sheet cards --out",
        "sheet scenario --out",
        "sheet reference --out",
        "report",
    ],
)
def test_a_players_text_stays_text_and_nothing_is_fetched(played, made, line):
    html = made(line)
    page = Page(html)
    assert NASTY.lower() in page.text.lower() and "<b>*al" not in html.lower()
    assert not {"script", "link", "img"} & set(page.tags)
    assert not {"src", "href"} & dict(page.attributes).keys() and "url(" not in html


def test_the_markdown_report_tells_the_story_in_plain_text(played, made):
    markdown = made("report", "out.md")
    page = Page(MarkdownIt("commonmark").enable("table").render(markdown))
    assert NASTY in page.text and not {"script", "a", "b"} & set(page.tags)
    assert "<b>Al</b>" not in page.text and page.tags.count("td") == 5 * 7 + 4 * 5
    for fact in (
        "Turn 1. Dee kills 1 zombie. Bo is killed by a zombie.",
        "Won on turn 2.",
        "shipping forecast",
    ):
        assert fact in page.text
    assert "## The team" in markdown and "## The team" not in made("report --game 1", "out.md")
    assert "no finished game 2" in played.refused("report x.md --game 2")


def test_the_html_report_has_a_map_and_a_chart_for_each_game(played, made):
    labels = [value for name, value in Page(made("report")).attributes if name == "aria-label"]
    assert labels == ["Map of the table", "Zombies by turn: 8, 7"]


def test_the_reference_shows_house_rules(camp, made):
    assert "must beat" in Page(made("sheet reference --out")).text
    camp.write("weapons.yaml", "rifle: {long: 37}")
    camp("options cool_ties pass", "options noise off")
    text = Page(made("sheet reference --out")).text
    assert "must equal or beat" in text and '37"' in text and "Noise:" not in text


@pytest.mark.parametrize(
    "path",
    [*sorted(ROOT.glob("scenarios/*")), FIXTURES / "everything.yaml"],
    ids=lambda path: path.stem,
)
def test_every_scenario_prints_before_during_and_after_its_game(camp, made, path):
    name = re.search(r"^name: (.*)", path.read_text(encoding="utf-8"), re.M)[1]
    assert name in Page(made(f'sheet scenario "{path}" --out')).text
    camp(f'scenario show "{path}"', f'start "{path}" --force')
    while camp.last["question"]:
        camp("")
    assert name in Page(made("sheet scenario --out")).text
    assert "Ana" in Page(made("sheet cards --out")).text
    assert "rifle" in Page(made("sheet reference --out")).text
    camp("finish")
    while question := camp.last["question"]:
        camp("r" if question["kind"] == "roll" else "won" if question["key"] == "result" else "")
    assert name in Page(made("report")).text


def test_the_scenario_sheet_gives_solo_orders_by_roll(camp, made):
    camp.start(humans=[{"who": "raider", "temperament": "aggressive"}])
    text = Page(made("sheet scenario --out")).text
    assert re.search(r"1:\sducks out of sight .*? 2-3:\scloses a full move .*? 4-6:\sfires", text)


def test_cards_before_a_game_are_for_the_team_and_the_named_humans(camp, made):
    text = Page(made("sheet cards toll-bridge --out")).text
    assert all(name in text for name in ("Ana", "Fen", "Garrity", "Lofty"))


def test_a_locked_final_keeps_its_secret(camp, made):
    text = Page(made("sheet scenario siding --out")).text
    assert not any(word in text for word in ("Stationmaster", "dosing", "never turned"))


def test_the_board_map_has_every_square_once_on_tiles_that_fit(made):
    html = made("board print --map four --out")
    assert len(set(re.findall(r">([a-n]\d+)<", html))) == html.count("<g ") == 13 * 13
    assert re.findall(r'width="(\d+)in" height="(\d+)in" viewBox="0 0 (\d+)', html) == [
        (wide, deep, f"{wide}00") for deep in "76" for wide in "76"
    ]


@pytest.mark.parametrize(
    ("line", "name"), [("export", "a.json"), ("report", "a.md"), ("sheet roster --out", "a.html")]
)
def test_only_our_own_earlier_file_is_replaced_unasked(camp, made, tmp_path, line, name):
    assert made(line, name) == made(line, name)
    (tmp_path / name).write_text("My notes")
    assert "--force" in camp.refused(f'{line} "{tmp_path / name}"')
    assert (tmp_path / name).read_text() == "My notes"
