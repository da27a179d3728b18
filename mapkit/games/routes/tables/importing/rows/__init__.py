"""From rows to a map's entries."""
