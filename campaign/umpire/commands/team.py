"""Commands that change the roster or the campaign."""

from collections.abc import Iterator
from functools import partial

from campaign.rules.battle import deeds
from campaign.rules.battle.humans import ASSUMES_ORDERS
from campaign.rules.camp import downtime, economy, rumours, spending, standing, week
from campaign.rules.camp.homecoming import joining
from campaign.rules.chance.questions import Choice
from campaign.rules.model.game import Figure
from campaign.rules.model.options import read_option
from campaign.rules.model.roster import Reaper
from campaign.rules.model.saved import MOST_STAT
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, matches, pick, same
from campaign.rules.wording.notation import within
from campaign.rules.wording.words import weapon_label
from campaign.umpire import dealing
from campaign.umpire.commands.base import Command, Effect, Form, for_sale
from campaign.umpire.scene import Scene


class InCamp(Command, frozen=True):
    on_page = True


class Rest(InCamp, frozen=True, tag="rest"):
    title = "the rest"
    withheld = ("job_board",)

    job_board: str = ""

    def prepared(self, scene: Scene) -> "Rest":
        return Rest(dealing.deal(scene, confirmed=False) if scene.between_games().running else "")

    def caution(self, scene: Scene) -> Choice | None:
        return week.rest_caution(scene.crew, dealing.jobs_on(scene, self.job_board))

    def check(self, scene: Scene) -> Effect:
        downtime.check_rest(crew := scene.between_games())
        scene.rules.require("numbers", *(["season", "rumours", "story"] if crew.running else []))
        scene.rules.require(
            *(["events"] if crew.running and scene.library().own_file("events") else [])
        )
        crew.rules.chart("camp")
        return partial(downtime.rest, crew, dealing.jobs_on(scene, self.job_board))

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        if scene.crew.running:
            cost = {"supplies": economy.eats(scene.crew)}
            yield Form(cls(), "Rest for a week, ignoring every job", cost=cost)
        else:
            yield Form(cls(), "Rest")


class TakeRecruit(InCamp, frozen=True, tag="recruit"):
    name: str | None = None
    stats: tuple[int | None, ...] = ()
    weapon: str | None = None

    def caution(self, scene: Scene) -> Choice | None:
        return joining.recruit_caution(scene.crew)

    def check(self, scene: Scene) -> Effect:
        crew, game = scene.crew, scene.world.game
        if not game:
            scene.rules.require("numbers", "recruits", *(["season"] if crew.running else []))
        given = [within(n, "each stat", 0, MOST_STAT) for n in self.stats if n is not None]
        on_table = [figure.name for figure in game.figures] if game else []
        weapon = pick(self.weapon or "rifle", crew.rules.weapons, "weapon")
        joining.check_recruit(crew, self.name, given, weapon, on_table)
        return partial(joining.take_recruit, crew, self.name, given, weapon, on_table)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        price, text = economy.recruit_price(crew := scene.crew), "Take on a recruit"
        if crew.running:
            yield for_sale(cls(), text, price, economy.idle_warning(crew, price), blanks=("name",))
        else:
            yield Form(cls(), text, blanks=("name",))


def _trainee(scene: Scene, text: str) -> tuple[Reaper, Figure | None]:
    reaper = scene.crew.reaper(text)
    if figure := scene.fielded(reaper):
        scene.log.forbid(f"{reaper.name} is in a game. Spend experience after the debrief.")
    return reaper, figure


class Improve(InCamp, frozen=True, tag="improve"):
    figure: str
    stat: str

    def check(self, scene: Scene) -> Effect:
        reaper, fielded = _trainee(scene, self.figure)
        stat = pick(self.stat, downtime.STATS, "stat")
        downtime.check_improve(scene.crew, reaper, stat)

        def improve() -> None:
            downtime.improve(scene.crew, reaper, stat)
            if fielded:
                setattr(fielded, stat, getattr(reaper, stat))

        return improve

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for reaper in crew.active:
            for stat in downtime.STATS:
                cost = downtime.stat_cost(crew, reaper, stat)
                title = f"{stat.capitalize()} {getattr(reaper, stat) + 1}"
                yield for_sale(cls(reaper.name, stat), title, cost, figure=reaper.name)


