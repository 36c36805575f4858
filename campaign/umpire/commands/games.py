"""Commands that begin, end or annotate a game."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar, cast

import msgspec
from msgspec.structs import replace

from campaign.content.library import Library
from campaign.content.missions.scenarios import (
    GENERATED,
    all_scenarios,
    find_scenario,
    read_scenario,
    readable,
)
from campaign.rules.battle.table import Table
from campaign.rules.camp import events, links, muster, retreat, week
from campaign.rules.camp.homecoming.debrief import debrief
from campaign.rules.camp.homecoming.fates import who_was_left
from campaign.rules.camp.homecoming.recorded_results import check_told, claim
from campaign.rules.camp.homecoming.recording import as_begun, recount
from campaign.rules.chance.questions import Action, Choice, yes_or_no
from campaign.rules.mission import reloading, setup
from campaign.rules.model.options import check_for_one_game
from campaign.rules.model.roster import Crew, GameRecord, Result
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import clean_name, clean_text, pick, same
from campaign.umpire import dealing, missions
from campaign.umpire.commands.base import Command, Effect, Form
from campaign.umpire.scene import Scene

C = TypeVar("C", "Start", "Record")


def _freeze(
    scene: Scene, scenario: Scenario, in_play: Sequence[str] = (), job: int | None = None
) -> tuple[str, str]:
    told = muster.with_the_week(scene.crew, muster.as_told(scene.world.campaign, scenario))
    rules = scene.rules.rulebook(told, in_play)
    if job or scene.world.campaign.camp:
        rules = scene.rules.for_a_season(rules)
    return scene.ledger.freeze(told), scene.ledger.freeze(rules)


def _source(library: Library, path: Path) -> str:
    """How to find a scenario again: its name if it is on the shelf, which may move."""
    keys = [key for key, each in library.scenario_files.paths.items() if each == path]
    return keys[0] if keys else str(path.absolute()).encode(errors="replace").decode()


def _prepared(scene: Scene, command: C) -> C:
    """With its scenario and rules frozen, and in a season its week's board."""
    crew = scene.between_games()
    job = (
        dealing.job_number(scene.library(), command.scenario)
        if command.job is None
        else command.job
    )
    if job is not None:
        dealing.check_number(job)
        job_board = dealing.deal(scene, confirmed=True)
        plan = scene.thaw(dealing.jobs_on(scene, job_board)[job - 1].scenario, Scenario)
    else:
        plan = command.read(scene)
        job_board = dealing.deal(scene, confirmed=False) if crew.running else ""
        job, plan = missions.as_a_job(scene, plan, job_board)
    scenario, rulebook = _freeze(scene, plan, job=job)
    return replace(command, scenario=scenario, rulebook=rulebook, job_board=job_board, job=job)


def _mustered(scene: Scene, command: "Start | Record") -> tuple[Crew, Scenario]:
    """The camp and the scenario: as frozen, or from the files if the command is not prepared."""
    crew = scene.between_games()
    if command.rulebook:
        crew = Crew(
            scene.frozen_rules(command.rulebook),
            crew.campaign,
            crew.roster,
            scene.log,
            crew.read_results,
        )
    else:
        scene.rules.require("rulebook")
    plan = scene.thaw(command.scenario, Scenario) if command.rulebook else command.read(scene)
    links.check_unlocked(crew, plan)
    return crew, plan


def _lay_table(
    scene: Scene, command: "Start | Record", crew: Crew, plan: Scenario, options: dict[str, str]
) -> Table:
    charts = scene.thaw(command.rulebook, Rulebook).charts
    game = scene.world.game = muster.begin_game(crew, plan, options, command.job, charts)
    game.scenario, game.rulebook = command.scenario, command.rulebook
    game.job_board = command.job_board
    return scene.table


def _close(scene: Scene, result: Result | None, left: list[str] | None = None) -> Action[None]:
    jobs = dealing.jobs_on(scene, scene.require_game().job_board)
    crew, library = scene.crew, scene.library().lenient
    # Only his own have conditions, and reading ours would slow every debrief.
    shelf = library.scenario_files
    his = [path for key, path in shelf.paths.items() if shelf.is_own(key)]
    shut = [each for each in readable(library, his) if each.when and links.why_locked(crew, each)]
    scene.records.append((yield from debrief(crew, scene.table, result, jobs, left)))
    scene.world.game = None
    for each in (each for each in shut if not links.why_locked(crew, each)):
        play = suggest("start", "To play it", scenario=each.name)
        scene.say("mission_opened", f"A new mission is open: {each.name}.", play)


