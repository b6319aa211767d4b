"""Bytes to levels and back, and what the player has saved."""
