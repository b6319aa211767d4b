"""A file for each screen: it turns input into actions and returns the next screen."""