class Start(Command, frozen=True, tag="start"):
    """`scenario` is a name or a path, and once prepared a digest, like `rulebook`."""

    kind = "game"
    title = "the start of the game"
    on_page = True
    withheld = ("options", "rulebook", "source", "job_board", "job")

    scenario: str
    # Their names, or those as they were typed.
    team: tuple[str, ...] | str | None = None
    options: dict[str, str] = {}
    rulebook: str = ""
    source: str = ""
    job_board: str = ""
    job: int | None = None

    def read(self, scene: Scene) -> Scenario:
        return read_scenario(scene.library(), find_scenario(scene.library(), self.scenario))

    def prepared(self, scene: Scene) -> "Start":
        prepared, library = _prepared(scene, self), scene.library()
        if prepared.job:
            return prepared
        return replace(prepared, source=_source(library, find_scenario(library, self.scenario)))

    def check(self, scene: Scene) -> Effect:
        crew, plan = _mustered(scene, self)
        for key in self.options:
            check_for_one_game(key)
        if self.team is None:
            team, why = muster.usual_team(crew, plan, self.job)
        else:
            team, why = muster.named_team(crew, plan, self.team), None

        def start() -> Action[None]:
            table = _lay_table(scene, self, crew, plan, self.options)
            table.game.source = self.source
            yield from setup.set_up(table, team, crew.returned, why)
            for job in dealing.jobs_on(scene, self.job_board):
                if job.number == self.job:
                    retreat.tell_terms(table, job)
            events.remind(crew)

        return start

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        library = scene.library()
        for key, each in ({} if scene.world.game else all_scenarios(library)).items():
            name = each.name if same(each.name, library.scenario_files.paths) == key else key
            yield Form(cls(name), f"Start {each.name}", target=each.name)


class Finish(Command, frozen=True, tag="finish"):
    kind = "game"
    title = "the debrief"
    on_page = True
    offered = "End the game and hold the debrief"

    def check(self, scene: Scene) -> Effect:
        scene.require_game()
        return lambda: _close(scene, None)


class Abandon(Command, frozen=True, tag="abandon"):
    kind = "game"
    on_page = True
    offered = "Abandon the game, with no effect"

    def caution(self, scene: Scene) -> Choice | None:
        text = f"Abandon {scene.table.scenario.name}? Nothing that happened in it will count."
        return yes_or_no("abandon", text, False)

    def check(self, scene: Scene) -> Effect:
        name = scene.table.scenario.name

        def abandon() -> Action[None]:
            scene.say("abandoned", f"{name} is abandoned, with no effect.")
            scene.world.game = None
            if number := events.kept_choice(scene.crew):
                yield from week.choose(scene.crew, number)

        return abandon


class Record(Command, frozen=True, tag="record"):
    kind = "game"
    title = "the recorded game and its debrief"
    on_page = True
    withheld = ("told", "result", "rulebook", "job_board", "job")
    scenario: str
    told: dict[str, str] = {}
    result: str | None = None
    # Who played, where that is known as names and not as words.
    team: tuple[str, ...] | None = None
    rulebook: str = ""
    job_board: str = ""
    job: int | None = None

    def read(self, scene: Scene) -> Scenario:
        """A game fought away from the program need not be one of its scenarios."""
        library = scene.library()
        titles = [each.name for each in all_scenarios(library).values()]
        if library.scenario_files.exactly(self.scenario) or same(
            self.scenario, [*titles, GENERATED]
        ):
            return read_scenario(library, find_scenario(library, self.scenario))
        return Scenario(clean_name(self.scenario))

    def prepared(self, scene: Scene) -> "Record":
        return _prepared(scene, self)

    def check(self, scene: Scene) -> Effect:
        crew, plan = _mustered(scene, self)
        muster.fittest(crew, plan)
        team = muster.named_team(crew, plan, self.team) if self.team else None
        result = cast(Result, pick(self.result, ("won", "lost"), "result")) if self.result else None

        def record() -> Action[None]:
            table = _lay_table(scene, self, crew, plan, {})
            check_told(table, self.told)
            yield from recount(crew, table, self.told, team)
            ended = yield from claim(crew, table, self.told, result)
            one_by_one = as_begun(self.told, "who_left")
            left = None if one_by_one else (yield from who_was_left(table, ended))
            yield from _close(scene, ended, left)

        return record

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        yield Form(cls("On paper"), "Record a game played on paper")


class Reload(Command, frozen=True, tag="reload"):
    kind = "correction"

    def check(self, scene: Scene) -> Effect:
        game, library = scene.require_game(), scene.library()
        # A job has no file, so only its rules can be brought up to date.
        scenario = scene.table.scenario
        if game.source:
            scenario = read_scenario(library, find_scenario(library, game.source))
        old, in_play = scene.table.scenario, reloading.types_in_play(game)
        scenario = reloading.keeping_nasties(scene.table, scenario)
        scene.rules.require("rulebook")

        def reload() -> None:
            judged = muster.conditional(scene.table.rules.charts, old)
            game.scenario, game.rulebook = _freeze(scene, scenario, in_play)
            table = scene.table
            rows = muster.conditional(table.rules.charts, table.scenario)
            muster.judge_conditions(scene.crew, game, rows, judged)
            reloading.carry_over(table, old)

        return reload


class Note(Command, frozen=True, tag="note"):
    on_page = True

    text: str
    number: int | None = None

    def check(self, scene: Scene) -> Effect:
        text, played = clean_text(self.text, "note"), scene.world.campaign.games_played
        game = scene.world.game if self.number in (None, played + 1) else None
        number = played if self.number is None else self.number
        if not game and not 1 <= number <= played:
            raise Refusal(
                f"There is no game {number or 'yet'} to take a note. Played so far: {played}."
            )

        def note() -> None:
            if game:
                game.notes.append(text)
                scene.say("noted", f"Noted: {text}")
                return
            finished = msgspec.convert(scene.ledger.get(f"record/{number}"), GameRecord)
            finished.notes.append(text)
            scene.records.append(finished)
            scene.say("noted", f"Noted for game {number}: {text}")

        return note
