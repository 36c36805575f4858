"""Exact odds, from every way that an action can go."""
