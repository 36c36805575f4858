"""Standing nasties on the table: where, how many there is room for, and what he is told."""

from msgspec.structs import replace

from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, Pool
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.model.scenario import AT_BLIP, HERE, SCATTERED, Group
from campaign.rules.wording import words
from campaign.rules.wording.facts import ZombiesLifted, ZombiesPlaced


def locate(
    table: Table, where: str, count: int, beside: Figure | None
) -> Action[tuple[str, list[int]]]:
    """Where to stand the miniatures, in words, and any clock bearings rolled for them."""
    if where == HERE:
        return f"beside {beside.name if beside else 'the team'}", []
    if where == AT_BLIP:
        return "where the blip was", []
    if where != SCATTERED:
        return f"at {where}", []
    near, far = table.numbers.scatter_near, table.numbers.scatter_far
    spot = f"between {words.inches(near)} and {words.inches(far)} from the team"
    if count <= 0:
        return spot, []
    bearings = yield Pool("bearing", f"Clock bearings: {count} d12", count, sides=12)
    return f"{spot}, at {words.listed(map(str, sorted(bearings)))} o'clock", list(bearings)


def explain_at(table: Table, where: str) -> None:
    """What "at" means, the first time that it matters (ruling)."""
    if where in table.game.entries and table.first_time("at an entry"):
        reach = words.inches(table.numbers.reach)
        table.say("ruling_told", f"At an entry point means within {reach} of it.")
    if any(each.name == where for each in table.scenario.places) and table.first_time("at a place"):
        table.say("ruling_told", "At a place means anywhere in or on it.")


def _spare(table: Table) -> int:
    """How many more nasties have a miniature (house: option `models`)."""
    owned, game = table.options["models"], table.game
    return max((10**9 if owned == "off" else int(owned)) - game.zombies - len(game.blips), 0)


def room(table: Table) -> int:
    """How many more have a miniature, and a place in the horde."""
    horde, game, spare = table.scenario.horde, table.game, _spare(table)
    return min(spare, max(horde.most - game.zombies - len(game.blips), 0)) if horde else spare


def put_on(
    table: Table, pack: Pack, spot: str, bearings: list[int] | None = None, by_hand: bool = False
) -> None:
    """Place as many as there is room for. The rest wait, unless they are only more of a horde.

    Those that he adds by hand are on his table already, whatever the horde's limit.
    """
    game, spare = table.game, _spare(table)
    placed = replace(pack, count=min(pack.count, spare if by_hand else room(table)), where="")
    if placed.count:
        text = f"Place {some(placed)} {spot}".strip() + "."
        nasty = table.types[pack.type]
        if nasty.text and all(other.type != pack.type for other in game.nasties):
            text += f" {nasty.text}"
        if rule := own_rule(pack):
            text += f" {pack.name} {rule}."
        entry = entry_number(table, pack.where)
        facts = ZombiesPlaced(placed.count, pack.type, pack.where, pack.name, bearings or [], entry)
        table.tell(facts, text)
        explain_at(table, pack.where)
    over = pack.count - placed.count
    # Nobody has straggled before the first turn begins.
    lifts = table.scenario.horde and game.zombies_by_turn and not by_hand
    if over and lifts and pack.label == ZOMBIE:
        _lift(table, over, pack.where, spot)
    elif over:
        game.waiting.append(replace(pack, count=over))
        why = "No miniature is free" if placed.count == spare else "The table is too full"
        text = f"{why} for {some(game.waiting[-1])}: waiting off the table."
        table.say("zombies_waiting", text, count=over, type=pack.type)
    join(table, placed)


def _lift(table: Table, count: int, where: str, spot: str) -> None:
    """Stragglers come on again, so that the number to move never grows (house)."""
    count = min(count, sum(pack.count for pack in table.game.nasties if pack.label == ZOMBIE))
    if not count:
        table.say("none_arrived", "The table is full. No more come.")
        return
    text = f"Move up to {words.counted(count, 'straggler')}, to stand {spot}."
    if table.first_time("stragglers"):
        far = words.inches(table.numbers.lift_beyond)
        text = f"The table is full. {text} A straggler is an ordinary zombie over {far} from "
        text += "everyone: take the furthest. With none, nothing comes."
    table.tell(ZombiesLifted(count, where, entry_number(table, where)), text)


def own_rule(nasty: Pack | Group) -> str:
    """What sets a named nasty apart, to follow its name."""
    lost = "each life that it loses"
    parts = [
        nasty.lives > 1 and f"has {nasty.lives} lives",
        nasty.rage and f"moves {words.inches(nasty.rage)} more for {lost}",
        nasty.calls and f"calls {words.counted(nasty.calls, ZOMBIE)} with {lost} but the last",
        nasty.drives and f"drives the others on {words.inches(nasty.drives)} a turn faster",
        nasty.flees and nasty.lives > 1 and "gets away as a turn ends in which it lost one",
    ]
    return words.listed(str(part) for part in parts if part) if any(parts) else ""


def entry_number(table: Table, where: str) -> int | None:
    """As the map numbers it."""
    names = [point.name for point in table.scenario.entry_points]
    return names.index(where) + 1 if where in names else None


def join(table: Table, pack: Pack) -> None:
    for figure in table.game.figures:
        # This is another of them, which nobody has seen yet.
        if pack.count and pack.label in figure.seen:
            figure.seen.remove(pack.label)
    for other in table.game.nasties:
        if other.label == pack.label:
            other.count += pack.count
            return
    if pack.count:
        table.game.nasties.append(pack)


def some(pack: Pack) -> str:
    if pack.name:
        return f"{pack.name} ({pack.type})"
    return str(pack.count) if pack.type == ZOMBIE else words.counted(pack.count, pack.type)
