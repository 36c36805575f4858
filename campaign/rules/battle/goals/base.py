"""What each kind of objective must say, and what it may ask of the simulator (house)."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from campaign.rules.battle.table import Table
from campaign.rules.chance.chart import Effects
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import Objective, Scenario
from campaign.rules.wording.names import fold

# An errand, whose form is the simulator's own affair.
E = TypeVar("E", covariant=True)
# A key, and what is wrong with it.
Faults = Iterator[tuple[str, str]]


class Pursuer(Protocol[E]):
    """The simulator, which knows where everyone stands, choosing one Reaper's errand."""

    table: Table

    def wait(self) -> E: ...
    def visit(self, place: str) -> E: ...
    def work(self, place: str) -> E: ...
    def pick_up(self, thing: str, heavy: bool) -> E | None: ...
    def hunt(self, objective: Objective) -> E | None: ...
    def gather(self, strays: list[Figure]) -> E: ...
    def lead_out(self) -> E: ...
    def bring_about(self, objective: Objective) -> E | None: ...
    def charges(self, objective: Objective) -> tuple[list[Figure], int]: ...
    def escorted(self, figure: Figure) -> bool: ...
    def reapers_near(self, place: str, reach: float) -> int: ...


class GoalKind(Protocol):
    """mypy refuses a `KIND` that lacks any member with no default here."""

    # Its keys, besides name, goal, optional and clue. One that takes a place needs it.
    keys: tuple[str, ...]
    # For the generator's count of turns: the team must reach someone; must get to the exit;
    # must last out the time, so that more of it is no help.
    seeks: bool
    goes_out: bool
    lasts: bool

    searches: bool = False  # its place can be searched `actions` times
    fetches: bool = False  # the last search turns up its thing
    earns_xp: bool = True  # meeting it is enough to learn from a lost game
    team_leaves: bool = False
    stays: bool = False  # some of the team keep to the table for it
    holds_ground: bool = False  # and stand at its place
    hunts: bool = False  # whatever it counts is shot first

    @abstractmethod
    def progress(self, table: Table, objective: Objective) -> tuple[int, int]:
        """How much is done, and how much is wanted."""

    @abstractmethod
    def asks(self, objective: Objective, hold_range: float) -> str:
        """For a briefing or a sheet."""

    @abstractmethod
    def pursue(self, team: Pursuer[E], objective: Objective) -> E | None:
        """The next errand, if there is one besides staying or leaving."""

    def supplied_by(self, team: Pursuer[object], objective: Objective, effects: Effects) -> bool:
        """Whether these effects would bring on someone whom it needs."""
        return False

    def out_of_reach(self, table: Table, objective: Objective) -> bool:
        """Whether it can no longer be met, as the table stands. A correction may change that."""
        return False

    def so_far(self, done: int, wanted: int) -> str:
        return f"{done} of {wanted}"

    def faults(self, objective: Objective, scenario: Scenario) -> Faults:
        size = scenario.team.size
        if "figures" in self.keys and size and (objective.figures or 0) > size:
            yield "figures", f"The team has only {size}. Ask for no more."

    def targets(self, types: Iterable[str]) -> list[str]:
        """What `target` may be, besides a name."""
        return ["civilian", "survivor"]

    def lacks(self, sides: Iterable[str]) -> str:
        """Why it cannot be met when only these sides ever come on."""
        return ""

    def review(self, table: Table, objective: Objective) -> Action[None]:
        """Ask at the debrief what only the player can see."""
        yield from ()

    def judged_met(self, team: Pursuer[object], objective: Objective) -> bool:
        """The simulator's stand-in for the player's word, after each turn."""
        return False

    def assumes(self, scenario: Scenario) -> list[str]:
        """What the simulator must own up to."""
        return []


def holders(table: Table, objective: Objective) -> int:
    """How many must last. A team that set out under strength can still win."""
    return min(objective.figures or 1, len(table.game.reapers))


def counts(objective: Objective, name: str | None, kind: str) -> bool:
    return objective.target is None or fold(objective.target) in (fold(name or ""), kind)
