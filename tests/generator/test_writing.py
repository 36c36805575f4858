"""The decks that we ship, and the words that come of them."""

import re
from itertools import product
from random import Random

import pytest

from campaign.content.collection import read_collection
from campaign.content.decks import read_decks
from campaign.content.library import Library
from campaign.generator.assembly import assemble
from campaign.generator.hand import Hand, lacking
from campaign.rules.model.collection import Collection
from campaign.rules.wording.names import LONGEST_NAME

LIBRARY = Library(None)
DECKS, RULES = read_decks(LIBRARY), LIBRARY.rulebook
BARE = Collection((18, 18), {"zombie": 8}, stand_ins=False)
FOR_ZOMBIES_ALONE = {"search", "fetch", "hold", "hunt", "cull", "breakout", "defend"}
OPEN_SITES = {name: site for name, site in DECKS.sites.items() if not site.reserved}
SLIPS = re.compile(r"[{}]|\b(the|an?) (the|an?)\b|  | [.,]|\.\.", re.IGNORECASE)


def allowed_hands(goal):
    twists = [name for name, twist in DECKS.twists.items() if goal not in twist.not_with]
    sites = DECKS.goals[goal].sites or OPEN_SITES
    return [Hand(goal, site, twist) for site, twist in product(sites, twists)]


def test_there_are_enough_goals_and_ways_to_tell_them():
    assert set(DECKS.goals) == FOR_ZOMBIES_ALONE | {"rescue", "escort", "raiders"}
    for name, goal in DECKS.goals.items():
        assert len(goal.titles) >= 5 and len(goal.says) >= 4 and len(goal.tempts) >= 4, name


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


def test_every_goal_sends_the_team_somewhere():
    for name, goal in DECKS.goals.items():
        assert any(each.goal == "search" and not each.optional for each in goal.objectives), name


def test_no_line_of_a_briefing_is_on_two_cards():
    cards = [*DECKS.goals.values(), *DECKS.sites.values(), *DECKS.twists.values()]
    lines = [line for card in cards for line in (*card.says, *getattr(card, "tempts", ()))]
    assert len(lines) == len(set(lines))


@pytest.mark.parametrize("goal", DECKS.goals)
def test_every_allowed_hand_reads_properly(goal):
    usual = read_collection(LIBRARY)
    for seed, hand in enumerate(allowed_hands(goal)):
        cards = DECKS.goals[goal], DECKS.twists[hand.twist]
        collection = usual if seed % 2 or lacking(RULES, BARE, *cards) else BARE
        scenario = assemble(DECKS, RULES, collection, hand, Random(seed))
        assert scenario, hand
        named = (*scenario.objectives, *scenario.deployment, *scenario.humans)
        names = [scenario.name, *(each.name for each in named if each.name)]
        told = [line for event in scenario.events for line in (event.text, *event.also)]
        for text in (scenario.briefing, *names, *told):
            assert not SLIPS.search(text), (hand, text)
            assert text.lstrip('"')[0].isupper(), (hand, text)
        assert max(map(len, names)) < LONGEST_NAME, hand
        assert 40 <= len(scenario.briefing.split()) <= 95, (hand, scenario.briefing)
        for place in scenario.places:
            mentions = re.findall(rf"\b{re.escape(place.name)}\b", scenario.briefing, re.IGNORECASE)
            assert len(mentions) <= 2, (hand, scenario.briefing)
