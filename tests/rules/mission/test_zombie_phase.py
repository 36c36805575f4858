import pytest

ROADS = [
    {"name": "North", "roll": "1-2"},
    {"name": "East", "roll": 3},
    {"name": "South", "roll": "4-6"},
]
TABLE_DICE = {"dice": "table"}
STREET = {
    "street": {
        "dice": "d4",
        "rows": {
            1: {"text": "Alarm", "noise": 2},
            2: {"text": "Pack", "zombies": "d3", "type": "runner", "where": "scattered"},
            3: {"text": "Bag", "chart": "bag"},
            4: {"text": "Crash", "close": "North"},
        },
    },
    "bag": [{"text": "Note", "clue": 1, "flare": 1, "kit": 1, "weapon": "crossbow"}],
}


def test_questions_come_in_order(camp):
    camp.start(
        entry_points=ROADS,
        options=TABLE_DICE,
        deployment=[{"count": 2, "where": "East"}],
        arrivals=[{"count": "d3"}],
        encounters={"chart": "street", "chance": 5},
        charts=STREET,
    )
    camp("fire ana short h0", "fire bo short h0")
    answers = ["z", "dee", "h0", "h0", "66", "1", "3", "2", "6", "5", "1", "16", "4"]
    keys = [(camp(line)["question"] or {}).get("key") for line in answers]
    assert keys == [
        *("contacts", "attack", "defence", "noise", "entry", "entry", "count", "entry"),
        *("encounter", "chart", "noise", "entry", None),
    ]
    assert (camp.game["zombies"], camp.game["turn"]) == (2 + 2 + 2 + 1, 2)


def test_drift_is_rolled_only_in_a_silent_turn(table):
    assert table.asks("options dice table", "z") == ("drift", 1, None)
    table("7")
    assert "7 o'clock" in table.said


def test_orders_name_the_loudest_the_fallen_and_the_sneaking(table):
    table(
        "fire ana s h0",
        "fire bo s h0",
        "fire bo s h0 --force",
        "set cruz wounds 3",
        "sneak dee",
        "z",
    )
    assert "Bo's gunfire" in table.said
    assert "of Cruz feed" in table.said
    assert 'overlook Dee beyond 6"' in table.said


def test_an_empty_table_asks_nothing(table):
    assert table.asks("remove 8", "z") is None


@pytest.mark.parametrize(("option", "drawn"), [("6", 1), ("5", 2)])
def test_noise(camp, option, drawn):
    camp.start(options=TABLE_DICE | {"noise": option})
    camp("fire ana s h0", "fire bo s h0", "fire dee s h0")
    assert camp.asks("z", "") == ("noise", 3, int(option))
    camp("456")
    assert camp.game["zombies"] == 8 + drawn


def test_screamers_add_noise_and_crossbows_none(camp):
    camp.start(options=TABLE_DICE)
    camp("place 1 screamer", "set ana weapon crossbow", "fire ana s h0")
    assert camp.asks("z", "1", "") == ("noise", 2, 6)


def test_arrivals_come_in_their_turns_and_the_last_turn_ends_the_game(camp):
    arrivals = [
        {"turns": "2-7", "every": 2, "count": 1},
        {"turns": 3, "count": 2, "type": "runner"},
        {"turns": "7+", "count": 3},
    ]
    camp.start(turns=8, arrivals=arrivals)
    came = [sum(count for count, _, _ in camp.placed()) for _ in range(8) if camp("z", "")]
    assert came == [0, 1, 2, 1, 0, 1, 3, 3]
    assert (camp.game["over"], camp.game["turn"]) == (True, 8)
    assert "finish" in camp.refused("fire ana short")


