"""A scenario, once it has been read, checked and resolved."""

from collections.abc import Callable
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.rules.chance.chart import Chart, Effects
from campaign.rules.chance.conditions import When
from campaign.rules.chance.fields import (
    Count,
    DiceText,
    EntryState,
    Face,
    Inches,
    Modifier,
    Name,
    Point,
    Positive,
    RangeText,
    Temperament,
    Terrain,
    Truth,
    Turn,
)
from campaign.rules.model.rulebook import NastyType
from campaign.rules.wording.notation import ranges

SCATTERED = "scattered"
HERE = "here"
# Where a blip was turned over, and the chart that says what it is.
AT_BLIP, BLIP_CHART = "the blip", "blip"
# The goals are the names of the files there. As a Literal, they bind YAML, the schema and saves.
GOALS_PACKAGE = "campaign.rules.battle.goals"
_FILES = iter_modules(getattr(find_spec(GOALS_PACKAGE), "submodule_search_locations", ()))
GOALS = tuple(file.name for file in _FILES if file.name != "base")
if TYPE_CHECKING:
    GoalName = str
else:
    GoalName = Literal[GOALS]


class Team(Struct, frozen=True):
    size: Positive | None = None
    at: Point | None = None
    # Where the second half of the team starts, if not with the first.
    split: Point | None = None


class EntryPoint(Struct, frozen=True):
    name: Name
    roll: RangeText | None = None
    at: Point | None = None
    state: EntryState = "open"
    opens: Turn | None = None
    closes: Turn | None = None

    @property
    def at_first(self) -> EntryState:
        """A point that is due to open must begin shut."""
        due = self.opens is not None and (self.closes is None or self.opens < self.closes)
        return "closed" if due and self.state == "open" else self.state


class Work(Effects, frozen=True, kw_only=True):
    """What it takes to work a place, and the effects of having done so."""

    text: str = ""
    label: Name | None = None
    test: Literal["ranged", "melee", "cool", "shot"] | None = None
    needs: Face = 5
    turns: Positive = 1
    interrupted: bool = False
    times: Positive = 1
    # Noise dice for each attempt.
    din: Count = 0
    blast: Inches | None = None


class Place(Struct, frozen=True):
    name: Name
    at: Point | None = None
    size: Point | None = None
    search: Name | None = None
    searches: Count = 1
    lit: bool = False
    blocks_sight: bool | None = None
    kind: Terrain | None = None
    # The piece from the player's collection that stands for it.
    piece: Name | None = None
    locked: bool = False
    work: Work | None = None

    @property
    def unnumbered(self) -> str:
        """`Car`, for `Car 2`."""
        return self.name.rstrip("0123456789 ") or self.name

    @property
    def shot_at(self) -> bool:
        """It is worked from afar, and so whether or not it is locked."""
        return self.work is not None and self.work.test == "shot"

    @property
    def usually_opaque(self) -> bool:
        """Walls, cover, roads and water can be seen over (house)."""
        return self.kind in (None, "building", "wood")

    @property
    def opaque(self) -> bool:
        return self.usually_opaque if self.blocks_sight is None else self.blocks_sight

    @property
    def gives_cover(self) -> bool:
        return self.kind in ("building", "wood", "wall", "cover")


class Group(Struct, frozen=True):
    count: DiceText = "1"
    type: Name = "zombie"
    where: Name | None = None
    name: Name | None = None
    hidden: bool = False
    # The rest is for a nasty with a name.
    lives: Positive = 1
    rage: Count = 0
    calls: Count = 0
    drives: Count = 0
    flees: bool = False


class Horde(Struct, frozen=True):
    """One wave comes each turn, and the last goes on coming."""

    waves: Annotated[tuple[Count, ...], Meta(min_length=1)]
    most: Positive = 15
    # This many noise dice in a turn skip a wave.
    loud: Positive = 4


class Arrival(Group, frozen=True):
    turns: RangeText = "1+"
    every: Turn = 1

    def due(self, turn: int) -> bool:
        return any(
            low <= turn <= high and (turn - max(low, 1)) % self.every == 0
            for low, high in ranges(self.turns)
        )


class Humans(Struct, frozen=True):
    who: Name = "survivor"
    name: Name | None = None
    count: DiceText = "1"
    where: Name | None = None
    turn: Turn | None = None
    temperament: Temperament | None = None
    move: Positive | None = None
    ranged: Count | None = None
    melee: Count | None = None
    cool: Count | None = None
    weapon: Name | None = None
    flees: bool = False


class Objective(Struct, frozen=True):
    name: Name
    goal: GoalName = "manual"
    place: Name | None = None
    actions: Positive = 1
    figures: Positive | None = None
    count: Positive | None = None
    target: Name | None = None
    optional: bool = False
    clue: Count = 0
    item: Name | None = None
    heavy: bool = False

    @property
    def thing(self) -> str:
        """What a fetch is for."""
        return self.item or self.name


