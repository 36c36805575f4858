"""The initiative deck (house).

The deck is never stored. It is whoever is standing and has not been drawn, so casualties leave it
and newcomers join it with nothing to keep in step.
"""

import re

from campaign.rules.battle.table import Table
from campaign.rules.model.game import Figure
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold, matches, pick
from campaign.rules.wording.words import listed, quoted

JOKER, END_TURN = "Joker", "End Turn"
_RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
_RANK_WORDS = {"ace": "a", "jack": "j", "queen": "q", "king": "k", "1": "a"}
_SUITS = str.maketrans("♠♥♣♦", "shcd")

Card = Figure | str


def copies(table: Table) -> int:
    return 2 if table.options["initiative"] == "sudden" else 1


def special(table: Table) -> str:
    return END_TURN if table.options["initiative"] == "sudden" else JOKER


def deck(table: Table) -> list[Card]:
    """The cards that still matter. A figure's second card does nothing, so it is left out."""
    each = copies(table)
    cards: list[Card] = [f for f in table.game.standing if not f.drawn for _ in range(each)]
    return cards if table.game.encounter_checked and each == 1 else [*cards, special(table)]


def playing_cards(table: Table, figure: Figure) -> list[str]:
    """The real cards that stand for a figure. Past the 26th figure, write the name on a blank."""
    pair, rank = divmod(figure.number, len(_RANKS))
    suits = ("SH", "CD")[pair] if pair < 2 else ""
    return [_RANKS[rank] + suit for suit in suits[: copies(table)]]


def read_card(table: Table, text: str) -> Card | None:
    """A playing card, a figure's name or the special card. None leaves it to the program."""
    if fold(text) in ("r", ""):
        return None
    figures = table.game.figures
    card = re.fullmatch(
        r"(\d+|ace|jack|queen|king|[ajqk]) ?(?:of )?([shcd])[a-z]*", fold(text).translate(_SUITS)
    )
    names = [figure.name for figure in figures]
    if card and fold(text) not in map(fold, names):
        code = (_RANK_WORDS.get(card[1], card[1]) + card[2]).upper()
        for figure in figures:
            if code in playing_cards(table, figure):
                return figure
    if fold(text) not in map(fold, names) and matches(text, [JOKER, END_TURN]):
        if matches(text, names):
            pick(text, [*names, JOKER, END_TURN], "card")
        return special(table)
    if matches(text, names):
        return table.figure(text)
    raise Refusal(f"{quoted(text)} is not in the deck. It holds {assignments(table)}.")


def assignments(table: Table) -> str:
    cards = [
        f"{' '.join(playing_cards(table, figure)) or 'a blank'} for {figure.name}"
        for figure in table.game.standing
    ]
    return listed([*cards, "a Joker for End Turn" if special(table) == END_TURN else "a Joker"])


def announce_deck(table: Table) -> None:
    if table.options["initiative"] == "free":
        return
    if table.options["deck"] == "real":
        table.say(
            "deck_shuffled", f"Shuffle {assignments(table)}.", suggest("draw", "Then", card=None)
        )
    else:
        table.say("deck_shuffled", "The deck is shuffled.", suggest("draw", "For the first card"))
