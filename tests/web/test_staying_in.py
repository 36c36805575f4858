"""A request that hangs, a browser that is too old, and one that has lost its cookie."""

import re

import pytest


def stall(phone):
    """Gives the requests that are held, as by Wi-Fi that has gone quiet."""
    held = []
    phone.page.route("**/api/**", lambda route: held.append(route))
    return held


def tap_without_waiting(phone, name):
    phone.page.evaluate("window.skipped += 1000")
    phone.button(name).tap()


@pytest.mark.parametrize("arrived", [True, False])
def test_a_tap_that_hangs_says_so_and_then_whether_it_was_used(table, served, pick_up, arrived):
    phone = pick_up()
    phone.figure("Ana")
    held = stall(phone)
    tap_without_waiting(phone, "Aim")
    phone.page.wait_for_selector("#waiting")
    body = next(each.request.post_data for each in held if each.request.method == "POST")
    if arrived:
        served.request("/api/tap", body)
    assert phone.sees("Cut off")
    phone.page.unroute_all(behavior="ignoreErrors")
    assert phone.sees("Your last tap was used" if arrived else "Your last tap was not used")
    # It may still be on its way.
    assert served.request("/api/tap", body).status == 409
    table.reopen()
    assert bool(table.figure("Ana")["aim"]) == arrived


def test_an_old_iphone_can_play_and_an_older_one_is_told(table, pick_up):
    phone = pick_up()
    phone.page.add_init_script("delete Object.hasOwn; delete Array.prototype.at")
    phone.page.reload()
    phone.tab("Log")
    assert phone.sees("newest first")
    phone.page.route("**/page.js", lambda route: route.abort())
    phone.page.reload()
    assert phone.sees("It needs iOS 14.5")


def test_a_browser_with_no_cookie_gets_back_in_by_the_code(table, served, pick_up):
    phone = pick_up()
    phone.context.clear_cookies()
    phone.go("Get back in")
    field = phone.page.get_by_label("The code")
    assert field.bounding_box()["height"] >= 48
    asked = next(line for line in served.process.stderr if "asks to come in" in line)
    field.fill(re.search(r"\d{3} \d{3}", asked)[0])
    phone.page.get_by_role("button").tap()
    assert phone.sees("8 zombies")


def test_a_tap_was_used_though_the_card_after_it_was_lost(camp, pick_up):
    camp.start(options={"initiative": "cards", "deck": "app"})
    camp("draw ana")
    phone = pick_up()

    def lose_the_card(route):
        return route.abort() if '"draw"' in route.request.post_data else route.continue_()

    phone.page.route("**/api/tap", lose_the_card)
    phone.tap("Aim")
    assert "Your last tap was used" in phone.page.inner_text(".trouble")


def test_a_note_whose_reply_was_lost_is_not_left_to_be_sent_again(table, served, pick_up):
    phone = pick_up()
    phone.tab("Log")

    def lose_the_reply(route):
        served.request("/api/tap", route.request.post_data)
        route.abort()

    phone.page.route("**/api/tap", lose_the_reply, times=1)
    phone.page.locator("form input").fill("Rain")
    phone.press(phone.page.locator("form button"))
    assert phone.sees("Your last tap was used")
    assert phone.page.locator("form input").input_value() == ""


def test_being_cut_off_is_told_when_a_screen_is_the_first_to_fail(table, pick_up):
    phone = pick_up()
    # The pulse gets through until a screen has been asked for.
    phone.page.evaluate("""() => {
        const real = fetch;
        let gone = false;
        window.fetch = (path, how) =>
            (gone ||= path.includes("screen/log")) ? Promise.reject(new Error()) : real(path, how);
    }""")
    phone.tab("Log")
    assert phone.sees("Cut off", within=10)
