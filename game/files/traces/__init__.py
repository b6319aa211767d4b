"""Finding the steps and the answer in all that a solver printed. Start at `text.py`."""
