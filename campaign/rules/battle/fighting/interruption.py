"""Work that an attack interrupts (house)."""

from campaign.rules.battle.table import Table
from campaign.rules.model.game import Figure


def interrupt(table: Table, figure: Figure) -> None:
    """An attack undoes this turn's share of unfinished work that needs steady hands."""
    for place in table.scenario.places if figure.working else ():
        work = place.work if place.name == figure.working else None
        if work and work.interrupted and table.game.worked.get(place.name, 0) % work.turns:
            table.game.worked[place.name] -= 1
            figure.working = None
            text = f"{figure.name} has to let go, and this turn's work at {place.name} is lost."
            table.say("work_lost", text, figure=figure.name, place=place.name)
