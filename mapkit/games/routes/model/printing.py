"""The `print` object of a route map."""

from mapkit.documents.model import Model


class RoutePrint(Model):
    """How the board, the cards and the rulebook are printed."""
