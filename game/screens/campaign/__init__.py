"""Levels played for their medals: its screens."""
