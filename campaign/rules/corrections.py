"""What the player settled himself, and the corrections that make a slip cheap."""

from typing import Literal, cast, get_args

from campaign.rules.battle import arrivals
from campaign.rules.battle.deeds import stand_up
from campaign.rules.battle.table import Table, Target, label
from campaign.rules.battle.wounds import kill_human, kill_nasty, put_out, take_off
from campaign.rules.camp.downtime import STATS
from campaign.rules.camp.recruiting import free_name
from campaign.rules.mission.setup import returned_pack
from campaign.rules.mission.zombie_phase import clear_turn
from campaign.rules.model.game import ZOMBIE, Figure, FigureStatus, Kill, Pack
from campaign.rules.model.roster import Camp, Reaper, ReaperStatus
from campaign.rules.wording import notation, words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, fold, pick

IN_GAME = ("wounds", "status", "kills", "aim", "frozen", "sneaking")
LASTING = ("name", "weapon", *STATS, "skills")
ROSTER_ONLY = ("xp", "rank", "role")
FIELDS = IN_GAME + LASTING + ROSTER_ONLY
TALLIES = ("zombies", "turn", "flares", "kits", "clues")
MOST_NASTIES = 1000
MOST_STAT = 100
MOST_TALLY = 10**6


def credit_kill(table: Table, figure: Figure, target: Target) -> None:
    if figure.status == "dead":
        table.forbid(f"{figure.name} is dead.")
    if isinstance(target, Pack):
        kill_nasty(table, target, figure)
    else:
        kill_human(table, target, figure.name, figure)


def place(table: Table, count: int, nasty: str) -> None:
    notation.within(count, "the number", 1, MOST_NASTIES)
    if table.log.force:
        table.say("overruled", "Placed with --force, whatever the limit on miniatures.")
        table.options["models"] = "off"
    arrivals.put_on(table, Pack(nasty, count), "")


def remove(table: Table, count: int, pack: Pack) -> None:
    notation.within(count, "the number", 1, MOST_NASTIES)
    if count > pack.count:
        table.forbid(f"The table has only {pack.count} ({pack.label}).")
    count = min(count, pack.count)
    _take_away(table, pack, count)
    text = f"Removed {count} ({pack.label}). {table.game.zombies} left."
    table.say("zombies_removed", text, count=count, type=pack.type)


def _take_away(table: Table, pack: Pack, count: int) -> None:
    """Nobody is credited, but a nasty with a name is put down all the same."""
    if pack.name and count:
        table.game.kills.append(Kill(pack.type, pack.name, pack.reaper))
    take_off(table, pack, count)


def settle(table: Table, name: str, how: str) -> None:
    name = pick(name, [each.name for each in table.scenario.objectives], "objective")
    how = pick(how, ("done", "failed", "open"), "standing")
    table.game.settled.pop(name, None)
    if how != "open":
        table.game.settled[name] = cast(Literal["done", "failed"], how)
    table.say("objective_settled", f"{name}: {how}.", objective=name)


def set_tally(table: Table, what: str, value: str) -> None:
    game = table.game
    before = getattr(game, what)
    if what == "turn":
        game.turn = notation.whole(value, "the turn", 1, table.scenario.turns or 1000)
        game.out_of_time = False
        if game.turn != before:
            clear_turn(table)
    elif what == "zombies":
        _set_zombies(table, notation.whole(value, "the number", 0, MOST_NASTIES))
    else:
        setattr(game, what, notation.whole(value, what, 0, 100))
    table.say("corrected", f"Set {what} to {getattr(game, what)} (was {before}).")


def _set_zombies(table: Table, wanted: int) -> None:
    """The count is of every nasty. Ordinary zombies make up the difference."""
    more = wanted - table.game.zombies
    if more >= 0:
        arrivals.join(table, Pack(ZOMBIE, more))
        return
    ordinary = sum(pack.count for pack in table.game.nasties if pack.label == ZOMBIE)
    if wanted and -more > ordinary and len(table.game.nasties) > 1:
        raise Refusal("That would take off special nasties too. Say which: remove N TYPE.")
    for pack in sorted(table.game.nasties, key=lambda pack: pack.label != ZOMBIE):
        _take_away(table, pack, max(table.game.zombies - wanted, 0))


