"""Who is cast in an event, what it offers, and how likely it is."""

import pytest
from msgspec.structs import replace

from campaign.rules.camp import events
from campaign.rules.chance.conditions import When
from campaign.rules.model.lore import CampEvent, EventChoice
from campaign.rules.model.roster import Campaign, Crew
from campaign.rules.model.season import Camp
from campaign.rules.model.story import Story
from campaign.rules.wording.events import Log
from tests.generator.making import LIBRARY
from tests.rules.story.telling import TWO, only, rest

TEAM = ("ana", "bo", "cruz", "dee", "eli", "fen")


def test_nobody_plays_two_roles(keeper):
    only(keeper, all={"cast": dict.fromkeys("abcdef", "reaper")})
    assert sorted(rest(keeper)["cast"]) == [name.title() for name in TEAM]
    keeper("undo", "retire fen")
    assert rest(keeper) is None


def test_of_asks_for_a_link(keeper):
    only(keeper, pair={"cast": {"one": "reaper", "two": {"is": "reaper", "of": "one"}}})
    assert rest(keeper) is None
    keeper("set eli bond fen")
    assert sorted(rest(keeper)["cast"]) == ["Eli", "Fen"]


def test_a_choice_is_offered_only_if_its_condition_holds(keeper):
    only(keeper, toll={"choices": [{"label": "Beans", "when": {"built": "garden"}}, *TWO]})
    assert [each["label"] for each in rest(keeper)["choices"]] == ["Pay", "Don't"]
    keeper("build garden")
    assert [each["label"] for each in rest(keeper)["choices"]] == ["Beans", "Pay", "Don't"]


@pytest.mark.parametrize(("kills", "comes"), [(3, False), (4, True)])
def test_four_kills_are_a_tally(keeper, kills, comes):
    only(keeper, boast={"when": {"after": "tally"}, "text": "{doer} got {count}."})
    keeper.see_through(f"record Away --result won --kills bo={kills}")
    assert (keeper.camp["event"] or {}).get("text") == ("Bo got four." if comes else None)


def test_two_conditions_make_an_event_three_times_as_likely():
    plain = CampEvent(text="", choices=(EventChoice(label="A"), EventChoice(label="B")))
    deck = {"plain": plain, "exact": replace(plain, when=When(week="1", season="1"))}
    rules, drawn = replace(LIBRARY.rulebook, events=deck), []
    for seed in range(400):
        camp = Camp(people=0, threat=0, began_with=0)
        campaign = Campaign(name="Fall", seed=seed, camp=camp, story=Story())
        events.draw(Crew(rules, campaign, [], Log()))
        drawn.append(campaign.story.event.key)
    # 300 are expected, with a standard deviation of 9.
    assert 270 < drawn.count("exact") < 330


@pytest.mark.parametrize(("wounds", "left"), [(9, 3), (-9, 0)])
def test_an_events_wounds_stay_within_what_a_reaper_can_have(keeper, wounds, left):
    choice = {"label": "Go", "whom": "one", "wounds": wounds}
    (name,) = rest(only(keeper, it={"cast": {"one": "reaper"}, "choices": [choice, TWO[1]]}))[
        "cast"
    ]
    keeper(f"set {name} wounds 1", "choose 1")
    assert keeper.reaper(name)["wounds"] == left


def test_gear_from_an_event_sends_the_old_piece_to_the_stores(keeper):
    choice = {"label": "Take", "whom": "one", "gear": "sling"}
    (name,) = rest(only(keeper, it={"cast": {"one": "reaper"}, "choices": [choice, TWO[1]]}))[
        "cast"
    ]
    keeper(f"set {name} gear crowbar", "choose 1")
    assert keeper.reaper(name)["gear"] == "sling" and keeper("buy")["spare"] == ["crowbar"]


@pytest.mark.parametrize(
    ("deck", "week", "seen", "comes"),
    [(30, 24, 0, True), (30, 24, 1, False), (30, 25, 1, True), (30, 49, 2, False), (3, 3, 1, True)],
)
def test_the_only_event_that_can_happen_waits_two_seasons_to_come_again(deck, week, seen, comes):
    plain = CampEvent(text="", choices=(EventChoice(label="A"), EventChoice(label="B")))
    never = {str(n): replace(plain, when=When(season="9")) for n in range(deck - 1)}
    rules = replace(LIBRARY.rulebook, events=never | {"plain": plain}, story=LIBRARY.story)
    camp, story = Camp(people=0, threat=0, began_with=0), Story(week=week, seen={"plain": seen})
    events.draw(Crew(rules, Campaign(name="Fall", seed=1, camp=camp, story=story), [], Log()))
    assert (story.event is not None) == comes
