"""What each track can cost in the course of a game, for checks and design tools."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.counters import counters_in_bag, supply_of
from mapkit.games.routes.rules.on_claim import Effect, cards_due, effects_by_track, trains_due

PAYMENTS = ("pay", "pay_twin")


class TrackCosts:
    """Each list has an entry for each track. Counters that the rules lack are passed over."""

    def __init__(self, map: RouteMap, rules: RouteRules, players: int) -> None:
        self.map, self.rules, self.players = map, rules, players
        # The effects at the start, and those that are left once all that can run out has.
        self.early = self.late = effects_by_track(map, rules)
        if stocks := {entry.during for entry in rules.on_claim.values() if entry.during}:
            ending = set(filter(self.can_run_out, stocks))
            self.late = [[e for e in own if e.during not in ending] for own in self.early]

    def hold_for(self, rules: RouteRules) -> bool:
        """Whether these are also the costs under other rules, with any number of players."""
        is_same = (rules.on_claim, rules.counters) == (self.rules.on_claim, self.rules.counters)
        return is_same and not any(c.start and c.stock for c in rules.counters.values())

    @cached_property
    def fewest_cards(self) -> list[int]:
        return list(map(cards_due, self.map.routes, self.late))

    @cached_property
    def most_cards(self) -> list[int]:
        return list(map(cards_due, self.map.routes, self.early))

    @cached_property
    def fewest_trains(self) -> list[int]:
        sharing = ([e for e in own if e.kind == "shared"] for own in self.early)
        effects = ([*own, *shared] for own, shared in zip(self.late, sharing, strict=True))
        return list(map(trains_due, self.map.routes, effects))

    @cached_property
    def trains_at_start(self) -> list[int]:
        return list(map(trains_due, self.map.routes, self.early))

    @cached_property
    def most_trains(self) -> list[int]:
        late = map(trains_due, self.map.routes, self.late)
        return list(map(max, self.trains_at_start, late))

    @cached_property
    def trains_to_own(self) -> list[int | None]:
        """The fewest that make a track a player's own; None for one that is always shared."""
        tracks = zip(self.map.routes, self.late, strict=True)
        return [None if _is_shared(own) else trains_due(route, own) for route, own in tracks]

    @cached_property
    def trains_to_use(self) -> list[int]:
        """The fewest that make a track serve a ticket. Somebody else can build a shared one."""
        tracks = zip(self.fewest_trains, self.early, strict=True)
        return [0 if _is_shared(own) else trains for trains, own in tracks]

    @cached_property
    def prices(self) -> list[int]:
        """What a track adds to a ticket's worth: its spaces, extra cards and trains, and tolls.

        Published decks for maps with tolls count each coin as a space.
        """
        costs = ("extra_cards", "extra_trains", *PAYMENTS)
        return [
            route.length + sum(effect.quantity for effect in own if effect.kind in costs)
            for route, own in zip(self.map.routes, self.early, strict=True)
        ]

    def tolls(self, track: int) -> Counter[str]:
        """What a track takes of each counter, however late it is claimed."""
        return _totals(self.late[track], *PAYMENTS)

    def can_run_out(self, name: str) -> bool:
        counter = self.rules.counters.get(name)
        if counter is None or counter.stock is None:
            return False
        return counter.start * self.players + self._given[name] >= counter.stock

    def most_held(self, name: str, before: int | None = None) -> int:
        """No player can hold more of a counter than this, or can before claiming a track."""
        counter = self.rules.counters[name]
        gained = self._given[name] + self._paid_to_twins[name]
        if before is not None:
            gained -= self._gives(before)[name] + self._pays_twin(before)[name]
        return min(counter.start + gained, supply_of(counter))

    @cached_property
    def _given(self) -> Counter[str]:
        """The most of each counter that claims can take out of the box."""
        given: Counter[str] = Counter()
        for track in range(len(self.map.routes)):
            given.update(self._gives(track))
        tokens = sum(city.tokens for city in self.map.cities)
        given.update(dict.fromkeys(counters_in_bag(self.map, self.rules), tokens))
        return given

    @cached_property
    def _paid_to_twins(self) -> Counter[str]:
        paid: Counter[str] = Counter()
        for track in range(len(self.map.routes)):
            paid.update(self._pays_twin(track))
        return paid

    def _gives(self, track: int) -> Counter[str]:
        effects, counters = self.early[track], self.rules.counters
        given = _totals(effects, "gain")
        given.update(set(self.map.routes[track].offers))
        owed = (counters[name] for name in _totals(effects, *PAYMENTS) if name in counters)
        given.update(counter.instead for counter in owed if counter.instead)
        return given

    def _pays_twin(self, track: int) -> Counter[str]:
        is_double = self._tracks_by_pair[self.map.routes[track].pair] > 1
        return _totals(self.early[track] if is_double else (), "pay_twin")

    @cached_property
    def _tracks_by_pair(self) -> Counter[frozenset[str]]:
        return Counter(route.pair for route in self.map.routes)


def _is_shared(effects: Iterable[Effect]) -> bool:
    return any(effect.kind == "shared" for effect in effects)


def _totals(effects: Iterable[Effect], *kinds: str) -> Counter[str]:
    totals: Counter[str] = Counter()
    for effect in effects:
        if effect.counter and effect.kind in kinds:
            totals[effect.counter] += effect.quantity
    return totals
