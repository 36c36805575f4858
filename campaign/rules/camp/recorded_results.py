"""What a game played on paper achieved: its result, objectives, finds and survivors (house)."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

from campaign.rules.battle import objectives
from campaign.rules.battle.contacts import NOBODY, read_mentions, split_names
from campaign.rules.battle.humans import fresh_name, human_from
from campaign.rules.battle.table import Table
from campaign.rules.camp.debrief import ask_result
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.questions import Action, Text
from campaign.rules.effects import stock
from campaign.rules.mission.happenings import tell_rewards
from campaign.rules.model.roster import Crew, Result
from campaign.rules.model.scenario import Humans
from campaign.rules.model.stores import COUNTED, Stores
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, pick, unused
from campaign.rules.wording.notation import whole, within
from campaign.rules.wording.words import counted, listed

MOST_FOUND = 20
_NOTHING = (*NOBODY, "nothing")


def take_as_told(table: Table, told: Mapping[str, str]) -> Counter[str]:
    """Settle the objectives that are named, and give what was found."""
    met = _read_objectives(table, told.get("objectives", ""))
    table.game.settled.update(dict.fromkeys(met, "done"))
    found = _read_finds(table, told.get("finds", ""))
    for key in ("clues", "survivors"):
        found[key] += whole(told.get(key, "0"), key, 0, MOST_FOUND)
    return found


def claim(
    crew: Crew,
    table: Table,
    told: Mapping[str, str],
    found: Counter[str],
    result: Result | None,
    ask: bool,
) -> Action[Result]:
    """A won game has met its required objectives. With `ask`, the player says what else it did."""
    settled, every = table.game.settled, table.scenario.objectives
    # Nothing here has seen the game, so no result is proposed.
    result = result or (yield from ask_result(None))
    if result == "won":
        settled.update({each.name: "done" for each in every if not each.optional})
    if ask and (left := [each.name for each in every if each.name not in settled]):
        text = f"Did the team manage {listed(map(partial(_numbered, table), left), 'or')}?"
        read = partial(_read_objectives, table)
        hint = "numbers; Enter for no"
        met = yield Text("objectives", text, read, "", names=left, most=1, hint=hint)
        settled.update(dict.fromkeys(met, "done"))
    if ask:
        found += yield Text(
            "finds",
            "Anything found?",
            partial(_read_finds, table),
            "",
            names=list(dict.fromkeys(_findable(table).values())),
            most=MOST_FOUND,
            hint="2 supplies, kit, flare, clue, survivor; Enter for nothing",
        )
    yield from _use_up(table, told, found, ask)
    rescued = yield from _rescued(table, told, result, ask)
    if done := objectives.achieved(table):
        table.say("objective_reviewed", f"Done: {'; '.join(each.name for each in done)}.")
    yield from _bring_home(crew, table, found, rescued)
    yield from tell_rewards(table, on_paper=True)
    return result


def _use_up(table: Table, told: Mapping[str, str], found: Counter[str], ask: bool) -> Action[None]:
    """Asked only if the team took out something that the camp would miss."""
    stores = table.game.stores
    taken = {key: stores.count(key) + found[key] for key, kind in COUNTED.items() if kind.carried}

    def read(text: str) -> Counter[str]:
        used = _read_finds(table, text)
        for key, number in used.items():
            if key not in taken:
                raise Refusal("Only medical kits and flares are used up. Name those.")
            within(number, f"the {key} used", 0, taken[key])
        return used

    used = read(told.get("used", ""))
    if ask and (stores.kits or stores.flares > table.numbers.flares):
        text, hint = "Were any kits or flares used?", "kit, 2 flares; Enter for none"
        used = yield Text("used", text, read, "", names=[*taken], most=MOST_FOUND, hint=hint)
    found.subtract(used)
    for key in taken:
        stores.add(key, min(found[key], 0))
        found[key] = max(found[key], 0)


def _rescued(
    table: Table, told: Mapping[str, str], result: Result, ask: bool
) -> Action[list[Humans]]:
    """The scenario's own civilians and survivors who came out, one by one. In a win, all did."""
    humans = table.rules.humans
    friends = [each for each in table.scenario.humans if humans[each.who].side != "hostile"]
    most, usual = Counter[str](), Counter[str]()
    for each in friends:
        most[each.name or each.who] += parse_dice(each.count).highest
        usual[each.name or each.who] += parse_dice(each.count).lowest if result == "won" else 0

    def read(text: str) -> Counter[str]:
        out = Counter[str]()
        for each in read_mentions(text, most):
            out[each.name] += 1 if each.count is None else each.count
            within(out[each.name], f"the number for {each.name}", 0, most[each.name])
        return out

    out = read(told["rescued"]) if "rescued" in told else usual
    if ask and most:
        default = ", ".join(name if n == 1 else f"{name} {n}" for name, n in usual.items() if n)
        cast = listed(counted(n, name) if n > 1 else name for name, n in most.items())
        text = f"Who was brought out, of {cast}?"
        hint, limit = f"Enter for {default or 'nobody'}", max(most.values())
        out = yield Text("rescued", text, read, default, names=[*most], most=limit, hint=hint)
    groups = {each.name or each.who: each for each in friends}
    return [groups[name] for name in out.elements()]


