"""The lasso: its drawing."""
