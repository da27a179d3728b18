"""Dealing a deck of tickets, and tuning it."""

from mapkit.games.routes.design.improve.search import tune_tickets
from mapkit.games.routes.design.proposal import revised
from mapkit.games.routes.design.tickets import propose_tickets

__all__ = ["propose_tickets", "revised", "tune_tickets"]
