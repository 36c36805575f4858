"""Dice, the questions that ask for them, and charts."""
