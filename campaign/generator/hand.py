"""Drawing a goal, a site and a twist. Seeds in a row draw each deck without replacement."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import BEAST, Decks, Goal, Part, Site
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.wording.words import counted

T = TypeVar("T")


class Hand(NamedTuple):
    goal: str
    site: str
    twist: str


def one_of(items: Sequence[T], random: Random) -> T:
    # Python promises the same sequence in every version for random() alone.
    return items[int(random.random() * len(items))]


def one_unused(items: Sequence[T], used: Container[T], random: Random) -> T:
    return one_of([item for item in items if item not in used] or items, random)


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    return sorted(items, key=lambda _: random.random())


def from_the_top(deck: Sequence[str], position: int) -> list[str]:
    """The deck, beginning with the card at this position in an endless run of shuffles."""
    if not deck:
        return []
    shuffle, top = divmod(position, len(deck))
    last, order = (shuffled(deck, Random(f"{deck[0]}:{n}")) for n in (shuffle - 1, shuffle))
    # What ended one shuffle does not begin the next.
    third = len(deck) // 3
    head = len(deck) - third
    order[:head] = sorted(order[:head], key=lambda card: card in last[head:])
    return order[top:] + order[:top]


def humans_in(rules: Rulebook, *parts: Part) -> Counter[str]:
    """The most of each side that can come on."""
    sides = Counter[str]()
    for part in parts:
        groups = [(each.who, each.count) for each in part.humans]
        for who, count in groups + [(each.who, each.humans) for each in part.events]:
            sides[rules.humans[who].side] += parse_dice(count or "0").highest
    return +sides


def lacking(rules: Rulebook, collection: Collection, *parts: Part) -> list[str]:
    """The miniatures that these cards call for and the player has not got."""
    short = [
        counted(wanted, f"{side} miniature")
        for side, wanted in humans_in(rules, *parts).items()
        if wanted > collection.humans(side)
    ]
    nasties = Counter[str]()
    for part in parts:
        groups = [(each.type, each.count) for each in (*part.deployment, *part.arrivals)]
        for kind, count in groups + [(e.type, e.zombies) for e in part.events if e.zombies]:
            nasties[kind] += parse_dice(count).highest
    return short + [
        counted(wanted, kind) + ("" if kind in collection.miniatures else " (or stand-ins)")
        for kind, wanted in nasties.items()
        if kind not in (BEAST, ZOMBIE)
        and (owned := collection.nasties(kind)) is not None
        and wanted > owned
    ]


def _suits(goal: Goal, name: str, site: Site) -> bool:
    allowed = name in goal.sites if goal.sites else not site.reserved
    return allowed and (goal.about is None or bool(getattr(site, goal.about)))


def sites_for(decks: Decks, goal: str) -> list[str]:
    return [name for name, site in decks.sites.items() if _suits(decks.goals[goal], name, site)]


def twists_for(decks: Decks, rules: Rulebook, collection: Collection, goal: str) -> list[str]:
    return [
        name
        for name, twist in decks.twists.items()
        if goal not in twist.not_with and not lacking(rules, collection, decks.goals[goal], twist)
    ]


def hands(
    decks: Decks, rules: Rulebook, collection: Collection, goals: Sequence[str], seed: int
) -> Iterator[Hand]:
    """The seed's own hand first, then the next best, should that one not do."""
    everywhere = [name for name, site in decks.sites.items() if not site.reserved]
    sites = dict.fromkeys([*from_the_top(everywhere, seed), *decks.sites])
    for name in from_the_top(goals, seed):
        suited = sorted(sites_for(decks, name), key=list(sites).index)
        order = from_the_top(list(decks.twists), seed)
        twists = sorted(twists_for(decks, rules, collection, name), key=order.index)
        for number, twist in enumerate(twists if suited else ()):
            yield Hand(name, suited[number // 3 % len(suited)], twist)
