"""What a campaign remembers. These records are saved, so a change here raises the save format."""

from typing import Annotated, Literal

from msgspec import Struct

from campaign.rules.chance.chart import Upshot
from campaign.rules.chance.conditions import DeedKind
from campaign.rules.chance.fields import PlaceState
from campaign.rules.model import saved
from campaign.rules.model.lore import Prowess, RoleKind
from campaign.rules.model.rulebook import NastyType

PersonStatus = Literal["here", "reaper", "gone", "dead"]
Hundredths = Annotated[int, saved.up_to(100)]


class Person(Struct, kw_only=True, omit_defaults=True):
    """One of the camp. `Story.people` never shrinks, so his place in it can stand for him."""

    name: saved.Called
    trade: saved.Label
    status: PersonStatus = "here"
    came: saved.Prose = ""
    fate: saved.Prose = ""
    brought_by: int | None = None
    # The Reapers who had died before he came.
    never_met: list[int] = []
    # The Reaper that he is, or was.
    reaper: int | None = None
    marks: list[saved.Label] = []


class Locale(Struct, kw_only=True, omit_defaults=True):
    """One of the district's places."""

    name: saved.Called
    site: saved.Label
    # On the district's map, which has the camp in the middle.
    at: tuple[Hundredths, Hundredths]
    state: Literal["unvisited", PlaceState] = "unvisited"
    # What it will be as the week ends, so that a board already dealt stays true.
    becomes: PlaceState | None = None
    visits: saved.OneAStep = 0
    shut: saved.Label | None = None
    picked: list[saved.Label] = []
    fell: list[int] = []
    marks: list[saved.Label] = []


class Foe(Struct, kw_only=True):
    name: saved.Called
    why: saved.Prose
    human: bool
    season: saved.Ordinal
    lair: saved.Label
    lives: saved.Ordinal
    has: Prowess
    # The week from which it is out looking for them.
    due: saved.Stock
    met: saved.OneAStep = 0
    scars: list[saved.Prose] = []
    rules: list[saved.Prose] = []
    # Empty while it is at large.
    fate: saved.Prose = ""


class Actor(Struct, frozen=True, omit_defaults=True):
    """Who or what plays a role: a Reaper by id, or a person, place or foe by its position."""

    kind: RoleKind
    number: int


class Deed(Struct, kw_only=True, omit_defaults=True):
    kind: DeedKind
    doer: int | None = None
    other: Actor | None = None
    what: saved.Prose = ""
    where: int | None = None
    count: saved.Total = 0
    turn: saved.Serial = 0


class Life(Struct, omit_defaults=True):
    """What an obituary is made of."""

    # The weightiest, as they were told, in the order in which they were done.
    deeds: list[tuple[int, saved.Prose]] = []
    together: dict[str, saved.Total] = {}


class OpenChoice(Struct, frozen=True):
    label: saved.Prose
    # What it costs and gives, in words, and then what is told if it is chosen.
    terms: saved.Prose
    told: saved.Prose
    effects: tuple[Upshot, ...]


class OpenEvent(Struct, kw_only=True):
    """It holds all that settling it needs, so that changing the data cannot change it."""

    key: saved.Label
    text: saved.Prose
    cast: dict[saved.Label, Actor]
    choices: Annotated[list[OpenChoice], saved.SOME]
    default: saved.Stock
    # He chose while the team was out, and so `default` is his choice.
    chosen: bool = False


class Later(Struct):
    key: saved.Label
    due: saved.Serial
    cast: dict[saved.Label, Actor]


class Promise(Struct):
    """A job for the board of the week that is `due`."""

    goal: saved.Label
    place: int | None
    due: saved.Serial


class Story(Struct, kw_only=True):
    # Weeks that have turned, in all seasons.
    week: saved.Serial = 0
    people: list[Person] = []
    places: list[Locale] = []
    foes: list[Foe] = []
    # By each Reaper's id, as text, since that is all that JSON has for a key.
    lives: dict[str, Life] = {}
    # Strangers, nasties, gangs and things that have had their ending.
    spent: list[saved.Label] = []
    # This week's so far, and last week's.
    deeds: list[Deed] = []
    last: list[Deed] = []
    event: OpenEvent | None = None
    seen: dict[saved.Label, saved.OneAStep] = {}
    later: list[Later] = []
    promised: list[Promise] = []
    next_game: list[Upshot] = []
    # The nasties in it that only the last mission declared.
    next_types: dict[saved.Label, NastyType] = {}
    spare_gear: list[saved.Label] = []
    # What has been bought on this visit of the trader's.
    sold: list[saved.Label] = []
    # A digest of what this week's board tells of. Another past needs another board.
    outlook: saved.Label = ""

    @property
    def here(self) -> list[Person]:
        return [person for person in self.people if person.status == "here"]

    @property
    def foe(self) -> Foe | None:
        return self.foes[-1] if self.foes else None

    def place(self, name: str | None) -> Locale | None:
        return next((place for place in self.places if place.name == name), None)
