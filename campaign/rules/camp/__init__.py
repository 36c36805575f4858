"""Between games: the debrief, downtime, recruits and rumours."""
