"""Files to checked, typed values: ours in data/ and scenarios/, and the player's own."""
