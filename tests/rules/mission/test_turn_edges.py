"""The corners of a turn: searches, blips, work, cards, and what is said as it ends."""

from copy import deepcopy

import pytest

from campaign.rules.battle.table import Table
from campaign.rules.mission import blips, encounters, happenings, initiative, working, zombie_phase
from campaign.rules.model.game import Pack
from campaign.rules.wording.events import Refusal
from tests.rules.staging import answered, change, kinds, said, yard


@pytest.mark.parametrize(
    ("keys", "chart"),
    [({}, "town"), ({"light": "night"}, "night"), ({"encounters": {"chart": "farm"}}, "farm")],
)
def test_the_usual_chart(keys, chart):
    assert (encounters.usual_chart(yard(**keys)), encounters.usual_chart(None)) == (chart, "town")


def test_the_encounter_check_is_made_once_a_turn():
    table = yard(encounters={"chart": "town"})
    answered(encounters.encounter_check(table), encounter=[1])
    answered(encounters.encounter_check(table))
    assert said(table) == ["No encounter."]


def test_a_place_gives_its_own_finds_and_is_then_searched_only_for_the_job():
    chart = {"dice": "d6", "rows": [{"text": "A tin.", "from": 1, "to": 6}]}
    places = [{"name": "Shed", "search": "tins"}, {"name": "Wall"}, {"name": "Bin"}]
    aims = [{"name": "Look", "goal": "search", "place": "Shed", "actions": 3}]
    events = [{"text": "", "searched": "Bin"}]
    table = yard(places=places, objectives=aims, events=events, charts={"tins": chart})
    assert [encounters.searches_allowed(table, p) for p in table.scenario.places] == [3, 0, 1]
    found = []
    for _ in range(4):
        answered(encounters.search(table, table.game.figures[0], table.scenario.places[0]), chart=1)
        first, *others = said(table)
        found.append((first[-8:-2], any("A tin." in each for each in others)))
    # The fourth is forced.
    assert found == [("1 of 3", True), ("2 of 3", False), ("3 of 3", False), ("4 of 4", True)]


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ({"kit": 1}, {"clue": 1}),
        ({"clue": 1}, {"supplies": 3}),
        ({"supplies": 2}, {"supplies": 2, "weapon": "rifle"}),
        ({"supplies": 3, "zombies": "1"}, {"supplies": 2}),
        ({}, {"supplies": 3, "zombies": "1"}),
        ({"supplies": 3, "hit": 1}, {"xp": 2}),
        ({}, {"supplies": 3, "hit": 1}),
        ({"noise": 3}, {}),
        ({}, {"supplies": 2, "noise": 3}),
    ],
)
def test_a_scrounger_is_offered_both_finds_and_by_default_takes_the_better(worse, better):
    rows = [{"text": str(n), "from": n, "to": n} | each for n, each in ((1, worse), (2, better))]
    table = yard(places=[{"name": "A", "search": "x"}], charts={"x": {"dice": "d2", "rows": rows}})
    ana = change(table.game.figures[0], skills=["Scrounger"])
    action = encounters.search(table, ana, table.scenario.places[0])
    _, _, question = next(action), action.send(1), action.send(2)
    assert question.default == "2" and kinds(table).count("find_offered") == 2


def test_each_blip_that_is_known_is_put_on_and_lots_are_drawn_only_among_unlike_ones():
    table = yard()
    table.game.blips = [Pack("runner", 1), Pack("brute", 1), Pack("runner", 1)]
    answered(blips.reveal(table), lot=1)
    assert [*blips.reveal(table, 2)] == []
    assert [(each.type, each.count) for each in table.game.nasties] == [("brute", 1), ("runner", 2)]


def test_wounds_and_darkness_add_up_for_a_shot_at_a_thing():
    table = yard(light="night", places=[{"name": "Drum", "work": {"test": "shot", "needs": 2}}])
    ana, drum = change(table.game.figures[0], wounds=1), table.scenario.places[0]
    assert working.roll_for(table, ana, drum.work) == (3, 2 + 2 + 1)


@pytest.mark.parametrize(
    ("test", "deed", "text"),
    [("shot", "fire", "shoots at X, and misses"), ("cool", "other", "works X, and gets nowhere")],
)
def test_a_failure_uses_the_action(test, deed, text):
    table = yard(places=[{"name": "X", "work": {"test": test}}])
    ana = table.game.figures[0]
    answered(working.work_at(table, ana, table.scenario.places[0]), work=[1, 1])
    assert (ana.actions, said(table)) == ([deed], [f"Ana {text}."])


def test_work_is_refused_with_what_else_to_try():
    table = yard(places=[{"name": "Wall"}, {"name": "X", "work": {"test": "cool", "turns": 2}}])
    (ana, bo), (wall, thing) = table.game.figures, table.scenario.places
    with pytest.raises(Refusal, match=r"nothing to work at Wall. Try X."):
        working.check_work(table, ana, wall)
    with pytest.raises(Refusal, match="no dice"):
        working.check_work(table, change(bo, cool=0), thing)
    working.check_work(table, change(bo, cool=1), thing)
    table.game.worked["X"] = 4
    with pytest.raises(Refusal, match="Nor is there anywhere else"):
        working.check_work(table, ana, wall)


