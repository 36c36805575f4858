"""Who may act, and what acting costs."""

from collections import Counter

from campaign.rules.battle.table import Table
from campaign.rules.chance.fields import Deed
from campaign.rules.model.game import Figure
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import as_typed

_DONE = {"move": "moved", "fire": "fired", "aim": "aimed", "search": "searched"}


def require_standing(table: Table, figure: Figure) -> None:
    if table.game.out_of_time:
        table.forbid("The last turn is over. Type finish for the debrief.")
    if figure.status != "standing":
        state = "off the table" if figure.status == "safe" else figure.status
        table.forbid(
            f"{figure.name} is {state} and cannot act. "
            f"If that is wrong: set {as_typed(figure.name)} status standing."
        )


def obstacle(table: Table, figure: Figure, deed: Deed) -> str | None:
    """Why a standing figure cannot do this now. Each has one action; skills can give more."""
    name = figure.name
    if figure.shaken:
        return f"{name} failed a cool check, which spent this turn's action."
    if figure.frozen:
        return f"{name} is frozen until passing a check: cool {as_typed(name)} NASTIES FRIENDS."
    if table.options["initiative"] != "free" and table.game.on_card != figure.number:
        if figure.drawn:
            return f"{name}'s card has passed for this turn."
        return f"{name}'s card has not come up. Type draw."
    if not figure.actions or _free(table, figure, deed):
        return None
    wanted = Counter([*figure.actions, deed])
    if any(wanted <= Counter(skill.actions) for skill in table.skills(figure)):
        return None
    done = _DONE.get(figure.actions[-1], "acted")
    return f"{name} has already {done} this turn. Type z to end the turn."


def spend(table: Table, figure: Figure, deed: Deed, quietly: bool = False) -> None:
    """Take an action. Anything but aiming loses aim, and anything loud ends sneaking."""
    require_standing(table, figure)
    if reason := obstacle(table, figure, deed):
        table.forbid(reason)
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
        table.forbid(f"{figure.name} is hostile, and that would count as the team's. Use act.")


def require_other(figure: Figure, other: Figure) -> None:
    if other is figure:
        raise Refusal(f"That takes two figures. Name someone other than {figure.name}.")


def _free(table: Table, figure: Figure, deed: Deed) -> bool:
    return any(deed in skill.free_actions for skill in table.skills(figure))
