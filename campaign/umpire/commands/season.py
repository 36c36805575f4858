"""Taking jobs, and spending the camp's supplies."""

from collections.abc import Iterator
from functools import partial

from campaign.rules.camp import downtime, economy, events, injuries, muster, spending, week
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS, Change
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import matches, pick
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
        spending.check_build(crew, name)
        return partial(spending.build, crew, name)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for name in crew.season.buildings if (camp := crew.campaign.camp) else ():
            if camp and (stage := spending.next_stage(crew, name)):
                title = f"{'Improve' if name in camp.buildings else 'Build'} the {name}"
                cost = Change(supplies=-stage.cost)
                yield for_sale(cls(name), title, cost, stage.text, target=name)


class Demolish(Command, frozen=True, tag="demolish"):
    on_page = True

    name: str

    def check(self, scene: Scene) -> Effect:
        camp = economy.require_camp(crew := scene.between_games())
        built = matches(self.name, camp.buildings)
        name = pick(self.name, built or crew.season.buildings, "building")
        spending.check_demolish(crew, name)
        return partial(spending.demolish, crew, name)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        for name in camp.buildings if (camp := scene.world.campaign.camp) else ():
            back = economy.supplies_of(spending.salvage(scene.crew, name))
            yield Form(cls(name), f"Pull down the {name}, and get {back} back", target=name)


class Buy(Command, frozen=True, tag="buy"):
    on_page = True

    name: str
    figure: str | None = None

    def check(self, scene: Scene) -> Effect:
        economy.require_camp(crew := scene.between_games())
        stocked = matches(self.name, spending.on_sale(crew))
        gear = pick(self.name, stocked or crew.rules.gear, "gear called")
        if reaper := crew.reaper(self.figure) if self.figure else None:
            downtime.require_active(reaper)
        spending.check_buy(crew, gear)
        return partial(spending.buy, crew, gear, reaper)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for name in spending.on_sale(crew) if crew.campaign.story else ():
            card = crew.rules.gear[name]
            cost = Change(supplies=-card.cost)
            yield for_sale(cls(name), f"Buy the {name}", cost, card.text, target=name)


class Choose(Command, frozen=True, tag="choose"):
    on_page = True

    number: int

    def check(self, scene: Scene) -> Effect:
        events.check_choose(crew := scene.crew, self.number)
        if scene.world.game:
            return partial(events.choose_for_later, crew, self.number)
        return partial(week.choose, crew, self.number)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        event = events.current(scene.crew) if scene.world.campaign.story else None
        for number, each in enumerate(event.choices if event else (), 1):
            cost = {key: n for key in COUNTED if (n := events.cost_of(each, key))}
            text = events.in_words(each)
            yield Form(cls(number), text, title=each.label, effect=each.terms, cost=cost)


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
