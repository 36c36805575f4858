"""Lures, smoke and floodlights: what changes where the dead go, and what anyone sees (house)."""

from campaign.rules.battle.table import Table
from campaign.rules.model.game import Lure
from campaign.rules.wording.words import inches


def _until(table: Table, turns: int) -> tuple[int, str]:
    """They count the turn in which they begin, unless the dead have made its move already."""
    last = table.game.turn + turns - 1 + table.dead_have_moved
    return last, "For this turn" if last == table.game.turn else f"Until the end of turn {last}"


def lure(table: Table, where: str, turns: int) -> None:
    """A newer lure drowns an older."""
    last, until = _until(table, turns)
    table.game.lure = Lure(where, last)
    text = f"{until}, the dead head for {where}, except any that can reach someone."
    table.say("lured", text, where=where, last_turn=last)


def smoke(table: Table, turns: int) -> None:
    last, until = _until(table, turns)
    table.game.smoke_until = max(table.game.smoke_until, last)
    table.say("smoked", f"{until}, nobody sees beyond {inches(table.numbers.smoke_sight)}.")


def light(table: Table) -> None:
    if table.scenario.light == "night" or table.scenario.nightfall:
        table.say("floodlit", "The whole table is lit. Play on as if by day.")
    table.game.floodlit = True


def wear_off(table: Table) -> None:
    game = table.game
    if game.lure and game.lure.last_turn < game.turn:
        table.say("lure_ended", f"The dead lose interest in {game.lure.where}.")
        game.lure = None
    if 0 < game.smoke_until < game.turn:
        game.smoke_until = 0
        table.say("smoke_cleared", "The smoke clears.")
