"""Replies drawn for a person."""
