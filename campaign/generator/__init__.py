"""Decks and a collection in, an ordinary Scenario out."""
