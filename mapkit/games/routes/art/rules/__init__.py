"""Puts the rules in force into words, for the rulebook and the reference cards."""
