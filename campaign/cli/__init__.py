"""The command line and the play prompt. It parses, calls and prints; it decides no rule."""
