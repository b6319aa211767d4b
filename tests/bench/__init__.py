"""Times the game beside its peers: `python -m tests.bench --help`."""
