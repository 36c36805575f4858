"""The game at a glance: the panel that begins each turn."""

from campaign.cli.showing import output
from campaign.rules.model.roster import Reaper
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording import words
from campaign.umpire.state import FigureState, GameState, PackState

_BOXES = {"done": "x", "failed": "-"}


def stats(figure: FigureState | Reaper) -> str:
    return f"R{figure.ranged} M{figure.melee} C{figure.cool}"


def _lives(pack: PackState) -> str:
    """Nothing, for a nasty that never had more than one."""
    counts = pack.lives > 1 or pack.hurt
    return f"{pack.name}: {words.counted(pack.lives, 'life', 'lives')}" if counts else ""


def wave(game: GameState) -> str:
    if game.over or not (coming := game.wave):
        return ""
    return f"wave of {coming.count}{' at' if coming.entry else ','} {coming.where}"


def passing(game: GameState) -> list[str]:
    """What will wear off, and what is half done."""
    notes = []
    if game.lure:
        notes.append(f"Lure: {game.lure.where}, to turn {game.lure.last_turn}.")
    if game.smoke_until and game.sight is not None:
        notes.append(f"Smoke: see {words.inches(game.sight)}, to turn {game.smoke_until}.")
    begun = (each for each in game.work if each.progress[0])
    return notes + ["{}: {} of {} turns.".format(each.place, *each.progress) for each in begun]


def pressure(game: GameState) -> list[str]:
    """For the end of the status line, which a narrow screen cuts off."""
    notes = [wave(game), *map(_lives, game.nasties), *passing(game)]
    return [note.removesuffix(".") for note in notes if note]


def headline(game: GameState, brief: bool = False) -> str:
    """In brief, only the turn and the counts."""
    special = [
        _lives(pack) or pack.name or words.counted(pack.count, pack.type)
        for pack in game.nasties
        if pack.name or pack.type != "zombie"
    ]
    zombies = words.counted(game.zombies, "zombie")
    parts = [
        f"TURN {game.turn}/{game.turns}" if game.turns else f"TURN {game.turn}",
        f"{zombies} ({', '.join(special)})" if special and not brief else zombies,
    ]
    if game.blips:
        parts.append(words.counted(game.blips, "blip"))
    if game.waiting:
        parts.append(f"{game.waiting} waiting")
    if brief:
        return "   ".join(parts)
    if coming := wave(game):
        parts.append(coming)
    for key, kind in COUNTED.items():
        count = getattr(game, key)
        # Flares matter only in the dark, and there it matters that none is left.
        if key == "flares" and game.night:
            parts.append(f"night, {kind.so_many(count)}")
        elif key != "flares" and count:
            parts.append(kind.so_many(count))
    if game.over:
        parts.append("game over")
    return "   ".join(parts)


def condition(figure: FigureState) -> str:
    held = words.listed(figure.holding) if figure.holding else ""
    if figure.status != "standing":
        status = "retreated" if figure.retreated else figure.status
        return f"{status}, with {held}" if held else status
    notes: list[str] = [] if figure.side == "reaper" else [figure.side]
    if figure.wounds:
        effect = f': move {figure.move}", +{figure.penalty}' if figure.penalty else ""
        notes.append(words.counted(figure.wounds, "wound") + effect)
    if figure.aim:
        target = "" if figure.aim_at == "zombie" else f" at {figure.aim_at}"
        notes.append(f"aim +{figure.aim}{target}")
    if figure.carrying:
        notes.append(f"carrying {figure.carrying}")
    if held:
        notes.append(f"has {held}")
    flags = {"frozen": figure.frozen, "sneaking": figure.sneaking, "acted": figure.acted}
    return ", ".join(notes + [flag for flag, holds in flags.items() if holds])


def yet_to_act(game: GameState) -> list[str]:
    """With cards, a figure whose card has come and gone has had its chance."""
    return [
        figure.name
        for figure in game.figures
        if figure.status == "standing"
        and not figure.acted
        and (figure.name == game.on_card or not figure.drawn)
    ]


def _weapon(figure: FigureState) -> str:
    label = words.weapon_label(figure.weapon)
    if not figure.ranges:
        return label
    return f'{label} {"/".join(f"{limit:g}" for limit in figure.ranges)}"'


def _last_shot(figure: FigureState, night: bool) -> str:
    if not (shot := figure.last_shot):
        return ""
    target = "" if shot.at == "zombie" else f" at {shot.at}"
    light = (" (lit)" if shot.lit else " (unlit)") if night else ""
    return f"last shot {shot.reach}{target}{' in cover' if shot.cover else ''}{light}"


def _row(figure: FigureState, night: bool) -> tuple[str, str, str, str]:
    notes = [figure.player and f"{figure.player}'s", condition(figure)]
    if figure.status == "standing":
        notes += [*figure.skills, _last_shot(figure, night)]
    return figure.name, _weapon(figure), stats(figure), ", ".join(filter(None, notes))


def game_panel(game: GameState) -> None:
    output.heading(headline(game))
    shown = [
        figure
        for figure in game.figures
        if figure.side != "hostile" or figure.status in ("standing", "unconscious")
    ]
    output.table((), [_row(figure, game.night) for figure in shown], indent=2)
    for objective in game.objectives:
        box = _BOXES.get(objective.status, " ")
        optional = " (optional)" if objective.optional else ""
        output.say(f"[{box}] {objective.name}{optional}: {objective.standing}", 2, hang=4)
    if not game.over and (notes := passing(game)):
        output.say(" ".join(notes), 2, hang=2)
    if not game.over and (waiting := yet_to_act(game)):
        output.say(f"To act: {', '.join(waiting)}", 2, hang=2)


def changes(game: GameState) -> list[str]:
    """What the map cannot show."""
    notes = [f"{name} is {state}." for name, state in game.entry_points.items() if state != "open"]
    if game.locked:
        notes.append(f"Locked: {words.listed(game.locked)}.")
    if game.dropped:
        notes.append(f"On the ground: {words.listed(game.dropped)}.")
    if game.night and game.lights:
        notes.append(f"Alight: {words.listed(game.lights)}.")
    return notes


def game_status(game: GameState, asking: bool) -> None:
    game_panel(game)
    notes = changes(game)
    if game.weapons:
        notes.append(f"Spare weapons: {words.listed(game.weapons)}.")
    if game.over and not asking:
        notes.append("Type finish for the debrief.")
    if game.on_card:
        notes.append(f"It is {game.on_card}'s card.")
    if notes:
        output.say(" ".join(notes), 2)
    # An open action's are told again with its question.
    for order in () if asking else game.todo:
        output.say(f"To do: {order.text}", 2, hang=2)
