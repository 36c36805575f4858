"""Carrying a game over to an edited scenario."""

from msgspec.structs import replace

from campaign.rules.battle.arriving.arrivals import group_of
from campaign.rules.battle.places import take_stock
from campaign.rules.battle.table import Table
from campaign.rules.mission.happenings import told_already
from campaign.rules.model.game import Game
from campaign.rules.model.scenario import SCATTERED, Scenario


def types_in_play(game: Game) -> list[str]:
    return [pack.type for pack in game.nasties + game.waiting + game.at_barricades + game.blips]


def keeping_nasties(table: Table, edited: Scenario) -> Scenario:
    """A nasty in play that only the old scenario had stays as it was."""
    in_play = types_in_play(table.game)
    kept = {key: each for key, each in table.scenario.types.items() if key in in_play}
    return replace(edited, types=kept | edited.types)


def carry_over(table: Table, old: Scenario) -> None:
    """`table` has the edited scenario already."""
    game, scenario = table.game, table.scenario
    game.happened = told_already(game.happened, old, scenario)
    game.options |= dict(scenario.options.items() - old.options.items())
    game.entries = {p.name: game.entries.get(p.name, p.at_first) for p in scenario.entry_points}
    game.waiting += [pack for pack in game.at_barricades if pack.where not in game.entries]
    game.at_barricades = [pack for pack in game.at_barricades if pack.where in game.entries]
    spots = [*game.entries, *(place.name for place in scenario.places)]
    if game.lure and game.lure.where not in spots:
        game.lure = None
    if game.wave and not (scenario.horde and game.wave.where in [*spots, SCATTERED]):
        game.wave = None
    table.say("reloaded", f"{scenario.name} now uses the scenario and rules as they are on disk.")
    _carry_work(table, old)
    _carry_rules(table, old)
    take_stock(table)


def _carry_work(table: Table, old: Scenario) -> None:
    """What was done stays done, and an edit finishes nothing, since its effects would be lost."""
    game, worked = table.game, {}
    before = {place.name: place.work.turns for place in old.places if place.work}
    for place in table.scenario.places:
        if place.work and place.name in game.worked and place.name in before:
            times, begun = divmod(game.worked[place.name], before[place.name])
            worked[place.name] = times * place.work.turns + min(begun, place.work.turns - 1)
    game.worked = worked


def _carry_rules(table: Table, old: Scenario) -> None:
    """A named nasty takes its edited rule, and the lives that it has lost stay lost."""
    game = table.game
    for pack in game.nasties + game.waiting + game.at_barricades + game.blips:
        before, group = (group_of(each, pack.name or "") for each in (old, table.scenario))
        if before and group:
            pack.lives = max(pack.lives + group.lives - before.lives, 1)
            pack.rage, pack.calls, pack.drives = group.rage, group.calls, group.drives
