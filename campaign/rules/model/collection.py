"""What the player owns. Generated missions use nothing else."""

from msgspec import Struct

from campaign.rules.chance.fields import Name, Owned, Point, Positive, Terrain
from campaign.rules.model.game import ZOMBIE

SIDES = ("civilian", "survivor", "hostile")


class TerrainPiece(Struct, frozen=True):
    name: Name
    kind: Terrain
    size: Point
    count: Positive = 1


class Collection(Struct, frozen=True):
    table: Point = (36.0, 36.0)
    # Nasties by type and other humans by side. With no zombies listed, there are enough.
    miniatures: dict[Name, Owned] = {}
    stand_ins: bool = True
    terrain: tuple[TerrainPiece, ...] = ()

    @property
    def zombies(self) -> int | None:
        return self.miniatures.get(ZOMBIE)

    def nasties(self, kind: str) -> int | None:
        """How many of a type can be fielded, or None for as many as there are zombies."""
        if kind in self.miniatures:
            return self.miniatures[kind]
        return None if self.stand_ins or kind == ZOMBIE else 0

    def humans(self, side: str) -> int:
        return self.miniatures.get(side, 0)
