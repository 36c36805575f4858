"""The `state` that every reply carries. It shares the world's lists, so it is only to be read."""

from typing import Literal, TypeVar

from msgspec import Struct

from campaign.board.state import Board, name_of
from campaign.rules.battle import cool, objectives, wounds
from campaign.rules.battle.arriving.placing import entry_number
from campaign.rules.battle.table import Table
from campaign.rules.camp import economy, events
from campaign.rules.chance.fields import EntryState, Side
from campaign.rules.mission.working import left_to_do
from campaign.rules.model.game import Figure, FigureStatus, Lure, Shot, Todo
from campaign.rules.model.roster import Crew, Reaper
from campaign.umpire.scene import Scene

S = TypeVar("S", bound=Struct)


class FigureState(Struct, kw_only=True):
    name: str
    side: Side
    player: str
    status: FigureStatus
    # It is safe, but counts toward no objective.
    retreated: bool
    wounds: int
    aim: int
    aim_at: str | None
    frozen: bool
    sneaking: bool
    kills: int
    ranged: int
    melee: int
    cool: int
    weapon: str | None
    skills: list[str]
    move: int
    penalty: int
    acted: bool
    carrying: str | None
    holding: list[str]
    # The limits of short, medium and long range.
    ranges: tuple[float, float, float] | None
    last_shot: Shot | None
    drawn: bool
    # The fearsome nasties that it has yet to check on sight of.
    unseen: list[str]


class PackState(Struct):
    type: str
    name: str | None
    count: int
    lives: int
    move: float
    # The lives that it has lost.
    hurt: int


class WorkState(Struct):
    place: str
    # Turns of work toward the next time, and how many it takes.
    progress: tuple[int, int]
    spent: bool
    # Turns of work in all, which `set` corrects.
    worked: int


class WaveState(Struct):
    count: int
    where: str
    # As the map numbers it.
    entry: int | None


class ObjectiveState(Struct, kw_only=True):
    name: str
    goal: str
    status: objectives.Standing
    # In words, for the player.
    standing: str
    # How much is done, and how much is wanted.
    progress: tuple[int, int]
    optional: bool


class GameState(Struct, kw_only=True):
    scenario: str
    turn: int
    turns: int | None
    over: bool
    # What the rules would propose if the game ended now.
    result: str | None
    night: bool
    lights: list[str]
    initiative: str
    opposition: str
    on_card: str | None
    # What he has been told to do on the table, and has not played on past.
    todo: list[Todo]
    # Those that he has settled himself this turn.
    shots: int
    zombies: int
    waiting: int
    blips: int
    # What comes as this turn ends.
    wave: WaveState | None
    lure: Lure | None
    # How far anyone sees, in fog or smoke.
    sight: float | None
    # The last turn of the smoke.
    smoke_until: int | None
    work: list[WorkState]
    nasties: list[PackState]
    flares: int
    kits: int
    supplies: int
    weapons: list[str]
    entry_points: dict[str, EntryState]
    places: list[str]
    locked: list[str]
    dropped: list[str]
    objectives: list[ObjectiveState]
    figures: list[FigureState]


class PieceState(Struct):
    player: int
    type: str
    square: str


class BoardState(Struct, kw_only=True):
    map: str
    rows: tuple[str, ...]
    computers: list[int]
    to_move: int | None
    winner: int | None
    pips: int
    figures: list[PieceState]


class ChoiceState(Struct, kw_only=True):
    number: int
    # The label, and then what it costs and gives.
    text: str
    label: str
    terms: str
    # It happens if the week ends first.
    default: bool


class EventState(Struct):
    key: str
    text: str
    cast: list[str]
    choices: list[ChoiceState]


class FoeState(Struct):
    name: str
    met: int
    status: Literal["at large", "dead"]


class CampState(Struct, kw_only=True):
    season: int
    week: int
    supplies: int
    people: int
    threat: int
    buildings: list[str]
    improved: list[str]
    fallen: bool
    event: EventState | None
    foe: FoeState | None


class State(Struct, kw_only=True):
    campaign: str
    revision: int
    games_played: int
    clues: int
    roster: list[Reaper]
    game: GameState | None
    board: BoardState | None
    camp: CampState | None


