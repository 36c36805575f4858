import pytest

from campaign.store.records import Answer
from tests.player import Player


@pytest.mark.parametrize("typed", ["643", "64311", "6437", "6430", "h5", "lots", "", "\x1b[A"])
def test_bad_dice_leave_the_question_open(table, typed):
    asked = table("fire ana short")["question"]
    assert "\n" not in table.refused(typed)
    assert table.last["question"] == asked


@pytest.mark.parametrize("typed", ["6", "666", "67", "h1"])
def test_follow_up_dice_are_checked_too(table, typed):
    table.refused(f"fire ana short 6411 {typed}")
    assert table.last["question"]["key"] == "wound"


@pytest.mark.parametrize("dice", ["6431 16", "6 4 3 1 1 6", "6,4,3,1 1,6", "h2 61", '"6 4 3 1" 16'])
def test_ways_to_type_dice(table, dice):
    table(f"fire ana short {dice}")
    assert table.game["zombies"] == 7


def test_spare_answers_are_ignored_with_a_warning(table):
    table("fire ana short 1111 66")
    assert "66" in table.events("warning")[0]["text"] and table.game["zombies"] == 8


def test_who_rolls(table):
    table("fire ana short r")
    assert len(table.events("dice_rolled")[0]["faces"]) == 4
    assert table.asks("undo", "options dice app", "fire ana short") is None


def test_only_looking_is_allowed_while_a_question_is_open(table):
    table("fire ana short")
    for line in ("move bo", "set bo wounds 1", "options dice app", "redo", "u", "board new"):
        assert "question is open" in table.refused(line)
    for line in ("status", "roster", "log", "roll d6", "help", "odds bo", "options"):
        assert table(line)["question"]["key"] == "hit"


def test_an_empty_line_never_advances_the_game(table):
    before = table.state
    assert table("", "  ")["state"] == before


def test_undo_takes_the_open_action_and_redo_brings_back_its_answers(table):
    table("move bo", "fire ana short 6411", "undo")
    assert table.last["question"] is None and table.figure("Bo")["acted"]
    assert table.asks("redo") == ("wound", 2, 6)


def test_undo_says_what_it_did_and_a_new_action_ends_redo(table):
    table("aim dee", "undo")
    assert "Dee aims" in table.said
    table("move dee")
    assert "nothing to redo" in table.refused("redo")


CHANGES = [
    "recruit Gus",
    "options noise 5",
    "set bo xp 9",
    "set zombies 3",
    "follow haven",
    "note Quiet so far",
    "rename Spring",
    "kill ana",
    "entry gate closed",
    "encounter town",
    "reload",
    "retire fen",
    "equip fen smg",
    "board new",
    "abandon",
]


@pytest.mark.parametrize("change", CHANGES)
def test_one_undo_takes_back_one_change_of_any_kind(table, change):
    before = table("move bo")["state"]
    assert table(change, "undo")["state"] == before


def test_back_reopens_the_last_answer_even_of_a_finished_action(table):
    table("fire ana short 6411 66")
    assert table.asks("back") == ("wound", 2, 6) and table.game["zombies"] == 8
    assert table.asks("back") == ("hit", 4, 4)
    table("6111", "1", "aim dee")
    assert "undo" in table.refused("back")


def test_undoing_and_repeating_rolls_the_same(camp):
    camp.start(
        entry_points=list("ABCDEF"),
        arrivals=[{"count": "d6"}],
        encounters={"chart": "town", "chance": 2},
    )
    first = camp("z none")
    assert camp("undo", "roll 9d6", "z none") == first
    assert camp("z none")["events"] != first["events"]


def test_answers_that_no_longer_fit_their_questions_are_asked_again(table):
    table("melee cruz 654 111")
    with table.session.umpire.save.transaction(write=True) as ledger:
        desk = ledger.desk()
        desk.open.answers[1] = Answer("defence", "Bo", 3, "111")
        ledger.put_desk(desk)
    table.reopen()
    assert table.last["question"]["key"] == "defence"
    assert "rules have changed" in table.refused("111")
    assert table.asks("111") == ("wound", 3, 6)


def test_two_windows_cannot_answer_one_question_twice(table):
    table("fire ana short")
    other = Player(table.home)
    table("6666")
    assert "another window" in other.refused("6666")
    assert other.last["question"]["key"] == "wound"


def test_starting_needs_no_file_once_it_has_begun(camp):
    camp.start("--option dice=table", deployment=[{"count": "d3"}])
    (camp.home / "scenarios/yard.yaml").unlink()
    camp.reopen()
    assert camp("2")["state"]["game"]["zombies"] == 2


@pytest.mark.parametrize(
    "line",
    [
        "set bo wounds 4",
        "set bo wounds -1",
        "set bo ranged 0",
        "set bo name ana",
        "set bo hat 1",
        "set bo status asleep",
        "set eli aim 1",
        "set turn 0",
        "set zombies -2",
        "remove 9",
        "place 0",
        "place 1 dragon",
        "fire zed short",
        "fire eli short",
        "fire ana far",
        "fire ana -3",
        "cool ana -1 0",
        "start yard",
        "rest",
        "options dice loaded",
        "recruit Gus --ranged 3",
        "recruit ANA",
        "recruit \x07",
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(table, line):
    steps = len(table("log")["log"])
    assert "\n" not in table.refused(line)
    assert len(table("log")["log"]) == steps


def test_corrections_reach_the_dice_and_the_roster(table):
    table("set bo ranged 5", "set bo name Bea", "set turn 4")
    assert table.asks("fire bea short") == ("hit", 5, 4)
    assert (table.reaper("Bea")["ranged"], table.game["turn"]) == (5, 4)


def test_redo_reverses_back(table):
    end = table("fire bo short 666 611", "fire dee short 111")["state"]
    table("back", "back")
    assert "Kill" in table.said and table.game["zombies"] == 8
    assert table.asks("redo") == ("hit", 3, 4)
    assert table.asks("redo") is None and table.state == end


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("z nobody 2", None),
        ("z ana 5 3 1 5", None),
        ("z ana 2 h0 h0", "attack"),
        ("z ana 2, bo", "attack"),
    ],
)
def test_contacts_may_trail_the_command(table, line, left):
    assert (table.asks(line) or [None])[0] == left


def test_the_figure_may_come_first_and_dice_are_not_a_range(table):
    assert "needs a range" in table.refused("fire ana 6431")
    assert table.asks("ana fire short") == ("hit", 4, 4)


def test_redo_brings_back_what_the_last_undo_took(table):
    assert table.asks("aim ana", "undo", "fire bo short", "undo", "redo") == ("hit", 3, 4)
    assert table.figure("Ana")["aim"] == 0


def test_recording_no_deaths_for_a_reaper_leaves_her_alive(camp):
    camp("options dice app", "record Y --team Ana,Bo --dead ana=0,bo=1 --result won")
    while question := camp.last["question"]:
        camp(question["default"] or "r")
    assert camp.reaper("Ana")["status"] == "active" != camp.reaper("Bo")["status"]
