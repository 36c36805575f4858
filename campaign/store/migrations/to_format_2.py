"""From format 1 to format 2. A new field whose default suits an old campaign needs no line here."""

from functools import partial

from campaign.store.migrations.walker import Migration, Plain


def _with_stores(old: Plain, weapons: str) -> Plain:
    new = dict(old)
    counts = {key: new.pop(key, 0) for key in ("kits", "flares")}
    new["stores"] = counts | {"weapons": new.pop(weapons, [])}
    return new


campaign = partial(_with_stores, weapons="armoury")
game = partial(_with_stores, weapons="weapons")


def command(old: Plain) -> Plain:
    args = dict(old.get("args", {}))
    if old["name"] == "board move":
        args["piece"] = args.pop("kind", None)
    return old | {"args": args}


def rulebook(old: Plain) -> Plain:
    """A game in progress gets the new numbers as format 2 first gave them."""
    terrain = {"cover_penalty": 1, "wall_cost": 2, "opens_on": 4, "hold_range": 6}
    return old | {"numbers": terrain | old["numbers"]}


MIGRATION = Migration(campaign=campaign, game=game, command=command, rulebook=rulebook)
