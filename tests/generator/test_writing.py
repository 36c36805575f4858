"""The decks that we ship."""

from campaign.generator.hand import forms_of, lacking
from campaign.rules.model.collection import Collection
from tests.generator.making import DECKS, LIBRARY

RULES = LIBRARY.rulebook
BARE = Collection((18, 18), {"zombie": 8}, stand_ins=False)
FOR_ZOMBIES_ALONE = {"search", "fetch", "hold", "hunt", "cull", "breakout", "defend", "errand"}
OPEN_SITES = {name: site for name, site in DECKS.sites.items() if not site.reserved}


def test_there_are_enough_goals_and_ways_to_tell_them():
    assert set(DECKS.goals) == FOR_ZOMBIES_ALONE | {"rescue", "escort", "raiders"}
    for name, goal in DECKS.goals.items():
        assert len(goal.titles) >= 5 and (len(goal.tempts) >= 4 or name == "errand"), name
        forms = forms_of(goal)
        assert len(forms) == 3 and min(len(form.says) for form in forms) >= 2, name
    assert len(DECKS.things) >= 12


def test_there_are_enough_sites_and_each_suits_every_goal():
    assert len(OPEN_SITES) >= 14
    for name, site in OPEN_SITES.items():
        assert min(map(len, (site.names, site.says, site.spots))) >= 3, name
        assert min(map(len, (site.thing, site.person, site.beast, site.gang))) >= 2, name
        assert len(site.scenery) >= 7, name
    kinds = {slot.kind for site in OPEN_SITES.values() for slot in site.scenery}
    assert kinds == {"building", "wood", "wall", "cover", "road", "water"}


def test_there_are_enough_twists_and_ways_to_tell_them():
    assert len(DECKS.twists) >= 14
    assert all(len(twist.says) >= 3 for twist in DECKS.twists.values())


def test_ordinary_zombies_are_enough_for_most_cards():
    goals = {name for name, goal in DECKS.goals.items() if not lacking(RULES, BARE, goal)}
    assert goals == FOR_ZOMBIES_ALONE
    assert sum(not lacking(RULES, BARE, twist) for twist in DECKS.twists.values()) >= 8


def test_every_goal_has_a_form_that_needs_no_search():
    for name, goal in DECKS.goals.items():
        kinds = [{o.goal for o in form.objectives if not o.optional} for form in forms_of(goal)]
        assert any(not each & {"search", "fetch"} for each in kinds), name


def test_no_line_of_a_briefing_is_on_two_cards():
    cards = [*DECKS.goals.values(), *DECKS.sites.values(), *DECKS.twists.values()]
    cards += [form for goal in DECKS.goals.values() for form in goal.forms]
    lines = [line for card in cards for line in (*card.says, *getattr(card, "tempts", ()))]
    assert len(lines) == len(set(lines))
