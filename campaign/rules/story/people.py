"""The camp's people, by name. Those who are here always number what the camp's books say."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, islice
from typing import NamedTuple

from campaign.rules.chance.lots import lot, one_unused, shuffled
from campaign.rules.model.lore import QUARTERMASTER, StoryRules
from campaign.rules.model.roster import FALLEN, Crew, Reaper
from campaign.rules.model.story import Foe, Person, PersonStatus
from campaign.rules.wording.names import bare, fold, same, unused
from campaign.rules.wording.words import an, listed


class Passage(NamedTuple):
    """How people come or go, for their record. The date is added."""

    came: str = "walked in"
    fate: str = "left"
    status: PersonStatus = "gone"
    # The first to come, each with a trade if that is known, and who brought them.
    named: Sequence[tuple[str, str | None]] = ()
    by: int | None = None
    # Those who go only if nobody else is left to.
    spared: Container[str] = ()
    # The order in which they go, if that was settled beforehand. Anyone new goes after these.
    order: Sequence[str] = ()


def date(crew: Crew) -> str:
    camp = crew.campaign.camp
    assert camp
    return f"in week {camp.week}" + (f" of season {camp.season}" if camp.season > 1 else "")


def unheard(rules: StoryRules, seed: int, taken: Iterable[str]) -> Iterator[str]:
    """Names without end, none of them `taken`."""
    names, used = shuffled(rules.names, lot(seed, "names")), set(map(fold, taken))
    doubled = (f"{name} {surname}" for surname in rules.surnames for name in names)
    numbered = (f"{name} {number}" for number in count(2) for name in names)
    return (name for name in chain(names, doubled, numbered) if fold(name) not in used)


def heard_of(crew: Crew) -> list[str]:
    story = crew.story
    known: list[Person | Reaper | Foe] = [*story.people, *crew.roster, *story.foes]
    return [*(each.name for each in known), *story.spent]


def fresh_names(crew: Crew, number: int) -> list[str]:
    return list(islice(unheard(crew.rules.story, crew.campaign.seed, heard_of(crew)), number))


def trade_for(rules: StoryRules, seed: int, name: str, here: Sequence[str]) -> str:
    """A camp's first have the founders' trades. Later ones bring one that it lacks."""
    if len(here) < len(rules.founders) and rules.founders[len(here)] not in here:
        return rules.founders[len(here)]
    return one_unused(rules.trades, here, lot(seed, "trade", name))


def trait_for(rules: StoryRules, seed: int, reaper: int) -> str:
    traits = shuffled(list(rules.traits), lot(seed, "traits"))
    return traits[reaper % len(traits)]


def called(person: Person) -> str:
    return f"{person.name} the {person.trade}"


def add(crew: Crew, came: str, name: str | None = None, trade: str | None = None) -> Person:
    story = crew.story
    name = unused(name, (each.name for each in story.people)) if name else fresh_names(crew, 1)[0]
    trades = [each.trade for each in story.here]
    trade = trade or trade_for(crew.rules.story, crew.campaign.seed, name, trades)
    dead = [each.id for each in crew.roster if each.status in FALLEN]
    story.people.append(Person(name=name, trade=trade, came=f"{came} {date(crew)}", never_met=dead))
    return story.people[-1]


@lru_cache(maxsize=256)
def _drawn(seed: int, week: int, name: str) -> float:
    """Kept, since a week asks for everyone's several times and seeding is slow."""
    return lot(seed, week, name).random()


def next_to_go(crew: Crew, passage: Passage | None = None) -> list[Person]:
    """In this week's order. The quartermaster is always the last."""
    story, passage = crew.story, passage or Passage()
    spared, settled = passage.spared, {name: n for n, name in enumerate(passage.order)}
    cast = story.event.cast.values() if story.event else ()
    busy = [story.people[actor.number] for actor in cast if actor.kind == "person"]

    def order(person: Person) -> tuple[bool, bool, int, bool, float]:
        drawn = _drawn(crew.campaign.seed, story.week, person.name)
        turn = settled.get(person.name, len(settled))
        return person.trade == QUARTERMASTER, person.name in spared, turn, person in busy, drawn

    return sorted(story.here, key=order)


def go(crew: Crew, person: Person, status: PersonStatus, fate: str) -> None:
    """One in particular, who is then off the camp's books."""
    if person.status == "here" and (camp := crew.campaign.camp):
        camp.people -= 1
    person.status, person.fate = status, fate and f"{fate} {date(crew)}"


def come_back(crew: Crew, person: Person) -> None:
    if person.status != "here" and (camp := crew.campaign.camp):
        camp.people += 1
    person.status, person.fate = "here", ""


def reconcile(crew: Crew, passage: Passage) -> str:
    """Bring the names into line with the count, and say who came or went."""
    camp, story = crew.campaign.camp, crew.story
    assert camp
    if going := next_to_go(crew, passage)[: max(len(story.here) - camp.people, 0)]:
        for person in going:
            person.status, person.fate = passage.status, f"{passage.fate} {date(crew)}"
        word = "Dead" if passage.status == "dead" else "Gone"
        return f"{word}: {listed(map(called, going))}."
    come = []
    for number in range(camp.people - len(story.here)):
        name, trade = passage.named[number] if number < len(passage.named) else (None, None)
        come.append(add(crew, passage.came, name, trade))
        come[-1].brought_by = passage.by
    # A job's reward may be more than those who were on the table.
    first, more = come[: len(passage.named) or None], come[len(passage.named) or len(come) :]
    text = f"New in camp: {_introduced(first)}." if first else ""
    return text + (f" Word gets round, and brings {_introduced(more)}." if more else "")


def _introduced(newcomers: list[Person]) -> str:
    return "; ".join(f"{each.name}, {an(each.trade)}" for each in newcomers)


def of_reaper(crew: Crew, reaper: Reaper) -> Person | None:
    known = crew.campaign.story.people if crew.campaign.story else []
    return next((each for each in known if each.reaper == reaper.id), None)


def volunteer(crew: Crew, name: str | None, on_table: Container[str] = ()) -> Person | None:
    """Who enlists: the one named, or else one whose initial no Reaper has."""
    at_hand = [each for each in next_to_go(crew) if each.name not in on_table]
    free = [each for each in at_hand if each.reaper is None]
    if name and (found := same(name, [each.name for each in free])):
        return next(each for each in free if each.name == found)
    initials = {bare(each.name)[:1] for each in crew.active}
    handy = [p for p in free if bare(p.name)[:1] not in initials and p.trade != QUARTERMASTER]
    others = [each for each in free if each.trade != QUARTERMASTER]
    return next(iter(handy or others or at_hand or next_to_go(crew)), None)


def others_names(crew: Crew, own: Person | None) -> list[str]:
    """Names that a Reaper cannot be given, or the story would be of two people at once."""
    if (story := crew.campaign.story) is None:
        return []
    known: list[Person | Foe] = [*story.people, *story.foes]
    return [each.name for each in known if each is not own]


def rename(crew: Crew, reaper: Reaper) -> None:
    """His entry among the people follows, unless that would make two of one name."""
    person = of_reaper(crew, reaper)
    if person and fold(reaper.name) not in map(fold, others_names(crew, person)):
        person.name = reaper.name


def as_now(crew: Crew, person: Person) -> tuple[PersonStatus, str]:
    """His status and fate. While he is a Reaper, those are the roster's."""
    if person.status == "reaper" and (reaper := crew.by_id(person.reaper)).status != "active":
        # One who retired with no camp to come back to has gone.
        return "dead" if reaper.status in FALLEN else "gone", reaper.fate or reaper.status
    return person.status, person.fate
