"""Making Reapers."""

from collections.abc import Iterable, Sequence

from campaign.rules.battle.humans import fresh_name
from campaign.rules.camp import standing
from campaign.rules.chance.questions import Action, draw_from
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.rulebook import Recruit
from campaign.rules.model.story import Deed, Person
from campaign.rules.story import people, weeks
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, fold, pick, unused
from campaign.rules.wording.words import weapon_label


def free_name(name: str, taken: Iterable[str]) -> str:
    name = clean_name(name)
    for other in taken:
        if fold(other) == fold(name):
            raise Refusal(f"There is already a figure called {other}. Choose another name.")
    return name


def check_points(crew: Crew, stats: Sequence[int]) -> None:
    """Exactly 7 points across Ranged, Melee and Cool, at least 1 in each."""
    points, least = crew.numbers.recruit_points, crew.numbers.recruit_least
    if sum(stats) != points or min(stats) < least:
        crew.forbid(
            f"A recruit has exactly {points} points across Ranged, Melee and Cool, at least "
            f"{least} in each. That is {' + '.join(map(str, stats))} = {sum(stats)}."
        )


def enlist(crew: Crew, recruit: Recruit) -> Reaper:
    reaper = Reaper(
        id=max((reaper.id for reaper in crew.roster), default=0) + 1,
        name=free_name(recruit.name, (reaper.name for reaper in crew.roster)),
        move=crew.numbers.recruit_move,
        ranged=recruit.ranged,
        melee=recruit.melee,
        cool=recruit.cool,
        weapon=pick(recruit.weapon, crew.rules.weapons, "weapon"),
    )
    crew.roster.append(reaper)
    weeks.take_on(crew, reaper)
    text = f"{reaper.name} joins: Ranged {reaper.ranged}, Melee {reaper.melee}, "
    crew.say(
        "recruited", f"{text}Cool {reaper.cool}, {weapon_label(reaper.weapon)}.", figure=reaper.name
    )
    return reaper


def enlist_from_camp(
    crew: Crew,
    person: Person,
    name: str | None = None,
    stats: Sequence[int] = (),
    weapon: str | None = None,
    on_table: Sequence[str] = (),
) -> Action[Reaper]:
    """One of the camp's people, under his own name unless he is given another."""
    if person.reaper and not (name or stats):
        standing.recall(crew, reaper := crew.by_id(person.reaper), weapon)
        return reaper
    was, taken = people.called(person), [*on_table, *(each.name for each in crew.roster)]
    recruit = yield from roll_up(crew, name or unused(person.name, taken), weapon)
    text = f"{was} enlists" + ("." if recruit.name == person.name else f", as {recruit.name}.")
    crew.say("enlisted", text)
    reaper = enlist(crew, with_stats(recruit, stats))
    people.go(crew, person, "reaper", "")
    person.reaper = reaper.id
    people.rename(crew, reaper)
    crew.story.deeds.append(Deed(kind="enlisted", doer=reaper.id, what=person.trade))
    return reaper


def with_stats(recruit: Recruit, stats: Sequence[int]) -> Recruit:
    return Recruit(recruit.name, stats[0], stats[1], stats[2], recruit.weapon) if stats else recruit


def roll_up(
    crew: Crew, name: str | None = None, weapon: str | None = None, others: Sequence[str] = ()
) -> Action[Recruit]:
    numbers = crew.numbers
    stats = [numbers.recruit_least] * 3
    for _ in range(numbers.recruit_points - sum(stats)):
        # Ranged counts double: a recruit who cannot shoot does not last.
        stats[(yield from draw_from((0, 0, 1, 2)))] += 1
    if name is None:
        taken, living = [r.name for r in crew.roster], [r.name for r in crew.active]
        taken += people.heard_of(crew) if crew.campaign.story else []
        name = yield from fresh_name(crew.rules, [*taken, *others], living)
    weapon = weapon or (yield from draw_from(crew.rules.recruits.weapons))
    return Recruit(name, stats[0], stats[1], stats[2], weapon)
