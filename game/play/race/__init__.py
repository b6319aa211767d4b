"""A race against the robot: its rules."""
