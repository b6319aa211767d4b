"""Marking a whole class: finding its work, running it, and a result for each student and maze."""
