"""The cards that missions are made from (house). data/ explains each key.

A card's objectives, groups and events are a scenario's, with a role where a place would be named
and with {blanks} in their text.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.rules.chance.fields import Count, Inches, Modifier, Name, Positive, Terrain, Turn
from campaign.rules.model.rulebook import SOME
from campaign.rules.model.scenario import Arrival, Group, Happening, Horde, Humans, Objective, Work
from campaign.rules.model.season import Band, Lines

SPOTS = ("target", "second", "prize")
ENTRIES = ("far", "left", "right")
EXIT, FIRST, BEAST = "exit", "first", "beast"
# The entry point that is furthest from the team's route.
AWAY = "away"
BLANKS = (*SPOTS, *ENTRIES, AWAY, EXIT, "site", "turns", "it", "half")
# Where a thing may stand, besides next to a role: on the team's way to the target, on the dead's
# way to it, on the way from it to the exit, well off the route, and at the table's edge.
STATIONS = ("route", "approach", "onward", "aside", "edge")

Subject = Literal["thing", "person", "beast", "gang"]
Length = Literal["short", "full"]
Names = Annotated[tuple[Name, ...], SOME]
Percent = Annotated[int, Meta(ge=0, le=100)]
Weight = Annotated[float, Meta(ge=0, le=1000)]


class Thing(Struct, frozen=True, kw_only=True):
    """A marker to be worked. One at the `edge` is another way out, once it has been."""

    name: Name
    near: Name = "route"
    work: Work


class ThingCard(Thing, frozen=True, kw_only=True):
    # The only sites at which it is found.
    sites: tuple[Name, ...] = ()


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
    things: tuple[Thing, ...] = ()
    # No, if it tells of people whom a season would have to know by name.
    one_off: bool = False


class Form(Part, frozen=True, kw_only=True):
    """One way in which a goal is played."""

    exit: Literal["home", "beyond"] = "beyond"
    turns: Turn | None = None
    horde: Horde | None = None


class Goal(Form, frozen=True, kw_only=True):
    """It is its own first form."""

    titles: Names
    about: Subject | None = None
    tempts: tuple[str, ...] = ()
    forms: tuple[Form, ...] = ()
    # A goal for certain sites only is drawn only when it is asked for.
    sites: tuple[Name, ...] = ()
    on_request: bool = False
    # In a short game, its required `leave` asks for the whole team.
    all_home_if_short: bool = False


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
    trade: Name | None = None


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


class Draw(Struct, frozen=True):
    """How likely a pressure is, and how soon."""

    weight: Positive | None = None
    after: Count | None = None


class Pressure(Struct, frozen=True, kw_only=True):
    """One step up in danger."""

    cost: Positive
    # The share of missions that may draw it. A strong team's draw nearly all that they may.
    chance: Percent = 100
    weight: Positive = 1
    after: Count = 0
    if_short: Draw | None = None
    most: Positive = 1
    type: Name | None = None
    who: Name | None = None
    count: Positive = 1
    when: Literal["start", "later", "often"] = "start"
    hidden: bool = False
    # It starts as near to the team as anything may.
    guards: bool = False
    # Added to each of the horde's waves.
    waves: Count = 0
    # Added to the number that a cull must put down. No other mission gets such a pressure.
    quota: Count = 0
    zombie_melee: Count = 0
    zombie_move: Count = 0
    # Ordinary zombies notice sneaking figures.
    zombie_scents: bool = False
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
    distraction: Count
    written: Percent
    short: Count
    crowd: Count
    horde: Horde
    pressures: dict[Name, Pressure]
    everyone: Lines
    head_start: Lines
    instead: Lines


class Decks(Struct, frozen=True):
    goals: dict[str, Goal]
    sites: dict[str, Site]
    twists: dict[str, TwistCard]
    things: dict[str, ThingCard]
    choices: dict[str, Happening]
    danger: Danger
