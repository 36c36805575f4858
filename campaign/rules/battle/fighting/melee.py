"""Fighting in base contact."""

from campaign.rules.battle.fighting.interruption import interrupt
from campaign.rules.battle.table import Table, Target, opposed
from campaign.rules.battle.turn import check, reveal, spend
from campaign.rules.battle.wounds import kill_human, penalty, wound_human, wound_nasty
from campaign.rules.chance.questions import Action, successes
from campaign.rules.model.game import Figure, Pack
from campaign.rules.wording import words


def check_strike(table: Table, figure: Figure, target: Target, charge: bool = False) -> None:
    if charge and "move" not in figure.actions:
        check(table, figure, "move", "strike")
    else:
        check(table, figure, "strike")
    if isinstance(target, Figure) and not opposed(figure, target):
        table.forbid(f"{target.name} is on {figure.name}'s side.")


def dice_of(table: Table, figure: Figure, charging: bool = False) -> int:
    """The unconscious roll nothing."""
    if figure.status == "unconscious":
        return 0
    extra = table.bonus(figure, "charge_dice") if charging else 0
    return figure.melee + table.bonus(figure, "melee_dice") + extra


def success_number(table: Table, figure: Figure) -> int:
    return table.numbers.melee_success + penalty(table, figure)


def strike(table: Table, figure: Figure, target: Target, charge: bool = False) -> Action[None]:
    """A human spends an action to attack."""
    if charge and "move" not in figure.actions:
        spend(table, figure, "move")
    charging = "move" in figure.actions
    spend(table, figure, "strike")
    yield from exchange(table, figure, target, charging)


def exchange(
    table: Table, attacker: Target, defender: Target, charging: bool = False
) -> Action[None]:
    """Both roll Melee dice. The side with more successes lands the difference as hits."""
    for side in (attacker, defender):
        if isinstance(side, Figure):
            side.lose_aim()
            reveal(table, side)
    if isinstance(defender, Figure):
        interrupt(table, defender)
    first, second = _called(attacker), _called(defender)
    attack = yield from _roll(
        table, "attack", f"{first} attacks {second}", attacker, defender, charging
    )
    defence = yield from _roll(table, "defence", f"{second} defends", defender, attacker)
    hits = abs(attack - defence)
    winner, loser = (attacker, defender) if attack > defence else (defender, attacker)
    result = f"{words.counted(hits, 'hit')} on {_called(loser)}" if hits else "No hit"
    table.say("melee_fought", f"{first} {attack}, {second} {defence}. {result}.", hits=hits)
    if not hits:
        return
    if isinstance(loser, Figure):
        by = winner if isinstance(winner, Figure) else None
        yield from wound_human(table, loser, hits, _cause(winner), by=by, how="struck")
    elif isinstance(winner, Figure):
        nasty = table.types[loser.type]
        needs = nasty.killed_on - table.bonus(winner, "melee_kill")
        if (yield from wound_nasty(table, loser, hits, needs, winner, "struck")) and nasty.bursts:
            table.say("nasty_burst", f"It bursts over {winner.name}.", figure=winner.name)
            yield from wound_human(table, winner, nasty.bursts, f"a bursting {loser.type}")


def feed(table: Table, figure: Figure, pack: Pack, feeders: int) -> Action[None]:
    """Each feeder rolls one wound die against an unconscious figure (house)."""
    lead = f"Feeding on {figure.name}"
    needs = table.numbers.feeding_kills_on
    if (
        yield from successes(
            "wound", lead, feeders, needs, "kills", figure.name, theirs=True, best=True
        )
    ):
        kill_human(table, figure, _cause(pack))
    else:
        table.say("unhurt", f"{figure.name}'s suit holds.", figure=figure.name)


def _roll(
    table: Table, key: str, lead: str, side: Target, other: Target, charging: bool = False
) -> Action[int]:
    needs = table.numbers.melee_success
    if isinstance(side, Pack):
        dice = table.types[side.type].melee
        concerned = other.name
    else:
        dice, needs = dice_of(table, side, charging), success_number(table, side)
        concerned = side.name
    theirs = isinstance(side, Pack) or table.is_theirs(side)
    return (yield from successes(key, lead, dice, needs, "succeeds", concerned, theirs))


def _called(side: Target) -> str:
    return side.name or (side.type.capitalize() if isinstance(side, Pack) else "")


def _cause(side: Target) -> str:
    if isinstance(side, Pack) and not side.name:
        return f"{'an' if side.type[0] in 'aeiou' else 'a'} {side.type}"
    return _called(side)
