"""Holding an import to the bounds on its fields, and its records to agreeing with each other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec

from campaign.board.state import GROUND, MOST_PLAYERS, MOST_SQUARES, OWN_GROUND, Board
from campaign.content.charts import MOST_IN_A_GROUP
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.game import Game
from campaign.rules.model.options import read_option
from campaign.rules.model.roster import Campaign, GameRecord, Reaper
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.saved import OnImport
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS, JobBoard
from campaign.rules.model.story import Actor
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import UNPRINTABLE, fold
from campaign.rules.wording.notation import ranges
from campaign.rules.wording.words import quoted
from campaign.store.ledger import Ledger
from campaign.store.patches import crossed, outward
from campaign.store.records import Images, images_of, kind_of


class Unsound(Refusal):
    """Says which value no play could have given."""


def _within(number: int, what: str, high: int, low: int = 0) -> None:
    if not low <= number <= high:
        raise Unsound(f"{what} is {number}, and must be from {low} to {high}")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Unsound(otherwise)


def _leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield "", name
            # The option `dice` says who rolls them.
            yield from _leaves(each, "" if key == "options" and isinstance(each, str) else name)
    elif isinstance(value, list):
        for each in value:
            yield from _leaves(each, key)
    else:
        yield key, value


def _check_content(content: Any) -> None:
    """The types of a frozen scenario or rulebook bound its numbers, but not its dice or text."""
    for key, value in _leaves(content):
        if not isinstance(value, str):
            continue
        lines = value if key == "name" else value.replace("\n", "")
        _require(not UNPRINTABLE.search(lines), "a game's scenario has a control character")
        if key in ("count", "zombies", "humans"):
            _within(parse_dice(value).highest, "a group's size", MOST_IN_A_GROUP)
        elif key in ("dice", "entry_dice"):
            parse_dice(value)
        elif key in ("turns", "roll"):
            ranges(value)


class Audit:
    """Checks a campaign as it stands, and as each undo or redo would leave it."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.taken = Counter(step.command.name for step in ledger.steps(2**62))
        self.thaw = cache(ledger.thaw)
        self.bounded: Callable[[Any], Any] = cache(self._bounded)
        self.boards = ledger.frozen_like("jobs:")

    def _bounded(self, kind: Any) -> Any:
        """The same type, with each `OnImport` in it made a bound that msgspec holds to."""
        if isinstance(kind, OnImport):
            steps = sum(self.taken[name] for name in kind.by or self.taken)
            least, most = kind.meta.ge, (kind.meta.le or 0) + kind.growth * steps
            return msgspec.Meta(ge=least, le=most) if kind.growth else kind.meta
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            fields = [(each.name, self.bounded(each.type)) for each in msgspec.structs.fields(kind)]
            return msgspec.defstruct(kind.__name__, fields)
        origin: Any = Union if get_origin(kind) is UnionType else get_origin(kind)
        if origin in (Annotated, Union, dict, list, tuple):
            return origin[tuple(map(self._bounded, get_args(kind)))]
        return kind

    def _in_bounds(self, key: str, record: Any) -> None:
        try:
            msgspec.convert(record, self.bounded(type(record)), from_attributes=True)
        except msgspec.ValidationError as error:
            fault, _, place = str(error).rpartition("`$")
            number = re.match(r"Expected `(?:int|float)` ([<>])= (\S+)", fault)
            why = "is empty, too long or cannot be shown"
            if number:
                why = f"must be at {'most' if number[1] == '<' else 'least'} {number[2]}"
            raise Unsound(f"{key}{place.rstrip('`')} {why}") from None

    def run(self) -> None:
        for content in self.ledger.all_frozen().values():
            _check_content(content)
        live: Images = images_of(self.ledger.world())
        live |= {f"record/{record.number}": record for record in self.ledger.records()}
        self._check(live, live)
        for key in self.boards:
            self._in_bounds("a job board", board := self.thaw(key, JobBoard))
            numbers = [job.number for job in board.jobs]
            _require(numbers == list(range(1, JOBS + 1)), "a job board's jobs are misnumbered")
            for job in board.jobs:
                self.thaw(job.scenario, Scenario)
        head = self.ledger.desk().head
        _within(self.ledger.desk().revision, "the revision", 2**53)
        patches_of = lru_cache(maxsize=1)(self.ledger.patches)
        for way in outward(head, self.taken.total()):
            state = dict(live)
            for number, images in crossed(self.ledger.get, way, patches_of):
                patches = patches_of(number)
                changed = {
                    key: msgspec.convert(_less_old_notes(image, patches[key]), kind_of(key))
                    for key, image in images.items()
                }
                state = {key: each for key, each in (state | changed).items() if each is not None}
                self._check(state, changed)

    def _check(self, state: Images, changed: Images) -> None:
        if any(key != "game" for key in changed):
            _agreement(state)
        for key, record in changed.items():
            if record is not None:
                self._in_bounds(key, record)
            if isinstance(record, Campaign):
                _options(record.options)
                built = record.camp.buildings if record.camp else []
                _require(len(set(built)) == len(built), "a building is there twice")
                _story(record, state)
            elif isinstance(record, Reaper):
                _require(key == f"reaper/{record.id}", f"{record.name} has another's number")
            elif isinstance(record, Board):
                _board(record)
            elif isinstance(record, GameRecord):
                _require(key == f"record/{record.number}", "a game has another's number")
                self.thaw(record.scenario, Scenario)
                _reapers(state, (each.reaper for each in record.team))
        if game := state.get("game"):
            self._game(game, state)

    def _game(self, game: Game, state: Images) -> None:
        _within(game.serial, "the game's number", state["campaign"].games_started, 1)
        scenario = self.thaw(game.scenario, Scenario)
        types = self.thaw(game.rulebook, Rulebook).types | scenario.types
        _options(game.options)
        if game.job_board or game.job:
            _require(game.job_board in self.boards, "the game's job board is missing")
        for number in game.happened:
            _within(number, "an event's number", len(scenario.events) - 1)
        packs = game.nasties + game.waiting + game.at_barricades + game.blips
        packs += [game.wave] if game.wave else []
        for pack in packs:
            _require(pack.type in types, f"there is no nasty {quoted(pack.type)}")
        for number, figure in enumerate(game.figures):
            _require(figure.number == number, f"{figure.name} is out of order")
            _require((figure.reaper is None) != (figure.side == "reaper"), "a side is wrong")
        holders: list[Any] = [*game.figures, *packs, *game.kills]
        _reapers(state, (each.reaper for each in holders))
        numbers = [game.on_card, *(f.carrying for f in game.figures), *(k.by for k in game.kills)]
        numbers += [n for feat in game.feats for n in (feat.by, feat.other)]
        numbers += [*(each.by for each in game.owed), *(each.bond for each in game.figures)]
        for named in (*numbers, *game.recovered):
            _within(named or 0, "a figure's number", len(game.figures) - 1)


