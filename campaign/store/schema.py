"""The tables of the present format."""

from typing import Any

from sqlalchemy import Boolean, Column, Integer, LargeBinary, MetaData, Table, Text

APPLICATION_ID = int.from_bytes(b"REAP", "big")


def _columns(kind: Any, names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


metadata = MetaData()

# The desk, the campaign, and any game or board game in progress.
states = Table("states", metadata, Column("key", Text, primary_key=True), *_columns(Text, "json"))
reapers = Table(
    "reapers",
    metadata,
    Column("id", Integer, primary_key=True),
    *_columns(Text, "name status json"),
)
games = Table(
    "games",
    metadata,
    Column("number", Integer, primary_key=True),
    *_columns(Text, "name result json"),
)
# Scenarios and rulebooks as games began with them, through `packing`. A shared one is stored once.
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
    *_columns(Text, "summary command events mark"),
    # To the records on the other side of this step: before it, or after it while it is undone.
    *_columns(LargeBinary, "patches"),
)
# The marks of steps that were undone and then played over.
taken_back = Table("taken_back", metadata, Column("mark", Text, primary_key=True))
