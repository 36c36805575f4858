"""Z.O.M.B.I.E.: The Game!"""

import re
from itertools import takewhile
from pathlib import Path

import click

from campaign.cli import base
from campaign.cli.base import Named, Shown, Whole, Words
from campaign.cli.commands.campaigns import write_out
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("", base.subgroup("board", "The board game", "Play Z.O.M.B.I.E.: The Game!"))
sends = base.senders(command, "board")
which_map = click.option("--map", "map_name", type=Named("map"), help="A map's name or file.")


@command("new")
@base.answers
@click.option(
    "--horde",
    "hordes",
    multiple=True,
    metavar="LIST",
    help="One for each player: green, blue, glow.",
)
@which_map
@click.option(
    "--computer", "computers", type=Whole(), multiple=True, help="A player for the computer."
)
@click.option("--no-bonus", is_flag=True, help="No bonus on a figure's own ground.")
@click.option("--stacking", is_flag=True, help="A figure may stop on a friend.")
@click.option(
    "--as-published",
    is_flag=True,
    help="Stacking, going back over a square, and sharing one without attacking.",
)
def new(
    session: Session,
    answers: Words,
    hordes: Words,
    map_name: str | None,
    computers: tuple[int, ...],
    no_bonus: bool,
    stacking: bool,
    as_published: bool,
) -> Reply:
    """Set up a board game. With no hordes, two players have six figures each.

    Example: campaign board new --horde green,blue --horde glow,green --computer 2
    """
    game = do.board.New(hordes, map_name, computers, not no_bonus, stacking, as_published)
    return session.for_board_game(game).run(game, answers)


@command("move")
@click.argument("squares", nargs=-1, required=True, metavar="FROM TO...")
@click.option("--type", "piece", help="Which figure, when two share the square.")
def move(session: Session, squares: Words, piece: str | None) -> Reply:
    """Move a figure along a path, or straight to a square. Dice may follow.

    At the prompt, the squares alone will do.

    Example: campaign board move a1 b2 c3
    """
    path = list(takewhile(lambda word: not re.fullmatch(r"[0-9,]+|r", word, re.I), squares))
    return session.run(do.board.MovePiece(tuple(path), piece), squares[len(path) :])


sends(
    "attack",
    "Attack the enemy whose square you already share, in a game played as published.",
    "b2",
    click.argument("square"),
    base.answers,
)


@command("show", quiet=True)
def show(session: Session) -> Shown:
    """Draw the board.

    Example: campaign board show
    """
    from campaign.cli.showing.board import draw_board

    def draw(reply: Reply) -> None:
        if board := reply.campaign_state.board:
            draw_board(board)

    return Shown(session.umpire.show_board(), draw)


sends(
    "resign",
    "Give up, for the player to move or the one you name.",
    "",
    click.argument("player", type=Whole(), required=False),
)


@command("maps", alone=True)
def maps(session: Session) -> Shown:
    """List the maps.

    Example: campaign board maps
    """
    from campaign.umpire.queries import content

    view = content.maps(session.library())
    rows = [(output.marked(m.name, m.yours), f"up to {m.players} players") for m in view.maps]
    return Shown(Reply(view=view), lambda _: output.table((), rows))


@command("print", alone=True)
@which_map
@click.option(
    "--out", type=click.Path(path_type=Path), required=True, help="The HTML file to write."
)
@base.overwrite
def print_(session: Session, map_name: str | None, out: Path, force: bool) -> Reply:
    """Write a map with true 1" squares, in tiles that fit both A4 and Letter.

    Example: campaign board print --map churchyard --out map.html
    """
    from campaign.sheets.subjects import map_sheet

    page, umpire = map_sheet(session, map_name)
    return write_out(out, page, force, umpire, common=True)
