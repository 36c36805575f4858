"""What a person sees: the turn, the news, the map, and a screenful at a time."""

import io
import os
import re
import select
import struct
import subprocess
import sys

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from campaign.cli.showing import output, paging
from campaign.cli.showing.paging import MORE, PROMPT_ROWS, page_ends
from campaign.rules.camp.rumours import TRUTHS
from tests.player import ROOT

pytestmark = pytest.mark.usefixtures("guessed_dangers")

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# prompt_toolkit moves the cursor in place of drawing a last space.
PAUSE = MORE.strip()
URL = "http://192.168.1.20:8765/?key=Zk3v9QpL0aXw7TnB"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def squeezed(text):
    return " ".join(text.split())


def test_the_turn_shows_what_a_player_would_look_up(camp, screen):
    camp("learn ana headhunter --force")
    camp.start(objectives=[{"name": "Thin them", "goal": "kill", "count": 2}])
    camp("f ana m 6611 61")
    lines = [squeezed(line) for line in screen("status").splitlines()]
    assert 'Ana rifle 10/20/30" R4 M1 C2 acted, Headhunter, last shot medium' in lines
    assert "[ ] Thin them: 1 of 2" in lines and "To act: Bo, Cruz, Dee" in lines
    turn = screen("zombies", "")
    assert "[ ] Thin them: 1 of 2" in turn and "To act: Ana, Bo, Cruz, Dee" in turn


def test_a_card_turn_fits_the_screen_and_drops_dead_hostiles(camp, screen, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    camp("start toll-bridge")
    shown = screen("status")
    assert len(shown.splitlines()) <= 24 - PROMPT_ROWS and "Junior" in shown
    camp("f ana s junior 6666 6666 --force")
    panel = screen("status").partition("TURN")[2]
    assert "Garrity" in panel and not re.search(r"^  Junior|, Junior", panel, re.M)


def test_news_is_marked_and_gives_the_entry_points_number(camp, screen):
    entries = ["Gate", "Top of the row"]
    deployment = [{"count": 3, "where": "Top of the row"}]
    camp.write("scenarios/y.yaml", {"name": "Y", "entry_points": entries, "deployment": deployment})
    shown = screen("start", "y")
    assert "\n! Place 3 at Top of the row. (2) on the map.\n" in shown
    assert re.search(r"\(2\) +Top of the row", shown)
    assert not screen("aim", "ana").startswith("!")


def test_the_map_and_the_recap_set_the_table_up_again(camp, screen):
    camp("start first-light", "note first thoughts", "note Bo is on the shop roof")
    for shown in (screen("map"), camp.shell("play").stdout):
        assert "--EXIT--" in shown and "Corner shop" in shown and "Search the shop" in shown
        assert "Bo is on the shop roof" in shown and "first thoughts" not in shown
    assert camp("map")["note"] == "Bo is on the shop roof"
    assert camp("scenario show")["scenario"]["name"] == "First Light"


def test_with_no_game_there_is_no_map(camp):
    assert "start" in camp.refused("map")
    assert "name a scenario" in camp.refused("scenario show")


def test_the_board_suggests_a_team(camp, screen):
    camp("set ana wounds 1", "set eli ranged 1")
    assert "Best team: Bo, Cruz, Dee and Fen. They are the best shots" in screen("jobs")


def test_status_says_what_a_settled_rumour_left(keeper, screen):
    legacies = {truth: {"text": "Crates of tins."} for truth in TRUTHS}
    rumour = {"clues": [{"text": "A clue."}], "after": 0, "legacies": legacies}
    keeper.write("rumours.yaml", {"vaccine": rumour})
    keeper("follow vaccine")
    keeper.do("urgent", rumour=6)
    keeper.do("final")
    assert "Settled: The Soviet Vaccine.\n  Crates of tins." in screen("status")


@pytest.mark.parametrize("columns", range(20, 101, 4))
def test_a_table_loses_nothing_at_any_width(columns, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    rows = [
        ("Wilhelmina Oyelaran", 1234567, 98765, "one of 7654321 notes on her"),
        ("Bo", 8, 9, ""),
    ]
    output.table(("Name", "Kills", "XP", ""), rows, indent=2)
    shown = capsys.readouterr().out
    assert re.findall(r"\d+", shown) == ["1234567", "98765", "7654321", "8", "9"]
    assert max(map(len, shown.splitlines())) <= columns and "…" not in shown


def test_piped_lines_are_neither_wrapped_nor_padded(capsys):
    long = "word " * 200 + "end"
    output.say(long)
    output.table((), [("a", long), ("bb", "")])
    assert capsys.readouterr().out == f"{long}\na   {long}\nbb\n"


@given(st.lists(st.booleans(), max_size=120), st.integers(10, 50))
def test_no_page_is_taller_than_the_screen(blank, height):
    start = 0
    for end in page_ends(blank, height):
        assert 0 <= end - start < height
        start = end + blank[end]
    assert len(blank) - start <= height - PROMPT_ROWS


class Terminal:
    """The program in a pseudo-terminal of 80 by 24."""

    def __init__(self, player, *words, ahead="", **env):
        import fcntl
        import termios

        self.keys, self.tty = os.openpty()
        fcntl.ioctl(self.tty, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.type(ahead)
        env = os.environ | {"TERM": "xterm", "NO_COLOR": "", "PROMPT_TOOLKIT_NO_CPR": "1"} | env
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.tty)
        self.process = subprocess.Popen(player.command(*words), env=env, cwd=ROOT, **streams)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)
        os.close(self.tty)

    def type(self, keys):
        os.write(self.keys, keys.encode())

    def until(self, text):
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.keys], [], [], 30)[0], seen
            seen += os.read(self.keys, 65536)
        return seen.decode(errors="replace")

    def unread(self):
        assert self.process.wait(30) == 0
        return os.read(self.tty, 100) if select.select([self.tty], [], [], 0)[0] else b""


