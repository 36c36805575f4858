"""What data/story.yaml and data/events.yaml declare (house). They explain each key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from campaign.rules.chance.chart import Upshot
from campaign.rules.chance.conditions import DeedKind, When
from campaign.rules.chance.fields import Count, Modifier, Name, Positive
from campaign.rules.model.season import Change, Lines

Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
RoleKind = Literal["reaper", "person", "fallen", "departed", "place", "foe"]
Beaten = Literal["shot", "struck", "blasted", "avoided"]
QUARTERMASTER, OLD_HAND = "quartermaster", "old hand"
# What `whom` may be with no cast, and the roles and blanks that come with `after`.
ANYONE: tuple[RoleKind, ...] = ("reaper", "person", "place")
# What `bond` may be with no cast: another Reaper, by lot.
COMRADE = "comrade"
DEED_ROLES = ("doer", "other", "where")
NOBODYS_DEEDS = ("avoided the foe", "overrun", "ignored", "rested")
DEED_BLANKS = ("what", "count", "dead")


class Prowess(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a foe has over an ordinary zombie, or over a raider."""

    move: Modifier = 0
    ranged: Modifier = 0
    melee: Modifier = 0
    cool: Modifier = 0
    fear: Count = 0
    hard_to_hit: Count = 0
    armour: Count = 0
    calls: Count = 0
    drives: Count = 0
    # The dead that start beside it.
    guards: Count = 0

    def __add__(self, other: "Prowess") -> "Prowess":
        keys = self.__struct_fields__
        return Prowess(**{key: getattr(self, key) + getattr(other, key) for key in keys})


class FoeCard(Struct, frozen=True, kw_only=True):
    name: Name
    why: str
    # It leads a gang, and is no nasty.
    human: bool = False
    has: Prowess = Prowess()


class Lesson(Struct, frozen=True, kw_only=True):
    """How a foe comes back from being beaten in one way."""

    scar: str = ""
    rule: str
    gains: Prowess


class Wording(Struct, frozen=True):
    """How a deed is told, and how much it matters beside others."""

    weight: Count
    did: Lines


class StoryRules(Struct, frozen=True, kw_only=True):
    """Empty only in a game that was begun by an older release."""

    names: Names = ()
    surnames: Names = ()
    founders: tuple[Name, ...] = ()
    trades: Names = ()
    traits: dict[Name, Lines] = {}
    bond_after: Positive = 1
    bond_dice: Count = 0
    tally: Positive = 1
    places: Positive = 1
    overrun_blips: Count = 0
    promised_pay: Count = 0
    pickets: Count = 0
    trader_stock: Count = 0
    event_weeks: Positive = 1
    trader_weeks: Positive = 1
    salvage: Annotated[int, Meta(ge=0, le=100)] = 0
    foe_lives: Positive = 1
    foe_first: Positive = 1
    foe_every: Positive = 1
    foe_reward: Change = Change()
    foes: tuple[FoeCard, ...] = ()
    nasty_lessons: dict[Beaten, tuple[Lesson, ...]] = {}
    human_lessons: dict[Beaten, tuple[Lesson, ...]] = {}
    deeds: dict[DeedKind, Wording] = {}
    spare_person: Lines = ()
    spare_beast: Lines = ()
    spare_gang: Lines = ()


class Locality(Struct, frozen=True):
    """What a district and a foe can be made of: each site's names, and whether he has a hostile."""

    sites: dict[str, tuple[str, ...]] = {}
    hostiles: bool = False


class Role(Struct, frozen=True):
    """Whom an event needs. Every key that is given must fit."""

    kind: RoleKind = field(name="is")
    trade: Name | None = None
    trait: Name | None = None
    mark: Name | None = None
    state: Name | None = None
    # The role whose comrade this is, or who brought this person in.
    of: Name | None = None


class EventChoice(Upshot, frozen=True, kw_only=True):
    label: str
    default: bool = False
    # For somebody else.
    more: tuple[Upshot, ...] = field(name="and", default=())


class CampEvent(Struct, frozen=True, kw_only=True):
    text: str
    choices: tuple[EventChoice, ...] = ()
    # With these in place of choices it simply happens, every time that it can.
    effects: tuple[Upshot, ...] = ()
    when: When = When()
    cast: dict[Name, Role] = {}
    # It comes only when another's `then` brings it.
    later: bool = False
    # What is told instead, if it is due and can no longer be cast.
    lapses: str = ""
    weight: Count = 1
