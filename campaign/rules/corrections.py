"""What the player settled himself, and the corrections that make a slip cheap."""

from collections.abc import Callable, Collection
from copy import copy
from typing import Any, get_args

from campaign.rules.battle.arriving import placing
from campaign.rules.battle.deeds import stand_up
from campaign.rules.battle.objectives import Standing
from campaign.rules.battle.table import Table, Target, label
from campaign.rules.battle.wounds import kill_human, put_out, take_a_life, take_off
from campaign.rules.camp import economy, injuries, standing
from campaign.rules.camp.downtime import STATS, require_active
from campaign.rules.camp.recruiting import free_name
from campaign.rules.chance.questions import Action
from campaign.rules.mission import mending, todo
from campaign.rules.mission.setup import link_bonds, returned_pack
from campaign.rules.mission.zombie_phase import clear_turn
from campaign.rules.model.game import ZOMBIE, Figure, FigureStatus, Game, Kill, Pack
from campaign.rules.model.roster import Campaign, Crew, Reaper, ReaperStatus
from campaign.rules.model.saved import MOST_NASTIES, MOST_STAT, MOST_TALLY
from campaign.rules.model.season import PICKET, Injury
from campaign.rules.model.stores import COUNTED
from campaign.rules.story import bonds, people
from campaign.rules.wording import notation, words
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import clean_name, fold, matches, pick, same

IN_GAME = ("wounds", "status", "kills", "aim", "frozen", "sneaking")
LASTING = ("name", "weapon", *STATS, "skills", "player")
ROSTER_ONLY: tuple[str, ...] = ("xp", "rank", "role", "games", "nickname", "bed", "injuries")
ROSTER_ONLY += ("trait", "bond", "gear")
OF_A_FIGURE = IN_GAME + LASTING + ROSTER_ONLY
# A named nasty has lives, and a place has work.
FIELDS = (*OF_A_FIGURE, "lives", "work")
OF_THE_CAMP = ("people", "threat", "week", "season", "buildings")
TALLIES = ("zombies", "blips", "turn", "shots", *COUNTED, "clues", *OF_THE_CAMP)
# Safe, but by no way out.
RETREATED = "retreated"


def check_kill(table: Table, figure: Figure) -> None:
    if figure.status == "dead":
        table.forbid(f"{figure.name} is dead.")


def credit_kill(table: Table, figure: Figure, target: Target) -> Action[None]:
    if isinstance(target, Pack):
        yield from take_a_life(table, target, figure)
    else:
        kill_human(table, target, figure.name, figure)
    table.game.own_kills += 1
    if not figure.gunfire and table.options["noise"] != "off" and table.first_time("shots"):
        how = suggest("zombies", "Give their number as you end the turn", shots=None)
        table.say("shots_missed", "Shots that you settle yourself still make noise.", how)


def check_count(count: int) -> None:
    notation.within(count, "the number", 1, MOST_NASTIES)


def place(table: Table, count: int, nasty: str) -> None:
    if table.log.force:
        table.say("overruled", "Overruled: placed whatever the limit on miniatures.")
        table.options["models"] = "off"
    placing.put_on(table, Pack(nasty, count), "", by_hand=True)


def check_remove(table: Table, count: int, pack: Pack) -> None:
    check_count(count)
    if count > pack.count:
        table.forbid(f"The table has only {pack.count} ({pack.label}).")


def remove(table: Table, count: int, pack: Pack) -> None:
    count = min(count, pack.count)
    _take_away(table, pack, count)
    text = f"Removed {count} ({pack.label}). {table.game.zombies} left."
    table.say("zombies_removed", text, count=count, type=pack.type)


def _take_away(table: Table, pack: Pack, count: int) -> None:
    """Nobody is credited, but a nasty with a name is put down all the same."""
    if pack.name and count:
        table.game.kills.append(Kill(pack.type, pack.name, pack.reaper))
    take_off(table, pack, count)


def settle(table: Table, name: str, how: Standing) -> None:
    table.game.settled.pop(name, None)
    if how != "open":
        table.game.settled[name] = how
    table.say("objective_settled", f"{name}: {how}.", objective=name)


