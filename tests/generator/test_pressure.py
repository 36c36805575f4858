"""The first guess and the ladder of pressures, worked out from the notes in data/danger.yaml."""

import math
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from campaign.generator.pressure import Ladder, band_of, chance_of, lead, strength
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Pressure, Strength
from campaign.rules.model.roster import Reaper
from campaign.rules.model.scenario import (
    Encounters,
    EntryPoint,
    Group,
    Happening,
    Horde,
    Objective,
    Place,
    Scenario,
    Team,
)
from tests.generator.making import DECKS, LIBRARY

RULES = LIBRARY.rulebook
WORTH = Strength(each=100, ranged=7, melee=5, cool=3, move=11, skill=13, wounded=17)
DANGER = replace(DECKS.danger, strength=WORTH, steepness=3, lull=3)
YARD = Scenario(
    "Yard",
    briefing='"Go."',
    turns=10,
    team=Team(at=(18, 2)),
    entry_points=(EntryPoint("Gate", at=(18, 36)), EntryPoint("Hatch", state="closed")),
    places=(
        Place("Shed", (18, 12), (4, 4), "house"),
        Place("Barn", (18, 13), (4, 4), "house"),
        Place("Pond", (18, 30), (4, 4)),
    ),
    deployment=(Group("3"),),
    encounters=Encounters("street"),
)
PLENTY = Collection(miniatures={"hostile": 9})


def ladder(*pressures, base=YARD, owned=PLENTY, seed=0, lulls=False, **more):
    """Without `lulls`, its lowest rung is the mission as dealt."""
    danger = replace(DANGER, pressures={f"p{n}": each for n, each in enumerate(pressures)})
    made = Ladder(danger, RULES, owned, base, 20, Random(seed), **more)
    if not lulls:
        made.costs, made.lulls = made.costs[len(made.lulls) :], []
    return made


def top(*pressures, **more):
    made = ladder(*pressures, **more)
    return made.rung(len(made.costs) - 1)


@pytest.mark.parametrize(
    ("change", "gain"),
    [
        ({}, 0),
        ({"ranged": 5}, 14),
        ({"melee": 5}, 15),
        ({"cool": 1}, -9),
        ({"move": RULES.numbers.recruit_move + 2}, 22),
        ({"skills": ["Run", "Leader"]}, 26),
        ({"wounds": 1}, -17),
        ({"wounds": 2}, -17),
    ],
)
def test_what_a_reaper_is_worth(change, gain):
    move = RULES.numbers.recruit_move
    one = Reaper(id=0, name="Ana", move=move, ranged=3, melee=2, cool=4, weapon="rifle")
    assert strength(DANGER, RULES, [one, replace(one, **change)]) == 2 * (100 + 21 + 10 + 12) + gain


@pytest.mark.parametrize(
    ("team", "cost", "chance"), [(30, 30, 1 / 2), (60, 30, 8 / 9), (10, 30, 1 / 28), (2, 0, 8 / 9)]
)
def test_the_odds_are_strength_over_cost_to_the_power_of_the_steepness(team, cost, chance):
    assert chance_of(lead(DANGER, team, cost)) == pytest.approx(chance)


def test_a_guess_is_never_certain():
    assert strength(DANGER, RULES, []) == 1
    assert math.log(chance_of(-(10**6))) == pytest.approx(-30)
    assert chance_of(29) < chance_of(30) == chance_of(10**6) < 1


def test_each_chance_has_the_band_that_the_manual_gives():
    bands = [None] * 10 + ["desperate"] * 20 + ["hard"] * 20 + ["normal"] * 25 + ["easy"] * 20
    assert [band_of(DANGER, (n + 0.5) / 100) for n in range(100)] == bands + [None] * 5
    assert (band_of(DANGER, 0.1), band_of(DANGER, 0.95)) == ("desperate", "easy")


def test_each_rung_adds_one_pressure_and_its_cost():
    made = ladder(Pressure(cost=5, most=3, type="zombie", count=2))
    assert made.costs == [20, 25, 30, 35]
    assert [sum(int(g.count) for g in made.rung(n).deployment) for n in range(4)] == [3, 5, 7, 9]
    assert made.rung(0) == YARD


