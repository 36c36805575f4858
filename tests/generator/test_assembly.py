"""How a goal's cards become a scenario's words, cues and numbers."""

from random import Random

import pytest
from msgspec.structs import replace

from campaign.generator.assembly import assemble
from campaign.generator.everyone import states
from campaign.generator.hand import Hand
from campaign.generator.shortening import shortened
from campaign.generator.tabletop import Ground
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Hook
from tests.generator.cards import LOOK, OUT, SITE, goal, twist
from tests.generator.making import DECKS, LIBRARY

PRIZE = {"name": "Extra", "goal": "search", "place": "prize", "optional": True}
HOOKS = {
    "thing": (Hook("the stove", "it is in {target}.", heavy=True),),
    "beast": (Hook("the Miller", "", type="brute"),),
}


def made(card=None, length="full", ground=None, owned=None, size=4, **keys):
    rules, site = LIBRARY.rulebook, replace(SITE, **HOOKS)
    rules = replace(rules, numbers=replace(rules.numbers, team_size=size))
    goals, twists = {"g": goal(**{"objectives": [LOOK, OUT]} | keys)}, {"t": twist(**card or {})}
    danger = replace(DECKS.danger, short=3, crowd=6)
    decks = replace(DECKS, goals=goals, twists=twists, sites={"s": site}, danger=danger)
    decks, owned = replace(decks, things={}, choices={}), owned or Collection()
    return assemble(decks, rules, owned, Hand("g", "s", "t"), Random(1), (), length, ground)


@pytest.mark.parametrize(("length", "cost"), [("full", 12), ("short", 9)])
def test_a_hand_costs_its_goal_and_its_twist_and_less_if_it_is_short(length, cost):
    assert made({"cost": 7}, length, cost=5).cost == cost


@pytest.mark.parametrize(
    ("length", "keys", "turn"), [("short", {}, 3), ("full", {}, 4), ("full", {"turns": 11}, 6)]
)
def test_the_middle_of_a_game(length, keys, turn):
    assert made({"light": "nightfall"}, length, **keys).scenario.nightfall == turn


OPENED = [{"text": "", "turn": 1}, {"text": "", "opened": "target"}, {"text": "", "worked": "X"}]


@pytest.mark.parametrize(
    ("aims", "events", "cue"),
    [
        ([LOOK, OUT], OPENED, {"met": "Look"}),
        ([LOOK, PRIZE], [], {"turn": 4}),
        ([OUT, LOOK], [], {"turn": 4}),
        ([{"name": "Last", "goal": "survive"}, LOOK], [], {"turn": 4}),
        ([LOOK], OPENED, {"opened": "Mill"}),
        ([LOOK], OPENED[::2], {"worked": "X"}),
    ],
)
def test_a_twists_first_moment_is_never_the_end_of_the_game(aims, events, cue):
    card, ground = {"events": [{"text": "Boo.", "met": "first"}]}, Ground("", False)
    event = made(card, ground=ground, objectives=aims, events=events).scenario.events[-1]
    assert {k: v for k in ("turn", "met", "opened", "worked") if (v := getattr(event, k))} == cue


def test_only_the_goals_events_that_wait_for_first_are_given_its_name():
    events = [{"text": "", "met": name} for name in ("Out", "first", "zed")]
    assert [each.met for each in made(events=events).scenario.events] == ["Out", "Look", "Zed"]


def test_a_prize_that_is_picked_clean_goes_with_all_that_told_of_it():
    kept = [{"text": "A", "met": "first"}, {"text": "B", "met": "Out"}]
    kept += [{"text": "C", "searched": spot} for spot in ("exit", "target")]
    gone = [{"text": "D", "met": "Extra"}, {"text": "E", "searched": "prize"}]
    others = [PRIZE | {"name": "Side", "place": "second"}, {"name": "Hold", "place": "prize"}]
    keys = {"objectives": [LOOK, OUT, PRIZE, *others], "events": kept + gone, "tempts": ["Yum."]}
    whole, bare = (made(ground=Ground("", False, p), **keys).scenario for p in ([], ["Forge"]))
    assert [len(each.events) for each in (whole, bare)] == [6, 4]
    assert [each.name for each in bare.objectives] == ["Look", "Out", "Side", "Hold"]
    assert (whole.briefing, bare.briefing) == ('"Go. Yum."', '"Go."')


