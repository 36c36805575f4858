"""Reading what the player owns."""

from msgspec.structs import replace

from campaign.content.library import Library
from campaign.content.reader import Reader
from campaign.rules.model.collection import SIDES, Collection
from campaign.rules.wording.names import same, unknown

FILE = "collection"


def read_collection(library: Library) -> Collection:
    """The player's, else a modest default. A broken one is refused, not passed over."""
    reader = Reader(library.own_file(FILE) or library.data / f"{FILE}.yaml")
    collection = reader.struct(reader.root, Collection)
    kinds, miniatures = [*library.types, *SIDES], {}
    for name, count in collection.miniatures.items():
        kind = same(name, kinds) or same(name.removesuffix("s"), kinds)
        if kind is None:
            reader.fault_in(collection, "miniatures", unknown(name, kinds, "kind of miniature"))
        miniatures[kind or name] = count
    reader.finish()
    return replace(collection, miniatures=miniatures)
