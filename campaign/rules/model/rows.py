"""What a chart row says and leads on to. Rolling one with no game needs only this."""

from collections.abc import Callable, Mapping

from campaign.rules.chance.chart import ON_THE_TABLE, Chart, Effects, Row, Upshot, roll_on
from campaign.rules.chance.conditions import COUNTS, MISSIONS, When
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
    allows: Callable[[Effects], bool] = lambda _: True,
) -> Action[None]:
    """Take a row, and each that it leads on to. A run of "roll again" stops in the end."""
    for rolled in range(1, LONGEST_CHAIN + 1):
        if not allows(row):
            row = Effects(text="Nothing comes of it.")
        yield from take(source, row)
        following = find(row.chart) if row.chart and rolled < LONGEST_CHAIN else None
        if following is None:
            return
        source, (_, row) = following.name, (yield from roll(following))


def finds(row: Effects) -> Stores:
    found = Stores(weapons=[row.weapon] if row.weapon else [])
    for key, kind in COUNTED.items():
        found.add(key, max(getattr(row, kind.effect), 0))
    return found


def losses(row: Effects) -> Stores:
    lost = Stores()
    for key, kind in COUNTED.items():
        lost.add(key, max(-getattr(row, kind.effect), 0))
    return lost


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
        *(f"-{each}" for each in losses(row).listed()),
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
        *_in_camp(row, {}),
        row.chart and f"roll on {row.chart}",
    ]
    return "; ".join(str(part) for part in parts if part)


def _in_camp(row: Effects, names: Mapping[str, str]) -> list[object]:
    anyone = {"reaper": "a Reaper", "person": "one of the camp", "place": "a place"}
    whom = names.get(row.whom or "") or anyone.get(row.whom or "", row.whom)
    other = names.get(row.bond or "", f"a {row.bond}")
    fates = {"leaves": "leaves the camp", "enlists": "joins the Reapers"}
    return [
        row.people and f"{row.people:+} {'person' if abs(row.people) == 1 else 'people'}",
        row.threat and f"{row.threat:+} threat",
        row.wounds > 0 and f"{whom} takes {counted(row.wounds, 'wound')}",
        row.wounds < 0 and f"{whom} heals {counted(-row.wounds, 'wound')}",
        row.bed and f"{whom} is out for {counted(row.bed, 'week')}",
        row.fate and f"{whom} {fates.get(row.fate, row.fate)}",
        row.gear and f"{f'{whom} gets ' if whom else ''}the {row.gear}",
        row.nickname and f"{whom} is called {row.nickname}",
        row.bond and f"a bond for {whom} and {other}",
        row.state and f"{whom} is {'no longer overrun' if row.state == 'visited' else row.state}",
        row.mark and (f"{whom} is {row.mark}" if whom else "it will be remembered"),
        row.unmark and (f"{whom} is no longer {row.unmark}" if whom else "the matter is closed"),
        row.job and f"a better-paid {row.job} job next week",
        row.then and f"more comes of it in {counted(row.weeks, 'week')}",
    ]


def as_terms(row: Effects, names: Mapping[str, str]) -> str:
    """A camp choice's effects, given who plays each role. Gains and costs have their signs."""
    learner = names.get(row.whom or "", "a Reaper" if row.whom else "each Reaper")
    next_game = describe(Upshot.of(row, ON_THE_TABLE))
    parts = [
        *(f"-{each}" for each in losses(row).listed()),
        *(f"+{each}" if each[0].isdigit() else f"a {each}" for each in finds(row).listed()),
        row.clue and f"+{counted(row.clue, 'clue')}",
        row.xp and f"+{row.xp} xp for {learner}",
        *_in_camp(row, names),
        next_game and f"in the next game, {next_game.replace(';', ',')}",
        row.chart and f"roll on {row.chart}",
    ]
    return "; ".join(str(part) for part in parts if part)


def condition(when: When) -> str:
    parts = [f"{key} is {getattr(when, key)}" for key in COUNTS if getattr(when, key)]
    others = [
        when.built and f"the {when.built} is built",
        when.mark and f"there is the mark {when.mark}",
        when.no_mark and f"there is no mark {when.no_mark}",
        when.foe and f"the foe is {when.foe}",
        when.after and f"last week had the deed {when.after}",
        *(getattr(when, key) and f"{getattr(when, key)} has been {key}" for key in MISSIONS),
        when.chance and f"a {when.chance}% chance comes up",
    ]
    return " and ".join(parts + [each for each in others if each])


def with_effects(row: Effects, telling: int = 0) -> str:
    text, effects = row.telling(telling), describe(row)
    told = f"{text} ({effects})" if text and effects else text or effects
    return f"Only if {condition(row.when)}: {told}" if row.when else told