@pytest.mark.parametrize(
    ("keys", "dealt"),
    [
        ({}, False),
        ({"about": "thing"}, True),
        ({"objectives": [LOOK | {"goal": "hold"}]}, True),
        ({"objectives": [OUT, LOOK | {"optional": True}]}, True),
        ({"objectives": [LOOK | {"place": "second"}]}, True),
    ],
)
def test_nobody_is_sent_to_search_what_is_picked_clean_but_for_something_in_it(keys, dealt):
    assert bool(made(ground=Ground("", False, ["Mill"]), **keys)) == dealt


def test_what_it_is_about_lends_its_name_and_weight():
    aims = [{"name": "take {it}", "goal": "fetch", "place": "target", "item": "{it}"}]
    aims += [aims[0] | {"name": "and", "item": item} for item in ("a pan", "~")]
    event = {"text": "{it} is hot. {nobody} knew.", "also": ["{exit}!"], "turn": 1}
    plan = made(about="thing", ground=Ground("", False), objectives=aims, events=[event]).scenario
    assert plan.briefing == '"Go. It is in the mill."'
    assert [(each.name, each.item, each.heavy) for each in plan.objectives] == [
        ("Take the stove", "the stove", True),
        ("And", "a pan", False),
        ("And", "~", False),
    ]
    assert plan.events[0].text == "The stove is hot. {nobody} knew."
    assert plan.events[0].also == ("The beyond!",)


@pytest.mark.parametrize(("brutes", "kind"), [(0, "zombie"), (1, "brute")])
def test_the_quarry_is_of_its_own_type_if_he_has_one(brutes, kind):
    aims = [{"name": "A", "goal": "kill", "target": target} for target in ("{it}", "runner")]
    groups = [{"type": "beast", "name": "{it}", "where": "target"}, {"type": "runner"}]
    owned = Collection(miniatures={"brute": brutes})
    plan = made(about="beast", owned=owned, objectives=aims, deployment=groups).scenario
    assert [(each.type, each.name) for each in plan.deployment[:2]] == [
        (kind, "The Miller"),
        ("runner", None),
    ]
    assert [each.target for each in plan.objectives] == ["The Miller", "runner"]


@pytest.mark.parametrize(
    ("size", "most", "blips"), [(2, 15, 3), (4, 5, 6), (6, 40, 9), (6, 8, 8 - 3)]
)
def test_the_crowd_goes_by_the_team_and_a_big_ones_leaves_the_horde_room(size, most, blips):
    plan = made(size=size, horde={"waves": [1], "most": most}).scenario
    assert sum(int(each.count) for each in plan.deployment) == blips


def test_only_a_thing_at_the_edge_is_another_exit():
    things = [
        {"name": near.title(), "near": near, "work": {}} for near in ("aside", "edge", "route")
    ]
    assert made(things=things).scenario.other_exits == ("Edge",)


@pytest.mark.parametrize(("text", "said"), [("Six of them", 1), ("All 6.", 1), ("Sixty, 16", 0)])
def test_words_give_a_number_in_figures_or_spelt(text, said):
    assert states(6, text) == said


@pytest.mark.parametrize(
    ("work", "after"),
    [
        ({"turns": 1}, (1, 5)),
        ({"turns": 3}, (2, 5)),
        ({"turns": 2, "interrupted": True}, (2, 5)),
        ({"turns": 3, "interrupted": True}, (2, 5)),
        ({"test": "cool", "needs": 6}, (1, 5)),
        ({"test": "cool", "needs": 4}, (1, 3)),
        ({"test": "cool", "needs": 3}, (1, 3)),
    ],
)
def test_a_short_games_work_is_a_turn_less_and_a_point_easier(work, after):
    (thing,) = shortened(
        goal(objectives=[LOOK], things=[{"name": "X", "work": work}]), False
    ).things
    assert (thing.work.turns, thing.work.needs) == after


def test_a_short_game_has_a_third_fewer_to_kill_one_search_and_no_guard_but_the_quarry():
    aims = [{"name": "A", "goal": "kill", "count": count} for count in (4, 5, 8, 12)]
    groups = [{"where": "target"}, {"where": "target", "name": "Nan"}, {"where": "far"}]
    full = goal(objectives=[*aims, LOOK | {"actions": 2}], deployment=groups)
    short = shortened(full, fixed_quota=False)
    assert [each.count for each in short.objectives] == [4, 4, 6, 8, None]
    assert (short.objectives[-1].actions, short.deployment) == (1, full.deployment[1:])
    assert shortened(full, fixed_quota=True).objectives[:4] == full.objectives[:4]
