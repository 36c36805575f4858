"""Things to work (house): an alarm, a winch, a fuel drum, an aerial."""

from msgspec.structs import replace

from campaign.rules import effects
from campaign.rules.battle import cool, turn
from campaign.rules.battle.fighting import melee, shooting
from campaign.rules.battle.fighting.blast import blast
from campaign.rules.battle.night import night_penalty
from campaign.rules.battle.places import require_open
from campaign.rules.battle.table import Table
from campaign.rules.battle.wounds import penalty
from campaign.rules.chance.questions import Action, successes
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import HERE, Place, Work
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.facts import Worked
from campaign.rules.wording.words import listed


def roll_for(table: Table, figure: Figure, work: Work) -> tuple[int, int] | None:
    """The dice, and the face that any one of them needs. A 6 always does it."""
    dark = 0
    match work.test:
        case None:
            return None
        case "ranged":
            dice = figure.ranged + table.bonus(figure, "ranged_dice")
        case "shot":
            dice, dark = shooting.dice_of(table, figure, "medium"), night_penalty(table, figure)
        case "melee":
            dice = melee.dice_of(table, figure)
        case "cool":
            dice = cool.dice_of(table, figure)
    return dice, min(work.needs + penalty(table, figure) + dark, 6)


def left_to_do(table: Table, place: Place) -> bool:
    return table.times_left(place) > 0


def check_work(table: Table, figure: Figure, place: Place) -> None:
    if (work := place.work) is None:
        others = [each.name for each in table.scenario.places if left_to_do(table, each)]
        what = f"Try {listed(others, 'or')}." if others else "Nor is there anywhere else."
        raise Refusal(f"There is nothing to work at {place.name}. {what}")
    turn.require_friendly(table, figure)
    if work.test == "shot":
        shooting.check_trigger(table, figure)
    else:
        turn.check(table, figure, "other")
        if work.unlock != place.name:
            require_open(table, figure, place.name)
    if not left_to_do(table, place):
        table.forbid(f"{place.name} has been worked, and has no more to give.")
    if other := next((f for f in table.game.figures if f.working == place.name), None):
        end = suggest("zombies", "To end the turn")
        table.forbid(f"{other.name} has done this turn's work at {place.name}.", end)
    if (test := roll_for(table, figure, work)) and test[0] <= 0:
        table.forbid(f"{figure.name} has no dice for that. Let another try.")


def work_at(table: Table, figure: Figure, place: Place) -> Action[None]:
    """One turn's work, if any test is passed. The last turn's has the effects."""
    game, work = table.game, place.work
    assert work
    test, shot = roll_for(table, figure, work), work.test == "shot"
    turn.spend(table, figure, "fire" if shot else "other", quietly=not (shot or work.din))
    figure.gunfire += shooting.noise_of(table, figure) if shot else 0
    game.din += work.din
    lead = f"{figure.name} {'shoots at' if shot else 'works'} {place.name}"
    if test and not (yield from successes("work", lead, *test, "does it", figure.name)):
        text = f"{lead}, and {'misses' if shot else 'gets nowhere'}."
        table.say("work_failed", text, figure=figure.name, place=place.name)
        return
    figure.working = place.name
    game.worked[place.name] = game.worked.get(place.name, 0) + 1
    if done := game.worked[place.name] % work.turns:
        text = f"{lead} ({done} of {work.turns} turns)."
        text += f" If {figure.name} is attacked this turn, it is undone." * work.interrupted
        table.say("work_begun", text, figure=figure.name, place=place.name)
        return
    table.remember("worked", figure, name=place.name)
    table.tell(Worked(figure.name, place.name), f"{lead}: done.")
    if not game.allows(work):
        yield from effects.on_table(table, "", work, figure)
        return
    outcome = replace(work, at=work.at or place.name)
    if work.blast:
        effects.tell(table, "", outcome)
        yield from blast(table, outcome.at or place.name, work.blast, figure)
        outcome = replace(outcome, text="", also=())
    # Whoever shoots is not there, so `here` is the place.
    yield from effects.on_table(table, "", outcome, figure, {HERE: place.name} if shot else {})
