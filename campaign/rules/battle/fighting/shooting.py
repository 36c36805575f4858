"""Aiming and firing."""

from campaign.rules.battle.deeds import put_down
from campaign.rules.battle.fighting.interruption import interrupt
from campaign.rules.battle.night import night_penalty
from campaign.rules.battle.table import Table, Target, label, opposed
from campaign.rules.battle.turn import check, spend
from campaign.rules.battle.wounds import penalty, wound_human, wound_nasty
from campaign.rules.chance.questions import Action, confirm, successes
from campaign.rules.model.game import Figure, Pack, Shot
from campaign.rules.model.rulebook import Weapon
from campaign.rules.wording import notation, words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import matches

BANDS = ("short", "medium", "long")


def read_range(text: str) -> str | float:
    inches = notation.distance(text)
    # Anything longer is dice, typed where the range should be.
    if inches is not None and 0 <= inches < 111:
        return inches
    if len(found := matches(text, BANDS)) == 1:
        return found[0]
    raise Refusal(f"{words.quoted(text)} is not a range. Say short, medium, long, or the inches.")


def band_at(weapon: Weapon, inches: float) -> str | None:
    """Limits are inclusive, and there is no shot beyond long range (ruling)."""
    if inches <= weapon.short:
        return "short"
    return "medium" if inches <= weapon.medium else "long" if inches <= weapon.long else None


def aim_on(figure: Figure, target: Target) -> int:
    return figure.aim if figure.aim_at == label(target) else 0


def hit_number(
    table: Table, figure: Figure, band: str, target: Target, lit: bool, cover: bool = False
) -> int:
    needs: int = getattr(table.numbers, f"hit_{band}")
    needs += penalty(table, figure) - aim_on(figure, target)
    if not lit:
        needs += night_penalty(table, figure)
    if isinstance(target, Pack):
        needs += table.types[target.type].hard_to_hit
    elif cover:
        needs += table.numbers.cover_penalty
    return needs


def kill_number(table: Table, figure: Figure, pack: Pack, aim: int, band: str = "") -> int:
    """Aim adds to the wound die against zombies too (ruling: option `aim_helps_kill`)."""
    nasty = table.types[pack.type]
    helped = aim if table.options["aim_helps_kill"] == "on" else 0
    helped += table.handling(figure).short_kill if band == "short" else 0
    return nasty.killed_on + nasty.armour - table.bonus(figure, "shot_kill") - helped


def aim_gain(table: Table, figure: Figure, already: int) -> int:
    return table.numbers.aim_bonus + (0 if already else table.bonus(figure, "first_aim"))


def check_aim(table: Table, figure: Figure) -> None:
    table.weapon(figure)
    check(table, figure, "aim")


def aim(table: Table, figure: Figure, target: Target, new: bool = False) -> None:
    spend(table, figure, "aim", quietly=True)
    already = 0 if new else aim_on(figure, target)
    figure.aim, figure.aim_at = already + aim_gain(table, figure, already), label(target)
    text = f"{figure.name} aims{_at(target)} (+{figure.aim})."
    table.say("aimed", text, figure=figure.name, aim=figure.aim)


def dice_of(table: Table, figure: Figure, band: str) -> int:
    handling = table.handling(figure)
    extra = handling.dice + (handling.short_dice if band == "short" else 0)
    return figure.ranged + table.bonus(figure, "ranged_dice") + extra


def hands_full(table: Table, figure: Figure) -> bool:
    return figure.burdened and not table.handling(figure).one_handed


def light_in_doubt(table: Table) -> bool:
    """Only at night, and only while something is alight, need the player say."""
    return table.night and bool(table.lights)


def _lit(table: Table, said: bool | None) -> bool | None:
    if not table.night:
        return True
    return said if light_in_doubt(table) else bool(said)


def _band(table: Table, figure: Figure, reach: str | float) -> str | None:
    return reach if isinstance(reach, str) else band_at(table.weapon(figure), reach)


def check_cover(target: Target, cover: bool) -> None:
    if cover and isinstance(target, Pack):
        raise Refusal("Only humans take cover. Name a human as the target, or do without it.")


def check_trigger(table: Table, figure: Figure) -> None:
    table.weapon(figure)
    check(table, figure, "fire")
    if hands_full(table, figure):
        load = "something heavy" if figure.laden else "someone"
        table.forbid(f"{figure.name} cannot fire while carrying {load}.", put_down(figure))


def noise_of(table: Table, figure: Figure) -> int:
    extra = table.handling(figure).noise + table.bonus(figure, "noise")
    return max(table.weapon(figure).noise + extra, 0)


