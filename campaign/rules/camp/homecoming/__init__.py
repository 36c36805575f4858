"""The end of a game, played here or on paper: fates, rewards and who joins."""
