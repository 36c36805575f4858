"""Scenarios, charts and rule data in the terminal."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from campaign.cli.showing import output, turn
from campaign.cli.showing.table_map import draw_table
from campaign.rules.battle import objectives
from campaign.rules.mission import descriptions, map_key, reminders
from campaign.rules.model.rulebook import Numbers, Weapon
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import inches, listed, weapon_label
from campaign.umpire.queries.content import OneChart, RulesInForce
from campaign.umpire.reply import Reply

if TYPE_CHECKING:
    from campaign.umpire.views.campaign import Missions


def missions(view: Missions) -> None:
    rows = []
    for each in view.scenarios:
        notes = ["yours"] if each.yours else []
        if each.locked:
            notes.append(f"locked: {each.rumour}" if each.rumour else f"locked {each.why_locked}")
        if each.played:
            notes.append(f"won {each.won} of {each.played}")
        if each.fits is not None:
            notes.append("fits" if each.fits else f"needs {listed(each.lacks)}")
        size = "{:g}x{:g}".format(*each.table)
        rows.append((each.name, each.difficulty, size, each.miniatures or "", ", ".join(notes)))
    output.table(("Mission", "Difficulty", "Table", "Zombies", ""), rows)
    if view.collection_error:
        lead = "To see which of these fit, mend your collection."
        output.complain(f"{lead}\n{view.collection_error}", "yellow")
    elif all(each.fits is None for each in view.scenarios):
        output.say("To see which fit your table and miniatures: collection edit")
    elif not all(each.fits for each in view.scenarios):
        output.say("Any can be played with makeshifts. For one made to fit: generate")


def _things(shown: Scenario, numbers: Numbers, spent: Collection[str] = ()) -> None:
    for mark, place, text in map_key.things(shown, numbers):
        output.say(f"{mark} {place.name}. {'Worked' if place.name in spent else text}.", hang=3)


def draw_scenario(shown: Scenario, numbers: Numbers) -> None:
    output.say(shown.name, style="bold")
    output.say(descriptions.summary(shown))
    output.say(shown.briefing)
    draw_table(shown)
    if pieces := map_key.pieces(shown):
        output.say(f"Pieces: {pieces}.", hang=2)
    if rules := reminders.for_table(shown, numbers):
        output.say(" ".join(rules), hang=2)
    _things(shown, numbers)
    for objective in shown.objectives:
        asks = objectives.describe(objective, numbers.hold_range)
        output.say(f"Objective: {objective.name} ({asks}).", hang=2)
    output.table((), descriptions.timetable(shown))
    for when, what in map(descriptions.event, shown.events):
        output.say(f"{when}: {what}", hang=2)
    if shown.truths:
        output.say("There is more to this one, and it depends on the truth of its rumour.")


def table_again(reply: Reply, numbers: Numbers) -> None:
    from campaign.umpire.views.campaign import OnTheTable

    view, state = reply.view_as(OnTheTable), reply.known_state
    shown, game = view.scenario, state.game if state else None
    draw_table(map_key.with_locks(shown, game.locked) if game else shown)
    output.say(descriptions.summary(shown), style="bold")
    if shown.exit:
        output.say(f"Exit: {listed(shown.exits, 'or')}.")
    _things(shown, numbers, [each.place for each in game.work if each.spent] if game else ())
    standing = {each.name: each for each in game.objectives} if game else {}
    for objective in shown.objectives:
        asks = objectives.describe(objective, numbers.hold_range)
        so_far = f": {now.standing}" if (now := standing.get(objective.name)) else ""
        output.say(f"Objective: {objective.name} ({asks}){so_far}.", hang=2)
    if game and (changes := turn.passing(game) + turn.changes(game)):
        output.say(" ".join(changes))
    if game and (wave := turn.wave(game)):
        output.say(f"As this turn ends: a {wave}.")
    if view.note:
        output.say(f"Your note: {view.note}", hang=2)


def chart(reply: Reply, most: int | None = None) -> None:
    shown = reply.view_as(OneChart)
    output.say(f"{shown.name} ({shown.dice})", style="bold")
    rows = descriptions.chart_rows(shown.dice, shown.rows)
    output.table((), rows[:most], indent=2)
    if most and len(rows) > most:
        output.say(f"Those are the first {most} of {len(rows):,} rows. chart show gives them all.")


def rules(view: RulesInForce, home: Path, varied: bool) -> None:
    def marked(name: str, file: str) -> str:
        return output.marked(name, fold(name) in view.yours[file])

    def notes(weapon: Weapon) -> str:
        handling = descriptions.handling(weapon.handling) if varied else ""
        return ", ".join(filter(None, ("rare" if weapon.rare else "", handling)))

    weapons = [
        (
            marked(weapon_label(name), "weapons"),
            *map(inches, (w.short, w.medium, w.long)),
            w.noise,
            notes(w),
        )
        for name, w in view.weapons.items()
    ]
    output.table(("Weapon", "Short", "Medium", "Long", "Noise", ""), weapons)
    output.write()
    types = [
        (marked(name, "types"), inches(t.move), t.melee, t.fear, descriptions.traits(t))
        for name, t in view.types.items()
    ]
    output.table(("Nasty", "Move", "Melee", "Fear", ""), types)
    output.write()
    humans = [
        (
            marked(name, "humans"),
            h.side,
            f"R{h.ranged} M{h.melee} C{h.cool}",
            weapon_label(h.weapon),
            h.temperament,
        )
        for name, h in view.humans.items()
    ]
    output.table(("Human", "Side", "Stats", "Weapon", ""), humans)
    output.write()
    numbers = asdict(view.numbers).items()
    output.say(", ".join(f"{marked(name, 'rules')}={value:g}" for name, value in numbers))
    output.say(f"Your own files go in {home}")
