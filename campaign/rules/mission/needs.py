"""Whether a scenario can be set up from what the player owns (house)."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Protocol

from msgspec.structs import replace

from campaign.rules.chance.chart import Effects, Row
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.collection import SIDES, Collection, TerrainPiece
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.layout import USUAL_SIZE
from campaign.rules.model.rulebook import Profile
from campaign.rules.model.scenario import BLIP_CHART, Place, Scenario
from campaign.rules.wording.sizes import show_size
from campaign.rules.wording.words import counted, inches

# A piece will do if neither side is more than this many times too long or too short.
ROUGHLY = 2
# A metric table is a little short of the feet that it is sold as.
TABLE_SLACK = 1
END_TO_END = ("wall", "road", "water")
MARKER = "marker"


class KnowsHumans(Protocol):
    @property
    def humans(self) -> dict[str, Profile]: ...


def lacks(collection: Collection, scenario: Scenario, rules: KnowsHumans) -> list[str]:
    """What more the scenario needs, each to follow the word "needs". Empty if it fits."""
    # Every truth counts, so that the answer gives none of them away.
    tellings = [scenario, *map(scenario.told, scenario.truths)]
    return [
        *([f"a table {show_size(scenario.table)}"] if too_big(collection, scenario) else []),
        *_pieces(collection, scenario),
        *_lengths(collection, scenario),
        *_nasties(collection, tellings),
        *_humans(collection, tellings, rules),
    ]


def too_big(collection: Collection, scenario: Scenario) -> bool:
    sides = zip(sorted(scenario.table), sorted(collection.table), strict=True)
    return any(wanted > owned + TABLE_SLACK for wanted, owned in sides)


def without_pieces(collection: Collection, scenario: Scenario) -> list[Place]:
    """The places for which he has no terrain."""
    short, _ = _share_out(collection, scenario)
    lengths = [kind for kind, _, _ in _short_lengths(collection, scenario)]
    return [place for place in scenario.places if place in short or _kind(place) in lengths]


def marked(place: Place) -> Place:
    """Marked out on the table, where it counts as it always did and needs no piece."""
    return replace(place, piece=f"{_kind(place)} {MARKER}")


def fielded(scenario: Scenario, rules: KnowsHumans) -> Counter[str]:
    """The most of each type of nasty and each side that its groups, events and works bring on."""

    def nasties(kind: str, count: str | None) -> Counter[str]:
        return Counter({_miniature(scenario, kind): parse_dice(count).highest} if count else {})

    def humans(who: str, count: str | None) -> Counter[str]:
        # A kind of human that has gone from his files cannot be counted.
        return nasties(rules.humans[who].side, count) if who in rules.humans else Counter()

    def brings(each: Effects) -> Counter[str]:
        return nasties(each.type, each.zombies) + humans(each.who, each.humans)

    parts = [nasties(group.type, group.count) for group in scenario.deployment + scenario.arrivals]
    parts += [humans(group.who, group.count) for group in scenario.humans]
    for event in scenario.events:
        # Only one answer is given.
        parts += brings(event), reduce(or_, map(brings, event.choices), Counter[str]())
    parts += [brings(p.work) for p in scenario.places if p.work for _ in range(p.work.times)]
    parts += [reduce(or_, (nasties(r.type, r.zombies) for r in _blips(scenario)), Counter[str]())]
    return sum(parts, Counter[str]())


def _miniature(scenario: Scenario, kind: str) -> str:
    return (kind in scenario.types and scenario.types[kind].miniature) or kind


def _blips(scenario: Scenario) -> tuple[Row, ...]:
    """What its blips may turn out to be."""
    groups, chart = scenario.deployment + scenario.arrivals, scenario.charts.get(BLIP_CHART)
    rolled = any(each.hidden and each.type == ZOMBIE and not each.name for each in groups)
    return chart.rows if chart and rolled else ()


def owned_of(collection: Collection, kind: str) -> int | None:
    """Of a side or a type of nasty. None for as many as there are zombies."""
    return collection.humans(kind) if kind in SIDES else collection.nasties(kind)


def _more(number: int, owned: int, one: str, many: str = "") -> str:
    lead = "more " if owned else ""
    return counted(number, lead + one, many and lead + many)


def _kind(place: Place) -> str | None:
    """A place of no kind is a building if it has a size and blocks sight, and else a marker."""
    kind = place.kind or ("building" if place.size and place.opaque else None)
    return None if place.piece == f"{kind} {MARKER}" else kind


def _will_do(piece: TerrainPiece, place: Place) -> bool:
    sides = zip(sorted(piece.size), sorted(place.size or USUAL_SIZE), strict=True)
    return piece.kind == _kind(place) and all(max(two) <= ROUGHLY * min(two) for two in sides)


def _share_out(
    collection: Collection, scenario: Scenario
) -> tuple[list[Place], list[TerrainPiece]]:
    """The places that are left without a piece of their own, and the pieces that are used."""
    places = [place for place in scenario.places if _kind(place) not in (None, *END_TO_END)]
    box = [piece for piece in collection.terrain for _ in range(min(piece.count, len(places)))]
    used: dict[int, Place] = {}

    def find_for(place: Place, tried: set[int]) -> bool:
        """Take a piece, even from a place that can make do with another."""
        for index, piece in enumerate(box):
            if index not in tried and _will_do(piece, place):
                tried.add(index)
                if index not in used or find_for(used[index], tried):
                    used[index] = place
                    return True
        return False

    short = [place for place in places if not find_for(place, set())]
    return short, [box[index] for index in used]


def _pieces(collection: Collection, scenario: Scenario) -> Iterator[str]:
    places, used = _share_out(collection, scenario)
    short: dict[str, list[Place]] = {}
    for place in places:
        short.setdefault(str(_kind(place)), []).append(place)
    for kind, missing in short.items():
        names = ("piece of cover", "pieces of cover") if kind == "cover" else (kind, "")
        text = _more(len(missing), sum(piece.kind == kind for piece in used), *names)
        size = show_size(missing[0].size or USUAL_SIZE)
        yield f"{text} about {size}" if len(missing) == 1 else text


def _short_lengths(
    collection: Collection, scenario: Scenario
) -> Iterator[tuple[str, float, float]]:
    for kind in END_TO_END:
        wanted = sum(max(p.size or USUAL_SIZE) for p in scenario.places if _kind(p) == kind)
        owned = sum(max(each.size) * each.count for each in collection.terrain if each.kind == kind)
        if wanted > owned * ROUGHLY:
            yield kind, wanted, owned


def _lengths(collection: Collection, scenario: Scenario) -> Iterator[str]:
    for kind, wanted, owned in _short_lengths(collection, scenario):
        yield f"{inches(wanted - owned)} {'more ' if owned else 'of '}{kind}"


def _nasties(collection: Collection, tellings: list[Scenario]) -> Iterator[str]:
    """Kinds and not numbers, since how many are up at once depends on the game."""
    kinds = [group.type for each in tellings for group in (*each.deployment, *each.arrivals)]
    rows = [row for each in tellings for row in (*each.scripted, *_blips(each))]
    kinds += [row.type for row in rows if row.zombies]
    kinds += [ZOMBIE for each in tellings if each.horde]
    for kind in dict.fromkeys(_miniature(tellings[0], each) for each in kinds):
        if collection.nasties(kind) == 0:
            yield "zombies" if kind == ZOMBIE else counted(1, kind)


def _humans(collection: Collection, tellings: list[Scenario], rules: KnowsHumans) -> Iterator[str]:
    most = Counter[str]()
    for told in tellings:
        most |= fielded(told, rules)
    for side, wanted in most.items():
        if side in SIDES and wanted > (owned := collection.humans(side)):
            yield _more(wanted - owned, owned, side)
