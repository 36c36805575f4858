"""The state of one game. These records are saved, so a change here raises the save format."""

from typing import Annotated, Literal

from msgspec import Struct, field

from campaign.rules.chance.chart import Effects, Upshot, lot_of
from campaign.rules.chance.conditions import When
from campaign.rules.chance.fields import Deed, EntryState, Side, Temperament
from campaign.rules.model import saved
from campaign.rules.model.lore import Beaten
from campaign.rules.model.season import JOBS
from campaign.rules.model.stores import Stores

FigureStatus = Literal["standing", "unconscious", "dead", "safe"]
FeatKind = Literal[
    "carried", "treated", "ran", "worked", "flare", "fell", "killed", "blooded", "bitten", "wounded"
]
ZOMBIE = "zombie"


class Shot(Struct, frozen=True):
    """A figure's last, so that the next need not be spelt out."""

    reach: str
    at: str
    # None if the light was in no doubt, so that a new flare or nightfall is asked about.
    lit: bool | None
    cover: bool


class Figure(Struct, kw_only=True):
    """A human on the table. `number` is his place in `Game.figures`, which never shrinks."""

    number: int
    name: saved.Called
    side: Side = "reaper"
    reaper: int | None = None
    player: saved.Label = ""
    temperament: Temperament | None = None
    move: saved.Rating
    ranged: saved.Rating
    melee: saved.Rating
    cool: saved.Rating
    weapon: saved.Label | None
    skills: list[saved.Label] = []
    status: FigureStatus = "standing"
    wounds: saved.Wounds = 0
    # Those of them that were brought to this game.
    old_wounds: int = 0
    kills: Annotated[int, saved.up_to(saved.MOST_NASTIES, 1)] = 0
    fate: saved.Prose = ""
    aim: Annotated[int, saved.up_to(saved.MOST_STAT, 2 * saved.MOST_STAT, "aim")] = 0
    aim_at: saved.Label | None = None
    frozen: bool = False
    sneaking: bool = False
    carrying: int | None = None
    # Things to be fetched, and whether one of them is heavy.
    holding: list[saved.Label] = []
    laden: bool = False
    # It is safe, but did not go by an exit.
    retreated: bool = False
    # Found in this game, and gained by coming home.
    xp: saved.Stock = 0
    last_shot: Shot | None = None
    # The figure with whom it has a bond, and whether it has just lost one.
    bond: int | None = None
    grieving: bool = False
    # It leaves the table once it is wounded.
    flees: bool = False
    # The fearsome nasties that it has checked on sight of.
    seen: list[str] = []
    # The rest is cleared as each turn begins.
    actions: list[Deed] = []
    gunfire: Annotated[int, saved.up_to(0, saved.MOST_STAT)] = 0
    checked: bool = False
    shaken: bool = False
    drawn: bool = False
    # The place at which it has got on with the work.
    working: saved.Label | None = None
    # Whom its solo order said to shoot. Of several, the player knows which is nearest.
    ordered_at: list[saved.Label] = []

    @property
    def hostile(self) -> bool:
        return self.side == "hostile"

    @property
    def burdened(self) -> bool:
        return self.laden or self.carrying is not None

    def lose_aim(self) -> None:
        self.aim, self.aim_at = 0, None


class Pack(Struct):
    """Nasties of one type, which are only a count, or a single one with a name."""

    type: str
    count: saved.Crowd
    name: saved.Label | None = None
    reaper: int | None = None
    where: saved.Label = ""
    # A named nasty's: the lives that it has left and has lost, and its rule.
    lives: saved.Ordinal = 1
    hurt: saved.Stock = 0
    rage: saved.Stock = 0
    calls: saved.Stock = 0
    drives: saved.Stock = 0
    flees: bool = False

    @property
    def label(self) -> str:
        return self.name or self.type


class Flare(Struct):
    where: saved.Remark
    lit_on: int


class Lure(Struct):
    where: saved.Label
    last_turn: saved.Serial


class Kill(Struct):
    """Who or what was put down, and by which figure if anyone was credited."""

    type: str
    name: saved.Label | None = None
    reaper: int | None = None
    by: int | None = None


