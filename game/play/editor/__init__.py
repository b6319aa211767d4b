"""Making a level: the draft, the tools that change it, their history, and what a search says of it."""
