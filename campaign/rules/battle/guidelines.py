"""The zombie guidelines (house): only the lines that matter this turn, with names filled in."""

from campaign.rules.battle.night import noticed_within, scented
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, total
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.wording.facts import ZombiesOrdered
from campaign.rules.wording.words import inches, listed


def order_zombies(table: Table) -> Action[None]:
    if table.game.lure:
        text = f"Any that can reach someone attack. The rest move {_paces(table)} toward "
        table.tell(ZombiesOrdered(None, None), f"{text}{table.game.lure.where}.{_blips(table)}")
        return
    lure = loudest(table)
    drift = None
    if lure:
        rest = f"The rest head for {lure[0]}."
    else:
        drift = yield from total("drift", "Drift, as a clock direction", "d12")
        edge = ", as far as the table's edge" if table.first_time("drift") else ""
        rest = f"The rest drift toward {drift} o'clock{edge}."
    shooter = lure[1].name if lure and lure[1] else None
    table.tell(ZombiesOrdered(drift, shooter), _guidelines(table, rest) if table.log.heard else "")


def _guidelines(table: Table, rest: str) -> str:
    first = table.first_time("zombies")
    lines = [_hunt(table, first), *_sight(table), *_feeding(table)]
    if first:
        lines.append("Any that just lost sight go to that spot.")
    return " ".join([*lines, rest]) + _blips(table)


def _blips(table: Table) -> str:
    if not table.game.blips:
        return ""
    return f" Blips too: reveal any then seen within {inches(table.numbers.blip_range)}."


def loudest(table: Table) -> tuple[str, Figure | None] | None:
    """This turn's flare, else whoever fired most (on a tie, the longer weapon), else loud work."""
    game = table.game
    if game.burning and game.burning[-1].lit_on == game.turn:
        return game.burning[-1].where, None
    shooters = [figure for figure in game.figures if figure.gunfire]
    if not shooters:
        loud = {each.name for each in table.scenario.places if each.work and each.work.din}
        worker = next((figure for figure in game.figures if figure.working in loud), None)
        if worker and not game.own_shots:
            return f"the racket at {worker.working}", worker
        return ("the gunfire", None) if game.own_shots else None

    def volume(figure: Figure) -> tuple[int, float]:
        weapon = table.rules.weapons.get(figure.weapon or "")
        return figure.gunfire, weapon.long if weapon else 0

    shooter = max(shooters, key=volume)
    return f"{shooter.name}'s gunfire", shooter


def _paces(table: Table) -> str:
    usual = table.pace(Pack(ZOMBIE, 0))
    moves = {pack.label: table.pace(pack) for pack in table.game.nasties}
    others = [f"{name} {inches(move)}" for name, move in moves.items() if move != usual]
    return inches(usual) + (f" ({', '.join(others)})" if others else "")


def _hunt(table: Table, in_full: bool) -> str:
    if not in_full:
        return f"In sight: close {_paces(table)}."
    return f"Zombies that see someone move {_paces(table)} toward the nearest."


def _sight(table: Table) -> list[str]:
    lines = []
    if table.fog is not None and table.fog != table.scenario.fog:
        lines.append(f"In the smoke they see no further than {inches(table.fog)}.")
    elif table.scenario.fog is not None and table.first_time("fog"):
        lines.append(f"In the fog they see no further than {inches(table.scenario.fog)}.")
    if table.night and (table.first_time("night") or table.lights):
        lit = f", or anyone lit by {listed(table.lights, 'or')}" if table.lights else ""
        lines.append(f"They see {inches(table.numbers.night_sight)}{lit}.")
    if sneaking := [figure.name for figure in table.game.standing if figure.sneaking]:
        lines.append(_overlooking(table, listed(sneaking)))
    return lines


def _overlooking(table: Table, sneaking: str) -> str:
    """Whichever are the exception are named."""
    keen = [pack.label for pack in table.game.nasties if table.types[pack.type].scents]
    beyond = f"beyond {inches(noticed_within(table))}"
    if scented(table):
        dull = [pack.label for pack in table.game.nasties if pack.label not in keen]
        return f"Sneaking fools {f'only the {listed(dull)}, {beyond}' if dull else 'none of them'}."
    who = f"All but the {listed(keen)}" if keen else "They"
    return f"{who} overlook {sneaking} {beyond}."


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
