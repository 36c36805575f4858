"""What a season's story needs to know of the decks and the collection."""

from campaign.content.collection import salvage_collection
from campaign.content.library import Library
from campaign.rules.model.lore import Locality


def read_locality(library: Library, with_sites: bool = True) -> Locality:
    """A broken deck or collection stops the job board, and need not stop a debrief too."""
    hostiles = salvage_collection(library.lenient).humans("hostile") > 0
    if not with_sites:
        return Locality(hostiles=hostiles)
    from campaign.content.decks import read_sites, site_names

    return Locality(site_names(read_sites(library.lenient)), hostiles)
