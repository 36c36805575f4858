"""The one place where a chart row or an event takes effect on the table."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from campaign.rules.battle import distractions, places
from campaign.rules.battle.arriving import horde
from campaign.rules.battle.arriving.arrivals import bring_on, roll_noise, set_entry
from campaign.rules.battle.humans import bring_humans
from campaign.rules.battle.table import Table
from campaign.rules.battle.wounds import wound_human
from campaign.rules.chance.chart import IN_CAMP, NOTHING, Effects, Upshot, roll_on
from campaign.rules.chance.questions import Action, draw_from
from campaign.rules.model.game import Figure, Owed
from campaign.rules.model.rows import chain, describe, finds, losses
from campaign.rules.model.scenario import AT_BLIP, HERE, SCATTERED, Group, Humans
from campaign.rules.model.stores import COUNTED, Stores
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold, same
from campaign.rules.wording.words import counted


def stock(stores: Stores, found: Stores) -> None:
    for key in COUNTED:
        stores.add(key, found.count(key))
    stores.weapons += found.weapons


def on_table(
    table: Table,
    source: str,
    first: Effects,
    searcher: Figure | None,
    instead: Mapping[str | None, str] | None = None,
) -> Action[None]:
    """`source` is the chart's name, or empty for an event. `instead` rereads each row's `where`."""

    def take(source: str, row: Effects) -> Action[None]:
        if instead and (where := row.where and fold(row.where)) in instead:
            row = replace(row, where=instead[where])
        tell(table, source, row)
        _changes(table, row)
        yield from arrivals(table, row, searcher)
        _gains(table, row, searcher)
        _costs(table, row, searcher)
        yield from _harm(table, row, searcher)

    name = searcher.name if searcher else None
    roll = partial(roll_on, figure=name)
    return chain(source, first, table.charts.get, take, roll, table.game.allows)


def _costs(table: Table, row: Effects, searcher: Figure | None) -> None:
    """Kits and flares are lost at once. Whatever befalls the camp waits for the debrief."""
    stores, lost = table.game.stores, losses(row)
    for key, kind in COUNTED.items():
        if kind.carried and (number := min(lost.count(key), stores.count(key))):
            stores.add(key, -number)
            table.say("owed", f"The team loses {kind.so_many(number)}.")
    if lost.supplies or any(getattr(row, key) != getattr(NOTHING, key) for key in IN_CAMP):
        owed = replace(Upshot.of(row, IN_CAMP), supplies=-lost.supplies)
        table.game.owed.append(Owed(owed, searcher.number if searcher else None))
        if later := describe(owed):
            table.say("owed", f"At the debrief: {later}.")


def tell(table: Table, source: str, row: Effects) -> None:
    if row.text:
        table.say("encountered", _next_telling(table, row), chart=source)


def _changes(table: Table, row: Effects) -> None:
    """To the table itself. A chart for any game may name a place that this one lacks."""
    names = [place.name for place in table.scenario.places]
    for wanted, locked in ((row.lock, True), (row.unlock, False)):
        if wanted and (name := same(wanted, names)):
            places.set_lock(table, name, locked)
    if row.lure and row.at and (spot := same(row.at, [*names, *table.game.entries])):
        distractions.lure(table, spot, row.lure)
    if row.smoke:
        distractions.smoke(table, row.smoke)
    if row.light:
        distractions.light(table)
    if row.horde:
        horde.hurry(table, row.horde)


def _next_telling(table: Table, row: Effects) -> str:
    """Each game starts one further on, so that the first line is not always the one heard."""
    if not row.also:
        return row.text
    heard, key = table.game.heard, row.text[:40]
    heard[key] = heard.get(key, -1) + 1
    return row.telling(heard[key] + max(table.game.serial - 1, 0))


def _harm(table: Table, row: Effects, searcher: Figure | None) -> Action[None]:
    """Hits land on the searcher, or with no searcher on a Reaper drawn by lot (house)."""
    if row.hit and (standing := [searcher] if searcher else table.game.standing_reapers):
        victim = standing[0] if len(standing) == 1 else (yield from draw_from(standing))
        if victim.status == "standing":
            yield from wound_human(table, victim, row.hit, "a mishap")


def arrivals(table: Table, row: Effects, searcher: Figure | None) -> Action[None]:
    if row.type not in table.types or row.who not in table.rules.humans:
        raise Refusal("That chart uses a type added since this game began.", suggest("reload"))
    entries = [point.name for point in table.scenario.entry_points]
    # A chart for any game may name a spot that this table lacks.
    spots = [HERE, SCATTERED, AT_BLIP, *entries, *(place.name for place in table.scenario.places)]
    where = same(row.where, spots) if row.where else None
    if row.open and (name := same(row.open, entries)):
        set_entry(table, name, "open")
    if row.close and (name := same(row.close, entries)):
        set_entry(table, name, "closed")
    if row.zombies:
        yield from bring_on(
            table, Group(row.zombies, row.type, where, None if row.humans else row.called), searcher
        )
    if row.humans:
        yield from bring_humans(table, Humans(row.who, row.called, row.humans, where), searcher)
    yield from roll_noise(table, row.noise)


def _gains(table: Table, row: Effects, searcher: Figure | None) -> None:
    game, found = table.game, finds(row)
    if row.clue:
        game.clues += row.clue
        text = f"{counted(row.clue, 'clue')} found, to be read at the debrief."
        table.say("clue_found", text, count=row.clue)
    if row.xp:
        learners = [searcher] if searcher and searcher.side == "reaper" else game.reapers
        for figure in learners:
            figure.xp += row.xp
        who = learners[0].name if len(learners) == 1 else "Each Reaper"
        table.say("xp_found", f"{who} gains {row.xp} xp, on coming home.", count=row.xp)
    found.weapons = [weapon for weapon in found.weapons if weapon in table.rules.weapons]
    stock(game.stores, found)
    for key, kind in COUNTED.items():
        if found.count(key):
            text = f"The team now has {kind.so_many(game.stores.count(key))}."
            if not kind.carried:
                text = f"The team has found {kind.so_many(game.stores.count(key))} so far."
            use = suggest("treat", "To use one") if key == "kits" else None
            table.say(f"{kind.effect}_found", text, use)
    for weapon in found.weapons:
        finder = {"figure": searcher.name} if searcher else {}
        take_up = suggest("equip", "To take it up", weapon=weapon, **finder)
        table.say("weapon_found", f"Found: a {weapon}.", take_up, weapon=weapon)
