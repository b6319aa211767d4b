"""Levels played for their medals: its rules."""
