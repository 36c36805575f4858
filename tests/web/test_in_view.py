"""At a phone's real sizes, what to do next is never off the screen or under something else."""

from random import Random

import pytest

from tests.web.phone import PHONE, SIDEWAYS, SMALL

MUST_SHOW = ".order, .conditions, .question h2, .question .pad, .onward > :not(:empty)"
NIGHT = {
    "light": "night",
    "fog": 14,
    "turns": 6,
    "entry_points": ["North gate", "Canal bridge"],
    "deployment": [{"count": 5, "where": "North gate"}, {"count": 1, "type": "runner"}],
    "arrivals": [{"turns": "1-5", "count": 2}],
    "humans": [{"who": "raider", "name": "Vic"}, {"who": "civilian", "name": "Wren"}],
    "options": {"initiative": "cards", "noise": "5"},
}


def next_tap(phone, random):
    """Shoots where it can, is sometimes caught, and checks cool now and then."""
    page = phone.page
    if phone.question:
        if "Who is in contact" in phone.question and not page.locator(".stepper.some").count():
            return page.locator(".question .step:enabled").first
        keys = page.locator(".question .pad button")
        if keys.count():
            return keys.nth(random.randrange(min(keys.count(), 6)))
        return page.locator(".question button.main").first
    wanted = [".shot", ".particulars button:has-text('Choose')", ".listed > button >> nth=0"]
    if random.random() < 0.25:
        wanted.insert(0, "[aria-label='Check cool']")
    found = (page.locator(each) for each in (*wanted, ".onward .main:enabled"))
    return next(each for each in found if each.count()).first


@pytest.mark.parametrize("size", [SMALL, PHONE, SIDEWAYS], ids=str)
def test_a_game_by_night_with_cards(camp, pick_up, size):
    camp.start(**NIGHT)
    camp("flare ana --force")
    phone, random, seen = pick_up(size=size), Random(1), set()
    for _ in range(250):
        assert phone.out_of_sight(MUST_SHOW) == [], phone.page.inner_text("body")
        seen.update(phone.page.eval_on_selector_all(".order", "a => a.map((e) => e.classList[1])"))
        if phone.button("Debrief").count() or "turn 4" in phone.page.inner_text("h1").lower():
            break
        phone.press(next_tap(phone, random))
    else:
        pytest.fail(f"The game is stuck: {phone.page.inner_text('body')}")
    assert {"zombies_placed", "zombies_ordered", "ordered", "cool_reminder"} <= seen
    assert phone.scrolls == 0


def test_the_check_notices_what_is_covered_or_off_the_screen(table, pick_up):
    phone = pick_up(size=SMALL)
    assert phone.out_of_sight(MUST_SHOW) == []
    phone.page.evaluate("""() => {
        document.getElementById("tabs").style.cssText = "position: fixed; inset: 500px 0 0";
        document.getElementById("todo").style.maxHeight = "12px";
    }""")
    hidden = " ".join(phone.out_of_sight(MUST_SHOW))
    assert "End turn" in hidden and "Place 8" in hidden


def test_the_figures_and_the_way_on_stay_under_the_thumb(table, pick_up):
    phone = pick_up(size=SMALL)

    def places():
        return [phone.button("End turn").bounding_box(), phone.button("Cruz").bounding_box()]

    before = places()
    phone.figure("Ana")
    assert places() == before
    phone.tap("short range", 2, 6)
    assert places() == before


def test_an_order_outlasts_a_tap_and_a_reload_and_is_on_every_phone(table, pick_up):
    phone = pick_up(size=SMALL)
    phone.figure("Ana")
    phone.tap("short range")
    phone.page.reload()
    assert phone.sees("Place 8") and pick_up().sees("Place 8")
    phone.tap(0)
    assert "Place 8" not in phone.page.inner_text("#todo")


def test_no_label_on_the_map_covers_another(camp, pick_up):
    places = [{"name": f"Shed {n}", "at": [18 + n / 2, 18], "locked": n == 1} for n in range(6)]
    camp.start(places=places)
    phone = pick_up()
    phone.tab("Map")
    assert phone.comes_to_have(1, ".lock") and phone.sees("locked")
    boxes = phone.page.eval_on_selector_all(
        "svg.map text", "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    for n, one in enumerate(boxes):
        for other in boxes[:n]:
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 3


def test_large_text_spills_out_of_no_button(camp, pick_up):
    camp.start(**NIGHT)
    phone = pick_up()
    phone.page.evaluate("document.documentElement.style.fontSize = '24px'")
    phone.figure("Ana")
    spilt = """all => all.filter((each) => each.scrollHeight > each.clientHeight + 2
        || each.scrollWidth > each.clientWidth + 2).map((each) => each.textContent)"""
    assert phone.page.eval_on_selector_all("button, #tabs a", spilt) == []
    assert phone.out_of_sight(".onward > :not(:empty)") == []
