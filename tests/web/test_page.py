"""Playing by touch, with the save checked through the command line."""

import json
import re

from tests.web.busy_turn import busy_turn

MARKUP = "<img src=x onerror=alert(1)>"


def saved(player):
    return json.loads(player.shell("--json", "status").stdout)["state"]


def test_a_first_evening_and_a_week_in_camp(newcomer, pick_up):
    phone = pick_up()
    assert "key" not in phone.page.url
    phone.page.get_by_label("Name your campaign").fill("Long Winter")
    phone.tap("Begin")
    phone.go("Read the briefing")
    phone.tap("Set out")
    phone.answer_the_rest()
    phone.go("To the table")
    phone.figure("Ana")
    phone.tap("short range", 2, 6)
    assert phone.sees("Objective done: Put one down")
    for turn in range(1, 11):
        assert phone.sees(f"Turn {turn} of 10")
        phone.tap("End turn")
        phone.answer_the_rest()
    phone.tap("Debrief")
    phone.answer_the_rest()
    state = saved(newcomer)
    assert (state["campaign"], state["games_played"], state["game"]) == ("Long Winter", 1, None)
    assert state["roster"][0]["kills"] == 1

    phone.press(phone.page.locator(".job").first)
    phone.tap("Set out")
    phone.answer_the_rest()
    assert saved(newcomer)["camp"]["week"] == 1
    phone.tab("More")
    phone.tap("End the game")
    phone.answer_the_rest()
    assert phone.sees("Week 2")

    newcomer("set supplies 30", "set ana xp 40")
    phone.catch_up(newcomer)
    phone.tab("Camp")
    phone.tap("Build the infirmary")
    phone.answer_the_rest()
    phone.tab("Team")
    phone.go("Ana")
    phone.tap("Melee 2, for 5 xp")
    state = saved(newcomer)
    assert state["camp"]["buildings"] == ["infirmary"] and state["camp"]["supplies"] < 30
    assert state["roster"][0]["melee"] == 2


def test_a_miss_is_three_taps_a_kill_four_and_a_quiet_phase_two(table, pick_up):
    phone = pick_up()
    phone.figure("Bo")
    phone.tap("short range", 0)
    assert (phone.taps, phone.question) == (3, None)
    phone.figure("Ana")
    phone.tap("medium range", 2, 6)
    assert (phone.taps, phone.question) == (3 + 4, None)
    phone.tap("End turn", "Nobody")
    assert (phone.taps, phone.question) == (3 + 4 + 2, None)
    game = saved(table)["game"]
    assert (game["turn"], game["zombies"]) == (2, 7)


def test_a_busy_turn_is_32_taps_and_no_scrolling(table, pick_up):
    phone = pick_up()
    busy_turn(phone)
    game = saved(table)["game"]
    assert (game["turn"], game["zombies"], phone.question) == (2, 3, None)
    assert (phone.taps, phone.scrolls) == (32, 0)


def test_each_die_can_be_tapped_in_and_is_logged(table, pick_up):
    phone = pick_up()
    phone.figure("Bo")
    phone.tap("short range", "Each die", 1, 2, 3)
    assert "[1 2 3]" in table.shell("log").stdout


def test_a_double_tap_does_not_answer_the_next_question(table, pick_up):
    phone = pick_up()
    phone.figure("Ana")
    phone.tap("short range")
    # The second tap lands as soon as the next question is drawn.
    phone.page.evaluate("""new MutationObserver((_, watcher) => {
        watcher.disconnect();
        document.querySelector(".question .pad button").click();
        window.secondTap = "busy" in document.body.dataset ? "sent" : "ignored";
    }).observe(document.getElementById("dock"), { childList: true })""")
    phone.tap(2)
    assert phone.page.evaluate("window.secondTap") == "ignored"
    table.reopen()
    assert (table.question.key, table.question.dice) == ("wound", 2)


def test_a_reload_keeps_the_question_and_back_changes_nothing(table, pick_up):
    phone = pick_up()
    phone.figure("Ana")
    phone.tap("short range", 2)
    asked = phone.question
    phone.page.reload()
    assert phone.sees(asked) and phone.sees("2 hits")
    phone.tab("Log")
    assert phone.sees("newest first")
    revision = saved(table)["revision"]
    phone.page.go_back()
    phone.page.wait_for_selector(".screen.table")
    assert saved(table)["revision"] == revision
    phone.tap(6)
    assert saved(table)["game"]["zombies"] == 7


def test_undo_names_what_it_takes_back(table, pick_up):
    phone = pick_up()
    phone.figure("Ana")
    phone.tap("short range", 2, 6)
    assert "Ana, short range" in phone.button("Undo").inner_text()
    phone.tap("Undo")
    phone.answer_the_rest()
    assert saved(table)["game"]["zombies"] == 8
    phone.tap("Redo")
    assert saved(table)["game"]["zombies"] == 7


