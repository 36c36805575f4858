"""What holds for every generated mission, whatever the player owns."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from campaign.content.writing import as_yaml
from campaign.generator.hand import from_the_top
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.collection import Collection
from campaign.rules.wording.events import Refusal
from tests.generator.making import DECKS, LIBRARY, any_collection, generator_for


def edges(place):
    (x, y), (wide, deep) = place["at"], place["size"]
    return x - wide / 2, y - deep / 2, x + wide / 2, y + deep / 2


def uses_only_what_is_owned(mission, owned):
    assert all(a <= b for a, b in zip(mission["table"], owned.table, strict=True))
    pieces = {piece.name: piece for piece in owned.terrain}
    for name, used in Counter(p["piece"] for p in mission["places"] if p["kind"]).items():
        assert used <= pieces[name].count
    for place in (place for place in mission["places"] if place["kind"]):
        piece = pieces[place["piece"]]
        assert (place["kind"], sorted(place["size"])) == (piece.kind, sorted(piece.size))
    effects = mission["events"] + [r for c in mission["charts"].values() for r in c["rows"]]
    types = {each["type"] for each in mission["deployment"] + mission["arrivals"]}
    for kind in types | {each["type"] for each in effects if each["zombies"]}:
        assert owned.miniatures.get(kind, owned.stand_ins), kind
    sides = Counter()
    for each in mission["humans"] + effects:
        count = each.get("count") or each["humans"] or "0"
        sides[LIBRARY.humans[each["who"]].side] += parse_dice(count).highest
    assert all(count <= owned.miniatures.get(side, 0) for side, count in sides.items())
    assert mission["options"]["models"] == str(owned.zombies)


def is_laid_out_soundly(mission):
    width, depth = mission["table"]
    boxes = {place["name"]: edges(place) for place in mission["places"]}
    for west, south, east, north in boxes.values():
        assert west >= 0 and south >= 0 and east <= width and north <= depth
    for one, other in combinations(boxes.values(), 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    ways = {point["name"]: (*point["at"], *point["at"]) for point in mission["entry_points"]}
    lairs = [
        boxes[g["where"]]
        for g in mission["deployment"] + mission["arrivals"]
        if g["where"] in boxes
    ]
    for x, y in filter(None, (mission["team"]["at"], mission["team"]["split"])):
        for west, south, east, north in [*ways.values(), *lairs]:
            assert math.hypot(max(west - x, x - east, 0), max(south - y, y - north, 0)) >= 8


def play_to_the_debrief(player, *lines):
    for line in lines:
        player(line)
        while player.last["question"]:
            player("")


@pytest.mark.parametrize("seed", range(40))
def test_any_collection_gives_a_sound_mission_that_is_not_won_by_leaving(camp, seed):
    owned = any_collection(Random(seed))
    made = generator_for(owned).mission(seed, insist=False)
    camp.write("scenarios/made.yaml", as_yaml(made.scenario))
    mission = camp("scenario show made")["scenario"]
    uses_only_what_is_owned(mission, owned)
    is_laid_out_soundly(mission)
    play_to_the_debrief(camp, "options dice app", "start made")
    for name in ("Ana", "Bo", "Cruz", "Dee"):
        camp(f"leave {name} --force")
    assert camp("finish")["question"]["default"] == "lost"
    play_to_the_debrief(camp, "")
    assert camp.state["games_played"] == 1


@pytest.mark.parametrize("goal", DECKS.goals)
def test_no_goal_is_met_by_standing_still(goal):
    owned = Collection((18, 18), {"civilian": 3, "survivor": 3, "hostile": 3})
    scenario = generator_for(owned).mission(1, goals=[goal], insist=False).scenario
    places = {place.name: place for place in scenario.places}
    required = [each for each in scenario.objectives if not each.optional]
    must_move = [each for each in required if each.goal in ("search", "fetch", "leave", "hold")]
    assert must_move
    for each in (each for each in must_move if each.goal == "hold"):
        place = places[each.place]
        gaps = [abs(place.at[n] - scenario.team.at[n]) - place.size[n] / 2 for n in (0, 1)]
        assert math.hypot(*(max(gap, 0) for gap in gaps)) > 6


@pytest.mark.parametrize("size", [3, 9, 14])
def test_seeds_in_a_row_draw_without_replacement(size):
    deck = [f"card {number}" for number in range(size)]
    drawn = [from_the_top(deck, seed)[0] for seed in range(20 * size)]
    assert all(sorted(drawn[at : at + size]) == sorted(deck) for at in range(0, len(drawn), size))
    apart = size // 3
    assert all(card not in drawn[at + 1 : at + 1 + apart] for at, card in enumerate(drawn))


@pytest.mark.parametrize(
    ("owned", "goals", "missing"),
    [
        (Collection(miniatures={"zombie": 9}), ["raiders"], "hostile"),
        (Collection(miniatures={"zombie": 0}), [], "zombies"),
        (Collection((8, 8)), [], "table"),
    ],
)
def test_it_says_what_is_missing(owned, goals, missing):
    with pytest.raises(Refusal, match=missing):
        generator_for(owned).mission(1, goals=goals)
