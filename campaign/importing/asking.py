"""What the player asked for, and what he must be asked in turn."""

from typing import NamedTuple

from campaign.content.library import Library
from campaign.rules.wording.events import Refusal


class Asked(NamedTuple):
    file: str
    # What other rows will call the new chart.
    key: str
    library: Library
    table: str | None = None
    column: str | None = None
    dice: str | None = None
    numbers: str | None = None
    loose: str | None = None
    separator: str | None = None
    encoding: str | None = None


class Doubt(Refusal):
    """The file does not settle its reading. Each is a value of `option`, by what that means."""

    def __init__(self, question: str, option: str, readings: dict[str, str]) -> None:
        ways = (f"--{option} {value} if {what}" for what, value in readings.items())
        super().__init__(f"{question} Give {', or '.join(ways)}.")
        self.question, self.option, self.readings = question, option, readings
