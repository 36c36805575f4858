"""From words to a reply, whatever goes wrong on the way."""

import errno
import os
import re
from contextlib import ExitStack, suppress

import click
from msgspec import UNSET

from campaign.cli.base import CliCommand, HelpWanted, Shown, cli, global_options
from campaign.cli.reading import shorthand
from campaign.cli.reading.spelling import in_words
from campaign.cli.session import Session
from campaign.cli.showing.text import help_reply
from campaign.rules.wording.events import Event, Refusal
from campaign.rules.wording.names import matches, suggestion
from campaign.rules.wording.words import quoted
from campaign.umpire.reply import Faults, FaultView, Reply

GUESSES = {
    **dict.fromkeys(("save", "load"), "Every entry is saved at once, and campaign resumes it."),
    **dict.fromkeys(("next", "end", "done", "pass"), "z ends the turn, and finish ends the game."),
    "shoot": "Use fire.",
    **dict.fromkeys(("attack", "strike", "fight"), "Use melee."),
}


def command_named(word: str) -> CliCommand | None:
    found = cli.get_command(click.Context(cli), word)
    return found if isinstance(found, CliCommand) else None


def dispatch(session: Session, words: list[str]) -> Shown:
    with ExitStack() as stack:
        try:
            given, words = global_options(words, "revision")
            if given["revision"] is not None:
                stack.enter_context(session.umpire.expecting(given["revision"]))
        except click.UsageError:
            reply = Reply(error="--revision needs the number in state.revision.", bad_usage=True)
            shown = Shown(with_state(session, reply))
        except Refusal as refusal:
            shown = Shown(with_state(session, Reply.refusing(refusal)))
        else:
            shown = _dispatch(session, _expanded(session, words))
    return Shown(in_words(session.followed_up(shown.reply)), shown.draw)


def _in_play(session: Session, or_gone: bool = False) -> tuple[list[str], str | None]:
    """The figures still on the table, and whose card is up."""
    game = None
    with suppress(Refusal, OSError, LookupError, TypeError):
        game = session.umpire.read(lambda scene: scene.world.game)
    if game is None:
        return [], None
    present = [f.name for f in game.figures if or_gone or f.status in ("standing", "unconscious")]
    return present, None if game.on_card is None else game.figures[game.on_card].name


def _expanded(session: Session, words: list[str]) -> list[str]:
    """A line in full: its command first, and then the figure who acts."""
    first, second = (command_named(word) for word in [*words, "", ""][:2])
    if words and not first and shorthand.looks_run_together(words[0]):
        names, up = _in_play(session)
        # `fe a` is Fen aiming, but `fm a` on a card is a shot at Ana.
        named = second and (not up or matches(words[0], names))
        if not named and (spread := shorthand.spread(words[0], names, up)):
            return [*spread, *words[1:]]
    if not first and second and _takes_a_figure(second):
        # `ana fire short` is as natural as `fire ana short`.
        return [words[1], words[0], *words[2:]]
    if first and first.section == "On the table" and _takes_a_figure(first):
        # One who has left or died is still a name, and his deed is refused, not given to another.
        names, up = _in_play(session, or_gone=True)
        if up and _leaves_out_the_name(first, words[1:], names, up):
            return [words[0], up, *words[1:]]
    return words


def _takes_a_figure(command: CliCommand) -> bool:
    return [param.name for param in command.params[:1]] == ["figure"]


def _leaves_out_the_name(command: CliCommand, words: list[str], names: list[str], up: str) -> bool:
    given = command.make_context("", list(words), resilient_parsing=True).params
    needed = (param.name for param in command.params if param.required and param.name)
    if not all(map(given.get, needed)):
        return True
    return shorthand.is_no_figure(command.name or "", given, names, up)


def _dispatch(session: Session, words: list[str]) -> Shown:
    command = command_named(words[0]) if words else None
    if command is None:
        typed = words[0] if words else ""
        hint = GUESSES.get(typed.lower()) or suggestion(typed, cli.commands)
        hint = "Type help to list them." if hint.startswith("Choose") else hint
        reply = Reply(error=f"There is no command {quoted(typed)}. {hint}", bad_usage=True)
        return Shown(with_state(session, reply))
    alone = command.alone or getattr(
        getattr(command, "commands", {}).get("".join(words[1:2])), "alone", False
    )
    try:
        root = click.Context(cli, info_name="campaign", obj=session, **cli.context_settings)
        with command.make_context(command.name, words[1:], parent=root) as context:
            result = command.invoke(context)
        shown = result if isinstance(result, Shown) else Shown(result)
    except HelpWanted as wanted:
        shown = help_reply(str(wanted))
    except click.exceptions.NoArgsIsHelpError as error:
        shown = help_reply(error.ctx.get_help())
    except click.UsageError as error:
        shown = Shown(Reply(error=_usage(error, command), bad_usage=True))
    except Exception as error:
        shown = Shown(failure(session, error))
    reply = shown.reply
    lead = (
        "One of your files has a fault. What is shown leaves it out, and what needs it must wait."
    )
    warnings = [f"{lead}\n{text}" for text in session.new_problems()]
    if not isinstance(reply.view, Faults):
        reply.events[:0] = [Event("warning", text) for text in warnings]
    if reply.state is UNSET and (session.nested or not alone):
        with_state(session, reply, only_question=alone and not (session.nested and reply.error))
    return shown


def failure(session: Session, error: Exception) -> Reply:
    if isinstance(error, Refusal):
        reply = Reply.refusing(error)
        if faults := getattr(error, "faults", []):
            reply.view = Faults([FaultView(*fault) for fault in faults])
        return reply
    # Windows calls a closed pipe an invalid argument.
    piped = isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL)
    if (piped and not getattr(error, "filename", None)) or os.environ.get("CAMPAIGN_DEBUG"):
        raise error
    if isinstance(error, OSError):
        return Reply(
            error=f"Could not use {error.filename or session.home}: {error.strerror}. Nothing is "
            "lost. Check that the folder can be written to and that the disk has room."
        )
    return Reply(
        error=f"The program has a fault ({type(error).__name__}: {error}). Nothing is lost. "
        "Try undo or set to get past it; CAMPAIGN_DEBUG=1 shows the details for a bug report."
    )


def with_state(session: Session, reply: Reply, only_question: bool = False) -> Reply:
    """Even a refusal says where things stand."""
    if not only_question:
        reply.state = None
    with suppress(Refusal, OSError, LookupError, TypeError):
        if umpire := session.opened if only_question else session.umpire_if_any():
            now = umpire.look()
            reply.question = reply.question or now.question
            reply.state = UNSET if only_question else now.state
    return reply


def _usage(error: click.UsageError, command: CliCommand) -> str:
    context = error.ctx
    message = " ".join(error.format_message().split())
    if "extra argument" in message:
        message += ". Put quotes round a name with spaces."
    if context is None:
        return f"{message} Type: help {command.name}"
    pieces = [
        piece for piece in context.command.collect_usage_pieces(context) if piece != "[OPTIONS]"
    ]
    usage = " ".join([context.command_path.removeprefix("campaign "), *pieces])
    example = re.search(r"Example: campaign (.*)", context.command.help or "")
    if example and isinstance(error, click.MissingParameter):
        return f"{message} Use it like: {usage}. For example: {example[1]}"
    return f"{message} Use it like: {usage}"
