"""The tables, and the steps that bring an older save up to them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Column, Connection, Integer, LargeBinary, MetaData, Table, Text

APPLICATION_ID = int.from_bytes(b"REAP", "big")


class Migration(NamedTuple):
    """From one format to the next. It must convert the journal's images and frozen rules too."""

    save: Callable[[Connection], None]
    export: Callable[[dict[str, Any]], None]


MIGRATIONS: list[Migration] = []


def current_format() -> int:
    return 1 + len(MIGRATIONS)


def _columns(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


metadata = MetaData()

# The desk, the campaign, and any game or board game in progress.
states = Table("states", metadata, Column("key", Text, primary_key=True), *_columns(Text, "json"))
reapers = Table(
    "reapers",
    metadata,
    Column("id", Integer, primary_key=True),
    *_columns(Text, "name status"),
    *_columns(Integer, "move ranged melee cool wounds xp kills games"),
    *_columns(Text, "weapon skills rank role fate"),
)
games = Table(
    "games",
    metadata,
    Column("number", Integer, primary_key=True),
    *_columns(Text, "name result json"),
)
# Scenarios and rulebooks as games began with them. Games that share one store it once.
frozen = Table(
    "frozen", metadata, Column("digest", Text, primary_key=True), *_columns(Text, "json")
)
journal = Table(
    "journal",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("game", Integer, index=True),
    Column("turn", Integer),
    *_columns(Boolean, "joined"),
    *_columns(Text, "summary command events"),
    # The records on the other side of this step: before it, or after it while it is undone.
    *_columns(LargeBinary, "images"),
)
