"""Encounters and searches: rolling on a chart and applying what it says."""

from campaign.rules import effects
from campaign.rules.battle import places, turn
from campaign.rules.battle.objectives import kind_for
from campaign.rules.battle.table import Table
from campaign.rules.chance.chart import Chart, Row, roll_on
from campaign.rules.chance.questions import Action, Choice, successes
from campaign.rules.model.game import Figure
from campaign.rules.model.rows import finds, with_effects
from campaign.rules.model.scenario import Place
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording.facts import Searched


def usual_chart(table: Table | None) -> str:
    """The scenario's own, else the one for the light."""
    if table and table.scenario.encounters:
        return table.scenario.encounters.chart
    return "night" if table and table.night else "town"


def encounter_check(table: Table) -> Action[None]:
    """Once a turn: in the zombie phase, or earlier if the Joker comes up."""
    encounters = table.scenario.encounters
    if encounters is None or table.game.encounter_checked:
        return
    table.game.encounter_checked = True
    if (yield from successes("encounter", "Encounter check", 1, encounters.chance, "brings one")):
        yield from encounter(table, table.charts[encounters.chart], encounters.modifier)
    else:
        table.say("no_encounter", "No encounter.")


def encounter(table: Table, chart: Chart, modifier: int = 0) -> Action[tuple[int, Row]]:
    rolled, row = yield from roll_on(chart, modifier)
    yield from effects.on_table(table, chart.name, row, None)
    return rolled, row


def searches_allowed(table: Table, place: Place) -> int:
    errands = (each for each in table.scenario.objectives if kind_for(each.goal).searches)
    wanted = [each.actions for each in errands if each.place == place.name]
    wanted += [1 for each in table.scenario.events if each.searched == place.name]
    return max([place.searches if place.search else 0, *wanted])


def check_search(table: Table, figure: Figure, place: Place) -> None:
    turn.require_friendly(table, figure)
    turn.check(table, figure, "search")
    places.require_open(table, figure, place.name)
    done = table.game.searches.get(place.name, 0)
    if done >= searches_allowed(table, place):
        table.forbid(f"There is nothing {'more ' if done else ''}to find at {place.name}.")


def search(table: Table, figure: Figure, place: Place) -> Action[None]:
    turn.spend(table, figure, "search")
    done, allowed = table.game.searches.get(place.name, 0), searches_allowed(table, place)
    table.game.searches[place.name] = done + 1
    text = f"{figure.name} searches {place.name} ({done + 1} of {max(allowed, done + 1)})."
    table.tell(Searched(figure.name, place.name), text)
    places.turn_up(table, figure, place)
    if place.search is None or place.searches <= done < allowed:
        return
    chart = table.charts[place.search]
    rows: list[Row] = []
    for _ in range(1 + table.bonus(figure, "extra_searches")):
        _, row = yield from roll_on(chart, figure=figure.name)
        if row not in rows:
            rows.append(row)
    row = yield from _pick_find(table, figure, rows)
    yield from effects.on_table(table, chart.name, row, figure)


def _pick_find(table: Table, figure: Figure, rows: list[Row]) -> Action[Row]:
    if len(rows) == 1:
        return rows[0]
    offers = {str(number): row for number, row in enumerate(rows, 1)}
    for number, row in offers.items():
        table.say("find_offered", f"{number}: {with_effects(row)}")
    best = max(offers, key=lambda number: _promise(offers[number]))
    choice = yield Choice("find", f"Which does {figure.name} take?", [*offers], best, figure.name)
    return offers[choice]


def _promise(row: Row) -> int:
    found = finds(row)
    good = 2 * row.clue + sum(map(found.count, COUNTED)) + len(found.weapons)
    return good + row.xp - 2 * bool(row.zombies) - 2 * row.hit - bool(row.noise)


def react(table: Table) -> Action[None]:
    """Settle a doubtful group from the reaction chart (house)."""
    yield from encounter(table, table.charts["reaction"])
