"""What the team has put by. A campaign has stores, and so does a game."""

from typing import NamedTuple

from msgspec import Struct

from campaign.rules.model import saved
from campaign.rules.wording import words


class Stores(Struct, kw_only=True):
    kits: saved.Stock = 0
    flares: saved.Stock = 0
    supplies: saved.Stock = 0
    weapons: list[saved.Label] = []

    def count(self, key: str) -> int:
        return int(getattr(self, key))

    def add(self, key: str, number: int) -> None:
        setattr(self, key, self.count(key) + number)

    def listed(self) -> list[str]:
        held = [kind.so_many(self.count(key)) for key, kind in COUNTED.items() if self.count(key)]
        return held + self.weapons


class Counted(NamedTuple):
    """A kind of store that is only a number."""

    effect: str  # the key that gives it in a chart row
    one: str
    many: str = ""
    # It goes out with the team. Otherwise a game only adds what it finds.
    carried: bool = True
    # The number in the rules that says how many are issued afresh for each game.
    issued: str | None = None

    def so_many(self, number: int) -> str:
        return words.counted(number, self.one, self.many)


COUNTED = {
    "flares": Counted("flare", "flare", issued="flares"),
    "kits": Counted("kit", "medical kit"),
    "supplies": Counted("supplies", "supply", "supplies", carried=False),
}
