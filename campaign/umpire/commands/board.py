"""Commands for the board game."""

from collections.abc import Iterator
from functools import partial

from campaign.board import opponent, paths, play
from campaign.board.state import Board, Map, name_of
from campaign.content.library import Library
from campaign.content.maps import read_map
from campaign.rules.model.options import in_force
from campaign.rules.wording.events import Refusal, suggest
from campaign.umpire.commands.base import Command, Effect, Form
from campaign.umpire.scene import Scene


def load_map(library: Library, name: str | None, players: int = 2) -> Map:
    usual = "churchyard" if players <= 2 else "four parishes"
    return read_map(library.map_files.find(name or usual))


def _unfinished(scene: Scene) -> Board:
    if scene.board.winner:
        again = suggest("board new", "For another game")
        raise Refusal(f"Player {scene.board.winner} has won.", again)
    return scene.board


class New(Command, frozen=True, tag="board new"):
    kind = "board"
    offered = "Set up the board game"
    hordes: tuple[str, ...] = ()
    map_name: str | None = None
    computers: tuple[int, ...] = ()
    bonus: bool = True
    stacking: bool = False
    as_published: bool = False

    def lay_out(self, library: Library) -> Board:
        figures = [play.read_horde(horde) for horde in self.hordes or [play.USUAL_HORDE] * 2]
        return play.set_up(load_map(library, self.map_name, len(figures)), figures, self.computers)

    def check(self, scene: Scene) -> Effect:
        library, old = scene.library(), scene.world.board
        board = self.lay_out(library)
        board.bonus = library.numbers.board_bonus if self.bonus else 0
        stacking = self.stacking or in_force(scene.world.campaign.options)["stacking"] == "on"
        board.stacking, board.as_published = stacking or self.as_published, self.as_published

        def set_up() -> None:
            scene.world.board, size = board, len(board.pieces) // board.players
            text = f"{board.map.name}: {board.players} hordes of {size}."
            if old and not old.winner:
                text += " This replaces the unfinished board game, until it is undone."
            scene.say("board_set_up", text, suggest("board move", "To move"))

        return set_up


class MovePiece(Command, frozen=True, tag="board move"):
    kind = "board"
    squares: tuple[str, ...]
    # The type of figure, where two share a square.
    piece: str | None = None

    def check(self, scene: Scene) -> Effect:
        board = _unfinished(scene)
        piece, path = play.choose_move(board, self.squares, self.piece)
        return partial(play.move, board, scene.log, piece, path)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        board = scene.world.board
        for piece in board.pieces if board and not opponent.due(board) else ():
            assert board
            shared = piece.type if len(board.on(piece.square)) > 1 else None
            for path in paths.reachable(board, piece) if piece.player == board.to_move else ():
                squares = tuple(map(name_of, (piece.square, *path)))
                text = f"Move {piece.type} {' '.join(squares)}"
                yield Form(cls(squares, shared), text, target=squares[-1])


class Attack(Command, frozen=True, tag="board attack"):
    kind = "board"
    square: str

    def check(self, scene: Scene) -> Effect:
        board = _unfinished(scene)
        return partial(play.attack, board, scene.log, play.choose_attacker(board, self.square))

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        board = scene.world.board
        for piece in board.pieces if board and not opponent.due(board) else ():
            if board and piece.player == board.to_move and board.enemy_of(piece):
                name = name_of(piece.square)
                yield Form(cls(name), f"Attack on {name}", target=name)


class Resign(Command, frozen=True, tag="board resign"):
    kind = "board"
    player: int | None = None

    def check(self, scene: Scene) -> Effect:
        board = _unfinished(scene)
        return partial(play.resign, board, scene.log, play.who_resigns(board, self.player))

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        board = scene.world.board
        for player in sorted({piece.player for piece in board.pieces}) if board else ():
            yield Form(cls(player), f"Resign for player {player}")


class Next(Command, frozen=True, tag="board next"):
    """What follows by itself: the roll for first, each turn's die, the computer's moves."""

    kind = "board"

    def check(self, scene: Scene) -> Effect:
        return partial(opponent.next_step, scene.board, scene.log)