def _numbered(table: Table, name: str) -> str:
    return f"({[each.name for each in table.scenario.objectives].index(name) + 1}) {name}"


def _read_objectives(table: Table, text: str) -> list[str]:
    """By name or by number, with commas between. `all` is every one."""
    names = [each.name for each in table.scenario.objectives]
    if fold(text) in _NOTHING:
        return []
    if not names:
        raise Refusal(f"{table.scenario.name} has no objectives to meet. Leave them out.")
    if fold(text) in ("all", "yes", "y"):
        return names
    if re.fullmatch(r"[0-9, ]+", text):
        numbers = re.findall(r"[0-9]+", text)
        return [names[whole(each, "an objective's number", 1, len(names)) - 1] for each in numbers]
    return [pick(part, names, "objective") for part in split_names(text, names)]


def _findable(table: Table) -> dict[str, str]:
    """Each word for a find, and what it is counted as."""
    rare = {name: name for name, weapon in table.rules.weapons.items() if weapon.rare}
    stores = {word: key for key, kind in COUNTED.items() for word in (key, kind.one)}
    return stores | {"clues": "clues", "survivors": "survivors"} | rare


def _read_finds(table: Table, text: str) -> Counter[str]:
    """Like `2 supplies, kit` or `supplies=2`."""
    found, known = Counter[str](), _findable(table)
    for part in [] if fold(text) in _NOTHING else split_names(text, known):
        read = re.fullmatch(r"(?:([0-9]+) +)?(.*?)(?:[ =]+([0-9]+))?", part, re.S)
        assert read
        key = known[pick(read[2], known, "find called")]
        found[key] += whole(read[1] or read[3] or "1", key, 0, MOST_FOUND)
    return found


def _bring_home(
    crew: Crew, table: Table, found: Counter[str], rescued: list[Humans]
) -> Action[None]:
    game = table.game
    game.clues += found.pop("clues", 0)
    # The scenario's own survivors are among those that he counted.
    own = sum(table.rules.humans[each.who].side == "survivor" for each in rescued)
    for group in rescued + [Humans(who="survivor")] * (found.pop("survivors", 0) - own):
        taken = [*table.names_in_use(), *(reaper.name for reaper in crew.roster)]
        name = group.name or (yield from fresh_name(table.rules, taken, taken))
        game.figures.append(human_from(table, group, unused(name, table.names_in_use())))
        game.figures[-1].status = "safe"
    spoils = Stores(weapons=[key for key in found.elements() if key not in COUNTED])
    for key in COUNTED:
        spoils.add(key, found[key])
    stock(game.stores, spoils)
    if spoils.listed():
        table.say("supplies_found", f"Found: {listed(spoils.listed())}.")
