"""Finding, reading and safely writing files, whatever is in them."""
