"""The touch page: a second front end on the umpire. Only `serve` imports it."""
