"""Drawing and sound. It reads the state of the game and never changes it."""
