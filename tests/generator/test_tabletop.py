"""Setting the table and the turn limit, as docs/generator.md tells it."""

import math
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from campaign.generator.assembly import assemble, within_means
from campaign.generator.hand import Hand
from campaign.generator.routes import Footprint
from campaign.generator.tabletop import MOST_TABLE, set_table
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.decks import Slot, TwistCard
from campaign.rules.model.scenario import (
    Encounters,
    Group,
    Happening,
    Humans,
    Objective,
    Place,
    Scenario,
)
from tests.generator.cards import GOAL, PLAN, ROLES, SITE, SPOTS, laid
from tests.generator.making import DECKS, LIBRARY, any_collection

OWNED = Collection(miniatures={"civilian": 1})
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"


def mission(seed=0, twist=None, length="full", **goal):
    twists = {"t": TwistCard(says=("",), **twist or {})}
    decks = replace(DECKS, goals={"g": replace(GOAL, **goal)}, sites={"s": SITE}, twists=twists)
    decks, hand = replace(decks, things={}, choices={}), Hand("g", "s", "t")
    return assemble(decks, LIBRARY.rulebook, OWNED, hand, Random(seed), (), length).scenario


def test_the_gap_and_the_distance_are_from_the_edges():
    shed = Footprint((10, 20), (6, 4))
    assert [shed.gap(Footprint(at, (2, 8))) for at in ((19, 20), (10, 11), (14, 20))] == [5, 3, 0]
    assert [shed.distance(at) for at in ((16, 26), (2, 21), (11, 19))] == [5, 5, 0]


def test_a_bare_table_has_markers_on_the_slots_and_the_target_on_the_route():
    top = laid(table=(72, 48))
    (across, along), (x, y) = top.size, top.team.at
    assert (top.size, y, top.team.split) == (MOST_TABLE["full"], 2, None)
    assert {each.name: (each.size, each.opaque) for each in top.places.values()} == {
        "Home": ((8, 1), False),
        **dict.fromkeys(SPOTS, ((2, 2), False)),
    }
    assert top.places["exit"].at == (round(x), 0.5)
    assert 9 < math.dist(top.places["target"].at, (x, y)) < 13
    for each in top.places["second"], top.places["prize"]:
        east, north = SPOTS[each.name]
        assert each.at == (round(east * across / 100), round(north * along / 100))
    far, left, right = top.entries.values()
    assert (far.name, left.name, right.name) == ("Far", "Left", "Right")
    assert (far.at, left.at[0], right.at[0]) == ((across / 2, along), 0, across)


def test_a_split_team_and_a_way_out_beyond():
    top = laid(table=(20, 30), exit="beyond", split=True)
    assert (top.team.at, top.team.split) == ((4, 2), (16, 2))
    out = top.places["exit"]
    assert (out.name, sorted(out.size)) == ("Beyond", [1, 4]) and out.at[1] > 8


def test_a_marker_is_only_for_what_the_mission_is_about():
    top = laid(TerrainPiece("Hut", "building", (3, 5), 2), roles=("prize",))
    assert {role: (each.piece, each.size) for role, each in top.places.items() if each.search} == {
        "prize": ("Hut", (5, 3)),
        "target": ("Hut", (5, 3)),
    }


def test_scenery_lies_across_or_lengthways_and_has_a_name_of_its_own():
    slots = Slot(kind="wall", at=(20, 21)), Slot(kind="wall", at=(80, 21), lengthways=True)
    site = replace(SITE, scenery=(*slots, Slot(kind="wall", at=(50, 50))))
    top = laid(TerrainPiece("Fence", "wall", (1, 6), 2), site=site)
    fences = [each for each in top.places.values() if each.piece]
    assert [(each.at, each.size) for each in fences] == [((6, 6), (6, 1)), ((24, 6), (1, 6))]
    assert len({each.name for each in fences}) == 2


@pytest.mark.parametrize(
    ("table", "length", "sizes"),
    [
        ((48, 20), "full", {(28, 20)}),
        ((20, 48), "full", {(20, 28)}),
        ((20, 20), "full", {(20, 20)}),
        ((48, 24), "full", {(30, 24), (28, 24)}),
        ((24, 48), "full", {(24, 28), (24, 30)}),
        ((48, 48), "short", {(24, 20), (20, 24)}),
    ],
)
def test_the_team_walks_the_length_of_a_narrow_table(table, length, sizes):
    tops = (laid(table=table, length=length, random=Random(seed)) for seed in range(15))
    assert {top.size for top in tops} == sizes


def test_the_team_starts_at_any_edge_but_mostly_the_south():
    def edge(top):
        (x, y), (wide, deep) = top.team.at, top.size
        return {y: "south", deep - y: "north", x: "west", wide - x: "east"}[2]

    tops = [laid(table=(30, 30), random=Random(seed)) for seed in range(200)]
    starts = Counter(map(edge, tops))
    assert len(starts) == 4 and starts["south"] > 85
    southern = [top for top in tops if edge(top) == "south"]
    assert {top.entries["left"].at[0] for top in southern} == {0, 30}
    for side in ("left", "right"):
        assert len({top.entries[side].at[1] for top in southern}) > 4
    barns = {top.places["prize"].at for top in southern if top.places["prize"].name == "Barn"}
    assert len(barns) > 3 and all(math.dist(at, (15, 22.4)) < 2.5 for at in barns)


