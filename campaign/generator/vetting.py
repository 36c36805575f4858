"""Cards that are each sound may still clash, so a hand of the player's is checked as a whole."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign.content.files.faults import BrokenFile
from campaign.content.library import DECK_FILES, Library
from campaign.content.missions.scenarios import read_scenario
from campaign.content.parsing.writing import as_yaml
from campaign.rules.model.scenario import Scenario

# Gives what is wrong with a scenario, or "" if nothing is.
Vet = Callable[[Scenario], str]


def vet_for(library: Library) -> Vet | None:
    """None if the cards and all that they field are ours, which the tests have vetted."""

    def vet(scenario: Scenario) -> str:
        with TemporaryDirectory() as folder:
            path = Path(folder, "mission.yaml")
            path.write_text(as_yaml(scenario), encoding="utf-8")
            try:
                read_scenario(library, path)
            except BrokenFile as broken:
                return broken.faults[0].message
        return ""

    return vet if any(map(library.own_file, (*DECK_FILES, "humans", "types", "rules"))) else None
