"""The land and water under the board."""
