"""What the player owns, in the terminal."""

from campaign.cli.showing import output
from campaign.rules.model.collection import SIDES
from campaign.rules.model.game import ZOMBIE
from campaign.rules.wording.sizes import show_size
from campaign.rules.wording.words import counted
from campaign.umpire.queries.collection import Owned
from campaign.umpire.reply import Reply


def draw(reply: Reply) -> None:
    if not isinstance(view := reply.view, Owned):
        return
    owned = view.collection
    counts = {kind: counted(n, kind) for kind, n in owned.miniatures.items() if n}
    nasties = [text for kind, text in counts.items() if kind not in (ZOMBIE, *SIDES)]
    stand_ins = "marked zombies stand in" if owned.stand_ins else "no stand-ins"
    output.say("The default collection" if view.default else "Your collection", style="bold")
    rows = [
        ("Table", show_size(owned.table)),
        ("Zombies", "enough" if owned.zombies is None else str(owned.zombies)),
        ("Special nasties", f"{', '.join(nasties) or 'none'}; {stand_ins}"),
        ("Other humans", ", ".join(counts[side] for side in SIDES if side in counts) or "none"),
    ]
    output.table((), rows if owned.terrain else [*rows, ("Terrain", "none; markers will do")])
    pieces = [(each.name, each.kind, each.count, show_size(each.size)) for each in owned.terrain]
    if pieces:
        output.write()
        output.table(("Terrain", "Kind", "Count", "Size"), pieces)
    if view.default:
        output.say("This is used until you say what you own: collection edit")
    else:
        output.say(f"To change it: collection edit, or open {view.path}")
