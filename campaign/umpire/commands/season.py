"""Taking jobs, and spending the camp's supplies."""

from collections.abc import Iterator
from functools import partial

from campaign.rules.camp import downtime, economy, injuries, muster
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.umpire import dealing
from campaign.umpire.commands import games
from campaign.umpire.commands.base import Command, Effect, Form
from campaign.umpire.scene import Scene


class Take(Command, frozen=True, tag="take"):
    """It is run and saved as the start of that job's game."""

    kind = "game"
    number: int
    team: str | None = None
    options: dict[str, str] = {}

    def prepared(self, scene: Scene) -> Command:
        return games.Start("", self.team, self.options, job=self.number).prepared(scene)

    def check(self, scene: Scene) -> Effect:
        dealing.check_number(self.number)
        camp = scene.between_games()
        scene.rules.require("rulebook")
        if self.team is None:
            muster.fittest(camp, Scenario(""))
        return lambda: self.prepared(scene).check(scene)()

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        board = None if scene.world.game else dealing.dealt(scene)
        names = {job.number: f": {job.name}" for job in dealing.jobs_on(scene, board or "")}
        for number in range(1, JOBS + 1):
            yield Form(cls(number), f"Take job {number}{names.get(number, '')}")


class Build(Command, frozen=True, tag="build"):
    name: str

    def check(self, scene: Scene) -> Effect:
        economy.require_camp(camp := scene.between_games())
        name = pick(self.name, camp.season.buildings, "building")
        economy.check_build(camp, name)
        return partial(economy.build, camp, name)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        camp = scene.camp
        for name, each in camp.season.buildings.items() if camp.campaign.camp else ():
            cost = economy.supplies_of(each.cost)
            yield Form(cls(name), f"Build the {name}, for {cost}. {each.text}", target=name)


class Cure(Command, frozen=True, tag="cure"):
    figure: str

    def check(self, scene: Scene) -> Effect:
        camp = scene.camp
        downtime.require_active(reaper := camp.reaper(self.figure))
        if scene.fielded(reaper):
            raise Refusal(f"{reaper.name} is in a game. Finish it first.")
        injuries.check_cure(camp, reaper)
        return partial(injuries.cure, camp, reaper)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        camp = scene.camp
        for reaper in camp.active if camp.campaign.camp else ():
            cost = economy.supplies_of(injuries.cure_cost(camp, reaper))
            yield Form(cls(reaper.name), f"Cure, for {cost}", reaper.name)