def test_a_lane_is_left_round_every_building_and_pond():
    lanes, gaps = [], []
    for seed in range(60):
        random = Random(seed)
        site = random.choice(list(DECKS.sites.values()))
        top = set_table(any_collection(random), site, PLAN, random)
        for pair in combinations(top.places.values(), 2):
            a, b = pair
            gap = max(abs(a.at[n] - b.at[n]) - (a.size[n] + b.size[n]) / 2 for n in (0, 1))
            (lanes if {a.kind, b.kind} <= {"building", "water"} else gaps).append(gap)
        for each in (each for each in top.places.values() if each.kind in ("building", "water")):
            lanes += [min(each.at[n], top.size[n] - each.at[n]) - each.size[n] / 2 for n in (0, 1)]
    assert (min(lanes), min(gaps)) == (1.5, 0.5)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("last", "calls"), [("search", 1), ("kill", 3), ("escort", 4)])
def test_the_turn_limit_is_the_walk_the_work_and_three_spare_turns(seed, last, calls):
    made = mission(
        seed,
        {"work": 5},
        work=2,
        objectives=(
            Objective("Look", "search", place="target"),
            Objective("Then", last, place="target" if last == "search" else None),
            Objective("Extra", "fetch", place="prize", optional=True),
        ),
        deployment=(Group("1", where="second", name="Chief"), Group("3", where="prize")),
        humans=(Humans("civilian", where="prize"),),
    )
    at = {place.name: place.at for place in made.places}
    stops = (
        made.objectives[0].place,
        made.named_nasties["Chief"].where,
        made.humans[0].where,
        made.exit,
    )
    route = [made.team.at, *(at[name] for name in stops[:calls])]
    walk = sum(math.dist(*leg) for leg in pairwise(route))
    assert made.turns == math.ceil(walk / 6) + 2 + 5 + 3


@pytest.mark.parametrize(("fewest", "turns", "half"), [(None, 6, 4), (9, 9, 5), (14, 14, 8)])
def test_a_short_errand_has_the_fewest_turns_and_night_falls_in_the_middle(fewest, turns, half):
    last = (Objective("Last", "survive"),)
    made = mission(twist={"light": "nightfall"}, turns=fewest, objectives=last)
    assert (made.turns, made.nightfall, made.light) == (turns, half, "day")
    words = NUMBERS.split()
    assert made.briefing == f'"Go. You have {words[turns]} turns, and dusk is in {words[half]}."'


def test_with_no_word_of_time_there_is_no_limit():
    look = (Objective("Look", "search", place="target"),)
    made = mission(twist={"light": "nightfall"}, says=("go.",), objectives=look)
    assert (made.turns, made.nightfall) == (None, 4)
    assert mission(says=("go.",), objectives=look, turns=9).turns == 9
    assert mission(length="short", turns=9, objectives=(Objective("Last", "survive"),)).turns == 6


def test_a_goals_own_event_waits_for_its_first_objective_and_a_twists_comes_in_time():
    event = (Happening(text="Boo.", met="first"),)
    out = (Objective("Out", "leave"),)
    own, twists = mission(twist={"events": event}, says=("",), objectives=out, events=event).events
    assert ((own.met, own.turn), (twists.met, twists.turn)) == (("Out", None), (None, 4))


@pytest.mark.parametrize(("light", "chart"), [("day", "street"), ("night", "night")])
def test_a_twist_locks_lights_and_darkens(light, chart):
    objectives = tuple(Objective(role, "search", place=role) for role in ROLES)
    twist = {"light": light, "locked": ("second",), "lit": ("prize",)}
    made = mission(twist=twist, locked=("target",), objectives=objectives)
    assert (made.light, made.nightfall, made.encounters.chart) == (light, None, chart)
    places = {place.name: (place.locked, place.lit) for place in made.places}
    assert list(places)[3:] == ["Beyond"]
    found = [places[each.place] for each in made.objectives]
    assert found == [(True, False), (True, False), (False, True)]


@pytest.mark.parametrize(("searched", "here"), [(True, "here"), (False, None)])
def test_a_chart_keeps_nasties_off_the_start_and_calls_for_nothing_that_he_lacks(searched, here):
    spots = [{"where": each, "zombies": "1"} for each in ("here", "scattered", "Attic", None)]
    others = [{"humans": "1"}, {"zombies": "1", "type": "brute"}, {"open": "Gate", "chart": "on"}]
    rows = tuple(Row(text="Boo.", low=n, high=n, **row) for n, row in enumerate(spots + others))
    charts = {"mine": Chart(dice="d6", rows=rows), "on": Chart(dice="d6", rows=rows[:1])}
    shed = Place("Shed", search="mine" if searched else None)
    plan = Scenario("X", places=(shed,), encounters=Encounters("mine"))
    owned = Collection(miniatures={"zombie": 7}, stand_ins=False)
    made = within_means(DECKS, replace(LIBRARY.rulebook, charts=charts), owned, plan)
    rows = made.charts["mine"].rows
    assert [row.where for row in rows[:4]] == [here, None, None, None]
    assert [(r.low, r.humans, r.zombies, r.noise) for r in rows[4:6]] == [
        (n, None, None, 1) for n in (4, 5)
    ]
    assert (rows[6].open, set(made.charts), made.options) == (None, set(charts), {"models": "7"})
