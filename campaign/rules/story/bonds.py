"""Bonds between Reapers. Their effect on the table is in rules/battle/cool.py."""

from itertools import combinations

from campaign.rules.model.roster import GRIEVING, Crew, Reaper
from campaign.rules.model.story import Actor, Deed, Life
from campaign.rules.wording.words import dice, spelt


def comrade(crew: Crew, reaper: Reaper) -> Reaper | None:
    return next((each for each in crew.roster if each.name == reaper.bond), None)


def life(crew: Crew, reaper: Reaper) -> Life:
    return crew.story.lives.setdefault(str(reaper.id), Life())


def untie(crew: Crew, reaper: Reaper) -> None:
    for each in crew.active:
        each.bond = None if each.bond == reaper.name else each.bond
    reaper.bond = None


def tie(crew: Crew, one: Reaper, other: Reaper) -> None:
    untie(crew, one)
    untie(crew, other)
    one.bond, other.bond = other.name, one.name


def bring_together(crew: Crew, one: Reaper, other: Reaper) -> None:
    """Each has only one bond, so whoever is left out is named."""
    for each in (one, other):
        if each.bond not in (None, one.name, other.name):
            crew.say("befell", f"The bond between {each.name} and {each.bond} is at an end.")
    tie(crew, one, other)


def lose(crew: Crew, dead: Reaper) -> Deed | None:
    """The dead keep their comrade's name, for the obituary."""
    left = comrade(crew, dead)
    if left is None or left.status != "active" or left.bond != dead.name:
        return None
    left.bond = None
    left.marks += [GRIEVING] * (GRIEVING not in left.marks)
    fewer = dice(crew.rules.story.bond_dice)
    text = f"{left.name} takes the loss of {dead.name} hard: {fewer} less for Cool, for one game."
    crew.say("bond_lost", text, figure=left.name, mourns=[dead.id])
    return Deed(kind="bereaved", doer=left.id, other=Actor("fallen", dead.id))


def restore(crew: Crew, reaper: Reaper) -> None:
    """He was not dead after all."""
    left = comrade(crew, reaper)
    if left and left.status == "active" and left.bond is None:
        left.bond, left.marks = reaper.name, [each for each in left.marks if each != GRIEVING]
    elif not (left and left.bond == reaper.name):
        reaper.bond = None


def after_game(crew: Crew, home: list[Reaper], deeds: list[Deed]) -> Deed | None:
    """At most one a game: for carrying or treating, or else for many games together."""
    by_id, pairs = {each.id: each for each in home}, list[tuple[Reaper, Reaper, str]]()
    for deed in deeds:
        helped = deed.other.number if deed.other and deed.other.kind == "reaper" else None
        if deed.kind in ("carried", "treated") and deed.doer in by_id and helped in by_id:
            pairs.append((by_id[deed.doer or 0], by_id[helped or 0], "After that"))
    for one, other in combinations(sorted(home, key=lambda each: each.id), 2):
        together = life(crew, one).together
        together[str(other.id)] = games = together.get(str(other.id), 0) + 1
        if games >= crew.rules.story.bond_after:
            pairs.append((one, other, f"After {spelt(games)} games side by side"))
    for one, other, why in pairs:
        if not (one.bond or other.bond or GRIEVING in one.marks + other.marks):
            tie(crew, one, other)
            text = f"{why}, {one.name} and {other.name} have a bond."
            crew.say("bonded", text, figure=one.name, other=other.name)
            return Deed(kind="bonded", doer=one.id, other=Actor("reaper", other.id))
    return None
