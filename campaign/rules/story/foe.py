"""The season's foe, which keeps its scars and learns from each meeting."""

from itertools import chain

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.chance.lots import lot, one_of, one_unused, shuffled
from campaign.rules.model.game import ZOMBIE, Feat
from campaign.rules.model.lore import Beaten
from campaign.rules.model.roster import Crew
from campaign.rules.model.story import Deed, Foe
from campaign.rules.story import people
from campaign.rules.story.deeds import plain_name
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import capital, counted, filled, inches, listed


def at_large(crew: Crew) -> Foe | None:
    foe = crew.campaign.story.foe if crew.campaign.story else None
    return foe if foe and not foe.fate else None


def appoint(crew: Crew) -> None:
    """One a season. One that has lived through a season is the next one's too, and has mended."""
    camp, story, rules = crew.campaign.camp, crew.story, crew.rules.story
    if not (camp and story.places) or (story.foe and story.foe.season == camp.season):
        return
    due = max(rules.foe_first, camp.week)
    if foe := at_large(crew):
        foe.season, foe.due, foe.lives = camp.season, due, 1 if foe.human else rules.foe_lives
        crew.say("foe_heard", f"{foe.name} is still out there, and has had time to mend.")
        return
    random, taken = lot(crew.campaign.seed, "foe", camp.season), people.heard_of(crew)
    hostiles = crew.rules.locality.hostiles
    cards = [each for each in shuffled(rules.foes, random) if hostiles or not each.human]
    if not cards:
        return
    used = set(map(fold, taken))
    card = next((each for each in cards if fold(each.name) not in used), cards[0])
    # When every card has been used, its story is told of somebody else.
    others = (f"Old {each}" for each in people.unheard(rules, crew.campaign.seed, taken))
    name = next(each for each in chain([card.name], others) if fold(each) not in used)
    lair = one_of(story.places, random).name
    why = filled(card.why, {"foe": name, "place": lair})
    foe = Foe(
        name=capital(name),
        why=why,
        human=card.human,
        season=camp.season,
        lair=lair,
        lives=1 if card.human else rules.foe_lives,
        has=card.has,
        due=due,
    )
    story.foes.append(foe)
    crew.say("foe_heard", why)


def in_words(foe: Foe) -> str:
    """What it has over the ordinary kind."""
    has = foe.has
    parts = [
        not foe.human and counted(foe.lives, "life", "lives"),
        has.move and f"Move {'+' * (has.move > 0)}{inches(has.move)}",
        *(
            f"{s.capitalize()} {getattr(has, s):+}"
            for s in ("ranged", "melee", "cool")
            if getattr(has, s)
        ),
        has.fear and f"fear {has.fear}",
        has.hard_to_hit and f"+{has.hard_to_hit} to hit",
        has.armour and f"armour {has.armour}",
        has.calls and f"calls {counted(has.calls, ZOMBIE)} when hurt",
        has.drives and f"drives the others on {inches(has.drives)}",
        has.guards and f"{counted(has.guards, ZOMBIE)} at its side",
    ]
    return listed(str(part) for part in parts if part) if any(parts) else "nothing special"


def after_game(crew: Crew, table: Table, at: str) -> Deed | None:
    """Its two objectives say how the meeting went, so a game on paper can tell too."""
    foe, game, camp = at_large(crew), table.game, crew.campaign.camp
    aims = [each for each in table.scenario.objectives if foe and each.target == foe.name]
    if not (foe and aims and camp):
        return None
    done = {each.goal for each in objectives.achieved(table) if each in aims}
    blows = [f for f in game.feats if f.name == foe.name and f.kind in ("blooded", "killed")]
    last: Feat | None = blows[-1] if blows else None
    by = game.figures[last.by].reaper if last else None
    whose = f" by {crew.by_id(by).name}" if by else ""
    foe.met, foe.due = foe.met + 1, camp.week + crew.rules.story.foe_every
    deed = Deed(
        kind="killed the foe", doer=by, what=plain_name(foe.name), turn=last.turn if last else 0
    )
    if "kill" in done:
        foe.fate = f"put down{whose} {at} {people.date(crew)}"
        return deed
    if done:
        lost = sum(pack.hurt for pack in game.nasties + game.fled if pack.name == foe.name)
        foe.lives = max(foe.lives - (lost or 1), 1)
    deed.kind = "scarred the foe" if done else "avoided the foe"
    _learn(crew, foe, (last.how if last else "shot") if done else "avoided", f"given{whose} {at}")
    return deed


def _learn(crew: Crew, foe: Foe, how: Beaten, given: str) -> None:
    rules = crew.rules.story
    lessons = (rules.human_lessons if foe.human else rules.nasty_lessons).get(how, ())
    text = f"{foe.name} is still at large."
    if lessons:
        known = [each for each in lessons if each.rule in foe.rules]
        lesson = one_unused(lessons, known, lot(crew.campaign.seed, foe.name, foe.met))
        if lesson.scar and lesson not in known:
            foe.scars.append(f"{lesson.scar}, {given}")
            text = f"{foe.name} gets away, with {lesson.scar}."
        if lesson not in known:
            foe.rules.append(lesson.rule)
            foe.has += lesson.gains
            text += f" {lesson.rule}"
    crew.say("foe_changed", text)