def _agreement(state: Images) -> None:
    played = state["campaign"].games_played
    numbers = sorted(each.number for each in state.values() if isinstance(each, GameRecord))
    _require(
        len(numbers) == played and numbers == list(range(1, played + 1)),
        f"games_played is {played}, but {len(numbers)} games are recorded",
    )
    _within(played, "games_played", state["campaign"].games_started)
    names = [fold(each.name) for each in state.values() if isinstance(each, Reaper)]
    _require(len(set(names)) == len(names), "two Reapers have one name")


def _story(campaign: Campaign, state: Images) -> None:
    camp, story = campaign.camp, campaign.story
    _require((camp is None) == (story is None), "a camp and its story go together")
    if not (camp and story):
        return
    _require(len(story.here) == camp.people, "the camp's people are not all named")
    deeds = story.deeds + story.last
    casts = [each.cast for each in story.later] + ([story.event.cast] if story.event else [])
    actors = [
        *(a for cast in casts for a in cast.values()),
        *filter(None, (d.other for d in deeds)),
    ]
    places = [*(each.where for each in deeds), *(each.place for each in story.promised)]
    actors += [Actor("place", number) for number in places if number is not None]
    ids = [*(d.doer for d in deeds), *(n for p in story.people for n in (p.reaper, p.brought_by))]
    ids += [number for place in story.places for number in place.fell]
    for actor in actors:
        if actor.kind in ("reaper", "fallen"):
            ids.append(actor.number)
        else:
            among = {"place": len(story.places), "foe": len(story.foes)}
            _within(actor.number, "a role's number", among.get(actor.kind, len(story.people)) - 1)
    _reapers(state, ids)
    _require(all(p.reaper for p in story.people if p.status == "reaper"), "a recruit is missing")
    if story.event:
        _within(story.event.default, "the event's default", len(story.event.choices) - 1)


def _less_old_notes(image: Any, patch: Any) -> Any:
    """Each note is checked once, by the step that brings it, and not again at every other."""
    if not isinstance(patch, dict):
        return image
    match patch.get("notes", ["items", 0, {}]):
        case ["items", _, items]:
            return image | {"notes": [image["notes"][int(n)] for n in items]}
    return image


def _reapers(state: Images, ids: Iterable[int | None]) -> None:
    for number in ids:
        _require(number is None or f"reaper/{number}" in state, f"there is no Reaper {number}")


def _options(options: dict[str, str]) -> None:
    for setting in options.items():
        _require(read_option(*setting) == setting, f"the option {quoted(setting[0])} is misspelt")


def _board(board: Board) -> None:
    rows = board.map.rows
    _within(len(rows), "the map's height", MOST_SQUARES, 1)
    row = re.compile(f"[{''.join(GROUND)}1-{MOST_PLAYERS}]{{{min(len(rows[0]), MOST_SQUARES)}}}")
    _require(all(map(row.fullmatch, rows)), "the board's map is not whole")
    _within(len(board.pieces), "the number of pieces", MOST_SQUARES**2, 1)
    players = [*board.computers, board.to_move, board.winner, *(p.player for p in board.pieces)]
    for player in players:
        _within(1 if player is None else player, "a player's number", board.players, 1)
    for piece in board.pieces:
        _require(piece.type in OWN_GROUND, f"there is no piece {quoted(piece.type)}")
        _within(piece.square[0], "a piece's column", board.map.width - 1)
        _within(piece.square[1], "a piece's row", len(rows) - 1)
