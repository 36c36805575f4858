"""Saves: one SQLite file for each campaign, through SQLAlchemy Core."""
