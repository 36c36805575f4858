"""From format 2 to format 3. A new field whose default suits an old campaign needs no line here.

Its journal holds patches in place of whole records. Those are made after the last migration.
"""

from campaign.store.migrations.walker import Migration, Plain

# For a game begun before there were seasons. It has no camp, so only the injuries can come up.
_SEASON: Plain = {
    **dict.fromkeys(("weeks", "people", "attack_at"), 1),
    **dict.fromkeys(("supplies", "threat", "threat_each_season", "after_attack"), 0),
    **dict.fromkeys(("attack_takes_people", "attack_takes_supplies", "recruit_cost"), 0),
    **dict.fromkeys(("cure_cost", "room", "hands", "clue_chance", "written_chance"), 0),
    **{key: {"danger": "normal", "supplies": "0"} for key in ("defence", "final")},
    **{key: {} for key in ("paces", "slots", "goals", "buildings", "epilogues")},
    "leave_when_hungry": "0",
    "injured_with": 2,
    "injuries": [{"up_to": n, "result": r} for n, r in ((2, "point"), (4, "bed"), (6, "scar"))],
    "weeks_in_bed": 2,
    "lost_points": {
        "move": "a bad knee",
        "ranged": "a clouded eye",
        "melee": "a stiff shoulder",
        "cool": "the shakes",
    },
    "scars": [{"name": "a seam from ear to chin", "nickname": "Zip"}],
}


def rulebook(old: Plain) -> Plain:
    return old | {"season": old.get("season") or _SEASON}


def _with_job_board(old: Plain) -> Plain:
    return {"job_board" if key == "board" else key: value for key, value in old.items()}


def command(old: Plain) -> Plain:
    return old | {"args": _with_job_board(old.get("args", {}))}


MIGRATION = Migration(game=_with_job_board, command=command, rulebook=rulebook)
