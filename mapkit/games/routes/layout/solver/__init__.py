"""The search for a board on which nothing overlaps."""
