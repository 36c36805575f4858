import pytest

HUMANS = [
    {"who": "raider", "name": "Vic", "where": "Gate"},
    {"who": "survivor", "name": "Sam", "where": "Gate"},
    {"who": "civilian", "name": "Pat", "where": "Gate"},
    {"who": "looter", "name": "Lou", "turn": 2},
]


@pytest.fixture
def crowd(camp):
    camp.start(humans=HUMANS, objectives=[{"name": "Save Pat", "goal": "escort", "target": "Pat"}])
    return camp


def test_reapers_shoot_hostiles_under_the_rules_for_humans(crowd):
    assert crowd.asks("aim ana --at vic", "z", "", "fire ana short 3311") == ("wound", 2, 5)
    crowd("12")
    assert crowd.figure("Vic")["wounds"] == 1
    crowd("fire dee short h1 6 --at vic")
    assert (crowd.figure("Vic")["status"], crowd.figure("Dee")["kills"]) == ("dead", 1)


def test_a_second_player_commands_them_and_zombies_attack_them(crowd):
    crowd("fire vic short h1 3 --at bo")
    assert crowd.figure("Bo")["wounds"] == 1
    assert crowd.asks("melee cruz h2 --with vic") == ("defence", 2, 4)
    assert crowd.asks("h2", "z", "pat", "h1") == ("defence", 1, 4)


def test_friends_are_neither_targets_nor_counted_across_sides(crowd):
    assert "side" in crowd.refused("fire ana short --at sam")
    assert "no weapon" in crowd.refused("fire pat short")
    assert crowd.asks("cool vic 3 0") == ("cool", 2, 3)


@pytest.mark.parametrize(
    ("line", "action", "target"),
    [
        ("orders vic enemy 6", "fire", "Bo"),
        ("orders vic enemy 2", "advance", "Bo"),
        ("orders vic zombies 1", "retreat", "zombie"),
        ("orders sam contact 5", "strike", "nearest"),
        ("orders pat clear", "follow", "Reaper"),
        ("orders pat zombies 1", "hide", "zombie"),
    ],
)
def test_solo_orders(crowd, line, action, target):
    crowd("options dice table", "fire bo short h0", line)
    (order,) = crowd.events("ordered")
    assert order["action"] == action and target in order["target"]


def test_wounds_make_orders_timid_and_reapers_take_none(crowd):
    crowd("options dice table", "set vic wounds 1", "orders vic enemy 2")
    assert crowd.events("ordered")[0]["action"] == "hide"
    assert "yours to command" in crowd.refused("orders ana")


def test_they_arrive_on_their_turn(crowd):
    assert [len(crowd("z", "")["state"]["game"]["figures"]) for _ in range(3)] == [7, 8, 8]


def test_escorting_wins_and_a_rescued_survivor_joins(crowd):
    crowd("leave pat", "set sam wounds 1", "leave sam")
    assert crowd("finish")["question"]["default"] == "won"
    assert crowd.asks("", "1")[0] == "join"
    crowd("yes")
    sam = crowd.reaper("Sam")
    assert (sam["ranged"], sam["melee"], sam["cool"], sam["wounds"]) == (2, 3, 2, 1)
    assert len(crowd.state["roster"]) == 7


def test_the_last_reaper_to_leave_is_told_who_is_still_on_the_table(crowd):
    assert "still on the table" not in str(crowd("leave ana")["events"])
    (told,) = (each for each in crowd("leave all")["events"] if each["kind"] == "warning")
    assert told["text"].startswith("Sam and Pat are still on the table.")
    assert "leave Sam Pat" in told["text"]
    assert crowd("leave Sam Pat", "finish")["question"]["default"] == "won"


def test_nobody_is_missed_who_leaves_with_the_team(crowd):
    assert "still on the table" not in str(crowd("leave ana bo cruz dee sam pat")["events"])
    assert "still on the table" not in str(crowd("undo", "leave all", "undo")["events"])


def test_hostiles_cannot_use_what_is_the_teams(crowd):
    assert "hostile" in crowd.refused("flare vic")


@pytest.mark.parametrize("line", ["kill ana vic", "set vic wounds 3", "leave vic"])
def test_a_hostile_who_is_out_of_the_fight_meets_a_kill_objective(camp, line):
    camp.start(humans=HUMANS, objectives=[{"name": "Vic", "goal": "kill", "target": "hostile"}])
    assert camp(line)["state"]["game"]["objectives"][0]["status"] == "done"
