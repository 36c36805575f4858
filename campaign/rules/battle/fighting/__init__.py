"""Attacks: shots, blows and blasts, their targets, and what they interrupt."""
