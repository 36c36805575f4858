"""Wound dice, and what wounds do."""

from copy import copy

from campaign.rules.battle.arriving.arrivals import arrive
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, Pool, successes
from campaign.rules.model.game import ZOMBIE, Figure, FigureStatus, Kill, Pack
from campaign.rules.model.lore import Beaten
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest
from campaign.rules.wording.facts import Fled, NastyKilled, Wounded


def hindrances(table: Table, figure: Figure) -> int:
    """How many times the wound penalty applies (ruling: option `wound_penalty`)."""
    if not figure.wounds or figure.wounds <= table.bonus(figure, "ignores_wounds"):
        return 0
    return figure.wounds if table.options["wound_penalty"] == "per_wound" else 1


def penalty(table: Table, figure: Figure) -> int:
    """What wounds add to shooting, melee and cool. Never to a wound die."""
    return hindrances(table, figure) * table.numbers.wound_penalty


def move_of(table: Table, figure: Figure, sneaking: bool = False) -> float:
    move = figure.move - hindrances(table, figure) * table.numbers.wound_slows
    move += table.handling(figure).move
    if not (sneaking or figure.burdened):
        return max(move, 0)
    unhindered = {way for skill in table.skills(figure) for way in skill.full_move}
    if figure.burdened and "carry" not in unhindered:
        move -= table.numbers.carry_slows
    move = max(move, 0)
    return move / 2 if sneaking and "sneak" not in unhindered else move


def wound_human(
    table: Table,
    figure: Figure,
    hits: int,
    cause: str,
    bonus: int = 0,
    by: Figure | None = None,
    how: Beaten = "shot",
) -> Action[None]:
    """Roll one wound die for each hit. Death outranks unconsciousness (ruling)."""
    wounded_on = max(table.numbers.wounded_on - bonus, 1)
    dead_on = table.numbers.dead_on - bonus
    faces = [6]
    if dead_on > 1:
        text = f"{figure.name} is hit: {words.dice(hits)}, {wounded_on}+ wounds, "
        text += f"{words.face(dead_on)} kills"
        cuts, theirs = (wounded_on, dead_on), by is None or table.is_theirs(by)
        faces = yield Pool("wound", text, hits, dead_on, figure.name, cuts=cuts, theirs=theirs)
    if max(faces) >= dead_on:
        kill_human(table, figure, cause, by)
    elif wounds := sum(face >= wounded_on for face in faces):
        if by and figure.hostile:
            table.remember("blooded", by, name=figure.name, how=how)
        table.remember("bitten" if how == "struck" and by is None else "wounded", figure)
        _take_wounds(table, figure, wounds, cause)
    else:
        table.say("unhurt", f"{figure.name} is unhurt.", figure=figure.name)


def _take_wounds(table: Table, figure: Figure, wounds: int, cause: str) -> None:
    figure.wounds = min(figure.wounds + wounds, table.numbers.wounds_out)
    if figure.wounds >= table.numbers.wounds_out:
        put_out(table, figure, "unconscious")
        figure.fate = f"brought down by {cause}"
        table.remember("fell", figure, name=figure.fate)
        text = f"{figure.name} falls unconscious"
        text += (
            ", out of the fight." if figure.side == "hostile" else ", and can be carried to safety."
        )
        table.say("fell_unconscious", text, figure=figure.name)
        return
    extra = penalty(table, figure)
    effect = f"move {words.inches(move_of(table, figure))}, +{extra}" if extra else "no penalty"
    text = f"{figure.name} is wounded ({words.counted(figure.wounds, 'wound')}: {effect})."
    table.tell(Wounded(figure.name, figure.wounds), text)


def kill_human(table: Table, figure: Figure, cause: str, by: Figure | None = None) -> None:
    put_out(table, figure, "dead")
    figure.fate = f"killed by {cause} on turn {table.game.turn}"
    table.remember("fell", figure, name=f"killed by {cause}")
    if by and figure.side == "hostile":
        by.kills += 1
        table.remember("killed", by, figure, name=figure.name)
    table.say("figure_killed", f"{figure.name} is killed by {cause}.", figure=figure.name)