class Feat(Struct, omit_defaults=True):
    """Something that a figure did, which the story may tell: to `other`, or to what is named."""

    kind: FeatKind
    by: int
    turn: saved.Serial
    other: int | None = None
    name: saved.Prose = ""
    how: Beaten = "shot"


class Owed(Struct):
    """Effects that wait for the debrief, and the figure who brought them about."""

    effects: Upshot
    by: int | None = None


class Todo(Struct):
    """An order for the table. `entry` is the number of `where` on the map, if it has one."""

    kind: saved.Label
    text: saved.Prose
    where: saved.Prose | None = None
    entry: int | None = None


class Game(Struct, kw_only=True):
    serial: int
    # Digests of the scenario and the rulebook as they stood when the game began.
    scenario: str = ""
    rulebook: str = ""
    source: str = ""
    # In a season: the week's job board, and the number of the job that this is, if it is one.
    job_board: str = ""
    job: Annotated[int, saved.up_to(JOBS, least=1)] | None = None
    options: dict[str, str] = {}
    turn: Annotated[int, saved.up_to(1000, 1, least=1)] = 1
    out_of_time: bool = False
    figures: list[Figure] = []
    nasties: list[Pack] = []
    waiting: list[Pack] = []
    at_barricades: list[Pack] = []
    # One pack of 1 for each marker. An ordinary zombie stands for a roll on the chart.
    blips: list[Pack] = []
    # Which of the horde's waves is the next to be told, and the wave that has been.
    horde: saved.Serial = 0
    wave: Pack | None = None
    lure: Lure | None = None
    smoke_until: saved.Serial = 0
    floodlit: bool = False
    # The turns of work that have been put in at each place.
    worked: dict[saved.Label, saved.Crowd] = {}
    # Places locked since the game began.
    shut: list[saved.Label] = []
    entries: dict[saved.Label, EntryState] = {}
    searches: dict[saved.Label, saved.Crowd] = {}
    opened: list[saved.Label] = []
    dropped: list[saved.Label] = []
    fetched: list[saved.Label] = []
    # The dead whose bodies have been carried off the table.
    recovered: list[int] = []
    # The scenario's events that have been told, by position, and how often each line has been.
    happened: list[int] = []
    heard: dict[str, saved.Serial] = {}
    # Noise dice owed this turn for anything but the figures' gunfire.
    din: Annotated[int, saved.up_to(0, saved.MOST_STAT)] = 0
    # This turn's shots and kills that the player settled without the program.
    own_shots: int = 0
    own_kills: int = 0
    # What has been said in full, and from now on takes a few words.
    explained: list[str] = []
    settled: dict[saved.Label, Literal["done", "failed"]] = {}
    kills: list[Kill] = []
    fled: list[Pack] = []
    feats: list[Feat] = []
    owed: list[Owed] = []
    # The conditions in its scenario and charts that did not hold as it began.
    unmet: list[When] = []
    # And the rows whose own `chance` did not come up, by `lot_of`.
    unlucky: list[int] = []
    # In a season: names that nobody has had, for whoever comes on without one.
    strangers: list[saved.Called] = []
    clues: saved.Stock = 0
    stores: Stores = field(default_factory=Stores)
    burning: list[Flare] = []
    on_card: int | None = None
    encounter_checked: bool = False
    todo: list[Todo] = []
    zombies_by_turn: list[saved.Crowd] = []
    notes: list[saved.Remark] = []

    @property
    def zombies(self) -> int:
        return sum(pack.count for pack in self.nasties)

    @property
    def standing(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.status == "standing"]

    @property
    def reapers(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.side == "reaper"]

    @property
    def standing_reapers(self) -> list[Figure]:
        return [f for f in self.figures if f.side == "reaper" and f.status == "standing"]

    @property
    def over(self) -> bool:
        return self.out_of_time or not self.standing_reapers

    def allows(self, row: Effects) -> bool:
        """Whether a row's `when` held as the game began."""
        when = row.when
        return not when or not (when.but_for_luck in self.unmet or lot_of(row) in self.unlucky)

    def carrier_of(self, figure: Figure) -> Figure | None:
        return next((other for other in self.figures if other.carrying == figure.number), None)
