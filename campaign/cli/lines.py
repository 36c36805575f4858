"""One line at the prompt: is it an answer or a command?"""

import re
from contextlib import suppress

from campaign.cli.base import SHORT, Shown
from campaign.cli.dispatch import command_named, dispatch, failure, with_state
from campaign.cli.reading.spelling import in_words
from campaign.cli.reading.splitting import split, text_of, words_in
from campaign.cli.session import Session
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold
from campaign.umpire.reply import Question, Reply

LONGEST_LINE = 10_000
_PROGRAM = re.compile(r"\s*(?:campaign\s+(?=\S))*")
_SQUARES = re.compile(r"\s*[a-z][0-9]{1,2}\s+[a-z][0-9]{1,2}\b.*", re.I)
_ESCAPES = ("undo", "redo", "back", "quit")
_ALWAYS = ("answer", *_ESCAPES)
# These take the rest of the line as it was typed, but for these options at either end of it.
_PROSE = {"note": r"--help|--game[ =]\S+|--game", "act": r"--help|--force"}


def too_long(session: Session, line: str) -> Shown | None:
    if len(line) <= LONGEST_LINE:
        return None
    error = f"That line is too long. Keep it to {LONGEST_LINE:,} characters."
    return Shown(with_state(session, Reply(error=error)))


def _command_words(line: str) -> list[str]:
    line = _PROGRAM.sub("", line, count=1)
    words = split(line)
    if words[:1] == ["recruit"] and len(split(name := line.strip()[7:].partition(" --")[0])) > 1:
        # In `recruit "Doc" Ray` the quotes are part of the name.
        return ["recruit", name.strip(), *words[1 + len(split(name)) :]]
    first, second = (word.lower() for word in [*words, "", ""][:2])
    if first in _PROSE:
        return _with_prose(line, _PROSE[first], 1, figure=first == "act")
    if second == "act" and not command_named(first):
        return _with_prose(line, _PROSE[second], 2, figure=False)
    return words


def _with_prose(line: str, options: str, start: int, figure: bool) -> list[str]:
    """The words of a command whose text begins at word `start`, or after a figure there."""
    found = words_in(line)
    typed, end = [word[0] for word in found], len(found)

    def option(first: int, last: int) -> bool:
        inside = start <= first and last <= end
        return inside and bool(re.fullmatch(options, " ".join(typed[first:last])))

    while start < end:
        if size := next((n for n in (2, 1) if option(start, start + n)), 0):
            start += size
        elif figure and typed[start] != "--":
            start, figure = start + 1, False
        else:
            break
    head = [text_of(word) for word in found[:start]]
    if typed[start : start + 1] == ["--"]:
        start += 1
    else:
        while size := next((n for n in (2, 1) if option(end - n, end)), 0):
            end -= size
    head += typed[end:]
    rest = found[start:end]
    named = [text_of(rest.pop(0))] if figure and rest else []
    prose = [line[rest[0].start() : rest[-1].end()]] if rest else []
    return [*head, "--", *named, *prose] if named or prose else head


def _begins_with_a_name(session: Session, line: str, question: Question) -> bool:
    """A Reaper may be called Log, and must still be an answer."""
    if question.kind == "roll" or fold(line) in _ESCAPES:
        return False
    names = list(question.options or ())
    if not session.umpire.at_board:
        with suppress(Refusal, OSError):
            world = session.umpire.read(lambda scene: scene.world)
            names += [each.name for each in (world.game.figures if world.game else world.roster)]
    return any(re.match(rf"{re.escape(fold(name))}(?:[ ,=]|$)", fold(line)) for name in names)


def is_quit(session: Session, line: str, question: Question | None) -> bool:
    word = "".join(line.lower().split()[:1])
    if question:
        return word == "quit" and not _begins_with_a_name(session, line, question)
    return SHORT.get(word, word) == "quit"


def enter(session: Session, line: str, question: Question | None) -> Shown:
    """`question` is the one that the player was shown. Another window may have changed it."""
    if refused := too_long(session, line):
        return refused
    words = _command_words(line)
    if not question or "".join(words[:1]).startswith("--revision"):
        if _SQUARES.fullmatch(line):
            words = ["board", "move", *words]
        if words:
            return dispatch(session, words)
        return Shown(with_state(session, Reply()))
    command = command_named(words[0]) if words else None
    if command and _begins_with_a_name(session, line, question):
        command = None
    in_full = command is not None and command.name == words[0].lower()
    if command and in_full and (command.quiet or command.name in _ALWAYS):
        return dispatch(session, words)
    if command and session.umpire.at_board:
        return dispatch(session, words)
    try:
        reply = session.umpire.answer(line.strip())
    except Exception as error:
        in_words(reply := with_state(session, failure(session, error)))
        return Shown(reply)
    if reply.error and reply.question and command and (in_full or words[0].lower() in "uz"):
        from campaign.umpire.entry import question_open

        reply.error, reply.suggestion = str(refusal := question_open()), refusal.suggestion
    in_words(reply)
    return Shown(reply)