def test_each_of_four_lulls_below_the_first_rung_takes_one_more_thing_away():
    named = Group(name="Chief", where="Barn", hidden=True)
    groups = Group(where="Barn"), Group("2", where="Barn", hidden=True), named
    base = replace(
        YARD, entry_points=YARD.entry_points[:1], deployment=groups, horde=Horde((2, 3, 5))
    )
    made = ladder(Pressure(cost=5, type="brute"), base=base, lulls=True)
    assert made.costs == [8, 11, 14, 17, 20, 25]
    empty, thin, distracted, far, dealt, harder = map(made.rung, range(6))
    moved = Group(where="Gate"), Group("2", where="Barn", hidden=True), named
    assert far == replace(base, encounters=None, deployment=moved)
    (lure,) = distracted.events
    assert (lure.turn, lure.lure, lure.at) == (1, 3, "Gate")
    assert distracted == replace(far, events=(lure,))
    assert thin == replace(distracted, horde=Horde((0, 1, 1, 2)))
    assert empty == replace(thin, deployment=(moved[0], named))
    assert set(dealt.deployment) == set(groups) and dealt.encounters
    assert [group.type for group in harder.deployment] == ["zombie", "brute", "zombie", "zombie"]


def test_a_rising_tide_adds_to_every_wave_and_needs_a_horde():
    tide = Pressure(cost=1, most=2, waves=1)
    assert top(tide, base=replace(YARD, horde=Horde((0, 3)))).horde.waves == (2, 5)
    assert ladder(tide).costs == [20]


def test_guards_start_at_the_nearest_lair_and_the_hidden_come_as_blips():
    guards = Pressure(cost=1, most=9, type="brute", guards=True, hidden=True)
    base = replace(YARD, deployment=())
    assert top(guards, base=base).deployment == (Group("9", "brute", "Barn", hidden=True),)


@pytest.mark.parametrize(("menace", "earliest"), [(0, 4), (0.25, 3), (0.5, 2), (1, 0)])
def test_a_pressure_waits_for_those_before_it_and_menace_brings_it_on(menace, earliest):
    mild, bad = Pressure(cost=2, most=9, type="zombie"), Pressure(cost=9, after=8, weight=50)
    ladders = [ladder(mild, bad, menace=menace, seed=seed) for seed in range(5)]
    assert min([step.pressure for step in each.steps].index(bad) for each in ladders) == earliest


def test_with_nothing_due_a_later_pressure_is_used():
    assert ladder(Pressure(cost=9, after=80, type="brute")).costs == [20, 29]


def test_pressures_are_drawn_by_weight():
    rare, usual = Pressure(cost=1), Pressure(cost=2, weight=3)
    first = Counter(ladder(rare, usual, seed=seed).costs[1] for seed in range(400))
    assert 270 < first[22] < 330


def test_nasties_begin_at_an_open_way_in_or_a_search_over_8_inches_from_the_team():
    assert {g.where for g in top(Pressure(cost=1, most=40, type="brute")).deployment} == {
        None,
        "Gate",
        "Barn",
    }


@pytest.mark.parametrize(("turns", "last"), [(10, 6), (None, 3), (3, 1)])
def test_latecomers_come_once_with_four_turns_to_go(turns, last):
    late = Pressure(cost=1, most=60, type="runner", count=2, when="later")
    arrivals = top(late, base=replace(YARD, turns=turns)).arrivals
    assert sorted((each.turns, each.every, each.where) for each in arrivals) == [
        (str(turn), 1, None) for turn in range(1, last + 1)
    ]
    assert sum(int(each.count) for each in arrivals) == 120


def test_a_trickle_comes_every_other_turn():
    arrivals = top(Pressure(cost=1, most=20, type="zombie", when="often")).arrivals
    assert sorted((each.turns, each.every) for each in arrivals) == [("1+", 2), ("2+", 2)]


