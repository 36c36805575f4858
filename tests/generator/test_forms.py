"""Every form, thing and choice that we ship, at every site to which it may come."""

import json
import math
import re
from functools import cache
from itertools import cycle

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from campaign.content.missions.scenarios import read_scenario
from campaign.content.parsing.writing import as_yaml
from campaign.generator.hand import forms_for, forms_of, lacking, sites_for
from campaign.rules.model.collection import Collection
from campaign.rules.wording.names import LONGEST_NAME
from tests.generator.making import DECKS, LENGTHS, LIBRARY, USUAL, with_only
from tests.generator.test_missions import is_laid_out_soundly

RULES = LIBRARY.rulebook
BARE = Collection((18, 18), {"zombie": 8}, stand_ins=False)
FORMS = {
    f"{name} {number}": form
    for name, goal in DECKS.goals.items()
    for number, form in enumerate(forms_of(goal), 1)
}
SLIPS = re.compile(r"[{}]|\b(the|an?) (the|an?)\b|  | [.,]|\.\.", re.IGNORECASE)
USES = ("blast", "lure", "smoke", "light", "close")
every_form = pytest.mark.parametrize("key", FORMS)


def twists_of(key):
    form = replace(FORMS[key], forms=())
    return [
        name
        for name, twist in DECKS.twists.items()
        if key.split()[0] not in twist.not_with and forms_for(RULES, USUAL, form, twist)
    ]


@cache
def dealt(key):
    """At each site in both lengths, with each twist in turn, and on a bare table now and then."""
    form, twists, made = FORMS[key], cycle(twists_of(key)), []
    sites = sites_for(DECKS, key.split()[0])
    for seed, site in enumerate(sites * (1 if len(sites) > 1 else 10)):
        for length in LENGTHS:
            twist = next(twists)
            bare = seed % 4 == 3 and not lacking(RULES, BARE, form, DECKS.twists[twist])
            scenario = with_only(form, site, twist, seed, length, BARE if bare else USUAL)
            assert scenario, (site, twist, length, bare)
            made.append((site, twist, scenario))
    return made


def reads_properly(scenario):
    named = (*scenario.objectives, *scenario.deployment, *scenario.humans, *scenario.places)
    names = [scenario.name, *(each.name for each in named if each.name)]
    told = [line for each in scenario.scripted for line in (each.text, *each.also)]
    told += [each.label for each in scenario.scripted if getattr(each, "label", None)]
    for text in (scenario.briefing, *names, *told):
        assert not SLIPS.search(text) and text.lstrip('"')[0].isupper(), text
    assert max(map(len, names)) < LONGEST_NAME, names
    assert 35 <= len(scenario.briefing.split()) <= 95, scenario.briefing
    spots = [each.name for each in (*scenario.places, *scenario.entry_points)]
    assert len({name.lower() for name in spots}) == len(spots), spots
    for place in (place for place in scenario.places if not place.work):
        mentions = re.findall(rf"\b{re.escape(place.name)}\b", scenario.briefing, re.IGNORECASE)
        assert len(mentions) <= 2, scenario.briefing
    fields = ("where", "place", "at", "open", "close", "lock", "unlock", "worked", "opened")
    for each in (*scenario.scripted, *scenario.objectives, *scenario.deployment):
        assert {getattr(each, field, None) for field in fields} <= {*spots, "here", None}, each


def passes_the_check(scenario, folder):
    (path := folder / "made.yaml").write_text(as_yaml(replace(scenario, charts={})), "utf-8")
    assert read_scenario(LIBRARY, path).objectives == scenario.objectives


@every_form
def test_a_form_reads_properly_at_every_site(key, tmp_path):
    for _, _, scenario in dealt(key):
        reads_properly(scenario)
        is_laid_out_soundly(json.loads(encode(replace(scenario, charts={}))))
    for _, _, scenario in dealt(key)[:2]:
        passes_the_check(scenario, tmp_path)


