"""The district's map, the scars that a visit leaves, and what the weeks do to them."""

import math

import pytest

from campaign.rules.camp import economy
from campaign.rules.model.story import Deed, Life, Locale, Promise
from campaign.rules.story import district, foe, weeks
from tests.rules.staging import change, said, settled, table_for, unsettled


@pytest.fixture
def crew():
    crew = settled(trader_weeks=3)
    crew.story.places = [Locale(name=name, site="", at=(0, 0)) for name in ("Dock", "Mill", "Zoo")]
    return crew


def test_the_places_ring_the_camp_clockwise_from_the_north_and_none_is_near_another():
    names, distances, slips = {key: ["Yard"] for key in "abcdefghij"}, [], []
    for seed in range(30):
        places = district.survey(seed, names, 8)
        assert len({p.site for p in places}) == len({p.name for p in places}) == 8
        for eighth, (x, y) in enumerate(each.at for each in places):
            distances.append(math.hypot(x - 50, y - 50))
            slips.append(math.atan2(x - 50, 50 - y) % math.tau * 8 / math.tau - eighth)
    # Each is from 30 to 42 out, and in the middle of its eighth, but for rounding.
    assert (min(distances), max(distances)) == pytest.approx((30, 42), abs=0.7)
    assert (min(slips), max(slips)) == pytest.approx((0.3, 0.6), abs=0.03)


@pytest.mark.parametrize(
    ("state", "picked", "haunts", "word"),
    [
        ("visited", [], "Zoo", "visited"),
        ("visited", ["Loft"], "Dock", "picked clean"),
        ("cleared", ["Loft"], None, "cleared"),
        ("visited", ["Loft"], "Mill", "haunted"),
        ("cleared", [], "Mill", "haunted"),
        ("overrun", [], "Mill", "overrun"),
    ],
)
def test_a_place_is_called_by_what_matters_most(crew, state, picked, haunts, word):
    change(crew.roster[0], status="zombie", haunts=haunts)
    assert district.state_of(crew, change(crew.story.places[1], state=state, picked=picked)) == word


def test_a_places_scars_are_told_and_no_others(crew):
    dock, mill, zoo = crew.story.places
    foe.appoint(crew)
    drover = change(crew.story.foe, name="The Drover", lair="Mill")
    change(mill, fell=[1, 2, 4], shut="Gate", picked=["Loft", "Van"])
    for reaper, haunts in zip(crew.roster, ("Mill", "Mill", "Zoo"), strict=False):
        change(reaper, status="zombie", haunts=haunts)
    assert district.scars(crew, mill) == [
        "Ana and Bo fell here.",
        "Ana and Bo walk here.",
        "The way in at Gate is barricaded.",
        "Picked clean: Loft and Van.",
        "The Drover lies up here.",
    ]
    assert (district.scars(crew, dock), district.scars(crew, zoo)) == ([], ["Cruz walks here."])
    drover.fate = "put down"
    assert len(district.scars(crew, mill)) == 4


def test_a_visit_adds_the_fallen_and_what_was_searched_once_each(crew):
    spots = [{"name": name, "search": "loot"} for name in ("Loft", "Van", "Shed", "Bin", "Pump")]
    aims = [{"name": "A", "goal": "search", "place": "Shed"}, {"name": "B", "place": "Bin"}]
    table = table_for(crew, places=[*spots, {"name": "Wall"}], objectives=aims)
    searches = dict.fromkeys(("Loft", "Van", "Wall"), 1)
    change(table.game, searches=searches, settled=dict.fromkeys("AB", "done"))
    mill = change(crew.story.places[1], fell=[2], picked=["Van"], visits=1, state="cleared")
    district.visit(crew, table, mill, crew.roster[:2])
    assert (mill.visits, mill.state, mill.fell) == (2, "cleared", [2, 1])
    assert mill.picked == ["Van", "Loft", "Shed"]


@pytest.mark.parametrize(
    ("before", "entries", "after"),
    [
        (None, {"Gate": "open", "Lane": "closed", "Door": "barricaded"}, "Lane"),
        ("Door", {"Lane": "closed", "Door": "barricaded"}, "Door"),
        ("Door", {"Door": "open"}, None),
        ("Door", {}, "Door"),
    ],
)
def test_one_way_in_stays_shut(crew, before, entries, after):
    table, mill = table_for(crew), change(crew.story.places[1], shut=before)
    table.game.entries = entries
    district.visit(crew, table, mill, [])
    assert (mill.shut, mill.state) == (after, "visited")


def test_the_risen_settle_where_they_fell_or_else_where_they_were_met(crew):
    ana, bo, cruz, dee, eli, _ = crew.roster
    dock, mill, zoo = crew.story.places
    mill.fell, cruz.haunts, dee.status = [1, 3, 4], "Dock", "dead"
    for reaper in (ana, bo, cruz, eli):
        reaper.status = "zombie"
    district.settle_the_risen(crew, crew.roster[:4], zoo)
    assert [each.haunts for each in crew.roster[:5]] == ["Mill", "Zoo", "Dock", None, None]
    assert said(crew)[0] == "Ana is left to walk at Mill, and will be met only there."
    district.settle_the_risen(crew, [eli], None)
    assert eli.haunts in (dock.name, mill.name, zoo.name)


def test_a_week_turns(crew):
    story, won = crew.story, Deed(kind="won")
    change(story, week=4, deeds=[won], sold=["scope"])
    story.promised = [Promise("hunt", None, due) for due in (4, 5, 6)]
    story.places[1].becomes = "overrun"
    weeks.turn(crew)
    assert (story.week, story.last, story.deeds, story.sold) == (5, [won], [], ["scope"])
    assert [each.due for each in story.promised] == [5, 6]
    assert [(p.state, p.becomes) for p in story.places[:2]] == [
        ("unvisited", None),
        ("overrun", None),
    ]
    stocked = []
    for _ in range(5):
        story.sold = ["scope"]
        weeks.turn(crew)
        stocked += [story.week] * (not story.sold)
    assert stocked == [6, 9]


def test_a_seasons_end_restocks_the_district_and_lets_the_long_dead_go(crew):
    for reaper, status in zip(crew.roster, ("dead", "zombie", "retired"), strict=False):
        reaper.status = status
    change(crew.story, deeds=[Deed(kind="died", doer=2)], lives=dict.fromkeys("1234", Life()))
    crew.story.places[2].picked = ["Loft"]
    weeks.end_season(crew)
    assert [*crew.story.lives] == ["2", "3", "4"] and crew.story.places[2].picked == []


def test_only_the_first_camps_living_were_there_when_it_began():
    crew = unsettled()
    crew.roster[0].status, crew.roster[1].trait = "dead", "own"
    economy.found(crew)
    assert [*crew.story.lives] == [*"23456"] and crew.roster[1].trait == "own"
    assert crew.story.lives["2"].deeds == [(1, "was there when the camp began")]
    crew.story.lives.clear()
    places = crew.story.places
    weeks.begin(crew)
    assert crew.story.lives == {} and crew.story.places is places
