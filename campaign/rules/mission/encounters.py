"""Encounters and searches: rolling on a chart and applying what it says."""

from campaign.rules.battle.arrivals import bring_on, roll_noise, set_entry
from campaign.rules.battle.humans import bring_humans
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import require_friendly, spend
from campaign.rules.chance.chart import Chart, Row, further, roll_on
from campaign.rules.chance.questions import Action, Choice, successes
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import HERE, SCATTERED, Group, Humans, Place
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import same


def usual_chart(table: Table) -> str:
    if table.scenario.encounters:
        return table.scenario.encounters.chart
    return "night" if table.night else "town"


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
    yield from _follow(table, chart, row, None)
    return rolled, row


def searches_allowed(table: Table, place: Place) -> int:
    wanted = [each.actions for each in table.scenario.objectives if each.place == place.name]
    return max([place.searches if place.search else 0, *wanted])


def search(table: Table, figure: Figure, place: Place) -> Action[None]:
    require_friendly(table, figure)
    spend(table, figure, "search")
    done, allowed = table.game.searches.get(place.name, 0), searches_allowed(table, place)
    if done >= allowed:
        table.forbid(f"There is nothing {'more ' * bool(done)}to find at {place.name}.")
    table.game.searches[place.name] = done + 1
    text = f"{figure.name} searches {place.name} ({done + 1} of {max(allowed, done + 1)})."
    table.say("searched", text, figure=figure.name, place=place.name)
    if place.search is None or place.searches <= done < allowed:
        return
    chart = table.charts[place.search]
    rows: list[Row] = []
    for _ in range(1 + table.bonus(figure, "extra_searches")):
        _, row = yield from roll_on(chart, figure=figure.name)
        if row not in rows:
            rows.append(row)
    row = yield from _pick_find(table, figure, rows)
    yield from _follow(table, chart, row, figure)


def _pick_find(table: Table, figure: Figure, rows: list[Row]) -> Action[Row]:
    if len(rows) == 1:
        return rows[0]
    offers = {str(number): row for number, row in enumerate(rows, 1)}
    for number, row in offers.items():
        table.say("find_offered", f"{number}: {row.with_effects()}")
    best = max(offers, key=lambda number: _promise(offers[number]))
    choice = yield Choice("find", f"Which does {figure.name} take?", [*offers], best, figure.name)
    return offers[choice]


def _promise(row: Row) -> int:
    good = 2 * row.clue + row.kit + row.flare + bool(row.weapon)
    return good - 2 * bool(row.zombies) - bool(row.noise)


def _follow(table: Table, chart: Chart, row: Row, searcher: Figure | None) -> Action[None]:
    rolled = 1
    while True:
        table.say("encountered", row.text, chart=chart.name)
        yield from _apply(table, row, searcher)
        following = further(row, table.charts, rolled)
        if following is None:
            return
        chart, rolled = following, rolled + 1
        _, row = yield from roll_on(chart, figure=searcher.name if searcher else None)


def _apply(table: Table, row: Row, searcher: Figure | None) -> Action[None]:
    game, rules = table.game, table.rules
    if row.type not in table.types or row.who not in rules.humans:
        raise Refusal("That chart uses a type added since this game began. Type reload first.")
    entries = [point.name for point in table.scenario.entry_points]
    # A chart for any game may name a spot that this table lacks.
    spots = [HERE, SCATTERED, *entries, *(place.name for place in table.scenario.places)]
    where = same(row.where, spots) if row.where else None
    if row.open and (name := same(row.open, entries)):
        set_entry(table, name, "open")
    if row.close and (name := same(row.close, entries)):
        set_entry(table, name, "closed")
    if row.zombies:
        yield from bring_on(table, Group(row.zombies, row.type, where), searcher)
    if row.humans:
        yield from bring_humans(table, Humans(row.who, count=row.humans, where=where), searcher)
    yield from roll_noise(table, row.noise)
    if row.clue:
        game.clues += row.clue
        text = f"{words.counted(row.clue, 'clue')} found, to be read at the debrief."
        table.say("clue_found", text, count=row.clue)
    if row.flare:
        game.flares += row.flare
        table.say("flare_found", f"The team now has {words.counted(game.flares, 'flare')}.")
    if row.kit:
        game.kits += row.kit
        kits = words.counted(game.kits, "medical kit")
        table.say("kit_found", f"The team now has {kits}. To use one: treat FIGURE PATIENT.")
    if row.weapon in rules.weapons:
        game.weapons.append(row.weapon)
        finder = words.as_typed(searcher.name) if searcher else "FIGURE"
        text = f"To take it up: equip {finder} {words.as_typed(row.weapon)}."
        table.say("weapon_found", text, weapon=row.weapon)


def react(table: Table) -> Action[None]:
    """Settle a doubtful group from the reaction chart (house)."""
    yield from encounter(table, table.charts["reaction"])