def test_humans_come_on_the_turn_drawn_and_by_a_way_in():
    (waiting,) = top(Pressure(cost=1, who="raider", count=2)).humans
    assert (waiting.who, waiting.count, waiting.turn) == ("raider", "2", None)
    late = top(Pressure(cost=1, most=20, who="raider", when="later")).humans
    assert len(late) == 9 and {each.where for each in late} == {"Gate", "Hatch"}
    assert {each.turn for each in late} <= set(range(1, 7))


@pytest.mark.parametrize(
    ("kind", "owned", "steps"),
    [("brute", 6, 3), ("brute", 5, 2), ("brute", 0, 0), ("zombie", 1, 9)],
)
def test_only_ordinary_zombies_outnumber_their_miniatures(kind, owned, steps):
    pressure = Pressure(cost=1, most=9, type=kind, count=2)
    assert len(ladder(pressure, owned=Collection(miniatures={kind: owned})).steps) == steps


@pytest.mark.parametrize("stat", ["melee", "move"])
def test_zombies_grow_tougher_as_far_as_a_scenario_allows(stat):
    plain = RULES.types["zombie"]
    made = ladder(Pressure(cost=1, most=200, **{f"zombie_{stat}": 1}))
    assert made.rung(3).types == {"zombie": replace(plain, **{stat: getattr(plain, stat) + 3})}
    assert getattr(made.rung(len(made.steps)).types["zombie"], stat) == 100


def test_the_briefing_warns_of_the_worst_inside_its_quotes():
    pressures = [
        Pressure(cost=n, says=says) for n, says in ((1, ("Mild.",)), (5, ("Bad.",)), (9, ()))
    ]
    assert top(*pressures).briefing == '"Go. Bad."'
    assert top(*pressures, base=replace(YARD, briefing="")).briefing == "Bad."


def test_a_quota_is_added_to_a_cull_and_comes_in_no_other_mission():
    more = Pressure(cost=2, most=2, quota=3)
    others = (
        Objective("Him", "kill", target="brute"),
        Objective("Spare", "kill", count=4, optional=True),
    )
    cull = replace(YARD, objectives=(Objective("Thin", "kill", count=7), *others))
    assert [each.count for each in top(more, base=cull).objectives] == [13, None, 4]
    assert ladder(more, base=cull).costs == [20, 22, 24]
    lulled = [ladder(more, base=cull, lulls=True).rung(height) for height in range(5)]
    assert [each.objectives[0].count for each in lulled] == [3, 4, 5, 6, 7]
    assert {each.deployment for each in lulled} == {YARD.deployment}
    assert ladder(more, base=replace(YARD, objectives=others)).costs == [20]


def test_a_special_nasty_takes_a_blips_place_once_only_the_hordes_four_are_left():
    blips = (Group("2"), Group("2", where="Gate", hidden=True))
    crowded = replace(YARD, deployment=blips, horde=Horde((1,), most=9))
    brutes = Pressure(cost=3, most=4, type="brute")
    owned = Collection(miniatures={"zombie": 20, "brute": 9})
    made = ladder(brutes, base=crowded, owned=owned)

    def starting(height):
        plan = made.rung(height)
        groups = ((each.type, each.hidden, int(each.count)) for each in plan.deployment)
        return sum((Counter({(kind, hidden): n}) for kind, hidden, n in groups), Counter())

    plain, blip, brute = ("zombie", False), ("zombie", True), ("brute", False)
    assert starting(1) == {plain: 2, blip: 2, brute: 1}
    assert starting(2) == {plain: 2, blip: 1, brute: 2}
    assert starting(3) == starting(4) == {plain: 2, brute: 3}
    assert [each.type for each in made.rung(4).arrivals] == ["brute"]
    assert made.costs == [20, 23, 26, 29, 30]


def test_one_that_places_nothing_needs_no_room():
    full = replace(YARD, horde=Horde((1,), most=3))
    assert ladder(Pressure(cost=7, zombie_move=1), base=full).costs == [20, 27]


def test_one_that_must_wait_for_room_costs_a_third():
    crowded = replace(YARD, horde=Horde((1,), most=8))
    assert ladder(Pressure(cost=4, most=2, type="zombie"), base=crowded).costs == [20, 24, 26]


