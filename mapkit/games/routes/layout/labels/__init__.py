"""The cities' names on the board."""