def put_out(table: Table, figure: Figure, status: FigureStatus) -> None:
    """Every way of leaving the fight comes through here, so that none leaves a loose end."""
    figure.status = status
    figure.lose_aim()
    figure.frozen = figure.sneaking = figure.retreated = False
    figure.carrying = None
    let_go(table, figure)
    if table.game.on_card == figure.number:
        table.game.on_card = None
    for other in table.game.figures:
        if other.aim_at == figure.name:
            other.lose_aim()
        if other.carrying == figure.number and status != "unconscious":
            other.carrying = None


def let_go(table: Table, figure: Figure) -> None:
    """What a figure holds leaves the table with it, or drops where it stands or falls (house)."""
    bring_back(table, figure)
    if figure.status == "safe":
        table.game.fetched += figure.holding
        return
    things, figure.holding, figure.laden = figure.holding, [], False
    table.game.dropped += things
    for thing in things:
        pick_up = suggest("carry", "To pick it up", other=thing)
        table.say("thing_dropped", f"{figure.name} drops {thing}.", pick_up, figure=figure.name)


def bring_back(table: Table, figure: Figure) -> None:
    """One who had not left after all has not fetched anything."""
    table.game.fetched = [thing for thing in table.game.fetched if thing not in figure.holding]


def wound_nasty(
    table: Table, pack: Pack, hits: int, needs: int, by: Figure, how: Beaten = "shot"
) -> Action[bool]:
    """A nasty carries no damage: it dies or it does not, and one attack kills one (ruling)."""
    theirs = table.is_theirs(by)
    if (yield from successes("wound", "", hits, needs, "kills", by.name, theirs, best=True)):
        return (yield from take_a_life(table, pack, by, how))
    text = "It keeps coming." if needs <= 6 else "No die can kill it: aim first, or fight it."
    table.say("nasty_unhurt", text, figure=by.name)
    return False


def take_a_life(table: Table, pack: Pack, by: Figure, how: Beaten = "shot") -> Action[bool]:
    """What would kill another costs a named nasty one of its lives (house). True if it dies."""
    if pack.lives <= 1:
        kill_nasty(table, pack, by)
        return True
    pack.lives, pack.hurt = pack.lives - 1, pack.hurt + 1
    table.remember("blooded", by, name=pack.name, how=how)
    text = (
        f"{pack.label} goes down, and gets up: {words.counted(pack.lives, 'life', 'lives')} left."
    )
    text += f" It now moves {words.inches(table.pace(pack))}." if pack.rage else ""
    text += " It bellows for the others." if pack.calls else ""
    text += " It will be gone as this turn ends." if pack.flees else ""
    table.say("life_lost", text, figure=by.name, name=pack.name, lives=pack.lives)
    if pack.calls:
        yield from arrive(table, Pack(ZOMBIE, pack.calls), None)
    return False


def kill_nasty(table: Table, pack: Pack, by: Figure) -> None:
    by.kills += 1
    table.game.kills.append(Kill(pack.type, pack.name, pack.reaper, by.number))
    if pack.name:
        table.remember("killed", by, name=pack.name)
    take_off(table, pack, 1)
    text = f"{by.name} puts down {pack.name}." if pack.name else "Kill."
    table.tell(NastyKilled(by.name, pack.type, pack.name), f"{text} {table.game.zombies} left.")


def slip_away(table: Table) -> None:
    """Whatever `flees` is gone before the dead move, or once they have, if it is hurt (house)."""
    game = table.game
    for pack in [each for each in game.nasties if each.flees and each.hurt]:
        game.fled.append(copy(pack))
        take_off(table, pack, pack.count)
        table.tell(Fled(pack.label), f"{pack.label} gets away. Take it off the table.")
    for figure in [each for each in game.standing if each.flees and each.wounds]:
        put_out(table, figure, "safe")
        table.tell(Fled(figure.name), f"{figure.name} gets away. Take the figure off the table.")


def take_off(table: Table, pack: Pack, count: int) -> None:
    pack.count = max(pack.count - count, 0)
    if not pack.count:
        table.game.nasties = [other for other in table.game.nasties if other.count]
        for figure in table.game.figures:
            if figure.aim_at == pack.label:
                figure.lose_aim()
