"""The one door to a campaign: run a command, answer, undo, redo, look. The only writer."""
