"""Whether conditions hold, and who can play an event's roles."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from campaign.rules.chance.chart import Effects, lot_of
from campaign.rules.chance.conditions import COUNTS, When
from campaign.rules.chance.lots import lot, shuffled
from campaign.rules.model.lore import (
    ANYONE,
    COMRADE,
    DEED_ROLES,
    QUARTERMASTER,
    CampEvent,
    Role,
    RoleKind,
)
from campaign.rules.model.roster import FALLEN, Crew, Reaper
from campaign.rules.model.story import Actor, Deed, Foe, Locale, Person
from campaign.rules.story import district
from campaign.rules.story.deeds import actor_for, plain_name
from campaign.rules.wording.names import fold
from campaign.rules.wording.notation import covers
from campaign.rules.wording.words import BLANK, listed, spelt, weapon_label

Cast = dict[str, Actor]
Someone = Reaper | Person | Locale | Foe
# What `state` may ask of each kind of role.
STATES: dict[RoleKind, tuple[str, ...]] = {
    "reaper": ("fit", "hurt", "unbonded"),
    "person": ("rescued",),
    "fallen": ("risen", "at rest"),
    "departed": ("gone", "dead"),
    "place": ("unvisited", "visited", "picked clean", "cleared", "overrun", "haunted"),
    "foe": ("unmet", "met", "nasty", "human"),
}
# What a role's blank may ask for, after a full stop.
DETAILS: dict[str, tuple[RoleKind, ...]] = {
    "trade": ("person", "departed"),
    "weapon": ("reaper", "fallen"),
}


class Casting(NamedTuple):
    cast: Cast
    blanks: dict[str, str]


def _has(marks: list[str], mark: str) -> bool:
    return fold(mark) in map(fold, marks)


def _lucky(crew: Crew, when: When, about: object) -> bool:
    """By the seed and the week, so that undo cannot try again."""
    if when.chance is None:
        return True
    return 100 * lot(crew.campaign.seed, crew.weeks_gone, repr(when), about).random() < when.chance


def _missions_allow(crew: Crew, when: When) -> bool:
    return (
        (not when.won or "won" in crew.results_of(when.won))
        and (not when.lost or set(crew.results_of(when.lost)) == {"lost"})
        and (not when.played or bool(crew.results_of(when.played)))
    )


def holds(crew: Crew, when: When, about: object = None) -> bool:
    """With no camp, whatever asks about one is false. Each thing it is `about` has its own luck."""
    campaign, camp, story = crew.campaign, crew.campaign.camp, crew.campaign.story
    counts = {key: getattr(camp, key, None) for key in COUNTS}
    counts |= {"supplies": campaign.stores.supplies, "team": len(crew.active)}
    for key, number in counts.items():
        if (wanted := getattr(when, key)) and (number is None or not covers(wanted, number)):
            return False
    status = story and story.foe and ("dead" if story.foe.fate else "at large")
    return (
        (not when.built or (camp is not None and when.built in camp.buildings))
        and (not when.mark or _has(campaign.marks, when.mark))
        and not (when.no_mark and _has(campaign.marks, when.no_mark))
        and when.foe in (None, status)
        and _missions_allow(crew, when)
        and _lucky(crew, when, about)
        and (not when.after or (story is not None and any(_answerable(crew, when))))
    )


def allows(crew: Crew, row: Effects) -> bool:
    return not row.when or holds(crew, row.when, lot_of(row))


def someone(crew: Crew, actor: Actor) -> Someone:
    if actor.kind in ("reaper", "fallen"):
        return crew.by_id(actor.number)
    if actor.kind == "foe":
        return crew.story.foes[actor.number]
    return (crew.story.places if actor.kind == "place" else crew.story.people)[actor.number]


def name_of(crew: Crew, actor: Actor) -> str:
    one = someone(crew, actor)
    return plain_name(one.name) if isinstance(one, Foe) else one.name


def stands(crew: Crew, actor: Actor) -> bool:
    """Whether he is still what he was cast as: the living alive, and the dead dead."""
    one = someone(crew, actor)
    if isinstance(one, Reaper):
        return one.status in (FALLEN if actor.kind == "fallen" else ("active",))
    if isinstance(one, Person):
        return one.status in (("here",) if actor.kind == "person" else ("gone", "dead"))
    return not (isinstance(one, Foe) and one.fate)


def everyone(crew: Crew, kind: RoleKind) -> list[Actor]:
    story = crew.story if kind not in ("reaper", "fallen") else None
    if story is None:
        numbers = [each.id for each in crew.roster]
    else:
        among = story.foes if kind == "foe" else story.places if kind == "place" else story.people
        numbers = list(range(len(among)))
    return [actor for number in numbers if stands(crew, actor := Actor(kind, number))]


def _states(crew: Crew, one: Someone) -> set[str]:
    if isinstance(one, Reaper):
        well = "hurt" if one.wounds else "" if one.bed else "fit"
        rest = "risen" if one.status == "zombie" else "at rest"
        return {well, rest, "" if one.bond else "unbonded"}
    if isinstance(one, Person):
        return {one.status, "rescued" if one.brought_by else ""}
    if isinstance(one, Foe):
        return {"met" if one.met else "unmet", "human" if one.human else "nasty"}
    return {one.state, district.state_of(crew, one)}


def _linked(one: Someone, to: Someone) -> bool:
    """By a bond, a rescue, a death at that place, or a lair."""
    for first, second in ((one, to), (to, one)):
        if isinstance(first, Foe) and first.lair == second.name:
            return True
        if isinstance(second, Reaper) and (
            (isinstance(first, Reaper) and first.bond == second.name)
            or (isinstance(first, Person) and first.brought_by == second.id)
            or (isinstance(first, Locale) and second.haunts == first.name)
            or (isinstance(first, Locale) and not second.haunts and second.id in first.fell)
        ):
            return True
    return False


def _strangers(crew: Crew, actors: list[Actor]) -> bool:
    """Nobody mourns a Reaper who was dead before he came."""
    dead = {each.number for each in actors if each.kind == "fallen"}
    living = (crew.story.people[each.number] for each in actors if each.kind == "person")
    return any(dead.intersection(each.never_met) for each in living)


def _fits(crew: Crew, actor: Actor, role: Role, cast: Cast) -> bool:
    one = someone(crew, actor)
    trade, trait = getattr(one, "trade", ""), getattr(one, "trait", "") or ""
    return (
        actor.kind == role.kind
        and stands(crew, actor)
        and not _strangers(crew, [actor, *cast.values()])
        and (fold(role.trade) == fold(trade) if role.trade else trade != QUARTERMASTER)
        and (not role.trait or fold(role.trait) == fold(trait))
        and (not role.mark or _has(getattr(one, "marks", []), role.mark))
        and (not role.state or role.state in _states(crew, one))
        and (not role.of or (role.of in cast and _linked(one, someone(crew, cast[role.of]))))
    )


def _answerable(crew: Crew, when: When) -> Iterator[Deed]:
    """Last week's deeds of that kind, unless a correction has undone them."""
    for deed in crew.story.last:
        if deed.kind == when.after:
            dead = deed.doer is not None and crew.by_id(deed.doer).status in FALLEN
            mourned = deed.other if deed.other and deed.other.kind == "fallen" else None
            if (dead or deed.kind not in ("died", "rose")) and (
                mourned is None or stands(crew, mourned)
            ):
                yield deed


