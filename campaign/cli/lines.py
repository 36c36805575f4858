"""One line at the prompt: is it an answer or a command?"""

import re

from campaign.cli.base import SHORT, Shown
from campaign.cli.dispatch import command_named, dispatch, failure, with_state
from campaign.cli.session import Session
from campaign.umpire.reply import Reply

# A quote opens only at the start of a word, so O'Neil, 6" and C:\charts are taken as they stand.
_WORD = re.compile(
    r"""
      ["“] (?P<double> (?: \\" | "" | [^"”] )* ) ["”] (?=\s|$)
    | ' (?P<single> [^']* ["\s] [^']* ) ' (?=\s|$)
    | (?P<bare> \S+ )
    """,
    re.VERBOSE,
)
_SQUARES = re.compile(r"\s*[a-z][0-9]{1,2}\s+[a-z][0-9]{1,2}\b.*", re.I)
_ALWAYS = ("answer", "undo", "redo", "back", "quit")
# These take the rest of the line as it was typed, quotes and all, after this many words.
_PROSE = {"note": 1, "act": 2}


def split(line: str) -> list[str]:
    return [_word(found) for found in _WORD.finditer(line)]


def _word(found: re.Match[str]) -> str:
    if found["double"] is not None:
        return re.sub(r'\\"|""', '"', found["double"])
    return found["single"] or found["bare"]


def _command_words(line: str) -> list[str]:
    words = split(line)
    if words[:1] == ["campaign"] and len(words) > 1:
        return _command_words(line.lstrip().removeprefix("campaign"))
    if words[:1] == ["recruit"] and len(split(name := line.strip()[7:].partition(" --")[0])) > 1:
        # In `recruit "Doc" Ray` the quotes are part of the name.
        return ["recruit", name.strip(), *words[1 + len(split(name)) :]]
    start = _PROSE.get(words[0].lower()) if words else None
    if start and len(words) > start + 1 and not any(word.startswith("--") for word in words):
        prose = line[[*_WORD.finditer(line)][start].start() :]
        return [*words[:start], "--", prose]
    return words


def is_quit(line: str, asking: bool) -> bool:
    word = "".join(line.lower().split()[:1])
    return word == "quit" or (not asking and SHORT.get(word) == "quit")


def enter(session: Session, line: str, asking: bool) -> Shown:
    """`asking` is whether the player was shown a question. Another window may change that."""
    words = _command_words(line)
    command = command_named(words[0]) if words else None
    if not asking:
        if _SQUARES.fullmatch(line):
            words = ["board", "move", *words]
        if words:
            return dispatch(session, words)
        return Shown(with_state(session, Reply()))
    in_full = command is not None and command.name == words[0].lower()
    if command and in_full and (command.quiet or command.name in _ALWAYS):
        return dispatch(session, words)
    if command and session.umpire.at_board:
        return dispatch(session, words)
    try:
        reply = session.umpire.answer(line.strip())
    except Exception as error:
        return Shown(with_state(session, failure(session, error)))
    if reply.error and reply.question and command and (in_full or words[0].lower() in "uz"):
        from campaign.umpire.entry import QUESTION_OPEN

        reply.error = QUESTION_OPEN
    return Shown(reply)