def set_field(
    camp: Camp,
    table: Table | None,
    figure: Figure | None,
    reaper: Reaper | None,
    field: str,
    value: str,
) -> None:
    """Wounds and kills in a game reach the roster at the debrief. The rest change it at once."""
    subject: Figure | Reaper | None = reaper if field in ROSTER_ONLY else figure or reaper
    if subject is None:
        raise Refusal(f"Only a Reaper has {field}. Name one of the team.")
    if not hasattr(subject, field):
        raise Refusal(f"{subject.name} is not in a game, so has no {field} to set.")
    name, before = subject.name, getattr(subject, field)
    if table and isinstance(subject, Figure) and field in IN_GAME:
        _set_in_game(table, subject, field, value)
    elif isinstance(subject, Reaper) and field == "status":
        _set_roster_status(table, subject, value)
    else:
        others = [r.name for r in camp.roster if r is not reaper]
        if table:
            others += [f.name for f in table.game.figures if f is not figure]
        new = _read_field(camp, field, value, others)
        for each in (figure, reaper):
            if hasattr(each, field):
                setattr(each, field, new)
        if table and field == "name":
            _follow_name(table, reaper, name)
    text = f"{name}: {field} set to {_shown(getattr(subject, field))} (was {_shown(before)})."
    if field == "wounds" and subject.status not in ("standing", "active"):
        text += f" Status: {subject.status}."
    camp.say("corrected", text, figure=subject.name)


def _read_field(camp: Camp, field: str, value: str, other_names: list[str]) -> object:
    cleared = fold(value) in ("", "none")
    if field == "name":
        return free_name(value, other_names)
    if field == "weapon":
        return pick(value, camp.rules.weapons, "weapon")
    if field in ("rank", "role"):
        return "" if cleared else clean_name(value)
    if field == "skills":
        names = [skill.name for skill in camp.rules.skills.values()]
        wanted = [] if cleared else value.split(",")
        return list(dict.fromkeys(pick(part.strip(), names, "skill") for part in wanted))
    if field in STATS:
        return notation.whole(value, field, 1, MOST_STAT)
    most = camp.numbers.wounds_out if field == "wounds" else MOST_TALLY
    return notation.whole(value, field, 0, most)


def _follow_name(table: Table, reaper: Reaper | None, old: str) -> None:
    for figure in table.game.figures:
        if figure.aim_at == old:
            figure.lose_aim()
    for pack in table.game.nasties + table.game.waiting + table.game.at_barricades:
        if reaper and pack.reaper == reaper.id:
            pack.name = returned_pack(table, reaper).name


def _set_roster_status(table: Table | None, reaper: Reaper, value: str) -> None:
    status = cast(ReaperStatus, pick(value, get_args(ReaperStatus), "roster status"))
    if table and reaper.status == "zombie" != status:
        raise Refusal(f"{reaper.name} is part of this game. Change that after it, or use kill.")
    if status != reaper.status:
        reaper.status, reaper.fate = status, ""


def _set_in_game(table: Table, figure: Figure, field: str, value: str) -> None:
    out = table.numbers.wounds_out
    if field == "wounds":
        figure.wounds = notation.whole(value, "wounds", 0, out)
        if figure.status in ("standing", "unconscious"):
            _set_status(table, figure, "unconscious" if figure.wounds == out else "standing")
    elif field == "status":
        word = "standing" if fold(value) in ("active", "alive") else value
        _set_status(table, figure, cast(FigureStatus, pick(word, get_args(FigureStatus), "status")))
    elif field == "aim":
        figure.aim = notation.whole(value, "aim", 0, MOST_STAT)
        if not figure.aim:
            figure.lose_aim()
        elif figure.aim_at is None:
            figure.aim_at = label(table.target(figure, None)) if table.game.nasties else ZOMBIE
    elif field == "kills":
        figure.kills = notation.whole(value, "kills", 0, MOST_NASTIES)
    else:
        setattr(figure, field, notation.switch(value))
        if field == "frozen" and not figure.frozen:
            figure.shaken = False


def _set_status(table: Table, figure: Figure, status: FigureStatus) -> None:
    game = table.game
    if status == figure.status:
        return
    if figure.status == "dead":
        figure.fate = ""
    if status == "standing":
        stand_up(table, figure)
    elif status == "dead":
        put_out(table, figure, status)
        figure.fate = f"killed on turn {game.turn}"
    else:
        put_out(table, figure, status)
        if status == "unconscious":
            figure.wounds = table.numbers.wounds_out


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return words.listed(value) if value else "none"
    return "none" if value in ("", None) else str(value)
