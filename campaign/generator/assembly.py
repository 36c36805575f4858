"""Putting a hand of cards and a table together as a scenario, before any pressure is added."""

import math
import re
from collections.abc import Collection as Some
from itertools import pairwise
from random import Random
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign.content.decks import FEWEST_TURNS
from campaign.generator.hand import Hand, one_of, one_unused
from campaign.generator.tabletop import Tabletop, set_table
from campaign.rules.battle.objectives import kind_for
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import BEAST, EXIT, FIRST, SPOTS, Decks, Goal, Hook, Part
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import HERE, SCATTERED, Encounters, Scenario
from campaign.rules.wording.names import LONGEST_NAME

S = TypeVar("S", bound=Struct)
PACE = 6  # inches a turn between centres, which is further than anyone need walk
SPARE_TURNS = 3
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_ROLE_FIELDS = ("where", "place", "opened", "searched", "open", "close")
_TEXT_FIELDS = ("name", "item", "target", "text", "met")


def _spelt(number: int) -> str:
    return dict(enumerate(_NUMBERS.split())).get(number, str(number))


def _capitals(text: str) -> str:
    return re.sub(r"(^|[.!?] +)([a-z])", lambda found: found[1] + found[2].upper(), text)


def _roles(*parts: Any) -> set[str]:
    """The spots that these cards are about. Any of their lines may be drawn, so all count."""
    return {
        role
        for role in SPOTS
        if re.search(rf"[{{']{role}[}}']", repr(parts).replace("target=", ""))
    }


def _length(goal: Goal, twist: Part, top: Tabletop) -> int:
    """The walk and the work, with turns to spare: the clock is never the danger."""
    required = [each for each in goal.objectives + twist.objectives if not each.optional]
    calls = [each.place for each in required if each.place]
    if any(kind_for(each.goal).seeks for each in required):
        calls += [group.where or "" for group in goal.deployment if group.name]
        calls += [group.where or "" for group in goal.humans]
    if any(kind_for(each.goal).goes_out for each in required):
        calls.append(EXIT)
    stops = [top.places[role].at for role in dict.fromkeys(calls) if role in top.places]
    route = [at for at in (top.team.at, *stops) if at]
    walk = math.ceil(sum(math.dist(*leg) for leg in pairwise(route)) / PACE)
    return max(walk + goal.work + twist.work + SPARE_TURNS, goal.turns or FEWEST_TURNS)


class Filler:
    """Puts a site's names in a card's roles and blanks."""

    def __init__(self, top: Tabletop, blanks: dict[str, str], story: Hook | None) -> None:
        self.story = story
        self.roles = {role: each.name for role, each in top.places.items()}
        self.roles |= {role: each.name for role, each in top.entries.items()}
        self.blanks = blanks | {role: _called(name) for role, name in self.roles.items()}
        self.blanks |= {r: each.called or _called(each.name) for r, each in top.spots.items()}
        self.first = ""

    def text(self, text: str) -> str:
        return re.sub("{(.*?)}", lambda found: self.blanks.get(found[1], found[0]), text)

    def sentence(self, text: str) -> str:
        return _capitals(" ".join(self.text(text).split()))

    def name(self, text: str) -> str:
        return self.sentence(text)[:LONGEST_NAME].strip()

    def struct(self, value: S) -> S:
        changes: dict[str, Any] = {}
        for field in value.__struct_fields__:
            held = getattr(value, field)
            if field in _ROLE_FIELDS and held in self.roles:
                changes[field] = self.roles[held]
            elif field == "met" and held == FIRST:
                changes[field] = self.first
            elif field in _TEXT_FIELDS and held:
                fill = {"text": self.sentence, "item": self.text}.get(field, self.name)
                changes[field] = fill(held) if field != "target" or "{" in held else held
            elif field == "also":
                changes[field] = tuple(map(self.sentence, held))
            elif self.story and (field, held) in (("type", BEAST), ("heavy", False)):
                about_it = field == "type" or getattr(value, "item", None) == "{it}"
                changes[field] = getattr(self.story, field) if about_it else held
        return replace(value, **changes)


