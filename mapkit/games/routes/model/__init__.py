"""The models of a route map and its rules."""
