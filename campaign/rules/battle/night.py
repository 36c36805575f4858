"""Night, flares and sneaking (house)."""

from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import check, require_friendly, spend
from campaign.rules.battle.wounds import move_of
from campaign.rules.model.game import ZOMBIE, Figure, Flare
from campaign.rules.wording import words
from campaign.rules.wording.facts import FlareFired


def night_penalty(table: Table, figure: Figure) -> int:
    if not table.night:
        return 0
    return max(table.numbers.night_penalty - table.bonus(figure, "night_eyes"), 0)


def noticed_within(table: Table) -> float:
    """How near a zombie must be to notice a sneaking figure."""
    return table.numbers.sneak_night if table.night else table.numbers.sneak_day


def scented(table: Table) -> bool:
    """Whether even ordinary zombies, and so blips, notice a sneaking figure."""
    return table.types[ZOMBIE].scents


def sneak(table: Table, figure: Figure) -> None:
    spend(table, figure, "move", quietly=True)
    figure.sneaking = True
    text = f"{figure.name} sneaks up to {words.inches(move_of(table, figure, sneaking=True))}, "
    if scented(table):
        text += "but the zombies here notice sneaking."
    else:
        text += f"unnoticed beyond {words.inches(noticed_within(table))}."
    table.say("sneaked", text, figure=figure.name)


def check_flare(table: Table, figure: Figure) -> None:
    require_friendly(table, figure)
    check(table, figure, "flare")
    if not table.game.stores.flares:
        table.forbid("The team has no flares left.")


def fire_flare(table: Table, figure: Figure, at: str | None = None) -> None:
    game, numbers = table.game, table.numbers
    spend(table, figure, "flare")
    game.stores.flares = max(game.stores.flares - 1, 0)
    figure.gunfire += 1
    flare = Flare(f"the flare at {at}" if at else f"{figure.name}'s flare", game.turn)
    game.burning.append(flare)
    table.remember("flare", figure)
    text = f"{figure.name} fires a flare{f' at {at}' if at else ''}. It lights "
    text += f"{words.inches(numbers.flare_radius)} around until the end of turn "
    text += f"{last_lit(table, flare)}. {game.stores.flares} left."
    table.tell(FlareFired(figure.name), text)


def last_lit(table: Table, flare: Flare) -> int:
    return flare.lit_on + table.numbers.flare_turns - 1


def pass_time(table: Table) -> None:
    """As a turn begins, flares burn down and night may fall."""
    game = table.game
    for flare in [flare for flare in game.burning if last_lit(table, flare) < game.turn]:
        game.burning.remove(flare)
        table.say("flare_out", f"The light of {flare.where} dies.")
    dusk = 1 if table.scenario.light == "night" else table.scenario.nightfall
    if game.turn == dusk and table.night:
        numbers = table.numbers
        text = f"{'It is night' if dusk == 1 else 'Night falls'}. Nobody sees an unlit figure "
        text += f"beyond {words.inches(numbers.night_sight)}. Shots at unlit targets and cool "
        text += f"checks need {numbers.night_penalty} more. Flares: {game.stores.flares}."
        table.say("night_fell", text)