def _from_deed(crew: Crew, deed: Deed, all_alike: list[Deed]) -> Casting:
    cast, blanks = Cast(), {"what": deed.what, "count": spelt(deed.count) if deed.count else ""}
    if deed.doer is not None:
        doer = actor_for(crew.by_id(deed.doer))
        # Only a death is answered with its doer dead.
        if (doer.kind == "fallen") == (deed.kind in ("died", "rose")) and stands(crew, doer):
            cast["doer"] = doer
    # The same goes for whoever it was done to.
    mourned = deed.kind in ("bereaved", "laid to rest")
    if deed.other and stands(crew, deed.other) and (deed.other.kind == "fallen") == mourned:
        cast["other"] = deed.other
    if deed.where is not None:
        cast["where"] = Actor("place", deed.where)
    if deed.kind == "died":
        dead = [crew.by_id(number) for number in dict.fromkeys(d.doer for d in all_alike)]
        cast |= {f"dead {n}": Actor("fallen", each.id) for n, each in enumerate(dead)}
        blanks["dead"] = listed(each.name for each in dead)
    return Casting(cast, {key: value for key, value in blanks.items() if value})


def wanted(event: CampEvent) -> set[str]:
    """Every blank and role that its words and effects name."""
    effects = [*event.effects, *(e for choice in event.choices for e in (choice, *choice.more))]
    texts = [event.text, *(each.label for each in event.choices), *(each.text for each in effects)]
    named = {name for each in effects for name in (each.whom, each.bond) if name}
    return {blank for text in texts for blank in BLANK.findall(text)} | named


