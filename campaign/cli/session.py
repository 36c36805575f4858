"""One run of the program in a terminal."""

import os
import sys
from collections.abc import Callable

from campaign.umpire.home import Home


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
        # The answers so far to `collection edit`, which no campaign holds.
        self.collection_answers: list[str] = []
        # Whether the prompt has read keys that it has yet to use.
        self.typed_ahead: Callable[[], bool] = lambda: False

    def tell(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)
