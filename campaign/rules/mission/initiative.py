"""Drawing a card (house: option `initiative`)."""

from campaign.rules.battle import cards
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import FINISH, obstacle
from campaign.rules.chance.picks import Pick
from campaign.rules.chance.questions import Action, Picks, draw_from
from campaign.rules.mission.encounters import encounter_check
from campaign.rules.mission.zombie_phase import zombie_phase
from campaign.rules.model.game import Figure
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, Suggestion, suggest

END_THE_TURN = suggest("zombies", "For the zombie phase")


def check_draw(table: Table, told: str | None = None) -> None:
    if table.options["initiative"] == "free":
        use_cards = suggest("option", "For cards", key="initiative", value="cards")
        raise Refusal("The living act in any order in this game.", use_cards)
    if table.game.over:
        raise Refusal("The game is over.", FINISH)
    if not cards.deck(table):
        raise Refusal("Every card has been drawn.", END_THE_TURN)
    if told:
        cards.read_card(table, told)


def draw(table: Table, told: str | None = None) -> Action[None]:
    game, deck = table.game, cards.deck(table)
    card = cards.read_card(table, told) if told else None
    if told is None and table.options["deck"] == "real":
        names = [*dict.fromkeys(c.name if isinstance(c, Figure) else c for c in deck)]

        def parse(text: str) -> list[Pick]:
            named = cards.read_card(table, text)
            return [Pick(named.name if isinstance(named, Figure) else named)] if named else []

        def take(chosen: list[Pick]) -> cards.Card | None:
            return cards.read_card(table, chosen[0].name) if chosen else None

        text, hint = "Which card came up?", "AS, joker; Enter to have it drawn"
        card = yield Picks(
            "card", text, parse, "r", hint=hint, take=take, names=names, only_one=True
        )
    if card is None:
        card = yield from draw_from(deck)
    game.on_card = None
    if card not in deck:
        name = card.name if isinstance(card, Figure) else card
        table.say("card_ignored", f"That card ({name}) does nothing now. Draw again.")
    elif isinstance(card, Figure):
        card.drawn, game.on_card = True, card.number
        solo = suggest("orders", "Solo", figure=card.name) if table.under_orders(card) else None
        text = f"{card.name} acts{f', for {card.player}' if card.player else ''}."
        table.say("card_drawn", text, solo, card=card.name, figure=card.name)
    elif card == cards.JOKER:
        table.say("card_drawn", "Joker: the encounter check comes now.", card=card, figure=None)
        yield from encounter_check(table)
        game.encounter_checked = True
    else:
        missed = [figure.name for figure in game.standing if not figure.drawn]
        text = f"End Turn. No action for {words.listed(missed)}." if missed else "End Turn."
        table.say("card_drawn", text, card=card, figure=None)
        yield from zombie_phase(table)
        return
    if not cards.deck(table):
        table.say("deck_empty", "That was the last card.", END_THE_TURN)


def what_follows(table: Table, just_drawn: bool) -> Suggestion | None:
    """The next card once a figure has used its own, and a solo figure's order on its card."""
    game = table.game
    if table.options["initiative"] == "free" or game.over:
        return None
    up = None if game.on_card is None else game.figures[game.on_card]
    if up and not is_done(table, up):
        return suggest("orders", figure=up.name) if just_drawn and table.under_orders(up) else None
    return suggest("draw") if table.options["deck"] == "app" and cards.deck(table) else None


def is_done(table: Table, figure: Figure) -> bool:
    """Whether a figure whose card is up has used it."""
    if figure.shaken or figure.status != "standing":
        return True
    allowed = {deed for skill in table.skills(figure) for deed in skill.actions}
    return bool(figure.actions) and all(obstacle(table, figure, deed) for deed in allowed)
