"""Finds edits that mend a playtest's findings, by playing them."""
