"""Charts: dice, and a row of text and effects for each total."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct, field

from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.fields import Count, DiceText, Modifier, Name
from campaign.rules.chance.questions import Action, total
from campaign.rules.wording.notation import OPEN_END, show_ranges


class Effects(Struct, frozen=True, kw_only=True):
    """Something told, and what comes of it. rules/effects.py carries each out."""

    text: str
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
    flare: Count = 0
    kit: Count = 0
    supplies: Count = 0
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

    def telling(self, times: int) -> str:
        return (self.text, *self.also)[times % (1 + len(self.also))]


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
