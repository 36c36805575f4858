"""The zombie phase, and the start of the next turn."""

from functools import partial

from campaign.rules.battle import cool, distractions, night
from campaign.rules.battle.arriving import arrivals, horde
from campaign.rules.battle.cards import announce_deck
from campaign.rules.battle.contacts import Contact, candidates, contacts_of
from campaign.rules.battle.fighting.melee import exchange, feed
from campaign.rules.battle.guidelines import order_zombies
from campaign.rules.battle.humans import bring_humans
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import FINISH
from campaign.rules.battle.wounds import slip_away
from campaign.rules.chance.picks import read_picks
from campaign.rules.chance.questions import Action, Choice, picks, yes_or_no
from campaign.rules.mission.encounters import encounter_check
from campaign.rules.model.game import ZOMBIE, Pack
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest


def check_phase(table: Table) -> None:
    if table.game.over:
        table.forbid("The game is over.", FINISH)


def _skipped(table: Table) -> str:
    game = table.game
    waiting = [f.name for f in game.standing if not f.drawn and not f.actions]
    skips = table.options["initiative"] != "free" and waiting and not game.over
    return f"No card has come up for {words.listed(waiting)}." if skips else ""


def caution(table: Table) -> Choice | None:
    text = _skipped(table)
    return yes_or_no("skip", f"{text} End the turn anyway?", False) if text else None


def end_turn(table: Table, shots: int) -> Action[None]:
    """The player calls the zombie phase. `shots` are those that he settled himself."""
    game = table.game
    if text := _skipped(table):
        table.say("cards_skipped", f"{text} They have no action this turn.")
    game.own_shots += shots
    quiet = not game.own_shots and not any(figure.gunfire for figure in game.figures)
    if game.own_kills and quiet and table.options["noise"] != "off":
        again = suggest("zombies", "If they were shot, undo this and give the number", shots=None)
        table.say("shots_missed", "There were kills but no shots, so no noise is rolled.", again)
    yield from zombie_phase(table)


def zombie_phase(table: Table) -> Action[None]:
    """Orders, melee, noise, arrivals, then the encounter check (ruling)."""
    game, scenario = table.game, table.scenario
    was_over, game.todo = game.over, []
    slip_away(table)
    if game.nasties or game.blips:
        yield from order_zombies(table)
    if game.nasties:
        text, hint = _who(table) if table.log.heard else ("", "")
        contacts = yield picks(
            "contacts",
            text,
            partial(contacts_of, table),
            [figure.name for figure in candidates(table)],
            hint,
            lambda typed: read_picks(typed, [each.name for each in game.figures], table.packs),
            kinds={pack.label: pack.count for pack in sorted(game.nasties, key=_commonest_first)},
            most=None,
        )
        yield from _fight(table, contacts)
        if game.over and not was_over:
            return
        slip_away(table)
    # Counted before anything arrives, because arrivals do not act until the next turn.
    howling = sum(table.types[pack.type].noise * pack.count for pack in game.nasties)
    yield from arrivals.batter_barricades(table)
    yield from arrivals.release_waiting(table)
    noise = howling + game.din + game.own_shots + sum(f.gunfire for f in game.figures)
    yield from horde.bring_wave(table, noise)
    yield from arrivals.roll_noise(table, noise)
    for arrival in scenario.arrivals:
        if arrival.due(game.turn):
            yield from arrivals.bring_on(table, arrival)
    for humans in scenario.humans:
        if humans.turn == game.turn:
            yield from bring_humans(table, humans)
    table.dead_have_moved = True
    yield from encounter_check(table)
    table.dead_have_moved = False
    clear_turn(table)
    if game.turn == scenario.turns and not was_over:
        game.out_of_time = True
        game.zombies_by_turn.append(game.zombies)
    else:
        game.turn, game.out_of_time = game.turn + 1, False
        yield from begin_turn(table)


def _commonest_first(pack: Pack) -> tuple[int, bool]:
    return -pack.count, pack.label != ZOMBIE


def _who(table: Table) -> tuple[str, str]:
    game = table.game
    first, *others = [words.as_typed(f.name.lower()) for f in game.standing or game.figures]
    labels = [pack.label for pack in game.nasties]
    special = next((f" {label}" for label in labels if label != ZOMBIE), "")
    example = f"{first} 2" if ZOMBIE in labels else f"{first}{special}"
    example += f", {others[0]}{special}" if others else ""
    feeding = ", or being fed on" if any(f.status == "unconscious" for f in game.figures) else ""
    return f"Who is in contact{feeding}?", f"{example}; Enter for nobody"


def _fight(table: Table, contacts: list[Contact]) -> Action[None]:
    """Several zombies fight one after another, and stop when the human is down (ruling)."""
    already_down = [f.number for f in table.game.figures if f.status == "unconscious"]
    for contact in contacts:
        figure, pack = contact.figure, contact.pack
        if figure.number in already_down and figure.status == "unconscious" and pack.count:
            yield from feed(table, figure, pack, contact.count)
        for _ in range(contact.count):
            if figure.status == "standing" and pack.count:
                yield from exchange(table, pack, figure)


def clear_turn(table: Table) -> None:
    table.game.on_card, table.game.encounter_checked, table.game.din = None, False, 0
    table.game.own_shots = table.game.own_kills = 0
    for figure in table.game.figures:
        figure.actions, figure.gunfire, figure.working = [], 0, None
        figure.ordered_at = []
        figure.checked = figure.shaken = figure.drawn = False


def begin_turn(table: Table) -> Action[None]:
    game = table.game
    game.zombies_by_turn[game.turn - 1 :] = [game.zombies]
    for point in table.scenario.entry_points:
        if point.opens == game.turn:
            arrivals.set_entry(table, point.name, "open")
        if point.closes == game.turn:
            arrivals.set_entry(table, point.name, "closed")
    night.pass_time(table)
    distractions.wear_off(table)
    yield from horde.tell_wave(table)
    if table.log.heard:
        cool.remind(table)
    announce_deck(table)
    table.say("turn_started", f"Turn {game.turn} begins.", turn=game.turn)
