"""Scenario files: reading, checking and linking them, and writing one to edit or pass on."""