def state_of(scene: Scene, revision: int) -> State:
    campaign, game, board = scene.world.campaign, scene.world.game, scene.world.board
    camp = campaign.camp
    return State(
        campaign=campaign.name,
        revision=revision,
        games_played=campaign.games_played,
        clues=campaign.intelligence + (game.clues if game else 0),
        roster=scene.world.roster,
        game=_game(scene.table) if game else None,
        board=_board(board) if board else None,
        camp=_camp(Crew(scene.rules, campaign, scene.world.roster, scene.log)) if camp else None,
    )


def _camp(crew: Crew) -> CampState:
    foe, told = crew.story.foe, None
    if (event := events.current(crew)) and not event.chosen:
        choices = [
            _made_from(
                ChoiceState, c, number=n + 1, text=events.in_words(c), default=n == event.default
            )
            for n, c in enumerate(event.choices)
        ]
        told = EventState(event.key, event.text, events.cast_names(crew, event), choices)
    return _made_from(
        CampState,
        economy.require_camp(crew),
        supplies=crew.campaign.stores.supplies,
        event=told,
        foe=FoeState(foe.name, foe.met, "dead" if foe.fate else "at large") if foe else None,
    )


def _made_from(shape: type[S], source: Struct, **derived: object) -> S:
    """Each field that is not derived is the source's own, of the same name."""
    own = {name: getattr(source, name) for name in shape.__struct_fields__ if name not in derived}
    return shape(**own, **derived)


def _game(table: Table) -> GameState:
    game, wave = table.game, table.game.wave
    return GameState(
        scenario=table.scenario.name,
        turn=game.turn,
        turns=table.scenario.turns,
        over=game.over,
        result=objectives.proposed_result(table),
        night=table.night,
        lights=table.lights,
        initiative=table.options["initiative"],
        opposition=table.options["opposition"],
        on_card=None if game.on_card is None else game.figures[game.on_card].name,
        todo=game.todo,
        shots=game.own_shots,
        zombies=game.zombies,
        waiting=sum(pack.count for pack in game.waiting),
        blips=len(game.blips),
        wave=WaveState(wave.count, wave.where, entry_number(table, wave.where)) if wave else None,
        lure=game.lure,
        sight=table.fog,
        smoke_until=game.smoke_until if game.smoke_until >= game.turn else None,
        work=[
            WorkState(
                place.name,
                (game.worked.get(place.name, 0) % place.work.turns, place.work.turns),
                not left_to_do(table, place),
                game.worked.get(place.name, 0),
            )
            for place in table.scenario.places
            if place.work
        ],
        nasties=[_made_from(PackState, pack, move=table.pace(pack)) for pack in game.nasties],
        flares=game.stores.flares,
        kits=game.stores.kits,
        supplies=game.stores.supplies,
        weapons=game.stores.weapons,
        entry_points=game.entries,
        places=[place.name for place in table.scenario.places],
        locked=[place.name for place in table.scenario.places if table.is_locked(place.name)],
        dropped=game.dropped,
        objectives=[
            ObjectiveState(
                name=objective.name,
                goal=objective.goal,
                status=objectives.standing(table, objective),
                standing=objectives.in_words(table, objective),
                progress=objectives.progress(table, objective),
                optional=objective.optional,
            )
            for objective in table.scenario.objectives
        ],
        figures=[_figure(table, figure) for figure in game.figures],
    )


def _figure(table: Table, figure: Figure) -> FigureState:
    weapon = table.rules.weapons.get(figure.weapon or "")
    return _made_from(
        FigureState,
        figure,
        ranges=(weapon.short, weapon.medium, weapon.long) if weapon else None,
        retreated=figure.retreated and figure.status == "safe",
        unseen=list(cool.unseen(table, figure)),
        move=int(wounds.move_of(table, figure)),
        penalty=wounds.penalty(table, figure),
        acted=bool(figure.actions) or figure.shaken,
        carrying=None if figure.carrying is None else table.game.figures[figure.carrying].name,
    )


def _board(board: Board) -> BoardState:
    return BoardState(
        map=board.map.name,
        rows=board.map.rows,
        computers=board.computers,
        to_move=board.to_move,
        winner=board.winner,
        pips=board.pips,
        figures=[PieceState(each.player, each.type, name_of(each.square)) for each in board.pieces],
    )
