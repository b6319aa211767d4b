"""The arcade run: its drawing."""
