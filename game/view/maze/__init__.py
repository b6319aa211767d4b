"""A maze on screen, and all that moves in it."""
