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


_NUMBERS = {"reach": 1, "blip_range": 8, "lift_beyond": 12, "smoke_sight": 4}
_NUMBERS |= {"blast_hits": 4, "blast_hurts": 1}


def rulebook(old: Plain) -> Plain:
    return old | {"season": old.get("season") or _SEASON, "numbers": _NUMBERS | old["numbers"]}


def _with_job_board(old: Plain) -> Plain:
    return {"job_board" if key == "board" else key: value for key, value in old.items()}


def command(old: Plain) -> Plain:
    """`pay` and `skip` are now asked by the prompt and the page, before the command is sent."""
    args = _with_job_board(old.get("args", {}))
    args = {key: value for key, value in args.items() if key not in ("ask", "careful")}
    answers = [each for each in old.get("answers", []) if each["key"] not in ("pay", "skip")]
    new = old | {"args": args, "answers": answers}
    return _record(new, old["args"].get("ask", False)) if old["name"] == "record" else new


def _record(old: Plain, at_a_terminal: bool) -> Plain:
    """Questions that it has got past without being asked are told the answers that it assumed."""
    told, answers = dict(old["args"].get("told", {})), old["answers"]
    lists = ("team", "kills", "wounds", "dead", "put_down", "objectives", "finds")
    if flags := told.keys() - {"team"}:
        told.setdefault("put_down", "")
    if flags or any(each["key"] == ("finds" if at_a_terminal else "dead") for each in answers):
        told |= {each["key"]: each["text"] for each in answers if each["key"] in lists}
        told["rescued"], answers = "none", [each for each in answers if each["key"] not in lists]
    return old | {"args": old["args"] | {"told": told}, "answers": answers}


def _unconfirmed(request: Plain | None, game: Plain | None) -> bool:
    if not request or request.get("answers"):
        return False
    if request.get("args", {}).get("careful") and game:
        waiting = (
            f["status"] == "standing" and not (f["drawn"] or f["actions"]) for f in game["figures"]
        )
        return game["options"].get("initiative", "free") != "free" and any(waiting)
    return request["name"] in ("rest", "recruit") and bool(request["args"].get("ask"))


def _with_its_team(request: Plain | None, whole: Plain) -> Plain | None:
    """Enter for a recorded job's team meant the fittest, and now means the best."""
    answers = request.get("answers", []) if request else []
    if not (request and answers and (answers[0]["key"], answers[0]["text"]) == ("team", "")):
        return request
    plan, rules = (whole["frozen"].get(request["args"][key]) for key in ("scenario", "rulebook"))
    if not (plan and rules):
        return request
    numbers, active = rules["numbers"], [r for r in whole["roster"] if r["status"] == "active"]
    fit = [r for r in active if r["wounds"] < numbers["wounds_out"] and not r.get("bed")]
    team = sorted(fit, key=lambda r: r["wounds"])[: plan["team"]["size"] or numbers["team_size"]]
    names = ", ".join(r["name"] for r in fit if r in team)
    return request | {"answers": [answers[0] | {"text": names}, *answers[1:]]}


def desk(whole: Plain) -> Plain:
    """An action whose cost he had yet to agree to is put by, where redo finds it."""
    new: Plain = whole["desk"] | {"open": _with_its_team(whole["desk"].get("open"), whole)}
    if _unconfirmed(new["open"], whole["game"]):
        new |= {"open": None, "undone": new["open"], "undone_at": new["head"], "before_back": []}
    return new


MIGRATION = Migration(game=_with_job_board, command=command, rulebook=rulebook, desk=desk)
