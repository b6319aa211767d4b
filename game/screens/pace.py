"""How much of a long search makes one slice."""

SLICE = 1200  # Steps: a millisecond or less.
