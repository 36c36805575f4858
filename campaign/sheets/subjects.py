"""Choosing what a sheet shows: the game in progress, or a scenario under the rules in force."""

from campaign.content.library import Library
from campaign.rules.battle.humans import human_from
from campaign.rules.battle.table import Table
from campaign.rules.camp import economy, muster
from campaign.rules.mission import setup
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Log, Refusal
from campaign.sheets import pages
from campaign.umpire.commands.board import load_map
from campaign.umpire.home import Home
from campaign.umpire.scene import Scene
from campaign.umpire.umpire import Umpire
from campaign.umpire.views import season, story


def sheet_for(
    kind: str, library: Library, scene: Scene | None, named: Scenario | None, job: bool
) -> str:
    if kind == "roster":
        assert scene
        return pages.roster(scene.crew)
    playing = scene is not None and scene.world.game is not None and named is None
    if kind == "scenario" and not (named or playing):
        raise Refusal("No game is in progress. Name a scenario, like: sheet scenario first-light")
    if scene and playing:
        table = scene.table
        table.scenario = muster.with_returned(table.scenario, scene.crew.returned)
    else:
        table = _laid_out(library, scene, named or Scenario(""), job)
    if kind == "cards":
        assert scene
        figures = table.game.standing
        if not playing:
            figures = [setup.figure_for(reaper, 0) for reaper in scene.crew.active]
            known = [group for group in table.scenario.humans if group.name]
            figures += [human_from(table, group, group.name or "") for group in known]
        return pages.initiative_cards(figures)
    return pages.reference(table) if kind == "reference" else pages.scenario(table)


def jobs_sheet(scene: Scene, job_board: str) -> str:
    view = season.jobs(scene, job_board)
    plans = [scene.thaw(job.scenario, Scenario) for job in view.jobs]
    return pages.job_board(scene.world.campaign.name, view, plans)


def district_sheet(scene: Scene) -> str:
    here = [each for each in story.people_of(scene).people if each.status == "here"]
    name = scene.world.campaign.name
    return pages.render("district", name=name, district=story.district_of(scene), people=here)


def map_sheet(home: Home, name: str | None) -> tuple[str, Umpire | None]:
    """With no name, the map in play if there is one. Also the campaign that was looked in."""
    umpire = None if name else home.umpire_if_any()
    board = umpire.read(lambda scene: scene.world.board) if umpire else None
    return pages.board_map(board.map if board else load_map(home.library(), name)), umpire


def _laid_out(library: Library, scene: Scene | None, scenario: Scenario, job: bool) -> Table:
    rules, campaign = scene.rules.rulebook(scenario) if scene else library.rulebook, None
    if scene:
        campaign = economy.on_a_job(scene.crew) if job else scene.world.campaign
    return Table(rules, scenario, muster.new_game(rules.numbers, scenario, campaign), Log())
