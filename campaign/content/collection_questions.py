"""The plain questions that make a collection."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from campaign.content import collection as owned
from campaign.content.library import Library
from campaign.rules.chance.fields import Terrain
from campaign.rules.chance.questions import Action, Text
from campaign.rules.model.collection import SIDES, Collection, TerrainPiece
from campaign.rules.model.game import ZOMBIE
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import clean_name, fold
from campaign.rules.wording.notation import plain, switch, whole
from campaign.rules.wording.sizes import Size, read_size
from campaign.rules.wording.words import counted, listed, quoted

NONE = ("none", "no", "n", "0", "nothing")
ENOUGH = ("enough", "plenty", "lots")
MOST_MINIATURES, MOST_ALIKE = 10_000, 100
# For each kind, a usual size and the words in a name that suggest it.
USUAL: dict[Terrain, tuple[Size, str]] = {
    "building": ((5, 4), "house|cottage|chapel|church|barn|shed|shop|ruin|hut|tower|factory"),
    "wood": ((5, 5), "tree|forest|copse|orchard"),
    "wall": ((6, 1), "hedge|fence|barricade|barrier|sandbag"),
    "cover": ((3, 1.5), "car|van|truck|lorry|bus|wreck|crate|barrel|skip|rubble|container"),
    "road": ((12, 4), "street|track|lane|bridge"),
    "water": ((12, 3), "river|stream|pond|canal|lake"),
}


def _ask(key: str, text: str, read: Callable[[str], Any], default: str) -> Action[Any]:
    return (yield Text(f"collection_{key}", f"{text} (Enter for {default})", read, default))


def _typed(size: Size) -> str:
    return "{:g} x {:g}".format(*size)


def _zombies(text: str) -> int | None:
    word = plain(text).removesuffix(" zombies")
    if word in ENOUGH:
        return None
    return 0 if word in NONE else whole(word, "the number", 0, MOST_MINIATURES)


def _miniatures(library: Library, humans: bool, text: str) -> dict[str, int]:
    """`2 runners and a brute`, or `runner 2, brute 1`."""
    words = plain(text)
    if words in NONE:
        return {}
    example = "3 civilians, 2 hostiles" if humans else "2 runners, 1 brute"
    between = r"[,;]|\band\b" + (r"|(?<=\D) (?=\d)" if words[0].isdigit() else r"|(?<=\d) (?=\D)")
    counts: dict[str, int] = {}
    for part in filter(None, map(str.strip, re.split(between, words))):
        found = re.fullmatch(r"(?:an? |(\d+)(?: ?x )? ?)?([^\W\d].*?)[ :=]*(?: x ?)?(\d*)", part)
        if not found or (found[1] and found[3]):
            raise Refusal(
                f"{quoted(part)} does not say what and how many. Write it like {example}."
            )
        kind = owned.counts_as(library, owned.miniature_kind(library, found[2]))
        if kind == ZOMBIE or (kind in SIDES) != humans:
            raise Refusal(f"{quoted(found[2])} has its own question. Write it like {example}.")
        number = counts.get(kind, 0) + whole(found[1] or found[3] or "1", "the number")
        counts[kind] = whole(str(number), "the number", 0, MOST_MINIATURES)
    return counts


def _tally(counts: dict[str, int]) -> str:
    return ", ".join(counted(number, kind) for kind, number in counts.items()) or "none"


def _guess(name: str) -> Terrain | None:
    """By the last word that says anything: a stone wall, a river bridge."""
    for word in reversed(fold(name).split()):
        for kind, (_, words) in USUAL.items():
            if re.fullmatch(f"(?:{kind}|{words})(?:e?s)?", word):
                return kind
    return None


def _piece_line(text: str) -> tuple[str, Size | None, int | None] | None:
    """A name, with any count before it and size after it. None when there are no more."""
    if plain(text) in (*NONE, "done"):
        return None
    if not any(map(str.isalpha, text)) or plain(text) in ("y", "yes"):
        raise Refusal("Give the piece a name, like Chapel, or press Enter if there are no more.")
    words, size, number = text.split(), None, None
    if len(words) > 1 and words[0].isdecimal():
        number = whole(words.pop(0), "the number", 0, MOST_ALIKE)
    for start in range(max(len(words) - 6, 1), len(words)):
        # A lone number is part of the name, as in Hut 2.
        if _is_a_size(rest := " ".join(words[start:])) and not rest.isdecimal():
            words, size = words[:start], owned.piece_size(rest)
            break
    return clean_name(" ".join(words).rstrip(",")), size, number


def _is_a_size(text: str) -> bool:
    with suppress(Refusal):
        return bool(read_size(text))
    return False


def _piece(
    name: str, size: Size | None, number: int | None, old: TerrainPiece | None
) -> Action[TerrainPiece]:
    """Ask for whatever the line left out. With a size, it has said enough."""
    kind = old.kind if old else _guess(name)
    if kind is None or size is None:
        text = f"{name}: is it {listed(owned.KINDS, 'or')}?"
        kind = yield from _ask("kind", text, owned.terrain_kind, kind or "building")
        assert kind
    usual = old.count if old else 1
    if size is None:
        default = _typed(old.size if old else USUAL[kind][0])
        size = yield from _ask("size", f"{name}: how big, in inches?", owned.piece_size, default)
        assert size
        if number is None:
            read = partial(whole, what="the number", low=0, high=MOST_ALIKE)
            number = yield from _ask("count", f"{name}: how many?", read, str(usual))
    return TerrainPiece(name, kind, size, usual if number is None else number)


def _terrain(now: Sequence[TerrainPiece]) -> Action[tuple[TerrainPiece, ...]]:
    pieces = {fold(piece.name): piece for piece in now}
    names = listed(each.name if each.count == 1 else f"{each.count} x {each.name}" for each in now)
    if now and not (yield from _ask("keep", f"Keep this terrain: {names}?", switch, "yes")):
        pieces = {}
    text = "Name a piece of terrain, like Chapel or 2 Cottage 5x4."
    if pieces:
        text += " Name one above to change it, or put 0 before it to drop it."

    def read(line: str) -> tuple[str, Size | None, int | None] | None:
        told = _piece_line(line)
        if told and fold(told[0]) not in pieces:
            if told[2] == 0:
                raise Refusal(f"There is no piece {quoted(told[0])} to drop.")
            if len(pieces) >= owned.MOST_PIECES:
                raise Refusal(f"The list is full at {owned.MOST_PIECES}. Press Enter to finish.")
        return told

    while told := (yield from _ask("piece", text, read, "done")):
        name, size, number = told
        old = pieces.get(key := fold(name))
        if old and number == 0:
            pieces[key] = replace(old, count=0)
        else:
            pieces[key] = yield from _piece(old.name if old else name, size, number, old)
        if not pieces[key].count:
            del pieces[key]
        text = "Another piece?"
    return tuple(pieces.values())


def take_stock(library: Library, now: Collection) -> Action[Collection]:
    """Every default is what `now` has."""
    text = "How big is your table? Inches, or like 3 by 4 feet or 60x90cm."
    table = yield from _ask("table", text, owned.table_size, _typed(now.table))
    default = ENOUGH[0] if now.zombies is None else str(now.zombies)
    zombies = yield from _ask("zombies", "How many ordinary zombies?", _zombies, default)
    text = "May a marked zombie stand in for a special nasty that you lack?"
    stand_ins = yield from _ask("stand_ins", text, switch, "yes" if now.stand_ins else "no")

    humans = {kind: n for kind, n in now.miniatures.items() if kind in SIDES}
    nasties = {kind: n for kind, n in now.miniatures.items() if kind not in (ZOMBIE, *SIDES)}
    kinds = listed((kind for kind in library.types if kind != ZOMBIE), "or")
    text = f"Any miniatures for a {kinds}? Like 2 runners, 1 brute."
    nasties = yield from _ask(
        "nasties", text, partial(_miniatures, library, False), _tally(nasties)
    )
    text = "Besides your team, how many civilians, survivors and hostiles? Or none."
    humans = yield from _ask("humans", text, partial(_miniatures, library, True), _tally(humans))

    miniatures = ({} if zombies is None else {ZOMBIE: zombies}) | nasties | humans
    return Collection(table, miniatures, stand_ins, (yield from _terrain(now.terrain)))
