"""Levels played for their medals: its drawing."""
