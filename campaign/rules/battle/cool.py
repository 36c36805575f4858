"""Cool checks."""

from collections.abc import Sequence

from campaign.rules.battle.night import night_penalty
from campaign.rules.battle.table import Table, opposed
from campaign.rules.battle.turn import require_standing, reveal
from campaign.rules.battle.wounds import penalty
from campaign.rules.chance.questions import Action, Pool, confirm
from campaign.rules.model.game import Figure
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest


def fear_of(rating: int, nasties: int, friends: int) -> int:
    """The nasty's rating, plus 1 for each further nasty, minus 1 for each friend."""
    return rating + max(nasties - 1, 0) - friends


def cool_number(table: Table, figure: Figure, fear: int) -> int:
    """The lowest score that passes (ruling: option `cool_ties`)."""
    to_beat = table.options["cool_ties"] == "fail"
    return fear + to_beat + penalty(table, figure) + night_penalty(table, figure)


def score(faces: Sequence[int]) -> int:
    """The best die, and 1 more for each 6 after the first (ruling)."""
    return max(faces) + max(faces.count(6) - 1, 0)


def dice_of(table: Table, figure: Figure) -> int:
    """More while a comrade with a bond is standing, and fewer after losing one (house)."""
    dice, bond = figure.cool + table.bonus(figure, "cool_dice"), table.rules.story.bond_dice
    if figure.bond is not None and table.game.figures[figure.bond].status == "standing":
        return dice + bond
    return max(dice - bond, min(dice, 1)) if figure.grieving else dice


def keeps_cool(table: Table, figure: Figure, fear: int) -> Action[bool]:
    needs = cool_number(table, figure, fear)
    dice = dice_of(table, figure)
    lead = f"{figure.name}, fear {fear}"
    if needs <= 1:
        passed, told = True, "no roll needed"
    elif dice <= 0 or needs > score([6] * dice):
        passed, told = False, f"needs {needs}, which {words.dice(dice)} cannot reach"
    else:
        wanted = f"{words.face(needs)} passes" if needs <= 6 else f"{needs - 5} sixes pass"
        text = f"{lead}: {words.dice(dice)}, {wanted}"
        faces = yield Pool(
            "cool",
            text,
            dice,
            needs,
            figure.name,
            cuts=(min(needs, 6),),
            theirs=table.is_theirs(figure),
            best=needs <= 6,
        )
        passed, told = score(faces) >= needs, f"needs {needs}, scores {score(faces)}"
    kind, result = ("cool_passed", "Passed") if passed else ("cool_failed", "Failed")
    # [core] Whoever passes may carry on, or make an orderly withdrawal.
    result += ". Carry on, or withdraw in good order" if passed else ""
    table.say(kind, f"{lead}: {told}. {result}.", figure=figure.name, fear=fear, needs=needs)
    return passed


def check_test(table: Table, figure: Figure) -> None:
    """A figure checks once a turn, before acting (ruling)."""
    require_standing(table, figure)
    if figure.checked:
        table.forbid(f"{figure.name} has already checked this turn.")
    elif figure.actions:
        table.forbid(f"{figure.name} has already acted. A check comes first, so make it next turn.")


def take_test(
    table: Table, figure: Figure, nasties: int, friends: int, rating: int | None = None
) -> Action[None]:
    """A failed check spends the figure's action (ruling)."""
    figure.checked = True
    if rating is None:
        rating = _least_rating(table, nasties)
    figure.seen += [name for name, fear in unseen(table, figure).items() if fear <= rating]
    if nasties or rating:
        friends += yield from _leadership(table, figure, friends)
        passed = yield from keeps_cool(table, figure, fear_of(rating, nasties, friends))
    else:
        passed = True
        table.say("cool_passed", f"No nasty is near {figure.name}. Passed.", figure=figure.name)
    if passed:
        if figure.frozen:
            table.say("unfrozen", f"{figure.name} can act again.", figure=figure.name)
        figure.frozen = figure.shaken = False
        return
    figure.shaken = True
    table.remember("ran", figure)
    figure.lose_aim()
    text = f"Has {figure.name} anywhere safe to run?"
    figure.frozen = not (yield from confirm("safe", text, True, figure.name))
    if figure.frozen:
        text = f"{figure.name} is frozen until passing a check in a later turn."
        table.say("frozen", text, figure=figure.name)
    else:
        text = f"{figure.name} runs {words.inches(table.numbers.run)} from the threat"
        text += ", as far as anyone would." if figure.wounds or figure.burdened else "."
        table.say("ran", text, figure=figure.name)
        reveal(table, figure)


