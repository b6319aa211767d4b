"""What is kept in the player's folder. Each format has a version, and a fixture in `tests/files/saves/`."""
