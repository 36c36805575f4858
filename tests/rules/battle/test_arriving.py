"""Where nasties, blips and humans come on, and what he is told of it."""

import pytest
from msgspec.structs import replace

from campaign.rules.battle import humans
from campaign.rules.battle.arriving import arrivals, horde, placing
from campaign.rules.model.game import Pack
from campaign.rules.model.scenario import Group, Humans
from tests.rules.staging import answered, change, kinds, said, yard

WAYS = [{"name": name, "roll": str(n)} for n, name in enumerate(("Arch", "Door", "Gate"), 1)]


def street(options=None, **entries):
    table = yard(options=options, entry_points=WAYS, entry_dice="d3")
    table.game.entries = dict.fromkeys(("Arch", "Door", "Gate"), "open") | entries
    table.game.explained = ["at an entry"]
    return table


def counts(packs):
    return [(each.count, each.where) for each in packs]


def put_on(table):
    events = (each for each in table.log.events if each.kind.endswith("_placed"))
    return [(each.data["count"], each.data["where"]) for each in events]


@pytest.mark.parametrize(
    ("where", "spot"),
    [
        ("here", "beside Bo"),
        ("the blip", "where the blip was"),
        ("Gate", "at Gate"),
        ("yard", "at yard"),
        ("scattered", 'between 12" and 18" from the team'),
    ],
)
def test_a_spot_in_words(where, spot):
    table = street()
    assert answered(placing.locate(table, where, 0, table.game.figures[1])) == (spot, [])


def test_each_that_is_scattered_has_a_bearing_and_a_group_of_humans_has_one():
    table = yard()
    question = next(arrivals.arrive(table, Pack("zombie", 2), "scattered"))
    assert (question.dice, question.sides) == (2, 12)
    assert next(humans.bring_humans(table, Humans(count="3"))).dice == 1
    answered(arrivals.arrive(table, Pack("zombie", 2), "scattered"), bearing=[9, 3])
    assert table.log.events[0].data["bearings"] == [9, 3] and "at 3 and 9 o'clock" in said(table)[0]


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(
    ("entries", "placed", "held"),
    [
        ({}, "Door", None),
        ({"Door": "closed"}, "Gate", None),
        ({"Door": "closed", "Gate": "closed"}, "Arch", None),
        ({"Door": "barricaded"}, None, "Door"),
        ({"Door": "closed", "Gate": "barricaded"}, None, "Gate"),
        (dict.fromkeys(("Arch", "Door", "Gate"), "closed"), None, None),
    ],
)
def test_they_go_round_a_closed_way_and_wait_at_a_barricade(hidden, entries, placed, held):
    table = street(**entries)
    answered(arrivals.bring_on(table, Group("1", where="Door", hidden=hidden)))
    game = table.game
    assert put_on(table) == ([(1, placed)] if placed else [])
    assert (len(game.blips), game.zombies) == (bool(placed) and hidden, bool(placed) and not hidden)
    assert counts(game.at_barricades) == ([(1, held)] if held else [])


def test_with_one_way_in_nothing_is_rolled():
    assert answered(arrivals.way_in(street(Arch="closed", Gate="closed"))) == "Door"


def test_blips_beyond_his_miniatures_wait_and_the_rule_is_told_once():
    table = street({"models": "4"})
    for count in "16":
        answered(arrivals.bring_on(table, Group(count, where="Gate", hidden=True)))
    assert (len(table.game.blips), counts(table.game.waiting)) == (4, [(3, "Gate")])
    assert kinds(table) == ["blips_placed", "ruling_told", "blips_placed", "zombies_waiting"]
    assert table.log.events[0].data["entry"] == 3


def test_those_who_waited_come_to_their_own_way_in_unless_their_moment_has_passed():
    table = street()
    table.game.waiting = [Pack("runner", 1, where="Gate"), Pack("brute", 1, where="here")]
    answered(arrivals.release_waiting(table), entry=1)
    assert put_on(table) == [(1, "Gate"), (1, "Arch")]


def test_each_barricade_is_battered_by_those_that_it_holds():
    table = street(Arch="barricaded", Door="barricaded")
    held = (("zombie", 1, "Arch"), ("runner", 2, "Door"), ("brute", 1, "Gate"))
    table.game.at_barricades = [Pack(kind, count, where=where) for kind, count, where in held]
    action = arrivals.batter_barricades(table)
    assert (next(action).dice, action.send([1]).dice) == (1, 2)
    with pytest.raises(StopIteration):
        action.send([1, 6])
    assert counts(table.game.at_barricades) == [(1, "Arch")]
    assert put_on(table) == [(2, "Door"), (1, "Gate")]


