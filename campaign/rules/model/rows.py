"""What a chart row says and leads on to. Rolling one with no game needs only this."""

from collections.abc import Callable

from campaign.rules.chance.chart import Chart, Effects, Row, roll_on
from campaign.rules.chance.questions import Action
from campaign.rules.model.stores import COUNTED, Stores
from campaign.rules.wording.words import counted, so_many

LONGEST_CHAIN = 50
Roll = Callable[[Chart], Action[tuple[int, Row]]]


def chain(
    source: str,
    row: Effects,
    find: Callable[[str], Chart | None],
    take: Callable[[str, Effects], Action[None]],
    roll: Roll = roll_on,
) -> Action[None]:
    """Take a row, and each that it leads on to. A run of "roll again" stops in the end."""
    for rolled in range(1, LONGEST_CHAIN + 1):
        yield from take(source, row)
        following = find(row.chart) if row.chart and rolled < LONGEST_CHAIN else None
        if following is None:
            return
        source, (_, row) = following.name, (yield from roll(following))


def finds(row: Effects) -> Stores:
    found = Stores(weapons=[row.weapon] if row.weapon else [])
    for key, kind in COUNTED.items():
        found.add(key, getattr(row, kind.effect))
    return found


def _turns(number: int) -> str:
    return counted(number, "turn")


def describe(row: Effects) -> str:
    where = f", {row.where}" if row.where else ""
    nearer = "nearer" if row.horde > 0 else "further off"
    found = finds(row)
    found.weapons = [f"weapon: {weapon}" for weapon in found.weapons]
    parts = [
        row.zombies and so_many(row.zombies, row.type) + where,
        row.humans and so_many(row.humans, row.who) + where,
        row.noise and counted(row.noise, "noise die", "noise dice"),
        row.clue and counted(row.clue, "clue"),
        *found.listed(),
        row.xp and f"{row.xp} xp",
        row.hit and f"{counted(row.hit, 'hit')} on a Reaper",
        row.open and f"{row.open} opens",
        row.close and f"{row.close} closes",
        row.lock and f"{row.lock} is locked",
        row.unlock and f"{row.unlock} is unlocked",
        row.lure and f"draws the dead{f' to {row.at}' if row.at else ''} for {_turns(row.lure)}",
        row.smoke and f"smoke for {_turns(row.smoke)}",
        row.light and "lights the whole table",
        row.horde and f"the horde is {_turns(abs(row.horde))} {nearer}",
        row.chart and f"roll on {row.chart}",
    ]
    return "; ".join(str(part) for part in parts if part)


def with_effects(row: Effects, telling: int = 0) -> str:
    text, effects = row.telling(telling), describe(row)
    return f"{text} ({effects})" if text and effects else text or effects
