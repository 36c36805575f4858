"""The state of a campaign. These records are saved, so a change here raises the save format."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Struct, field

from campaign.rules.model import saved
from campaign.rules.model.options import in_force
from campaign.rules.model.rulebook import Numbers, Rules
from campaign.rules.model.season import Camp, Injury, SeasonRules
from campaign.rules.model.stores import Stores
from campaign.rules.model.story import Story
from campaign.rules.wording.events import Log
from campaign.rules.wording.names import fold, matches, pick, same

ReaperStatus = Literal["active", "dead", "eaten", "zombie", "retired"]
Result = Literal["won", "lost"]
FALLEN = ("dead", "eaten", "zombie")
# The mark of one who has lost a bond, until he has played another game.
GRIEVING = "grieving"


class Reaper(Struct, kw_only=True):
    id: Annotated[int, saved.up_to(10**9, least=1)]
    name: saved.Called
    status: ReaperStatus = "active"
    move: saved.Rating
    ranged: saved.Rating
    melee: saved.Rating
    cool: saved.Rating
    weapon: saved.Label
    wounds: saved.Wounds = 0
    xp: saved.Career = 0
    kills: saved.Career = 0
    games: saved.Career = 0
    skills: list[saved.Label] = []
    rank: saved.Label = ""
    role: saved.Label = ""
    # Whose he is, where friends share the team.
    player: saved.Label = ""
    fate: saved.Prose = ""
    nickname: saved.Label = ""
    injuries: list[Injury] = []
    # Weeks still off duty: in bed, or busy with what an event asked.
    bed: Annotated[int, saved.up_to(1000)] = 0
    # The rest come with a season.
    trait: saved.Label | None = None
    bond: saved.Label | None = None
    gear: saved.Label | None = None
    marks: list[saved.Label] = []
    # The only place where he walks, once he has risen and come back once.
    haunts: saved.Label | None = None

    @property
    def abilities(self) -> list[str]:
        """On the table, gear works as a skill does."""
        return [*self.skills, *filter(None, [self.gear])]

    @property
    def known_as(self) -> str:
        return f'{self.name} "{self.nickname}"' if self.nickname else self.name


class Campaign(Struct, kw_only=True):
    name: saved.Called
    seed: Annotated[int, saved.up_to(10**18, least=-(10**18))]
    # How many actions have used the program's dice. With the seed it fixes the next roll.
    rolls: saved.Serial = 0
    board_rolls: saved.Serial = 0
    options: dict[str, str] = {}
    games_started: saved.Serial = 0
    games_played: int = 0
    rested: bool = False
    intelligence: saved.Serial = 0
    following: saved.Label | None = None
    # Clues are kept as they were told, so that a change to the data cannot rewrite the story.
    clues: dict[str, list[saved.Prose]] = {}
    endings: dict[str, saved.Prose] = {}
    stores: Stores = field(default_factory=Stores)
    marks: list[saved.Label] = []
    # Both None until the first job is taken.
    camp: Camp | None = None
    story: Story | None = None


class Outcome(Struct, kw_only=True):
    """How one game went for one Reaper."""

    reaper: int
    name: saved.Label
    kills: saved.Total
    wounds: saved.Total
    xp: saved.Total
    status: ReaperStatus
    fate: saved.Prose = ""
    obituary: saved.Prose = ""
    player: saved.Label = ""

    @property
    def outcome(self) -> str:
        return "came home" if self.status == "active" else self.fate or self.status


class GameRecord(Struct, kw_only=True):
    number: int
    serial: saved.Total
    name: saved.Label
    scenario: str
    result: Result
    turns: saved.Total | None
    team: list[Outcome]
    objectives: dict[saved.Label, bool] = {}
    clues: list[saved.Prose] = []
    zombies_by_turn: list[saved.Total] = []
    notes: list[saved.Remark] = []
    # In a season: the game in a few sentences, its turning point first.
    telling: saved.Prose = ""
    # The players who ran hostiles.
    opponents: list[saved.Label] = []


class Crew:
    """The campaign between games, with the rules in force."""

    def __init__(
        self,
        rules: Rules,
        campaign: Campaign,
        roster: list[Reaper],
        log: Log,
        read_results: Callable[[], dict[str, list[str]]] = dict,
    ) -> None:
        self.read_results = read_results
        self.rules = rules
        self.campaign = campaign
        self.roster = roster
        self.log = log
        self.say = log.say
        self.forbid = log.forbid

    @cached_property
    def _results(self) -> dict[str, list[str]]:
        results: dict[str, list[str]] = {}
        for name, each in self.read_results().items():
            results.setdefault(fold(name), []).extend(each)
        return results

    def results_of(self, mission: str) -> list[str]:
        """How each game of it ended. The debrief adds to this before its record is stored."""
        return self._results.setdefault(fold(mission), [])

    @property
    def numbers(self) -> Numbers:
        return self.rules.numbers

    @property
    def active(self) -> list[Reaper]:
        return [reaper for reaper in self.roster if reaper.status == "active"]

    @property
    def returned(self) -> list[Reaper]:
        return [reaper for reaper in self.roster if reaper.status == "zombie"]

    @property
    def fit(self) -> list[Reaper]:
        return [r for r in self.active if r.wounds < self.numbers.wounds_out and not r.bed]

    @property
    def options(self) -> dict[str, str]:
        return in_force(self.campaign.options)

    @property
    def season(self) -> SeasonRules:
        return self.rules.season

    @property
    def story(self) -> Story:
        """Only of a campaign that has a camp."""
        assert self.campaign.story
        return self.campaign.story

    @property
    def weeks_gone(self) -> int:
        """Games that were not weeks count too, so that the board moves on before a season."""
        camp = self.campaign.camp
        return self.campaign.games_played + (camp.rests if camp else 0)

    @property
    def running(self) -> Camp | None:
        """The camp, if weeks are passing in it."""
        camp = self.campaign.camp
        going = camp and not camp.fallen and self.options["camp"] == "on"
        return camp if going else None

    def by_id(self, number: int | None) -> Reaper:
        return next(reaper for reaper in self.roster if reaper.id == number)

    def reaper(self, text: str) -> Reaper:
        """A prefix means the living first, so that the fallen do not lengthen their names."""
        everyone = {reaper.name: reaper for reaper in self.roster}
        living = [reaper.name for reaper in self.active]
        among = living if matches(text, living) or not matches(text, everyone) else everyone
        return everyone[same(text, everyone) or pick(text, among, "Reaper called")]
