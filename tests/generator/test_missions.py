"""What holds for every generated mission, whatever the player owns."""

import json
import math
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from campaign.analysis.simulator.playout import Playout
from campaign.content.parsing.writing import as_yaml
from campaign.generator.hand import forms_of, from_the_top, sites_for
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.collection import Collection
from campaign.rules.wording.events import Refusal
from tests.generator.making import (
    DECKS,
    LENGTHS,
    LIBRARY,
    VETERANS,
    any_collection,
    generator_for,
    with_only,
)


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
    effects += [answer for event in mission["events"] for answer in event["choices"]]
    effects += [place["work"] for place in mission["places"] if place["work"]]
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
    hostiles = [h for h in mission["humans"] if LIBRARY.humans[h["who"]].side == "hostile"]
    assert all(g["where"] in boxes | ways for g in mission["deployment"])
    lairs = [
        boxes[g["where"]]
        for g in mission["deployment"] + mission["arrivals"] + hostiles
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


def can_be_walked_to(mission):
    """On a half-inch grid, never through a building or water, to within an inch of each place."""
    width, depth = mission["table"]

    def squares(box, margin):
        west, south, east, north = box
        xs = range(math.ceil(2 * (west - margin)), math.floor(2 * (east + margin)) + 1)
        ys = range(math.ceil(2 * (south - margin)), math.floor(2 * (north + margin)) + 1)
        return set(product(xs, ys))

    unseen = squares((0, 0, width, depth), 0)
    for place in mission["places"]:
        unseen -= squares(edges(place), 0) if place["kind"] in ("building", "water") else set()
    reached = [tuple(round(2 * each) for each in mission["team"]["at"])]
    for x, y in reached:
        steps = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & unseen
        unseen -= steps
        reached += steps
    for place in mission["places"]:
        if place["search"] or place["work"] or not place["kind"]:
            assert squares(edges(place), 1).intersection(reached), place["name"]


@pytest.mark.parametrize("seed", range(40))
def test_any_collection_gives_a_sound_mission_that_is_not_won_by_leaving(camp, seed):
    owned = any_collection(Random(seed))
    made = generator_for(owned, length=LENGTHS[seed % 2]).mission(seed // 2, insist=False)
    camp.write("scenarios/made.yaml", as_yaml(made.scenario))
    camp("scenario check made")
    mission = camp("scenario show made")["scenario"]
    assert mission == json.loads(encode(made.scenario))
    play_to_the_debrief(camp, "options dice app", "start made")
    if made.goal == "breakout":
        assert "locked" in camp.refused("leave Ana")
        return
    for name in ("Ana", "Bo", "Cruz", "Dee"):
        camp(f"leave {name} --force")
    assert camp("finish")["question"]["default"] == "lost"
    play_to_the_debrief(camp, "")
    assert camp.state["games_played"] == 1


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("seed", range(60))
def test_any_collection_gives_a_table_that_he_can_set_up_cross_and_keep_moving(seed, length):
    owned = any_collection(Random(seed))
    team = [replace(each, **VETERANS) for each in generator_for(owned).trial.team]
    generator = generator_for(owned, team if seed % 3 == 0 else None, length=length)
    scenario = generator.mission(seed, list(DECKS.danger.bands)[seed % 4], insist=False).scenario
    mission = json.loads(encode(scenario))
    uses_only_what_is_owned(mission, owned)
    is_laid_out_soundly(mission)
    can_be_walked_to(mission)
    played = Playout(generator.trial, scenario, Random(seed)).play()
    # Special nasties that have miniatures of their own are besides his zombies.
    nasties = sum(n for kind, n in owned.miniatures.items() if kind in LIBRARY.types)
    assert played.peak <= min(15, nasties)


@pytest.mark.parametrize("goal", DECKS.goals)
def test_no_goal_is_met_by_standing_still(goal):
    owned = Collection((18, 18), {"civilian": 3, "survivor": 3, "hostile": 3})
    for form in forms_of(DECKS.goals[goal]):
        scenario = with_only(form, sites_for(DECKS, goal)[0], owned=owned)
        places = {place.name: place for place in scenario.places}
        required = [each for each in scenario.objectives if not each.optional]
        assert {each.goal for each in required} - {"survive", "hold"}
        for each in (each for each in required if each.goal == "hold"):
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
