"""Setting up, moving, attacking and winning."""

import re
from collections.abc import Sequence

from campaign.board import paths
from campaign.board.state import MOST_PLAYERS, OWN_GROUND, Board, Map, Piece, name_of
from campaign.rules.chance.questions import Action, Pool, confirm
from campaign.rules.wording import words
from campaign.rules.wording.events import Log, Refusal, suggest
from campaign.rules.wording.names import pick

USUAL_HORDE = "green,blue,glow,green,blue,glow"


def read_horde(text: str) -> list[str]:
    """Types with commas between. `3 green` is three of them."""
    horde: list[str] = []
    for part in filter(str.strip, text.split(",")):
        found = re.fullmatch(r"\s*(?:([0-9]{1,3}) ?[x*]? ?)?(.*)", part, re.S)
        assert found
        kind = "glow" if found[2].lower().startswith("glow") else found[2]
        horde += [pick(kind, OWN_GROUND, "type of figure")] * int(found[1] or 1)
    if not horde:
        raise Refusal("A horde needs figures. Write it like green,blue,glow.")
    return horde


def set_up(map_: Map, hordes: Sequence[list[str]], computers: Sequence[int]) -> Board:
    players = len(hordes)
    if not 2 <= players <= MOST_PLAYERS:
        raise Refusal(f"The game is for 2 to {MOST_PLAYERS} players. Give a horde for each.")
    if len(sizes := {len(horde) for horde in hordes}) > 1:
        given = words.listed(map(str, sorted(sizes)))
        raise Refusal(f"The hordes must be equal in size, not {given}. Even them up.")
    if players > map_.players:
        raise Refusal(f"{map_.name} has graveyards for {map_.players}. Choose a larger map.")
    if not all(1 <= player <= players for player in computers):
        raise Refusal(f"The computer must be one of the players. Give a number, 1 to {players}.")
    pieces = []
    for player, horde in enumerate(hordes, 1):
        graves = map_.squares(str(player))
        if len(horde) > len(graves):
            raise Refusal(
                f"Graveyard {player} has room for {len(graves)}, not {len(horde)}. "
                "Use smaller hordes or another map."
            )
        pieces += [Piece(player, kind, square) for kind, square in zip(horde, graves, strict=False)]
    return Board(map=map_, players=players, pieces=pieces, computers=sorted(set(computers)))


def _die(board: Board, key: str, player: int, text: str) -> Action[int]:
    faces = yield Pool(key, f"Player {player}{text}: 1 die", 1, computers=player in board.computers)
    return int(faces[0])


def roll_for_first(board: Board, log: Log) -> Action[None]:
    """The highest d6 goes first. Those who tie roll again (ruling)."""
    players = sorted({piece.player for piece in board.pieces})
    while len(players) > 1:
        people = [player for player in players if player not in board.computers]
        rolls: dict[int, int] = {}
        if people:
            whose = f"player{'s' * (len(people) > 1)} {words.listed(map(str, people))}"
            text = f"Who goes first? {words.dice(len(people))}, for {whose}"
            rolls = dict(zip(people, (yield Pool("first", text, len(people))), strict=True))
        for player in players:
            if player not in rolls:
                rolls[player] = yield from _die(board, "first", player, ", to go first")
        players = [player for player in players if rolls[player] == max(rolls.values())]
        if len(players) > 1:
            log.say("tied", "A tie. Roll again.")
    board.to_move = players[0]
    log.say("first_chosen", f"Player {players[0]} goes first.", player=players[0])


def roll_pips(board: Board, log: Log) -> Action[None]:
    assert board.to_move
    board.pips = yield from _die(board, "pips", board.to_move, ", squares to move")
    text = f"Player {board.to_move} has {words.counted(board.pips, 'square')} to move."
    log.say("pips_rolled", text, player=board.to_move, pips=board.pips)
    _carry_on(board, log)


def choose_move(board: Board, names: Sequence[str], kind: str | None) -> tuple[Piece, paths.Path]:
    """The figure and the legal path that the player means."""
    if len(names) < 2:
        example = suggest("board move", "For example", squares=["b2", "c3"])
        raise Refusal("Give the figure's square and where it goes.", example)
    start, *squares = map(board.map.square, names)
    kind = kind and pick(kind, OWN_GROUND, "type of figure")
    mine = [p for p in board.on(start) if p.player == board.to_move and kind in (None, p.type)]
    refusal = Refusal(
        f"Player {board.to_move} has no such figure on {names[0]}.", suggest("board show")
    )
    for piece in mine:
        try:
            path = paths.direct(board, piece, squares[0]) if len(squares) == 1 else tuple(squares)
            paths.check(board, piece, path)
        except Refusal as error:
            refusal = error
        else:
            return piece, path
    raise refusal


