"""Holding saved values to the bounds that typed ones have, and to agreeing with each other."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, get_args

import msgspec

from campaign.board.state import GROUND, MOST_PLAYERS, MOST_SQUARES, OWN_GROUND, Board
from campaign.content.charts import MOST_IN_A_GROUP
from campaign.rules.camp.downtime import STATS
from campaign.rules.chance.dice import parse_dice
from campaign.rules.corrections import MOST_NASTIES, MOST_STAT, MOST_TALLY
from campaign.rules.model.game import Figure, Game
from campaign.rules.model.options import read_option
from campaign.rules.model.roster import Campaign, GameRecord, Reaper
from campaign.rules.model.rulebook import Numbers, Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS, Camp, JobBoard
from campaign.rules.model.stores import COUNTED, Stores
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import LONGEST_NAME, LONGEST_TEXT, UNPRINTABLE, clean_text, fold
from campaign.rules.wording.notation import ranges
from campaign.rules.wording.words import quoted
from campaign.store.ledger import Ledger
from campaign.store.patches import crossed, outward
from campaign.store.records import Images, images_of, kind_of

# A name may have been given a number, or "(returned)".
NAME_ROOM = LONGEST_NAME + 16
MOST_COUNT = 10**9
# The most that any house rule allows: the rules that a wound was taken under may be long gone.
MOST_WOUNDS: int = get_args(Numbers.__annotations__["wounds_out"])[1].le


class Unsound(Refusal):
    """Says which value no play could have given."""


def _within(number: int, what: str, high: int, low: int = 0) -> None:
    if not low <= number <= high:
        raise Unsound(f"{what} is {number}, and must be from {low} to {high}")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Unsound(otherwise)


def _names(*names: str | None, longest: int = NAME_ROOM) -> None:
    for name in filter(None, names):
        try:
            clean_text(name, "name", longest)
        except Refusal:
            raise Unsound(f"{quoted(name)[1:-1]!a} is too long or cannot be shown") from None


def _leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield "", name
            yield from _leaves(each, name)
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
        self.steps = ledger.steps(2**62)
        self.thaw = lru_cache(maxsize=None)(ledger.thaw)
        frozen = ledger.all_frozen().values()
        self.boards = ledger.frozen_like("jobs:")
        for content in frozen:
            _check_content(content)
        # Play can carry a value past what may be typed, but only so far with each step.
        taken = Counter(step.command.name for step in self.steps)
        self.most_stat = MOST_STAT + taken["improve"] + taken["cure"]
        self.most_aim = MOST_STAT + 2 * MOST_STAT * taken["aim"]
        self.growth = MOST_NASTIES * len(self.steps)
        self.most_tally = MOST_TALLY + MOST_NASTIES * (taken["finish"] + taken["record"])

    def run(self) -> None:
        live: Images = images_of(self.ledger.world())
        live |= {f"record/{record.number}": record for record in self.ledger.records()}
        self._check(live, live)
        for key in self.boards:
            self._jobs(self.thaw(key, JobBoard))
        head = self.ledger.desk().head
        _within(self.ledger.desk().revision, "the revision", 2**53)
        patches_of = lru_cache(maxsize=1)(self.ledger.patches)
        for way in outward(head, len(self.steps)):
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
        campaign = state["campaign"]
        if any(key != "game" for key in changed):
            self._agreement(state)
        for key, record in changed.items():
            if isinstance(record, Campaign):
                self._campaign(record)
            elif isinstance(record, Reaper):
                _require(key == f"reaper/{record.id}", f"{record.name} has another's number")
                self._reaper(record)
            elif isinstance(record, Board):
                _board(record)
            elif isinstance(record, GameRecord):
                _require(key == f"record/{record.number}", "a game has another's number")
                self._record(record, state)
        if game := state.get("game"):
            _within(game.serial, "the game's number", campaign.games_started, 1)
            self._game(game, state)

    def _agreement(self, state: Images) -> None:
        played = state["campaign"].games_played
        numbers = sorted(each.number for each in state.values() if isinstance(each, GameRecord))
        _require(
            len(numbers) == played and numbers == list(range(1, played + 1)),
            f"games_played is {played}, but {len(numbers)} games are recorded",
        )
        names = [fold(each.name) for each in state.values() if isinstance(each, Reaper)]
        _require(len(set(names)) == len(names), "two Reapers have one name")

    def _campaign(self, campaign: Campaign) -> None:
        _require(bool(campaign.name), "the campaign has no name")
        _names(campaign.name, campaign.following)
        _within(campaign.seed, "the seed", 10**18, -(10**18))
        _within(campaign.games_started, "games_started", MOST_COUNT, campaign.games_played)
        for field in ("rolls", "board_rolls", "intelligence"):
            _within(getattr(campaign, field), field, MOST_COUNT)
        self._stores(campaign.stores)
        _options(campaign.options)
        told = [*campaign.endings.values(), *(c for each in campaign.clues.values() for c in each)]
        _prose(told)
        if campaign.camp:
            self._camp(campaign.camp)

    def _camp(self, camp: Camp) -> None:
        _names(*camp.buildings, *camp.lost)
        _require(len(set(camp.buildings)) == len(camp.buildings), "a building is there twice")
        for field in ("season", "week"):
            _within(getattr(camp, field), f"the {field}", MOST_STAT + self.growth, 1)
        for field in ("people", "threat", "began_with"):
            _within(getattr(camp, field), f"the camp's {field}", MOST_STAT + self.growth)
        for field in ("rests", "jobs_won"):
            _within(getattr(camp, field), f"the camp's {field}", len(self.steps))

    def _jobs(self, board: JobBoard) -> None:
        numbers = [job.number for job in board.jobs]
        _require(numbers == list(range(1, JOBS + 1)), "a job board's jobs are misnumbered")
        for job in board.jobs:
            _names(job.name, job.goal, job.site, job.twist)
            _prose([job.twist_effect])
            _require(0 <= job.chance <= 1, f"the chance of {job.name} is not from 0 to 1")
            self.thaw(job.scenario, Scenario)

    def _stores(self, stores: Stores) -> None:
        _names(*stores.weapons)
        for key in COUNTED:
            _within(stores.count(key), key, MOST_STAT + self.growth)

    def _person(self, person: Reaper | Figure) -> None:
        _require(bool(person.name), "a figure has no name")
        _names(person.name, person.weapon, *person.skills)
        _prose([person.fate])
        for stat in STATS:
            _within(getattr(person, stat), f"{person.name}'s {stat}", self.most_stat)
        _within(person.wounds, f"{person.name}'s wounds", MOST_WOUNDS)

    def _reaper(self, reaper: Reaper) -> None:
        self._person(reaper)
        _names(reaper.rank, reaper.role, reaper.nickname, *(each.name for each in reaper.injuries))
        _within(reaper.bed, f"{reaper.name}'s weeks in bed", MOST_NASTIES)
        _within(reaper.id, f"{reaper.name}'s id", MOST_COUNT, 1)
        for field in ("xp", "kills", "games"):
            _within(getattr(reaper, field), f"{reaper.name}'s {field}", self.most_tally)

    def _record(self, record: GameRecord, state: Images) -> None:
        self.thaw(record.scenario, Scenario)
        _names(record.name, *record.objectives, *(each.name for each in record.team))
        _names(*record.notes, longest=LONGEST_TEXT)
        _prose([*record.clues, *(each.fate for each in record.team)])
        _reapers(state, (each.reaper for each in record.team))
        counts = [n for each in record.team for n in (each.kills, each.wounds, each.xp)]
        for count in (*counts, *record.zombies_by_turn, record.turns or 0, record.serial):
            _within(count, f"a count in game {record.number}", self.most_tally + self.growth)

    def _game(self, game: Game, state: Images) -> None:
        scenario = self.thaw(game.scenario, Scenario)
        types = self.thaw(game.rulebook, Rulebook).types | scenario.types
        _options(game.options)
        _require(
            not game.job_board or game.job_board in self.boards, "the game's job board is missing"
        )
        if game.job is not None:
            _require(bool(game.job_board), "the game's job is on no board")
            _within(game.job, "the job's number", JOBS, 1)
        for number in game.recovered:
            _within(number, "a figure's number", len(game.figures) - 1)
        _names(*game.entries, *game.searches, *game.settled)
        _names(*game.opened, *game.dropped, *game.fetched)
        _within(game.din, "the noise owed", len(self.steps))
        for number in game.happened:
            _within(number, "an event's number", len(scenario.events) - 1)
        for times in game.heard.values():
            _within(times, "how often a line was told", MOST_COUNT)
        _names(*game.notes, *(flare.where for flare in game.burning), longest=LONGEST_TEXT)
        _within(game.turn, "the turn", 1000 + len(self.steps), 1)
        _within(game.clues, "clues", MOST_STAT + self.growth)
        self._stores(game.stores)
        packs = game.nasties + game.waiting + game.at_barricades
        for pack in packs:
            _require(pack.type in types, f"there is no nasty {quoted(pack.type)}")
            _names(pack.name, pack.where)
        for count in (*(p.count for p in packs), *game.searches.values(), *game.zombies_by_turn):
            _within(count, "a count on the table", MOST_NASTIES + self.growth)
        for number, figure in enumerate(game.figures):
            self._person(figure)
            _names(figure.aim_at, *figure.holding)
            _within(figure.xp, f"{figure.name}'s xp", MOST_STAT + self.growth)
            _require(figure.number == number, f"{figure.name} is out of order")
            _require((figure.reaper is None) != (figure.side == "reaper"), "a side is wrong")
            _within(figure.aim, f"{figure.name}'s aim", self.most_aim)
            _within(figure.kills, f"{figure.name}'s kills", MOST_NASTIES + len(self.steps))
            _within(figure.gunfire, f"{figure.name}'s gunfire", MOST_STAT * len(self.steps))
        _names(*(kill.name for kill in game.kills))
        holders: list[Any] = [*game.figures, *packs, *game.kills]
        _reapers(state, (each.reaper for each in holders))
        numbers = [game.on_card, *(f.carrying for f in game.figures), *(k.by for k in game.kills)]
        for number_named in numbers:
            _within(number_named or 0, "a figure's number", len(game.figures) - 1)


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


def _prose(texts: Iterable[str]) -> None:
    _require(not UNPRINTABLE.search("".join(texts).replace("\n", "")), "a text cannot be shown")


def _options(options: dict[str, str]) -> None:
    for setting in options.items():
        _require(read_option(*setting) == setting, f"the option {quoted(setting[0])} is misspelt")


def _board(board: Board) -> None:
    rows = board.map.rows
    _prose([board.map.name])
    _within(len(rows), "the map's height", MOST_SQUARES, 1)
    row = re.compile(f"[{''.join(GROUND)}1-{MOST_PLAYERS}]{{{min(len(rows[0]), MOST_SQUARES)}}}")
    _require(all(map(row.fullmatch, rows)), "the board's map is not whole")
    _within(board.players, "the number of players", MOST_PLAYERS, 2)
    _within(board.pips, "the squares to move", 6)
    _within(board.bonus, "the board's bonus", MOST_STAT)
    _within(board.turns_since_fight, "the board's turn", MOST_COUNT)
    _within(len(board.pieces), "the number of pieces", MOST_SQUARES**2, 1)
    players = [*board.computers, board.to_move, board.winner, *(p.player for p in board.pieces)]
    for player in players:
        _within(1 if player is None else player, "a player's number", board.players, 1)
    for piece in board.pieces:
        _require(piece.type in OWN_GROUND, f"there is no piece {quoted(piece.type)}")
        _within(piece.square[0], "a piece's column", board.map.width - 1)
        _within(piece.square[1], "a piece's row", len(rows) - 1)