def test_only_one_with_a_name_has_its_groups_rule():
    group = Group(lives=2, rage=1, calls=3, drives=4, flees=True)
    assert arrivals.pack_of(group, 2, None) == Pack("zombie", 2)
    named = arrivals.pack_of(group, 1, "Nan")
    assert (named.lives, named.rage, named.calls, named.drives, named.flees) == (2, 1, 3, 4, True)
    assert placing.own_rule(replace(named, lives=1, rage=0, calls=0, drives=0)) == ""


@pytest.mark.parametrize(
    ("kind", "begun", "models", "line"),
    [
        ("zombie", True, "off", "The table is full. Move up to 2 stragglers"),
        ("zombie", False, "off", "The table is too full for 2"),
        ("runner", True, "off", "The table is too full for 2 runners"),
        ("runner", True, "3", "No miniature is free for 2 runners"),
    ],
)
def test_on_a_full_table_stragglers_are_lifted_and_anything_else_waits(kind, begun, models, line):
    table = yard(options={"models": models}, horde={"waves": [1], "most": 3})
    change(table.game, nasties=[Pack("zombie", 3)], zombies_by_turn=[3] * begun)
    for _ in range(2):
        placing.put_on(table, Pack(kind, 2), "at Gate")
    first, second = said(table)
    assert first.startswith(line) and "A straggler is" not in second


@pytest.mark.parametrize(
    ("noise", "door", "rest", "offer"),
    [
        ("6", "open", ", and faster after a turn of 4 noise dice.", True),
        ("off", "barricaded", ".", False),
    ],
)
def test_the_first_wave_is_explained(noise, door, rest, offer):
    table = yard(options={"noise": noise}, entry_points=[{"name": "gate"}], horde={"waves": [2]})
    table.game.entries = {"gate": door}
    for _ in range(2):
        answered(horde.tell_wave(table))
    assert [bool(each.suggestion) for each in table.log.events] == [offer, False]
    assert said(table) == [
        f"Next wave: 2 at gate. It comes as this turn ends. Waves grow while you stay{rest}",
        "Next wave: 2 at gate.",
    ]


@pytest.mark.parametrize(
    ("option", "dice", "steps"), [("6", 3, 0), ("6", 4, 1), ("5", 9, 1), ("off", 9, 0)]
)
def test_a_loud_turn_brings_the_horde_one_turn_nearer(option, dice, steps):
    table = yard(options={"noise": option}, horde={"waves": [0, 1, 2], "loud": 4})
    answered(horde.bring_wave(table, dice))
    assert (table.game.horde, len(said(table))) == (steps, steps)


@pytest.mark.parametrize(
    ("group", "text", "solo"),
    [
        (Humans("civilian", "Mags", where="Gate"), "Place Mags (civilian) at Gate.", True),
        (
            Humans("raider", "Vi", where="Gate", flees=True),
            "Place Vi (raider, hostile) at Gate. "
            "Once wounded, this one gets away as the turn ends.",
            False,
        ),
    ],
)
def test_a_human_is_placed_with_his_side_and_solo_orders_unless_a_friend_runs_him(
    group, text, solo
):
    table = street({"opposition": "player"})
    answered(humans.bring_humans(table, group))
    assert bool(table.log.events[0].suggestion) == solo and said(table) == [text]


def test_no_more_than_sixty_humans_come_on():
    table = street()
    for _ in range(2):
        answered(humans.bring_humans(table, Humans(name="Vi", count="70", where="Gate")))
    assert len(table.game.figures) == 60 and len(said(table)) == 1


def test_a_stranger_has_an_initial_of_his_own_while_there_is_one():
    table, taken = yard(), ["Ana", "Bo"]
    table.game.strangers = ["Ana", "Alf", "Ida"]
    recruits = replace(table.rules.recruits, names=("Bo", "Bea", "Una"))
    table.rules = replace(table.rules, recruits=recruits)
    for _ in range(5):
        taken.append(answered(humans.stranger(table, taken)))
    assert taken[2:] == ["Ida", "Alf", "Una", "Bea", "Bo 2"]
