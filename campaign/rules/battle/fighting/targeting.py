"""What a shot or an aim goes at, when the player names no target (house)."""

from contextlib import suppress

from campaign.rules.battle.table import Table, Target, label
from campaign.rules.model.game import Figure
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import listed


def remembered(table: Table, figure: Figure) -> str | None:
    """What it is aiming at, else what it last shot at, if that is there and no order differs."""
    if figure.ordered_at:
        return None
    last = figure.last_shot.at if figure.last_shot else None
    return figure.aim_at or (last if last in [*map(label, table.targets(figure))] else None)


def usual(table: Table, figure: Figure) -> str | None:
    """None if the player would have to say."""
    with suppress(Refusal):
        return remembered(table, figure) or label(table.target(figure, None))
    return None


def tell_if_gone(table: Table, figure: Figure, named: str | None, target: Target) -> None:
    if named is not None or label(target) in figure.ordered_at:
        return
    if figure.ordered_at:
        gone = f"{figure.name}'s ordered target, {listed(figure.ordered_at, 'or')}"
    elif figure.last_shot and not remembered(table, figure):
        gone = f"{figure.name}'s last target, {figure.last_shot.at}"
    else:
        return
    table.say("warning", f"{gone}, is gone. The target is {label(target)}.")
