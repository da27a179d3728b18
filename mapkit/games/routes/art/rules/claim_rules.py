"""An entry of `on_claim` in words, at one player count."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from mapkit.games.routes.art.rules import where
from mapkit.games.routes.art.rules.terms import Terms
from mapkit.games.routes.model.effects import Per, Quantity, SignedPer
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.where import picked

# Words a number of something, or a formula such as "2 × N".
Things = Callable[[int | str], str]


class ClaimText:
    def __init__(self, terms: Terms, name: str, rules: RouteRules) -> None:
        self.terms, self.say, self.rules = terms, terms.say, rules
        self.entry = entry = rules.on_claim[name]
        self.title = terms.title(name, entry.label)
        self._picked = picked(terms.map, "routes", entry.where)
        quantities = [entry.extra_cards, entry.extra_trains, entry.points, entry.draw]
        parts = map(_parts, [*quantities, *entry.pay.values(), *entry.gain.values()])
        measures = {measure for each, measure in parts if each} | ({""} if entry.shared else set())
        self.uses_amount = "amount" in measures
        # Whether nothing happens on a route that has no amount.
        self.needs_amount = measures == {"amount"}

    def sentences(self, *, naming: bool = True) -> Iterator[str]:
        yield self.scope()
        if self.entry.where and naming:
            yield from where.listed(self.terms, "routes", self._picked)
        yield from self.effects()

    def scope(self) -> str:
        tests = where.tests(self.terms, "routes", self.entry.where, self.rules)
        if not tests and self.needs_amount:
            tests = self.say("where.any_amount")
        return self.say("claim.where", tests=tests) if tests else self.say("claim.all")

    def effects(self, *, briefly: bool = False) -> Iterator[str]:
        """`briefly` is for beside the sign, and leaves out the player who cannot pay."""
        say, entry = self.say, self.entry
        sentences = [
            *self._sentence("claim.extra_cards", entry.extra_cards, self._of("claim.more_cards")),
            *self._sentence("claim.extra_trains", entry.extra_trains, self._of("claim.trains")),
            *([say("claim.shared")] if entry.shared else []),
            *self._counters("claim.pay_twin" if entry.pay_to == "twin" else "claim.pay", entry.pay),
            *(() if briefly else self._short_of()),
            *self._counters("claim.gain", entry.gain),
            *self._sentence(
                "claim.points_lost" if _parts(entry.points)[0] < 0 else "claim.points",
                entry.points,
                self._of("points"),
            ),
            *self._sentence("claim.draw", entry.draw, self._of("claim.cards")),
        ]
        if self.uses_amount and not briefly:
            all_show = all(self.terms.map.routes[track].amount for track in self._picked)
            is_plain = all_show or (self.needs_amount and entry.where is None)
            yield say("claim.amount.means" if is_plain else "claim.amount.or_zero")
        yield from sentences or [say("claim.nothing")]
        if entry.during:
            yield say("claim.while", counter=self.terms.counter(entry.during, self.rules))

    def _of(self, key: str) -> Things:
        return lambda count: self.say(key, count=count)

    def _quantity(self, quantity: Quantity | SignedPer, things: Things) -> str:
        each, measure = _parts(quantity)
        if measure == "amount":
            number = self.say("claim.amount")
            return things(number if abs(each) == 1 else f"{abs(each)} × {number}")
        counted = things(abs(each))
        return self.say("claim.per_space", things=counted) if measure == "length" else counted

    def _sentence(self, key: str, quantity: Quantity | SignedPer, things: Things) -> Iterator[str]:
        if _parts(quantity)[0]:
            yield self.say(key, things=self._quantity(quantity, things))

    def _counters(self, key: str, counters: Mapping[str, Quantity]) -> Iterator[str]:
        """A sentence for each, or "for each space" would seem to hold for them all."""
        for name, quantity in counters.items():
            things = partial(self.terms.so_many, name=name, rules=self.rules)
            yield from self._sentence(key, quantity, things)

    def _short_of(self) -> Iterator[str]:
        terms, say, rules = self.terms, self.say, self.rules
        owed = [n for n, q in self.entry.pay.items() if _parts(q)[0] and n in rules.counters]
        if strict := [name for name in owed if not rules.counters[name].instead]:
            yield say("claim.cannot_pay", counters=terms.counters(strict, rules, "or"))
        for name in owed:
            if (other := rules.counters[name].instead) and other in rules.counters:
                things = terms.so_many(1, other, rules)
                yield say("claim.instead", counter=terms.counter(name, rules), things=things)
                if self.entry.pay_to == "twin":
                    yield say("claim.instead.twin")
                if rules.counters[other].stock is not None:
                    yield say("claim.instead.stock", counter=terms.counter(other, rules))


def _parts(quantity: Quantity | SignedPer) -> tuple[int, str]:
    """A factor, and the route's number that it multiplies, if any."""
    if isinstance(quantity, Per | SignedPer):
        return quantity.each, quantity.per
    return (quantity, "") if isinstance(quantity, int) else (1, quantity)
