"""Bots for route games. Each sees only its own view."""
