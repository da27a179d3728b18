"""The cards of a route map."""
