"""The one place where a chart row, an event or a choice takes effect in camp."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from campaign.rules.camp import economy, standing
from campaign.rules.camp.recruiting import enlist_from_camp
from campaign.rules.camp.rumours import gain_intelligence
from campaign.rules.chance.chart import NOTHING, ON_THE_TABLE, Chart, Effects, Upshot, roll_on
from campaign.rules.chance.lots import lot, one_of
from campaign.rules.chance.questions import Action
from campaign.rules.effects import stock
from campaign.rules.model.lore import ANYONE, COMRADE
from campaign.rules.model.roster import GRIEVING, Crew, Reaper
from campaign.rules.model.rows import as_terms, chain, finds, losses
from campaign.rules.model.season import Change
from campaign.rules.model.stores import COUNTED
from campaign.rules.model.story import Actor, Later, Locale, Person, Promise
from campaign.rules.story import bonds, casting, people
from campaign.rules.story.casting import Cast, Someone
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import listed

Find = Callable[[str], Chart]


def roll(
    crew: Crew, chart: Chart, cast: Cast | None = None, find: Find | None = None
) -> Action[None]:
    """A chart with no table to put anything on. `find` gives those that it leads to."""

    def take(_: str, row: Effects) -> Action[None]:
        crew.say("camp_event", row.telling(crew.campaign.games_played))
        yield from _with_its_gains(crew, row, cast or {})

    _, first = yield from roll_on(chart)
    find = find or crew.rules.chart
    yield from chain(chart.name, first, find, take, allows=partial(casting.allows, crew))


def announced(crew: Crew, row: Effects, cast: Cast) -> Action[None]:
    """Carry out a chart's or a scenario's, saying what befalls the camp and whom."""
    cast = with_anyone(crew, [row], cast)
    row = _possible(crew, Upshot.of(row), cast)
    unsaid = replace(row, clue=0, weapon=None, chart=None, xp=row.xp * bool(row.whom))
    unsaid = replace(unsaid, **{k.effect: min(getattr(row, k.effect), 0) for k in COUNTED.values()})
    # The campaign's own marks are for its story to show.
    unsaid = unsaid if row.whom else replace(unsaid, mark=None, unmark=None)
    if terms := as_terms(unsaid, names_of(crew, cast)):
        crew.say("befell", f"In camp: {terms}.")
    yield from carry_out(crew, row, cast)


def in_full(crew: Crew, row: Effects, cast: Cast, find: Find | None = None) -> Action[None]:
    """Effects that no choice has shown beforehand, with any chart that they lead to."""
    yield from _with_its_gains(crew, row, cast)
    if row.chart:
        yield from roll(crew, (find or crew.rules.chart)(row.chart), cast, find)


def _with_its_gains(crew: Crew, row: Effects, cast: Cast) -> Action[None]:
    if found := finds(row).listed():
        crew.say("supplies_found", f"Into the stores: {listed(found)}.")
    if row.xp and not row.whom:
        crew.say("xp_found", f"Everyone gains {row.xp} xp.")
    yield from announced(crew, row, cast)


def _possible(crew: Crew, row: Upshot, cast: Cast) -> Upshot:
    """Less what cannot be done now, so that it is not told either."""
    actor = cast.get(row.whom or "")
    if not (actor and casting.stands(crew, actor) and (crew.running or actor.kind == "reaper")):
        row = row.for_nobody()
    if not crew.running:
        row = row.without("people", "threat", "then", "job", *ON_THE_TABLE)
    if not crew.campaign.story:
        row = row.without("gear", "bond")
    return row if row.bond in cast else row.without("bond")


def names_of(crew: Crew, cast: Mapping[str, Actor]) -> dict[str, str]:
    return {role: casting.name_of(crew, actor) for role, actor in cast.items()}


def with_anyone(crew: Crew, effects: Sequence[Effects], cast: Cast) -> Cast:
    """`whom: reaper`, `person` or `place` is drawn by lot, if nobody is playing that already."""
    cast = dict(cast)
    for kind in (each for each in ANYONE if each in {row.whom for row in effects} - cast.keys()):
        if kind == "reaper" or crew.campaign.story:
            among = casting.everyone(crew, kind)
            if kind == "person":
                first = people.next_to_go(crew)[:1]
                among = [each for each in among if casting.someone(crew, each) in first]
            if among:
                cast[kind] = one_of(among, lot(crew.campaign.seed, crew.weeks_gone, kind))
    for row in (each for each in effects if each.bond == COMRADE and COMRADE not in cast):
        whom = cast.get(row.whom or "")
        if others := [each for each in casting.everyone(crew, "reaper") if each != whom]:
            cast[COMRADE] = one_of(others, lot(crew.campaign.seed, crew.weeks_gone, COMRADE))
    return cast


def carry_out(crew: Crew, row: Effects, cast: Cast) -> Action[None]:
    """Whatever was to be done to somebody who has since died or gone is left undone."""
    stores, actor = crew.campaign.stores, cast.get(row.whom or "")
    stock(stores, finds(row))
    for key in COUNTED:
        stores.add(key, -min(losses(row).count(key), stores.count(key)))
    if not row.whom:
        _mark(crew.campaign.marks, row)
        for reaper in crew.active:
            reaper.xp += row.xp
        if row.gear and crew.campaign.story:
            crew.story.spare_gear.append(row.gear)
    elif actor and casting.stands(crew, actor):
        yield from _befall(crew, casting.someone(crew, actor), row, cast)
    if crew.running:
        _in_a_season(crew, row, cast)
    for _ in range(row.clue):
        yield from gain_intelligence(crew, [])


def _mark(marks: list[str], row: Effects) -> None:
    gone = {fold(each) for each in (row.mark, row.unmark) if each}
    new = GRIEVING if fold(row.mark or "") == GRIEVING else row.mark
    marks[:] = [each for each in marks if fold(each) not in gone] + [*filter(None, [new])]


def _in_a_season(crew: Crew, row: Effects, cast: Cast) -> None:
    story = crew.story
    with economy.staffing(crew):
        if news := economy.alter(crew, Change(people=row.people, threat=row.threat)):
            crew.say("people_moved", news)
    if row.then:
        story.later.append(Later(row.then, story.week + row.weeks, cast))
    if row.job:
        place = next((each.number for each in cast.values() if each.kind == "place"), None)
        # A board has room for one.
        due = max([story.week, *(each.due for each in story.promised)]) + 1
        story.promised.append(Promise(row.job, place, due))
    if (held_over := Upshot.of(row, ON_THE_TABLE)) != NOTHING:
        story.next_game.append(held_over)


def _befall(crew: Crew, one: Someone, row: Effects, cast: Cast) -> Action[None]:
    if isinstance(one, Reaper | Person | Locale):
        _mark(one.marks, row)
    if isinstance(one, Locale):
        one.becomes = row.state or one.becomes
    elif isinstance(one, Reaper) and one.status == "active":
        _befall_a_reaper(crew, one, row, cast)
    elif isinstance(one, Person) and row.fate and crew.running:
        with economy.staffing(crew):
            if row.fate == "returns" and one.status == "gone":
                people.come_back(crew, one)
            elif row.fate == "enlists" and one.status == "here":
                yield from enlist_from_camp(crew, one)
            elif row.fate in ("dies", "leaves") and one.status == "here":
                dies = row.fate == "dies"
                people.go(crew, one, "dead" if dies else "gone", "died" if dies else "left")


def _befall_a_reaper(crew: Crew, reaper: Reaper, row: Effects, cast: Cast) -> None:
    reaper.xp += row.xp
    reaper.wounds = min(max(reaper.wounds + row.wounds, 0), crew.numbers.wounds_out)
    reaper.bed = max(reaper.bed, row.bed)
    reaper.nickname = row.nickname or reaper.nickname
    if row.gear and crew.campaign.story:
        crew.story.spare_gear += filter(None, [reaper.gear])
        reaper.gear = row.gear
    if (
        (other := cast.get(row.bond or ""))
        and other.kind == "reaper"
        and casting.stands(crew, other)
    ):
        bonds.bring_together(crew, reaper, crew.by_id(other.number))
    if row.fate == "dies":
        standing.change(crew, reaper, "dead")
        reaper.fate = "died in camp"
    elif row.fate in ("retires", "leaves"):
        standing.change(crew, reaper, "retired")
        if row.fate == "leaves" and crew.running and (person := people.of_reaper(crew, reaper)):
            people.go(crew, person, "gone", "left")