class Answer(Effects, frozen=True, kw_only=True):
    """One of an event's `choices`. The first is the default."""

    label: Name
    text: str = ""


class Happening(Effects, frozen=True, kw_only=True):
    """One of a scenario's `events`. It is told once, as soon as its one cue holds."""

    turn: Turn | None = None
    met: Name | None = None
    opened: Name | None = None
    searched: Name | None = None
    worked: Name | None = None
    choices: tuple[Answer, ...] = ()

    @property
    def cue(self) -> tuple[object, ...]:
        return tuple(getattr(self, cue) for cue in CUES)


CUES = ("turn", "met", "opened", "searched", "worked")


class Encounters(Struct, frozen=True):
    chart: Name
    chance: Face = 6
    modifier: Modifier = 0


class Ending(Effects, frozen=True, kw_only=True):
    """What is told as a game ends, with what comes of it in camp."""

    text: str = ""


class Twist(Struct, frozen=True):
    """What a final mission adds when its rumour has this truth."""

    briefing: str = ""
    deployment: tuple[Group, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    humans: tuple[Humans, ...] = ()
    objectives: tuple[Objective, ...] = ()
    events: tuple[Happening, ...] = ()
    ending: str | Ending = ""


class Scenario(Struct, frozen=True):
    name: Name
    briefing: str = ""
    difficulty: Literal["easy", "normal", "hard", "desperate"] = "normal"
    mission: Positive | None = None
    miniatures: Positive | None = None
    table: Point = (36.0, 36.0)
    turns: Turn | None = None
    light: Literal["day", "night"] = "day"
    nightfall: Turn | None = None
    fog: Inches | None = None
    options: dict[str, str] = {}
    team: Team = Team()
    exit: Name | None = None
    other_exits: tuple[Name, ...] = ()
    types: dict[str, NastyType] = {}
    entry_dice: DiceText | None = None
    entry_points: tuple[EntryPoint, ...] = ()
    places: tuple[Place, ...] = ()
    deployment: tuple[Group, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    horde: Horde | None = None
    humans: tuple[Humans, ...] = ()
    objectives: tuple[Objective, ...] = ()
    events: tuple[Happening, ...] = ()
    encounters: Encounters | None = None
    charts: dict[str, Chart] = {}
    rumour: Name | None = None
    truths: dict[Truth, Twist] = {}
    # It is locked unless this holds.
    when: When | None = None
    ending: str | Ending = ""
    if_lost: str | Ending = ""
    # The place in a season's district where it is set.
    district: Name | None = None

    @property
    def exits(self) -> tuple[str, ...]:
        """Empty if any edge will do."""
        return (self.exit, *self.other_exits) if self.exit else ()

    @property
    def has_blips(self) -> bool:
        return any(group.hidden for group in self.deployment + self.arrivals)

    @property
    def named_nasties(self) -> dict[str, Group]:
        return {group.name: group for group in self.deployment + self.arrivals if group.name}

    @property
    def scripted(self) -> list[Effects]:
        """Every event, answer and thing to work."""
        answers = (answer for event in self.events for answer in event.choices)
        return [*self.events, *answers, *(place.work for place in self.places if place.work)]

    @property
    def endings(self) -> list[Ending]:
        """Those that have effects."""
        return [each for each in (self.ending, self.if_lost) if isinstance(each, Ending)]

    @property
    def effects(self) -> list[Effects]:
        """Those, and every chart row."""
        return [*(row for chart in self.charts.values() for row in chart.rows), *self.scripted]

    def opener(
        self, name: str, locked: Callable[[str], object], left: Callable[[Place], object]
    ) -> Place | None:
        """What can still be worked to unlock a place. Places that lock each other have none."""

        def key_to(door: str) -> Place | None:
            keys = [p for p in self.places if p.work and p.work.unlock == door and left(p)]
            return min(keys, key=lambda each: shut_in(each, door), default=None)

        def shut_in(key: Place, door: str) -> bool:
            return key.name != door and not key.shot_at and bool(locked(key.name))

        first = key = key_to(door := name)
        passed = set()
        while key and shut_in(key, door) and door not in passed:
            if key.name == name:
                return None
            passed.add(door)
            key = key_to(door := key.name)
        return first

    def told(self, truth: Truth | None) -> "Scenario":
        """The scenario as it is played when its rumour has this truth."""
        if truth is None or truth not in self.truths:
            return self
        twist = self.truths[truth]
        return replace(
            self,
            briefing=f"{self.briefing} {twist.briefing}".strip(),
            deployment=self.deployment + twist.deployment,
            arrivals=self.arrivals + twist.arrivals,
            humans=self.humans + twist.humans,
            objectives=self.objectives + twist.objectives,
            events=self.events + twist.events,
            ending=twist.ending or self.ending,
            truths={},
        )
