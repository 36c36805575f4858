"""Field types for content. The notes on them drive both the file reader and the JSON Schema."""

from typing import Annotated, Literal

from msgspec import Meta

Name = Annotated[str, Meta(extra={"read": "name"})]
DiceText = Annotated[str, Meta(extra={"read": "dice"})]
RangeText = Annotated[str, Meta(extra={"read": "ranges"})]
Count = Annotated[int, Meta(ge=0, le=100)]
Owned = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Face = Annotated[int, Meta(ge=1, le=6)]
Turn = Annotated[int, Meta(ge=1, le=1000)]
Inches = Annotated[float, Meta(ge=0, le=1000)]
Point = tuple[Inches, Inches]

Stat = Literal["move", "ranged", "melee", "cool"]
Side = Literal["reaper", "survivor", "civilian", "hostile"]
Temperament = Literal["aggressive", "cautious", "panicked", "civilian"]
Situation = Literal["clear", "enemy", "zombies", "contact"]
Truth = Literal["true", "half_true", "trap"]
EntryState = Literal["open", "closed", "barricaded"]
PlaceState = Literal["visited", "cleared", "overrun"]
Terrain = Literal["building", "wood", "wall", "cover", "road", "water"]
Deed = Literal["move", "fire", "aim", "strike", "search", "carry", "flare", "treat", "other"]
