"""What he is about to tap is in view, stays still, and says what it will enter."""

from tests.player import FIXTURES, QUIET
from tests.web.phone import SMALL

CROWD = [
    {"count": 3, "where": "Gate"},
    *({"count": 1, "type": kind} for kind in ("runner", "trooper", "brute")),
    {"count": 2, "hidden": True},
]


def test_counting_a_contact_does_not_move_the_buttons(camp, pick_up):
    camp.start(deployment=CROWD)
    phone = pick_up(size=SMALL)
    phone.tap("End turn")
    before = phone.button("More: Ana").bounding_box()
    phone.tap("More: Ana", "More: Ana", "Runner", "More: Bo")
    assert phone.button("More: Ana").bounding_box() == before
    assert phone.sees("Zombie ×2")


def test_one_die_is_not_answered_with_a_bare_number(camp, pick_up):
    camp(f'start "{FIXTURES / "evening.yaml"}"')
    phone = pick_up(size=SMALL)
    phone.figure("Cruz")
    phone.tap("Work", "Aerial")
    assert "Failed" in phone.button(0).inner_text()
    phone.press(phone.page.get_by_text("Succeeded"))
    assert phone.sees("Aerial 1/3")


def test_many_orders_make_way_for_a_chosen_figure(camp, pick_up):
    camp.start(deployment=CROWD)
    phone = pick_up(size=SMALL)
    orders = phone.page.locator(".order")
    given = orders.count()
    phone.figure("Ana")
    assert phone.out_of_sight(".shot, .verbs > *") == []
    phone.tap(f"Show {given} orders")
    assert orders.count() == given


def test_objectives_on_paper_are_not_people(camp, pick_up):
    look = {"name": "Look round", "goal": "kill", "count": 1, "optional": True}
    camp.write("scenarios/yard.yaml", QUIET | {"objectives": [look]})
    camp("record yard")
    phone = pick_up(size=SMALL)
    for _ in range(8):
        if "manage" in phone.question:
            break
        phone.press(phone.page.locator(".question button.main, button:text-is('Won')").first)
    assert "manage" in phone.question
    assert phone.page.inner_text(".question button.main") == "None"


def test_the_supplies_stay_in_view_at_the_trader(camp, pick_up):
    camp("take 1", "finish lost")
    while camp.question:
        camp("r" if camp.question.kind == "roll" else "")
    phone = pick_up(size=SMALL)
    phone.tab("Camp")
    phone.page.get_by_text("New stock in").scroll_into_view_if_needed()
    assert phone.sees(f"The camp has {camp.state['camp']['supplies']} supplies")
    assert phone.out_of_sight(".purse") == []


def test_a_choice_that_is_made_is_not_offered_again_in_the_news(camp, pick_up):
    camp(f'start "{FIXTURES / "evening.yaml"}"')
    phone = pick_up(size=SMALL)
    phone.figure("Ana")
    phone.tap("Work", "draws the dead", "Open it")
    assert phone.sees("The choice: Open it")
    assert "Leave it" not in phone.page.inner_text("#main")
