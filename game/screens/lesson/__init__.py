"""The walkthrough: its screens."""
