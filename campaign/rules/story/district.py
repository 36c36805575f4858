"""The district: the places round the camp, and the scars that they keep."""

import math
from collections.abc import Mapping, Sequence

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.chance.lots import lot, one_of, shuffled
from campaign.rules.model.roster import FALLEN, Crew, Reaper
from campaign.rules.model.story import Locale
from campaign.rules.wording.names import unused
from campaign.rules.wording.words import listed


def survey(seed: int, names: Mapping[str, Sequence[str]], number: int) -> list[Locale]:
    """Each of another kind of site, on a rough ring round the camp."""
    random, places = lot(seed, "district"), list[Locale]()
    sites = shuffled(list(names), random)[:number]
    for n, site in enumerate(sites):
        name = unused(one_of(names[site], random), (each.name for each in places))
        angle = 2 * math.pi * (n + 0.3 + 0.3 * random.random()) / len(sites)
        far = 30 + 12 * random.random()
        at = round(50 + far * math.sin(angle)), round(50 - far * math.cos(angle))
        places.append(Locale(name=name, site=site, at=at))
    return places


def number_of(crew: Crew, name: str | None) -> int | None:
    return next((n for n, each in enumerate(crew.story.places) if each.name == name), None)


def fallen_at(crew: Crew, place: Locale) -> list[Reaper]:
    """A correction may have brought one of them back."""
    return [reaper for reaper in map(crew.by_id, place.fell) if reaper.status in FALLEN]


def haunting(crew: Crew, place: Locale) -> list[Reaper]:
    return [reaper for reaper in crew.returned if reaper.haunts == place.name]


def state_of(crew: Crew, place: Locale) -> str:
    """The word that matters most."""
    if haunting(crew, place) and place.state != "overrun":
        return "haunted"
    return "picked clean" if place.state == "visited" and place.picked else place.state


def scars(crew: Crew, place: Locale) -> list[str]:
    foe, fell, risen = crew.story.foe, fallen_at(crew, place), haunting(crew, place)
    lines = [
        fell and f"{listed(each.name for each in fell)} fell here.",
        risen and f"{listed(each.name for each in risen)} {'walk' if risen[1:] else 'walks'} here.",
        place.shut and f"The way in at {place.shut} is barricaded.",
        place.picked and f"Picked clean: {listed(place.picked)}.",
        foe and not foe.fate and foe.lair == place.name and f"{foe.name} lies up here.",
    ]
    return [line for line in lines if isinstance(line, str) and line]


def visit(crew: Crew, table: Table, place: Locale, fell: list[Reaper]) -> None:
    """What the game leaves behind it. A game on paper has only its objectives to tell by."""
    game, scenario = table.game, table.scenario
    place.visits += 1
    place.state = "visited" if place.state == "unvisited" else place.state
    place.fell += [reaper.id for reaper in fell if reaper.id not in place.fell]
    if game.entries:
        shut = [name for name, state in game.entries.items() if state != "open"]
        place.shut = place.shut if place.shut in shut else next(iter(shut), None)
    done = objectives.achieved(table)
    searched = {*game.searches, *(o.place for o in done if objectives.kind_for(o.goal).searches)}
    spots = [each.name for each in scenario.places if each.search and each.name in searched]
    place.picked += [name for name in spots if name not in place.picked]


def settle_the_risen(crew: Crew, walked: list[Reaper], here: Locale | None) -> None:
    """Those who have come back once, and were not put down, go back to where they fell."""
    places = crew.story.places
    for reaper in walked if places else ():
        if reaper.status == "zombie" and reaper.haunts is None:
            fell = next((each for each in places if reaper.id in each.fell), None)
            place = fell or here or one_of(places, lot(crew.campaign.seed, reaper.id))
            reaper.haunts = place.name
            text = f"{reaper.name} is left to walk at {place.name}, and will be met only there."
            crew.say("haunted", text, figure=reaper.name, mourns=[reaper.id])
