"""Checking that an imported campaign, which anyone may have edited, can be played."""

from collections.abc import Callable

from campaign.content.library import Library
from campaign.rules.events import Refusal
from campaign.rules.names import fold
from campaign.rules.options import read_option
from campaign.rules.scenario import Scenario
from campaign.store.ledger import Ledger
from campaign.store.save import Unreadable
from campaign.umpire.driver import Typed
from campaign.umpire.entry import Entry
from campaign.umpire.state import Rosters, state_of


def check_import(ledger: Ledger, library: Callable[[], Library]) -> None:
    entry = Entry(ledger, ledger.desk(), ledger.world(), library, {})
    scene, world = entry.scene(), entry.world
    ids = {reaper.id for reaper in world.roster}
    sound = [len({fold(reaper.name) for reaper in world.roster}) == len(ids)]
    try:
        state_of(scene, Rosters())
        for record in ledger.records():
            scene.thaw(record.scenario, Scenario)
        for options in (world.campaign.options, world.game.options if world.game else {}):
            sound += [read_option(*setting) == setting for setting in options.items()]
        if game := world.game:
            sound += [figure.number == n for n, figure in enumerate(game.figures)]
            sound += [figure.reaper in ids for figure in game.reapers]
            sound += [pack.type in scene.table.types for pack in game.nasties + game.waiting]
        if entry.desk.open:
            entry.attempt(entry.desk.open, Typed())
    except (LookupError, TypeError, ValueError, Refusal):
        sound.append(False)
    if not all(sound):
        raise Unreadable
