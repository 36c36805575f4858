"""A folder of ours and a folder of the player's, holding one file for each name."""

import os
from functools import cached_property
from pathlib import Path

from campaign.content.files.paths import slug
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, matches, pick, same

ENDINGS = (".yaml", ".yml")


class Shelf:
    def __init__(self, what: str, ours: Path, home: Path | None) -> None:
        self.what = what
        self.our_folder = ours
        self.own_folder = home / f"{what}s" if home else None

    @staticmethod
    def scan(folder: Path | None) -> dict[str, Path]:
        try:
            paths = sorted(folder.iterdir()) if folder else []
        except OSError:
            return {}
        # Notepad adds .txt to whatever it is told to save.
        found = {}
        for path in paths:
            name = Path(path.name.lower().removesuffix(".txt"))
            if name.suffix in ENDINGS and not name.name.startswith(".") and os.path.isfile(path):
                found[fold(name.stem)] = path
        return found

    @cached_property
    def ours(self) -> dict[str, Path]:
        return self.scan(self.our_folder)

    @cached_property
    def paths(self) -> dict[str, Path]:
        return self.ours | self.scan(self.own_folder)

    def is_own(self, key: str) -> bool:
        return self.paths[key] != self.ours.get(key)

    def exactly(self, text: str) -> Path | None:
        """The file with this name, or at this path."""
        if text.lower().endswith(ENDINGS) and os.path.isfile(os.path.expanduser(text)):
            return Path(text).expanduser()
        stem = text[: text.rfind(".")] if text.lower().endswith(ENDINGS) else text
        looks_like_a_path = os.sep in text or "/" in text
        if not looks_like_a_path and (key := same(stem, self.paths)):
            return self.paths[key]
        if os.path.isfile(os.path.expanduser(text)):
            return Path(text).expanduser()
        key = fold(slug(text))
        return self.paths[key] if stem == text and key in self.paths else None

    def find(self, text: str) -> Path:
        if path := self.exactly(text):
            return path
        if self.is_a_path(text):
            return Path(text)
        return self.paths[pick(text, self.paths, self.what)]

    def is_a_path(self, text: str) -> bool:
        spelled_as_one = text.lower().endswith(ENDINGS) or os.sep in text or "/" in text
        return spelled_as_one and not matches(text, self.paths)

    def new_path(self, name: str, may_hide: bool, rename: str = "another name") -> Path:
        """His file of that name, however it is spelt, if he has one."""
        assert self.own_folder is not None
        if (key := fold(slug(name))) in self.paths and self.is_own(key):
            return self.paths[key]
        if key in self.ours and not may_hide:
            raise Refusal(
                f"The program has a {self.what} called {key}, and yours would take its place "
                f"in every game. Give it {rename}, or add --force to replace ours."
            )
        return self.own_folder / f"{slug(name)}.yaml"
