"""A race against the robot: its screens."""
