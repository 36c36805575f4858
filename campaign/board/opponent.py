"""The computer's play. It lies in wait on its own ground, and loses patience if nobody comes."""

from functools import cache

from campaign.board import paths, play
from campaign.board.state import OWN_GROUND, Board, Piece, Square, steps_between
from campaign.rules.chance.questions import Action
from campaign.rules.wording.events import Log

# Turns without a fight, counting everyone's, before it starts to come out.
PATIENCE = 10


def due(board: Board | None) -> bool:
    """Whether the game has a next step that needs no command."""
    if board is None or board.winner:
        return False
    return not board.pips or board.to_move in board.computers


def next_step(board: Board, log: Log) -> Action[None]:
    if board.to_move is None:
        yield from play.roll_for_first(board, log)
    elif not board.pips:
        yield from play.roll_pips(board, log)
    else:
        yield from _take_turn(board, log)


def _take_turn(board: Board, log: Log) -> Action[None]:
    outlook = Outlook(board)
    for piece in board.pieces:
        if piece.player == board.to_move and outlook.would_attack(piece.type, piece.square):
            return play.attack(board, log, piece)
    piece, path = best_move(board)
    return play.move(board, log, piece, path, outlook.would_attack(piece.type, path[-1]))


@cache
def edge(lead: int) -> float:
    """Figures gained, on average, in a fight where one side adds `lead` more than the other."""
    margins = [mine + lead - theirs for mine in range(6) for theirs in range(6)]
    wins, losses = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
    return (wins - losses) / (wins + losses)


class Outlook:
    """What each square is worth to a figure of each type."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.enemies = [piece for piece in board.pieces if piece.player != board.to_move]
        self.impatience = max(board.turns_since_fight - PATIENCE, 0) / PATIENCE
        self.homes = {kind: board.map.squares(mark) for kind, mark in OWN_GROUND.items()}
        self.worth = cache(self._worth)

    def odds(self, kind: str, enemy: Piece, square: Square) -> float:
        return edge(self.board.bonus_for(kind, square) - self.board.bonus_for(enemy.type, square))

    def would_attack(self, kind: str, square: Square) -> bool:
        """Given the choice, not at bad odds while it still has patience."""
        enemies = (enemy for enemy in self.enemies if enemy.square == square)
        return any(self.odds(kind, enemy, square) + self.impatience >= 0 for enemy in enemies)

    def _worth(self, kind: str, square: Square) -> float:
        gaps = [steps_between(square, enemy.square) for enemy in self.enemies]
        nearest = min(gaps)
        if nearest == 0:
            odds = self.odds(kind, self.enemies[gaps.index(0)], square)
            # An even fight wastes a figure that could have waited for a better one.
            return odds * 1.3 - 0.15 * bool(self.board.bonus) + self.impatience + 0.05
        # The nearest enemies are the likeliest to come, and the nearer they are the sooner.
        weights = [0.4 ** (gap - nearest) for gap in gaps]
        pairs = zip(weights, self.enemies, strict=True)
        odds = sum(weight * self.odds(kind, enemy, square) for weight, enemy in pairs) / sum(
            weights
        )
        danger = max(0.35, 1 - 0.08 * nearest)
        worth = 0.8 * danger * odds / (1 + self.impatience)
        if self.board.bonus and self.homes[kind]:
            home = min(steps_between(square, each) for each in self.homes[kind])
            # At home it is bait. Anywhere else it had better not be the nearest target.
            worth += -0.04 * home + (-0.01 * nearest if not home else 0.015 * min(nearest, 7) - 0.1)
        else:
            worth -= 0.01 * nearest
        return worth - 0.2 * self.impatience * nearest


def best_move(board: Board) -> tuple[Piece, paths.Path]:
    """Share the squares among the figures for the most gain, and make the best of those moves."""
    outlook = Outlook(board)
    Move = tuple[float, Piece, paths.Path]
    plans: dict[int, tuple[float, list[Move]]] = {0: (0.0, [])}
    for piece in board.pieces:
        if piece.player != board.to_move:
            continue
        now = outlook.worth(piece.type, piece.square)
        best: dict[int, Move] = {}
        for path in paths.reachable(board, piece):
            gain = outlook.worth(piece.type, path[-1]) - now
            if len(path) not in best or gain > best[len(path)][0]:
                best[len(path)] = gain, piece, path
        for spent, (total, moves) in list(plans.items()):
            for length, move in best.items():
                rival = plans.get(spent + length)
                if spent + length <= board.pips and (not rival or total + move[0] > rival[0]):
                    plans[spent + length] = total + move[0], [*moves, move]
    _, piece, path = max(plans[max(plans)][1], key=lambda move: move[0])
    return piece, path
