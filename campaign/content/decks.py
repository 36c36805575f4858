"""Reading the generator's cards, and checking that any hand of them makes a scenario."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from campaign.content.charts import (
    check_count,
    check_group,
    check_work,
    resolve_effects,
    resolve_event,
)
from campaign.content.files.faults import refuse_together
from campaign.content.library import DECK_FILES, Library, read_named
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.overriding import laid_over
from campaign.content.parsing.reader import BAD, Reader
from campaign.rules.battle.objectives import kind_for
from campaign.rules.chance.fields import Name
from campaign.rules.model import decks as cards
from campaign.rules.model.options import read_option
from campaign.rules.model.scenario import BLIP_CHART, HERE, Happening, Work
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import bare, fold, same, unknown
from campaign.rules.wording.notation import OPEN_END, ranges
from campaign.rules.wording.words import listed

T = TypeVar("T")
PLACES = (*cards.SPOTS, cards.EXIT)
# No generated mission is shorter.
FEWEST_TURNS = 6


class CardChecker:
    def __init__(self, reader: Reader, library: Library, others: Iterable[str]) -> None:
        # The cards of the deck that this one may name.
        self.others = list(others)
        self.reader = reader
        self.library = library
        self.fault = reader.fault_in

    def named(self, value: Any, **fields: Collection[str]) -> Any:
        called = {"where": "role", "place": "role", "search": "chart", "encounters": "chart"}
        return self.reader.named(value, called, **fields)

    def each_named(self, value: object, field: str, names: list[str], what: str) -> tuple[str, ...]:
        for text in getattr(value, field):
            if not same(text, names):
                self.fault(value, field, unknown(text, names, what))
        return tuple(same(text, names) or text for text in getattr(value, field))

    def blanks(self, value: object, *fields: str, subject: bool = True) -> None:
        known = [blank for blank in cards.BLANKS if subject or blank != "it"]
        for field in fields:
            held = getattr(value, field) or ()
            for blank in re.findall("{(.*?)}", held if isinstance(held, str) else " ".join(held)):
                if blank not in known:
                    self.fault(value, field, unknown(blank, known, "blank"))

    def in_time(self, value: object, field: str) -> None:
        spans = ranges(str(getattr(value, field) or 1))
        if any(max(low, high if high < OPEN_END else 0) > FEWEST_TURNS for low, high in spans):
            self.fault(value, field, f"A mission may last only {FEWEST_TURNS} turns. Use those.")

    def effect_names(self, things: Sequence[str], types: Iterable[str] = ()) -> dict[str, Any]:
        library, entries = self.library, [*cards.ENTRIES, cards.AWAY]
        places = [*PLACES, *things]
        names: dict[str, Any] = {"type": [*library.types, *types], "who": library.humans}
        names |= {"where": [*places, *entries, HERE], "at": [*places, *entries]}
        names |= {"weapon": library.weapons, "chart": library.chart_files.paths}
        names |= library.shared_names
        return names | {"open": entries, "close": entries, "lock": places, "unlock": places}

    def thing(self, thing: Any, names: dict[str, Any] | None = None, subject: bool = False) -> Any:
        names = names or self.effect_names([thing.name])
        if same(thing.name, [*PLACES, *cards.ENTRIES, cards.AWAY, HERE]):
            self.fault(thing, "name", f"{thing.name} is a role. Give this another name.")
        if not isinstance(thing.work, Work):
            return thing
        check_work(self.reader, thing.work)
        self.blanks(thing.work, "text", "also", "label", "called", subject=subject)
        near = [*cards.STATIONS, *names["at"]]
        work = resolve_effects(self.reader, thing.work, names)
        return self.reader.moved(thing, replace(self.named(thing, near=near), work=work))

    def thing_card(self, card: cards.ThingCard) -> cards.ThingCard:
        sites = self.each_named(card, "sites", self.others, "site")
        thing: cards.ThingCard = replace(self.thing(card), sites=sites)
        return thing

    def event(
        self, event: Happening, names: dict[str, Any] | None = None, subject: bool = False
    ) -> Happening:
        self.in_time(event, "turn")
        self.blanks(event, "text", "also", "called", subject=subject)
        for each in event.choices:
            self.blanks(each, "text", "also", "called", "label", subject=subject)
        cues = {"opened": PLACES, "searched": cards.SPOTS, "worked": [], "met": [cards.FIRST]}
        return resolve_event(self.reader, event, cues | (names or self.effect_names([])))

    def choice(self, card: Happening) -> Happening:
        if not card.choices:
            self.fault(card, "choices", "This needs choices: two answers, each with a label.")
        return self.event(card)

    def part(self, card: Any, about: str | None = None) -> Any:
        library, subject = self.library, about is not None
        things = [each.name for each in card.things]
        names = self.effect_names(things, [cards.BEAST] if about == "beast" else [])
        where, types, places = names["where"], names["type"], [*PLACES, *things]
        self.blanks(card, "says", subject=subject)
        for group in (*card.deployment, *card.arrivals):
            check_group(self.reader, group)
        for group in (*card.deployment, *card.arrivals, *card.humans):
            check_count(self.reader, group, "count")
            self.blanks(group, "name", subject=subject)
        for each in card.objectives:
            self.blanks(each, "name", "item", "target", subject=subject)
            if each.goal == "work" and (not each.place or same(each.place, PLACES)):
                self.fault(each, "place", "Only one of this card's things can be worked. Name it.")
            elif "place" in kind_for(each.goal).keys and not each.place:
                self.fault(each, "place", f"This needs a place: {listed(cards.SPOTS, 'or')}.")
        for group in card.arrivals:
            self.in_time(group, "turns")
        for each in card.humans:
            self.in_time(each, "turn")
        cues = {"worked": things, "met": [cards.FIRST, *(each.name for each in card.objectives)]}
        return replace(
            card,
            locked=self.each_named(card, "locked", list(PLACES), "role"),
            objectives=tuple(self.named(each, place=places) for each in card.objectives),
            things=tuple(self.thing(each, names, subject) for each in card.things),
            deployment=tuple(self.named(g, type=types, where=where) for g in card.deployment),
            arrivals=tuple(self.named(g, type=types, where=where) for g in card.arrivals),
            humans=tuple(
                self.named(g, who=library.humans, weapon=library.weapons, where=where)
                for g in card.humans
            ),
            events=tuple(self.event(each, names | cues, subject) for each in card.events),
        )

    def form(self, card: Any, about: str | None) -> Any:
        if all(each.optional for each in card.objectives):
            self.fault(card, "objectives", "A goal needs an objective that is not optional.")
        if card.turns and card.turns < FEWEST_TURNS:
            self.fault(card, "turns", f"Give at least {FEWEST_TURNS} turns.")
        return self.part(card, about)

    def goal(self, card: cards.Goal) -> cards.Goal:
        self.blanks(card, "titles", "tempts", subject=card.about is not None)
        sites = self.each_named(card, "sites", self.others, "site")
        forms = tuple(self.form(each, card.about) for each in card.forms)
        goal: cards.Goal = replace(self.form(card, card.about), sites=sites, forms=forms)
        return goal

    def twist(self, card: cards.TwistCard) -> cards.TwistCard:
        options: dict[str, str] = {}
        for setting in card.options.items():
            try:
                options.update([read_option(*setting)])
            except Refusal as refusal:
                self.fault(card, "options", str(refusal))
        twist: cards.TwistCard = replace(
            self.part(card),
            options=options,
            lit=self.each_named(card, "lit", list(PLACES), "role"),
            not_with=self.each_named(card, "not_with", self.others, "goal"),
        )
        return twist

    def site(self, card: cards.Site) -> cards.Site:
        charts = self.library.chart_files.paths
        self.blanks(card, "says", subject=False)
        for story in (*card.thing, *card.person, *card.beast, *card.gang):
            self.blanks(story, "why")
        if isinstance(card.ways, cards.Ways):
            ways = [getattr(card.ways, way) for way in cards.Ways.__struct_fields__]
            names = [fold(name) for name in (*ways, *(spot.name for spot in card.spots))]
            if twice := {name for name in names if name and names.count(name) > 1}:
                self.fault(card, "spots", f"The name {min(twice)} is used twice. Change one.")
        site: cards.Site = replace(
            self.named(card, encounters=charts),
            spots=tuple(self.named(spot, search=charts) for spot in card.spots),
            beast=tuple(self.named(each, type=self.library.types) for each in card.beast),
        )
        return site

    def danger(self, card: cards.Danger) -> cards.Danger:
        pressures = {
            name: self.named(each, type=self.library.types, who=self.library.humans)
            for name, each in card.pressures.items()
        }
        for band, (low, high) in dict(card.bands).items():
            if low >= high:
                text = f"The band {band} is empty. Give the lower chance first, like [50, 75]."
                self.fault(card, "bands", text)
        if card.steepness == 0:
            self.fault(card, "steepness", "steepness must be more than 0.")
        return replace(card, pressures=pressures)


def _his_goals(
    reader: Reader, goals: dict[str, cards.Goal], ours: dict[str, cards.Goal]
) -> dict[str, cards.Goal]:
    # A reader of its own, so that no fault is told twice.
    again = Reader(Path(reader.file), reader.root)
    nodes = {key: node for key, (_, node) in again.pairs(again.root).items()}
    given = {key: again.pairs(nodes[key], bare).keys() for key in goals}
    return {
        key: reader.moved(card, laid_over(key, card, ours.get(key), given[key]))
        for key, card in goals.items()
    }


def _deck(
    library: Library,
    name: str,
    cls: type[T],
    check: Callable[[CardChecker, T], T],
    others: Iterable[str] = (),
) -> dict[str, T]:
    def read(reader: Reader, ours: dict[str, T] | None) -> dict[str, T]:
        known, checker = ours or {}, CardChecker(reader, library, others)
        found = read_named(reader, reader.root, cls, lambda key, _: known.get(key))
        if ours and cls is cards.Goal:
            found = cast(Any, _his_goals)(reader, found, ours)
        return known | {key: check(checker, card) for key, card in found.items()}

    def part(other: Library) -> Any:
        return read_sites(other) if cls is cards.Site else getattr(read_decks(other), name)

    return library.layered(name, GenericAlias(dict, (str, cls)), read, part)


def read_sites(library: Library) -> dict[str, cards.Site]:
    return _deck(library, "sites", cards.Site, CardChecker.site)


def site_names(sites: Mapping[str, cards.Site]) -> dict[str, tuple[str, ...]]:
    """Of those that a district may have."""
    return {key: tuple(site.names) for key, site in sites.items() if not site.reserved}


def read_decks(library: Library) -> cards.Decks:
    """Ours, with the player's laid over them. A broken file of his is noted and left out."""

    def read_danger(reader: Reader, ours: cards.Danger | None) -> cards.Danger:
        def pressure(name: str, node: Node) -> cards.Pressure:
            """One that says who comes is a new one, whatever its name."""
            anew = any(bare(key.text or "") in ("type", "who") for key, _ in node.pairs or ())
            base = None if anew or ours is None else ours.pressures.get(name)
            return reader.struct(node, cards.Pressure, base)

        def pressures_in(node: Node) -> dict[str, cards.Pressure]:
            return {
                key: pressure(key, child)
                for key, (name, child) in reader.pairs(node).items()
                if reader.read(name, Name) is not BAD
            }

        danger = reader.struct(reader.root, cards.Danger, ours, pressures=pressures_in)
        danger = CardChecker(reader, library, ()).danger(danger)
        if ours is None:
            return danger
        pressures, bands = ours.pressures | danger.pressures, ours.bands | danger.bands
        return replace(danger, pressures=pressures, bands=bands)

    sites = read_sites(library)
    goals = _deck(library, "goals", cards.Goal, CardChecker.goal, sites)
    twists = _deck(library, "twists", cards.TwistCard, CardChecker.twist, goals)
    things = _deck(library, "things", cards.ThingCard, CardChecker.thing_card, sites)
    choices = _deck(library, "choices", Happening, CardChecker.choice)
    danger = library.layered("danger", cards.Danger, read_danger, lambda it: read_decks(it).danger)
    return cards.Decks(goals, sites, twists, things, choices, danger)


def read_sound_decks(library: Library) -> cards.Decks:
    """For making missions, which would come out wrong in silence without a deck or chart."""
    decks = read_decks(library)
    paths = filter(None, map(library.own_file, DECK_FILES))
    refuse_together([library.refusals[path] for path in paths if path in library.refusals])
    sites, parts = decks.sites.values(), [*decks.goals.values(), *decks.twists.values()]
    forms = [form for goal in decks.goals.values() for form in goal.forms]
    charts = ["night", BLIP_CHART, *(site.encounters for site in sites)]
    charts += [spot.search for site in sites for spot in site.spots]
    events = [*decks.choices.values(), *(e for part in (*parts, *forms) for e in part.events)]
    things = [*decks.things.values(), *(t for part in (*parts, *forms) for t in part.things)]
    answers = [answer for event in events for answer in event.choices]
    charts += [each.chart for each in (*events, *answers, *(t.work for t in things)) if each.chart]
    for key in (charts := list(dict.fromkeys(charts))):
        rows = library.chart_at(library.chart_files.paths[key]).rows
        charts += {row.chart for row in rows if row.chart} - set(charts)
    return decks
