"""Charts: dice, and a row of text and effects for each total."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal
from zlib import crc32

from msgspec import Struct, field, json

from campaign.rules.chance.conditions import When
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.fields import Count, DiceText, Modifier, Name, PlaceState, Positive
from campaign.rules.chance.questions import Action, total
from campaign.rules.wording.notation import OPEN_END, show_ranges

# An effect that needs the other place waits: for the next game, or for the debrief.
ON_THE_TABLE = (
    *("zombies", "type", "where", "humans", "who", "called", "noise", "hit"),
    *("smoke", "light", "horde"),
)
ON_SOMEONE = ("wounds", "bed", "fate", "gear", "nickname", "bond")
IN_CAMP: tuple[str, ...] = (
    "people",
    "threat",
    "mark",
    "unmark",
    "then",
    "weeks",
    "job",
    "state",
    "whom",
)
IN_CAMP += ON_SOMEONE


class Effects(Struct, frozen=True, kw_only=True):
    """Something told, and what comes of it, in rules/effects.py or rules/camp/consequences.py."""

    text: str
    when: When | None = None
    # Other ways to tell it, used in turn.
    also: tuple[str, ...] = ()
    zombies: DiceText | None = None
    type: Name = "zombie"
    where: Name | None = None
    humans: DiceText | None = None
    who: Name = "survivor"
    # What the one who comes on is called.
    called: Name | None = None
    noise: Count = 0
    clue: Count = 0
    flare: Modifier = 0
    kit: Modifier = 0
    supplies: Modifier = 0
    xp: Count = 0
    hit: Count = 0
    weapon: Name | None = None
    open: Name | None = None
    close: Name | None = None
    lock: Name | None = None
    unlock: Name | None = None
    # For this many turns, to the spot named by `at`.
    lure: Count = 0
    at: Name | None = None
    smoke: Count = 0
    light: bool = False
    # Steps along the horde's waves, forward or back.
    horde: Modifier = 0
    chart: Name | None = None
    people: Modifier = 0
    threat: Modifier = 0
    # A camp event that comes in so many `weeks`, and a goal for a job on the next board.
    then: Name | None = None
    weeks: Positive = 1
    job: Name | None = None
    # The rest are done to `whom`: a role, or any reaper, person or place.
    whom: Name | None = None
    mark: Name | None = None
    unmark: Name | None = None
    wounds: Modifier = 0
    bed: Count = 0
    fate: Literal["leaves", "returns", "dies", "enlists", "retires"] | None = None
    gear: Name | None = None
    nickname: Name | None = None
    bond: Name | None = None
    state: PlaceState | None = None

    def telling(self, times: int) -> str:
        return (self.text, *self.also)[times % (1 + len(self.also))]


class Upshot(Effects, frozen=True, kw_only=True, omit_defaults=True):
    """Effects that need no words, and may be saved until their time comes."""

    text: str = ""

    @classmethod
    def of(cls, row: Effects, fields: Sequence[str] = Effects.__struct_fields__) -> "Upshot":
        return cls(**{name: getattr(row, name) for name in fields})

    def without(self, *fields: str) -> "Upshot":
        return Upshot.of(self, [each for each in Effects.__struct_fields__ if each not in fields])

    def for_nobody(self) -> "Upshot":
        """What is left when there is nobody to be its `whom`."""
        personal = ("whom", "xp", "mark", "unmark", "state", *ON_SOMEONE)
        return self.without(*personal) if self.whom else self


NOTHING = Upshot()


def slot_of(row: Effects) -> list[object]:
    """What a row is known by when it has been reworded."""
    return [*(getattr(row, key, None) for key in ("low", "label", "cue")), row.when]


def lot_of(row: Effects) -> int:
    """What tells a row from others with the same `chance`. A game saves it."""
    return crc32(json.encode((slot_of(row), Upshot.of(row))))


class Row(Effects, frozen=True, kw_only=True):
    low: int = field(name="from", default=0)
    high: int = field(name="to", default=0)


class Chart(Struct, frozen=True, kw_only=True):
    name: Name = ""
    about: str = ""
    dice: DiceText
    rows: tuple[Row, ...]

    def row(self, rolled: int) -> Row:
        """A total beyond either end uses the end row."""
        return self.rows[max(bisect_right(self.rows, rolled, key=lambda row: row.low) - 1, 0)]


def numbered(dice: str, rows: Sequence[Row]) -> list[tuple[str, Row]]:
    """Each row with its totals as they are written. An end row beyond the dice is open: 7+."""
    parsed = parse_dice(dice)
    shown = []
    for row in rows:
        low = -OPEN_END if row is rows[0] and row.low < parsed.lowest else row.low
        high = OPEN_END if row is rows[-1] and row.high > parsed.highest else row.high
        shown.append((show_ranges((low, high)), row))
    return shown


def roll_on(chart: Chart, modifier: int = 0, figure: str | None = None) -> Action[tuple[int, Row]]:
    rolled = modifier + (yield from total("chart", f"Chart {chart.name}", chart.dice, figure))
    return rolled, chart.row(rolled)
