"""The `print` object of a route map."""

from mapkit.games.routes.model.board_print import BoardPrint
from mapkit.paper.settings import Print


class RoutePrint(BoardPrint, Print):
    """How the board, the cards and the rulebook are printed."""
