"""One line at the prompt: is it an answer or a command?"""

import re
from contextlib import suppress

from campaign.cli import commands
from campaign.cli.base import SHORT, Shown
from campaign.cli.conveniences import Held
from campaign.cli.dispatch import command_named, dispatch, failure, with_state
from campaign.cli.reading.prose import command_words
from campaign.cli.reading.spelling import in_words
from campaign.cli.session import Session
from campaign.rules.chance.answers import ESCAPES
from campaign.rules.wording.events import Event, Refusal
from campaign.rules.wording.names import fold
from campaign.umpire.reply import Question, Reply

commands.register()
LONGEST_LINE = 10_000
_SQUARES = re.compile(r"\s*[a-z][0-9]{1,2}\s+[a-z][0-9]{1,2}\b.*", re.I)
_ALWAYS = ("answer", *ESCAPES)


def too_long(session: Session, line: str) -> Shown | None:
    if len(line) <= LONGEST_LINE:
        return None
    error = f"That line is too long. Keep it to {LONGEST_LINE:,} characters."
    return Shown(with_state(session, Reply(error=error)))


def _about_the_collection(question: Question) -> bool:
    return question.key.startswith("collection_")


def _collection_words(session: Session, line: str, question: Question) -> list[str]:
    """The command again with one more answer, unless the player has turned to another."""
    words = command_words(line)
    first = "".join(words[:1]).lower()
    command = command_named(first)
    # A piece of terrain may be called Log.
    naming = question.key == "collection_piece" and first != "collection"
    if command and command.name == first and first not in _ALWAYS and not naming:
        return words
    answer = " ".join(words[1:]) if first == "answer" else line
    return ["collection", "edit", "--", *session.collection_answers, answer]


def _begins_with_a_name(session: Session, line: str, question: Question) -> bool:
    """A Reaper may be called Log, and must still be an answer."""
    if question.kind == "roll" or fold(line) in ESCAPES or _about_the_collection(question):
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


def _confirm(session: Session, held: Held, line: str, words: list[str]) -> Shown:
    """Only what looks is run meanwhile, and the question is then put again."""
    command = command_named(words[0]) if words else None
    if command and command.quiet and command.name == words[0].lower():
        shown = dispatch(session, words)
        # Some that look can also change something, as `options` does.
        if held.is_outdated_by(shown.reply):
            session.held = None
            text = "Things have changed, so what you were asked about is not done. Type it again."
            shown.reply.events.append(Event("declined", text))
            return shown
    else:
        text = " ".join(words[1:]) if words[:1] == ["answer"] else line.strip()
        try:
            reply = held.settle(session.umpire, "no" if text in ("undo", "u", "back") else text)
        except Refusal as refusal:
            shown = Shown(with_state(session, Reply.refusing(refusal)))
        else:
            session.held = None
            return Shown(in_words(session.followed_up(reply)))
    shown.reply.question = held.asked.question
    return shown


def enter(session: Session, line: str, question: Question | None) -> Shown:
    """`question` is the one that the player was shown. Another window may have changed it."""
    if refused := too_long(session, line):
        return refused
    if question and _about_the_collection(question):
        return dispatch(session, _collection_words(session, line, question))
    words = command_words(line)
    if session.held and question:
        return _confirm(session, session.held, line, words)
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
        reply = session.followed_up(session.umpire.answer(line.strip()))
    except Exception as error:
        return Shown(in_words(with_state(session, failure(session, error))))
    if reply.error and reply.question and command and (in_full or words[0].lower() in "uz"):
        from campaign.umpire.steps.entry import question_open

        reply.error, reply.suggestion = str(refusal := question_open()), refusal.suggestion
    return Shown(in_words(reply))
