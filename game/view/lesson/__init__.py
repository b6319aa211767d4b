"""The walkthrough's panels, and their layout."""
