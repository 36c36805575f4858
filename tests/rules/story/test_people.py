"""The camp's people: their names and trades, and who comes and goes."""

from itertools import islice

import pytest
from msgspec.structs import replace

from campaign.rules.model.lore import StoryRules
from campaign.rules.model.story import Actor, OpenEvent, Person
from campaign.rules.story import foe, people
from campaign.rules.story.people import Passage
from tests.rules.staging import change, settled, unsettled

RULES = StoryRules(
    names=("Ida", "Sid"), surnames=("Lumb",), founders=("cook", "nurse"), trades=("cook", "tailor")
)


def camp_of(*names):
    """The first is the quartermaster."""
    crew = settled(names=("Una", "Vic"), trades=("usher",), founders=())
    crew.story.people = [Person(name=name, trade="cook") for name in names]
    crew.story.people[0].trade, crew.campaign.camp.people = "quartermaster", len(names)
    return crew


def names(folk):
    return [each.name for each in folk]


def test_names_never_run_out():
    found = [*islice(people.unheard(RULES, 1, ["ida"]), 7)]
    assert [{*found[:1]}, {*found[1:3]}, {*found[3:5]}, {*found[5:]}] == [
        {"Sid"},
        *({f"Ida {more}", f"Sid {more}"} for more in ("Lumb", 2, 3)),
    ]


@pytest.mark.parametrize(
    ("here", "trade"),
    [([], "cook"), (["cook"], "nurse"), (["nurse"], "cook"), (["cook", "nurse"], "tailor")],
)
def test_the_founders_trades_come_first_and_then_one_that_is_lacking(here, trade):
    rules = replace(RULES, trades=("cook", "tailor") if here[1:] else ("cook",))
    assert people.trade_for(rules, 1, "Ida", here) == trade


def test_no_trait_comes_twice_until_all_have_come():
    rules = StoryRules(traits=dict.fromkeys("abc", ("",)))
    traits = [people.trait_for(rules, 1, reaper) for reaper in range(1, 7)]
    assert sorted(traits[:3]) == ["a", "b", "c"] and traits[3:] == traits[:3]


def test_a_date_names_the_season_after_the_first():
    crew = settled()
    assert people.date(crew) == "in week 1"
    change(crew.campaign.camp, season=2, week=5)
    assert people.date(crew) == "in week 5 of season 2"


def test_a_newcomer_has_a_name_of_his_own_and_never_met_the_dead():
    crew = camp_of("Quin", "Una")
    crew.roster[1].status, crew.roster[2].status = "eaten", "retired"
    assert people.add(crew, "walked in") == Person(
        name="Vic", trade="usher", came="walked in in week 1", never_met=[2]
    )
    twin = people.add(crew, "came", "Una", "nurse")
    assert (twin.name, twin.trade) == ("Una 2", "nurse")


def test_the_order_in_which_people_go():
    """The settled order, then the rest, those in this week's event, the spared, and Quin."""
    crew = camp_of("Quin", "Spared", "Busy", "Rest", "Second", "First")
    cast = {"a": Actor("person", 2), "b": Actor("reaper", 3), "c": Actor("fallen", 3)}
    crew.story.event = OpenEvent(key="", text="", cast=cast, choices=[], default=0)
    passage = Passage(spared=["Spared"], order=["Quin", "Spared", "First", "Second"])
    for crew.story.week in range(6):
        found = names(people.next_to_go(crew, passage))
        assert found == ["First", "Second", "Rest", "Busy", "Spared", "Quin"]


@pytest.mark.parametrize("was", ["here", "reaper", "gone", "dead"])
def test_one_who_goes_or_comes_back_is_counted_once(was):
    crew = camp_of("Quin", "Ida")
    camp, ida = crew.campaign.camp, change(crew.story.people[1], status=was)
    people.go(crew, ida, "dead", "drowned")
    assert (camp.people, ida.fate) == (1 if was == "here" else 2, "drowned in week 1")
    camp.people = 5
    people.come_back(crew, change(ida, status=was))
    assert (camp.people, ida.status, ida.fate) == (5 if was == "here" else 6, "here", "")


