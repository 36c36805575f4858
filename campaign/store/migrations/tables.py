"""Reading an older save's tables as they are, into the export's shape."""

import zlib
from typing import Any

from msgspec import ValidationError, json
from sqlalchemy import Connection, inspect

from campaign.store.migrations.walker import Plain
from campaign.store.packing import unpacked


def read(connection: Connection, history: bool = True) -> Plain:
    """Without its history, it is only the campaign as it stands."""

    def rows(table: str) -> list[Plain]:
        found = connection.exec_driver_sql(f"SELECT * FROM {table} ORDER BY 1").all()
        return [row._asdict() for row in found]

    def past(table: str) -> list[Plain]:
        return rows(table) if history else []

    marked = inspect(connection).has_table("taken_back")
    try:
        states = {row["key"]: json.decode(row["json"]) for row in rows("states")}
        return {key: states.get(key) for key in ("campaign", "game", "board", "desk")} | {
            "roster": [_reaper(row) for row in rows("reapers")],
            "games": [json.decode(row["json"]) for row in past("games")],
            "journal": [_journalled(row) for row in past("journal")],
            "frozen": {row["digest"]: json.decode(unpacked(row["json"])) for row in past("frozen")},
            "taken_back": [row["mark"] for row in past("taken_back")] if marked else [],
        }
    except (KeyError, TypeError) as error:
        raise ValidationError("a column is missing or holds the wrong type") from error


def _reaper(row: Plain) -> Any:
    if "json" in row:
        return json.decode(row["json"])
    # Format 1 had a column for each field.
    return row | {"skills": json.decode(row["skills"])}


def _journalled(row: Plain) -> Plain:
    step = row | {key: json.decode(row[key]) for key in ("command", "events")}
    held = "patches" if "patches" in row else "images"
    other_side = json.decode(zlib.decompress(step.pop(held)))
    return {"step": step | {"joined": bool(row["joined"])}, held: other_side}