@pytest.mark.parametrize(
    ("order", "facts", "asked"),
    [
        ("cards", {}, True),
        ("cards", {"drawn": True}, False),
        ("cards", {"actions": ["move"]}, False),
        ("free", {}, False),
    ],
)
def test_he_is_asked_before_a_turn_ends_with_a_card_still_to_come(order, facts, asked):
    table = yard(options={"initiative": order})
    change(table.game.figures[0], drawn=True)
    change(table.game.figures[1], **facts)
    caution = zombie_phase.caution(table)
    assert (caution and caution.text) == (
        "No card has come up for Bo. End the turn anyway?" if asked else None
    )
    answered(zombie_phase.end_turn(table, 0))
    assert ("cards_skipped" in kinds(table)) == asked


@pytest.mark.parametrize(
    ("kills", "shots", "gunfire", "noise", "told"),
    [
        (1, 0, 0, "6", 1),
        (0, 0, 0, "6", 0),
        (1, 1, 0, "6", 0),
        (1, 0, 1, "6", 0),
        (1, 0, 0, "off", 0),
    ],
)
def test_kills_with_no_shots_are_queried(kills, shots, gunfire, noise, told):
    table = yard(options={"noise": noise})
    change(table.game, own_kills=kills).figures[1].gunfire = gunfire
    answered(zombie_phase.end_turn(table, shots), noise=[1])
    assert kinds(table).count("shots_missed") == told


@pytest.mark.parametrize(
    ("packs", "down", "hint", "order"),
    [
        ({"zombie": 1}, 0, "ana 2, bo", ["zombie"]),
        (
            {"brute": 2, "zombie": 2, "runner": 3},
            0,
            "ana 2, bo brute",
            ["runner", "zombie", "brute"],
        ),
        ({"zombie": 1, "runner": 1}, 1, "bo 2, cruz runner", ["zombie", "runner"]),
        ({"runner": 1}, 2, "cruz runner", ["runner"]),
    ],
)
def test_contacts_are_asked_for_with_an_example_from_this_table(packs, down, hint, order):
    table = yard(3)
    table.game.nasties = [Pack(*each) for each in packs.items()]
    for figure in table.game.figures[:down]:
        figure.status = "unconscious"
    action = zombie_phase.zombie_phase(table)
    question = next(action)
    while question.key != "contacts":
        question = action.send(12)
    assert (question.hint, [*question.kinds]) == (f"{hint}; Enter for nobody", order)
    assert ("fed on" in question.text) == bool(down)


def test_humans_come_on_their_own_turn_and_a_turn_set_back_is_counted_again():
    table = yard(humans=[{"name": f"N{turn}", "turn": turn, "where": "Gate"} for turn in (1, 2, 3)])
    change(table.game, turn=2, zombies_by_turn=[5, 6, 7, 8])
    answered(zombie_phase.zombie_phase(table))
    assert [each.name for each in table.game.figures[2:]] == ["N2"]
    assert table.game.zombies_by_turn == [5, 6, 0] and not table.dead_have_moved


@pytest.mark.parametrize(
    ("order", "up", "over", "follows"),
    [
        ("cards", {"shaken": True}, False, "draw"),
        ("cards", {"status": "safe"}, False, "draw"),
        ("cards", {}, False, None),
        ("cards", {"shaken": True}, True, None),
        ("free", {"shaken": True}, False, None),
    ],
)
def test_the_next_card_follows_one_who_can_do_nothing_with_his(order, up, over, follows):
    table = yard(options={"initiative": order, "deck": "app"})
    change(change(table.game, on_card=0, out_of_time=over).figures[0], drawn=True, **up)
    found = initiative.what_follows(table, False)
    assert (found and found.command) == follows


def after(table, **facts):
    before = Table(table.rules, table.scenario, deepcopy(table.game), table.log)
    change(table.game, **facts)
    answered(happenings.follow_up(before, table, None))
    return said(table)


def test_an_objective_the_mission_and_the_games_end_are_each_told_once():
    aims = [{"name": name, "goal": "search", "place": name} for name in "AB"]
    events = [{"text": f"After {name}.", "met": name} for name in "AB"]
    table = yard(objectives=aims, events=events)
    assert after(table, searches={"B": 1}) == ["Objective done: B.", "After B."]
    assert after(table) == []
    assert after(table, settled={"A": "done"}) == ["After A.", "The mission is done."]
    assert after(table) == []
    assert after(table, out_of_time=True) == ["That was the last turn."]
    assert after(table) == []
    assert after(yard(), figures=[]) == ["No Reaper is still in play."]


@pytest.mark.parametrize(
    ("keys", "lit", "turns"),
    [
        ({}, False, []),
        ({"light": "night"}, False, [1]),
        ({"nightfall": 2}, False, [2]),
        ({"nightfall": 2}, True, []),
    ],
)
def test_the_rules_of_the_dark_are_told_once_as_it_comes(keys, lit, turns):
    table, told = yard(**keys), []
    table.game.floodlit = lit
    for table.game.turn in (1, 2, 3):
        answered(zombie_phase.begin_turn(table))
        told += [table.game.turn] * sum("unlit" in each for each in said(table))
    assert told == turns