@pytest.mark.parametrize(("status", "word"), [("dead", "Dead"), ("gone", "Gone")])
def test_those_who_are_lost_are_named(status, word):
    crew = camp_of("Quin", "Ida", "Sid")
    passage = Passage(fate="lost", status=status, order=["Sid", "Ida"])
    assert people.reconcile(crew, passage) == ""
    crew.campaign.camp.people = 1
    assert people.reconcile(crew, passage) == f"{word}: Sid the cook and Ida the cook."
    assert [(p.status, p.fate) for p in crew.story.people[1:]] == [(status, "lost in week 1")] * 2


@pytest.mark.parametrize(
    ("named", "more", "text"),
    [
        ([], 1, "New in camp: Vic, an usher."),
        ([("Mags", "nurse"), ("Nan", None)], 1, "New in camp: Mags, a nurse."),
        ([("Mags", "nurse"), ("Nan", None)], 2, "New in camp: Mags, a nurse; Nan, an usher."),
        (
            [("Mags", "nurse")],
            2,
            "New in camp: Mags, a nurse. Word gets round, and brings Vic, an usher.",
        ),
    ],
)
def test_those_who_come_are_introduced(named, more, text):
    crew = camp_of("Quin", "Una")
    crew.campaign.camp.people += more
    assert people.reconcile(crew, Passage(named=named, by=3)) == text
    assert [each.brought_by for each in crew.story.people] == [None, None] + [3] * more


@pytest.mark.parametrize(
    ("here", "name", "on_table", "expected"),
    [
        (["Alf", "Ida", "Beryl"], None, [], "Ida"),
        (["Alf", "Ida", "Beryl"], "beryl", [], "Beryl"),
        (["Alf", "Ida"], "Zed", [], "Ida"),
        (["Alf", "Ida"], "Ida", ["Ida"], "Alf"),
        (["Alf", "Anil"], None, ["Anil"], "Alf"),
        (["Alf"], None, ["Alf"], "Quin"),
        (["Alf"], None, ["Alf", "Quin"], "Alf"),
    ],
)
def test_a_volunteer_has_a_free_initial_if_anyone_has(here, name, on_table, expected):
    crew = camp_of("Quin", *here)
    for crew.story.week in range(4):
        assert people.volunteer(crew, name, on_table).name == expected


def test_one_who_has_served_goes_again_only_if_nobody_else_can():
    crew = camp_of("Quin", "Ida", "Alf")
    crew.story.people[1].reaper = 9
    assert people.volunteer(crew, "Ida").name == "Alf"
    assert people.volunteer(crew, None, ["Alf"]).name == "Ida"


def test_a_reapers_entry_follows_his_name_unless_another_has_it():
    crew = camp_of("Quin", "Ana", "Bo")
    foe.appoint(crew)
    entry, ana = change(crew.story.people[1], reaper=1, status="reaper"), crew.roster[0]
    crew.story.people[2].reaper = 2
    assert people.of_reaper(crew, crew.roster[1]).name == "Bo"
    for name in ("quin", crew.story.foe.name):
        people.rename(crew, change(ana, name=name))
        assert entry.name == "Ana"
    people.rename(crew, change(ana, name="ANA"))
    assert entry.name == "ANA"
    assert people.others_names(unsettled(), None) == []


@pytest.mark.parametrize(
    ("entry", "status", "fate", "expected"),
    [
        ("reaper", "active", "", ("reaper", "")),
        ("reaper", "zombie", "rose", ("dead", "rose")),
        ("reaper", "retired", "", ("gone", "retired")),
        ("here", "retired", "", ("here", "")),
    ],
)
def test_a_reapers_fate_is_the_rosters(entry, status, fate, expected):
    crew = camp_of("Quin", "Ana")
    change(crew.roster[0], status=status, fate=fate)
    assert people.as_now(crew, change(crew.story.people[1], reaper=1, status=entry)) == expected
