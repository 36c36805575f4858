"""A quick look into a save of any format. SQLAlchemy is too slow to import on a key press."""

import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

from campaign.store.folder import uri_of
from campaign.store.packing import unpacked


def revision_in(path: Path) -> int | None:
    try:
        with closing(sqlite3.connect(uri_of(path, "ro"), timeout=0.2, uri=True)) as connection:
            row = connection.execute("SELECT json FROM states WHERE key = 'desk'").fetchone()
        return int(json.loads(row[0])["revision"])
    except (sqlite3.Error, ArithmeticError, LookupError, TypeError, ValueError):
        return None


def _has_work(game: dict[str, Any], place: dict[str, Any]) -> bool:
    work, done = place.get("work"), game.get("worked", {}).get(place["name"], 0)
    return bool(work and done < work["turns"] * work["times"])


def names_in(path: Path) -> dict[str, list[str]]:
    """For Tab completion."""
    try:
        with closing(sqlite3.connect(uri_of(path, "ro"), timeout=0.2, uri=True)) as connection:
            rows = connection.execute("SELECT name FROM reapers WHERE status = 'active'")
            reapers = [name for (name,) in rows]
            row = connection.execute("SELECT json FROM states WHERE key = 'game'").fetchone()
            if row is None:
                return {"figure": reapers, "reaper": reapers}
            game = json.loads(row[0])
            query = "SELECT json FROM frozen WHERE digest = ?"
            stored = connection.execute(query, (game["scenario"],)).fetchone()[0]
        scenario = json.loads(unpacked(stored))
        nasties = [pack["name"] or pack["type"] for pack in game["nasties"]]
        locks = [place["name"] for place in scenario["places"] if place.get("locked")]
        return {
            "reaper": reapers,
            "figure": [figure["name"] for figure in game["figures"]],
            "target": nasties + [f["name"] for f in game["figures"] if f["side"] == "hostile"],
            "place": [place["name"] for place in scenario["places"]],
            "work": [place["name"] for place in scenario["places"] if _has_work(game, place)],
            "lock": [name for name in locks if name not in game.get("opened", [])],
            "load": [*(figure["name"] for figure in game["figures"]), *game.get("dropped", [])],
            "entry": list(game["entries"]),
            "objective": [objective["name"] for objective in scenario["objectives"]],
            "chart": list(scenario["charts"]),
            "type": list(scenario["types"]),
        }
    except (sqlite3.Error, zlib.error, LookupError, TypeError, ValueError):
        return {}
