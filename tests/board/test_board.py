from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from campaign.board import opponent, play
from campaign.content.library import Library
from campaign.umpire.commands.board import load_map
from tests.board import opponents

FIELD = {"name": "Field", "rows": ["11.3", ".f..", "..w.", "22.s"]}
LIBRARY = Library(None)
MAPS = ["churchyard", "mill race", "four parishes"]


@pytest.fixture
def new(newcomer):
    """Player 1 has green on a4 and blue on b4. Player 2 has glow on a1 and green on b1."""
    newcomer.write("maps/field.yaml", FIELD)

    def begin(extra="61"):
        newcomer(f"board new --map field --horde green,blue --horde glow,green {extra}")
        return newcomer

    return begin


def board(player):
    return player.state["board"]


def squares(player):
    return {
        figure["square"]: (figure["player"], figure["type"]) for figure in board(player)["figures"]
    }


def test_setting_up_and_the_roll_for_first(new):
    game = new("")
    assert squares(game) == {
        "a4": (1, "green"),
        "b4": (1, "blue"),
        "a1": (2, "glow"),
        "b1": (2, "green"),
    }
    assert game.asks("33") == ("first", 2, None)
    assert game.asks("25") == ("pips", 1, None) and board(game)["to_move"] == 2


def test_the_die_is_split_among_figures_in_eight_directions(new):
    game = new("61 4")
    game("board move a4 b3 c2")
    assert (board(game)["pips"], board(game)["to_move"]) == (2, 1)
    assert game.asks("b4 d2")[0] == "pips" and board(game)["to_move"] == 2


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("a4 a3 a4", "has been on"),
        ("a4 b4", "friend"),
        ("a4 a2 b2", "not next to"),
        ("a4 a3 a2 a1 b1", "ends the move"),
        ("a4 a3 b3 c3 d3 d2", "4 left"),
        ("a4 a5", "not on the map"),
        ("a1 a2", "no such figure"),
        ("a4", "where it goes"),
    ],
)
def test_an_illegal_move_changes_nothing(new, path, reason):
    assert reason in new("61 4").refused(f"board move {path}")


def test_a_square_is_not_re_entered_in_a_later_move_of_the_turn(new):
    game = new("61 3")
    game("a4 b4 c4")
    assert "has been on" in game.refused("c4 b4")


@pytest.mark.parametrize(
    ("dice", "left"), [("6 1", (1, "green")), ("1 6", (2, "glow")), ("3 3 2 1", (1, "green"))]
)
def test_the_lower_roll_is_removed_and_ties_are_rolled_again(new, dice, left):
    game = new("61 5")
    game(f"board move a4 a1 {dice}")
    assert squares(game)["a1"] == left and len(squares(game)) == 3 and board(game)["pips"] == 2
    assert not game.type("a1 a2")["ok"]


@pytest.mark.parametrize(("option", "survivor"), [("", 1), ("--no-bonus", 2)])
def test_own_ground_adds_two(new, option, survivor):
    game = new(f"61 1 {option}")
    game("a4 b3", "2", "a1 a2 b3 4 3")
    assert squares(game)["b3"][0] == survivor


def test_stacking_allows_two_but_never_three(new):
    game = new("61 1 --stacking")
    game("a4 b4", "3")
    assert "two figures" in game.refused("a1 a2 a3 b4")


def test_squares_are_lost_when_nobody_can_move_and_the_last_horde_wins(new):
    game = new("61 6")
    game("a4 a1 1 6", "b4 c4 d4 d3", "1", "a1 a2", "6", "d3 b1 6 1")
    assert "4 squares lost" in game.said and board(game)["to_move"] == 2
    game("1", "a2 b1 6 1")
    assert (board(game)["winner"], game.last["question"]) == (2, None)


def test_resigning_with_three_players(newcomer):
    newcomer("board new --horde green --horde blue --horde glow 166 16")
    assert board(newcomer)["to_move"] == 3
    assert newcomer("board resign")["state"]["board"]["to_move"] == 1
    assert newcomer("board resign 1")["state"]["board"]["winner"] == 2


@pytest.mark.parametrize(
    ("options", "rows", "reason"),
    [
        ("--horde green --horde blue,blue", FIELD["rows"], "equal"),
        ('--horde "3 green" --horde "3 blue"', FIELD["rows"], "room for 2"),
        ("--horde green", FIELD["rows"], "2 to 4"),
        ("--horde pink --horde blue", FIELD["rows"], "pink"),
        ("--horde green --horde blue --computer 3", FIELD["rows"], "1 to 2"),
        ("--horde green --horde blue", ["11..", "...", "22.."], "3 squares, not 4"),
        ("--horde green --horde blue", ["1x", "2."], "'x'"),
        ("--horde green --horde blue", ["1.", ".."], "graveyard"),
    ],
)
def test_a_bad_set_up_gets_one_line_and_makes_no_save(newcomer, options, rows, reason):
    newcomer.write("maps/field.yaml", {"name": "Field", "rows": rows})
    error = newcomer.refused(f"board new --map field {options}")
    assert reason in error and "\n" not in error
    assert not (newcomer.home / "campaigns").exists()


