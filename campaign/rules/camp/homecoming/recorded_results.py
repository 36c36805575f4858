"""What a game played on paper achieved: its result, objectives, finds and survivors (house)."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from campaign.rules.battle import objectives
from campaign.rules.battle.goals.base import counts
from campaign.rules.battle.humans import human_from, stranger
from campaign.rules.battle.table import Table
from campaign.rules.camp.homecoming.debrief import ask_result
from campaign.rules.camp.homecoming.recording import as_begun, learn
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.picks import NOBODY, Pick, in_words, split_names
from campaign.rules.chance.questions import Action, Picks, picks
from campaign.rules.effects import stock
from campaign.rules.mission.happenings import tell_rewards
from campaign.rules.model.roster import Crew, Result
from campaign.rules.model.scenario import Humans
from campaign.rules.model.stores import COUNTED, Stores
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold, pick, unused
from campaign.rules.wording.notation import whole, within
from campaign.rules.wording.words import counted, listed

MOST_FOUND = 20
_NOTHING = (*NOBODY, "nothing")


def check_told(table: Table, told: Mapping[str, str]) -> None:
    """A slip in what was told is refused before any question is asked."""
    _read_objectives(table, told.get("objectives", ""))
    _read_finds(table, told.get("finds", ""))
    _read_finds(table, told.get("used", ""))
    _rescue(table, "lost").read(told.get("rescued", ""))
    for key in ("clues", "survivors"):
        whole(told.get(key, "0"), key, 0, MOST_FOUND)


def claim(
    crew: Crew, table: Table, told: Mapping[str, str], result: Result | None
) -> Action[Result]:
    """A won game has met its required objectives, and the player says what else it did."""
    settled, every = table.game.settled, table.scenario.objectives

    def ask(question: Picks, worth_asking: object = True) -> Action[Any]:
        return learn(told if worth_asking else {question.key: "", **told}, question)

    if not result and as_begun(told, "result"):
        named = _read_objectives(table, told.get("objectives", ""))
        settled.update({each.name: "done" for each in named})
        result = yield from ask_result(objectives.proposed_result(table))
    # Nothing here has seen the game, so no result is proposed.
    result = result or (yield from ask_result(None))
    if result == "won":
        _query_the_win(table)
        settled.update({each.name: "done" for each in every if not each.optional})
    left = {each.name: n for n, each in enumerate(every, 1) if each.name not in settled}
    text = f"Did the team manage {listed((f'({n}) {name}' for name, n in left.items()), 'or')}?"
    hint, parse = "numbers; Enter for no", partial(_read_objectives, table)
    met = yield from ask(picks("objectives", text, _tally, left, hint, parse), left)
    settled.update(dict.fromkeys(met, "done"))

    names, parse = dict.fromkeys(_findable(table).values()), partial(_read_finds, table)
    hint = "2 supplies, kit, flare, clue, survivor; Enter for nothing"
    finds = picks("finds", "Anything found?", _tally, names, hint, parse, most=MOST_FOUND)
    found: Counter[str] = yield from ask(finds)
    found.update({key: whole(told.get(key, "0")) for key in ("clues", "survivors")})

    stores = table.game.stores
    # The camp would not miss what was issued for this game.
    used = yield from ask(_use(table, found), stores.kits or stores.flares > table.numbers.flares)
    for key, number in used.items():
        stores.add(key, min(found[key] - number, 0))
        found[key] = max(found[key] - number, 0)
    rescued = yield from ask(rescue := _rescue(table, result), rescue.names)
    if done := objectives.achieved(table):
        table.say("objective_reviewed", f"Done: {'; '.join(each.name for each in done)}.")
    yield from _bring_home(crew, table, found, rescued)
    yield from tell_rewards(table, on_paper=True)
    return result


def _query_the_win(table: Table) -> None:
    """His word stands, but he may have forgotten how many had to get home."""
    for each in objectives.out_of_reach(table):
        if objectives.kind_for(each.goal).team_leaves and not each.optional:
            asks = objectives.describe(each, table.numbers.hold_range)
            text = f"Too few are alive for {each.name} ({asks}). It is a win on your word."
            table.say("warning", text, suggest("undo", "If it was lost"))


def _tally(chosen: list[Pick]) -> Counter[str]:
    return Counter(each.name for each in chosen for _ in range(each.number))


def _use(table: Table, found: Counter[str]) -> Picks:
    stores = table.game.stores
    taken = {key: stores.count(key) + found[key] for key, kind in COUNTED.items() if kind.carried}

    def take(chosen: list[Pick]) -> Counter[str]:
        for key, number in _tally(chosen).items():
            if key not in taken:
                raise Refusal("Only medical kits and flares are used up. Name those.")
            if not taken[key]:
                raise Refusal(
                    f"The team had no {key} to use. Leave them out, or list them as found."
                )
            within(number, f"the {key} used", 0, taken[key])
        return _tally(chosen)

    text, hint = "Were any kits or flares used?", "kit, 2 flares; Enter for none"
    parse = partial(_read_finds, table)
    return picks("used", text, take, taken, hint, parse, most=MOST_FOUND, limits=taken)


def _rescue(table: Table, result: Result) -> Picks:
    """Which of the scenario's own civilians and survivors came out.

    Usually it is all of them in a win, and otherwise those for whom an objective was met.
    """
    humans = table.rules.humans
    friends = [each for each in table.scenario.humans if humans[each.who].side != "hostile"]
    most, least = Counter[str](), Counter[str]()
    for each in friends:
        most[each.name or each.who] += parse_dice(each.count).highest
        least[each.name or each.who] += parse_dice(each.count).lowest

    def take(chosen: list[Pick]) -> list[Humans]:
        for name, number in _tally(chosen).items():
            within(number, f"the number for {name}", 0, most[name])
        groups = {each.name or each.who: each for each in friends}
        return [groups[name] for name in _tally(chosen).elements()]

    escorts = [each for each in objectives.achieved(table) if each.goal == "escort"]
    out = {
        each.name or each.who
        for each in friends
        if result == "won"
        or any(counts(o, each.name or "", humans[each.who].side) for o in escorts)
    }
    usual = [Pick(name, number) for name, number in least.items() if number > 0 and name in out]
    cast = listed(counted(n, name) if n > 1 else name for name, n in most.items())
    text, hint = f"Who was brought out, of {cast}?", f"Enter for {in_words(usual) or 'nobody'}"
    highest = max([1, *most.values()])
    return picks("rescued", text, take, most, hint, usual=usual, most=highest, limits=most)


def _read_objectives(table: Table, text: str) -> list[Pick]:
    """By name or by number, with commas between. `all` is every one."""
    names = [each.name for each in table.scenario.objectives]
    if fold(text) in _NOTHING:
        return []
    if not names:
        raise Refusal(f"{table.scenario.name} has no objectives to meet. Leave them out.")
    if fold(text) in ("all", "yes", "y"):
        return [*map(Pick, names)]
    if re.fullmatch(r"[0-9, ]+", text):
        numbers = re.findall(r"[0-9]+", text)
        return [Pick(names[whole(n, "an objective's number", 1, len(names)) - 1]) for n in numbers]
    return [Pick(pick(part, names, "objective")) for part in split_names(text, names)]


def _findable(table: Table) -> dict[str, str]:
    """Each word for a find, and what it is counted as."""
    rare = {name: name for name, weapon in table.rules.weapons.items() if weapon.rare}
    stores = {word: key for key, kind in COUNTED.items() for word in (key, kind.one)}
    return stores | {"clues": "clues", "survivors": "survivors"} | rare


def _read_finds(table: Table, text: str) -> list[Pick]:
    """Like `2 supplies, kit` or `supplies=2`."""
    found, known = [], _findable(table)
    for part in [] if fold(text) in _NOTHING else split_names(text, known):
        read = re.fullmatch(r"(?:([0-9]+) +)?(.*?)(?:[ =]+[x×]?([0-9]+))?", part, re.S)
        assert read
        key = known[pick(read[2], known, "find called")]
        found.append(Pick(key, whole(read[1] or read[3] or "1", key, 0, MOST_FOUND)))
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
        name = group.name or (yield from stranger(table, taken))
        game.figures.append(human_from(table, group, unused(name, table.names_in_use())))
        game.figures[-1].status = "safe"
    spoils = Stores(weapons=[key for key in found.elements() if key not in COUNTED])
    for key in COUNTED:
        spoils.add(key, found[key])
    stock(game.stores, spoils)
    if spoils.listed():
        table.say("supplies_found", f"Found: {listed(spoils.listed())}.")
