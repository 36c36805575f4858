"""The program's entry point."""

import errno
import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # Importing makes many objects and no garbage. The prompt and the simulator turn this back on.
    gc.disable()
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _last_words("\nStopped. Everything you had entered is saved.", 130)
    except OSError as error:
        status = 0 if _reader_has_gone(error) else _could_not(error)
    _drop_unwritten()
    gc.freeze()
    sys.exit(status)


def _reader_has_gone(error: OSError) -> bool:
    """Windows calls a closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _could_not(error: OSError) -> int:
    what = f"use {error.filename}" if error.filename else "write the output"
    advice = "Check that it can be written to and that the disk has room."
    text = f"Could not {what}: {error.strerror}. Everything you had entered is saved. {advice}"
    return _last_words(text, 1)


def _last_words(text: str, status: int) -> int:
    with suppress(OSError):
        print(text, file=sys.stderr)
    return status


def _drop_unwritten() -> None:
    """Python would try again on the way out, and print its own complaint."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def run(arguments: list[str]) -> int:
    import click
    from msgspec import UNSET

    from campaign.cli.base import Shown, cli, global_options
    from campaign.cli.dispatch import command_named, dispatch
    from campaign.cli.lines import too_long
    from campaign.cli.session import Session
    from campaign.cli.showing import output
    from campaign.cli.showing.replies import present
    from campaign.content.files.paths import tidy_home
    from campaign.umpire.reply import Reply

    if "_CAMPAIGN_COMPLETE" in os.environ:
        cli.main(prog_name="campaign")
    output.prepare_streams()
    try:
        given, words = global_options(arguments, "home", "json")
    except click.UsageError:
        given, words = {"home": "", "json": "--json" in arguments}, []
    home, as_json = given["home"], bool(given["json"])
    session = Session(home, as_json)
    session.attended = not as_json and all(s and s.isatty() for s in (sys.stdin, sys.stdout))
    if home == "":
        present(session, Shown(Reply(error="--home needs a folder after it.", bad_usage=True)))
        return 2
    tidy_home(session.home)
    if words == ["play"] or not (words or as_json):
        from campaign.cli import prompt

        # Only the prompt: a shell script has a terminal too, when it is run from one.
        session.helpful = session.attended
        return prompt.play(session, welcome=not words)
    flags = {"--help": "help", "-h": "help", "--version": "version"}
    words = [flags.get(words[0], words[0]), *words[1:]] if words else ["status"]
    shown = too_long(session, " ".join(words)) or dispatch(session, words)
    present(session, shown)
    with suppress(click.UsageError):
        words = global_options(words, "revision")[1]
    command = command_named("".join(words[:1]))
    playing = command and (not command.quiet or words[1:2] in (["new"], ["move"], ["resign"]))
    asks = playing and shown.reply.state is not UNSET
    if shown.reply.question and not as_json:
        from campaign.cli import prompt

        if asks and not shown.reply.error:
            return prompt.converse(session, shown.reply)
        prompt.remind(shown.reply)
    return shown.reply.status
