"""The zombie guidelines (house): only the lines that matter this turn, with names filled in."""

from campaign.rules.battle.night import noticed_within
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, total
from campaign.rules.model.game import ZOMBIE, Figure
from campaign.rules.wording.facts import ZombiesOrdered
from campaign.rules.wording.words import inches, listed


def order_zombies(table: Table) -> Action[None]:
    lure = loudest(table)
    drift = None
    if lure:
        rest = f"The rest head for {lure[0]}."
    else:
        drift = yield from total("drift", "Drift, as a clock direction", "d12")
        rest = f"The rest drift toward {drift} o'clock."
    first = table.first_time("zombies")
    lines = [_hunt(table, first), *_sight(table), *_feeding(table)]
    if first:
        lines.append("Any that just lost sight go to that spot.")
    shooter = lure[1].name if lure and lure[1] else None
    table.tell(ZombiesOrdered(drift, shooter), " ".join([*lines, rest]))


def loudest(table: Table) -> tuple[str, Figure | None] | None:
    """This turn's flare, else whoever fired most, with the longer weapon on a tie."""
    game = table.game
    if game.burning and game.burning[-1].lit_on == game.turn:
        return game.burning[-1].where, None
    shooters = [figure for figure in game.figures if figure.gunfire]
    if not shooters:
        return ("the gunfire", None) if game.own_shots else None

    def volume(figure: Figure) -> tuple[int, float]:
        weapon = table.rules.weapons.get(figure.weapon or "")
        return figure.gunfire, weapon.long if weapon else 0

    shooter = max(shooters, key=volume)
    return f"{shooter.name}'s gunfire", shooter


def _hunt(table: Table, in_full: bool) -> str:
    usual = table.types[ZOMBIE].move
    moves = {pack.label: table.types[pack.type].move for pack in table.game.nasties}
    others = [f"{name} {inches(move)}" for name, move in moves.items() if move != usual]
    apart = f" ({', '.join(others)})" if others else ""
    if not in_full:
        return f"In sight: close {inches(usual)}{apart}."
    return f"Zombies that see someone move {inches(usual)}{apart} toward the nearest."


def _sight(table: Table) -> list[str]:
    lines = []
    if table.scenario.fog is not None and table.first_time("fog"):
        lines.append(f"In the fog they see no further than {inches(table.scenario.fog)}.")
    if table.night and (table.first_time("night") or table.lights):
        lit = f", or anyone lit by {listed(table.lights, 'or')}" if table.lights else ""
        lines.append(f"They see {inches(table.numbers.night_sight)}{lit}.")
    if sneaking := [figure.name for figure in table.game.standing if figure.sneaking]:
        keen = [pack.label for pack in table.game.nasties if table.types[pack.type].scents]
        who = f"All but the {listed(keen)}" if keen else "They"
        lines.append(f"{who} overlook {listed(sneaking)} beyond {inches(noticed_within(table))}.")
    return lines


def _feeding(table: Table) -> list[str]:
    game = table.game
    fallen = [
        figure.name
        for figure in game.figures
        if figure.status in ("unconscious", "dead")
        and not game.carrier_of(figure)
        and figure.number not in game.recovered
    ]
    if not fallen:
        return []
    return [f"Others within {inches(table.numbers.feed_range)} of {listed(fallen, 'or')} feed."]
