"""Drawing a card (house: option `initiative`)."""

from functools import partial

from campaign.rules.battle import cards
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, Text, draw_from
from campaign.rules.mission.encounters import encounter_check
from campaign.rules.mission.zombie_phase import zombie_phase
from campaign.rules.model.game import Figure
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal


def draw(table: Table, told: str | None = None) -> Action[None]:
    game = table.game
    if table.options["initiative"] == "free":
        raise Refusal(
            "The living act in any order in this game. For cards: options initiative cards"
        )
    if game.over:
        raise Refusal("The game is over. Type finish for the debrief.")
    deck = cards.deck(table)
    if not deck:
        raise Refusal("Every card has been drawn. Type z for the zombie phase.")
    card = cards.read_card(table, told) if told else None
    if told is None and table.options["deck"] == "real":
        text = "Which card came up? (AS, joker; Enter to have it drawn)"
        card = yield Text("card", text, partial(cards.read_card, table), "r")
    if card is None:
        card = yield from draw_from(deck)
    game.on_card = None
    if card not in deck:
        name = card.name if isinstance(card, Figure) else card
        table.say("card_ignored", f"That card ({name}) does nothing now. Draw again.")
    elif isinstance(card, Figure):
        card.drawn, game.on_card = True, card.number
        solo = f" Solo: orders {words.as_typed(card.name)}." if card.temperament else ""
        table.say("card_drawn", f"{card.name} acts.{solo}", card=card.name, figure=card.name)
    elif card == cards.JOKER:
        table.say("card_drawn", "Joker: the encounter check comes now.", card=card, figure=None)
        yield from encounter_check(table)
        game.encounter_checked = True
    else:
        missed = [figure.name for figure in game.standing if not figure.drawn]
        text = "End Turn." + f" No action for {words.listed(missed)}." * bool(missed)
        table.say("card_drawn", text, card=card, figure=None)
        yield from zombie_phase(table)
        return
    if not cards.deck(table):
        table.say("deck_empty", "That was the last card. Type z when the living are done.")
