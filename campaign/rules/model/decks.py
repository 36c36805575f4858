"""The cards that missions are made from (house). data/ explains each key.

A card's objectives, groups and events are a scenario's, with a role where a place would be named
and with {blanks} in their text.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.rules.chance.fields import Count, Inches, Modifier, Name, Positive, Terrain, Turn
from campaign.rules.model.rulebook import SOME
from campaign.rules.model.scenario import Arrival, Group, Happening, Humans, Objective
from campaign.rules.model.season import Band, Lines

SPOTS = ("target", "second", "prize")
ENTRIES = ("far", "left", "right")
EXIT, FIRST, BEAST = "exit", "first", "beast"
BLANKS = (*SPOTS, *ENTRIES, EXIT, "site", "turns", "it", "half")

Subject = Literal["thing", "person", "beast", "gang"]
Names = Annotated[tuple[Name, ...], SOME]
Percent = Annotated[int, Meta(ge=0, le=100)]
Weight = Annotated[float, Meta(ge=0, le=1000)]


class Part(Struct, frozen=True, kw_only=True):
    """What a goal and a twist have in common."""

    says: Lines
    cost: Modifier = 0
    work: Count = 0
    locked: tuple[Name, ...] = ()
    objectives: tuple[Objective, ...] = ()
    deployment: tuple[Group, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    humans: tuple[Humans, ...] = ()
    events: tuple[Happening, ...] = ()


class Goal(Part, frozen=True, kw_only=True):
    titles: Names
    about: Subject | None = None
    tempts: tuple[str, ...] = ()
    exit: Literal["home", "beyond"] = "home"
    turns: Turn | None = None
    # A goal for certain sites only is drawn only when it is asked for.
    sites: tuple[Name, ...] = ()


class TwistCard(Part, frozen=True, kw_only=True):
    # What it does, in a few words, for the job board.
    effect: str = ""
    not_with: tuple[Name, ...] = ()
    light: Literal["day", "night", "nightfall"] = "day"
    lit: tuple[Name, ...] = ()
    fog: Inches | None = None
    split: bool = False
    options: dict[str, str] = {}


class Slot(Struct, frozen=True, kw_only=True):
    """Where a piece goes, in hundredths of the table: across it, then away from the team."""

    kind: Terrain = "building"
    at: tuple[Percent, Percent]
    lengthways: bool = False


class Spot(Slot, frozen=True, kw_only=True):
    """A slot with a name, which a mission can be about."""

    name: Name
    called: Name | None = None
    search: Name


class Hook(Struct, frozen=True):
    """Something or someone that a mission at a site can be about."""

    name: Name
    why: str
    heavy: bool = False
    type: Name = "zombie"


class Ways(Struct, frozen=True):
    far: Name
    left: Name
    right: Name
    home: Name
    beyond: Name


class Site(Struct, frozen=True, kw_only=True):
    names: Names
    says: Lines
    encounters: Name
    ways: Ways
    spots: Annotated[tuple[Spot, ...], Meta(min_length=3)]
    scenery: tuple[Slot, ...] = ()
    thing: tuple[Hook, ...] = ()
    person: tuple[Hook, ...] = ()
    beast: tuple[Hook, ...] = ()
    gang: tuple[Hook, ...] = ()
    # Only for a goal that names it.
    reserved: bool = False


class Pressure(Struct, frozen=True, kw_only=True):
    """One step up in danger."""

    cost: Positive
    weight: Positive = 1
    after: Count = 0
    most: Positive = 1
    type: Name | None = None
    who: Name | None = None
    count: Positive = 1
    when: Literal["start", "later", "often"] = "start"
    zombie_melee: Count = 0
    zombie_move: Count = 0
    says: tuple[str, ...] = ()


class Strength(Struct, frozen=True):
    """What each part of a Reaper is worth, in the points that danger is counted in."""

    each: Weight
    ranged: Weight
    melee: Weight
    cool: Weight
    move: Weight
    skill: Weight
    wounded: Weight


class Danger(Struct, frozen=True):
    bands: dict[Band, tuple[Percent, Percent]]
    strength: Strength
    steepness: Weight
    least: Count
    lull: Count
    pressures: dict[Name, Pressure]
    instead: Lines


class Decks(Struct, frozen=True):
    goals: dict[str, Goal]
    sites: dict[str, Site]
    twists: dict[str, TwistCard]
    danger: Danger
