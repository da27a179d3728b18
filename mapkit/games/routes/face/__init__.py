"""All that front ends may call of route games. Each module is one job, and loads only that."""