def test_those_without_a_miniature_wait_for_a_later_phase(camp):
    camp("options models 6")
    camp.start(arrivals=[{"turns": 1, "type": "runner"}])
    assert (camp.game["zombies"], camp.game["waiting"]) == (6, 2)
    camp("kill ana")
    assert (camp.game["zombies"], camp.game["waiting"]) == (5, 2)
    camp("z", "")
    assert (camp.game["zombies"], camp.game["waiting"]) == (6, 2)
    camp("remove 4", "z", "")
    assert camp.placed() == [(1, "zombie", "Gate"), (1, "runner", "Gate")]


def test_chart_effects(camp):
    camp.start(entry_points=ROADS, options=TABLE_DICE, deployment=[], charts=STREET)
    assert camp.asks("encounter street 2 3") == ("bearing", 3, None)
    camp("12 3 3")
    assert camp.placed() == [(3, "runner", "scattered")]
    assert "3, 3 and 12 o'clock" in camp.said
    camp("encounter street 3", "equip ana crossbow")
    assert (camp.state["clues"], camp.game["flares"], camp.game["kits"]) == (1, 3, 1)
    assert camp.game["weapons"] == ["rifle"]
    camp("encounter street 1 --modifier 9")
    assert camp.game["entry_points"]["North"] == "closed"


def test_entry_points_open_and_close(camp):
    roads = [ROADS[0] | {"closes": 2}, ROADS[1] | {"opens": 3}, ROADS[2]]
    camp.start(entry_points=roads, options=TABLE_DICE, deployment=[], arrivals=[{"where": "North"}])
    came = [camp.placed()[0][2] for _ in range(3) if camp("set zombies 0", "z")]
    assert came == ["North", "South", "East"]


def test_a_barricade_holds_until_it_is_broken(camp):
    camp.start(options=TABLE_DICE, deployment=[], arrivals=[{"turns": "1-2", "count": 2}])
    camp("barricade cruz gate", "z")
    assert camp.asks("z") == ("barricade", 2, 6)
    camp("55")
    assert camp.game["zombies"] == 0
    camp("z 1116")
    assert (camp.game["zombies"], camp.game["entry_points"]) == (4, {"Gate": "open"})


def test_searching(camp):
    places = [{"name": "Old Shop", "search": "shelf", "searches": 2}]
    goals = [{"name": "Loot", "goal": "search", "place": "Old Shop", "actions": 2}]
    shelf = [{"text": "Boo", "zombies": 1, "where": "here"}]
    camp.start(places=places, objectives=goals, charts={"shelf": shelf})
    camp("search ana old shop")
    assert "beside Ana" in camp.said and camp.game["objectives"][0]["status"] == "open"
    camp("search bo shop")
    assert camp.game["objectives"][0]["status"] == "done"
    assert "nothing more" in camp.refused("search dee old")


def test_react_rolls_the_reaction_chart(table):
    table("options dice table", "react 3")
    assert "They split" in table.said


@pytest.mark.parametrize(
    "typed", ["cruz 2, bo runner", "c 2 b run", "Cruz x2,bo 1 runners", "cruz, cruz, bo runner 1"]
)
def test_ways_to_type_contacts(table, typed):
    table("place 1 runner", "z", typed)
    fights = []
    while question := table.last["question"]:
        fights.append((question["figure"], question["dice"]))
        table("h0", "h0")
    assert fights == [("Cruz", 3), ("Cruz", 3), ("Bo", 2)]


@pytest.mark.parametrize("typed", ["zed", "cruz 9", "bo brute", "2", "ana"])
def test_bad_contacts_leave_the_question_open(table, typed):
    table("set ana status dead", "z")
    table.refused(typed)
    assert table.last["question"]["key"] == "contacts"


@pytest.mark.parametrize(("screamers", "dice"), [(1, 2), (3, 6)])
def test_each_screamer_adds_two_noise_dice(table, screamers, dice):
    table("options noise 6", f"place {screamers} screamer", "options dice table", "z")
    while table.last["question"]["key"] == "drift":
        table("4")
    assert table.asks("") == ("noise", dice, 6)
