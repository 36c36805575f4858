"""Commands that change the roster or the campaign."""

from collections.abc import Iterator
from functools import partial

from campaign.rules import corrections
from campaign.rules.battle import deeds
from campaign.rules.camp import downtime, economy, recruiting, rumours, standing, week
from campaign.rules.chance.questions import Action
from campaign.rules.model import rulebook
from campaign.rules.model.game import Figure
from campaign.rules.model.options import read_option
from campaign.rules.model.roster import Reaper
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, pick
from campaign.rules.wording.notation import within
from campaign.rules.wording.words import weapon_label
from campaign.umpire import dealing
from campaign.umpire.commands.base import Command, Effect, Form
from campaign.umpire.scene import Scene


class Rest(Command, frozen=True, tag="rest"):
    title = "the rest"
    job_board: str = ""
    # Saved, so that a question opened at a terminal is still there for whoever answers it.
    ask: bool = False

    def prepared(self, scene: Scene) -> "Rest":
        if not scene.between_games().running:
            return Rest()
        return Rest(dealing.deal(scene, confirmed=False), scene.brisk)

    def check(self, scene: Scene) -> Effect:
        downtime.check_rest(crew := scene.between_games())
        scene.rules.require("numbers", *(["season", "rumours"] if crew.running else []))
        crew.rules.chart("camp")
        return partial(downtime.rest, crew, dealing.jobs_on(scene, self.job_board), self.ask)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        yield Form(cls(), "Rest for a week, ignoring every job" if scene.crew.running else "Rest")


class TakeRecruit(Command, frozen=True, tag="recruit"):
    name: str | None = None
    stats: tuple[int | None, ...] = ()
    weapon: str | None = None
    ask: bool = False

    def prepared(self, scene: Scene) -> "TakeRecruit":
        return TakeRecruit(self.name, self.stats, self.weapon, scene.brisk)

    def check(self, scene: Scene) -> Effect:
        crew, game = scene.crew, scene.world.game
        if not game:
            scene.rules.require("numbers", "recruits", *(["season"] if crew.running else []))
        given = [
            within(n, "each stat", 0, corrections.MOST_STAT) for n in self.stats if n is not None
        ]
        if len(given) not in (0, 3):
            raise Refusal("Give all of Ranged, Melee and Cool, or none to have them rolled.")
        if given:
            recruiting.check_points(crew, given)
        on_table = [figure.name for figure in game.figures] if game else []
        if self.name is not None:
            recruiting.free_name(self.name, [*on_table, *(each.name for each in crew.roster)])
        weapon = pick(self.weapon or "rifle", crew.rules.weapons, "weapon")
        downtime.check_weapon(crew, weapon)

        def enlist() -> Action[None]:
            if not (yield from week.can_spare_recruit(crew, self.ask)):
                return
            recruit = yield from recruiting.roll_up(crew, self.name, weapon, on_table)
            if given:
                recruit = rulebook.Recruit(recruit.name, given[0], given[1], given[2], weapon)
            recruiting.enlist(crew, recruit)
            standing.draw_weapon(crew, weapon)
            week.pay_for_recruit(crew)
            yield from week.fall_if_empty(crew)

        return enlist

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        price = economy.recruit_price(crew := scene.crew)
        text = "Take on a recruit"
        if crew.running:
            text += f", for {economy.as_price(price)}. {economy.idle_warning(crew, price)}"
            text = text.removesuffix(". ")
        yield Form(cls(), text, blanks=("name",))


def _trainee(scene: Scene, text: str) -> tuple[Reaper, Figure | None]:
    reaper = scene.crew.reaper(text)
    if figure := scene.fielded(reaper):
        scene.log.forbid(f"{reaper.name} is in a game. Spend experience after the debrief.")
    return reaper, figure


class Improve(Command, frozen=True, tag="improve"):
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
                text = f"{stat.capitalize()} {getattr(reaper, stat) + 1}, for {cost} xp"
                yield Form(cls(reaper.name, stat), text, reaper.name)


class Learn(Command, frozen=True, tag="learn"):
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
                fielded.skills = list(reaper.skills)

        return learn

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        crew = scene.crew
        for reaper in crew.active:
            for skill in crew.rules.skills.values():
                text = f"Learn {skill.name}, for {crew.numbers.skill_cost} xp. {skill.text}"
                yield Form(cls(reaper.name, skill.name), text.strip(), reaper.name, skill.name)


class Equip(Command, frozen=True, tag="equip"):
    figure: str
    weapon: str

    def check(self, scene: Scene) -> Effect:
        fielded, reaper = scene.anyone(self.figure)
        weapon = pick(self.weapon, scene.crew.rules.weapons, "weapon")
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


class Retire(Command, frozen=True, tag="retire"):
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


class Follow(Command, frozen=True, tag="follow"):
    rumour: str

    def check(self, scene: Scene) -> Effect:
        crew = scene.crew
        rumours.check_follow(crew, key := rumours.find_rumour(crew, self.rumour))
        return partial(rumours.follow, crew, key)

    @classmethod
    def forms(cls, scene: Scene) -> Iterator[Form]:
        for key, rumour in rumours.going_round(scene.crew).items():
            yield Form(cls(key), f"Follow {rumour.name}", target=key)


class SetOption(Command, frozen=True, tag="option"):
    key: str
    value: str

    def check(self, scene: Scene) -> Effect:
        key, value = read_option(self.key, self.value)

        def change() -> None:
            text = f"Option {key} is now {value} (was {scene.options[key]})."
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
