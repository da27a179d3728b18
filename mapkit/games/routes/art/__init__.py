"""Draws a route map: its board, its cards and its rulebook."""
