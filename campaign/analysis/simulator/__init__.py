"""Whole games with nobody at the table."""
