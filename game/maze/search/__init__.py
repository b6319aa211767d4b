"""The searches. `algorithms.py` is the one to read; the rest gives them their arrays and runs them."""
