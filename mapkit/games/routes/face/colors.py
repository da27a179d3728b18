"""Colouring the routes."""

from mapkit.games.routes.design.colors import spread_colors

__all__ = ["spread_colors"]
