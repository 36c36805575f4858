"""Reading a chart: numbered rows, weighted rows or a plain list."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace as with_changes
from typing import TypeVar

from msgspec.structs import replace

from campaign.content.coverage import clip, infer_dice, misfits, share_out
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import Reader
from campaign.rules.chance.answers import ESCAPES
from campaign.rules.chance.chart import ON_SOMEONE, Chart, Effects, Row
from campaign.rules.chance.conditions import When
from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.scenario import CUES, Group, Happening, Work
from campaign.rules.wording import notation
from campaign.rules.wording.names import bare, fold
from campaign.rules.wording.words import listed

MOST_IN_A_GROUP = 200
ROW_KEYS = ("roll", "weight", "from", "to")
# A row's ranges, or its weight. No ranges at all means that they were at fault.
Numbering = list[notation.Range] | int
E = TypeVar("E", bound=Effects)
# What each field may name. One that is slow to find out is a function, called only if it is used.
Names = Mapping[str, Collection[str] | Callable[[], Collection[str]]]
_BLANK = Effects(text="")
_CALLED = {
    "who": "kind of human",
    "where": "entry point or place",
    "met": "objective",
    "then": "camp event",
    "job": "goal",
    **dict.fromkeys(("whom", "bond"), "role"),
    **dict.fromkeys(("open", "close"), "entry point"),
    **dict.fromkeys(("opened", "searched", "worked", "lock", "unlock"), "place"),
    "at": "entry point or place",
}


def read_chart(reader: Reader, node: Node, name: str) -> Chart:
    if node.items is not None:
        node = with_changes(node, items=None, pairs=[(with_changes(node, text="rows"), node)])
    unnumbered = Chart(name=name, dice="", rows=())
    found: list[tuple[Node, Numbering, Row]] = []
    before = len(reader.faults)

    def read_rows(rows: Node) -> tuple[Row, ...]:
        entries: list[tuple[Node | None, Node]] = [(None, item) for item in rows.items or []]
        if rows.items is None:
            entries += reader.pairs(rows, str).values()
        for key, child in entries:
            found.append((key or child, *_read_row(reader, key, child)))
        return ()

    chart = reader.struct(node, Chart, unnumbered, rows=read_rows)
    if not found:
        if len(reader.faults) == before:
            reader.fault(node, "This chart has no rows. Add rows: with a line for each result.")
        return chart
    if any(numbering == [] for _, numbering, _ in found) or reader.failed(chart, "dice"):
        return reader.moved(chart, replace(chart, rows=tuple(row for _, _, row in found)))
    return reader.moved(chart, _number(reader, node, chart, found))


def _read_row(reader: Reader, key: Node | None, node: Node) -> tuple[Numbering, Row]:
    extras: dict[str, Node] = {}
    if node.pairs is not None:
        pairs = reader.pairs(node, bare)
        if key is None and len(pairs) == 1 and _is_roll(next(iter(pairs.values()))[0]):
            return _read_row(reader, *next(iter(pairs.values())))
        extras = {name: pairs.pop(name)[1] for name in ROW_KEYS if name in pairs}
        node = with_changes(node, pairs=list(pairs.values()))
    row = reader.struct(node, Row)
    if key is not None:
        extras["key"] = key
    where = next(iter(extras.values()), node)
    texts = {name: value.text or "" for name, value in extras.items()}
    if len(texts.keys() - {"to"}) > 1 or ("to" in texts and "from" not in texts):
        reader.fault(where, "This row is numbered in two ways. Give a roll or a weight, once.")
        return [], row
    with reader.noting(where):
        if "from" in texts:
            return [*notation.ranges(f"{texts['from']} to {texts.get('to', texts['from'])}")], row
        if "key" in texts or "roll" in texts:
            return [*notation.ranges(texts.get("key") or texts["roll"])], row
        return notation.whole(texts.get("weight", "1"), "the weight", 1, 10_000), row
    return [], row


def _is_roll(key: Node) -> bool:
    return (key.text or "").lstrip("<>=≤≥+-− ")[:1].isdigit()


def _number(
    reader: Reader, node: Node, chart: Chart, found: list[tuple[Node, Numbering, Row]]
) -> Chart:
    weights = [numbering for _, numbering, _ in found if isinstance(numbering, int)]
    numbered = [
        (at, span, row) for at, spans, row in found if not isinstance(spans, int) for span in spans
    ]
    dice: str | None = chart.dice or None
    unusable = replace(chart, rows=tuple(row for _, _, row in found))
    if weights and numbered:
        at = next(at for at, numbering, _ in found if isinstance(numbering, int))
        reader.fault(at, "This row has no roll, but others do. Number every row, or none.")
        return unusable
    if weights:
        shared = None
        with reader.noting(node):
            shared = share_out(weights, dice)
            if shared is None:
                message = f"{dice} cannot be shared fairly among {sum(weights)} rows or weights. "
                reader.fault_in(chart, "dice", message + "Leave out dice, or number the rows.")
        if shared is None:
            return unusable
        dice = shared[0]
        numbered = [(at, span, row) for (at, _, row), span in zip(found, shared[1], strict=True)]
    spans = [span for _, span, _ in numbered]
    dice = dice or infer_dice(spans)
    if dice is None:
        reader.fault(node, "No usual dice fit these rows. Say which to roll, like dice: 2d6.")
        return unusable
    for end in {0, len(spans) - 1}:
        spans[end] = _reopened(numbered[end][0], spans[end], dice)
    for index, message in misfits(spans, dice, "row", modified=True):
        reader.fault(numbered[index][0], message)
    rows = []
    for _, span, row in sorted(numbered, key=lambda entry: entry[1]):
        low, high = clip(span, dice)
        rows.append(reader.moved(row, replace(row, low=low, high=high)))
    return replace(chart, dice=dice, rows=tuple(rows))


def _reopened(row: Node, span: notation.Range, dice: str) -> notation.Range:
    """--json gives the row `7+` of a d6 chart as from 7 to 7, and that must read back."""
    (low, high), parsed = span, parse_dice(dice)
    if low != high or not any(key.text == "to" for key, _ in row.pairs or []):
        return span
    return (
        -notation.OPEN_END if low < parsed.lowest else low,
        notation.OPEN_END if high > parsed.highest else high,
    )


def _listed(names: Names, key: str) -> Collection[str]:
    return held() if callable(held := names[key]) else held


def resolve_when(reader: Reader, when: When, names: Names) -> When:
    if not when.built or "built" not in names:
        return when
    return reader.named(when, {"built": "building"}, built=_listed(names, "built"))


def _check_camp_effects(reader: Reader, row: Effects) -> None:
    needy = [key for key in (*ON_SOMEONE, "state") if key != "gear" and getattr(row, key)]
    if needy and not (row.whom or reader.failed(row, "whom")):
        who = "place" if needy == ["state"] else "reaper"
        reader.fault_in(row, needy[0], f"{needy[0]} is done to somebody. Add whom: {who}.")
    if row.weeks != _BLANK.weeks and not (row.then or reader.failed(row, "then")):
        reader.fault_in(row, "weeks", "weeks says when an event comes. Add then: and its name.")


def resolve_effects(reader: Reader, row: E, names: Names) -> E:
    """Check each name in a row against `names`, which maps a field to what it may hold."""
    _check_camp_effects(reader, row)
    if row.when:
        row = reader.moved(row, replace(row, when=resolve_when(reader, row.when, names)))
    check_count(reader, row, "zombies")
    check_count(reader, row, "humans")
    for field, count in (("type", "zombies"), ("who", "humans")):
        if (
            getattr(row, field) != getattr(_BLANK, field)
            and getattr(row, count) is None
            and not reader.failed(row, count)
        ):
            reader.fault_in(row, field, f"{field} does nothing alone. Add {count}: 1.")
    if row.called and (row.humans or row.zombies) != "1":
        reader.fault_in(row, "called", "called names one newcomer. Give humans: 1 or zombies: 1.")
    if row.lure and not (row.at or isinstance(row, Work) or reader.failed(row, "at")):
        reader.fault_in(row, "lure", "A lure needs somewhere. Add at: and a place or entry point.")
    if row.at and not (row.lure or getattr(row, "blast", None) or reader.failed(row, "lure")):
        reader.fault_in(row, "at", "at says where a lure or a blast is. For zombies, use where.")
    given = (key for key in names if getattr(row, key, None) != getattr(_BLANK, key, None))
    used = {key: _listed(names, key) for key in given}
    return reader.named(row, _CALLED, **used) if used else row


def without_a_table(reader: Reader, row: E, what: str) -> E:
    """These need a place on a table, which nothing that happens in camp can know."""
    for field in ("open", "close", "lock", "unlock", "lure", "at"):
        if getattr(row, field) != getattr(_BLANK, field):
            reader.fault_in(row, field, f"{field} needs a table, and {what} has none. Remove it.")
            row = reader.moved(row, replace(row, **{field: getattr(_BLANK, field)}))
    return row


def resolve_event(reader: Reader, event: Happening, names: Names) -> Happening:
    """`names` has those of the cues as well as of the effects."""
    given = [cue for cue in CUES if getattr(event, cue) or reader.failed(event, cue)]
    if len(given) != 1:
        message = f"An event needs one cue, and only one: {listed(CUES, 'or')}."
        reader.fault_in(event, given[-1] if given else "turn", message)
    if len(event.choices) == 1:
        reader.fault_in(event, "choices", "One answer is no choice. Add another.")
    taken = set[str]()
    for each in event.choices:
        if (label := fold(each.label)) in taken:
            reader.fault_in(each, "label", f"The label {each.label} is taken. Choose another.")
        elif label in ESCAPES or label.isdecimal():
            message = f"Typed at the prompt, {each.label} means something else. Add a word to it."
            reader.fault_in(each, "label", message)
        taken.add(label)
    effects = {key: each for key, each in names.items() if key not in CUES}
    choices = tuple(resolve_effects(reader, each, effects) for each in event.choices)
    return reader.moved(event, replace(resolve_effects(reader, event, names), choices=choices))


def check_work(reader: Reader, work: Work) -> None:
    if work.needs != Work().needs and not (work.test or reader.failed(work, "test")):
        reader.fault_in(work, "needs", "needs does nothing alone. Add test: melee, or another.")
    if work.interrupted and work.turns == 1 and not reader.failed(work, "turns"):
        reader.fault_in(work, "interrupted", "One turn's work cannot be interrupted. Add turns: 2.")
    if work.blast == 0:
        reader.fault_in(work, "blast", "blast is how far it reaches. Give inches, like blast: 4.")


def check_group(reader: Reader, group: Group) -> None:
    for field in ("lives", "rage", "calls", "drives"):
        if getattr(group, field) == getattr(Group(), field):
            continue
        if not (group.name or reader.failed(group, "name")):
            reader.fault_in(group, field, f"Only a nasty with a name has {field}. Add name:.")
        elif field in ("rage", "calls") and group.lives == 1 and not reader.failed(group, "lives"):
            reader.fault_in(group, field, f"{field} follows from a life lost. Add lives: 2.")


def resolve_rows(reader: Reader, chart: Chart, names: Names) -> Chart:
    rows = tuple(resolve_effects(reader, row, names) for row in chart.rows)
    return reader.moved(chart, replace(chart, rows=rows))


def check_count(reader: Reader, value: object, field: str) -> None:
    if count := getattr(value, field):
        highest = parse_dice(count).highest
        if not 0 <= highest <= MOST_IN_A_GROUP:
            reader.fault_in(value, field, f"{count} is out of range. Use 0 to {MOST_IN_A_GROUP}.")


def endless(charts: Mapping[str, Chart]) -> set[str]:
    """The charts from which every row leads on to another such chart."""
    callers: dict[str, set[str]] = {name: set() for name in charts}
    ending = []
    for name, chart in charts.items():
        rows = _unmodified(chart)
        for row in rows:
            if row.chart in callers:
                callers[row.chart].add(name)
        if not rows or any(row.chart not in callers for row in rows):
            ending.append(name)
    stuck = set(charts) - set(ending)
    while ending:
        freed = callers[ending.pop()] & stuck
        stuck -= freed
        ending += freed
    return stuck


def _unmodified(chart: Chart) -> list[Row]:
    """The rows that the dice alone can reach, since a roll that is led on to has no modifier."""
    if not chart.dice:
        return list(chart.rows)
    dice = parse_dice(chart.dice)
    reached = [row for row in chart.rows if row.high >= dice.lowest and row.low <= dice.highest]
    return reached or list(chart.rows)


def loop_message(name: str) -> str:
    return f"The chart {name} loops for ever: every row leads to another roll. Give one an end."
