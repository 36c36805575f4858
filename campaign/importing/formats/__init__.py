"""Other programs' files, each reduced to grids or to tables that state their own odds."""
