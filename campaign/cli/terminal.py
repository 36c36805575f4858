"""The prompt on a real terminal: history, completion and a status line."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from click.shell_completion import ShellComplete
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.shortcuts import CompleteStyle

from campaign.cli.asking import Ask, last_line_of
from campaign.cli.base import cli
from campaign.cli.completion import candidates
from campaign.cli.reading.splitting import split
from campaign.cli.session import Session
from campaign.cli.showing import board as board_view
from campaign.cli.showing import output, paging, season, turn
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import as_typed
from campaign.umpire.reply import Reply


class Names(Completer):
    def __init__(self, session: Session, latest: Callable[[], Reply]) -> None:
        self.session = session
        self.latest = latest

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        found = re.search(r'(?<!\S)"[^"]*$|[^\s,]*$', line)
        assert found
        typed = found[0].removeprefix('"')
        if question := self.latest().question:
            names = question.options or candidates(self.session, "figure")
            offers = [
                name for name in [*names, "undo", "back"] if fold(name).startswith(fold(typed))
            ]
        else:
            shell = ShellComplete(cli, {"obj": self.session}, "campaign", "")
            offers = [
                item.value for item in shell.get_completions(split(line[: found.start()]), typed)
            ]
        for offer in offers:
            yield Completion(as_typed(offer), -len(found[0]))


class History(FileHistory):
    def store_string(self, string: str) -> None:
        # Dice are not worth recalling, and a full disk should be reported by the save, not here.
        if not re.fullmatch(r"[\d\s,]*|\w", string):
            with suppress(OSError):
                super().store_string(string)


def status_line(reply: Reply) -> str:
    state = reply.known_state
    if state is None:
        return "No campaign yet: new NAME"
    if game := state.game:
        waiting = turn.yet_to_act(game)
        todo = f"to act: {', '.join(waiting)}" if waiting else "z ends the turn"
        if game.initiative != "free" and waiting:
            card = f"{game.on_card}'s card" if game.on_card in waiting else "d draws a card"
            others = [name for name in waiting if name != game.on_card]
            todo = f"{card}; to come: {', '.join(others)}" if others else card
        todo = "type finish" if game.over else todo
        # The rest comes last, so that what to do next fits a narrow screen.
        brief = turn.headline(game, brief=True)
        todo = "back or undo mends a slip" if reply.question else todo
        return "   ".join([brief, todo, *turn.pressure(game)])
    if state.board and not state.board.winner:
        return board_view.standing(state.board)
    if state.camp:
        return f"{season.brief(state.camp)}   jobs, camp, roster, help"
    if state.games_played:
        return f"{state.campaign}   between games: jobs, start, roster, help"
    return f"{state.campaign}   between games: start, roster, scenarios, help"


def terminal_prompt(session: Session, latest: Callable[[], Reply]) -> Ask:
    prompts: PromptSession[str] = PromptSession(
        history=History(session.home / "history"),
        completer=Names(session, latest),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,
        bottom_toolbar=lambda: output.safe(status_line(latest())),
    )

    def typed_ahead() -> bool:
        # Looking takes the keys out, so they are put back.
        with prompts.input.raw_mode():
            keys = get_typeahead(prompts.input) + prompts.input.read_keys()
        store_typeahead(prompts.input, keys)
        return bool(keys)

    session.typed_ahead, paging.prompting = typed_ahead, True

    def ask(prompt: str) -> str | None:
        if paging.typed_on:
            prompts.history.append_string(line := paging.typed_on.pop())
            output.write(last_line_of(prompt) + line)
            return line
        try:
            return prompts.prompt(last_line_of(prompt))
        except EOFError:
            return None

    return ask
