"""Taking jobs, and spending the camp's supplies."""

from collections.abc import Iterator
from functools import partial

from campaign.rules.camp import downtime, economy, injuries, muster
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS, Change
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.umpire import dealing
from campaign.umpire.commands import games
from campaign.umpire.commands.base import Command, Effect, Form, for_sale
from campaign.umpire.scene import Scene


class Take(Command, frozen=True, tag="take"):
    """It is run and saved as the start of that job's game."""

    kind = "game"
    on_page = True
    withheld = ("options",)

    number: int
    team: tuple[str, ...] | str | None = None
    options: dict[str, str] = {}

    def prepared(self, scene: Scene) -> Command:
        return games.Start("", self.team, self.options, job=self.number).prepared(scene)

    def check(self, scene: Scene) -> Effect:
        dealing.check_number(self.number)
        crew = scene.between_games()
        scene.rules.require("rulebook")
        if self.team is None:
            muster.fittest(crew, Scenario(""))
        return lambda: self.prepared(scene).check(scene)()

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        job_board = None if scene.world.game else dealing.dealt(scene)
        names = {job.number: f": {job.name}" for job in dealing.jobs_on(scene, job_board or "")}
        for number in range(1, JOBS + 1):
            yield Form(cls(number), f"Take job {number}{names.get(number, '')}")


class Build(Command, frozen=True, tag="build"):
    on_page = True

    name: str

    def check(self, scene: Scene) -> Effect:
        economy.require_camp(crew := scene.between_games())
        name = pick(self.name, crew.season.buildings, "building")
        economy.check_build(crew, name)
        return partial(economy.build, crew, name)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for name, each in crew.season.buildings.items() if crew.campaign.camp else ():
            cost = Change(supplies=-each.cost)
            yield for_sale(cls(name), f"Build the {name}", cost, each.text, target=name)


class Cure(Command, frozen=True, tag="cure"):
    on_page = True

    figure: str

    def check(self, scene: Scene) -> Effect:
        crew = scene.crew
        downtime.require_active(reaper := crew.reaper(self.figure))
        if scene.fielded(reaper):
            raise Refusal(f"{reaper.name} is in a game. Finish it first.")
        injuries.check_cure(crew, reaper)
        return partial(injuries.cure, crew, reaper)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for reaper in crew.active if crew.campaign.camp else ():
            cost = Change(supplies=-injuries.cure_cost(crew, reaper))
            yield for_sale(cls(reaper.name), "Cure", cost, figure=reaper.name)
