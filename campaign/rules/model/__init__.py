"""What content declares and what is saved. Data, with no rule that acts on it."""
