"""Printable sheets and reports. Pages are self-contained, and a player's text stays text."""
