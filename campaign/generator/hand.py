"""Drawing a goal, a site and a twist. Seeds in a row draw each deck without replacement."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import BEAST, Decks, Goal, Part, Site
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
    types = [group.type for part in parts for group in (*part.deployment, *part.arrivals)]
    types += [event.type for part in parts for event in part.events if event.zombies]
    kinds = dict.fromkeys(kind for kind in types if kind != BEAST)
    return short + [f"a {kind}, or stand-ins" for kind in kinds if collection.nasties(kind) == 0]


def _suits(goal: Goal, name: str, site: Site) -> bool:
    allowed = name in goal.sites if goal.sites else not site.reserved
    return allowed and (goal.about is None or bool(getattr(site, goal.about)))


def hands(
    decks: Decks, rules: Rulebook, collection: Collection, goals: Sequence[str], seed: int
) -> Iterator[Hand]:
    """The seed's own hand first, then the next best, should that one not do."""
    everywhere = [name for name, site in decks.sites.items() if not site.reserved]
    sites = dict.fromkeys([*from_the_top(everywhere, seed), *decks.sites])
    for name in from_the_top(goals, seed):
        goal = decks.goals[name]
        suited = [site for site in sites if _suits(goal, site, decks.sites[site])]
        twists = [
            twist
            for twist in from_the_top(list(decks.twists), seed)
            if name not in decks.twists[twist].not_with
            and not lacking(rules, collection, goal, decks.twists[twist])
        ]
        for number, twist in enumerate(twists if suited else ()):
            yield Hand(name, suited[number // 3 % len(suited)], twist)
