"""Who is in base contact with what."""

from msgspec import Struct

from campaign.rules.battle.table import Table
from campaign.rules.chance.picks import Pick
from campaign.rules.model.game import Figure, Pack
from campaign.rules.wording.events import Refusal


class Contact(Struct):
    figure: Figure
    pack: Pack
    count: int


def contacts_of(table: Table, picks: list[Pick]) -> list[Contact]:
    game = table.game
    contacts = []
    touching: dict[str, int] = {}
    for each in picks:
        figure = table.figure(each.name)
        if figure.status in ("dead", "safe"):
            raise Refusal(f"{figure.name} is {figure.status}. Name only those still in the fight.")
        if carrier := game.carrier_of(figure):
            raise Refusal(f"{figure.name} is being carried. Name {carrier.name} instead.")
        try:
            pack = table.pack(each.kind)
        except Refusal as refusal:
            example = f"{figure.name} {game.nasties[0].label}"
            raise Refusal(f"{refusal} Put it after the figure, like: {example}") from None
        # Each nasty attacks one figure (ruling).
        touching[pack.label] = touching.get(pack.label, 0) + each.number
        if touching[pack.label] > pack.count:
            raise Refusal(
                f"The table has only {pack.count} ({pack.label}). "
                "Give a lower number, or take the phase back and add them."
            )
        if each.number:
            contacts.append(Contact(figure, pack, each.number))
    return contacts


def candidates(table: Table) -> list[Figure]:
    """Whoever a nasty can be fighting or feeding on."""
    game = table.game
    return [f for f in game.figures if f.status not in ("dead", "safe") and not game.carrier_of(f)]