def test_it_does_not_disturb_a_reaper_game(table, new):
    roll = table("options dice app", "fire ana short")["events"]
    before = table("undo")["state"]["game"]
    new("--computer 2")
    assert table.game == before and table("fire ana short")["events"] == roll


def test_its_question_is_put_by_and_taken_up_again(table, new):
    new("61 3")("a4 a1 6")
    assert table.asks("move ana") is None
    assert table.asks("board show")[0] == "defence"
    table("undo", "a4 a3 a2 b2", "options dice app", "board show")
    assert board(table)["pips"]
    assert table("undo", "options")["options"]["dice"] == "app"


def test_one_undo_takes_back_a_move_and_the_computers_reply(newcomer):
    newcomer("new Fall --seed 1", "board new --computer 2 6 1")
    before = newcomer.state
    after = newcomer("a10 a9")["state"]
    assert "Player 2 moves" in newcomer.said
    assert newcomer("undo")["state"] == before and newcomer("redo")["state"] == after
    assert newcomer.last["question"]["key"] == "pips"


def test_the_board_can_be_read_without_colour(new, screen):
    new("61 1")("a4 b3")
    assert " 3 .   1Gf .   ." in screen("board", "show")


@pytest.mark.parametrize("name", MAPS)
def test_each_map_is_the_same_from_every_side(name):
    map_ = load_map(LIBRARY, name)
    seats = "1234"[: map_.players]

    def seen_by(seat):
        marks = {ord(each): "M" if each == seat else "T" for each in seats}
        return [row.translate(marks) for row in map_.rows]

    for seat in seats[1:]:
        rows = seen_by(seat)
        mirrored = [row[::-1] for row in rows]
        assert seen_by("1") in (rows[::-1], mirrored, mirrored[::-1])


@pytest.mark.parametrize("seed", range(12))
def test_random_games_end_with_a_winner_and_never_three_to_a_square(seed):
    random, map_ = Random(seed), load_map(LIBRARY, MAPS[seed % 3])
    game = play.set_up(map_, [["green", "blue", "glow"]] * map_.players, [])
    game.bonus, game.stacking = 2, seed % 2 == 1
    for _ in opponents.play_out(game, [opponents.wanderer] * 4, random):
        assert max(Counter(piece.square for piece in game.pieces).values()) <= 1 + game.stacking
    assert {piece.player for piece in game.pieces} == {game.winner}


@pytest.mark.parametrize("name", MAPS)
def test_two_computers_do_not_hide_from_each_other_for_ever(name):
    game = play.set_up(load_map(LIBRARY, name), [["green", "green"], ["blue", "blue"]], [])
    game.bonus = 2
    list(opponents.play_out(game, [opponents.computer] * 2, Random(1), most_moves=600))
    assert game.winner


def test_as_published_a_figure_stacks_goes_back_and_passes_an_enemy(new):
    game = new("--as-published 61 6")
    game("board move a4 a3 a4 b4")
    assert [each["square"] for each in board(game)["figures"][:2]] == ["b4", "b4"]
    game("undo", "board move a4 a3 a2 a1 b2")
    assert len(squares(game)) == 4 and board(game)["pips"] == 2


def test_as_published_attacking_is_a_choice(new):
    game = new("--as-published 61 4")
    assert "no enemy" in game.refused("board attack a4")
    assert game.asks("board move a4 a1")[0] == "engage"
    assert game.asks("no") is None and len(board(game)["figures"]) == 4
    assert ["board", "attack", "a1"] in [each["words"] for each in game("actions")["actions"]]
    game("board attack a1 6 1")
    assert squares(game)["a1"] == (1, "green") and board(game)["pips"] == 1
    game("undo", "undo", "board move a4 a1 1 6")
    assert squares(game)["a1"] == (2, "glow") and len(board(game)["figures"]) == 3


def test_as_published_the_computer_steps_out_and_back_to_keep_its_ground(newcomer):
    newcomer.write("maps/copse.yaml", {"name": "Copse", "rows": ["1f......2", "........."]})
    newcomer("board new --map copse --horde green --horde blue --as-published")
    now = newcomer.session.umpire.read(lambda scene: deepcopy(scene.board))
    now.pieces[0].square, now.to_move, now.pips = (1, 1), 1, 2
    assert opponent.best_move(now)[1][-1] == (1, 1)
    now.as_published = False
    assert opponent.best_move(now)[1][-1] != (1, 1)


@pytest.mark.parametrize("seed", range(3))
def test_as_published_two_computers_finish_their_game(newcomer, seed):
    newcomer(f"new Fall --seed {seed}", "board new --as-published --computer 1 --computer 2")
    assert {each["player"] for each in board(newcomer)["figures"]} == {board(newcomer)["winner"]}
