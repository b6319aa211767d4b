"""The level editor: its screens."""
