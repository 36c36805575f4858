"""Putting right the blips, a named nasty's lives and the work done at a place."""

from msgspec.structs import replace

from campaign.rules.battle import distractions, places
from campaign.rules.battle.arriving import arrivals
from campaign.rules.battle.arriving.placing import join
from campaign.rules.battle.table import Table
from campaign.rules.model.game import ZOMBIE, Game, Pack
from campaign.rules.model.saved import MOST_NASTIES, MOST_STAT
from campaign.rules.model.scenario import Place, Work
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import matches, pick
from campaign.rules.wording.notation import whole
from campaign.rules.wording.words import inches, listed


def read_blips(game: Game, value: str) -> int:
    wanted = whole(value, "the number", 0, MOST_NASTIES)
    if wanted < len(names := [blip.name for blip in game.blips if blip.name]):
        raise Refusal(f"That would lose {listed(names)}.", suggest("reveal", "To turn one over"))
    return wanted


def set_blips(game: Game, wanted: int) -> None:
    """Those that are only a roll on the chart make up the difference."""
    kept = sorted(game.blips, key=lambda blip: (not blip.name, blip.type == ZOMBIE))[:wanted]
    game.blips = kept + [Pack(ZOMBIE, 1) for _ in range(wanted - len(kept))]


def _in_play(game: Game) -> dict[str, Pack]:
    packs = game.nasties + game.blips + game.waiting + game.at_barricades
    return {pack.name: pack for pack in reversed(packs) if pack.name}


def named_nasty(table: Table, text: str) -> str:
    """One that has come on, even as a blip or to wait its turn, or has been put down."""
    names = [*_in_play(table.game), *(kill.name for kill in table.game.kills if kill.name)]
    if not matches(text, names) and (due := matches(text, table.scenario.named_nasties)):
        raise Refusal(f"{due[0]} has not come on. Set its lives once it has.")
    return pick(text, dict.fromkeys(names), "named nasty in this game called")


def lives_of(game: Game, name: str) -> int:
    return pack.lives if (pack := _in_play(game).get(name)) else 0


def read_lives(name: str, value: str) -> int:
    if lives := whole(value, "lives", 0, MOST_STAT):
        return lives
    raise Refusal(f"{name} would be dead.", suggest("remove", "For that", count=1, nasty=name))


def set_lives(table: Table, name: str, lives: int) -> None:
    """Its rage follows its lives. One that was put down by mistake comes back."""
    before = lives_of(table.game, name)
    pack = _in_play(table.game)[name] if before else _raised(table, name)
    # The loss of its last life calls nobody.
    has_called = pack.calls and (pack.hurt or not before) and lives > max(before, 1)
    pack.lives, pack.hurt = lives, max(pack.hurt + pack.lives - lives, 0)
    text = f"{name}: lives set to {lives} (was {before})."
    text += f" It moves {inches(table.pace(pack))}." * bool(pack.rage)
    text += " It is back on the table." * (not before)
    text += " Any zombies that it called stay." * bool(has_called)
    how = suggest("remove", "To take them off", count=pack.calls, nasty=ZOMBIE)
    table.say("corrected", text, how if has_called else None)


def _raised(table: Table, name: str) -> Pack:
    game = table.game
    kill = next(each for each in reversed(game.kills) if each.name == name)
    game.kills.remove(kill)
    if kill.by is not None:
        game.figures[kill.by].kills = max(game.figures[kill.by].kills - 1, 0)
    group = arrivals.group_of(table.scenario, name)
    pack = arrivals.pack_of(group, 1, name) if group else Pack(kill.type, 1, name)
    join(table, pack := replace(pack, reaper=kill.reaper))
    return pack


def workplace(table: Table, text: str) -> Place:
    things = {place.name: place for place in table.scenario.places if place.work}
    return things[pick(text, things, "thing to work called")]


def read_work(place: Place, value: str) -> int:
    assert place.work
    return whole(
        value, f"the turns of work at {place.name}", 0, place.work.turns * place.work.times
    )


def set_work(table: Table, place: Place, turns: int) -> None:
    """Work that this finishes changes the locks, ways in and light. The rest he has played."""
    game, times = table.game, table.times_worked(place)
    before, game.worked[place.name] = game.worked.get(place.name, 0), turns
    for figure in game.figures:
        if figure.working == place.name and turns < before:
            figure.working = None
    text = f"{place.name}: work set to {turns} (was {before})."
    if table.times_worked(place) < times:
        text += " Whatever came of working it in play stands."
    elif table.times_worked(place) > times:
        text += " It is done, but the work itself places, rolls and finds nothing."
    table.say("corrected", text)
    if place.work and table.times_worked(place) > times and game.allows(place.work):
        _lasting(table, place.work)


def _lasting(table: Table, work: Work) -> None:
    for name, locked in ((work.lock, True), (work.unlock, False)):
        if name:
            places.set_lock(table, name, locked)
    if work.open:
        arrivals.set_entry(table, work.open, "open")
    if work.close:
        arrivals.set_entry(table, work.close, "closed")
    if work.light:
        distractions.light(table)