def is_the_camps(what: str, game: Game | None) -> bool:
    """What the team has with it is the game's. The rest stays in camp."""
    return what in OF_THE_CAMP or (what in COUNTED and not (game and COUNTED[what].carried))


def tally(campaign: Campaign, game: Game | None, what: str) -> object:
    if is_the_camps(what, game):
        return getattr(campaign.stores if what in COUNTED else campaign.camp, what)
    if game is None:
        return campaign.intelligence
    return _of_the_game(game, what)


def _of_the_game(game: Game, what: str) -> object:
    if what == "blips":
        return len(game.blips)
    return game.own_shots if what == "shots" else getattr(_holder(game, what), what)


def _holder(game: Game, what: str) -> object:
    return game.stores if what in COUNTED else game


def read_tally(table: Table, what: str, value: str) -> int:
    game = table.game
    if what == "turn":
        return notation.whole(value, "the turn", 1, table.scenario.turns or 1000)
    if what == "blips":
        return mending.read_blips(game, value)
    if what != "zombies":
        return notation.whole(value, what, 0, MOST_STAT)
    wanted = notation.whole(value, "the number", 0, MOST_NASTIES)
    ordinary = sum(pack.count for pack in game.nasties if pack.label == ZOMBIE)
    if wanted and game.zombies - wanted > ordinary and len(game.nasties) > 1:
        which = suggest("remove", "To say which")
        raise Refusal("That would take off special nasties too.", which)
    return wanted


def set_tally(table: Table, what: str, number: int) -> None:
    game = table.game
    before = _of_the_game(game, what)
    if what == "zombies":
        _set_zombies(table, number)
    elif what == "blips":
        mending.set_blips(game, number)
    elif what == "shots":
        game.own_shots = number
    else:
        setattr(_holder(game, what), what, number)
    if what == "turn":
        game.out_of_time = False
        if number != before:
            clear_turn(table)
    table.say("corrected", f"Set {what} to {number} (was {before}).")


def _set_zombies(table: Table, wanted: int) -> None:
    """The count is of every nasty. Ordinary zombies make up the difference."""
    if wanted >= table.game.zombies:
        placing.join(table, Pack(ZOMBIE, wanted - table.game.zombies))
        return
    for pack in sorted(table.game.nasties, key=lambda pack: pack.label != ZOMBIE):
        _take_away(table, pack, max(table.game.zombies - wanted, 0))


def read_camp_tally(crew: Crew, what: str, value: str) -> int | list[str]:
    if what in COUNTED:
        return notation.whole(value, what, 0, MOST_STAT)
    economy.require_camp(crew)
    rules = crew.season
    if what == "buildings":
        return list(dict.fromkeys(_several(value, rules.buildings, "building")))
    limits = {"people": (0, MOST_STAT), "threat": (0, rules.attack_at), "week": (1, rules.weeks)}
    return notation.whole(value, what, *limits.get(what, (1, MOST_STAT)))


def _several(value: str, known: Collection[str], what: str) -> list[str]:
    """Names with commas between them, or spaces where that leaves no doubt."""
    parts = [] if fold(value) == "none" else [each.strip() for each in value.split(",")]
    names = (
        name
        for part in parts
        for name in ([part] if part and matches(part, known) else part.split())
    )
    return [pick(name, known, what) for name in names]


def set_camp_tally(crew: Crew, what: str, value: int | list[str]) -> None:
    holder = crew.campaign.stores if what in COUNTED else economy.require_camp(crew)
    before = getattr(holder, what)
    with economy.staffing(crew):
        setattr(holder, what, value)
        news = ""
        if what == "people":
            economy.require_camp(crew).fallen = not value
            news = people.reconcile(crew, people.Passage())
        if what == "buildings" and (camp := crew.campaign.camp):
            camp.improved = [each for each in camp.improved if each in camp.buildings]
        text = f"Set {what} to {_shown(value)} (was {_shown(before)}). {news}"
        crew.say("corrected", text.strip())


