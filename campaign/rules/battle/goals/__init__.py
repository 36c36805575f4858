"""One file for each kind of objective, named for its `goal` and ending with its `KIND`."""
