"""Bots for track-laying games. Each sees only a player's view."""
