"""From format 2 to format 3. A new field whose default suits an old campaign needs no line here.

Its journal holds patches in place of whole records. Those are made after the last migration.
"""

from operator import itemgetter

from campaign.store.migrations.walker import Migration, Plain
from campaign.store.patches import outward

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
    """Its answers stay as typed, and `as_begun` names the questions that they would not fit."""
    told, answers = old["args"].get("told", {}), {a["key"]: a["text"] for a in old["answers"]}
    kept = []
    if told.keys() - {"team"}:
        kept += ["put_down", "rescued"]
    elif ("finds" if at_a_terminal else "dead") in answers:
        kept += ["used", "rescued"] if at_a_terminal else ["objectives", "finds", "used", "rescued"]
    if not answers.get("result", "typed").strip():
        kept.append("result")
    if answers.keys() & {"left_behind", "body"} and "who_left" not in answers:
        kept.append("who_left")
    told = told | {"as_begun": " ".join(kept)} if kept else told
    return old | {"args": old["args"] | {"told": told}}


def _unconfirmed(request: Plain | None, game: Plain | None) -> bool:
    if not request or request.get("answers"):
        return False
    if request.get("args", {}).get("careful") and game:
        waiting = (
            f["status"] == "standing" and not (f["drawn"] or f["actions"]) for f in game["figures"]
        )
        return game["options"].get("initiative", "free") != "free" and any(waiting)
    return request["name"] in ("rest", "recruit") and bool(request["args"].get("ask"))


def _rosters(whole: Plain) -> dict[int, list[Plain]]:
    """The roster as it stands after each number of steps."""
    head, journal = whole["desk"]["head"], whole["journal"]
    found = {head: whole["roster"]}
    for way in outward(min(head, len(journal)), len(journal)):
        roster = {f"reaper/{each['id']}": each for each in whole["roster"]}
        for number in way:
            images = journal[number - 1]["images"]
            roster |= {key: each for key, each in images.items() if key.startswith("reaper/")}
            found[number - (number <= head)] = [*filter(None, roster.values())]
    return found


def _with_its_team(request: Plain | None, roster: list[Plain], frozen: Plain) -> Plain | None:
    """Enter for a recorded job's team meant the fittest, and now means the best."""
    answers = request.get("answers", []) if request else []
    if not (request and answers and answers[0]["key"] == "team" and not answers[0]["text"].strip()):
        return request
    plan, rules = (frozen.get(request["args"].get(key)) for key in ("scenario", "rulebook"))
    if not (plan and rules and roster and request["args"].get("job") is not None):
        return request
    numbers, active = rules["numbers"], [r for r in roster if r["status"] == "active"]
    able = sorted((r for r in active if r["wounds"] < numbers["wounds_out"]), key=itemgetter("id"))
    fit = [r for r in able if not r.get("bed")] or able
    team = sorted(fit, key=itemgetter("wounds"))[: plan["team"]["size"] or numbers["team_size"]]
    names = ", ".join(r["name"] for r in fit if r in team)
    return request | {"answers": [answers[0] | {"text": names}, *answers[1:]]}


def _with_teams(whole: Plain) -> Plain:
    rosters, old = _rosters(whole), whole["desk"]

    def at(head: int, request: Plain | None) -> Plain | None:
        return _with_its_team(request, rosters.get(head, []), whole["frozen"])

    desk = old | {
        "open": at(old["head"], old.get("open")),
        "undone": at(old.get("undone_at", 0), old.get("undone")),
        "before_back": [[head, at(head, each)] for head, each in old.get("before_back", [])],
    }
    journal = [
        each | {"step": each["step"] | {"command": at(head, each["step"]["command"])}}
        for head, each in enumerate(whole["journal"])
    ]
    return whole | {"desk": desk, "journal": journal}


def first(old: Plain) -> Plain:
    """An action whose cost he had yet to agree to is put by, where redo finds it."""
    # Slow to import, and needed only by an upgrade.
    from campaign.store.migrations.first_cast import with_a_story

    whole = with_a_story(_with_teams(old))
    desk = whole["desk"]
    if _unconfirmed(desk["open"], whole["game"]):
        desk |= {"open": None, "undone": desk["open"], "undone_at": desk["head"], "before_back": []}
    return whole


MIGRATION = Migration(game=_with_job_board, command=command, rulebook=rulebook, first=first)
