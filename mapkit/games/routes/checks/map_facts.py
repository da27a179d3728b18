"""What the checks share: the map as its designer most likely meant it, and its network."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from mapkit.documents.findings.finding import Fault, JsonPath, once_for_all_counts
from mapkit.documents.model import STAND_IN
from mapkit.documents.names import closest, plain
from mapkit.documents.wording import with_players
from mapkit.games.routes.model.decks import tickets_in_play
from mapkit.games.routes.model.map import Route, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.place_names import uses
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.network import Network
from mapkit.games.routes.rules.track_costs import TrackCosts

# What a verdict on the shape of the network rests on; see `Check.reads`.
NETWORK = ("cities/name", "routes/from", "routes/to", "countries/ends", "countries/name")
DISTANCES = (*NETWORK, "routes/length", "cities/dead_end")
JOURNEYS = ("tickets/from", "tickets/to", "tickets/points", "tickets/destinations", "tickets/via")
# What a track's extra costs rest on.
COSTS = ("rules/on_claim", "rules/counters", "routes/amount", "routes/tags", "cities/tags")

_SURE_LIKENESS = 0.75
# Looking for a likely name is slow among many; past this many comparisons, none is offered.
_MOST_COMPARISONS = 20_000


class MapFacts:
    def __init__(self, map: RouteMap, rules: Mapping[int, RouteRules]) -> None:
        self.rules = rules
        self.cities = dict.fromkeys(city.name for city in map.cities)
        self.places = map.places()
        # A deck may be dealt at some player counts only.
        self.decks = dict.fromkeys(deck for each in rules.values() for deck in each.tickets.decks)
        self.tickets = tickets_in_play(map, rules.values())
        self.uses = _uses_in(_ByIdentity(map))
        # Each name that the map uses and lacks: where it stands, and the likely name.
        self.unknown: dict[str, list[JsonPath]] = {}
        for path, name in self.uses:
            if name not in (self.places if path[0] == "tickets" else self.cities):
                self.unknown.setdefault(name, []).append(path)
        self.likely = self._renamed_city(map) | self._likely_names()
        # The entries with an unknown name in them; that is all that is said about each.
        self.doubtful = {path[:2] for paths in self.unknown.values() for path in paths}
        self.map = self._mended(map) if self.likely else map
        self.pairs = Pairs(self.map)
        # Tracks that lead to a city that could be any; while there are some, paths are unsure.
        self.loose = [
            route
            for route in self.map.routes
            if route.start not in self.cities or route.end not in self.cities
        ]

    @cached_property
    def network(self) -> Network:
        return self.network_by([route.length for route in self.map.routes])

    def network_by(self, lengths: Sequence[int | None]) -> Network:
        return _network_of(_ByIdentity(self.map), tuple(lengths))

    @cached_property
    def costs(self) -> dict[int, TrackCosts]:
        """By player count."""
        costs: dict[int, TrackCosts] = {}
        for count, rules in self.rules.items():
            last = costs.get(count - 1)
            costs[count] = (
                last if last and last.hold_for(rules) else TrackCosts(self.map, rules, count)
            )
        return costs

    @cached_property
    def journeys(self) -> dict[int, tuple[str, list[tuple[str, int]]]]:
        """The start and the goals of each whole ticket in play whose places are known."""
        return {
            index: (ticket.start, ticket.goals)
            for index, ticket in self.tickets.items()
            if ticket.start and ticket.goals and ("tickets", index) not in self.doubtful
        }

    def at_each_count(self, check: Callable[["MapFacts", int], Iterable[Fault]]) -> list[Fault]:
        return once_for_all_counts({n: list(check(self, n)) for n in self.rules}, len(self.rules))

    def counts_where(self, holds: Callable[[RouteRules, int], bool]) -> list[int]:
        return [count for count, rules in self.rules.items() if holds(rules, count)]

    def when(self, counts: list[int]) -> str:
        """Words for the player counts that have a fault; none if it is all of them."""
        return "" if len(counts) == len(self.rules) else f" {with_players(counts)}"

    def _renamed_city(self, map: RouteMap) -> dict[str, str]:
        """A name that several routes use, beside a city that none does, is one renamed city."""
        ends = Counter(end for route in map.routes for end in (route.start, route.end))
        old = [name for name in self.unknown if ends[name] > 1 and name not in self.places]
        new = [city for city in self.cities if not ends[city]]
        return {old[0]: new[0]} if len(old) == len(new) == 1 and STAND_IN not in old + new else {}

    def _likely_names(self) -> dict[str, str]:
        affordable = list(self.unknown)[: _MOST_COMPARISONS // (len(self.places) + 1)]
        likely = {}
        for name in affordable:
            on_tickets = all(path[0] == "tickets" for path in self.unknown[name])
            known: Iterable[str] = self.places if on_tickets else self.cities
            if name != STAND_IN and name not in self.places and (match := closest(name, known)):
                likely[name] = match
        return likely

    def _mended(self, map: RouteMap) -> RouteMap:
        """With each plain slip of the pen put right, so that it causes no second finding."""
        sure = {
            name: match
            for name, match in self.likely.items()
            if SequenceMatcher(None, plain(name[:200]), plain(match)).ratio() >= _SURE_LIKENESS
        }

        def mend(route: Route) -> Route:
            ends = {"start": route.start, "end": route.end}
            return route.model_copy(update={key: sure.get(end, end) for key, end in ends.items()})

        return map.model_copy(update={"routes": [mend(route) for route in map.routes]})


@dataclass(frozen=True, eq=False)
class _ByIdentity:
    map: RouteMap

    def __hash__(self) -> int:
        return id(self.map)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.map is self.map


@lru_cache(maxsize=8)
def _network_of(key: _ByIdentity, lengths: tuple[int | None, ...]) -> Network:
    """A map is surveyed again for each variant, and its shortest paths stay the same."""
    return Network(key.map, lengths)


@lru_cache(maxsize=1)
def _uses_in(held: _ByIdentity) -> list[tuple[JsonPath, str]]:
    """A saved curve that names no city is no fault: it is worked out afresh."""
    return list(uses(held.map.model_dump(by_alias=True, exclude={"layout"}, warnings=False)))
