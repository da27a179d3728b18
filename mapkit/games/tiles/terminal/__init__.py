"""Track-laying games for a person at a terminal."""