def check_fire(
    table: Table,
    figure: Figure,
    reach: str | float,
    target: Target,
    lit: bool | None = None,
    cover: bool = False,
) -> None:
    """Where the light is still to be asked about, what depends on it waits for the answer."""
    weapon = table.weapon(figure)
    check_trigger(table, figure)
    check_cover(target, cover)
    if (fog := table.fog) is not None and _beyond(weapon, reach, fog):
        murk = "fog" if fog == table.scenario.fog else "smoke"
        table.forbid(f"In this {murk} nobody sees beyond {words.inches(fog)}. Get closer.")
    if isinstance(target, Figure) and not opposed(figure, target):
        table.forbid(f"{target.name} is on {figure.name}'s side.")
    if _band(table, figure, reach) is None:
        table.forbid(f"That is out of range: {figure.weapon} reaches {words.inches(weapon.long)}.")
    if (known := _lit(table, lit)) is not None:
        _check_chance(table, figure, reach, target, known, cover)


def _check_chance(
    table: Table, figure: Figure, reach: str | float, target: Target, lit: bool, cover: bool
) -> None:
    if not lit and _beyond(table.weapon(figure), reach, table.numbers.night_sight):
        sight = words.inches(table.numbers.night_sight)
        table.forbid(f"At night nobody sees an unlit figure beyond {sight}. Get closer, or flare.")
    band, aimed = _band(table, figure, reach) or "long", aim_on(figure, target)
    if (needs := hit_number(table, figure, band, target, lit, cover)) > 6:
        turns = words.counted(_turns_to_aim(table, figure, aimed, needs - 6), "turn")
        table.forbid(
            f"{figure.name} would need {needs} at {band} range. "
            f"Aiming for {turns}{' more' if aimed else ''} would make it possible."
        )


def fire(
    table: Table,
    figure: Figure,
    reach: str | float,
    target: Target,
    lit: bool | None = None,
    cover: bool = False,
    likely_lit: bool = False,
) -> Action[None]:
    """Each Ranged die that reaches the band's number hits, and each hit rolls a wound die."""
    if (lit := _lit(table, lit)) is None:
        text = f"Is the target lit by {words.listed(table.lights, 'or')}?"
        lit = yield from confirm("lit", text, likely_lit, figure.name, aside=True)
        _check_chance(table, figure, reach, target, lit, cover)
    band = _band(table, figure, reach) or "long"
    # Spending the action loses the aim, so take the numbers first.
    aimed, needs = (
        aim_on(figure, target),
        min(hit_number(table, figure, band, target, lit, cover), 6),
    )
    spend(table, figure, "fire")
    figure.last_shot = Shot(band, label(target), lit if light_in_doubt(table) else None, cover)
    notes = [
        f"{figure.name}{_at(target)}",
        f"{band} range",
        f"aim +{aimed}" if aimed else "",
        "wounded" if penalty(table, figure) else "",
        "" if lit else "unlit",
        "in cover" if cover else "",
    ]
    lead, dice = ", ".join(filter(None, notes)), dice_of(table, figure, band)
    theirs = table.is_theirs(figure)
    hits = yield from successes("hit", lead, dice, needs, "hits", figure.name, theirs)
    figure.gunfire += noise_of(table, figure)
    told = f"needs {words.face(needs)}" if needs > 1 else "cannot miss"
    result = words.counted(hits, "hit") if hits else "Miss"
    table.say("shot_fired", f"{lead}: {told}. {result}.", figure=figure.name, hits=hits)
    if isinstance(target, Figure):
        interrupt(table, target)
    if hits and isinstance(target, Pack):
        kills_on = kill_number(table, figure, target, aimed, band)
        yield from wound_nasty(table, target, hits, kills_on, figure)
    elif hits and isinstance(target, Figure):
        yield from wound_human(table, target, hits, f"{figure.name}'s shot", aimed, figure)


def _beyond(weapon: Weapon, reach: str | float, limit: float) -> bool:
    if isinstance(reach, str):
        return {"short": 0, "medium": weapon.short, "long": weapon.medium}[reach] >= limit
    return reach > limit


def reach_of(table: Table, figure: Figure, band: str, lit: bool) -> float:
    """The far edge of a band, or as far into it as the figure can see."""
    limits = (
        getattr(table.weapon(figure), band),
        table.fog,
        None if lit else table.numbers.night_sight,
    )
    nearest: float = min(each for each in limits if each is not None)
    return nearest


def _turns_to_aim(table: Table, figure: Figure, aimed: int, shortfall: int) -> int:
    turns, reached = 0, aimed
    while reached < aimed + shortfall:
        turns, reached = turns + 1, reached + aim_gain(table, figure, reached)
    return turns


def _at(target: Target) -> str:
    if isinstance(target, Pack) and not target.name:
        return "" if target.type == "zombie" else f" at the {target.type}"
    return f" at {label(target)}"
