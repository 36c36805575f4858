"""Turning other programs' tables into charts."""
