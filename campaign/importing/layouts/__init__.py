"""Where the tables are in a grid, and which of their columns hold rolls."""
