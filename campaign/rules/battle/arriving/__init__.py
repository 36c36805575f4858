"""How the dead come on: entry points, blips, waves, and room on the table."""
