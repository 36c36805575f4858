"""Bringing nasties on: blips, entry points, barricades and noise."""

from msgspec.structs import replace

from campaign.rules.battle.arriving.placing import (
    entry_number,
    explain_at,
    locate,
    put_on,
    room,
    some,
)
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import check, spend
from campaign.rules.chance.fields import EntryState
from campaign.rules.chance.questions import Action, successes, total
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.model.rulebook import Numbers
from campaign.rules.model.scenario import AT_BLIP, HERE, SCATTERED, Group, Scenario
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest
from campaign.rules.wording.facts import BlipsPlaced
from campaign.rules.wording.names import unused
from campaign.rules.wording.notation import covers


def pack_of(group: Group, count: int, name: str | None) -> Pack:
    pack = Pack(group.type, count, name)
    if name:
        pack.lives, pack.rage = group.lives, group.rage
        pack.calls, pack.drives, pack.flees = group.calls, group.drives, group.flees
    return pack


def group_of(scenario: Scenario, name: str) -> Group | None:
    """A named nasty's. A second of the same name is given a number."""
    named, (first, _, number) = scenario.named_nasties, name.rpartition(" ")
    return named.get(name) or (named.get(first) if number.isdecimal() else None)


def bring_on(table: Table, group: Group, beside: Figure | None = None) -> Action[None]:
    count = yield from total("count", f"How many ({group.name or group.type})", group.count)
    if count <= 0:
        table.say("none_arrived", f"No {group.type} comes this time.")
        return
    pack = pack_of(group, count, group.name and unused(group.name, table.names_in_use()))
    yield from (_hide if group.hidden else arrive)(table, pack, group.where, beside)


def blip_rule(numbers: Numbers) -> str:
    return (
        "A blip is any marker. It moves as a zombie does, but never into contact, and is turned "
        f"over once anyone sees it within {words.inches(numbers.blip_range)}."
    )


def _hide(table: Table, pack: Pack, where: str | None, beside: Figure | None) -> Action[None]:
    """Blips keep a miniature each in hand. Any that cannot come on so, come as what they are."""
    game = table.game
    if where is None or game.entries.get(where) == "closed":
        where = yield from way_in(table, where)
    count = min(pack.count, room(table)) if game.entries.get(where or "", "open") == "open" else 0
    if where and count:
        spot, bearings = yield from locate(table, where, count, beside)
        game.blips += [replace(pack, count=1, where=where) for _ in range(count)]
        text = f"Place {words.counted(count, 'blip')} {spot}."
        table.tell(BlipsPlaced(count, where, bearings, entry_number(table, where)), text)
        if table.first_time("blips"):
            table.say(
                "ruling_told", blip_rule(table.numbers), suggest("reveal", "To turn one over")
            )
        explain_at(table, where)
        pack = replace(pack, count=pack.count - count)
    if pack.count:
        yield from arrive(table, pack, where, beside)


def arrive(
    table: Table, pack: Pack, where: str | None, beside: Figure | None = None
) -> Action[None]:
    game = table.game
    if where is None or game.entries.get(where) == "closed":
        where = yield from way_in(table, where)
    if where is None:
        table.say("none_arrived", "Every way in is closed. Nothing comes.")
    elif game.entries.get(where) == "barricaded":
        pack.where = where
        game.at_barricades.append(pack)
        table.say("barricade_held", f"The barricade at {where} holds back {some(pack)}.")
    else:
        pack.where = where
        spot, bearings = yield from locate(table, where, min(pack.count, room(table)), beside)
        put_on(table, pack, spot, bearings)


def way_in(table: Table, closed: str | None = None) -> Action[str | None]:
    """Roll an entry point. If it is closed they use the next in the list that is not (house)."""
    points = table.scenario.entry_points
    if not points:
        return SCATTERED
    names = [point.name for point in points]
    usable = [name for name in names if table.game.entries.get(name) != "closed"]
    if len(usable) <= 1:
        return usable[0] if usable else None
    if closed:
        first = names.index(closed)
    else:
        rolled = yield from total("entry", "Entry point", table.scenario.entry_dice or "1")
        first = next(i for i, point in enumerate(points) if covers(point.roll or "1+", rolled))
    return next(name for name in names[first:] + names if name in usable)


def release_waiting(table: Table) -> Action[None]:
    game = table.game
    while game.waiting and room(table):
        first = game.waiting[0]
        coming = replace(first, count=min(first.count, room(table)))
        first.count -= coming.count
        if not first.count:
            del game.waiting[0]
        # By now the moment that put them beside someone has passed.
        passed = first.where in ("", HERE, AT_BLIP)
        yield from arrive(table, coming, None if passed else first.where)


def roll_noise(table: Table, dice: int) -> Action[None]:
    """Each noise die that reaches the number brings one more zombie (house: option `noise`)."""
    if not dice or table.options["noise"] == "off":
        return
    drawn = yield from successes("noise", "Noise", dice, int(table.options["noise"]), "draws one")
    text = f"{drawn} more {'is' if drawn == 1 else 'are'} drawn in." if drawn else "Nothing hears."
    table.say("noise_rolled", text, count=drawn)
    for _ in range(drawn):
        yield from arrive(table, Pack(ZOMBIE, 1), None)


def batter_barricades(table: Table) -> Action[None]:
    """Each nasty held at a barricade rolls a die to break it (house)."""
    for where, state in list(table.game.entries.items()):
        held = sum(pack.count for pack in table.game.at_barricades if pack.where == where)
        if held and state == "barricaded":
            needs = table.numbers.barricade_breaks_on
            lead = f"Barricade at {where}"
            if not (yield from successes("barricade", lead, held, needs, "breaks it")):
                table.say("barricade_held", f"The barricade at {where} holds {held} back.")
                continue
            table.say("barricade_broken", f"The barricade at {where} gives way.")
            table.game.entries[where] = "open"
        if held:
            packs = table.game.at_barricades
            table.game.at_barricades = [pack for pack in packs if pack.where != where]
            for pack in packs:
                if pack.where == where:
                    yield from arrive(table, pack, where)


def set_entry(table: Table, name: str, state: EntryState) -> None:
    table.game.entries[name] = state
    table.say("entry_changed", f"{name} is now {state}.", where=name, state=state)


def check_barricade(table: Table, figure: Figure, name: str) -> None:
    check(table, figure, "other")
    if table.game.entries.get(name, "open") != "open":
        table.forbid(f"{name} is already {table.game.entries[name]}.")


def barricade(table: Table, figure: Figure, name: str) -> None:
    spend(table, figure, "other")
    set_entry(table, name, "barricaded")
