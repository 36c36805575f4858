"""The course of a game: set-up, cards, searches, encounters and the zombie phase."""
