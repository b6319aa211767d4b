"""A race against the robot: its drawing."""
