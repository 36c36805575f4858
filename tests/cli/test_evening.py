"""Waves, blips, things to work, choices and lives, on the screen and on paper."""

import re
from contextlib import nullcontext

import pytest
from prompt_toolkit.document import Document

from campaign.cli import progress
from campaign.cli.showing import trials
from campaign.cli.terminal import Names, status_line
from campaign.umpire.reply import Reply
from tests.player import FIXTURES
from tests.sheets.test_sheets import Page

EVENING = FIXTURES / "evening.yaml"


def flat(text):
    return " ".join(text.split())


@pytest.fixture
def lane(camp):
    camp(f'start "{EVENING}"')
    return camp


@pytest.fixture
def busy(lane):
    """The alarm is sounding, the drum has gone up under the Butcher, and the aerial is begun."""
    lane("options dice table", "w ana alarm", "leave", "w bo drum h1", "butcher", "6111", "1")
    lane("w cruz aerial h1", "options dice mixed")
    return lane


def test_the_panel_and_the_status_line_tell_what_is_going_on(busy, screen):
    wave = f"wave of 1 at {busy.game['wave']['where']}"
    facts = [wave, "3 blips", "Butcher: 2 lives", "Lure: Alarm, to turn 2", "Aerial: 1 of 3 turns"]
    line = status_line(busy.session.umpire.look())
    for text in (flat(screen("status")), line):
        assert [fact for fact in [*facts, 'Smoke: see 4", to turn 2'] if fact not in text] == []
        assert "TURN 1 " in text
    assert "to act: Dee" in line[:60]
    busy("z", "", "z", "")
    assert not re.search("Lure|Smoke", screen("status"))


def test_v_reveals_and_r_is_still_only_an_answer(lane):
    assert "no command" in lane.refused("r")
    assert lane("v 2")["state"]["game"]["blips"] == 1


def test_tab_offers_what_is_left_to_work_and_the_styles(busy):
    def offered(line):
        return [each.text for each in Names(busy.session, Reply).get_completions(Document(line), 0)]

    assert offered("w dee ") == ["Aerial", "Alarm", "Winch"]
    assert offered("simulate x --style b") == ["bold"]


def test_the_screen_and_the_sheet_mark_things_and_every_exit(newcomer, screen, tmp_path):
    newcomer.write("rules.yaml", "blip_range: 7\nlift_beyond: 13")
    newcomer(f'sheet scenario "{EVENING}" --out "{tmp_path / "s.html"}"')
    html = (tmp_path / "s.html").read_text(encoding="utf-8")
    for text in map(flat, (screen("scenario", "show", EVENING), Page(html).text)):
        assert text.count("EXIT") == text.count("a way out") == 2
        assert set(re.findall(r"([A-F])\*", text)) == set("ABCD")
        for fact in ("Rig it (Cool dice, any 4+", 'within 7"', 'over 13"', "3 lives", "Open it:"):
            assert fact in text
    # Seven turns of work, three lives and two answers.
    assert html.count('class="box"') == 12
    assert "Wave 1223 and then 3" in text and "Chart: Blip" in text


def test_the_reference_takes_the_new_numbers_from_the_rulebook(camp, tmp_path):
    camp.write("rules.yaml", "blast_hits: 5\nreach: 2\nsmoke_sight: 3")
    camp(f'sheet reference --out "{tmp_path / "r.html"}"')
    text = Page((tmp_path / "r.html").read_text(encoding="utf-8")).text
    for fact in ("5 hits on each nasty", 'from within 2"', 'smoke nobody sees beyond 3"'):
        assert fact in text


def test_the_report_tells_work_choices_and_lives_lost(busy, tmp_path):
    busy("finish")
    while question := busy.last["question"]:
        busy("r" if question["kind"] == "roll" else "")
    busy(f'report "{tmp_path / "r.html"}"')
    text = Page((tmp_path / "r.html").read_text(encoding="utf-8")).text
    for fact in ("Ana works Alarm.", "The choice: Leave it.", "Bo drops Butcher"):
        assert fact in text


@pytest.mark.parametrize("style", [(), ("--style", "bold")])
def test_simulate_shows_the_styles_and_its_bar_ends_full(newcomer, screen, monkeypatch, style):
    counted = []

    def bar(doing, total, wanted):
        counted.append(-total)
        return nullcontext(counted.append)

    monkeypatch.setattr(trials, "progress_bar", bar)
    text = screen("simulate", "first-light", "--games", 2, "--jobs", 1, *style)
    assert counted[0] < 0 and sum(counted) == 0
    for fact in ("Style", "Someone hurt", "Lost to the clock", "Turns", "peak", "bold"):
        assert fact in text
    assert re.search(r"move \d+%", text) and ("careful" in text) != bool(style)


def test_generate_takes_a_length_and_says_how_long_a_game_is(newcomer, screen, few_games):
    assert "short" in newcomer.refused("generate --length brief")
    turns = newcomer("generate --length short --seed 1 --fresh")["turns"]
    text = screen("generate", "--length", "short", "--seed", 1, "--fresh")
    assert f"A game takes about {turns} turns." in flat(text)


@pytest.mark.parametrize("line", ["jobs", "take 1", "start job-1", "scenario show job-1"])
def test_whatever_deals_the_board_shows_a_bar(camp, guessed_dangers, monkeypatch, line):
    counted = []

    def bar(doing, total, wanted):
        counted.append(-total)
        return nullcontext(counted.append)

    monkeypatch.setattr(progress, "progress_bar", bar)
    camp(line)
    assert counted == [-3, 1, 1, 1]


def test_a_bare_choice_has_no_colon_on_the_sheet(camp, tmp_path):
    choices = ["Run", {"label": "Stay", "kit": 1}]
    camp.start(events=[{"turn": 2, "text": "Well?", "choices": choices}])
    camp(f'sheet scenario yard --out "{tmp_path / "s.html"}"')
    text = Page((tmp_path / "s.html").read_text(encoding="utf-8")).text
    assert "Run" in text and "Run:" not in text and "Stay:" in text


def test_tougher_zombies_are_told_before_the_game_and_as_it_begins(camp, screen):
    camp.start(types={"zombie": {"move": 5, "melee": 4}})
    told = 'ordinary zombies have Move 5" and Melee 4'
    assert f"Here, {told}." in camp.said
    assert told in flat(screen("--home", camp.home, "scenario", "show", "yard"))
    camp("abandon")
    camp.start()
    assert "ordinary zombies have" not in camp.said
