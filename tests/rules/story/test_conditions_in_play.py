"""The conditions and effects that scenarios and charts share with the week's events."""

import re

import pytest
import yaml

from tests.rules.story.telling import TWO, only, rest


def test_each_of_a_scenarios_events_has_its_own_luck(keeper):
    events = [{"turn": 1, "text": f"Bell {n}.", "when": {"chance": 50}} for n in range(32)]
    keeper.start(events=events)
    # Of 32 even chances, fewer than 8 or more than 24 come up once in 500 times.
    assert 8 <= keeper.said.count("Bell ") <= 24


def bells(word):
    return [{"turn": 2, "text": f"{word} {n}.", "when": {"chance": 50}} for n in range(24)]


def rung_on_turn_two(player, word):
    player("zombies")
    said = player.said
    while player.question:
        said += player("r" if player.question.dice else "") and player.said
    return re.findall(rf"{word} (\d+)", said)


def edit(keeper, **keys):
    path = keeper.home / "scenarios/yard.yaml"
    keeper.write("scenarios/yard.yaml", yaml.safe_load(path.read_text()) | keys)


def test_a_games_luck_survives_undo_reload_and_an_export(keeper, newcomer):
    keeper.start(events=bells("Bell"), deployment=[])
    keeper("reload", "undo", "redo", f'export "{(path := keeper.home / "all.json")}"')
    rung = rung_on_turn_two(keeper, "Bell")
    other = type(newcomer)(keeper.home / "elsewhere")
    other(f'import "{path}"')
    assert 0 < len(rung) < 24 and rung_on_turn_two(other, "Bell") == rung


def test_a_reworded_event_keeps_its_luck(keeper):
    def events(word):
        return [each | {"when": {"chance": 40 + n}} for n, each in enumerate(bells(word))]

    keeper.start(events=events("Bell"), deployment=[])
    rung = rung_on_turn_two(keeper, "Bell")
    keeper("undo")
    edit(keeper, events=events("Gong"))
    keeper("reload")
    assert 0 < len(rung) < 24 and rung_on_turn_two(keeper, "Gong") == rung


def test_reload_judges_new_conditions_and_leaves_old_ones(keeper):
    old = {"turn": 2, "text": "Horn 1.", "when": {"supplies": "0-50"}}
    keeper.start(events=[old], deployment=[])
    new = [old | {"text": "Horn 2."}, old | {"text": "Horn 3.", "when": {"week": "9"}}]
    edit(keeper, events=new)
    keeper.put(supplies=60)("reload")
    assert rung_on_turn_two(keeper, "Horn") == ["2"]
    keeper("undo")
    edit(keeper, events=bells("Bell"))
    keeper("reload")
    assert 0 < len(rung_on_turn_two(keeper, "Bell")) < 24


def test_a_chart_added_in_mid_game_has_its_conditions_judged(keeper):
    keeper.start()
    keeper.write("charts/late.yaml", [{"text": "Boom.", "when": {"week": "9"}}])
    keeper("encounter late")
    assert "Nothing comes of it." in keeper.said


def test_a_row_rolled_in_camp_does_nothing_if_its_condition_fails(keeper):
    keeper.write("charts/dip.yaml", [{"text": "Boom.", "when": {"week": "9"}}])
    rest(only(keeper, toll={"choices": [TWO[0] | {"chart": "dip"}, TWO[1]]}))
    said = keeper("choose 1") and keeper.said
    while keeper.question:
        said += keeper("r") and keeper.said
    assert "Nothing comes of it." in said and "Boom" not in said


def test_an_answer_whose_condition_fails_is_not_offered(keeper):
    answers = [{"label": "Run"}, {"label": "Hide"}, {"label": "Fly", "when": {"week": "9"}}]
    keeper.start(events=[{"turn": 2, "text": "Well?", "choices": answers}], deployment=[])
    keeper("zombies")
    while "Run" not in keeper.said:
        keeper("")
    assert "Hide" in keeper.said and "Fly" not in keeper.said


def test_each_choice_has_its_own_luck(keeper):
    chancy = [{"label": each, "kit": 1, "when": {"chance": 50}} for each in "ABC"]
    only(keeper, toll={"choices": [*chancy, *TWO]})
    offered = set()
    # With one draw between them there would always be two choices or five.
    while not offered & {3, 4} and keeper.camp["week"] < 10:
        keeper.put(people=12)
        offered.add(len(rest(keeper)["choices"]))
    assert offered & {3, 4}


def test_work_that_is_set_by_hand_unlocks_nothing_if_its_condition_fails(keeper):
    work = {"label": "Wind it", "unlock": "Shed", "when": {"week": "9"}}
    keeper.start(places=[{"name": "Winch", "work": work}, {"name": "Shed", "locked": True}])
    keeper("set winch work 1")
    assert "locked" in keeper.refused("search ana shed")


@pytest.mark.parametrize("chance", [{}, {"chance": 100}])
def test_work_whose_condition_fails_does_nothing_not_even_its_blast(keeper, chance):
    work = {"label": "Light it", "blast": 3, "text": "Boom.", "when": {"week": "9"} | chance}
    keeper.start(places=[{"name": "Drum", "work": work}])
    keeper("work ana drum")
    assert "Nothing comes of it." in keeper.said and "Boom" not in keeper.said


def test_a_scenarios_event_shares_the_conditions_and_effects(keeper):
    events = [
        {
            "turn": 1,
            "text": "Bitten.",
            "whom": "reaper",
            "mark": "bitten",
            "threat": 2,
            "supplies": -1,
        },
        {"turn": 1, "text": "Flag.", "mark": "flag", "when": {"no_mark": "flag"}, "people": 1},
    ]
    keeper.start(events=events)
    assert "Flag." in keeper.said and keeper.counts == (8, 12, 2)
    # Less the ignored job's one and the week's 3, and the threat's own 1.
    assert keeper.see_through("finish", result="lost", who_left="nobody") == (
        8 - 1 - 3,
        12 + 1 - 1,
        2 + 2 + 1,
    )
    assert keeper.reaper("Ana")["marks"] == ["bitten"]
    keeper.start(events=events)
    assert "Bitten." in keeper.said and "Flag." not in keeper.said