@pytest.mark.parametrize("name", DECKS.things)
def test_a_thing_comes_to_each_of_its_sites(name, tmp_path):
    card = DECKS.things[name]
    for seed, site in enumerate(card.sites or DECKS.sites):
        form = FORMS["defend 3" if DECKS.sites[site].reserved else "search 1"]
        if card.near == "edge" and DECKS.sites[site].reserved:
            continue
        scenario = with_only(form, site, "night", seed, things={name: card})
        assert [place.name for place in scenario.places if place.work] == [card.name], site
        reads_properly(scenario)
    passes_the_check(scenario, tmp_path)


@pytest.mark.parametrize("name", DECKS.choices)
def test_a_choice_comes_to_every_site(name, tmp_path):
    card = DECKS.choices[name]
    for seed, site in enumerate(sites_for(DECKS, "search")):
        scenario = with_only(FORMS["search 1"], site, seed=seed, choices={name: card})
        assert [each.label for each in scenario.events[-1].choices] == [
            each.label for each in card.choices
        ]
        reads_properly(scenario)
    passes_the_check(scenario, tmp_path)


@every_form
def test_a_table_has_two_or_three_things_of_different_uses_and_true_to_the_site(key):
    own = {thing.name for thing in FORMS[key].things}
    cards = {card.name: card for card in DECKS.things.values()}
    for site, _, scenario in dealt(key):
        things = [place for place in scenario.places if place.work]
        assert own <= {each.name for each in things} and 2 <= len(things) <= 3, site
        # What must be worked anyway is no help, whatever else it does.
        jobs = {each.place for each in scenario.objectives}
        helps = [each for each in things if each.name not in jobs and not each.work.unlock]
        for added in (each for each in things if each.name not in own):
            assert site in (cards[added.name].sites or [site])
            assert not added.work.light or scenario.light == "night" or scenario.nightfall
            use = next((use for use in USES if getattr(added.work, use)), None)
            assert not use or sum(bool(getattr(each.work, use)) for each in helps) == 1, site


@every_form
def test_there_is_one_choice_a_horde_and_a_turn_limit_only_if_it_is_to_be_lasted_out(key):
    for _, _, scenario in dealt(key):
        assert [len(each.choices) for each in scenario.events if each.choices] == [2]
        assert scenario.horde.waves[-1] > 0
        assert bool(scenario.turns) == any(each.goal == "survive" for each in scenario.objectives)


@every_form
def test_the_way_out_is_on_another_edge_unless_it_is_home_that_is_defended(key):
    for _, _, scenario in dealt(key):
        # The team starts 2" from its edge, and an exit's middle is half an inch from its own.
        def edges(at, within, table=scenario.table):
            return {(n, end) for n in (0, 1) for end in (0, table[n]) if abs(at[n] - end) <= within}

        for out in (place for place in scenario.places if place.name in scenario.exits):
            home = edges(out.at, 0.5) <= edges(scenario.team.at, 2)
            assert home == key.startswith(("defend", "errand"))
            assert home or math.dist(out.at, scenario.team.at) > 6


@every_form
def test_no_twist_comes_with_a_form_that_makes_it_untrue(key):
    form, twists = FORMS[key], twists_of(key)
    required = [each for each in form.objectives if not each.optional]
    searched = any(o.goal in ("search", "fetch") and o.place == "target" for o in required)
    leaves = any(each.goal == "leave" for each in required)
    assert len(twists) >= 10
    assert "alarm" not in twists or searched
    assert "locked up" not in twists or (searched and "target" not in form.locked)
    assert "blocked exit" not in twists or (leaves and "exit" not in form.locked)
    if "sleepers" in twists:
        made = with_only(form, sites_for(DECKS, key.split()[0])[0], "sleepers")
        (waking,) = (each for each in made.events if "a great many heads" in each.text)
        last = [each.name for each in made.objectives if not each.optional][-1]
        assert any(waking.cue) and waking.met != last


def test_every_twist_comes_with_some_form():
    assert {twist for key in FORMS for twist in twists_of(key)} == set(DECKS.twists)
