"""The camp and its seasons (house): what data/season.yaml declares, and what is saved."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.rules.chance.fields import Count, DiceText, Face, Modifier, Name, Positive, Stat
from campaign.rules.model import saved

Lines = Annotated[tuple[str, ...], Meta(min_length=1)]
Band = Literal["easy", "normal", "hard", "desperate"]
Slot = Literal["safe", "urgent", "rich"]
JobKind = Literal["safe", "urgent", "rich", "defence", "final"]
Fortune = Literal["thrived", "held", "dwindled", "fell"]
DEFENCE = "defend"
# In place of a twist, for a job that is a written mission.
WRITTEN = "as written"
# The goal of last resort for a safe job, and the kind of human that stands on the camp's fence.
ERRAND, PICKET = "errand", "picket"
JOBS = 3


class Change(Struct, frozen=True):
    supplies: Modifier = 0
    people: Modifier = 0
    threat: Modifier = 0
    clue: Count = 0

    def __add__(self, other: "Change") -> "Change":
        return Change(*(getattr(self, key) + getattr(other, key) for key in self.__struct_fields__))


class Benefit(Struct, frozen=True, kw_only=True):
    """What a building or a rumour's ending does for the camp, for as long as it stands."""

    text: str = ""
    cost: Count = 0
    # Each week.
    supplies: Modifier = 0
    heals: Count = 0
    xp: Count = 0
    # In every so many weeks: no rise in threat, a newcomer, and a kit or a flare in turn.
    calm_every: Count = 0
    people_every: Count = 0
    gear_every: Count = 0
    cures: bool = False
    # Per cent off what an attack costs, and more per cent that a job gives a clue.
    shields: Count = 0
    leads: Count = 0
    # Added to the injury die.
    hardy: Count = 0
    once: Change = Change()


class Building(Benefit, frozen=True, kw_only=True):
    # What it is called on the table, when the camp is attacked.
    spot: Name | None = None
    # Each key that is given replaces the building's own.
    improved: Benefit | None = None


class SlotTerms(Struct, frozen=True):
    danger: Band
    supplies: DiceText


class GoalTerms(Struct, frozen=True, kw_only=True):
    """Of the three goals drawn, the one with most `urgency` costs the camp if it is ignored."""

    urgency: Count = 0
    reward: Change = Change()
    ignored: Change = Change()
    told: tuple[str, ...] = ()
    # What becomes of whoever is lost by it, and of the place if it is ignored, or won.
    fate: str = ""
    dies: bool = False
    overruns: bool = False
    clears: bool = False


class Pace(Struct, frozen=True):
    mouths: Positive
    # Threat gained in each six weeks.
    threat: Count


class InjuryRow(Struct, frozen=True):
    up_to: Face
    result: Literal["point", "bed", "scar"]


class Scar(Struct, frozen=True):
    name: Name
    nickname: Name


class SeasonRules(Struct, frozen=True, kw_only=True):
    weeks: Positive
    supplies: Count
    people: Positive
    threat: Count
    threat_each_season: Count
    attack_at: Positive
    after_attack: Count
    attack_takes_people: Count
    attack_takes_supplies: Count
    defence: SlotTerms
    leave_when_hungry: DiceText
    recruit_cost: Count
    cure_cost: Count
    room: Count
    hands: Count
    paces: dict[Literal["gentle", "normal", "grim"], Pace]
    slots: dict[Slot, SlotTerms]
    goals: dict[Name, GoalTerms]
    clue_chance: Count
    written_chance: Count
    retreat_pays: Annotated[int, Meta(ge=0, le=100)] = 0
    final: SlotTerms
    buildings: dict[Name, Building]
    injured_with: Positive
    injuries: Annotated[tuple[InjuryRow, ...], Meta(min_length=1)]
    weeks_in_bed: Positive
    lost_points: dict[Stat, Name]
    scars: Annotated[tuple[Scar, ...], Meta(min_length=1)]
    epilogues: dict[Fortune, Lines]


class Injury(Struct, frozen=True):
    """A scar, or with `stat` a lost point that a cure gives back."""

    name: saved.Label
    stat: Stat | None = None
    # The player has put the point back himself, so a cure has none to give.
    made_up: bool = False


class Job(Struct, frozen=True, kw_only=True):
    number: int
    name: saved.Label
    goal: saved.Label
    site: saved.Label
    twist: saved.Label
    twist_effect: saved.Prose = ""
    danger: Band
    chance: Annotated[float, saved.up_to(1)]
    # The median simulated game's length. None if it was not measured.
    turns: Annotated[int, saved.up_to(1000)] | None = None
    # The Reapers lost in a simulated game, on average. None if it was not measured.
    losses: Annotated[float, saved.up_to(saved.MOST_STAT)] | None = None
    # How many it was made and priced for. None if an older release dealt it.
    team_size: Annotated[int, saved.up_to(saved.MOST_STAT)] | None = None
    reward: Change
    # The most of its supplies, in per cent, that it pays if it is lost.
    retreat_pays: Annotated[int, saved.up_to(100)] = 0
    if_ignored: Change = Change()
    # What comes of nobody going.
    neglect: str = ""
    kind: JobKind
    # Its place in the district, and whom or what it is about: in a defence, a building.
    place: saved.Label | None = None
    about: saved.Label | None = None
    # The trade of the one who is to be brought in.
    trade: saved.Label | None = None
    foe: saved.Label | None = None
    # The digest of its scenario.
    scenario: str = ""


class JobBoard(Struct, frozen=True):
    jobs: tuple[Job, ...]


class Camp(Struct, kw_only=True):
    """The camp. Its supplies are in the campaign's stores."""

    season: saved.Ordinal = 1
    week: saved.Ordinal = 1
    people: saved.Stock
    threat: saved.Stock
    buildings: list[saved.Label] = []
    improved: list[saved.Label] = []
    fallen: bool = False
    # Weeks in which no game was played, in all seasons and camps.
    rests: saved.OneAStep = 0
    # For the epilogue: how the season began, and how it has gone.
    began_with: saved.Stock
    jobs_won: saved.OneAStep = 0
    lost: list[saved.Label] = []
