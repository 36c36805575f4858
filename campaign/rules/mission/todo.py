"""What the player has been told to do on the table, until he has played on past it (house)."""

from collections.abc import Sequence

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


def after(before: Game | None, table: Table, events: Sequence[Event], finished: bool) -> list[Todo]:
    """The orders that stand once an action has said this much. The zombie phase clears its own."""
    game, todo = table.game, list(table.game.todo)
    if finished and before and _has_acted(before, game):
        todo = [each for each in todo if each.kind == _COOL]
    for event in events:
        done = _SHOWS_DONE.get(event.kind, ())
        # With blips alone nobody is asked about contacts, so he has yet to move them.
        if event.about.weight != "detail" and before and before.nasties:
            done = (*done, _MOVEMENT)
        todo = [each for each in todo if each.kind not in done]
        if event.about.order and (event.kind != "deck_shuffled" or table.options["deck"] == "real"):
            where, entry = event.data.get("where"), event.data.get("entry")
            todo.append(Todo(event.kind, event.text, where, entry))
    due = not finished or _checks_are_due(game)
    return [each for each in todo if due or each.kind != _COOL]
