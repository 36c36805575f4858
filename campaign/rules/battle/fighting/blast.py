"""A blast (house). It is many hits on each nasty, which still dies only on its own number."""

import re
from functools import partial

from campaign.rules.battle.contacts import candidates
from campaign.rules.battle.table import Table, Target
from campaign.rules.battle.wounds import take_a_life, wound_human
from campaign.rules.chance.picks import Pick, read_picks, split_names
from campaign.rules.chance.questions import Action, picks, successes
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick, same

Caught = list[tuple[Target, int]]


def _within_it(table: Table) -> dict[str, Target]:
    nasties: dict[str, Target] = {pack.label: pack for pack in table.game.nasties}
    return nasties | {figure.name: figure for figure in candidates(table)}


def _read(table: Table, text: str) -> list[Pick]:
    """A count may come first: `2 runners` is `runner 2`, and `3` alone is ordinary zombies."""
    there, chosen = _within_it(table), list[Pick]()
    for part in split_names(text, there):
        if not part[0].isdigit() or same(part, there):
            chosen += read_picks(part, there)
            continue
        for count, rest in re.findall(r"([0-9]{1,4})(?:[x×]\b)?([^0-9]*)", part):
            named = read_picks(rest, there)
            # Nobody says `3 ana` of one Ana.
            if not named or (count != "1" and isinstance(there[named[0].name], Figure)):
                named.insert(0, Pick(ZOMBIE))
            named[0].count = int(count)
            chosen += named
    return [each for each in chosen if each.number]


def caught_of(table: Table, chosen: list[Pick]) -> Caught:
    there, counts = _within_it(table), dict[str, int]()
    for each in chosen:
        name = pick(each.name, there, "figure or nasty called")
        counts[name] = counts.get(name, 0) + each.number
        most = target.count if isinstance(target := there[name], Pack) else 1
        if counts[name] > most:
            raise Refusal(f"The table has only {most} ({name}). Give a lower number.")
    return [(there[name], count) for name, count in counts.items() if count]


def blast(table: Table, where: str, radius: float, by: Figure) -> Action[None]:
    numbers, cause = table.numbers, f"the blast at {where}"
    text = f"Who is within {words.inches(radius)} of {where}?"
    text += " Blips are not harmed." * bool(table.game.blips)
    hint = f"3 zombies, {words.as_typed(by.name.lower())}; Enter for nobody"
    there = _within_it(table)
    limits = {name: each.count if isinstance(each, Pack) else 1 for name, each in there.items()}
    most = max([1, *limits.values()])
    take, read = partial(caught_of, table), partial(_read, table)
    caught: Caught = yield picks("caught", text, take, there, hint, read, most=most, limits=limits)
    for target, count in caught:
        if isinstance(target, Figure):
            if numbers.blast_hurts:
                yield from wound_human(
                    table, target, numbers.blast_hurts, cause, by=by, how="blasted"
                )
            continue
        needs, lead = table.types[target.type].killed_on, f"Blast on {target.label}"
        for _ in range(count):
            hits = numbers.blast_hits
            if (yield from successes("wound", lead, hits, needs, "kills", by.name, best=True)):
                yield from take_a_life(table, target, by, "blasted")
            else:
                table.say("nasty_unhurt", "It keeps coming.", figure=by.name)
