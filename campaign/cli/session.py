"""One run of the program in a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from typing import TYPE_CHECKING

from campaign.umpire.home import Home

if TYPE_CHECKING:
    from campaign.cli.conveniences import Held
    from campaign.umpire.commands.base import Command
    from campaign.umpire.reply import Reply


class Session(Home):
    def __init__(
        self, home: str | os.PathLike[str] | None, as_json: bool = False, nested: bool = False
    ) -> None:
        super().__init__(home)
        self.as_json = as_json
        # Inside the prompt or another program, where no second prompt may start.
        self.nested = nested
        # It reads and writes a real terminal, so a long reply may wait to be read.
        self.attended = False
        # It is the prompt at a terminal, which confirms costs and turns up the cards.
        self.helpful = False
        self.held: Held | None = None
        # The answers so far to `collection edit`, which no campaign holds.
        self.collection_answers: list[str] = []
        # Whether the prompt has read keys that it has yet to use.
        self.typed_ahead: Callable[[], bool] = lambda: False

    def scouting(self) -> AbstractContextManager[Callable[[int], object]]:
        from campaign.cli.progress import progress_bar
        from campaign.rules.model.season import JOBS

        return progress_bar("Scouting the jobs", JOBS, not self.as_json)

    def run(self, command: Command, answers: Sequence[str] = (), force: bool = False) -> Reply:
        if not (self.helpful and (asked := self.umpire.caution(command, force))):
            return self.umpire.run(command, answers, force)
        from campaign.cli.conveniences import Held

        held = Held(asked, command, answers, force)
        if answers and answers[0].lower() in ("y", "yes", "n", "no") and asked.question:
            return held._replace(answers=answers[1:]).settle(self.umpire, answers[0])
        self.held = held
        return copy(asked)

    def followed_up(self, reply: Reply) -> Reply:
        if not (self.helpful and reply.following):
            return reply
        from campaign.cli.conveniences import with_next_cards

        return with_next_cards(self.umpire, reply)

    def tell(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)
