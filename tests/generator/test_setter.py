"""Finding room for one piece after another. The table is 30" by 28", with the team at (13, 2)."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from campaign.generator.known_ground import set_on
from campaign.generator.routes import Footprint
from campaign.generator.tabletop import Ground, Setter
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.decks import Slot, Thing
from campaign.rules.model.scenario import Work
from tests.generator.cards import PLAN, SITE, Always, laid

HUT = TerrainPiece("Hut", "building", (4, 6), 3)


def setter(*terrain, table=(30, 28), **plan):
    return Setter(Collection(table, terrain=terrain), SITE, PLAN._replace(**plan), Always())


def footprint(place):
    return Footprint(place.at, place.size)


def thing(name="Bell", near="route", **work):
    return Thing(name=name, near=near, work=Work(**work))


@pytest.mark.parametrize(
    ("mirrored", "reversed_", "sideways", "at"),
    [
        (False, False, False, (7.26, 3.13)),
        (True, False, False, (22.74, 3.13)),
        (False, True, False, (7.26, 24.87)),
        (True, True, True, (24.87, 22.74)),
    ],
)
def test_the_table_is_turned_round_at_the_end(mirrored, reversed_, sideways, at):
    made = setter()
    made.mirrored, made.reversed, made.sideways = mirrored, reversed_, sideways
    assert made.turned((7.257, 3.126)) == at


def test_a_way_in_moves_up_its_side_until_it_is_over_eight_inches_from_the_team():
    made = setter(table=(18, 28), split=True)
    # The halves start at (4, 2) and (14, 2), and a way in is 2" across.
    assert made.entry("Left", "1", (0, 3)).at == (0, 11)
    assert made.entry("Right", "2", (18, 20.4)).at == (18, 20)
    assert made.entry("Far", "3", (9, 28)).at == (9, 28)
    assert setter(table=(11, 11)).entry("Left", "1", (0, 1)).at == (0, 10)
    assert setter(table=(10, 11)).entry("Left", "1", (0, 1)).at == (0, 11)
    assert setter(table=(10, 10)).entry("Left", "1", (0, 1)) is None


@pytest.mark.parametrize(
    ("wanted", "size", "bars", "at"),
    [
        ((0, 0), (4, 6), False, (2, 3)),
        ((40, 40), (4, 6), False, (28, 25)),
        ((0, 40), (4, 6), True, (3.5, 23.5)),
        ((40, 20), (27, 2), True, (15, 20)),
        ((40, 20), (27.5, 2), True, None),
        ((2, 20), (2, 28), False, (2, 14)),
        ((2, 20), (2, 28.5), False, None),
        ((16.5, 2), (2, 2), False, (16.5, 2)),
        ((16, 2), (2, 2), False, (17.5, 2)),
        ((13, 4.5), (2, 2), False, (13, 6)),
    ],
)
def test_a_piece_stays_on_the_table_and_off_the_start(wanted, size, bars, at):
    """The start is 4" by 3"."""
    assert setter().room_at(wanted, size, bars, remote=False) == at


def test_a_spot_goes_further_to_be_clear_of_the_team_than_scenery_goes_to_find_room():
    made = setter()
    assert made.room_at((13, 9), (2, 2), False, remote=True) == (13, 12)
    assert made.room_at((13, 20), (24, 22), False, remote=True) is None
    made.taken.append(Footprint((15, 20), (12, 12)))
    assert made.room_at((15, 21), (2, 2), False, remote=False) is None
    assert made.room_at((17, 21), (2, 2), False, remote=True) == (23, 21)


@pytest.mark.parametrize(("first", "second", "x"), [(1, 1, 20), (1, 0, 18.5), (0, 1, 18.5)])
def test_only_two_that_bar_the_way_need_a_lane(first, second, x):
    made = setter()
    made.taken.append(Footprint((14, 18), (6, 12), bool(first)))
    assert made.room_at((18.5, 18), (2, 2), bool(second), remote=False) == (x, 18)


def test_a_piece_is_used_once_and_turned_if_it_will_not_lie_as_the_slot_wants():
    made = setter(TerrainPiece("Wall", "wall", (1, 29)), HUT)
    slot = Slot(kind="wall", at=(50, 50), lengthways=True)
    assert made.fill(slot, remote=False)[1:] == ((15, 14), (29, 1))
    assert made.fill(slot, remote=False) is None


def test_a_thing_stands_before_its_spot_or_on_the_way_to_the_first():
    """The target is a marker at (10, 11). The team works 2.5" from its middle, near (11, 9)."""
    things = [thing("Bell", "target"), thing("Pump", "route"), thing("Mill")]
    places = laid(things=things).places
    assert (places["target"].at, places["Bell"].at, places["Pump"].at) == (
        (10, 11),
        (11, 9),
        (12, 6),
    )
    assert (places["Bell"].size, places["Bell"].opaque) == ((1, 1), False)
    assert "Mill" not in places and laid(things=things, needed=3) is None
    assert laid(things=things, needed=2)


