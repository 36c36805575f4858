"""Commands that begin, end or annotate a game."""

from pathlib import Path
from typing import Any, cast

import msgspec

from campaign.content.library import Library
from campaign.content.scenarios import all_scenarios, find_scenario, read_scenario
from campaign.rules.battle.table import Table
from campaign.rules.camp.debrief import debrief
from campaign.rules.camp.recording import recount
from campaign.rules.camp.rumours import truth_of
from campaign.rules.chance.questions import Action
from campaign.rules.mission import setup
from campaign.rules.model.game import Game
from campaign.rules.model.roster import GameRecord, Result
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, clean_text, pick, same
from campaign.umpire.commands.base import handles
from campaign.umpire.scene import Scene


def _freeze(scene: Scene, scenario: Scenario) -> dict[str, Any]:
    if scenario.rumour:
        scenario = scenario.told(truth_of(scene.world.campaign.seed, scenario.rumour))
    freeze = scene.ledger.freeze
    return {"scenario": freeze(scenario), "rulebook": freeze(scene.library().rulebook)}


def _source(library: Library, path: Path) -> str:
    """How to find a scenario again: its name if it is on the shelf, which may move."""
    keys = [key for key, each in library.scenario_files.paths.items() if each == path]
    return keys[0] if keys else str(path.absolute()).encode(errors="replace").decode()


def _prepare_start(scene: Scene, scenario: str, **rest: Any) -> dict[str, Any]:
    scene.between_games()
    library = scene.library()
    path = find_scenario(library, scenario)
    return _freeze(scene, read_scenario(library, path)) | {"source": _source(library, path)} | rest


def _new_game(scene: Scene, scenario: str, rulebook: str) -> Table:
    campaign, plan = scene.world.campaign, scene.thaw(scenario, Scenario)
    if setup.locked(scene.between_games(), plan):
        scene.log.forbid(f"{plan.name} is locked until its rumour's last clue. See rumours.")
    campaign.games_started += 1
    scene.world.game = Game(
        serial=campaign.games_started,
        scenario=scenario,
        rulebook=rulebook,
        options=campaign.options | plan.options,
        kits=campaign.kits,
        flares=campaign.flares + scene.thaw(rulebook, Rulebook).numbers.flares,
    )
    return scene.table


@handles("start", "the start of the game", _prepare_start)
def start(
    scene: Scene,
    scenario: str,
    rulebook: str,
    source: str,
    team: str | None,
    options: dict[str, str],
) -> Action[None]:
    game = _new_game(scene, scenario, rulebook).game
    game.source = source
    game.options |= options
    camp, table = scene.camp, scene.table
    plan = table.scenario
    fielded = setup.fittest(camp, plan) if team is None else setup.named_team(camp, plan, team)
    yield from setup.set_up(table, fielded, camp.returned)


def _close(scene: Scene, result: str | None) -> Action[None]:
    told = cast(Result, pick(result, ("won", "lost"), "result")) if result else None
    scene.records.append((yield from debrief(scene.camp, scene.table, told)))
    scene.world.game = None


@handles("finish", "the debrief")
def finish(scene: Scene) -> Action[None]:
    return _close(scene, None)


@handles("abandon")
def abandon(scene: Scene) -> None:
    scene.say("abandoned", f"{scene.table.scenario.name} is abandoned, with no effect.")
    scene.world.game = None


def _prepare_record(scene: Scene, scenario: str, **rest: Any) -> dict[str, Any]:
    """A game fought away from the program need not be one of its scenarios."""
    library = scene.library()
    titles = [each.name for each in all_scenarios(library).values()]
    if library.scenario_files.exactly(scenario) or same(scenario, titles):
        return _freeze(scene, read_scenario(library, find_scenario(library, scenario))) | rest
    return _freeze(scene, Scenario(clean_name(scenario))) | rest


@handles("record", "the recorded game and its debrief", _prepare_record)
def record(
    scene: Scene, scenario: str, rulebook: str, told: dict[str, str], result: str | None
) -> Action[None]:
    table = _new_game(scene, scenario, rulebook)
    yield from recount(scene.camp, table, told)
    yield from _close(scene, result)


@handles("reload")
def reload(scene: Scene) -> None:
    game, library = scene.table.game, scene.library()
    scenario = read_scenario(library, find_scenario(library, game.source))
    digests = _freeze(scene, scenario)
    if library.problems:
        raise Refusal("\n".join([*library.problems.values(), "Mend that, then reload again."]))
    before = scene.table.scenario.options
    game.scenario, game.rulebook = digests["scenario"], digests["rulebook"]
    game.options |= dict(scenario.options.items() - before.items())
    table = scene.table
    for pack in game.nasties + game.waiting + game.at_barricades:
        if pack.type not in table.types:
            raise Refusal(
                f"The type {pack.type} is in play but not in the files. Put it back first."
            )
    game.entries = {p.name: game.entries.get(p.name, p.at_first) for p in scenario.entry_points}
    game.waiting += [pack for pack in game.at_barricades if pack.where not in game.entries]
    game.at_barricades = [pack for pack in game.at_barricades if pack.where in game.entries]
    scene.say("reloaded", f"{scenario.name} now uses the scenario and rules as they are on disk.")


@handles("note")
def note(scene: Scene, text: str, number: int | None) -> None:
    text, played = clean_text(text, "note"), scene.world.campaign.games_played
    if scene.world.game and number in (None, played + 1):
        scene.world.game.notes.append(text)
        scene.say("noted", f"Noted: {text}")
        return
    number = played if number is None else number
    if not 1 <= number <= played:
        raise Refusal(
            f"There is no game {number or 'yet'} to take a note. Played so far: {played}."
        )
    finished = msgspec.convert(scene.ledger.get(f"record/{number}"), GameRecord)
    finished.notes.append(text)
    scene.records.append(finished)
    scene.say("noted", f"Noted for game {number}: {text}")
