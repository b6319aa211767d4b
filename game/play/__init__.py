"""A run in time: ticks, hazards, score and medals."""
