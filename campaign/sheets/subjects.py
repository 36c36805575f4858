"""Choosing what a sheet shows: the game in progress, or a scenario under the rules in force."""

from campaign.content.library import Library
from campaign.content.scenarios import load_scenario
from campaign.rules.battle.humans import human_from
from campaign.rules.battle.table import Table
from campaign.rules.camp.rumours import truth_of
from campaign.rules.mission import setup
from campaign.rules.model.game import Game
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Log, Refusal
from campaign.sheets import pages
from campaign.umpire.scene import Scene


def sheet_for(kind: str, library: Library, scene: Scene | None, name: str | None) -> str:
    if kind == "roster":
        assert scene
        return pages.roster(scene.camp)
    playing = scene is not None and scene.world.game is not None and name is None
    if kind == "scenario" and not (name or playing):
        raise Refusal("No game is in progress. Name a scenario, like: sheet scenario first-light")
    table = scene.table if scene and playing else _laid_out(library, scene, name)
    if kind == "cards":
        assert scene
        figures = table.game.standing
        if not playing:
            figures = [setup.figure_for(reaper, 0) for reaper in scene.camp.active]
            named = [group for group in table.scenario.humans if group.name]
            figures += [human_from(table, group, group.name or "") for group in named]
        return pages.initiative_cards(figures)
    return pages.reference(table) if kind == "reference" else pages.scenario(table)


def _laid_out(library: Library, scene: Scene | None, name: str | None) -> Table:
    scenario = load_scenario(library, name) if name else Scenario("")
    # A final mission keeps its secret until its rumour is finished.
    if scene and scenario.rumour and not setup.locked(scene.camp, scenario):
        scenario = scenario.told(truth_of(scene.world.campaign.seed, scenario.rumour))
    options = (scene.world.campaign.options if scene else {}) | scenario.options
    return Table(library.rulebook, scenario, Game(serial=0, options=options), Log())
