"""The play prompt, and asking questions after a command from the shell."""

import gc
import io
import sys
from contextlib import suppress

from msgspec import UNSET

from campaign.cli.asking import Ask, ask_plainly, prompt_for, question_text
from campaign.cli.base import Shown
from campaign.cli.dispatch import dispatch, with_state
from campaign.cli.lines import enter, is_quit
from campaign.cli.reading.spelling import in_words
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.cli.showing.replies import paged, present
from campaign.umpire.reply import Reply


def remind(reply: Reply) -> None:
    assert reply.question
    output.say(f"Waiting for: {question_text(reply.question)}")
    output.say("To reply: campaign answer TEXT")


def converse(session: Session, reply: Reply) -> int:
    """Ask until the action is done. At the end of the input its question stays open."""
    session.nested = True
    while reply.question:
        line = ask_plainly(prompt_for(reply))
        if line is None or is_quit(session, line, reply.question):
            output.say("The question stays open. To reply: campaign answer TEXT")
            break
        shown = enter(session, line, reply.question)
        present(session, shown)
        reply = shown.reply
    return reply.status


def play(session: Session, welcome: bool) -> int:
    session.nested = True
    reply = with_state(session, Reply())
    session.warm_up()
    gc.freeze()
    gc.enable()
    if session.as_json:
        return _serve(session, reply)
    ask: Ask = ask_plainly
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from campaign.cli.terminal import terminal_prompt

        # Git Bash and some editors have no console, and the error's class exists only on Windows.
        with suppress(Exception):
            ask = terminal_prompt(session, lambda: reply)
    try:
        if welcome and not session.campaigns.folder.files():
            from campaign.cli.welcome import first_run

            if not first_run(session, ask):
                return 0
            reply = with_state(session, Reply())
        else:
            with paged(session):
                reply = _recap(session)
        while (line := ask(prompt_for(reply))) is not None:
            if is_quit(session, line, reply.question):
                break
            reply = _take(session, line, reply)
    except KeyboardInterrupt:
        output.write()
    output.say("Everything is saved. Run campaign to carry on from here.")
    return 0


def _take(session: Session, line: str, before: Reply) -> Reply:
    shown = enter(session, line, before.question)
    present(session, shown)
    if shown.reply.state is UNSET:
        shown.reply.state = before.state
    return shown.reply


def _recap(session: Session) -> Reply:
    shown = dispatch(session, ["status"])
    if (state := shown.reply.known_state) and state.game:
        from campaign.cli.showing.table_map import draw_table

        draw_table(session.umpire.scenario_in_play())
    present(session, shown)
    if shown.reply.question:
        in_words(so_far := session.umpire.look(recap=True))
        present(session, Shown(so_far))
        if session.umpire.at_board:
            present(session, dispatch(session, ["board", "show"]))
    output.say("Type help for the commands, or quit to stop.")
    return shown.reply


def _serve(session: Session, reply: Reply) -> int:
    """One object for each line of input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        # Whatever the locale is. PowerShell may put a byte order mark first.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    for line in sys.stdin or ():
        if is_quit(session, line, reply.question):
            present(session, Shown(with_state(session, Reply())))
            break
        reply = _take(session, line.rstrip("\r\n"), reply)
    return 0