def unseen(table: Table, figure: Figure) -> dict[str, int]:
    """The fearsome nasties on the table that a figure has yet to check on sight of."""
    return {
        pack.label: fear
        for pack in table.game.nasties
        if (fear := table.types[pack.type].fear) and pack.label not in figure.seen
    }


def _least_rating(table: Table, nasties: int) -> int:
    """With only fearsome nasties on the table, the player need not say so."""
    if not 0 < nasties <= table.game.zombies:
        return 0
    return min(table.types[pack.type].fear for pack in table.game.nasties)


def _leadership(table: Table, figure: Figure, friends: int) -> Action[int]:
    others = [f for f in table.game.standing if f is not figure and not opposed(figure, f)]
    leaders = [other for other in others if table.bonus(other, "extra_friends")]
    extra = found = 0
    for leader in leaders:
        if found == friends:
            break
        text = f"Is {leader.name} one of those friends?"
        if friends >= len(others) or (yield from confirm("leader", text, True, leader.name, True)):
            worth = table.bonus(leader, "extra_friends")
            extra, found = extra + worth, found + 1
            table.say("led", f"{leader.name} counts as {worth + 1} friends.", figure=leader.name)
    return extra


def remind(table: Table) -> None:
    """Say when a check could be failed this turn, so that the player skips the rest."""
    standing = table.game.standing
    if table.game.nasties and standing:
        # With as many nasties as friends the fear is -1, and a roll matters from a 2.
        margins = {f.name: 2 - cool_number(table, f, fear_of(0, 1, 1)) for f in standing}
        usual = max(margins.values())
        first, near = table.first_time("cool"), words.inches(table.numbers.cool_range)
        if usual < 0:
            text = "Cool checks first, where" if first else "Cool if"
            text += f" zombies are within {near}, {_margin(usual, 'them')}"
        else:
            text = f"Cool checks first, where zombies within {near}" if first else "Cool if zombies"
            text += f" {_margin(usual, 'friends')}"
        others = [
            f"{words.listed(_who(table, f) for f in standing if margins[f.name] == margin)}: "
            + _margin(margin, "them" if margin >= 0 else "zombies")
            for margin in sorted(set(margins.values()) - {usual})
        ]
        text += f" ({'; '.join(others)})." if others else "."
        sights = {sight: None for f in standing for sight in unseen(table, f).items()}
        for name, fear in sights:
            due = [f.name for f in standing if name in unseen(table, f)]
            who = "" if len(due) == len(standing) else f": {words.listed(due)}"
            text += f" Check on sight of {name} (fear {fear}){who}."
        worst = max((fear for _, fear in sights), default=None)
        how = suggest("cool", "To check", nasties=None, friends=None, fear=worst)
        explain = first or (worst and table.first_time(f"fear {worst}"))
        table.say("cool_reminder", text, how if explain else None)
    if frozen := [figure.name for figure in standing if figure.frozen]:
        table.say("cool_reminder", f"Frozen until a check is passed: {words.listed(frozen)}.")


def _who(table: Table, figure: Figure) -> str:
    return f"wounded {figure.name}" if penalty(table, figure) else figure.name


def _margin(margin: int, whom: str) -> str:
    if margin < 0:
        return f"unless friends outnumber {whom} by {1 - margin}"
    return f"outnumber {whom} by {margin}" if margin else f"equal {whom}"
