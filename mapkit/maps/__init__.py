"""From a file to a checked map of any family, and its playtest."""
