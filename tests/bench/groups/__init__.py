"""A file for each group of figures. Its docstring is its heading, and `measure(plan)` yields Figures."""