@posix
def test_start_waits_at_the_briefing_and_at_the_map(camp):
    with Terminal(camp, "start", "toll-bridge") as terminal:
        briefing = terminal.until(PAUSE)
        terminal.type("\n")
        # The first pause may be drawn again before it takes the key.
        while not ESCAPE.sub("", table := terminal.until(PAUSE)).replace(PAUSE, "").strip("> \r\n"):
            pass
    assert "Three brothers" in briefing and "Take the ledger" in briefing
    assert "north" in table and "-(4)-" in table and "Ferry Road, roll 6" in table
    for page in (briefing, table):
        lines = ESCAPE.sub("", page).strip("\r\n").splitlines()
        assert len(lines) <= 24 and max(map(len, lines)) <= 80


@posix
@pytest.mark.parametrize("line", ["ls\n", "\n"])
def test_a_line_typed_ahead_is_not_eaten(camp, line):
    with Terminal(camp, "start", "first-light", ahead=line) as terminal:
        assert PAUSE not in terminal.until("To act")
        assert terminal.unread() == line.encode()


@posix
def test_a_command_typed_at_the_pause_is_carried_out(camp):
    with Terminal(camp, "play") as terminal:
        terminal.until("Type help")
        terminal.type("start first-light\r")
        terminal.until(PAUSE)
        terminal.type("aim ana\r")
        assert "To act" in terminal.until("Ana aims")


@posix
def test_the_prompt_pauses_again_after_a_command_typed_at_a_pause(camp):
    with Terminal(camp, "play") as terminal:
        terminal.until("Type help")
        terminal.type("start first-light\r")
        terminal.until(PAUSE)
        terminal.type("aim ana\raim bo\r")
        assert "Ana aims" in terminal.until("Bo aims")
        terminal.type("help\r")
        assert "Bo aims" not in terminal.until(PAUSE)


@pytest.mark.parametrize("prompting", [False, True])
def test_windows_pauses_only_where_our_prompt_will_get_the_keys(monkeypatch, capsys, prompting):
    pauses = []
    monkeypatch.setattr(paging, "prompting", prompting)
    monkeypatch.setattr(paging, "pause", lambda: pauses.append(1))
    monkeypatch.setattr(output, "height", lambda: 24)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        with output.paged(True, lambda: False):
            output.say("line\n" * 30)
    assert bool(pauses) == prompting and capsys.readouterr().out.count("line") == 30


@posix
def test_lines_pasted_at_the_prompt_run_without_a_pause(camp):
    with Terminal(camp, "play") as terminal:
        terminal.until("Type help")
        terminal.type("start first-light\raim ana\r")
        assert PAUSE not in terminal.until("Ana aims")


def test_a_pipe_never_waits(camp):
    shown = camp.shell("play", stdin="start first-light\n\naim ana\n", env={"LINES": "24"}).stdout
    assert "Ana aims" in shown and PAUSE not in shown and "\x1b" not in shown


@posix
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_players_words_are_not_markup(camp, no_colour):
    name = "[red]Al[/] :zombie:"
    camp(f'new "{name}"', f'recruit "{name}"')
    with Terminal(camp, "roster", NO_COLOR=no_colour) as terminal:
        shown = terminal.until(f"\n{name} ")
    assert ESCAPE.sub("", shown).count(name) == 2 and ("\x1b" in shown) != bool(no_colour)


def drawn_code(monkeypatch, encoding, tty=False):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(stream, "isatty", lambda: tty)
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setenv("COLUMNS", "80")
    output.qr_code(URL)
    stream.seek(0)
    return stream.read().splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_qr_code_reads_back(monkeypatch, encoding):
    lines = drawn_code(monkeypatch, encoding)
    if encoding in ("utf-8", "cp437"):
        rows = [[mark in dark for mark in line] for line in lines for dark in ("▀█", "▄█")]
    else:
        rows = [[pair == "##" for pair in re.findall("..", line)] for line in lines]
    wanted = [list(map(bool, row)) for row in segno.make_qr(URL, error="l").matrix]
    assert [row[4:-4] for row in rows[4 : 4 + len(wanted)]] == wanted
    assert sum(map(sum, rows)) == sum(map(sum, wanted)) and max(map(len, lines)) <= 80


def test_the_qr_code_is_dark_on_light_even_without_colour(monkeypatch):
    for name, value in {"NO_COLOR": "1", "TERM": "xterm", "COLORTERM": "truecolor"}.items():
        monkeypatch.setenv(name, value)
    lines = drawn_code(monkeypatch, "utf-8", tty=True)
    assert lines and all(line.startswith("\x1b[38;2;0;0;0;48;2;255;255;255m") for line in lines)


@posix
def test_an_import_shows_both_readings_and_writes_the_one_chosen(newcomer):
    path = newcomer.write("yard.txt", "1 crow\n2 rats\n")
    with Terminal(newcomer, "chart", "import", str(path)) as terminal:
        assert "Reading 2" in terminal.until("Which is right?")
        terminal.type("2\r")
        terminal.until("wrote")
    assert [row["text"] for row in newcomer("chart show yard")["rows"]] == ["1 crow", "2 rats"]
