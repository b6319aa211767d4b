"""What `backtrack.spec` uses to build a folder that runs with no Python. The game imports none of it."""
