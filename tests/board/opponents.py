"""Simple players to try the rules and the computer against."""

from campaign.board import opponent, paths, play
from campaign.board.state import steps_between
from campaign.rules.chance.questions import by_chance
from campaign.rules.wording.events import Log


def moves(board):
    mine = [piece for piece in board.pieces if piece.player == board.to_move]
    return [(piece, path) for piece in mine for path in paths.reachable(board, piece)]


def wanderer(board, random):
    piece = random.choice(
        [p for p in board.pieces if p.player == board.to_move and any(paths.reachable(board, p))]
    )
    options = list(paths.reachable(board, piece))
    return piece, random.choice([path for path in options if board.on(path[-1])] or options)


def charger(board, random):
    """Attack the nearest enemy if it can be reached, or else get as near to it as possible."""
    enemies = [piece.square for piece in board.pieces if piece.player != board.to_move]

    def rank(move):
        return (
            min(steps_between(move[1][-1], enemy) for enemy in enemies),
            len(move[1]),
            random.random(),
        )

    return min(moves(board), key=rank)


def computer(board, random):
    return opponent.best_move(board)


def play_out(board, players, random, most_moves=20_000):
    """Yield the board after each move, until someone wins."""
    for _ in range(most_moves):
        if board.winner:
            return
        if board.pips:
            piece, path = players[board.to_move - 1](board, random)
            paths.check(board, piece, path)
            action = play.move(board, Log(), piece, path)
        else:
            action = opponent.next_step(board, Log())
        answer = None
        try:
            while True:
                answer = by_chance(action.send(answer), random)[0]
        except StopIteration:
            yield board
