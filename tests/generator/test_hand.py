"""Which cards can be played together, and with what he owns."""

from itertools import islice, pairwise

import pytest
from msgspec.structs import replace

from campaign.generator import hand
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Hook
from tests.generator.cards import LOOK, OUT, SITE, goal, twist
from tests.generator.making import DECKS, LIBRARY

RULES = LIBRARY.rulebook


@pytest.mark.parametrize("size", [3, 7, 10])
def test_the_last_third_of_one_shuffle_is_not_in_the_first_third_of_the_next(size):
    deck, third = [str(n) for n in range(size)], size // 3
    shuffles = [hand.from_the_top(deck, size * n) for n in range(30)]
    for last, order in pairwise(shuffles):
        assert sorted(order) == deck and not {*last[-third:]} & {*order[:third]}
    assert {order[-1] for order in shuffles} == {*deck}
    assert hand.from_the_top(deck, size + 2) == shuffles[1][2:] + shuffles[1][:2]


def test_all_that_the_cards_can_bring_on_is_counted_against_his_miniatures():
    form = goal(
        humans=[{"who": "raider", "count": "d3"}, {"who": "civilian"}],
        deployment=[{"type": "brute"}, {"type": "beast"}, {"count": "40"}],
        events=[{"text": "", "zombies": "d2", "type": "brute"}, {"text": "", "type": "crawler"}],
    )
    card = twist(
        humans=[{"who": "survivor", "count": "0"}],
        arrivals=[{"type": "runner", "count": "2"}],
        events=[{"text": "", "humans": "2", "who": "looter"}],
    )
    assert hand.humans_in(RULES, form, card) == {"hostile": 5, "civilian": 1}

    def lacking(stand_ins=False, **owned):
        return hand.lacking(RULES, Collection(miniatures=owned, stand_ins=stand_ins), form, card)

    assert lacking(hostile=4, brute=2, zombie=1) == [
        "5 hostile miniatures",
        "1 civilian miniature",
        "3 brutes",
        "2 runners (or stand-ins)",
    ]
    assert lacking(hostile=5, civilian=2, brute=3, runner=3) == []
    assert lacking(stand_ins=True, hostile=5, civilian=1) == []


@pytest.mark.parametrize(
    ("keys", "sites"),
    [
        ({}, ["bare", "home"]),
        ({"about": "person"}, ["home"]),
        ({"sites": ["camp", "bare"]}, ["bare", "camp"]),
    ],
)
def test_a_goal_goes_to_sites_that_have_what_it_is_about(keys, sites):
    home = replace(SITE, person=(Hook("Mags", ""),))
    deck = {"bare": SITE, "home": home, "camp": replace(home, reserved=True)}
    assert hand.sites_for(replace(DECKS, sites=deck, goals={"g": goal(**keys)}), "g") == sites


def test_another_form_keeps_the_prize_and_nothing_else_of_the_first():
    aims = [("A", "prize", True), ("B", "prize", False), ("C", "second", True), ("D", "exit", True)]
    first, second = hand.forms_of(
        goal(
            objectives=[{"name": n, "place": place, "optional": o} for n, place, o in aims],
            events=[{"text": spot, "searched": spot} for spot in ("exit", "prize", "target")],
            forms=[{"says": ["Other."], "objectives": [OUT]}],
        )
    )
    assert (len(first.objectives), second.titles, second.says) == (4, ("Job",), ("Other.",))
    assert [each.name for each in second.objectives] == ["Out", "A"]
    assert [each.text for each in second.events] == ["prize"]


def alarm(spot):
    return {"events": [{"text": "", "searched": spot}]}


@pytest.mark.parametrize(
    ("form", "card", "bites"),
    [
        ({"objectives": [LOOK]}, {"locked": ["target"]}, True),
        ({"objectives": [LOOK]}, alarm("target"), True),
        ({"objectives": [LOOK | {"optional": True}]}, alarm("target"), False),
        ({"objectives": [LOOK | {"goal": "hold"}]}, alarm("target"), False),
        ({"objectives": [OUT]}, alarm("target") | {"objectives": [LOOK]}, True),
        ({"objectives": [OUT]}, alarm("second"), True),
        ({"objectives": [OUT]}, {"locked": ["exit"]}, True),
        ({"objectives": [OUT], "locked": ["exit"]}, {"locked": ["exit"]}, False),
        ({"objectives": [OUT], "locked": ["target"]}, {"locked": ["exit"]}, True),
        ({"objectives": [LOOK, OUT | {"optional": True}]}, {"locked": ["exit"]}, False),
    ],
)
def test_a_twist_comes_only_if_the_team_will_meet_it(form, card, bites):
    assert len(hand.forms_for(RULES, Collection(), goal(**form), twist(**card))) == bites


def test_after_the_seeds_own_hand_come_the_other_twists_three_to_a_site_and_then_other_goals():
    twists = {name: twist() for name in "abcdefg"} | {"no": twist(not_with=["g", "h"])}
    goals = {"g": goal(), "h": goal(), "nowhere": goal(about="gang")}
    decks = replace(DECKS, goals=goals, twists=twists, sites={"x": SITE, "y": SITE})
    for seed in range(4):
        drawn = [*islice(hand.hands(decks, RULES, Collection(), [*goals], seed), 99)]
        one, other = hand.from_the_top(["x", "y"], seed)
        order = [each for each in hand.from_the_top([*twists], seed) if each != "no"]
        assert [each.site for each in drawn] == [*one * 3, *other * 3, one] * 2
        assert [each.twist for each in drawn] == order * 2
        assert hand.from_the_top([*goals], seed)[0] in (drawn[0].goal, "nowhere")
        assert {each.goal for each in drawn} == {"g", "h"}
