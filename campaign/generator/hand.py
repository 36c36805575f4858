"""Drawing a goal, a site and a twist. Seeds in a row draw each deck without replacement."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict, replace

from campaign.rules.battle.objectives import kind_for
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.lots import shuffled
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import BEAST, EXIT, SPOTS, Decks, Form, Goal, Part, Site
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.wording.words import counted


class Hand(NamedTuple):
    goal: str
    site: str
    twist: str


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


def humans_in(rules: Rulebook, *parts: Part) -> dict[str, int]:
    """The most of each side that can come on."""
    sides: dict[str, int] = {}
    for part in parts:
        groups = [(each.who, each.count) for each in part.humans]
        for who, count in groups + [(e.who, e.humans) for e in part.events if e.humans]:
            side = rules.humans[who].side
            sides[side] = sides.get(side, 0) + parse_dice(count).highest
    return {side: most for side, most in sides.items() if most > 0}


def lacking(rules: Rulebook, collection: Collection, *parts: Part) -> list[str]:
    """The miniatures that these cards call for and the player has not got."""
    short = [
        counted(wanted, f"{side} miniature")
        for side, wanted in humans_in(rules, *parts).items()
        if wanted > collection.humans(side)
    ]
    nasties: dict[str, int] = {}
    for part in parts:
        groups = [(each.type, each.count) for each in (*part.deployment, *part.arrivals)]
        for kind, count in groups + [(e.type, e.zombies) for e in part.events if e.zombies]:
            if kind not in (BEAST, ZOMBIE):
                nasties[kind] = nasties.get(kind, 0) + parse_dice(count).highest
    return short + [
        counted(wanted, kind) + ("" if kind in collection.miniatures else " (or stand-ins)")
        for kind, wanted in nasties.items()
        if (owned := collection.nasties(kind)) is not None and wanted > owned
    ]


def _suits(goal: Goal, name: str, site: Site) -> bool:
    allowed = name in goal.sites if goal.sites else not site.reserved
    return allowed and (goal.about is None or bool(getattr(site, goal.about)))


def sites_for(decks: Decks, goal: str) -> list[str]:
    return [name for name, site in decks.sites.items() if _suits(decks.goals[goal], name, site)]


def forms_of(goal: Goal) -> list[Goal]:
    """Each as a whole goal, which keeps the first form's prize."""
    prize = SPOTS[-1]
    aims = tuple(each for each in goal.objectives if each.optional and each.place == prize)
    events = tuple(each for each in goal.events if each.searched == prize)
    others = (
        replace(form, objectives=form.objectives + aims, events=form.events + events)
        for form in goal.forms
    )
    return [goal, *(replace(goal, **asdict(form)) for form in others)]


def leaves(form: Form) -> bool:
    return any(kind_for(each.goal).goes_out for each in form.objectives if not each.optional)


def _bites(form: Form, twist: Part) -> bool:
    """Whether the team will meet the lock or the tripwire that a twist warns of."""
    aims = [each for each in form.objectives if not each.optional] + list(twist.objectives)
    visited = {each.place for each in aims if kind_for(each.goal).searches}
    visited |= {EXIT} if leaves(form) else set()
    sprung = {*twist.locked, *(each.searched for each in twist.events if each.searched)}
    # Any other spot is put on the table for the twist, and is the player's to try or not.
    sprung &= {SPOTS[0], EXIT}
    return sprung <= visited and not set(twist.locked) & set(form.locked)


def forms_for(rules: Rulebook, collection: Collection, goal: Goal, twist: Part) -> list[Goal]:
    return [
        form
        for form in forms_of(goal)
        if not lacking(rules, collection, form, twist) and _bites(form, twist)
    ]


def twists_for(decks: Decks, rules: Rulebook, collection: Collection, goal: str) -> list[str]:
    return [
        name
        for name, twist in decks.twists.items()
        if goal not in twist.not_with and forms_for(rules, collection, decks.goals[goal], twist)
    ]


def hands(
    decks: Decks, rules: Rulebook, collection: Collection, goals: Sequence[str], seed: int
) -> Iterator[Hand]:
    """The seed's own hand first, then the next best, should that one not do."""
    everywhere = [name for name, site in decks.sites.items() if not site.reserved]
    sites = dict.fromkeys([*from_the_top(everywhere, seed), *decks.sites])
    drawn = from_the_top(goals, seed)
    # The next goal in the deck is the next seed's, and he would be dealt it twice running.
    others = Random(f"{seed}:goals").sample(drawn[1:], len(drawn[1:]))
    for name in drawn[:1] + others:
        suited = sorted(sites_for(decks, name), key=list(sites).index)
        order = from_the_top(list(decks.twists), seed)
        twists = sorted(twists_for(decks, rules, collection, name), key=order.index)
        for number, twist in enumerate(twists if suited else ()):
            yield Hand(name, suited[number // 3 % len(suited)], twist)
