"""Counters, offers, tokens and head starts in words, at one player count."""

from collections.abc import Iterator, Sequence

from mapkit.games.routes.art.rules.terms import Terms
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.counters import counters_in_bag

_MOST_NAMED_AGAIN = 3


class CounterRules(Terms):
    """Each rule yields its sentences, and none where the map makes no use of it."""

    def starting(self, names: Sequence[str], rules: RouteRules) -> Iterator[str]:
        starts = {name: rules.counters[name].start for name in names}
        if things := [self.so_many(count, name, rules) for name, count in starts.items() if count]:
            yield self.say("counter.start", things=self.say.join(things))

    def holding(self, names: Sequence[str], rules: RouteRules) -> Iterator[str]:
        say, counters = self.say, {name: rules.counters[name] for name in names}
        stocks = [
            self.so_many(c.stock, n, rules) for n, c in counters.items() if c.stock is not None
        ]
        if stocks:
            yield say("counter.stock", things=say.join(stocks))
        for key, chosen in (
            ("counter.endless", [n for n, counter in counters.items() if counter.stock is None]),
            ("counter.secret", [n for n, counter in counters.items() if counter.secret]),
            ("counter.open", [n for n, counter in counters.items() if not counter.secret]),
        ):
            if len(chosen) == len(stocks) == len(names) > _MOST_NAMED_AGAIN:
                yield say(key, counters=say("counter.all"))
            elif chosen:
                conjunction = "or" if key == "counter.endless" else "and"
                yield say(key, counters=self.counters(chosen, rules, conjunction))

    def one(self, name: str, rules: RouteRules) -> Iterator[str]:
        """All that holds for one counter."""
        yield from self.starting([name], rules)
        yield from self.holding([name], rules)
        if name in self.offered(rules):
            yield self.say("counter.offers", counters=self.counter(name, rules))
        if name in counters_in_bag(self.map, rules):
            yield from (*self.bag(rules, 0), *self.tokens(rules, 0))

    def supplies(self, rules: RouteRules, players: int) -> Iterator[str]:
        return self.holding(list(rules.counters), rules)

    def start(self, rules: RouteRules, players: int) -> Iterator[str]:
        return self.starting(list(rules.counters), rules)

    def set_up(self, rules: RouteRules, players: int) -> Iterator[str]:
        yield from self.start(rules, players)
        if rules.counters:
            yield self.say("counter.bank", counters=self.counters(list(rules.counters), rules))

    def bag(self, rules: RouteRules, players: int) -> Iterator[str]:
        if names := counters_in_bag(self.map, rules):
            yield self.say("counter.bag", counters=self.counters(names, rules))

    def tokens(self, rules: RouteRules, players: int) -> Iterator[str]:
        if counters_in_bag(self.map, rules):
            yield self.say("counter.tokens")

    def offered(self, rules: RouteRules) -> list[str]:
        offered = {name for route in self.map.routes for name in route.offers}
        return [name for name in rules.counters if name in offered]

    def offers(self, rules: RouteRules, players: int) -> Iterator[str]:
        if names := self.offered(rules):
            yield self.say("counter.offers", counters=self.counters(names, rules))

    def seats(self, rules: RouteRules, players: int) -> Iterator[str]:
        for seat in sorted(rules.seats):
            yield from self.seat(seat, rules) if int(seat) <= rules.players.max else ()

    def seat(self, seat: str, rules: RouteRules) -> Iterator[str]:
        nth, start = self.nth(int(seat)), rules.seats[seat]
        if start.cards:
            yield self.say("seat.cards", nth=nth, count=start.cards)
        if start.points:
            yield self.say("seat.points", nth=nth, points=self.points(start.points))