def value_of(subject: Figure | Reaper, field: str) -> Any:
    """As `set` would be given it."""
    fled = isinstance(subject, Figure) and subject.status == "safe" and subject.retreated
    return RETREATED if fled and field == "status" else getattr(subject, field)


class Correction:
    """A new value for one field of a figure, a Reaper, or one who is both. Making it checks it.

    Wounds and kills in a game reach the roster at the debrief. The rest change it at once.
    """

    def __init__(
        self,
        crew: Crew,
        table: Table | None,
        who: tuple[Figure | None, Reaper | None],
        field: str,
        value: str,
        recorded_death: Callable[[Reaper], str],
    ) -> None:
        figure, reaper = who
        self.recorded_death = recorded_death
        subject: Figure | Reaper | None = reaper if field in ROSTER_ONLY else figure or reaper
        if subject is None:
            raise Refusal(f"Only a Reaper has {field}. Name one of the team.")
        if not hasattr(subject, field):
            raise Refusal(f"{subject.name} is not in a game, so has no {field} to set.")
        self.crew, self.table, self.who, self.subject, self.field = crew, table, who, subject, field
        self.value: Any
        if table and isinstance(subject, Figure) and field in IN_GAME:
            self.value = _read_in_game(table, field, value)
        elif isinstance(subject, Reaper) and field == "status":
            self.value = pick(value, get_args(ReaperStatus), "roster status")
            if table and self.value != "zombie" and _has_come_back(table.game, subject):
                raise Refusal(f"{subject.name} is part of this game. Put that nasty down, or wait.")
            standing.check_change(crew, subject, self.value)
        elif isinstance(subject, Reaper) and field in ("trait", "bond", "gear"):
            self.value = _read_story_field(crew, subject, field, value)
        else:
            others = [r.name for r in crew.roster if r is not reaper]
            if table:
                others += [f.name for f in table.game.figures if f is not figure]
            if field == "name":
                others += _names_in_the_story(crew, table, subject.name, reaper)
            if field == "player":
                value = _as_spelt_already(crew, table, who, value)
            self.value = _read_field(crew, field, value, others)

    def make(self) -> None:
        table, subject, field = self.table, self.subject, self.field
        name, before, note = subject.name, copy(value_of(subject, field)), ""
        if table and isinstance(subject, Figure) and field in IN_GAME:
            _set_in_game(table, subject, field, self.value)
        elif field == "status" and isinstance(subject, Reaper):
            note = standing.change(self.crew, subject, self.value, self.recorded_death(subject))
        elif field == "injuries" and isinstance(subject, Reaper):
            injuries.set_injuries(subject, self.value)
        elif field == "bond" and isinstance(subject, Reaper):
            bonds.untie(self.crew, subject)
            if self.value:
                bonds.tie(self.crew, subject, self.crew.reaper(self.value))
            if table:
                link_bonds(table, [self.crew.by_id(each.reaper) for each in table.game.reapers])
        else:
            if field in STATS and (reaper := self.who[1]):
                note = injuries.allow_for(reaper, field, self.value - before)
            if field == "name" and (camp := self.crew.campaign.camp):
                camp.lost = [self.value if each == name else each for each in camp.lost]
            for each in self.who:
                if hasattr(each, field):
                    setattr(each, field, self.value)
            if field == "name" and (reaper := self.who[1]) and self.crew.campaign.story:
                people.rename(self.crew, reaper)
                for other in (each for each in self.crew.roster if each.bond == name):
                    other.bond = reaper.name
            if field in ("skills", "gear") and self.who[0] and self.who[1]:
                self.who[0].skills = self.who[1].abilities
            if table and field == "name":
                _follow_name(table, self.who[1], name)
                todo.rename(table.game, name, subject.name)
        text = f"{name}: {field} set to {_shown(value_of(subject, field))} (was {_shown(before)})."
        if field == "wounds" and subject.status not in ("standing", "active"):
            text += f" Status: {subject.status}."
        self.crew.say("corrected", f"{text} {note}".strip(), figure=subject.name)