def _blanks(crew: Crew, cast: Cast) -> dict[str, str]:
    blanks = {}
    for role, actor in cast.items():
        one, blanks[role] = someone(crew, actor), name_of(crew, actor)
        if isinstance(one, Person):
            blanks[f"{role}.trade"] = one.trade
        elif isinstance(one, Reaper):
            blanks[f"{role}.weapon"] = weapon_label(one.weapon)
    return blanks


def _filled(crew: Crew, roles: list[tuple[str, Role]], cast: Cast, random: Random) -> Cast | None:
    """The first way to fill the roles in turn, with nobody in two."""
    if not roles:
        return cast
    (name, role), *rest = roles
    busy = [actor for key, actor in cast.items() if not key.startswith("dead ")]
    free = [cast[name]] if name in cast else [a for a in everyone(crew, role.kind) if a not in busy]
    fitting = [actor for actor in free if _fits(crew, actor, role, cast)]
    # A role that leans on no other is not worth trying many times.
    tries = None if any(each.of == name for _, each in rest) else 2
    for actor in shuffled(fitting, random)[:tries]:
        if (found := _filled(crew, rest, cast | {name: actor}, random)) is not None:
            return found
    return None


def _as_before(event: CampEvent, earlier: Mapping[str, Actor]) -> Cast:
    """An event that follows another has the same players, though they may have died or gone."""
    kin = [{"reaper", "fallen"}, {"person", "departed"}, {"place"}, {"foe"}]
    return {
        name: Actor(role.kind, earlier[name].number)
        for name, role in event.cast.items()
        if name in earlier and any({role.kind, earlier[name].kind} <= each for each in kin)
    }


def cast_for(
    crew: Crew, event: CampEvent, random: Random, earlier: Mapping[str, Actor] | None = None
) -> Casting | None:
    """None if it cannot happen now."""
    if not holds(crew, event.when, (event.text, earlier)):
        return None
    starts = [Casting(_as_before(event, earlier or {}), {})]
    if event.when.after:
        deeds = list(_answerable(crew, event.when))
        starts = [_from_deed(crew, deed, deeds) for deed in shuffled(deeds, random)]
    return next(filter(None, (_completed(crew, event, start, random) for start in starts)), None)


def every_cast(crew: Crew, key: str, event: CampEvent, random: Random) -> Iterator[Casting]:
    """One for each of last week's deeds that it answers, or else just the one."""
    deeds = list(_answerable(crew, event.when))
    starts = [_from_deed(crew, deed, deeds) for deed in deeds] or [Casting({}, {})]
    for number, start in enumerate(starts):
        if holds(crew, event.when, (key, number)) and (
            found := _completed(crew, event, start, random)
        ):
            yield found


def _completed(crew: Crew, event: CampEvent, start: Casting, random: Random) -> Casting | None:
    # A deed's role is the deed's to fill, or nobody's.
    if event.when.after and (event.cast.keys() & DEED_ROLES) - start.cast.keys():
        return None
    if (cast := _filled(crew, list(event.cast.items()), start.cast, random)) is None:
        return None
    blanks, used = start.blanks | _blanks(crew, cast), wanted(event)
    if used - {*ANYONE, COMRADE} - blanks.keys():
        return None
    roles = {each.partition(".")[0] for each in used} | event.cast.keys()
    return Casting({k: a for k, a in cast.items() if k in roles or k.startswith("dead ")}, blanks)
