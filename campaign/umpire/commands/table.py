"""Commands during a game. Each finds what the player named and hands it to the rules."""

from functools import partial
from typing import cast, get_args

from campaign.rules import corrections
from campaign.rules.battle import arrivals, cool, deeds, humans, melee, night, shooting
from campaign.rules.battle.table import Table
from campaign.rules.chance.fields import EntryState
from campaign.rules.chance.questions import Action
from campaign.rules.mission import encounters, initiative
from campaign.rules.mission.zombie_phase import zombie_phase
from campaign.rules.wording.names import clean_name, clean_text, matches, pick, same
from campaign.rules.wording.notation import within
from campaign.umpire.commands.base import handles
from campaign.umpire.scene import Scene
from campaign.umpire.views.rolling import find_chart

on_table = partial(handles, table_only=True)


@on_table("fire")
def fire(scene: Scene, figure: str, reach: str, at: str | None, lit: bool | None) -> Action[None]:
    table = scene.table
    shooter, distance = table.figure(figure), shooting.read_range(reach)
    return shooting.fire(table, shooter, distance, table.target(shooter, at), lit)


@on_table("aim")
def aim(scene: Scene, figure: str, at: str | None, new: bool) -> None:
    table = scene.table
    shooter = table.figure(figure)
    shooting.aim(table, shooter, table.target(shooter, at), new)


@on_table("melee")
def strike(scene: Scene, figure: str, target: str | None, charge: bool) -> Action[None]:
    table = scene.table
    attacker = table.figure(figure)
    return melee.strike(table, attacker, table.target(attacker, target), charge)


@on_table("cool")
def check(scene: Scene, figure: str, nasties: int, friends: int, fear: int | None) -> Action[None]:
    table = scene.table
    for what, number in (("the nasties", nasties), ("the friends", friends), ("the fear", fear)):
        within(number or 0, what, 0, corrections.MOST_NASTIES)
    return cool.check_cool(table, table.figure(figure), nasties, friends, fear)


@on_table("move")
def move(scene: Scene, figure: str) -> None:
    deeds.move(scene.table, scene.table.figure(figure))


@on_table("sneak")
def sneak(scene: Scene, figure: str) -> None:
    night.sneak(scene.table, scene.table.figure(figure))


@on_table("drop")
def drop(scene: Scene, figure: str) -> None:
    deeds.drop(scene.table, scene.table.figure(figure))


@on_table("leave")
def leave(scene: Scene, figure: str) -> None:
    deeds.leave(scene.table, scene.table.figure(figure))


@on_table("act")
def act(scene: Scene, figure: str, text: str) -> None:
    deeds.act(scene.table, scene.table.figure(figure), clean_text(text))


@on_table("flare")
def flare(scene: Scene, figure: str, at: str | None) -> None:
    night.fire_flare(scene.table, scene.table.figure(figure), at and clean_name(at))


@on_table("carry")
def carry(scene: Scene, figure: str, other: str) -> None:
    table = scene.table
    deeds.carry(table, table.figure(figure), table.figure(other))


@on_table("treat")
def treat(scene: Scene, figure: str, other: str | None) -> None:
    table = scene.table
    deeds.treat(table, table.figure(figure), table.figure(other or figure))


@on_table("search")
def search(scene: Scene, figure: str, place: str) -> Action[None]:
    table = scene.table
    places = {each.name: each for each in table.scenario.places}
    return encounters.search(table, table.figure(figure), places[pick(place, places, "place")])


def _entry_point(table: Table, text: str) -> str:
    return pick(text, [point.name for point in table.scenario.entry_points], "entry point")


@on_table("barricade")
def barricade(scene: Scene, figure: str, point: str) -> None:
    table = scene.table
    arrivals.barricade(table, table.figure(figure), _entry_point(table, point))


@on_table("entry")
def entry(scene: Scene, point: str, state: str) -> None:
    table = scene.table
    wanted = cast(EntryState, pick(state, get_args(EntryState), "state"))
    arrivals.set_entry(table, _entry_point(table, point), wanted)


@on_table("kill")
def kill(scene: Scene, figure: str, target: str | None) -> None:
    table = scene.table
    killer = table.figure(figure)
    corrections.credit_kill(table, killer, table.target(killer, target))


@on_table("place")
def place(scene: Scene, count: int, nasty: str | None) -> None:
    corrections.place(scene.table, count, scene.table.nasty_type(nasty))


@on_table("remove")
def remove(scene: Scene, count: int, nasty: str | None) -> None:
    corrections.remove(scene.table, count, scene.table.pack(nasty))


@on_table("objective")
def objective(scene: Scene, name: str, how: str) -> None:
    corrections.settle(scene.table, name, how)


@on_table("set tally")
def set_tally(scene: Scene, what: str, value: str) -> None:
    corrections.set_tally(scene.table, pick(what, corrections.TALLIES, "count called"), value)


@on_table("zombies", "the zombie phase")
def zombies(scene: Scene) -> Action[None]:
    return zombie_phase(scene.table)


@on_table("draw")
def draw(scene: Scene, card: str | None) -> Action[None]:
    return initiative.draw(scene.table, card)


@on_table("orders")
def orders(scene: Scene, figure: str) -> Action[object]:
    return humans.give_orders(scene.table, scene.table.figure(figure))


@on_table("react")
def react(scene: Scene) -> Action[None]:
    return encounters.react(scene.table)


@on_table("encounter")
def encounter(scene: Scene, chart: str | None, modifier: int) -> Action[dict[str, object]]:
    table = scene.table
    name = chart or encounters.usual_chart(table)
    if matches(name, table.charts) and (same(name, table.charts) or not _is_new(scene, name)):
        chosen = table.charts[pick(name, table.charts, "chart")]
    else:
        chosen, _ = find_chart(scene.library(), name, lambda: table.charts)
        table.charts = scene.library().charts | table.charts
    total, row = yield from encounters.encounter(table, chosen, modifier)
    return {"total": total, "text": row.text}


def _is_new(scene: Scene, name: str) -> bool:
    """A chart that the player has added since the game began."""
    return scene.library().chart_files.exactly(name) is not None
