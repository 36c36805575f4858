"""Picking one of a file's tables, by its title or by its sheet."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from campaign.importing.asking import Asked
from campaign.importing.grid import Grid, is_plain_list
from campaign.importing.interpret import interpret
from campaign.importing.layouts.tables import FoundTable, tables_in
from campaign.importing.results import Reading
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import LONGEST_NAME, fold, matches, pick
from campaign.rules.wording.words import as_typed, listed

MOST_LISTED = 40


class Table(NamedTuple):
    """Only the chosen one is read, so that a fault in another does not stand in its way."""

    name: str
    read: Callable[[Asked], Reading]
    # It also answers to these: its sheet's name, its titles and its column's heading.
    aliases: tuple[str, ...] = ()
    # The lowest is the likeliest to be the chart.
    rank: int = 0


def choose(source: Sequence[Grid | Table], wanted: str | None, warnings: list[str]) -> Table:
    found = (_in(each) if isinstance(each, Grid) else [each] for each in source)
    named = _named([*chain.from_iterable(found)])
    if not named:
        raise Refusal("There is no table in this file. Check that it is the right one.")
    nameless = len(named) == 1 and not any(table.name for table in named.values())
    meant = _meant(named, wanted) if wanted and not nameless else [*named]
    best = min(named[name].rank for name in meant)
    likely = [name for name in meant if named[name].rank == best]
    if len(likely) > 1:
        raise Refusal(
            f"There are several roll tables: {_some(likely)}. "
            f"Choose one, like --table {as_typed(likely[0])}."
        )
    if not wanted and (others := [name for name in named if name not in likely]):
        warnings.append(f"Other tables and lists: {_some(others)}. To read one, give --table.")
    return named[likely[0]]


def _some(names: list[str]) -> str:
    more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
    return listed(names[:MOST_LISTED] + more)


def _in(grid: Grid) -> Iterator[Table]:
    found = tables_in(grid)
    claims = Counter(name for table in found for name in set(table.names))
    for table in found:
        own = next((name for name in table.names if name and claims[name] == 1), "")
        name = (grid.heading or own) if len(found) == 1 else (own or grid.heading or table.names[0])
        yield Table(name, partial(interpret, table), (grid.heading, *table.names), _rank(table))


def _rank(table: FoundTable) -> int:
    """Roll tables come before lists, and lists before prose or tables of other things."""
    grid = table.grid
    if table.columns or grid.listed:
        return 4 if grid.aside else 0 if table.columns else 1
    return 2 if is_plain_list(grid.lines) and grid.lines[1:] else 3


def _named(tables: list[Table]) -> dict[str, Table]:
    """A roll table has first claim on a heading that it shares with a list."""
    named: dict[str, Table] = {}
    taken: set[str] = set()
    for number, table in sorted(enumerate(tables, 1), key=lambda pair: pair[1].rank):
        name = table.name[:LONGEST_NAME].strip() or "Table"
        while fold(name) in taken:
            name = f"{name} {number}"
        named[name] = table
        taken.add(fold(name))
    return named


def _meant(named: dict[str, Table], wanted: str) -> list[str]:
    answers = {name: [name] for name in named}
    for name, table in named.items():
        for alias in {alias for alias in table.aliases if alias and alias not in named}:
            answers.setdefault(alias, []).append(name)
    exact = [name for name in answers if fold(name) == fold(wanted)]
    found = exact[:1] or matches(wanted, named) or matches(wanted, answers)
    found = found or [pick(wanted, named, "table headed")]
    return [*dict.fromkeys(name for each in found for name in answers[each])]