def test_a_culls_number_stays_between_two_and_what_a_scenario_may_hold():
    def cull(count):
        return replace(YARD, objectives=(Objective("Thin", "kill", count=count),))

    assert top(Pressure(cost=2, most=5, quota=3), base=cull(94)).objectives[0].count == 100
    mildest = ladder(base=cull(4), lulls=True).rung(0)
    assert (mildest.objectives[0].count, mildest.encounters) == (2, None)
    assert ladder(base=cull(1), lulls=True).rung(0).objectives[0].count == 1


def test_a_cull_whose_number_must_stand_has_the_usual_lulls():
    cull = replace(YARD, objectives=(Objective("Put down four", "kill", count=4),))
    mildest = ladder(base=cull, lulls=True, fixed_quota=True).rung(0)
    assert mildest.objectives == cull.objectives and mildest.events[0].lure


def test_groups_that_are_alike_share_a_line_but_not_the_named_or_the_rolled():
    apart = (Group(name="Nan"),) * 2 + (Group("d3"),) * 2
    base = replace(YARD, deployment=(*apart, Group("2"), Group("3")))
    assert ladder(base=base).rung(0).deployment == (*apart, Group("5"))


@pytest.mark.parametrize(("hidden", "emptied"), [(True, [0]), (False, [])])
def test_only_the_last_lull_empties_a_table_and_only_of_its_blips(hidden, emptied):
    base = replace(YARD, deployment=(Group("3", hidden=hidden),))
    made = ladder(Pressure(cost=1, type="brute"), base=base, lulls=True)
    assert [height for height in range(6) if made.is_emptied(height)] == emptied


SCENT = Pressure(cost=1, zombie_scents=True, says=("They smell you.",))


def test_the_scent_is_given_to_ordinary_zombies_alone():
    made = ladder(SCENT)
    assert made.rung(0).types == {}
    assert made.rung(1).types == {"zombie": replace(RULES.types["zombie"], scents=True)}


def test_zombies_that_were_written_with_the_scent_keep_it():
    keen = replace(YARD, types={"zombie": replace(RULES.types["zombie"], scents=True)})
    assert top(Pressure(cost=1, zombie_move=1), base=keen).types["zombie"].scents


def test_the_briefing_always_warns_of_the_scent_and_only_once():
    assert top(SCENT, Pressure(cost=5, says=("Bad.",))).briefing == '"Go. Bad. They smell you."'
    assert top(SCENT).briefing == '"Go. They smell you."'


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0, 0), (40, 60, 100), (100, 200, 200)])
def test_a_pressure_with_a_chance_is_in_only_so_many_missions(chance, least, most):
    # 80 of 200 is expected at 40%, and 20 is nearly three standard deviations.
    rare = Pressure(cost=1, chance=chance, most=3)
    heights = Counter(len(ladder(rare, seed=seed).steps) for seed in range(200))
    assert heights.keys() <= {0, 3} and least <= heights[3] <= most


def eased(final):
    danger = replace(DANGER, distraction=5, head_start=("A fox.",), pressures={})
    made = Ladder(
        danger, RULES, PLENTY, replace(final, rumour="haven"), 20, Random(0), written=True
    )
    assert made.costs[made.first] == 20
    return {cost: replace(made.rung(n), rumour=None) for n, cost in enumerate(made.costs)}


def lured(turns):
    return (Happening(text="A fox.", turn=1, lure=turns, at="Gate"),)


def test_a_final_mission_is_eased_by_a_late_horde_and_a_head_start_and_loses_nothing():
    final, late = (replace(YARD, horde=Horde(waves)) for waves in ((1, 2), (0, 0, 0, 1, 2)))
    assert eased(final) == {
        5: replace(late, events=lured(3)),
        10: replace(late, events=lured(2)),
        15: late,
        20: final,
    }


def test_a_final_with_no_horde_or_no_way_in_is_eased_only_as_it_can_be():
    distracted = {10: replace(YARD, events=lured(3)), 15: replace(YARD, events=lured(2))}
    assert eased(YARD) == distracted | {20: YARD}
    shut = replace(YARD, entry_points=())
    assert eased(shut) == {20: shut}


def test_a_written_mission_is_never_given_the_scent():
    assert ladder(SCENT, written=True).steps == []
