"""Picking one of a file's tables, by its title or by its sheet."""

from collections import Counter

from campaign.importing.grid import Grid
from campaign.importing.layouts.columns import is_plain_list
from campaign.importing.layouts.tables import FoundTable, tables_in
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import LONGEST_NAME, fold, matches, pick
from campaign.rules.wording.words import as_typed, listed

MOST_LISTED = 40


def choose(grids: list[Grid], wanted: str | None) -> tuple[FoundTable, list[str]]:
    """The table, and a warning of any that were passed over unasked."""
    named = _named(grids)
    if not named:
        raise Refusal("There is no table in this file. Check that it is the right one.")
    likely = _likely({name: each for name, each in named.items() if not each.grid.aside} or named)
    nameless = len(named) == 1 and not any(t.grid.heading or t.title for t in named.values())
    if wanted and not nameless:
        likely = _likely(_meant(named, wanted))
    if len(likely) > 1:
        raise several([*likely])
    others = [] if wanted else [name for name in named if name not in likely][:MOST_LISTED]
    asides = [name for name in others if named[name].grid.aside]
    others = [name for name in others if name not in asides]
    warnings = [f"Left out, having no rolls: {listed(others)}."] if others else []
    if asides:
        warnings.append(f"Numbered lists left out: {listed(asides)}. To read one, give --table.")
    return next(iter(likely.values())), warnings


def several(names: list[str]) -> Refusal:
    more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
    return Refusal(
        f"There are several roll tables: {listed(names[:MOST_LISTED] + more)}. "
        f"Choose one, like --table {as_typed(names[0])}."
    )


def _likely(named: dict[str, FoundTable]) -> dict[str, FoundTable]:
    """Roll tables come before lists, and lists before prose or tables of other things."""
    return (
        {name: table for name, table in named.items() if table.numbered}
        or {name: table for name, table in named.items() if table.grid.listed}
        or {name: table for name, table in named.items() if _is_list(table)}
        or named
    )


def _is_list(table: FoundTable) -> bool:
    return is_plain_list(table.grid.lines) and len(table.grid.lines) > 1


def _named(grids: list[Grid]) -> dict[str, FoundTable]:
    tables = []
    for grid in grids:
        found = tables_in(grid)
        subjects = [table.subject for table in found]
        distinct = len(set(subjects)) == len(subjects)
        titles = Counter(table.title for table in found)
        for table in found:
            own = (table.title if titles[table.title] == 1 else table.subtitle) or (
                table.subject if distinct else ""
            )
            name = (grid.heading or own) if len(found) == 1 else (own or grid.heading)
            tables.append((name[:LONGEST_NAME].strip() or "Table", table))
    # A roll table has first claim on a heading that it shares with a list.
    names: dict[int, str] = {}
    taken: set[str] = set()
    for at in sorted(range(len(tables)), key=lambda at: not tables[at][1].numbered):
        name = tables[at][0]
        while fold(name) in taken:
            name = f"{name} {at + 1}"
        names[at] = name
        taken.add(fold(name))
    return {names[at]: table for at, (_, table) in enumerate(tables)}


def _meant(named: dict[str, FoundTable], wanted: str) -> dict[str, FoundTable]:
    """Besides its listed name, a table answers to its sheet's, its title and its column's."""
    answers = {name: {name: table} for name, table in named.items()}
    for name, table in named.items():
        for other in {table.grid.heading, table.title, table.subtitle, table.subject} - {""}:
            if other not in named:
                answers.setdefault(other, {})[name] = table
    exact = [name for name in answers if fold(name) == fold(wanted)]
    found = exact[:1] or matches(wanted, named) or matches(wanted, answers)
    found = found or [pick(wanted, named, "table headed")]
    return {name: table for each in found for name, table in answers[each].items()}
