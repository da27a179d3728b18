"""Places cities, train spaces, names and the coast on the board."""
