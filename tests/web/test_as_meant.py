"""A tap enters what he meant, which is what the terminal would have been told."""

import json
import shutil

import pytest

from tests.player import Player

VIC = [{"who": "raider", "name": "Vic", "where": "Gate"}]


def twin_of(player, tmp_path):
    return Player(shutil.copytree(player.home, tmp_path / "twin"))


def stored(player):
    """The campaign, its roster, the game and the records, without how they were entered."""
    player.reopen()
    player(f'export "{player.home / "all.json"}" --force')
    whole = json.loads((player.home / "all.json").read_text(encoding="utf-8"))
    return {key: whole[key] for key in ("campaign", "roster", "game", "games")}


def test_light_and_cover_are_only_what_he_sets(camp, pick_up):
    camp.start(light="night", humans=VIC)
    camp("flare bo", "set ana wounds 2")
    phone = pick_up()
    assert phone.sees("lit by Bo's flare")
    phone.figure("Ana")
    phone.tap("Vic")
    # 4 at short range, 2 for her wounds, and 1 each for the dark and for cover.
    assert phone.sees("No shot is possible") and not phone.page.locator(".shot").count()
    phone.tap("Lit")
    assert phone.page.locator(".shot").all_inner_texts() == ['Short 10"\n4 dice, 6\nlit']
    phone.tap("In cover")
    assert phone.sees("No shot is possible")
    camp("set ana wounds 0")
    phone.catch_up(camp)
    assert "lit, cover" in phone.page.locator(".shot").first.inner_text()
    phone.tap("short range")
    camp.reopen()
    assert camp.question.needs == 5


def test_a_range_stops_where_sight_does(camp, pick_up):
    camp.start(fog=14)
    phone = pick_up()
    phone.figure("Ana")
    assert phone.sees('Fog: see 14"')
    assert phone.page.locator(".shot b").all_inner_texts() == ['Short 10"', 'Medium 14"']


def test_a_hostile_shoots_at_whom_its_order_names(camp, pick_up):
    camp.start(humans=VIC, options={"dice": "table"})
    camp("fire cruz short 111")
    phone = pick_up()
    phone.figure("Vic")
    phone.tap("solo order", "Enemy", 6)
    assert phone.sees("fires at Cruz")
    phone.tap("short range")
    assert "Cruz" in phone.question


def test_contacts_open_on_the_commonest_and_stop_at_what_there_is(camp, pick_up):
    camp.start(deployment=[{"count": 1, "type": "crawler"}, {"count": 2}])
    phone = pick_up()
    phone.tap("End turn", "More: Ana", "More: Bo")
    assert phone.page.locator(".question [aria-pressed=true]").inner_text() == "Zombie"
    assert not phone.page.locator(".question [aria-label^=More]:enabled").count()
    phone.tap("Fewer: Ana", "More: Dee", "Done")
    assert "Bo" in phone.question


def test_every_kind_of_question_in_a_game(camp, pick_up, tmp_path):
    camp.write(
        "charts/luck.yaml",
        {"dice": "d100", "rows": {"1-40": "Rain.", "41-100": {"text": "A kit.", "kit": 1}}},
    )
    options = {"dice": "table", "initiative": "cards", "deck": "real"}
    camp.start(deployment=[{"count": 3}, {"count": 1, "type": "crawler"}], options=options)
    while camp.question:
        camp("1")
    twin, phone = twin_of(camp, tmp_path), pick_up()
    twin("draw", "cruz", "cool cruz", "4", "0", "1", "no")
    phone.tap("Next card", "Cruz", "Check cool", 4, 0, 1, "No")
    twin("draw", "ana", "fire ana short", "6 5 1 2", "b6", "draw", "bo", "fire bo short", "h1", "2")
    phone.tap("Next card", "Ana", "short range", "Each die", 6, 5, 1, 2, 6)
    phone.tap("Next card", "Bo", "short range", 1, 2)
    twin("encounter luck", "77")
    phone.tab("Charts")
    phone.tap("Luck")
    phone.page.get_by_label("What you rolled").fill("77")
    phone.tap("Enter")
    phone.tab("Table")
    twin("zombies", "dee crawler", "h3", "h0")
    phone.tap("End turn", "Yes", "Crawler", "More: Dee", "Done", 3, 0)
    while twin.question:
        twin("r")
    phone.answer_the_rest()
    assert twin.game["kits"] == 1 and twin.figure("Cruz")["frozen"] and twin.game["turn"] == 2
    assert stored(camp) == stored(twin)