def _as_spelt_already(crew: Crew, table: Table | None, who: Collection[object], name: str) -> str:
    """Or the report would take one player for two."""
    known: list[Figure | Reaper] = [*crew.roster, *(table.game.figures if table else ())]
    return same(name, {each.player for each in known if each not in who}) or name


def _names_in_the_story(
    crew: Crew, table: Table | None, name: str, reaper: Reaper | None
) -> list[str]:
    """The debrief knows those on the fence only by their names."""
    if table and any(each.who == PICKET and each.name == name for each in table.scenario.humans):
        raise Refusal(f"{name} is one of the camp's people, and keeps that name.")
    return people.others_names(crew, people.of_reaper(crew, reaper) if reaper else None)


def _has_come_back(game: Game, reaper: Reaper) -> bool:
    packs: list[Pack | Kill] = [*game.nasties, *game.waiting, *game.at_barricades, *game.kills]
    return any(each.reaper == reaper.id for each in packs)


def _read_field(crew: Crew, field: str, value: str, other_names: list[str]) -> object:
    cleared = fold(value) in ("", "none")
    if field == "name":
        return free_name(value, other_names)
    if field == "weapon":
        return pick(value, crew.rules.weapons, "weapon")
    if field == "injuries":
        known = injuries.known(crew)
        return [known[name] for name in _several(value, known, "injury")]
    if field in ("rank", "role", "nickname", "player"):
        return "" if cleared else clean_name(value)
    if field == "skills":
        names = [skill.name for skill in crew.rules.skills.values()]
        wanted = [] if cleared else value.split(",")
        return list(dict.fromkeys(pick(part.strip(), names, "skill") for part in wanted))
    if field in STATS:
        return notation.whole(value, field, 1, MOST_STAT)
    most = {"wounds": crew.numbers.wounds_out, "bed": MOST_STAT}.get(field, MOST_TALLY)
    return notation.whole(value, field, 0, most)


def _read_story_field(crew: Crew, reaper: Reaper, field: str, value: str) -> str | None:
    economy.require_camp(crew)
    if field == "trait":
        return pick(value, crew.rules.story.traits, "trait")
    if fold(value) in ("", "none"):
        return None
    if field == "gear":
        return pick(value, crew.rules.gear, "gear called")
    require_active(reaper)
    return pick(value, [each.name for each in crew.active if each is not reaper], "comrade called")


def _follow_name(table: Table, reaper: Reaper | None, old: str) -> None:
    for figure in table.game.figures:
        if figure.aim_at == old:
            figure.lose_aim()
    for pack in table.game.nasties + table.game.waiting + table.game.at_barricades:
        if reaper and pack.reaper == reaper.id:
            pack.name = returned_pack(table, reaper).name


def _read_in_game(table: Table, field: str, value: str) -> object:
    if field == "status":
        word = "standing" if fold(value) in ("active", "alive") else value
        return pick(word, (*get_args(FigureStatus), RETREATED), "status")
    most = {"wounds": table.numbers.wounds_out, "aim": MOST_STAT, "kills": MOST_NASTIES}
    return notation.whole(value, field, 0, most[field]) if field in most else notation.switch(value)


def _set_in_game(table: Table, figure: Figure, field: str, value: Any) -> None:
    if field == "status":
        _set_status(table, figure, "safe" if value == RETREATED else value)
        figure.retreated = value == RETREATED
        return
    setattr(figure, field, value)
    if field == "wounds" and figure.status in ("standing", "unconscious"):
        out = value == table.numbers.wounds_out
        _set_status(table, figure, "unconscious" if out else "standing")
    elif field == "aim" and not value:
        figure.lose_aim()
    elif field == "aim" and figure.aim_at is None:
        figure.aim_at = label(table.target(figure, None)) if table.game.nasties else ZOMBIE
    elif field == "frozen" and not value:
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
        return words.listed(map(_shown, value)) if value else "none"
    if isinstance(value, Injury):
        return value.name
    return "none" if value in ("", None) else str(value)
