"""The `state` that every reply carries."""

import msgspec

from campaign.board.state import Board, name_of
from campaign.rules.battle import objectives, wounds
from campaign.rules.battle.table import Table
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Reaper
from campaign.umpire.reply import Json
from campaign.umpire.scene import Scene


class Rosters:
    """The roster as plain values, made again only when it is another list."""

    def __init__(self) -> None:
        self._last: tuple[list[Reaper], list[Json]] = ([], [])

    def plain(self, roster: list[Reaper]) -> list[Json]:
        if roster is not self._last[0]:
            self._last = roster, msgspec.to_builtins(roster)
        return self._last[1]


def state_of(scene: Scene, rosters: Rosters, revision: int) -> Json:
    campaign, game, board = scene.world.campaign, scene.world.game, scene.world.board
    return {
        "campaign": campaign.name,
        "revision": revision,
        "games_played": campaign.games_played,
        "clues": campaign.intelligence + (game.clues if game else 0),
        "roster": rosters.plain(scene.world.roster),
        "game": _game(scene.table) if game else None,
        "board": _board(board) if board else None,
    }


def _game(table: Table) -> Json:
    game = table.game
    return {
        "scenario": table.scenario.name,
        "turn": game.turn,
        "turns": table.scenario.turns,
        "over": game.over,
        "night": table.night,
        "lights": table.lights,
        "initiative": table.options["initiative"],
        "on_card": None if game.on_card is None else game.figures[game.on_card].name,
        "zombies": game.zombies,
        "waiting": sum(pack.count for pack in game.waiting),
        "nasties": [{"type": p.type, "name": p.name, "count": p.count} for p in game.nasties],
        "flares": game.stores.flares,
        "kits": game.stores.kits,
        "weapons": game.stores.weapons,
        "entry_points": game.entries,
        "places": [place.name for place in table.scenario.places],
        "objectives": [
            {
                "name": objective.name,
                "status": objectives.standing(table, objective),
                "progress": list(objectives.progress(table, objective)),
                "optional": objective.optional,
            }
            for objective in table.scenario.objectives
        ],
        "figures": [_figure(table, figure) for figure in game.figures],
    }


def _figure(table: Table, figure: Figure) -> Json:
    plain = (
        "name side status wounds aim aim_at frozen sneaking kills ranged melee cool weapon skills"
    )
    carried = None if figure.carrying is None else table.game.figures[figure.carrying].name
    return {field: getattr(figure, field) for field in plain.split()} | {
        "move": int(wounds.move_of(table, figure)),
        "penalty": wounds.penalty(table, figure),
        "acted": bool(figure.actions) or figure.shaken,
        "carrying": carried,
    }


def _board(board: Board) -> Json:
    return {
        "map": board.map.name,
        "rows": list(board.map.rows),
        "computers": board.computers,
        "to_move": board.to_move,
        "winner": board.winner,
        "pips": board.pips,
        "figures": [
            {"player": piece.player, "type": piece.type, "square": name_of(piece.square)}
            for piece in board.pieces
        ],
    }
