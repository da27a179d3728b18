"""The families of games. None imports another."""
