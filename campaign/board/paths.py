"""Where a figure may go."""

from collections.abc import Iterator

from campaign.board.state import Board, Piece, Square, name_of, neighbours, steps_between
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import counted

Path = tuple[Square, ...]


class Going:
    """What bars, ends or merely admits one figure's steps."""

    def __init__(self, board: Board, piece: Piece) -> None:
        others = [other for other in board.pieces if other is not piece]
        taken = [other.square for other in others]
        self.full = {square for square in taken if taken.count(square) > 1}
        self.enemies = {other.square for other in others if other.player != piece.player}
        # A full square could never be attacked, so nobody stops on a friend (house).
        self.no_stopping = set() if board.stacking else set(taken) - self.enemies
        self.ends_move = set() if board.as_published else self.enemies
        self.going_back = board.as_published
        self.visited = set() if self.going_back else {*piece.left, piece.square}


def check(board: Board, piece: Piece, path: Path) -> None:
    """Refuse `path`, which leaves out the figure's own square, unless it is legal."""
    ground, here = Going(board, piece), piece.square
    if piece.attacked:
        raise Refusal(
            f"The figure on {name_of(here)} has attacked, which ends its move. Move another."
        )
    if len(path) > board.pips:
        raise Refusal(
            f"That is {counted(len(path), 'square')}, and {board.pips} left. Go less far."
        )
    for square in path:
        name = name_of(square)
        if square in ground.visited and not ground.going_back:
            raise Refusal(f"That figure has been on {name} this turn. Go another way.")
        if steps_between(here, square) != 1:
            raise Refusal(f"{name} is not next to {name_of(here)}. Give every square on the way.")
        if here in ground.ends_move:
            raise Refusal(
                f"Entering {name_of(here)} is an attack, which ends the move. Stop there."
            )
        if square in ground.full:
            raise Refusal(f"{name} already holds two figures. Go round it.")
        ground.visited.add(square)
        here = square
    if here in ground.no_stopping:
        raise Refusal(f"A friend is on {name_of(here)}. Pass through, or stop somewhere else.")


def reachable(board: Board, piece: Piece) -> Iterator[Path]:
    """One legal path for each square and length, shortest first."""
    if piece.attacked:
        return
    ground, around = Going(board, piece), neighbours(board.map.width, len(board.map.rows))
    barred = ground.visited | ground.full
    frontier: dict[Square, Path] = {piece.square: ()}
    for _ in range(board.pips):
        reached: dict[Square, Path] = {}
        for here, path in frontier.items():
            if here not in ground.ends_move:
                for square in around[here]:
                    fresh = ground.going_back or square not in path
                    if square not in reached and square not in barred and fresh:
                        reached[square] = (*path, square)
        yield from (path for square, path in reached.items() if square not in ground.no_stopping)
        frontier = reached


def direct(board: Board, piece: Piece, goal: Square) -> Path:
    """A shortest path, for a move given as just two squares."""
    steps = steps_between(piece.square, goal)
    if steps <= 1:
        return (goal,)
    for path in reachable(board, piece):
        if path[-1] == goal and len(path) == steps:
            return path
    if piece.attacked or steps > board.pips:
        check(board, piece, (goal,) * steps)
    raise Refusal(f"There is no clear, direct way to stop on {name_of(goal)}. Give each square.")


def can_move(board: Board) -> bool:
    movers = [piece for piece in board.pieces if piece.player == board.to_move]
    return any(next(reachable(board, piece), None) for piece in movers)
