"""What the player has been told to do on the table, until he has played on past it (house)."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from campaign.rules.battle.cards import END_TURN
from campaign.rules.battle.table import Table
from campaign.rules.model.game import Game, Todo
from campaign.rules.wording.events import Event

# The orders that each kind of event shows to have been carried out.
_SHOWS_DONE = {"card_drawn": ("ordered", "deck_shuffled"), "ordered": ("ordered",)}
_COOL, _MOVEMENT = "cool_reminder", "zombies_ordered"


def _has_acted(before: Game, game: Game) -> bool:
    return any(
        len(now.actions) > len(was.actions)
        for was, now in zip(before.figures, game.figures, strict=False)
    )


def _checks_are_due(game: Game) -> bool:
    waiting = (f for f in game.standing if not (f.hostile or f.actions or f.checked))
    return not game.over and any(waiting)


def _unseen(before: Game | None, table: Table, events: Sequence[Event]) -> list[Todo]:
    """The program turns an End Turn card by itself, maybe just after it has given these orders."""
    ended = any(e.kind == "card_drawn" and e.data["card"] == END_TURN for e in events)
    if not (before and ended and table.options["deck"] == "app"):
        return []
    return [each for each in before.todo if each.kind != _COOL]


def after(before: Game | None, table: Table, events: Sequence[Event], finished: bool) -> list[Todo]:
    """The orders that stand once an action has said this much. The zombie phase clears its own."""
    game, todo = table.game, [*_unseen(before, table, events), *table.game.todo]
    if finished and before and _has_acted(before, game):
        todo = [each for each in todo if each.kind == _COOL]
    # How many orders stood when he was asked who is in contact. To answer, he must have done them.
    asked = 0
    for event in events:
        if event.about.weight != "detail":
            todo, asked = todo[asked:], 0
        todo = [each for each in todo if each.kind not in _SHOWS_DONE.get(event.kind, ())]
        if event.about.order and (event.kind != "deck_shuffled" or table.options["deck"] == "real"):
            where, entry = event.data.get("where"), event.data.get("entry")
            todo.append(Todo(event.kind, event.text, where, entry))
        # With blips alone nobody is asked about contacts, so he has yet to move them.
        if event.kind == _MOVEMENT and before and before.nasties:
            asked = len(todo)
    due = not finished or _checks_are_due(game)
    return [each for each in todo if due or each.kind != _COOL]


def rename(game: Game, old: str, new: str) -> None:
    """Orders go on meaning the same figure."""
    for figure in game.figures:
        figure.ordered_at = [new if each == old else each for each in figure.ordered_at]
    word = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    game.todo = [replace(each, text=word.sub(lambda _: new, each.text)) for each in game.todo]
