"""Who may act, and what acting costs."""

from campaign.rules.battle.table import Table
from campaign.rules.chance.fields import Deed
from campaign.rules.model.game import Figure
from campaign.rules.wording.events import Refusal, Suggestion, suggest

_DONE = {"move": "moved", "fire": "fired", "aim": "aimed", "search": "searched"}
FINISH = suggest("finish", "For the debrief")


def require_standing(table: Table, figure: Figure) -> None:
    if table.game.out_of_time:
        table.forbid("The last turn is over.", FINISH)
    if figure.status != "standing":
        state = "off the table" if figure.status == "safe" else figure.status
        table.forbid(
            f"{figure.name} is {state} and cannot act.",
            suggest(
                "set", "If that is wrong", figure=figure.name, field="status", value="standing"
            ),
        )


def obstacle(table: Table, figure: Figure, *deeds: Deed) -> tuple[str, Suggestion | None] | None:
    """Why a standing figure cannot do these now. Each has one action; skills can give more."""
    name = figure.name
    if figure.shaken:
        return f"{name} failed a cool check, which spent this turn's action.", None
    if figure.frozen:
        return f"{name} is frozen until passing a check.", suggest(
            "cool", figure=name, nasties=None, friends=None
        )
    if table.options["initiative"] != "free" and table.game.on_card != figure.number:
        if figure.drawn:
            return f"{name}'s card has passed for this turn.", None
        return f"{name}'s card has not come up.", suggest("draw", "For the next card")
    if len(deeds) == 1 and not figure.actions:
        return None
    taken = figure.actions + [deed for deed in deeds if not _free(table, figure, deed)]
    if len(taken) <= max(len(figure.actions), 1):
        return None
    allowed = [skill.actions for skill in table.skills(figure) if len(skill.actions) >= len(taken)]
    if any(all(taken.count(deed) <= each.count(deed) for deed in taken) for each in allowed):
        return None
    if not figure.actions:
        return f"{name} has one action, and that takes {len(taken)}.", None
    done = _DONE.get(figure.actions[-1], "acted")
    return f"{name} has already {done} this turn.", suggest("zombies", "To end the turn")


def check(table: Table, figure: Figure, *deeds: Deed) -> None:
    require_standing(table, figure)
    if reason := obstacle(table, figure, *deeds):
        table.forbid(*reason)


def spend(table: Table, figure: Figure, deed: Deed, quietly: bool = False) -> None:
    """Take an action. Anything but aiming loses aim, and anything loud ends sneaking."""
    if not _free(table, figure, deed):
        figure.actions.append(deed)
    if deed != "aim":
        figure.lose_aim()
    if not quietly:
        reveal(table, figure)


def reveal(table: Table, figure: Figure) -> None:
    if figure.sneaking:
        figure.sneaking = False
        table.say("revealed", f"{figure.name} is no longer sneaking.", figure=figure.name)


def require_friendly(table: Table, figure: Figure) -> None:
    """Searches, flares, kits and finds are the team's."""
    if figure.side == "hostile":
        table.forbid(
            f"{figure.name} is hostile, and that would count as the team's.",
            suggest("act", "For anything else", figure=figure.name),
        )


def require_other(figure: Figure, other: Figure) -> None:
    if other is figure:
        raise Refusal(f"That takes two figures. Name someone other than {figure.name}.")


def _free(table: Table, figure: Figure, deed: Deed) -> bool:
    return bool(figure.skills) and any(deed in each.free_actions for each in table.skills(figure))
