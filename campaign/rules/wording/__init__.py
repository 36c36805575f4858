"""What the rules say and how they read names: events, refusals, numbers and small English."""
