"""The camp's people, the district, the trader, and where the story stands."""

import textwrap

import msgspec
from msgspec import Struct

from campaign.rules.camp import economy, events, spending
from campaign.rules.model.roster import FALLEN, Crew, GameRecord
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.story import PersonStatus
from campaign.rules.story import district, foe, people
from campaign.rules.story.deeds import plain_name
from campaign.rules.wording.words import counted, listed, times
from campaign.umpire.scene import Scene


class KnownPerson(Struct, kw_only=True):
    name: str
    trade: str
    status: PersonStatus
    # Empty while he is here, or a living Reaper.
    fate: str
    came: str
    brought_by: str | None
    marks: list[str]


class People(Struct):
    people: list[KnownPerson]


def people_of(scene: Scene) -> People:
    economy.require_camp(crew := scene.crew)
    known = []
    for person in crew.story.people:
        status, fate = people.as_now(crew, person)
        known.append(
            KnownPerson(
                name=person.name,
                trade=person.trade,
                status=status,
                fate=fate,
                came=person.came,
                brought_by=crew.by_id(person.brought_by).name if person.brought_by else None,
                marks=person.marks,
            )
        )
    return People(known)


class KnownPlace(Struct, kw_only=True):
    name: str
    site: str
    state: str
    visits: int
    # In hundredths of the map, from its top left. The camp is in the middle.
    at: tuple[int, int]
    scars: list[str]

    @property
    def standing(self) -> str:
        """Its state and its visits, in words."""
        if not self.visits:
            return self.state
        visited = f"visited {times(self.visits)}"
        return visited if self.state == "visited" else f"{self.state}, {visited}"


class KnownFoe(Struct, kw_only=True):
    name: str
    season: int
    # All that is known of it, in sentences.
    told: list[str]


class District(Struct):
    places: list[KnownPlace]
    foes: list[KnownFoe]


def district_of(scene: Scene) -> District:
    economy.require_camp(crew := scene.crew)
    places = [
        KnownPlace(
            name=place.name,
            site=place.site,
            state=district.state_of(crew, place),
            visits=place.visits,
            at=place.at,
            scars=district.scars(crew, place),
        )
        for place in crew.story.places
    ]
    foes = []
    for each in crew.story.foes:
        told = [each.why, f"Met {times(each.met)}." if each.met else "Not met yet."]
        told += [f"Scars: {'; '.join(each.scars)}."] if each.scars else []
        now = f"{each.name} was {each.fate}." if each.fate else f"Now: {foe.in_words(each)}."
        foes.append(KnownFoe(name=each.name, season=each.season, told=[*told, now]))
    return District(places, foes)


# What follows a place's number on a map in text.
SIGNS = {"overrun": "!", "haunted": "+", "cleared": "=", "picked clean": "-", "unvisited": "?"}


def sketch(places: list[KnownPlace], width: int) -> list[str]:
    """The district in characters, with a track to each place that has been visited."""
    rows, signs = 11, {SIGNS[each.state]: each.state for each in places if each.state in SIGNS}
    grid = [[" "] * width for _ in range(rows)]

    def put(x: float, y: float, text: str) -> None:
        left = min(max(round(x / 100 * width - len(text) / 2), 0), width - len(text))
        grid[round(y / 100 * (rows - 1))][left : left + len(text)] = text

    for place in (each for each in places if each.visits):
        for share in (0.35, 0.55, 0.75):
            put(50 + (place.at[0] - 50) * share, 50 + (place.at[1] - 50) * share, ".")
    put(50, 50, "CAMP")
    for number, place in enumerate(places, 1):
        put(*place.at, f"[{number}{SIGNS.get(place.state, '')}]")
    lines = "\n".join("".join(row).rstrip() for row in grid).strip("\n").splitlines()
    key = textwrap.wrap("  ".join(f"{sign}\xa0{state}" for sign, state in signs.items()), width)
    return [*lines, *(line.replace("\xa0", " ") for line in key)]


class Ware(Struct):
    name: str
    cost: int
    text: str


class Trader(Struct):
    gear: list[Ware]
    # Weeks until there is other stock.
    restocks_in: int
    # What the team owns and nobody is carrying.
    spare: list[str]


def trader(scene: Scene) -> Trader:
    economy.require_camp(crew := scene.crew)
    cards = crew.rules.gear
    wares = [Ware(key, cards[key].cost, cards[key].text) for key in spending.on_sale(crew)]
    return Trader(wares, spending.weeks_to_new_stock(crew), crew.story.spare_gear)


class Previously(Struct):
    previously: str | None


def previously(scene: Scene) -> str | None:
    """Four sentences at most: the last game, what it turned on, the foe, and the camp."""
    crew = scene.crew
    if (camp := crew.campaign.camp) is None:
        return None
    lines = []
    if played := crew.campaign.games_played:
        record = msgspec.convert(scene.ledger.get(f"record/{played}"), GameRecord)
        place = scene.thaw(record.scenario, Scenario).district
        dead = [each.name for each in record.team if crew.by_id(each.reaper).status in FALLEN]
        text = f'Last time out, the team {record.result} "{record.name}"'
        text += f" at {place}" if place and place not in record.name else ""
        lines.append(text + (f", and {listed(dead)} did not come home." if dead else "."))
        # Unless a correction has since brought somebody back.
        if len(dead) == sum(each.status != "active" for each in record.team):
            lines.append(_turning_point(record, dead))
    lines.append(_of_the_foe(crew) or _of_the_lost(crew))
    if camp.fallen:
        lines.append("The camp has fallen, and the next job founds another.")
    else:
        counts = counted(camp.people, "person", "people")
        text = f"It is week {camp.week} of season {camp.season}, and the camp has {counts} and "
        text += economy.supplies_of(crew.campaign.stores.supplies)
        if economy.under_attack(crew):
            text += ", with the dead at the fence"
        elif (event := events.current(crew)) and not event.chosen:
            text += ", and something to decide"
        lines.append(f"{text}.")
    return " ".join(filter(None, lines))


def _turning_point(record: GameRecord, dead: list[str]) -> str:
    """The first thing told that is not the result, or a bare death, over again."""
    *deeds, _ = record.telling.splitlines() or [""]
    said = {f"{name} was killed." for name in dead}
    return next((line for line in deeds if line not in said), "")


def _of_the_foe(crew: Crew) -> str:
    if (enemy := crew.story.foe) is None:
        return ""
    if enemy.fate:
        return f"{enemy.name} was {enemy.fate}."
    if not enemy.met:
        return f"Nobody has yet faced {plain_name(enemy.name)}, who is said to be at {enemy.lair}."
    scar = f", with {enemy.scars[-1]}" if enemy.scars else ""
    return f"{enemy.name} has been met {times(enemy.met)}, and is still at large{scar}."


def _of_the_lost(crew: Crew) -> str:
    lost = [each.name for each in crew.roster if each.status in FALLEN]
    return (
        f"The gate bears the names of {listed(lost[-5:])}." if lost else "No Reaper has been lost."
    )
