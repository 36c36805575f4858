"""The computer against a player who charges, and each map's fairness."""

import time
from collections import Counter
from random import Random

from campaign.board import play
from campaign.board.state import OWN_GROUND
from campaign.content.library import Library
from campaign.umpire.commands.board import load_map
from tests.board.opponents import charger, computer, play_out


def set_up(map_, random, players=2):
    size = random.randint(5, 10)
    board = play.set_up(map_, [random.choices([*OWN_GROUND], k=size) for _ in range(players)], [])
    board.bonus = 2
    return board


def opponent(_):
    maps = [load_map(Library(None), name) for name in ("churchyard", "mill race", "four parishes")]
    wins, turns = 0, []

    def timed(board, random):
        began = time.perf_counter()
        move = computer(board, random)
        if not any(piece.left for piece in board.pieces):
            turns.append(0)
        turns[-1] += time.perf_counter() - began
        return move

    for number in range(400):
        # Each pair of games has the same map and hordes, with the sides swapped.
        board, side = set_up(maps[number // 2 % 3], Random(number // 2)), number % 2
        list(play_out(board, [timed, charger][:: 1 - 2 * side], Random(f"dice {number}")))
        wins += board.winner == side + 1
    yield f"the computer won {wins / 400:.1%} of 400 games"
    yield f"a turn took {sum(turns) / len(turns):.3f} s on average and {max(turns):.3f} s at worst"
    for map_ in maps:
        winners = Counter()
        for number in range(400):
            board = set_up(map_, random := Random(number), map_.players)
            list(play_out(board, [charger] * 4, random))
            winners[board.winner] += 1
        yield f"{map_.name}, all charging: " + ", ".join(
            f"{n / 400:.0%}" for _, n in sorted(winners.items())
        )
