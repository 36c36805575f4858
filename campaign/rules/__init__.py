"""Reaper Teams itself: no files, database, terminal, clock or global random."""
