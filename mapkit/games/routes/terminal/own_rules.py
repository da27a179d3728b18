"""A designer's own rules on the screen: counters, awards, tokens, and what a route does."""

from collections.abc import Iterator, Mapping
from typing import Any

from mapkit.documents.model import Words, in_language
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.awards import AwardInForce
from mapkit.games.routes.rules.on_claim import Effect


def counter_label(rules: RouteRules, name: str) -> str:
    return _label(rules.counters[name].label, name)


def _label(label: Words | None, name: str) -> str:
    return in_language(label, "en") if label else name


class OwnRules:
    """`facts` is the view's JSON, which holds no other player's secrets."""

    def __init__(
        self, game: RouteGame, view: RouteView, facts: dict[str, Any], names: list[str]
    ) -> None:
        self.map, self.rules, self.ids = game.map, game.rules, game.tables.ids
        self.view, self.facts, self.names = view, facts, names

    def holdings(self, player: int) -> Iterator[str]:
        shown = self.facts["players"][player]
        counters = self.rules.counters
        held = {n: count for n, count in shown["counters"].items() if count or counters[n].start}
        if held:
            yield f"    Holds: {self._counts(held)}"
        if points := shown["rule_points"]:
            entries = self.rules.on_claim
            labels = {n: _label(entries[n].label, n) if n in entries else "seat" for n in points}
            yield "    More points: " + ", ".join(f"{labels[n]} {points[n]:+}" for n in points)

    def table(self) -> Iterator[str]:
        stocks = {
            name: left
            for name, left in self.facts["stocks"].items()
            if left or not self._lies_on_cities(name)
        }
        if stocks:
            yield f"In stock: {self._counts(stocks)}"
        if tokens := {city: there for city, there in self.facts["tokens"].items() if there}:
            yield "On the cities:"
            yield from (f"    {city}: {self._counts(there)}" for city, there in tokens.items())
        yield from self._standings()

    def _lies_on_cities(self, name: str) -> bool:
        return any(name in there for there in self.facts["tokens"].values())

    def _standings(self) -> Iterator[str]:
        awards = {(award.source, award.name): award for award in self.ids.awards}
        # A bonus line is shown with the routes of whoever has built it.
        shown = [each for each in self.facts["awards"] if each["source"] != "bonus_lines"]
        if shown:
            yield "Awards:"
        for standing in shown:
            award = awards[standing["source"], standing["name"]]
            counts = ("?" if count is None else count for count in standing["counts"])
            table = ", ".join(f"{n} {count}" for n, count in zip(self.names, counts, strict=True))
            if award.award.first and standing["firsts"]:
                table += f"; reached by {', then '.join(self.names[p] for p in standing['firsts'])}"
            name = award.name.replace("_", " ") if award.name == award.source else award.name
            yield f"    {_label(award.award.label, name)} ({self._terms(award)}): {table}"

    def _terms(self, in_force: AwardInForce) -> str:
        award, terms = in_force.award, []
        if cities := award.via or award.between:
            terms.append("-".join(cities))
        if award.each is not None:
            terms.append(f"{award.each:+} each")
        for words, prizes in (
            ("by count", award.table),
            ("by rank", award.by_rank),
            ("to the first", award.first),
        ):
            terms += [f"{'/'.join(map(str, prizes))} {words}"] if prizes else []
        terms += [f"from {award.at_least}"] if award.at_least > 1 else []
        terms += [f"{award.none:+} for none"] if award.none else []
        terms += [f"not with {counter_label(self.rules, award.unless)}"] if award.unless else []
        return ", ".join(terms) if in_force.pays else "breaks ties"

    def notes(self, track: int) -> list[str]:
        """What claiming a track costs and gives just now, beside its cards."""
        effects = [effect for effect in self.ids.effects[track] if self._applies(effect)]
        notes = [self._effect(effect) for effect in effects]
        # A secret stock that is empty is seen to be so by whoever claims the route.
        stocks, offers = self.facts["stocks"], self.map.routes[track].offers
        left = [name for name in dict.fromkeys(offers) if stocks.get(name, 1)]
        if left:
            notes.append(f"offers {listed((counter_label(self.rules, n) for n in left), 'or')}")
        return notes

    def _applies(self, effect: Effect) -> bool:
        lasting = self.view.board.lasting
        return not effect.during or bool(lasting & self.ids.counter_bits([effect.during]))

    def _effect(self, effect: Effect) -> str:
        count = effect.quantity
        counter = counter_label(self.rules, effect.counter) if effect.counter else ""
        return {
            "extra_cards": f"with {counted(count, 'extra card')}",
            "extra_trains": counted(count, "extra train"),
            "shared": "shared",
            "pay": f"pay {count} {counter}",
            "pay_twin": f"pay {count} {counter}",
            "gain": f"gain {count} {counter}",
            "points": f"{count:+} {'point' if abs(count) == 1 else 'points'}",
            "draw": f"draw {counted(count, 'card')}",
        }[effect.kind]

    def choice(self) -> Iterator[str]:
        choice = self.facts["choice"]
        source = choice["city"] or f"the offer of {self.map.routes[choice['track']].name}"
        yield f"Take one from {source}:"
        for number, name in enumerate(choice["options"], 1):
            yield f"    [{number}] {counter_label(self.rules, name)}"
        yield "Type: choose NUMBER, or choose NAME"

    def _counts(self, counts: Mapping[str, int]) -> str:
        return ", ".join(f"{counter_label(self.rules, n)} {count}" for n, count in counts.items())
