"""Faults in a file, each with the place where the player will find it."""

from typing import NamedTuple

from campaign.rules.wording.events import Refusal

MOST_FAULTS = 100


class Fault(NamedTuple):
    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


class BrokenFile(Refusal):
    def __init__(self, *faults: Fault) -> None:
        self.faults = sorted(set(faults))
        more = ["...and there may be more: mend these first."] if len(faults) >= MOST_FAULTS else []
        super().__init__("\n".join([*map(str, self.faults), *more]))


def refuse_together(refusals: list[Refusal]) -> None:
    """Several files' faults as one refusal, if there are any."""
    if broken := [each for each in refusals if isinstance(each, BrokenFile)]:
        raise BrokenFile(*(fault for each in broken for fault in each.faults))
    if refusals:
        raise Refusal("\n".join(map(str, refusals)))
