"""Drawing what a table offers besides its goal: things to work, a hard choice, and a crowd."""

from random import Random

from msgspec.structs import replace

from campaign.generator.hand import Hand, leaves
from campaign.rules.chance.chart import Effects
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.lots import one_of, shuffled
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import EXIT, Decks, Form, Length, Thing, TwistCard
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.scenario import Group, Happening

THINGS: dict[Length, int] = {"short": 2, "full": 3}


def _use(thing: Thing) -> str:
    """No table has two things that do the same."""
    uses = ("blast", "lure", "smoke", "light", "close", "unlock", "horde")
    return next((use for use in uses if getattr(thing.work, use)), thing.name)


def _affordable(collection: Collection, effects: Effects) -> bool:
    special = effects.zombies and effects.type != ZOMBIE
    return not (effects.humans or (special and collection.nasties(effects.type) is not None))


def draw_things(
    decks: Decks, collection: Collection, hand: Hand, form: Form, length: Length, random: Random
) -> list[Thing]:
    """The cards' own, and then the site's. One of them is always a way to deal with a crowd."""
    twist = decks.twists[hand.twist]
    things = [*form.things, *twist.things]
    free = leaves(form) and EXIT not in form.locked + twist.locked
    deck = [
        card
        for card in shuffled(list(decks.things.values()), random)
        if (hand.site in card.sites or not card.sites) and _affordable(collection, card.work)
        if (twist.light != "day" or not card.work.light) and (free or card.near != "edge")
    ]
    # Those that belong to the site come before those that might be anywhere.
    deck.sort(key=lambda card: not card.sites)
    wanted = max(THINGS[length], len(things) + (length == "full" or len(things) < 2))
    # What the goal itself calls for is no substitute for something that helps.
    jobs = {each.place for each in form.objectives} | {t.name for t in things if t.work.unlock}
    for card in [*[each for each in deck if _use(each) == "lure"][:1], *deck]:
        alike = any(_use(card) == _use(each) for each in things if each.name not in jobs)
        alike |= any(card.name == each.name for each in things)
        if len(things) < wanted and not alike:
            things.append(card)
    return things


def draw_choice(
    decks: Decks, collection: Collection, form: Form, twist: TwistCard, random: Random
) -> tuple[Happening, ...]:
    if any(event.choices for event in form.events + twist.events):
        return ()
    free = leaves(form) and EXIT not in form.locked + twist.locked
    deck = [
        card
        for card in decks.choices.values()
        if all(_affordable(collection, each) for each in (card, *card.choices))
        if free or not any(each.lock for each in card.choices)
    ]
    return (one_of(deck, random),) if deck else ()


def crowded(
    groups: tuple[Group, ...], crowd: int, owned: int | None, lairs: list[str]
) -> tuple[Group, ...]:
    """Blips make up the crowd, and there are no more ordinary zombies than he owns."""
    left = 10**6 if owned is None else owned
    kept, count = [], 0
    for group in sorted(groups, key=lambda each: each.type == ZOMBIE and not each.name):
        size = parse_dice(group.count).lowest
        if group.type == ZOMBIE and not group.name and size > left - count:
            group, size = replace(group, count=str(max(left - count, 0))), max(left - count, 0)
        kept += [group] if group.count != "0" else []
        count += size
    more, spots = max(min(crowd, left) - count, 0), lairs
    shares = [(spot, len(range(n, more, len(spots)))) for n, spot in enumerate(spots)]
    return (*kept, *(Group(str(n), where=spot, hidden=True) for spot, n in shares if n))
