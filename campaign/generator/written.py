"""The written missions that a board may offer."""

import re
from collections.abc import Collection as Some
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from campaign.content.files.text import read_text
from campaign.content.library import Library
from campaign.content.missions.scenarios import all_scenarios
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold


class WrittenMissions:
    """Until he has `declared` a collection, each is taken to fit as it is written."""

    def __init__(self, library: Library, won: Some[str], declared: bool = False) -> None:
        self.library, self.won, self.declared = library, won, declared

    @cached_property
    def _read(self) -> dict[str, Scenario]:
        return all_scenarios(self.library)

    @property
    def scenarios(self) -> list[Scenario]:
        """Never ours in place of a broken one of his."""
        paths, broken = self.library.scenario_files.paths, self.library.problems
        return [each for key, each in self._read.items() if paths[key] not in broken]

    def finale(self, rumour: str) -> Scenario | None:
        """Refused if a file that is meant as its finale cannot be read."""
        read, problems = self._read, self.library.problems
        for key, path in self.library.scenario_files.paths.items():
            if path in problems and (
                (key in read and read[key].rumour == rumour) or rumour in _rumours_named(path)
            ):
                raise Refusal(problems[path])
        return next((each for each in self.scenarios if each.rumour == rumour), None)


def _rumours_named(broken: Path) -> list[str]:
    with suppress(Refusal):
        return [fold(n) for n in re.findall(r"\brumour\W*:\W*([\w -]+)", read_text(broken), re.I)]
    return []
