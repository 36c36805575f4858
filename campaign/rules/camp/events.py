"""A week's event (house): drawing it, casting it, and settling it."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import astuple, replace

from campaign.rules.camp import consequences, economy
from campaign.rules.chance.chart import Upshot
from campaign.rules.chance.lots import lot
from campaign.rules.chance.questions import Action
from campaign.rules.model.lore import CampEvent, EventChoice
from campaign.rules.model.roster import Crew
from campaign.rules.model.rows import as_terms, losses
from campaign.rules.model.season import Change
from campaign.rules.model.stores import COUNTED
from campaign.rules.model.story import OpenChoice, OpenEvent
from campaign.rules.story import casting
from campaign.rules.story.casting import Casting
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import filled, listed

# The deeds that come with a death.
MOURNING = ("died", "rose", "bereaved", "alone")
TO_CHOOSE = suggest("choose", "To settle it", number=None)


def current(crew: Crew) -> OpenEvent | None:
    """It lapses if one of its cast has since died, left or enlisted."""
    event = crew.campaign.story.event if crew.campaign.story and crew.running else None
    whole = event and all(casting.stands(crew, actor) for actor in event.cast.values())
    return event if whole else None


def cast_names(crew: Crew, event: OpenEvent) -> list[str]:
    humans = (each for each in event.cast.values() if each.kind not in ("place", "foe"))
    return list(dict.fromkeys(casting.name_of(crew, each) for each in humans))


def in_words(choice: OpenChoice) -> str:
    return f"{choice.label} ({choice.terms})" if choice.terms else choice.label


def cost_of(choice: OpenChoice, store: str) -> int:
    return sum(losses(each).count(store) for each in choice.effects)


def _opened(crew: Crew, key: str, event: CampEvent, found: Casting | None) -> OpenEvent | None:
    if found is None:
        return None
    offered = [c for c in event.choices if not c.when or casting.holds(crew, c.when, c.label)]
    if len(offered) < 2:
        return None
    every = [each for choice in offered for each in (choice, *choice.more)]
    cast = consequences.with_anyone(crew, every, found.cast)
    names = consequences.names_of(crew, cast)

    def opened(choice: EventChoice) -> OpenChoice:
        effects = tuple(replace(Upshot.of(e), text="", also=()) for e in (choice, *choice.more))
        terms = "; ".join(filter(None, (as_terms(each, names) for each in effects)))
        label, told = (filled(each, found.blanks) for each in (choice.label, choice.text))
        return OpenChoice(label, terms, told, effects)

    default = next((n for n, each in enumerate(offered) if each.default), len(offered) - 1)
    text, choices = filled(event.text, found.blanks), list(map(opened, offered))
    return OpenEvent(key=key, text=text, cast=cast, choices=choices, default=default)


def _weight(event: CampEvent) -> int:
    """The more that it asks of the campaign, the likelier it is when it can happen."""
    asked = len(conditions := astuple(event.when)) - conditions.count(None)
    asked += sum(any((r.trade, r.trait, r.mark, r.state, r.of)) for r in event.cast.values())
    return event.weight * (1 + asked)


def _lapse(crew: Crew, event: CampEvent) -> None:
    """He was told that more would come of it, so he is told that nothing will."""
    if event.lapses:
        crew.say("befell", event.lapses)


def _possible(crew: Crew, random: Random) -> Iterator[OpenEvent | None]:
    """An answer to a death, then what was promised, and then the least seen by lot."""
    story, deck = crew.story, crew.rules.events

    lots = {k: random.random() for k, e in deck.items() if e.weight and e.choices and not e.later}

    def order(key: str) -> tuple[int, float]:
        return story.seen.get(key, 0), -(lots[key] ** (1 / _weight(deck[key])))

    # Most of a deck waits on a kind of deed that last week did not have.
    done = {None, *(deed.kind for deed in story.last)}
    keys = sorted((key for key in lots if deck[key].when.after in done), key=order)
    deaths = [key for key in keys if deck[key].when.after in MOURNING]
    for key in deaths:
        yield _opened(crew, key, deck[key], casting.cast_for(crew, deck[key], random))
    for due in [each for each in story.later if each.due <= story.week]:
        story.later.remove(due)
        if (event := deck.get(due.key)) and event.weight:
            found = casting.cast_for(crew, event, random, due.cast)
            if not (opened := _opened(crew, due.key, event, found)):
                _lapse(crew, event)
            yield opened
    # A camp with few left to cast has a week with no event sooner than the same one again.
    times = story.week // max(min(crew.rules.story.event_weeks, len(lots)), 1)
    for key in (key for key in keys if key not in deaths and story.seen.get(key, 0) <= times):
        yield _opened(crew, key, deck[key], casting.cast_for(crew, deck[key], random))


def befall(crew: Crew) -> Action[None]:
    """Those with effects and no choices. They are no part of the draw."""
    story, deck = crew.story, crew.rules.events
    plain = {key: each for key, each in deck.items() if each.effects and each.weight}
    random, found = lot(crew.campaign.seed, "befall", story.week), list[tuple[CampEvent, Casting]]()
    for due in [each for each in story.later if each.due <= story.week and each.key in plain]:
        story.later.remove(due)
        if casting_ := casting.cast_for(crew, plain[due.key], random, due.cast):
            found.append((plain[due.key], casting_))
        else:
            _lapse(crew, plain[due.key])
    for key, event in plain.items():
        casts = () if event.later else casting.every_cast(crew, key, event, random)
        found += [(event, each) for each in casts]
    for event, (cast, blanks) in found:
        if all(casting.stands(crew, actor) for actor in cast.values()):
            crew.say("befell", filled(event.text, blanks))
            for each in event.effects:
                yield from consequences.in_full(crew, each, cast)


def draw(crew: Crew) -> None:
    """By the campaign's seed and the week, so that undo gives the same one again."""
    story = crew.story
    random = lot(crew.campaign.seed, "event", story.week)
    story.event = event = next(filter(None, _possible(crew, random)), None)
    if event is None:
        return
    story.seen[event.key] = story.seen.get(event.key, 0) + 1
    mourns = [each.number for each in event.cast.values() if each.kind == "fallen"]
    crew.say("event_drawn", event.text, key=event.key, cast=cast_names(crew, event), mourns=mourns)
    for number, choice in enumerate(event.choices):
        usual = " This happens if you do not choose." if number == event.default else ""
        last = TO_CHOOSE if number == len(event.choices) - 1 else None
        crew.say("choice_offered", f"{number + 1}. {in_words(choice)}.{usual}", last)


