"""What one run of the program holds on to. Anything costly is imported when first needed."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaign.content.library import Library
    from campaign.umpire.campaigns import Campaigns
    from campaign.umpire.umpire import Umpire


class Session:
    def __init__(
        self, home: str | os.PathLike[str] | None, as_json: bool = False, nested: bool = False
    ) -> None:
        self._home = home
        self.as_json = as_json
        # Inside the prompt or another program, where no second prompt may start.
        self.nested = nested
        self.opened: Umpire | None = None
        self.loaded: Library | None = None
        self._stamp: object = None
        self._reported: set[Path] = set()

    @cached_property
    def home(self) -> Path:
        from campaign.content.paths import find_home

        return find_home(self._home)

    def library(self) -> Library:
        """The rule files, read again if the player has changed any since the last command."""
        from campaign.content.library import Library

        fresh = Library(self.home)
        stamp = fresh.stamp()
        if self.loaded is None or stamp != self._stamp:
            self.loaded, self._stamp, self._reported = fresh, stamp, set()
        return self.loaded

    def new_problems(self) -> list[str]:
        """The player's broken files that he has not yet been told about."""
        problems = self.loaded.problems if self.loaded else {}
        fresh = [text for path, text in problems.items() if path not in self._reported]
        self._reported |= set(problems)
        return fresh

    @cached_property
    def campaigns(self) -> Campaigns:
        from campaign.cli.showing import output
        from campaign.umpire.campaigns import Campaigns

        return Campaigns(self.home, self.library, output.complain)

    def open(self, path: Path) -> Umpire:
        self.opened = self.campaigns.open(path)
        return self.opened

    def umpire_if_any(self) -> Umpire | None:
        from campaign.store.folder import Folder

        if self.opened is None and (path := Folder(self.home).current()):
            self.open(path)
        return self.opened

    @property
    def umpire(self) -> Umpire:
        from campaign.rules.wording.events import Refusal

        if umpire := self.umpire_if_any():
            return umpire
        if self.campaigns.folder.files():
            raise Refusal("No campaign is chosen. Type list, then use NAME.")
        raise Refusal("There is no campaign yet. Make one with: campaign new NAME")