def _called(name: str) -> str:
    """A name with a second capital is a proper one, like Mill Lane."""
    return name if name[1:] != name[1:].lower() else f"the {name.lower()}"


def assemble(
    decks: Decks,
    rules: Rulebook,
    collection: Collection,
    hand: Hand,
    random: Random,
    taken: Some[str] = (),
) -> Scenario | None:
    """Its name is not one of those `taken`, while the goal has another."""
    goal, site, twist = decks.goals[hand.goal], decks.sites[hand.site], decks.twists[hand.twist]
    story: Hook | None = one_of(getattr(site, goal.about), random) if goal.about else None
    if story and collection.nasties(story.type) == 0:
        story = replace(story, type=ZOMBIE)
    opening = one_of(site.says, random)
    roles = _roles(goal, twist, story, opening)
    top = set_table(collection, site, goal, roles, twist.split, random)
    if top is None:
        return None
    turns = _length(goal, twist, top)
    half = turns // 2 + 1
    blanks = {"site": one_of(site.names, random), "it": story.name if story else ""}
    fill = Filler(top, blanks | {"turns": _spelt(turns), "half": _spelt(half)}, story)
    fill.first = fill.name(goal.objectives[0].name)
    lines = [opening, story.why if story else "", one_of(goal.says, random)]
    lines += [one_of(twist.says, random), one_of(goal.tempts, random) if goal.tempts else ""]

    def both(field: str) -> tuple[Any, ...]:
        return tuple(map(fill.struct, getattr(goal, field) + getattr(twist, field)))

    places = [
        replace(
            place,
            locked=role in goal.locked + twist.locked,
            lit=role in twist.lit,
            blocks_sight=place.opaque,
        )
        for role, place in top.places.items()
    ]
    dark = twist.light == "night" and "night" in rules.charts
    scenario = Scenario(
        name=one_unused([fill.name(title) for title in goal.titles], taken, random),
        briefing=f'"{fill.sentence(" ".join(lines))}"',
        table=top.size,
        turns=turns,
        light="night" if twist.light == "night" else "day",
        nightfall=half if twist.light == "nightfall" else None,
        fog=twist.fog,
        options=twist.options,
        team=replace(top.team, size=rules.numbers.team_size),
        exit=top.places[EXIT].name,
        entry_dice="d6",
        entry_points=tuple(top.entries.values()),
        places=(*places[1:], places[0]),
        deployment=both("deployment"),
        arrivals=both("arrivals"),
        humans=both("humans"),
        objectives=both("objectives"),
        events=both("events"),
        encounters=Encounters("night" if dark else site.encounters),
    )
    return within_means(decks, rules, collection, scenario)


def within_means(
    decks: Decks, rules: Rulebook, collection: Collection, scenario: Scenario
) -> Scenario:
    """With its own copy of each chart, calling for no miniature that the player lacks."""

    def affordable(row: Row, searched: bool) -> Row:
        # A chart can be rolled any number of times, so no count of humans is enough for it.
        if row.humans or (row.zombies and collection.nasties(row.type) == 0):
            first, *others = decks.danger.instead
            return Row(low=row.low, high=row.high, text=first, also=tuple(others), noise=1)
        # On a small table these could put a nasty on top of the team's start.
        anywhere = row.where in (SCATTERED, None) or (row.where == HERE and not searched)
        return replace(
            row, where=None if anywhere or row.where != HERE else HERE, open=None, close=None
        )

    charts: dict[str, Chart] = {}
    searches = [place.search for place in scenario.places]
    wanted = [*searches, *(event.chart for event in scenario.events)]
    wanted += [scenario.encounters.chart] if scenario.encounters else []
    for key in wanted:
        if key and key not in charts and (chart := rules.charts.get(key)):
            rows = tuple(affordable(row, key in searches) for row in chart.rows)
            charts[key] = replace(chart, rows=rows)
            wanted += [row.chart for row in rows]
    limit = {} if collection.zombies is None else {"models": str(collection.zombies)}
    return replace(scenario, charts=charts, options=scenario.options | limit)
