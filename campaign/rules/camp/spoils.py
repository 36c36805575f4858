"""What a game played on paper achieved: its result, objectives, finds and survivors (house)."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

from campaign.rules.battle import objectives
from campaign.rules.battle.contacts import NOBODY, split_names
from campaign.rules.battle.humans import fresh_name, human_from
from campaign.rules.battle.table import Table
from campaign.rules.camp.debrief import ask_result
from campaign.rules.chance.questions import Action, Text
from campaign.rules.effects import stock
from campaign.rules.model.roster import Camp, Result
from campaign.rules.model.scenario import Humans
from campaign.rules.model.stores import COUNTED, Stores
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, pick
from campaign.rules.wording.notation import whole
from campaign.rules.wording.words import listed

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
    camp: Camp, table: Table, found: Counter[str], result: Result | None, ask: bool
) -> Action[Result]:
    """A won game has met its required objectives. With `ask`, the player says what else it did."""
    settled, every = table.game.settled, table.scenario.objectives
    result = result or (yield from ask_result(table))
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
    if done := objectives.achieved(table):
        table.say("objective_reviewed", f"Done: {'; '.join(each.name for each in done)}.")
    yield from _bring_home(camp, table, found)
    return result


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
    counted = {word: key for key, kind in COUNTED.items() for word in (key, kind.one)}
    return counted | {"clues": "clues", "survivors": "survivors"} | rare


def _read_finds(table: Table, text: str) -> Counter[str]:
    """Like `2 supplies, kit` or `supplies=2`."""
    found, known = Counter[str](), _findable(table)
    for part in [] if fold(text) in _NOTHING else split_names(text, known):
        read = re.fullmatch(r"(?:([0-9]+) +)?(.*?)(?:[ =]+([0-9]+))?", part, re.S)
        assert read
        key = known[pick(read[2], known, "find called")]
        found[key] += whole(read[1] or read[3] or "1", key, 0, MOST_FOUND)
    return found


def _bring_home(camp: Camp, table: Table, found: Counter[str]) -> Action[None]:
    game = table.game
    game.clues += found.pop("clues", 0)
    for _ in range(found.pop("survivors", 0)):
        taken = [*table.names_in_use(), *(reaper.name for reaper in camp.roster)]
        name = yield from fresh_name(table.rules, taken, taken)
        game.figures.append(human_from(table, Humans(who="survivor"), name))
        game.figures[-1].status = "safe"
    spoils = Stores(weapons=[key for key in found.elements() if key not in COUNTED])
    for key in COUNTED:
        spoils.add(key, found[key])
    stock(game.stores, spoils)
    if spoils.listed():
        table.say("supplies_found", f"Found: {listed(spoils.listed())}.")
