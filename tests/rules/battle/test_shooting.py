import pytest


@pytest.mark.parametrize(
    ("who", "reach", "needs"),
    [
        ("dee", "24", 6),
        ("dee", '10"', 4),
        ("dee", "10.5", 5),
        ("dee", "20", 5),
        ("dee", "30", 6),
        ("bo", "6", 4),
        ("bo", "12", 5),
        ("bo", "18", 6),
        ("bo", "M", 5),
    ],
)
def test_range_bands_are_inclusive(table, who, reach, needs):
    assert table.asks(f"fire {who} {reach}") == ("hit", 3, needs)


@pytest.mark.parametrize(
    ("weapon", "longest"), [("mg", 30), ("shotgun", 18), ("pistol", 9), ("thrown", 9)]
)
def test_no_shot_beyond_long_range(table, weapon, longest):
    table(f"set bo weapon {weapon}")
    assert "out of range" in table.refused(f"fire bo {longest + 1}")
    assert table.asks(f"fire bo {longest}") == ("hit", 3, 6)


def test_each_hit_rolls_a_wound_die_and_one_shot_kills_one(table):
    assert table.asks("fire ana short 6543") == ("wound", 3, 6)
    table("666")
    assert (table.game["zombies"], table.figure("Ana")["kills"]) == (7, 1)


def test_a_zombie_carries_no_damage(table):
    table("fire ana short 6543 555")
    assert table.game["zombies"] == 8


def test_aim_helps_hit_and_wound_dice_and_is_spent(table):
    table("aim dee", "z", "", "aim dee", "z", "")
    assert table.asks("fire dee long") == ("hit", 3, 4)
    assert table.asks("411") == ("wound", 1, 4)
    table("4")
    assert (table.game["zombies"], table.figure("Dee")["aim"]) == (7, 0)


def test_aim_need_not_help_the_kill(table):
    table("options aim_helps_kill off", "set dee aim 1")
    assert table.asks("fire dee short 311") == ("wound", 1, 6)


def test_a_roll_that_every_face_passes_is_not_asked_for(table):
    table("set dee aim 3", "set bo aim 5")
    assert table.asks("fire dee short") == ("wound", 3, 3)
    assert table.asks("111", "fire bo long") is None
    assert table.game["zombies"] == 7


@pytest.mark.parametrize(
    "lines",
    [["move dee"], ["act dee opens a door"], ["cool dee 4 0 11 y"], ["z dee 111 11"], ["remove 8"]],
)
def test_aim_is_lost(table, lines):
    table("set dee aim 2", *lines)
    assert table.figure("Dee")["aim"] == 0


def test_a_change_of_target_starts_the_aim_again(table):
    table("place 1 runner", "set dee aim 2", "set bo aim 2", "set ana aim 2")
    table("aim dee --new", "aim bo --at run")
    assert (table.figure("Dee")["aim"], table.figure("Bo")["aim"]) == (1, 1)
    assert table.asks("fire ana short --at runner") == ("hit", 4, 4)


def test_an_impossible_shot_says_how_long_to_aim_and_costs_nothing(table):
    table("set dee wounds 1")
    assert "2 turns" in table.refused("fire dee long")
    assert table.asks("fire dee short") == ("hit", 3, 6)


def test_a_second_action_is_refused_until_forced(table):
    table("move bo")
    assert "already" in table.refused("fire bo short")
    table("fire bo short 111 --force")
    assert table("log --last 1")["log"][0]["forced"]


def test_the_target_left_out(table):
    table("remove 8")
    assert "place 1" in table.refused("fire ana short")
    table("place 1 runner", "place 1 brute")
    assert "runner or brute" in table.refused("fire ana short")
    table("kill bo brute", "fire ana short h1 6")
    assert table.game["zombies"] == 0


def test_crawlers_and_troopers_are_harder_to_shoot(table):
    table("place 1 crawler", "place 1 trooper", "set bo aim 0")
    assert table.asks("fire ana short --at crawler") == ("hit", 4, 5)
    assert table.asks("1111", "fire dee short 666 --at trooper") is None
    assert table.asks("aim bo --at trooper", "z", "", "fire bo short 611") == ("wound", 1, 6)


def test_a_named_nasty_answers_to_its_type_as_well(camp):
    camp.start(deployment=[{"type": "brute", "name": "Bruno"}, {"type": "runner"}])
    camp("aim ana --at bru", "z")
    assert "like: Ana Bruno" in camp.refused("ana")
    assert camp.asks("bo brute") == ("attack", 5, 4)
    camp("h0", "h0", "fire ana short h1 5 --at brute")
    assert "Ana puts down Bruno" in camp.said
