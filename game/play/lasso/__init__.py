"""The lasso: a thread of limited length, the train that follows it, and the loop that catches them."""
