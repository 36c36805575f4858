"""Putting a prompt to the player."""

import sys
from collections.abc import Callable

from campaign.cli.showing import output, paging, turn
from campaign.umpire.reply import Question, Reply

# Shows a prompt and gives the next line, or None at the end of the input.
Ask = Callable[[str], str | None]


def question_text(question: Question) -> str:
    text = str(question.text)
    if question.kind == "choice":
        default = "" if question.default is None else f"; Enter for {question.default}"
        text += f" ({', '.join(question.options or ())}{default})"
    return text


def prompt_for(reply: Reply) -> str:
    if reply.question:
        return f"  {question_text(reply.question)}> "
    state = reply.known_state
    game, board = (state.game, state.board) if state else (None, None)
    if board and board.pips and not game:
        return f"Player {board.to_move}, {board.pips} left> "
    return f"{game.on_card}> " if game and game.on_card and turn.yet_to_act(game) else "> "


def last_line_of(prompt: str) -> str:
    """Print all but the end of a prompt that is too long for the screen."""
    if len(prompt) + 8 <= output.width():
        return output.safe(prompt)
    # The choices stay whole, and beside the answer, where there is room for that.
    asked, _, choices = prompt.rpartition(" (")
    if asked and choices.endswith(")> ") and len(choices) + 11 <= output.width():
        output.say(asked.strip(), 2)
        return output.safe(f"  ({choices}")
    output.say(prompt.removesuffix("> ").strip(), 2)
    return "  > "


def ask_plainly(prompt: str) -> str | None:
    print(last_line_of(prompt), end="", flush=True)
    if paging.typed_on:
        output.write(typed := paging.typed_on.pop())
        return typed
    line = sys.stdin.readline() if sys.stdin else ""
    if not (line and sys.stdin.isatty()):
        output.write(line.rstrip("\r\n"))
    return line.rstrip("\r\n") if line else None
