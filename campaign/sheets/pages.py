"""Filling the HTML templates."""

from functools import cache
from math import ceil
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from campaign.board.state import GROUND, Map, name_of
from campaign.rules.battle import cards, objectives
from campaign.rules.battle.arriving import placing
from campaign.rules.battle.humans import SITUATIONS, TARGETS, human_from
from campaign.rules.battle.table import Table
from campaign.rules.camp import downtime, injuries, muster
from campaign.rules.mission import descriptions, map_key, reminders
from campaign.rules.model.game import Figure
from campaign.rules.model.layout import lay_out
from campaign.rules.model.options import SEASON_OPTIONS
from campaign.rules.model.roster import Crew
from campaign.rules.model.rows import with_effects
from campaign.rules.model.scenario import Humans, Scenario
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording import words
from campaign.rules.wording.names import UNPRINTABLE
from campaign.sheets import drawing
from campaign.umpire.views.season import Jobs

# The most whole inches that fit on both A4 and Letter, with margins and a caption.
TILE = (7, 9)
# Characters of chart text that leave a scenario's sheet on the two sides of one leaf, and how
# many of them a table of solo orders, or a thing to work, takes the place of.
ROOM_FOR_CHARTS, ROOM_FOR_ORDERS, ROOM_FOR_A_THING = 5500, 1600, 400


def _printable(value: Any) -> Any:
    # Markup is a str too, and must come through as it is.
    return UNPRINTABLE.sub(" ", value) if type(value) is str else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_printable,
    )
    environment.globals.update(describe=descriptions, words=words, lay_out=lay_out)
    environment.globals.update(requirement=downtime.requirement, goal=objectives.describe)
    environment.globals.update(drawing=drawing, map_key=map_key, reminders=reminders)
    environment.globals.update(own_rule=placing.own_rule, with_effects=with_effects)
    environment.filters.update(inches=words.inches, face=words.face, weapon=words.weapon_label)
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(values) + "\n"


def reference(table: Table) -> str:
    rules = table.rules
    # Enough of the player's own additions would push it onto a second page, so the type shrinks.
    rows = len(rules.weapons) + len(table.types) + 1.5 * len(rules.skills)
    rows += 2 * len(table.charts["reaction"].rows)
    rows += sum(3 for key in SEASON_OPTIONS if table.options[key] == "on")
    size = 7.8 * min(150 / (100 + rows), 1) ** 0.6
    return render(
        "reference", table=table, rules=rules, n=rules.numbers, o=table.options, size=size
    )


def roster(crew: Crew) -> str:
    # What goes out with the team includes whatever is issued afresh for each game.
    taken = muster.new_game(crew.numbers, Scenario(""), crew.campaign).stores
    stores = {
        kind.many or f"{kind.one}s": (taken if kind.carried else crew.campaign.stores).count(key)
        for key, kind in COUNTED.items()
    }
    return render("roster", crew=crew, stores=stores, injuries=injuries.describe)


def job_board(name: str, view: Jobs, plans: list[Scenario]) -> str:
    lead = f"{view.outlook.standing} {view.outlook.forecast}" if view.outlook else view.begins
    postings = list(zip(view.jobs, view.notices, plans, strict=True))
    return render("jobs", name=name, lead=lead, postings=postings)


def initiative_cards(figures: list[Figure]) -> str:
    return render("cards", figures=figures, joker=cards.JOKER, end_turn=cards.END_TURN)


def scenario(table: Table) -> str:
    plan = table.scenario
    rows = [row for row in plan.effects if row.humans]
    groups = [*plan.humans, *(Humans(row.who) for row in rows)]
    humans = {each.name or each.who: human_from(table, each, "") for each in groups}
    orders = {
        h.temperament: table.rules.orders[h.temperament] for h in humans.values() if h.temperament
    }
    values = {"humans": humans, "orders": orders, "situations_mean": SITUATIONS, "targets": TARGETS}
    length = sum(len(text) for row in plan.effects for text in (row.text, *row.also))
    length += ROOM_FOR_A_THING * sum(place.work is not None for place in plan.places)
    in_full = length + ROOM_FOR_ORDERS * len(orders) <= ROOM_FOR_CHARTS
    # With many charts even their first texts would need a third side, so the type shrinks.
    rows_in_all = len(plan.effects) + 12 * len(orders) + 2 * len(plan.places)
    size = max(9 * min(45 / max(rows_in_all, 1), 1) ** 0.3, 7.5)
    return render("scenario", scenario=plan, table=table, in_full=in_full, size=size, **values)


def board_map(map_: Map) -> str:
    height = len(map_.rows)
    across, down = ceil(map_.width / TILE[0]), ceil(height / TILE[1])
    wide, deep = ceil(map_.width / across), ceil(height / down)
    tiles = []
    for row in range(down):
        for column in range(across):
            xs = range(column * wide, min((column + 1) * wide, map_.width))
            ys = range(height - 1 - row * deep, max(height - 1 - (row + 1) * deep, -1), -1)
            squares = [
                {"x": i, "y": j, "name": name_of((x, y)), "mark": map_.at((x, y))}
                for j, y in enumerate(ys)
                for i, x in enumerate(xs)
            ]
            where = f"row {row + 1} of {down}, column {column + 1} of {across}"
            tiles.append({"squares": squares, "wide": len(xs), "deep": len(ys), "where": where})
    return render("board", map=map_, tiles=tiles, ground=GROUND)
