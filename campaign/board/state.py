"""The board and its figures. These records are saved, so a change here raises the save format."""

import re
from functools import cache
from typing import Annotated

from msgspec import Struct

from campaign.rules.model import saved
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import quoted

GROUND = {".": "open", "f": "forest", "w": "water", "s": "swamp"}
OWN_GROUND = {"green": "f", "blue": "w", "glow": "s"}
MOST_PLAYERS = 4
MOST_SQUARES = 26

Square = tuple[int, int]


class Map(Struct, frozen=True):
    name: saved.Prose
    rows: tuple[str, ...]  # north first

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def players(self) -> int:
        return len({mark for row in self.rows for mark in row if mark.isdigit()})

    def at(self, square: Square) -> str:
        return self.rows[-1 - square[1]][square[0]]

    def squares(self, mark: str) -> list[Square]:
        """The squares with this mark, in reading order."""
        return [
            (x, len(self.rows) - 1 - down)
            for down, row in enumerate(self.rows)
            for x, each in enumerate(row)
            if each == mark
        ]

    def square(self, text: str) -> Square:
        found = re.fullmatch(r"([a-z])([0-9]{1,3})", text.lower())
        square = (ord(found[1]) - ord("a"), int(found[2]) - 1) if found else None
        if square not in neighbours(self.width, len(self.rows)) or square is None:
            last = name_of((self.width - 1, len(self.rows) - 1))
            raise Refusal(f"{quoted(text)} is not on the map. Squares run from a1 to {last}.")
        return square


class Piece(Struct):
    player: int
    type: str
    square: Square
    # Both are cleared as each turn begins.
    left: list[Square] = []
    attacked: bool = False


class Board(Struct, kw_only=True):
    map: Map
    players: Annotated[int, saved.up_to(MOST_PLAYERS, least=2)]
    pieces: list[Piece]
    computers: list[int] = []
    bonus: Annotated[int, saved.up_to(saved.MOST_STAT)] = 0
    stacking: bool = False
    # A figure may go back over a square, and share an enemy's without attacking.
    as_published: bool = False
    to_move: int | None = None
    pips: Annotated[int, saved.up_to(6)] = 0
    winner: int | None = None
    turns_since_fight: saved.Serial = 0

    def on(self, square: Square) -> list[Piece]:
        return [piece for piece in self.pieces if piece.square == square]

    def enemy_of(self, piece: Piece) -> Piece | None:
        """The one that shares its square."""
        return next(
            (other for other in self.on(piece.square) if other.player != piece.player), None
        )

    def bonus_for(self, kind: str, square: Square) -> int:
        """A figure adds to attack and defence on its own ground."""
        return self.bonus if self.map.at(square) == OWN_GROUND[kind] else 0


def name_of(square: Square) -> str:
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


def steps_between(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


@cache
def neighbours(width: int, height: int) -> dict[Square, list[Square]]:
    """The eight directions from each square, straight ones first."""
    ways = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)]
    return {
        (x, y): [
            (x + dx, y + dy) for dx, dy in ways if 0 <= x + dx < width and 0 <= y + dy < height
        ]
        for x in range(width)
        for y in range(height)
    }
