"""Drafts a whole map from a list of towns."""