def test_a_game_on_paper_is_the_terminals(camp, pick_up, tmp_path):
    humans = [{"who": "civilian", "name": "Wren"}]
    extra = [{"name": "Look round", "goal": "manual", "optional": True}]
    camp.start(humans=humans, objectives=extra)
    camp("abandon", 'set fen name "Bo 2"', "set eli status zombie", "set kits 1")
    twin, phone = twin_of(camp, tmp_path), pick_up()
    twin('record yard --team "ana,bo,Bo 2"', "Bo 2 3, bo 1", "ana 3, bo 3", "", "eli ana", "lost")
    twin("1", "2 supplies, kit", "kit", "wren", "nobody")
    phone.tab("More")
    phone.go("Written missions", "Yard")
    phone.tap("Cruz", "Dee", "Bo 2", "Played on paper")

    def more(*names):
        for name in names:
            phone.press(phone.page.get_by_role("button", name=f"More: {name}", exact=True))

    more("Bo 2", "Bo 2", "Bo 2", "Bo")
    phone.tap("Done")
    more(*["Ana", "Bo"] * 3)
    phone.tap("Done", "Nobody", "More: Eli", "Done", "Lost", "Look round", "Done")
    phone.tap("More: supplies", "More: supplies", "More: kit", "Done", "More: kit", "Done")
    phone.tap("Wren", "Done")
    assert phone.question == "Who was left behind?"
    phone.tap("Ana", "Bo", "Nobody")
    while twin.question:
        twin("r" if twin.question.kind == "roll" else "")
    phone.answer_the_rest()
    assert [twin.reaper(name)["kills"] for name in ("Bo", "Bo 2")] == [1, 3]
    assert (twin.reaper("Eli")["status"], twin.reaper("Ana")["status"]) == ("dead", "active")
    assert stored(camp) == stored(twin)


@pytest.mark.parametrize(
    ("tab", "name", "made"),
    [("Team", "Recruit", "recruited"), ("Log", "Note", "noted"), ("Table", "Aim", "aimed")],
)
def test_a_double_tap_is_one(camp, pick_up, tab, name, made):
    if tab != "Team":
        camp.start()
    phone = pick_up()
    phone.tab(tab)
    if tab == "Table":
        phone.figure("Ana")
    else:
        phone.page.locator("input").fill("Gus" * (tab == "Log"))
    # The second tap lands as soon as the reply is drawn.
    phone.page.evaluate("""new MutationObserver((_, watcher) => {
        watcher.disconnect();
        document.querySelector("form button, .onward .main").click();
        window.secondTap = "busy" in document.body.dataset ? "sent" : "ignored";
    }).observe(document.body, { attributeFilter: ["data-revision"] })""")
    phone.tap(name)
    assert phone.page.evaluate("window.secondTap") == "ignored"
    assert [each["kind"] for each in camp("log --all")["log"][-1]["events"]].count(made) == 1


def test_a_half_made_choice_outlasts_anothers_change(table, pick_up):
    phone = pick_up()
    phone.tab("Log")
    phone.page.locator("input").press_sequentially("Bo did we")
    table("aim dee")
    phone.catch_up(table)
    assert phone.sees("Dee aims")
    phone.page.keyboard.type("ll")
    phone.tap("Note")
    assert phone.sees("Noted: Bo did well") and phone.page.locator("input").input_value() == ""


def test_abandoning_asks_first(table, pick_up):
    phone = pick_up()
    phone.tab("More")
    phone.tap("Abandon", "No")
    table.reopen()
    assert table.game
    phone.tap("Abandon", "Yes")
    table.reopen()
    assert table.game is None


def test_back_is_beside_the_way_on(table, pick_up):
    phone = pick_up()
    phone.figure("Ana")
    phone.tap("short range", 2, 6, "Back", 1)
    table.reopen()
    assert table.game["zombies"] == 8
