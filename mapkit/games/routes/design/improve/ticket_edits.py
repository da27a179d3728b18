"""Edits to tickets: new points, or one new end. None of them touches a ticket that is fixed."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from mapkit.documents.wording import counted
from mapkit.games.routes.analysis import outcomes as played
from mapkit.games.routes.analysis.profile import main_deck
from mapkit.games.routes.design.improve.edits import Edit
from mapkit.games.routes.design.improve.ticket_forecast import expected_edges
from mapkit.games.routes.design.ticket_candidates import Journey, Journeys
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import Ticket
from mapkit.games.routes.model.names import way_name
from mapkit.play.analysis import Patch

# A new ticket is within this many points of the one that the designer had in its place.
_SLACK = 2
# How much a journey's fit to the deck counts, against the edge expected of it.
_FIT = 0.002
# The share of the cities that count as big, and as hubs.
_FOREMOST = 0.15


def reprice(journey: played.Journey, points: int) -> Edit:
    ticket, pointer = journey.ticket, f"/tickets/{journey.index}"
    ends = enumerate(ticket.destinations or ())
    places = [f"{pointer}/destinations/{n}" for n, end in ends if end.points == journey.points]
    patch = [{"op": "replace", "path": f"{p}/points", "value": points} for p in places or [pointer]]
    is_idle = ticket.fixed or points == journey.points or points < 1
    what = f"reprice {journey.name} from {journey.points} to {counted(points, 'point')}"
    return Edit(what, "tickets", lambda _: [] if is_idle else patch)


def _can_be_swapped(ticket: Ticket) -> bool:
    """A picture, a text, a tag or a penalty was chosen for the journey that the ticket has."""
    is_plain = ticket.end and not (ticket.via or ticket.tags or ticket.image or ticket.text)
    return bool(is_plain) and not ticket.fixed and ticket.penalty is None


class Swaps:
    """A swap keeps one end. The end that goes is on another ticket, and is no important city."""

    def __init__(self, loaded: LoadedRoutes, outcomes: played.Outcomes, seed: int) -> None:
        self.loaded, self.outcomes = loaded, outcomes
        self.journeys = Journeys(loaded, seed)
        self.deck = {j: way for j in outcomes.journeys if (way := self.journeys.of(j.ticket))}
        for way in self.deck.values():
            self.journeys.add(way)
        self.uses = Counter(place for j in outcomes.journeys for place in set(j.ticket.places))

    def like(self, old: played.Journey) -> Iterator[Edit]:
        """For journeys of about the same worth, the fairest first."""
        ways = self._near(old)
        edges = {way: self.outcomes.edge(j) for j, way in self.deck.items() if j.times_kept}
        costs = {
            way: abs(edge) + _FIT * self.journeys.misfit(way, old.spaces)
            for way, edge in zip(ways, expected_edges(edges, ways), strict=True)
        }
        return (self._swap(old, way) for way in sorted(ways, key=costs.__getitem__))

    def over(self, stretch: played.Stretch) -> Iterator[Edit]:
        """For journeys that run over a stretch. The least kept tickets go first."""
        pair = frozenset((stretch.start, stretch.end))
        for old in sorted(self.deck, key=lambda journey: journey.kept.value):
            if ways := [way for way in self._near(old) if pair in way.stretches]:
                yield self._swap(old, min(ways, key=lambda way: abs(way.points - old.points)))

    def into(self, low: int, high: int) -> Iterator[Edit]:
        """Swaps to be made one after another, which fill the values between two others."""
        main = [journey for journey in main_deck(self.outcomes.journeys) if journey in self.deck]
        values = Counter(journey.points for journey in main)
        left = [journey for journey in main if not low < journey.points < high]
        while left and high - low > 1:
            # The emptiest value takes a ticket from the most crowded one.
            wanted = min(
                range(low + 1, high), key=lambda v: (_crowding(values, v), abs(2 * v - low - high))
            )
            old = max(left, key=lambda journey: _crowding(values, journey.points))
            left.remove(old)
            if ways := [way for way in self._ways(old) if way.points == wanted]:
                way = min(ways, key=lambda way: self.journeys.misfit(way, wanted))
                yield self._swap(old, way)
                self.journeys.add(way)
                self.uses.update(way.pair)
                self.uses.subtract(old.ticket.places)
                values.update({wanted: 1, old.points: -1})

    def _near(self, old: played.Journey) -> list[Journey]:
        ways = (way for way in self._ways(old) if abs(way.points - old.points) <= _SLACK)
        return [way for way in ways if abs(way.length - old.spaces) <= _SLACK]

    def _ways(self, old: played.Journey) -> list[Journey]:
        if old not in self.deck or not _can_be_swapped(old.ticket):
            return []
        ends = old.ticket.places
        kept = [a for a, b in (ends, ends[::-1]) if self.uses[b] > 1 and b not in self._important]
        least, most = self._bounds(old)
        found = self.journeys.candidates(kept, old.spaces, self.journeys.reach)
        return [way for way in found if least <= way.points <= most]

    def _bounds(self, old: played.Journey) -> tuple[int, int]:
        """A ticket keeps within its deck's values, and moves no further into another deck's."""
        decks: dict[str, list[int]] = {}
        for journey in self.outcomes.journeys:
            decks.setdefault(journey.ticket.deck, []).append(journey.points)
        own = decks.pop(old.ticket.deck)
        least, most = min(own), max(own)
        for other in decks.values():
            if sum(other) / len(other) > sum(own) / len(own):
                most = min(most, max(min(other) - 1, old.points))
            else:
                least = max(least, min(max(other) + 1, old.points))
        return least, most

    @cached_property
    def _important(self) -> set[str]:
        """Those that the rules or the map's name single out, the biggest, and the hubs."""
        map, graph = self.loaded.map, self.outcomes.network.graph
        cities = {c.name for c in map.cities if c.marked or c.tags or c.name in map.name}
        for award in self.outcomes.tables.ids.awards:
            cities.update(award.award.via or ())
        size = {city.name: city.population or 0 for city in map.cities}
        for measure in (size, {city: graph.degree[city] for city in graph}):
            cut = sorted(measure.values(), reverse=True)[int(_FOREMOST * len(measure))]
            tied = sum(value >= cut for value in measure.values()) > 2 * _FOREMOST * len(measure)
            cities.update(city for city, value in measure.items() if value >= cut + tied)
        return cities

    def _swap(self, old: played.Journey, way: Journey) -> Edit:
        stays_first = old.ticket.start == way.start
        pointer = f"/tickets/{old.index}"
        values = {"to" if stays_first else "from": way.end, "points": way.points}
        patch: Patch = [
            {"op": "replace", "path": f"{pointer}/{key}", "value": value}
            for key, value in values.items()
        ]
        name = way_name(way.start, way.end) if stays_first else way_name(way.end, way.start)
        return Edit(
            f"swap {old.name} ({old.points}) for {name} ({way.points})",
            "tickets",
            lambda loaded: patch if loaded.map.tickets[old.index] == old.ticket else [],
        )


def _crowding(values: Counter[int], value: int) -> float:
    return sum(count / (1 + abs(other - value)) ** 2 for other, count in values.items())
