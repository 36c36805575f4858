"""Charts: dice, and a row of text and effects for each total."""

from bisect import bisect_right
from collections.abc import Mapping

from msgspec import Struct, field

from campaign.rules.chance.fields import Count, DiceText, Name
from campaign.rules.chance.questions import Action, total
from campaign.rules.wording.words import counted, so_many

LONGEST_CHAIN = 50


class Row(Struct, frozen=True, kw_only=True):
    low: int = field(name="from", default=0)
    high: int = field(name="to", default=0)
    text: str
    zombies: DiceText | None = None
    type: Name = "zombie"
    where: Name | None = None
    humans: DiceText | None = None
    who: Name = "survivor"
    noise: Count = 0
    clue: Count = 0
    flare: Count = 0
    kit: Count = 0
    weapon: Name | None = None
    open: Name | None = None
    close: Name | None = None
    chart: Name | None = None

    def effects(self) -> str:
        """The row's effects in words, for when nothing is there to apply them."""
        where = f", {self.where}" if self.where else ""
        parts = [
            self.zombies and so_many(self.zombies, self.type) + where,
            self.humans and so_many(self.humans, self.who) + where,
            self.noise and counted(self.noise, "noise die", "noise dice"),
            self.clue and counted(self.clue, "clue"),
            self.flare and counted(self.flare, "flare"),
            self.kit and counted(self.kit, "medical kit"),
            self.weapon and f"weapon: {self.weapon}",
            self.open and f"{self.open} opens",
            self.close and f"{self.close} closes",
            self.chart and f"roll on {self.chart}",
        ]
        return "; ".join(str(part) for part in parts if part)

    def with_effects(self) -> str:
        effects = self.effects()
        return f"{self.text} ({effects})" if effects else self.text


class Chart(Struct, frozen=True, kw_only=True):
    name: Name = ""
    about: str = ""
    dice: DiceText
    rows: tuple[Row, ...]

    def row(self, rolled: int) -> Row:
        """A total beyond either end uses the end row."""
        return self.rows[max(bisect_right(self.rows, rolled, key=lambda row: row.low) - 1, 0)]


def roll_on(chart: Chart, modifier: int = 0, figure: str | None = None) -> Action[tuple[int, Row]]:
    rolled = modifier + (yield from total("chart", f"Chart {chart.name}", chart.dice, figure))
    return rolled, chart.row(rolled)


def further(row: Row, charts: Mapping[str, Chart], rolled_so_far: int) -> Chart | None:
    """The chart that a row leads on to. A run of "roll again" stops in the end."""
    return charts.get(row.chart) if row.chart and rolled_so_far < LONGEST_CHAIN else None