def test_it_takes_nothing_while_cut_off_and_then_carries_on(table, served, pick_up):
    phone = pick_up()
    phone.figure("Ana")
    phone.tap("short range")
    served.stop()
    assert phone.sees("Cut off from the computer")
    assert phone.page.evaluate(
        "[...document.querySelectorAll('button')].every(b => b.closest('[inert]'))"
    )
    served.start()
    phone.page.wait_for_selector("#cut-off", state="hidden")
    phone.tap(2, 6)
    assert saved(table)["game"]["zombies"] == 7


def test_two_phones_and_the_terminal_share_a_game(table, pick_up):
    one, other = pick_up(), pick_up()
    one.figure("Ana")
    one.tap("short range")
    assert other.sees(one.question, within=2)
    other.tap(2)
    assert one.sees(other.question, within=2)
    table.reopen()
    table("65")
    assert one.sees("7 left", within=2) and other.sees("7 left", within=2)


def test_a_tap_on_an_old_screen_is_not_used(table, pick_up):
    table("fire ana short")
    phone = pick_up()
    phone.page.route("**/api/pulse", lambda route: None)
    table("6611")
    phone.tap(0)
    assert phone.sees("moved on")
    table.reopen()
    assert table.question.key == "wound"


def test_a_name_is_never_markup(camp, pick_up):
    camp(f'set ana name "{MARKUP}"')
    camp.start(name=MARKUP, briefing=MARKUP, entry_points=[MARKUP])
    camp(f'note "{MARKUP}"')
    phone = pick_up()
    phone.figure(MARKUP)
    phone.tap("short range", 2, 6, "End turn", f"More: {MARKUP}", "Done")
    phone.answer_the_rest()
    for tab in ("Map", "Log", "Table"):
        phone.tab(tab)
        assert phone.sees(MARKUP)
        assert phone.page.locator("img").count() == 0
    assert saved(camp)["game"]["turn"] == 2


def test_cards_night_and_other_humans(camp, pick_up):
    camp("options initiative cards")
    camp.start(light="night", humans=[{"who": "raider", "count": 2}])
    phone = pick_up()
    acted = set()
    for _ in range(12):
        if len(acted) == 4:
            break
        camp.reopen()
        up = camp.game["on_card"]
        if up is None or camp.figure(up)["acted"] or camp.figure(up)["side"] != "reaper":
            phone.tap("Next card")
        else:
            phone.tap(*(("Lit", "short range", 0) if acted else ("More", "flare")))
            acted.add(up)
        phone.answer_the_rest()
    assert acted == {"Ana", "Bo", "Cruz", "Dee"}


def test_the_odds_of_a_shot(table, pick_up):
    phone = pick_up()
    phone.figure("Bo")
    phone.tap("More", "Odds")
    # Three dice, each hitting on 4+ and killing on a 6 with an SMG.
    assert phone.sees(f"{round(100 * (1 - (11 / 12) ** 3))}%")


def test_an_encounter_with_no_game_takes_his_dice_and_rolls_its_numbers(camp, pick_up):
    rows = {"2-8": "Nothing.", "9": {"text": "A few.", "zombies": "d3+10"}, "10-12": "Rain."}
    camp.write("charts/towpath.yaml", {"dice": "2d6", "rows": rows})
    phone = pick_up()
    phone.tab("More")
    phone.go("Roll a chart")
    phone.tap("Towpath", 4, 5)
    told = phone.page.get_by_label("The roll").inner_text()
    assert "A few." in told and re.search("Place 1[123]", told) and "Melee 3" in told
    phone.tap("Towpath", "Roll for me")
    assert phone.question is None and saved(camp)["revision"] == camp.revision


def test_a_shot_begun_by_mistake_is_cancelled(table, pick_up):
    table("fire bo short 111")
    phone = pick_up()
    phone.figure("Ana")
    phone.tap("short range", "Cancel")
    assert phone.question is None
    assert [each["name"] for each in saved(table)["game"]["figures"] if each["acted"]] == ["Bo"]


def test_a_game_on_paper_can_clear_an_old_wound(camp, pick_up):
    camp("set bo wounds 2", "record Picnic --team ana,bo", "")
    assert camp.question.key == "wounds"
    pick_up().tap("Fewer: Bo", "Fewer: Bo", "Done")
    camp.reopen()
    while camp.question:
        camp({"result": "won", "rumour": "1"}.get(camp.question.key, ""))
    assert camp.reaper("Bo")["wounds"] == 0


def test_a_broken_rule_file_is_told_until_it_is_mended(camp, pick_up):
    camp("record Bridge --kills ana=1 --team ana --result won 1")
    phone = pick_up()
    phone.button("Rest").wait_for()
    camp.write("rules.yaml", "heal_rsting: 3")
    # The job board, if it is still being dealt, tells of the fault before the rest of the page has.
    assert "rules.yaml:1:1" in phone.page.inner_text(".faults")
    assert not phone.button("Rest").count()
    camp.write("rules.yaml", "heal_resting: 3")
    phone.button("Rest").wait_for()
    phone.page.wait_for_selector(".job")
    assert "rules.yaml" not in phone.page.inner_text("#main")
