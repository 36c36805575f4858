"""The horde as the clock (house): a wave each turn, told a turn ahead, and sooner for noise."""

from campaign.rules.battle.arriving.arrivals import arrive, way_in
from campaign.rules.battle.arriving.placing import entry_number
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import ZOMBIE, Pack
from campaign.rules.model.scenario import SCATTERED
from campaign.rules.wording.events import suggest
from campaign.rules.wording.words import counted


def tell_wave(table: Table) -> Action[None]:
    """Roll where the next wave will come in. It comes as this turn ends."""
    game, horde = table.game, table.scenario.horde
    game.wave = None
    if horde is None:
        return
    last = len(horde.waves) - 1
    count, game.horde = horde.waves[min(game.horde, last)], min(game.horde + 1, last)
    if not count or (where := (yield from way_in(table))) is None:
        return
    game.wave, how = Pack(ZOMBIE, count, where=where), None
    text = f"Next wave: {count}{'' if where == SCATTERED else f' at {where}'}."
    if table.first_time("waves"):
        text += " It comes as this turn ends. Waves grow while you stay"
        quiet = table.options["noise"] == "off"
        text += "." if quiet else f", and faster after a turn of {horde.loud} noise dice."
        if game.entries.get(where) == "open":
            how = suggest("barricade", "To hold it up", point=where)
    table.say("wave_told", text, how, count=count, where=where, entry=entry_number(table, where))


def bring_wave(table: Table, noise: int) -> Action[None]:
    """A wave that finds its way in closed goes by. `noise` is this turn's dice."""
    game, horde = table.game, table.scenario.horde
    if wave := game.wave:
        game.wave = None
        if game.entries.get(wave.where) == "closed":
            table.say("none_arrived", f"The wave finds {wave.where} closed, and goes by.")
        else:
            yield from arrive(table, wave, wave.where)
    if horde and noise >= horde.loud and table.options["noise"] != "off":
        hurry(table, 1, f"{counted(noise, 'noise die', 'noise dice')}: the")


def hurry(table: Table, steps: int, lead: str = "The") -> None:
    """Move the horde along its waves, or back. A wave that has been told comes as it was told."""
    game, horde = table.game, table.scenario.horde
    if horde is None:
        return
    last = len(horde.waves) - 1
    was = min(game.horde, last)
    game.horde = min(max(was + steps, 0), last)
    if moved := game.horde - was:
        way = "nearer" if moved > 0 else "further off"
        table.say(
            "horde_moved", f"{lead} horde is {counted(abs(moved), 'turn')} {way}.", steps=moved
        )
