"""Reading lists of figures with counts, such as `cruz 2, bo runner`."""

import re
from collections.abc import Collection

from msgspec import Struct

from campaign.rules.battle.table import Table
from campaign.rules.model.game import Figure, Pack
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, matches, pick, same

NOBODY = ("", "nobody", "none", "no one", "no", "0")
_COUNT = re.compile(r"[x×]?([0-9]{1,4})[x×]?")
_LONGEST_NAME_IN_WORDS = 30


class Mention(Struct):
    name: str
    count: int | None = None
    kind: str | None = None


class Contact(Struct):
    figure: Figure
    pack: Pack
    count: int


def read_mentions(text: str, names: Collection[str], kinds: Collection[str] = ()) -> list[Mention]:
    """Each name may be followed by a count and a kind. Commas between them are optional."""
    if fold(text) in NOBODY and not same(text, names):
        return []
    mentions = []
    for part in split_names(text, names):
        words = " ".join(_split(part, "=", [*names, *kinds])).split()
        while words:
            mention = Mention(_take(words, names) or pick(words[0], names, "figure called"))
            while words:
                if mention.count is None and (found := _COUNT.fullmatch(words[0])):
                    mention.count = int(found[1])
                    del words[0]
                elif mention.kind is None and (kind := _take(words, kinds)):
                    mention.kind = kind
                else:
                    break
            mentions.append(mention)
    return mentions


def split_names(text: str, names: Collection[str]) -> list[str]:
    return _split(text, ",", names)


def _split(text: str, mark: str, names: Collection[str]) -> list[str]:
    """Split at each mark, except those that are part of a name."""
    for name in sorted(names, key=len, reverse=True):
        if mark in name:
            text = re.sub(re.escape(name), lambda at: at[0].replace(mark, "\0"), text, flags=re.I)
    return [part.replace("\0", mark).strip() for part in text.split(mark) if part.strip()]


def _take(words: list[str], names: Collection[str]) -> str | None:
    """Remove and return the longest run of leading words that means exactly one name."""
    longest = max((len(fold(name).split()) for name in names), default=0)
    for length in range(min(len(words), longest, _LONGEST_NAME_IN_WORDS), 0, -1):
        text = " ".join(words[:length])
        found = matches(text, names)
        if not found and text.endswith("s") and (singular := same(text[:-1], names)):
            found = [singular]
        # `ana b` is two figures even when there is an Anabel.
        if len(found) == 1 and length <= len(fold(found[0]).split()):
            del words[:length]
            return found[0]
    return None


def read_contacts(table: Table, text: str) -> list[Contact]:
    game = table.game
    figures = {figure.name: figure for figure in game.figures}
    contacts = []
    touching: dict[tuple[str, str], int] = {}
    for mention in read_mentions(text, figures, table.packs):
        figure = figures[mention.name]
        if figure.status in ("dead", "safe"):
            raise Refusal(f"{figure.name} is {figure.status}. Name only those still in the fight.")
        if carrier := game.carrier_of(figure):
            raise Refusal(f"{figure.name} is being carried. Name {carrier.name} instead.")
        try:
            pack = table.pack(mention.kind)
        except Refusal as refusal:
            example = f"{figure.name} {game.nasties[0].label}"
            raise Refusal(f"{refusal} Put it after the figure, like: {example}") from None
        count = 1 if mention.count is None else mention.count
        pair = figure.name, pack.label
        touching[pair] = touching.get(pair, 0) + count
        if touching[pair] > pack.count:
            raise Refusal(
                f"The table has only {pack.count} ({pack.label}). "
                "Give a lower number, or take the phase back and add them."
            )
        if count:
            contacts.append(Contact(figure, pack, count))
    return contacts


def candidates(table: Table) -> list[Figure]:
    """Whoever a nasty can be fighting or feeding on."""
    game = table.game
    return [f for f in game.figures if f.status not in ("dead", "safe") and not game.carrier_of(f)]
