"""Commands that change the roster or the campaign."""

from campaign.rules import corrections
from campaign.rules.battle import deeds
from campaign.rules.camp import downtime, recruiting, rumours
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure
from campaign.rules.model.options import read_option
from campaign.rules.model.roster import Reaper
from campaign.rules.model.rulebook import Recruit
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, matches, pick, same
from campaign.rules.wording.notation import within
from campaign.umpire.commands.base import handles
from campaign.umpire.scene import Scene


def _fielded(scene: Scene, reaper: Reaper) -> Figure | None:
    figures = scene.world.game.figures if scene.world.game else []
    return next((figure for figure in figures if figure.reaper == reaper.id), None)


def find_anyone(scene: Scene, text: str) -> tuple[Figure | None, Reaper | None]:
    """A figure on the table, a Reaper on the roster, or one who is both."""
    camp, game = scene.camp, scene.world.game
    in_game = [figure.name for figure in game.figures] if game else []
    on_roster = same(text, [reaper.name for reaper in camp.roster])
    if matches(text, in_game) and (same(text, in_game) or not on_roster):
        figure = scene.table.figure(text)
        return figure, None if figure.reaper is None else camp.by_id(figure.reaper)
    return None, camp.reaper(text)


@handles("recruit")
def recruit(
    scene: Scene, name: str | None, stats: list[int | None], weapon: str | None
) -> Action[None]:
    camp = scene.camp
    given = [
        within(stat, "each stat", 0, corrections.MOST_STAT) for stat in stats if stat is not None
    ]
    if len(given) not in (0, 3):
        raise Refusal("Give all of --ranged, --melee and --cool, or none to have them rolled.")
    rolled = yield from recruiting.roll_up(camp, name, weapon or "rifle")
    if given:
        rolled = Recruit(rolled.name, given[0], given[1], given[2], rolled.weapon)
        recruiting.check_points(camp, rolled)
    if scene.world.game:
        recruiting.free_name(rolled.name, (figure.name for figure in scene.world.game.figures))
    downtime.draw_weapon(camp, recruiting.enlist(camp, rolled).weapon)


def _training(scene: Scene, text: str) -> tuple[Reaper, Figure | None]:
    reaper = scene.camp.reaper(text)
    if figure := _fielded(scene, reaper):
        scene.log.forbid(f"{reaper.name} is in a game. Spend experience after the debrief.")
    return reaper, figure


@handles("improve")
def improve(scene: Scene, figure: str, stat: str) -> None:
    reaper, fielded = _training(scene, figure)
    stat = pick(stat, downtime.STATS, "stat")
    downtime.improve(scene.camp, reaper, stat)
    if fielded:
        setattr(fielded, stat, getattr(reaper, stat))


@handles("learn")
def learn(scene: Scene, figure: str, skill: str) -> None:
    reaper, fielded = _training(scene, figure)
    skills = {each.name: each for each in scene.camp.rules.skills.values()}
    downtime.learn(scene.camp, reaper, skills[pick(skill, skills, "skill")])
    if fielded:
        fielded.skills = list(reaper.skills)


@handles("equip")
def equip(scene: Scene, figure: str, weapon: str) -> None:
    fielded, reaper = find_anyone(scene, figure)
    weapon = pick(weapon, scene.camp.rules.weapons, "weapon")
    if fielded:
        deeds.take_up(scene.table, fielded, weapon)
    elif reaper:
        downtime.equip(scene.camp, reaper, weapon)


@handles("retire")
def retire(scene: Scene, figure: str) -> None:
    reaper = scene.camp.reaper(figure)
    if _fielded(scene, reaper):
        raise Refusal(f"{reaper.name} is in a game. Finish it first.")
    downtime.retire(scene.camp, reaper)


@handles("rest", "the rest")
def rest(scene: Scene) -> Action[None]:
    return downtime.rest(scene.between_games())


@handles("follow")
def follow(scene: Scene, rumour: str) -> None:
    rumours.follow(scene.camp, rumours.find_rumour(scene.camp, rumour))


@handles("set")
def set_field(scene: Scene, figure: str, field: str, value: str) -> None:
    fielded, reaper = find_anyone(scene, figure)
    table = scene.table if scene.world.game else None
    field = pick(field, corrections.FIELDS, "field")
    corrections.set_field(scene.camp, table, fielded, reaper, field, value)


@handles("option")
def option(scene: Scene, key: str, value: str) -> None:
    key, value = read_option(key, value)
    before = scene.options[key]
    scene.world.campaign.options[key] = value
    if scene.world.game:
        scene.world.game.options[key] = value
    scene.say("option_set", f"Option {key} is now {value} (was {before}).", key=key, value=value)


@handles("rename")
def rename(scene: Scene, name: str) -> None:
    campaign = scene.world.campaign
    before, campaign.name = campaign.name, clean_name(name)
    scene.say("renamed", f"The campaign {before} is now called {campaign.name}.")
