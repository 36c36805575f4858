"""Commands for the board game."""

from campaign.board import opponent, play
from campaign.board.state import Board, Map
from campaign.content.library import Library
from campaign.content.maps import read_map
from campaign.rules.chance.questions import Action
from campaign.rules.model.options import in_force
from campaign.rules.wording.events import Refusal
from campaign.umpire.commands.base import handles
from campaign.umpire.scene import Scene

# The steps that follow by themselves: the roll for first, each turn's die, the computer's moves.
NEXT = "board next"


def load_map(library: Library, name: str | None, players: int = 2) -> Map:
    usual = "churchyard" if players <= 2 else "four parishes"
    return read_map(library.map_files.find(name or usual))


def lay_out(
    library: Library, hordes: list[str], map_name: str | None, computers: list[int]
) -> Board:
    figures = [play.read_horde(horde) for horde in hordes or [play.USUAL_HORDE] * 2]
    return play.set_up(load_map(library, map_name, len(figures)), figures, computers)


@handles("board new")
def new(
    scene: Scene,
    hordes: list[str],
    map_name: str | None,
    computers: list[int],
    bonus: bool,
    stacking: bool,
) -> None:
    library, old = scene.library(), scene.world.board
    board = scene.world.board = lay_out(library, hordes, map_name, computers)
    board.bonus = library.numbers.board_bonus * bonus
    board.stacking = stacking or in_force(scene.world.campaign.options)["stacking"] == "on"
    text = f"{board.map.name}: {board.players} hordes of {len(board.pieces) // board.players}."
    text += " To move: board move FROM TO."
    if old and not old.winner:
        text += " This replaces the unfinished board game; undo brings it back."
    scene.say("board_set_up", text)


def _unfinished(scene: Scene) -> Board:
    if scene.board.winner:
        raise Refusal(f"Player {scene.board.winner} has won. For another game: board new")
    return scene.board


@handles("board move")
def move(scene: Scene, squares: list[str], kind: str | None) -> Action[None]:
    board = _unfinished(scene)
    return play.move(board, scene.log, *play.choose_move(board, squares, kind))


@handles("board resign")
def resign(scene: Scene, player: int | None) -> None:
    play.resign(_unfinished(scene), scene.log, player)


@handles(NEXT)
def next_step(scene: Scene) -> Action[None]:
    return opponent.next_step(scene.board, scene.log)
