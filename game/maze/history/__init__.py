"""A search's steps, indexed so that any moment of it can be read at once.

A moment is a number of steps taken: at step 1 only the start has been put in.
"""