def move(
    board: Board, log: Log, piece: Piece, path: paths.Path, attacks: bool | None = None
) -> Action[None]:
    """Entering an enemy's square is the attack (house). As published, attacking is a choice."""
    route = [name_of(square) for square in (piece.square, *path)]
    piece.left += [piece.square, *path[:-1]]
    piece.square = path[-1]
    board.pips -= len(path)
    enemy = board.enemy_of(piece)
    text = f"Player {piece.player} moves {piece.type} {' '.join(route)}"
    if enemy:
        whom = f"player {enemy.player}'s {enemy.type}"
        if not board.as_published:
            attacks = True
        elif attacks is None:
            attacks = yield from confirm("engage", f"Attack {whom}?", True, aside=True)
        text += f" and attacks {whom}" if attacks else f" and shares the square with {whom}"
    log.say("piece_moved", f"{text}.", player=piece.player, path=route)
    if enemy and attacks:
        yield from _fight(board, log, piece, enemy)
    _carry_on(board, log)


def choose_attacker(board: Board, name: str) -> Piece:
    mine = [p for p in board.on(board.map.square(name)) if p.player == board.to_move]
    if not mine or not board.enemy_of(mine[0]):
        raise Refusal(
            f"Player {board.to_move} shares {name} with no enemy.",
            suggest("board move", "To attack, move onto one"),
        )
    return mine[0]


def attack(board: Board, log: Log, piece: Piece) -> Action[None]:
    """From a square that is already shared, which costs none of the move (ruling)."""
    enemy = board.enemy_of(piece)
    assert enemy
    text = f"Player {piece.player}'s {piece.type} attacks player {enemy.player}'s {enemy.type}"
    log.say("piece_attacked", f"{text} on {name_of(piece.square)}.", player=piece.player)
    yield from _fight(board, log, piece, enemy)
    _carry_on(board, log)


def _fight(board: Board, log: Log, attacker: Piece, defender: Piece) -> Action[None]:
    """Each side rolls a d6 and the lower is removed. Ties are rolled again (ruling)."""
    # Attacking ends that figure's move (house).
    attacker.attacked, board.turns_since_fight = True, 0
    while True:
        scores = []
        for key, piece in (("attack", attacker), ("defence", defender)):
            bonus = board.bonus_for(piece.type, piece.square)
            text = f", {key} (+{bonus} on its own ground)" if bonus else f", {key}"
            scores.append(bonus + (yield from _die(board, key, piece.player, text)))
        if scores[0] != scores[1]:
            break
        log.say("tied", f"{scores[0]} each. Roll again.")
    loser = defender if scores[0] > scores[1] else attacker
    board.pieces = [piece for piece in board.pieces if piece is not loser]
    text = f"{scores[0]} against {scores[1]}: player {loser.player}'s {loser.type} is removed."
    log.say("piece_removed", text, player=loser.player, square=name_of(loser.square))


def who_resigns(board: Board, player: int | None) -> int:
    playing = sorted({piece.player for piece in board.pieces})
    if player is None:
        people = [each for each in playing if each not in board.computers]
        player = board.to_move if board.to_move in people else people[0]
    if player not in playing:
        raise Refusal(
            f"Player {player} is not in the game. Choose from {words.listed(map(str, playing))}."
        )
    return player


def resign(board: Board, log: Log, player: int) -> None:
    board.pieces = [piece for piece in board.pieces if piece.player != player]
    log.say("resigned", f"Player {player} resigns.", player=player)
    if not _won(board, log) and board.to_move == player:
        _next_player(board)


def _won(board: Board, log: Log) -> bool:
    playing = {piece.player for piece in board.pieces}
    if len(playing) == 1:
        board.winner, board.to_move, board.pips = playing.pop(), None, 0
        log.say("board_won", f"Player {board.winner} wins.", player=board.winner)
    return board.winner is not None


def _carry_on(board: Board, log: Log) -> None:
    if _won(board, log) or (board.pips and paths.can_move(board)):
        return
    if board.pips:
        log.say("pips_lost", f"Nobody can move: {words.counted(board.pips, 'square')} lost.")
    _next_player(board)


def _next_player(board: Board) -> None:
    playing = sorted({piece.player for piece in board.pieces})
    board.to_move = next((each for each in playing if each > (board.to_move or 0)), playing[0])
    board.pips = 0
    board.turns_since_fight += 1
    for piece in board.pieces:
        piece.left, piece.attacked = [], False