def check_choose(crew: Crew, number: int) -> None:
    """The default can always be chosen, and takes what there is."""
    economy.require_camp(crew)
    if (event := current(crew)) is None:
        raise Refusal("There is nothing to choose. Events come as a week ends.")
    if not 1 <= number <= len(event.choices):
        numbers = listed(map(str, range(1, len(event.choices) + 1)), "or")
        raise Refusal(f"This week's choices are {numbers}.", suggest("camp", "To read them"))
    for key, kind in COUNTED.items() if number - 1 != event.default else ():
        cost = cost_of(event.choices[number - 1], key)
        if cost > (held := crew.campaign.stores.count(key)):
            crew.forbid(f"That costs {kind.so_many(cost)}, and the camp has {held}.")


def choose_for_later(crew: Crew, number: int) -> None:
    """While the team is out, its wounds and stores are not the camp's to change."""
    event = crew.story.event
    assert event
    event.default, event.chosen = number - 1, True
    crew.say("choice_kept", f"{event.choices[number - 1].label}. It is done as the week ends.")


def kept_choice(crew: Crew) -> int | None:
    """The number of one that is waiting for the team to come home."""
    event = current(crew)
    return event.default + 1 if event and event.chosen else None


def choose(crew: Crew, number: int, lead: str = "") -> Action[None]:
    event, whole = crew.story.event, current(crew)
    assert event
    choice, crew.story.event = event.choices[number - 1], None
    if whole:
        told = f"{lead}{choice.label}. {choice.told}".strip()
        terms = f" ({choice.terms})" if choice.terms else ""
        facts = {"key": event.key, "choice": number, "terms": choice.terms}
        crew.say("event_settled", told + terms, **facts, told=told)
    else:
        # Only its numbers still stand.
        plain = (each.for_nobody().without("then") for each in choice.effects)
        choice = replace(choice, effects=tuple(plain))
        terms = "; ".join(filter(None, (as_terms(each, {}) for each in choice.effects)))
        told = "The week overtook the matter."
        text = f"{told} ({terms})" if terms else told
        crew.say("event_settled", text, key=event.key, terms=terms, told=told)
    for each in choice.effects:
        yield from consequences.carry_out(crew, each, event.cast)
        if each.chart:
            yield from consequences.roll(crew, crew.rules.chart(each.chart), event.cast)


def settle_by_default(crew: Crew) -> Action[None]:
    if crew.running and (event := crew.story.event):
        yield from choose(crew, event.default + 1, "" if event.chosen else "Nobody decided, so: ")


def to_come(crew: Crew) -> Change:
    """The supplies and people that the choice which stands will add or take, as the week ends."""
    if (event := crew.story.event) is None:
        return Change()
    # Of one that has been overtaken, only the numbers stand.
    cast = event.cast if current(crew) else {}
    persons = {role for role, actor in cast.items() if actor.kind == "person"}
    effects = event.choices[event.default].effects
    going = sum(bool(each.fate) and each.whom in persons for each in effects)
    supplies, people = sum(e.supplies for e in effects), sum(e.people for e in effects)
    return Change(supplies=supplies, people=people - going)


def unless_chosen(crew: Crew) -> str:
    if (event := current(crew)) is None or event.chosen:
        return ""
    return f"In camp, unless you choose: {in_words(event.choices[event.default])}."


def remind(crew: Crew) -> None:
    """As a game begins."""
    if text := unless_chosen(crew):
        crew.say("choice_kept", text, TO_CHOOSE)
