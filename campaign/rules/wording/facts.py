"""The events that code reads: the simulator, the report and the front ends."""

from campaign.rules.wording.events import Facts


class DiceRolled(Facts):
    kind = "dice_rolled"
    key: str
    faces: list[int]
    by: str


class TeamDeployed(Facts):
    kind = "team_deployed"


class ZombiesPlaced(Facts):
    kind = "zombies_placed"
    count: int
    type: str
    where: str
    name: str | None
    bearings: list[int]
    entry: int | None = None


class BlipsPlaced(Facts):
    kind = "blips_placed"
    count: int
    where: str
    bearings: list[int]
    entry: int | None = None


class ZombiesLifted(Facts):
    """Up to `count` stragglers come on again."""

    kind = "zombies_lifted"
    count: int
    where: str
    entry: int | None = None


class HumansPlaced(Facts):
    kind = "humans_placed"
    figures: list[str]
    where: str
    bearings: list[int]
    entry: int | None = None


class ZombiesOrdered(Facts):
    """`figure` is whose gunfire draws those that see nobody."""

    kind = "zombies_ordered"
    drift: int | None
    figure: str | None


class NastyKilled(Facts):
    kind = "nasty_killed"
    figure: str
    type: str
    name: str | None


class Fled(Facts):
    kind = "fled"
    name: str


class Wounded(Facts):
    kind = "wounded"
    figure: str
    wounds: int


class PickedUp(Facts):
    kind = "picked_up"
    figure: str
    other: str


class Searched(Facts):
    kind = "searched"
    figure: str
    place: str


class Worked(Facts):
    kind = "worked"
    figure: str
    place: str


class FlareFired(Facts):
    kind = "flare_fired"
    figure: str


class WeekEnded(Facts):
    """The camp as the week left it. `job` is None for a rest."""

    kind = "week_ended"
    season: int
    week: int
    job: str | None
    won: bool | None
    ignored: list[str]
    supplies: int
    people: int
    threat: int


class SeasonEnded(Facts):
    kind = "season_ended"
    season: int
    fortune: str
