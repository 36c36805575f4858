"""Other systems and awkward streams, imitated."""

import errno
import io
import json
import os
import socket
import subprocess
import sys

import pytest
import yaml

import campaign
from campaign.cli import terminal
from campaign.content.files.paths import write_file
from campaign.content.parsing import composing
from campaign.rules.wording.events import Refusal
from campaign.web import network
from tests.player import ROOT

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def redirected(player, redirection, *words):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *player.command(*words)]
    return subprocess.run(command, input="", capture_output=True, text=True, cwd=ROOT, check=False)


@posix
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("words", ["status", "--json status", "play"])
def test_output_to_a_full_disk_is_one_line_of_advice(camp, words):
    done = redirected(camp, ">/dev/full", *words.split())
    assert done.returncode == 1
    assert done.stderr.startswith("Could not write the output") and done.stderr.count("\n") == 1


@posix
@pytest.mark.parametrize("redirection", [">&-", "<&- >&- 2>&-"])
def test_a_command_works_with_its_output_closed(camp, redirection):
    done = redirected(camp, redirection, "set", "bo", "xp", "3")
    assert (done.returncode, done.stderr) == (0, "")
    camp("status")
    assert camp.reaper("Bo")["xp"] == 3


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_json_play_reads_utf8_in_any_locale(camp, mark):
    env = {"PYTHONIOENCODING": "cp1252"}
    # On Windows the pipe adds the carriage return.
    end = "\n" if os.name == "nt" else "\r\n"
    done = camp.shell("--json", "play", stdin=f"{mark}set ana name Zoë{end}", env=env)
    assert json.loads(done.stdout)["state"]["roster"][0]["name"] == "Zoë"


def test_a_script_with_no_main_guard_runs_once(camp):
    script = camp.write(
        "script.py",
        "import multiprocessing, campaign\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "assert campaign.run('recruit')['ok']\n"
        "assert campaign.run('simulate', 'first-light', '--games', '60', '--jobs', '2')['ok']\n",
    )
    subprocess.run([sys.executable, script], check=True, timeout=60)
    assert len(camp("roster")["state"]["roster"]) == 7


@posix
def test_home_makes_the_folder_and_gives_its_real_path(tmp_path, screen):
    (real := tmp_path.resolve() / "real").mkdir()
    (tmp_path / "link").symlink_to(real)
    assert campaign.run("home", home=tmp_path / "link/new")["path"] == str(real / "new")
    assert (real / "new").is_dir()
    assert screen("--home", tmp_path / "link/new", "home") == f"{real / 'new'}\n"


def test_every_bundled_file_reads_alike_with_both_parsers(monkeypatch):
    files = [*ROOT.glob("data/**/*.yaml"), *ROOT.glob("scenarios/**/*.yaml")]
    assert files
    for file in files:
        trees = []
        for loader in (yaml.BaseLoader, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            monkeypatch.setattr(composing, "_LOADER", loader)
            trees.append(composing.compose(file.read_text(encoding="utf-8"), file.name))
        assert trees[0] == trees[1], file.name


def test_powershell_completion(table, screen):
    assert "Register-ArgumentCompleter" in screen("completion", "powershell")
    env = {
        "_CAMPAIGN_COMPLETE": "powershell_complete",
        "COMP_WORDS": "campaign fire d",
        "COMP_CWORD": "2",
    }
    assert table.shell(env=env).stdout.split()[:2] == ["plain", "Dee"]


def test_a_terminal_with_no_console_gets_the_plain_prompt(table, screen, monkeypatch):
    class NoConsoleScreenBufferError(Exception):
        pass

    def no_console(**_):
        raise NoConsoleScreenBufferError

    monkeypatch.setattr(terminal, "PromptSession", no_console)
    monkeypatch.setattr(sys, "stdin", io.StringIO("aim ana\n"))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert "Ana aims" in screen("play")


@pytest.mark.parametrize(
    ("code", "said"),
    [(errno.EADDRINUSE, "is in use. If the page"), (10013, "cannot be used (Forbidden)")],
)
def test_a_port_that_windows_refuses_is_explained(monkeypatch, code, said):
    def refuse(*_):
        raise OSError(code, "Forbidden")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    # Windows has no such text for a socket's errors.
    monkeypatch.setattr(os, "strerror", lambda _: "Unknown error")
    with pytest.raises(Refusal) as caught:
        network.listen(8613, lan=False)
    assert f"Port 8613 {said}" in str(caught.value) and "Unknown" not in str(caught.value)


def test_a_port_that_is_really_taken_is_in_use():
    with network.listen(0, lan=False) as first, pytest.raises(Refusal, match=r"is in use\. If"):
        network.listen(first.getsockname()[1], lan=False)


def test_output_that_nobody_reads_ends_quietly(camp):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(camp.command("roster"), cwd=ROOT, **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_closed_pipe_as_windows_reports_it_ends_quietly():
    script = (
        "import errno, sys\n"
        "from campaign.cli import main\n"
        "def run(_): raise OSError(errno.EINVAL, 'Invalid argument')\n"
        "main.run, sys.platform = run, 'win32'\n"
        "main.main()\n"
    )
    done = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True, cwd=ROOT)
    assert (done.stderr, done.returncode) == (b"", 0)


def test_a_name_that_the_system_will_not_take_is_the_fault_given(tmp_path):
    name = "what?" if os.name == "nt" else "long" * 70
    with pytest.raises(Refusal, match="Choose another name"):
        write_file(tmp_path / name, "text")
