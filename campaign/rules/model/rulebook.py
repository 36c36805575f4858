"""The rules that live in data/: numbers, weapons, types, skills, rumours and solo orders."""

from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct

from campaign.rules.chance.chart import Chart
from campaign.rules.chance.fields import (
    Count,
    Deed,
    Face,
    Inches,
    Modifier,
    Name,
    Positive,
    Situation,
    Stat,
    Temperament,
    Truth,
)
from campaign.rules.model.lore import CampEvent, Locality, StoryRules
from campaign.rules.model.season import Benefit, SeasonRules

SOME = Meta(min_length=1)


class Numbers(Struct, frozen=True):
    """Explained, with their values, in data/rules.yaml."""

    recruit_move: Positive
    recruit_points: Positive
    recruit_least: Count
    hit_short: Face
    hit_medium: Face
    hit_long: Face
    aim_bonus: Positive
    melee_success: Face
    wounded_on: Face
    dead_on: Face
    wounds_out: Positive
    wound_penalty: Count
    wound_slows: Count
    carry_slows: Count
    cool_range: Inches
    run: Inches
    feed_range: Inches
    feeding_kills_on: Face
    scatter_near: Inches
    scatter_far: Inches
    barricade_breaks_on: Face
    night_sight: Inches
    night_penalty: Count
    flares: Count
    flare_radius: Inches
    flare_turns: Positive
    sneak_day: Inches
    sneak_night: Inches
    team_size: Positive
    returns_on: Face
    xp_home: Count
    xp_win: Count
    xp_kills: Count
    xp_spare_clue: Count
    heal_sitting_out: Count
    heal_resting: Count
    intelligence_on: Face
    roster_full: Count
    roster_least: Count
    stat_cost: Count
    skill_cost: Count
    board_bonus: Count
    cover_penalty: Count
    wall_cost: Inches
    opens_on: Face
    hold_range: Inches
    reach: Inches
    blip_range: Inches
    lift_beyond: Inches
    blast_hits: Count
    blast_hurts: Count
    smoke_sight: Inches


class Handling(Struct, frozen=True, kw_only=True):
    """How a weapon differs besides its range (house: option `varied_weapons`)."""

    dice: Modifier = 0
    short_dice: Modifier = 0
    short_kill: Modifier = 0
    noise: Modifier = 0
    move: Modifier = 0
    one_handed: bool = False


class Weapon(Struct, frozen=True, kw_only=True):
    short: Inches
    medium: Inches
    long: Inches
    noise: Count = 1
    rare: bool = False
    handling: Handling = Handling()


class NastyType(Struct, frozen=True, kw_only=True):
    move: Inches
    melee: Count
    fear: Count
    killed_on: Face
    # Printed stats that no nasty rolls. They are here so that a full profile can be copied in.
    ranged: Count = 0
    cool: Count = 0
    text: str = ""
    hard_to_hit: Count = 0
    armour: Count = 0
    noise: Count = 0
    bursts: Count = 0
    scents: bool = False
    # The type whose miniature it uses, if it needs none of its own.
    miniature: Name | None = None


class Skill(Struct, frozen=True, kw_only=True):
    name: Name = ""
    text: str = ""
    needs: dict[Stat, Count] = {}
    actions: tuple[Deed, ...] = ()
    free_actions: tuple[Deed, ...] = ()
    full_move: tuple[Literal["carry", "sneak"], ...] = ()
    shot_kill: Modifier = 0
    melee_kill: Modifier = 0
    ranged_dice: Modifier = 0
    melee_dice: Modifier = 0
    cool_dice: Modifier = 0
    charge_dice: Modifier = 0
    first_aim: Count = 0
    ignores_wounds: Count = 0
    extra_friends: Count = 0
    heals: Count = 0
    night_eyes: Count = 0
    extra_searches: Count = 0
    noise: Modifier = 0


class Gear(Skill, frozen=True, kw_only=True):
    """A skill that is bought with supplies, and can be handed on (house)."""

    cost: Count = 0


class Profile(Struct, frozen=True, kw_only=True):
    """A kind of other human."""

    side: Literal["survivor", "civilian", "hostile"]
    temperament: Temperament
    move: Positive
    ranged: Count
    melee: Count
    cool: Count
    weapon: Name | None = None


class Order(Struct, frozen=True):
    up_to: Face
    action: Literal["fire", "aim", "strike", "advance", "retreat", "follow", "hide", "bolt"]
    target: Literal["enemy", "zombie", "nearest", "reaper", "edge"]
    text: str


class Clue(Struct, frozen=True):
    """One step of a rumour. `text` is told whatever the truth; `truths` adds to it."""

    text: str = ""
    truths: dict[Truth, str] = {}


class Final(Struct, frozen=True, kw_only=True):
    """A rumour's last mission, where it is generated and not written."""

    name: Name
    goal: Name
    briefing: str = ""
    endings: dict[Truth, str]


class Rumour(Struct, frozen=True, kw_only=True):
    name: Name
    text: str
    clues: Annotated[tuple[Clue, ...], SOME]
    # It goes round only in a season, once this many others are settled.
    after: Count = 0
    final: Final | None = None
    legacies: dict[Truth, Benefit] = {}


class Recruit(Struct, frozen=True):
    name: Name
    ranged: Count
    melee: Count
    cool: Count
    weapon: Name


class Recruits(Struct, frozen=True):
    ready: tuple[Recruit, ...]
    weapons: Annotated[tuple[Name, ...], SOME]
    names: Annotated[tuple[Name, ...], SOME]


Orders = dict[Temperament, dict[Situation, Annotated[tuple[Order, ...], SOME]]]


class Rulebook(Struct, frozen=True):
    """Everything in data/, with the player's own changes. Keys are folded names."""

    numbers: Numbers
    weapons: dict[str, Weapon]
    types: dict[str, NastyType]
    skills: dict[str, Skill]
    humans: dict[str, Profile]
    orders: Orders
    rumours: dict[str, Rumour]
    recruits: Recruits
    charts: dict[str, Chart]
    season: SeasonRules
    gear: dict[str, Gear] = {}
    story: StoryRules = StoryRules()
    # These two are read only for a game in a season.
    events: dict[str, CampEvent] = {}
    locality: Locality = Locality()

    def chart(self, name: str) -> Chart:
        return self.charts[name]


class Rules(Protocol):
    """What is needed between games: a Rulebook, or files that are read only when asked for."""

    @property
    def numbers(self) -> Numbers: ...
    @property
    def weapons(self) -> dict[str, Weapon]: ...
    @property
    def skills(self) -> dict[str, Skill]: ...
    @property
    def rumours(self) -> dict[str, Rumour]: ...
    @property
    def recruits(self) -> Recruits: ...
    def chart(self, name: str) -> Chart: ...
    @property
    def season(self) -> SeasonRules: ...
    @property
    def gear(self) -> dict[str, Gear]: ...
    @property
    def story(self) -> StoryRules: ...
    @property
    def events(self) -> dict[str, CampEvent]: ...
    @property
    def locality(self) -> Locality: ...
