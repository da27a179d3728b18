"""The models of a town and its rules."""
