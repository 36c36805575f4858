"""The board in the terminal. Sides are told apart by number, so colour is only a help."""

from campaign.board.state import GROUND
from campaign.cli.showing import output
from campaign.rules.wording.words import counted
from campaign.umpire.state import BoardState, PieceState

_LETTERS = {"green": "G", "blue": "B", "glow": "L"}
_GROUND_STYLES = {"f": "green", "w": "blue", "s": "magenta"}
_SIDE_STYLES = {1: "black on white", 2: "black on yellow", 3: "black on cyan", 4: "white on red"}


def standing(board: BoardState) -> str:
    if board.winner:
        return f"Player {board.winner} has won"
    if not board.pips:
        return f"Player {board.to_move} to roll" if board.to_move else "Roll for first turn"
    return f"Player {board.to_move}, {counted(board.pips, 'square')} left"


def _whose(figure: PieceState) -> str:
    return f"player {figure.player}'s {figure.type}"


def draw_board(board: BoardState) -> None:
    from rich.text import Text

    rows = board.rows
    squares: dict[str, list[PieceState]] = {}
    for figure in board.figures:
        squares.setdefault(figure.square, []).append(figure)
    cell = next((wide for wide in (4, 3) if 3 + wide * len(rows[0]) <= output.width()), 2)
    letters = [chr(ord("a") + x) for x in range(len(rows[0]))]
    output.write()
    for down, row in enumerate(rows):
        number = len(rows) - down
        line = Text(f"{number:>2} ")
        for letter, mark in zip(letters, row, strict=True):
            ground = mark if mark in GROUND else "."
            here = squares.get(f"{letter}{number}")
            if here:
                label = f"{here[0].player}{_LETTERS[here[0].type] if len(here) == 1 else '+'}"
                line.append(label, _SIDE_STYLES[here[0].player])
                ground = ground.strip(".")[: cell - 2]
            line.append(ground.ljust(cell - 2 if here else cell), _GROUND_STYLES.get(mark, "dim"))
        line.rstrip()
        output.draw([line])
    output.write("   " + "".join(letter.ljust(cell) for letter in letters).rstrip())
    output.say("1G is player 1's green. B blue, L glow. f forest, w water, s swamp.")
    for square, here in squares.items():
        if len(here) > 1:
            output.say(f"{square} holds {' and '.join(map(_whose, here))}.")
    output.say(standing(board) + ".", style="bold")
