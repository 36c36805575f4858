"""How a week's event is put to him, and what a choice may cost."""

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.rules.camp import events
from campaign.rules.model.lore import CampEvent
from campaign.rules.model.story import Deed, Later
from campaign.rules.wording.events import Forbidden
from tests.rules.staging import answered, said, settled

THREE = [
    {"label": "Feast", "supplies": -9},
    {"label": "Trade", "supplies": -7, "default": True},
    {"label": "Sulk", "kit": -1},
]


def camp_with(**deck):
    crew = settled()
    crew.campaign.stores.supplies = 5
    deck = {key: convert({"text": key} | each, CampEvent) for key, each in deck.items()}
    crew.rules = replace(crew.rules, events=deck)
    return crew


def test_the_choices_are_numbered_with_the_default_marked_and_the_command_last():
    crew = camp_with(Rain={"choices": THREE})
    events.draw(crew)
    offers = crew.log.events[1:]
    assert [each.text.partition(" (")[0] for each in offers] == ["1. Feast", "2. Trade", "3. Sulk"]
    assert ["if you do not choose" in each.text for each in offers] == [False, True, False]
    assert [bool(each.suggestion) for each in offers] == [False, False, True]
    crew.story.week += 1
    events.draw(crew)
    assert crew.story.seen == {"Rain": 2}


def test_only_the_default_can_be_had_without_the_means():
    crew = camp_with(Rain={"choices": THREE})
    events.draw(crew)
    events.check_choose(crew, 2)
    for number, cost in ((1, "9 supplies, and the camp has 5"), (3, "1 medical kit")):
        with pytest.raises(Forbidden, match=cost):
            events.check_choose(crew, number)


@pytest.mark.parametrize(("number", "label"), [(1, "Feast"), (2, "Trade"), (3, "Sulk")])
def test_a_choice_made_during_a_game_waits_for_the_weeks_end(number, label):
    crew = camp_with(Rain={"choices": THREE})
    events.draw(crew)
    events.remind(crew)
    assert said(crew)[-1].startswith("In camp, unless you choose: Trade (")
    events.choose_for_later(crew, number)
    events.remind(crew)
    assert said(crew) == [f"{label}. It is done as the week ends."]
    answered(events.settle_by_default(crew))
    assert said(crew)[0].startswith(f"{label}. (")


def test_a_death_is_answered_before_what_was_promised_and_its_dead_are_mourned():
    wake = {"text": "{doer}, {r}", "when": {"after": "died"}, "cast": {"r": {"is": "reaper"}}}
    crew = camp_with(Sequel={"choices": THREE, "later": True}, Wake=wake | {"choices": THREE})
    crew.roster[2].status, crew.story.last = "dead", [Deed(kind="died", doer=3)]
    crew.story.later = [Later("Sequel", 0, {})]
    events.draw(crew)
    assert crew.story.event.key == "Wake" and set(crew.log.events[0].data["mourns"]) == {3}


@pytest.mark.parametrize(("due", "comes"), [(1, True), (2, True), (3, False)])
def test_one_with_no_choices_comes_once_it_is_due(due, comes):
    crew = camp_with(Gift={"effects": [{"supplies": 2}], "later": True})
    crew.story.week, crew.story.later = 2, [Later("Gift", due, {})]
    answered(events.befall(crew))
    assert (crew.campaign.stores.supplies, len(crew.story.later)) == ((7, 0) if comes else (5, 1))