class Learn(InCamp, frozen=True, tag="learn"):
    figure: str
    skill: str

    def check(self, scene: Scene) -> Effect:
        reaper, fielded = _trainee(scene, self.figure)
        crew = scene.crew
        skills = {each.name: each for each in crew.rules.skills.values()}
        downtime.check_learn(crew, reaper, skill := skills[pick(self.skill, skills, "skill")])

        def learn() -> None:
            downtime.learn(crew, reaper, skill)
            if fielded:
                fielded.skills = reaper.abilities

        return learn

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for reaper in crew.active:
            for skill in crew.rules.skills.values():
                command, cost = cls(reaper.name, skill.name), crew.numbers.skill_cost
                whose = {"figure": reaper.name, "target": skill.name}
                yield for_sale(command, f"Learn {skill.name}", cost, skill.text, **whose)


class Equip(InCamp, frozen=True, tag="equip"):
    figure: str
    weapon: str

    def check(self, scene: Scene) -> Effect:
        fielded, reaper = scene.anyone(self.figure)
        crew, story = scene.crew, scene.world.campaign.story
        gear = crew.rules.gear if story else {}
        if matches(self.weapon, crew.rules.weapons) and not same(self.weapon, gear):
            gear = {}
        weapon = pick(self.weapon, {**crew.rules.weapons, **gear}, "weapon")
        if reaper and weapon in gear:
            downtime.require_active(reaper)
            spending.check_hand_over(scene.between_games(), weapon)
            return partial(spending.hand_over, crew, reaper, weapon)
        weapon = pick(weapon, crew.rules.weapons, "weapon")
        if fielded:
            deeds.check_take_up(scene.table, fielded, weapon)
            return partial(deeds.take_up, scene.table, fielded, weapon)
        assert reaper
        downtime.check_equip(scene.crew, reaper, weapon)
        return partial(downtime.equip, scene.crew, reaper, weapon)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew, game = scene.crew, scene.world.game
        names = [each.name for each in (game.standing if game else [])]
        for name in dict.fromkeys([*names, *(reaper.name for reaper in crew.active)]):
            for weapon in crew.rules.weapons:
                yield Form(cls(name, weapon), f"Take up the {weapon_label(weapon)}", name, weapon)
        for reaper in crew.active if crew.campaign.story else ():
            for gear in (each for each in spending.owned(crew) if each != reaper.gear):
                yield Form(cls(reaper.name, gear), f"Take the {gear}", reaper.name, gear)


class Retire(InCamp, frozen=True, tag="retire"):
    figure: str

    def check(self, scene: Scene) -> Effect:
        reaper = scene.crew.reaper(self.figure)
        if scene.fielded(reaper):
            raise Refusal(f"{reaper.name} is in a game. Finish it first.")
        downtime.require_active(reaper)
        return partial(standing.retire, scene.crew, reaper)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        return (Form(cls(each.name), "Retire", each.name) for each in scene.crew.active)


class Follow(InCamp, frozen=True, tag="follow"):
    rumour: str

    def check(self, scene: Scene) -> Effect:
        crew = scene.crew
        rumours.check_follow(crew, key := rumours.find_rumour(crew, self.rumour))
        return partial(rumours.follow, crew, key)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        for key, rumour in rumours.going_round(scene.crew).items():
            yield Form(cls(key), f"Follow {rumour.name}", target=key)


class SetOption(InCamp, frozen=True, tag="option"):
    key: str
    value: str

    def check(self, scene: Scene) -> Effect:
        key, value = read_option(self.key, self.value)

        def change() -> None:
            was = scene.rules.numbers.team_size if key == "team_size" else scene.options[key]
            text = f"Option {key} is now {value} (was {was})."
            if (key, value) == ("opposition", "player"):
                text += f" {ASSUMES_ORDERS}"
            if key == "team_size" and int(value) > (strength := len(scene.crew.active)):
                text += f" There are only {strength} on the roster, so recruit more."
            scene.world.campaign.options[key] = value
            if scene.world.game:
                scene.world.game.options[key] = value
            scene.say("option_set", text, key=key, value=value)

        return change


class Rename(Command, frozen=True, tag="rename"):
    """Campaigns.rename makes sure first that no other campaign has the name."""

    name: str

    def check(self, scene: Scene) -> Effect:
        campaign, name = scene.world.campaign, clean_name(self.name)

        def rename() -> None:
            scene.say("renamed", f"The campaign {campaign.name} is now called {name}.")
            campaign.name = name

        return rename
