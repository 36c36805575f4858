"""Whether a scenario can be set up from what the player owns (house)."""

from collections import Counter
from collections.abc import Iterator
from typing import Protocol

from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.collection import Collection, Piece
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.layout import USUAL_SIZE
from campaign.rules.model.rulebook import Profile
from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording.sizes import show_size
from campaign.rules.wording.words import counted, inches

# A piece will do if neither side is more than this many times too long or too short.
ROUGHLY = 2
# A metric table is a little short of the feet that it is sold as.
TABLE_SLACK = 1
END_TO_END = ("wall", "road", "water")


class KnowsHumans(Protocol):
    @property
    def humans(self) -> dict[str, Profile]: ...


def lacks(collection: Collection, scenario: Scenario, rules: KnowsHumans) -> list[str]:
    """What more the scenario needs, each to follow the word "needs". Empty if it fits."""
    sides = zip(sorted(scenario.table), sorted(collection.table), strict=True)
    too_small = any(wanted > owned + TABLE_SLACK for wanted, owned in sides)
    # Every truth counts, so that the answer gives none of them away.
    tellings = [scenario, *map(scenario.told, scenario.truths)]
    return [
        *([f"a table {show_size(scenario.table)}"] if too_small else []),
        *_pieces(collection, scenario),
        *_lengths(collection, scenario),
        *_nasties(collection, tellings),
        *_humans(collection, tellings, rules),
    ]


def _more(number: int, owned: int, one: str, many: str = "") -> str:
    lead = "more " if owned else ""
    return counted(number, lead + one, many and lead + many)


def _kind(place: Place) -> str | None:
    """A place of no kind is a building if it has a size and blocks sight, and else a marker."""
    return place.kind or ("building" if place.size and place.opaque else None)


def _will_do(piece: Piece, place: Place) -> bool:
    sides = zip(sorted(piece.size), sorted(place.size or USUAL_SIZE), strict=True)
    return piece.kind == _kind(place) and all(max(two) <= ROUGHLY * min(two) for two in sides)


def _pieces(collection: Collection, scenario: Scenario) -> Iterator[str]:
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

    short: dict[str, list[Place]] = {}
    for place in places:
        if not find_for(place, set()):
            short.setdefault(str(_kind(place)), []).append(place)
    for kind, missing in short.items():
        names = ("piece of cover", "pieces of cover") if kind == "cover" else (kind, "")
        text = _more(len(missing), sum(box[index].kind == kind for index in used), *names)
        size = show_size(missing[0].size or USUAL_SIZE)
        yield f"{text} about {size}" if len(missing) == 1 else text


def _lengths(collection: Collection, scenario: Scenario) -> Iterator[str]:
    for kind in END_TO_END:
        wanted = sum(max(each.size or USUAL_SIZE) for each in scenario.places if each.kind == kind)
        owned = sum(max(each.size) * each.count for each in collection.terrain if each.kind == kind)
        if wanted > owned * ROUGHLY:
            yield f"{inches(wanted - owned)} {'more ' if owned else 'of '}{kind}"


def _nasties(collection: Collection, tellings: list[Scenario]) -> Iterator[str]:
    """Kinds and not numbers, since those beyond the player's count wait their turn."""
    kinds = [group.type for each in tellings for group in (*each.deployment, *each.arrivals)]
    kinds += [event.type for each in tellings for event in each.events if event.zombies]
    for kind in dict.fromkeys(kinds):
        if collection.nasties(kind) == 0:
            yield "zombies" if kind == ZOMBIE else counted(1, kind)


def _humans(collection: Collection, tellings: list[Scenario], rules: KnowsHumans) -> Iterator[str]:
    most = Counter[str]()
    for told in tellings:
        sides = Counter[str]()
        groups = [(each.who, each.count) for each in told.humans]
        for who, count in groups + [(each.who, each.humans) for each in told.events if each.humans]:
            sides[rules.humans[who].side] += parse_dice(count).highest
        most |= sides
    for side, wanted in most.items():
        # One who fights on the team's side as a Reaper has a Reaper's miniature.
        if side != "reaper" and wanted > (owned := collection.humans(side)):
            yield _more(wanted - owned, owned, side)
