"""Taking a step: running an action, journalling it, undoing it, and knowing which are possible."""