def test_a_thing_at_the_edge_is_a_locked_way_out_far_from_the_first():
    places = laid(things=[thing("Hatch", "edge")], exit="beyond").places
    hatch, way_out = places["Hatch"], places["exit"]
    assert (hatch.locked, hatch.work.unlock, hatch.opaque) == (True, "Hatch", False)
    assert Footprint(hatch.at, hatch.size).distance(way_out.at) > 6


@pytest.mark.parametrize("guarded", [False, True])
def test_an_exit_with_something_at_it_is_over_eight_inches_from_the_team(guarded):
    plan = {"length": "short", "exit": "beyond", "guarded": guarded, "calls": []}
    tops = [laid(table=(18, 18), random=Random(seed), **plan) for seed in range(20)]
    nearest = min(footprint(top.places["exit"]).distance(top.team.at) for top in tops)
    assert (nearest > 8) == guarded


@pytest.mark.parametrize("screen", ["bars", "screens", "low"])
def test_what_is_to_be_shot_is_moved_into_sight(screen):
    made, wall = setter(), Footprint((10, 14), (2, 2), screen == "bars")
    made.taken.append(wall)
    made.screens += [wall] * (screen == "screens")
    at = made.in_sight((10, 10), (10, 19))
    # The wall's near corners are 1" aside at 3", so its shadow at 9" is all of 3" either way.
    assert (abs(at[0] - 10), at[1]) == ((0, 19) if screen == "low" else (3, 17.5))
    assert (made.in_sight((5, 5), (-4, 40)), made.in_sight((25, 5), (40, -4))) == ((1, 27), (29, 1))


@pytest.mark.parametrize(("kind", "stands"), [("wood", False), ("wall", True)])
def test_no_scenery_is_put_across_that_line(kind, stands):
    made = setter(TerrainPiece("Piece", kind, (2, 2)))
    made.in_sight((15, 10), (15, 20))
    assert bool(made.scenery(Slot(kind=kind, at=(50, 50)))) == stands
    assert bool(made.scenery(Slot(kind=kind, at=(80, 50)))) != stands
    assert len(made.taken) == 2


def test_a_second_call_is_a_quarter_of_the_table_along_from_the_first():
    places = laid(calls=["target", "second"]).places
    assert (places["target"].at, places["second"].at) == ((10, 11), (17, 11))


def test_the_dead_wait_at_the_two_doors_that_are_furthest_from_the_route():
    top = laid()
    assert (top.remote, top.aliases) == (["right", "far"], {"away": "Right"})


def known(other_way, *terrain, table=(30, 28), site=SITE, **plan):
    owned, ground = Collection(table, terrain=terrain), Ground("south", other_way)
    return set_on(owned, site, PLAN._replace(**plan), ground, Random(1))


def test_known_ground_is_the_same_from_either_side_with_its_first_two_spots_swapped():
    site = replace(SITE, scenery=(Slot(kind="wall", at=(50, 55)),))
    one, other = (
        known(way, HUT, TerrainPiece("Wall", "wall", (1, 3)), site=site) for way in (0, 1)
    )
    assert [each.places["target"].name for each in (one, other)] == ["Mill", "Barn"]
    for role, swapped in {"target": "second", "second": "target", "prize": "prize"}.items():
        assert one.places[role] == other.places[swapped] and one.places[role].piece == "Hut"
    assert one.places[" Wall"] == other.places[" Wall"]
    assert one.entries["left"] == other.entries["right"] and one.team.at != other.team.at
    for top in one, other:
        near, far = (math.dist(top.places[role].at, top.team.at) for role in ("target", "second"))
        assert near < far


@pytest.mark.parametrize("other_way", [False, True])
def test_known_ground_keeps_room_to_start_to_work_and_to_leave_however_much_scenery_it_has(
    other_way,
):
    slots = (Slot(kind="cover", at=(x, y)) for x in range(0, 101, 10) for y in (5, 20, 35, 50))
    site, crates = replace(SITE, scenery=tuple(slots)), TerrainPiece("Crate", "cover", (2, 2), 20)
    things = [thing("Bell", "target")]
    top = known(other_way, crates, replace(crates, name="Box"), site=site, things=things, needed=1)
    scenery = [footprint(each) for each in top.places.values() if each.piece]
    assert len(scenery) > 20 and min(each.distance(top.team.at) for each in scenery) >= 2
    assert math.dist(top.places["Bell"].at, top.places["target"].at) < 3.5
    assert known(other_way, crates, replace(crates, name="Box"), site=site, exit="beyond")


def test_known_ground_gives_up_its_pieces_one_by_one_and_then_itself():
    def pieces(side):
        top = known(False, HUT, table=(side, side))
        return top and sum(bool(each.piece) for each in top.places.values())

    assert [pieces(side) for side in (10, 28)] == [None, 3] and 0 <= pieces(18) < 3
