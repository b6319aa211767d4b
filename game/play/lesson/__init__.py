"""A search as it is watched: its clock, its frames, and the words that explain it."""
