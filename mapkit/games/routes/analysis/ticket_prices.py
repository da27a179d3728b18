"""What each ticket would pay at its deck's own usual points a space."""

from collections.abc import Sequence
from statistics import median

from mapkit.games.routes.analysis.outcomes import Journey

# Published decks pay a point or two off the shortest path, so less than this is no fault.
_TIMES_OFF, _POINTS_OFF = 1.5, 3


class TicketPrices:
    """A deck may be priced by spaces alone, or by what they cost, so each ticket has a range."""

    def __init__(self, journeys: Sequence[Journey]) -> None:
        self._a_space = median([j.points / j.spaces for j in journeys if j.spaces] or [1])
        self._a_cost = median([j.points / j.cost for j in journeys if j.cost] or [1])

    def usual(self, journey: Journey) -> int:
        """The usual price that is nearest to the ticket's own."""
        low, high = sorted((self._a_space * journey.spaces, self._a_cost * journey.cost))
        return round(min(max(journey.points, low), high))

    def is_overpaid(self, journey: Journey) -> bool:
        price = self.usual(journey)
        least_excess = min(_POINTS_OFF, 2 * max(price, 1))
        return journey.points >= max(price * _TIMES_OFF, price + least_excess)

    def is_underpaid(self, journey: Journey) -> bool:
        price = self.usual(journey)
        return journey.points <= min(price / _TIMES_OFF, price - _POINTS_OFF)

    def fair(self, journey: Journey) -> int:
        """Its own points, unless they are far off."""
        is_off = self.is_overpaid(journey) or self.is_underpaid(journey)
        return self.usual(journey) if is_off else journey.points
