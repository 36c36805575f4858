"""Every screen can be read, can be hit with a thumb, and fits a narrow phone."""

import re

import pytest

from tests.web.phone import NARROW
from tests.web.tour import Names, Tour

SPACED = Names(*(f"{word} of the long road {'northward ' * 5}"[:59] + "x" for word in "CSAB"))
UNBROKEN = Names(*(letter + "w" * 59 for letter in "CSAB"))

_AXE = """async (options) => (await axe.run(options)).violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => `${each.id}: ${each.nodes[0].html}`)"""
_SMALL = """() => [...document.querySelectorAll("a, button, input")]
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 48)
    .map((each) => `too small: ${each.outerHTML}`)"""
# The frame clips what overflows it, so each part is measured as well as the page.
_WIDE = """(width) => [...document.querySelectorAll(
        "html, body, body > :not(.unseen, #waiting), .news, .card, a, button")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1
        || each.getBoundingClientRect().right > width + 0.5)
    .map((each) => `too wide: ${each.outerHTML.slice(0, 150)}`)"""


def misfits(page):
    typing = re.findall(r"\bType\b.*|Answer r\b|Enter for.*", page.inner_text("body"))
    return page.evaluate(_SMALL) + page.evaluate(_WIDE, NARROW[0]) + typing


def barriers(page, scheme):
    from axe_playwright_python.base import AXE_SCRIPT

    # The page's policy would refuse a script tag.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Nothing but the colours differs between the two schemes.
    rules = {"runOnly": ["color-contrast"]} if scheme == "light" else {}
    return page.evaluate(_AXE, {"resultTypes": ["violations"], "preload": False, **rules})


@pytest.mark.parametrize(
    ("names", "scheme"), [(SPACED, "dark"), (UNBROKEN, "light")], ids=["dark", "light"]
)
def test_every_screen(newcomer, served, pick_up, names, scheme):
    assert {len(name) for name in names} == {60}
    phone = pick_up(size=NARROW, scheme=scheme)
    faults = [
        f"{stop}: {fault}"
        for stop in Tour(newcomer, served, phone, names)
        for fault in misfits(phone.page) + barriers(phone.page, scheme)
    ]
    assert not faults, "\n".join(faults)


def test_the_checks_notice_a_bad_screen(table, pick_up):
    page = pick_up(size=NARROW).page
    page.wait_for_selector(".arrival", state="attached")
    page.evaluate("""() => {
        const [one, other] = document.querySelectorAll("#tabs a");
        one.style.cssText = "min-height: 0; height: 40px";
        document.querySelector("h1").style.color = "var(--line)";
        other.style.minWidth = "400px";
    }""")
    found = {fault.split(":")[0] for fault in misfits(page) + barriers(page, "dark")}
    assert found == {"too small", "too wide", "color-contrast"}


def test_an_arrival_has_its_entry_point_s_number(camp, pick_up):
    camp.start(entry_points=["Gate", "Lane"], deployment=[{"count": 3, "where": "Lane"}])
    page = pick_up().page
    assert page.locator("#todo p").filter(has_text="Place 3").text_content() == (
        "Entry point 2Place 3 at Lane."
    )


def test_shots_settled_by_hand_make_noise(camp, pick_up):
    camp.start(options={"noise": "6", "dice": "table"})
    phone = pick_up()
    phone.tap("Other", "More: shots", "More: shots")
    phone.figure("Ana")
    phone.tap("Aim")
    phone.page.reload()
    phone.tap("End turn", "Nobody")
    camp.reopen()
    assert (camp.question.key, camp.question.dice) == ("noise", 2)


def test_everyone_leaves_at_once(table, pick_up):
    pick_up().tap("Other", "Everyone leaves")
    table.reopen()
    assert [figure["status"] for figure in table.game["figures"]] == ["safe"] * 4


def test_a_skill_is_learned(camp, pick_up):
    camp("set ana xp 20")
    phone = pick_up()
    phone.tab("Team")
    phone.go("Ana")
    phone.tap("Learn Headhunter")
    camp.reopen()
    assert camp.reaper("Ana")["skills"] == ["Headhunter"]


def test_a_game_on_paper_is_recorded(camp, pick_up):
    phone = pick_up()
    phone.tab("More")
    phone.tap("Record a game")
    assert phone.question == "Who played?"
    phone.tap("Dee", "Fen", "Done", "More: Fen", "More: Fen", "Done", "More: Bo", "Done")
    phone.tap("Cruz", "Done")
    phone.answer_the_rest()
    assert phone.sees("Fen comes home: 2 kills")
    camp.reopen()
    assert [camp.reaper(name)["games"] for name in ("Dee", "Fen")] == [0, 1]
    assert camp.reaper("Cruz")["status"] != "active"


def test_a_recruit_and_a_rest_ask_first(keeper, pick_up):
    phone = pick_up()
    phone.tab("Team")
    for answer in ("No", "Yes"):
        phone.tap("Recruit", answer)
        phone.answer_the_rest()
    phone.tab("Jobs")
    for answer in ("No", "Yes"):
        phone.tap("Rest for a week", answer)
        phone.answer_the_rest()
    keeper.reopen()
    assert (len(keeper.state["roster"]), keeper.camp["week"]) == (7, 2)


def test_last_week_s_jobs_go_before_this_week_s_come(keeper, pick_up):
    phone = pick_up()
    phone.page.wait_for_selector(".job")
    phone.page.route("**/api/screen/jobs*", lambda route: None)
    phone.tap("Rest for a week", "Yes")
    phone.answer_the_rest()
    assert phone.sees("Sending out the scouts") and phone.page.locator(".job").count() == 0


def test_a_refused_name_stays_to_be_corrected(camp, pick_up):
    phone = pick_up()
    phone.tab("Team")
    phone.go("Ana")
    assert phone.sees("To improve")
    name = phone.page.get_by_label("Name", exact=True)
    name.fill("Bo")
    phone.tap("Rename")
    assert phone.sees("already") and name.input_value() == "Bo"
