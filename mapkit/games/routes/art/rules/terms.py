"""The printed names of a map's places, tags, counters and rules, and of numbers of points."""

from collections.abc import Iterable, Sequence

from mapkit.documents.model import Words
from mapkit.games.routes.model.map import REGULAR_DECK, Route, RouteMap
from mapkit.games.routes.model.names import DASH, way_name
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.printed_words import Wording

# The decks whose names the shipped words translate.
WORDED_DECKS = (REGULAR_DECK, "long")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def plain(points: int) -> str:
    return signed(points).lstrip("+")


class Terms:
    def __init__(self, map: RouteMap, say: Wording) -> None:
        self.map = map
        self.say = say
        self._printed = {city.name: city.printed_name for city in map.cities}

    def name(self, place: str) -> str:
        return self._printed.get(place, place)

    def route_names(self, routes: Iterable[Route]) -> list[str]:
        """One for each pair of cities."""
        pairs = {route.pair: route for route in routes}.values()
        return [way_name(self.name(r.start), self.name(r.end), dash=DASH) for r in pairs]

    def points(self, count: int) -> str:
        """A loss takes the form of its size, as in "−1 point"."""
        words = self.say("points", count=abs(count))
        return words.replace(str(abs(count)), plain(count), 1)

    def nth(self, place: int) -> str:
        return self.say(f"nth.{place}")

    def title(self, key: str, label: Words | None) -> str:
        """Without a label, the key "coast-to-coast" is printed as "Coast to coast"."""
        words = " ".join(key.replace("-", " ").replace("_", " ").split()) or key
        return self.say.own(label or words[0].upper() + words[1:]) or key

    def quoted(self, name: str) -> str:
        return self.say("own.quoted", name=name)

    def tag(self, tag: str) -> str:
        return self.quoted(self.say.own(tag))

    def counter(self, name: str, rules: RouteRules) -> str:
        return self.title(name, rules.counters[name].label if name in rules.counters else None)

    def counters(self, names: Sequence[str], rules: RouteRules, conjunction: str = "and") -> str:
        return self.say.join((self.counter(name, rules) for name in names), conjunction)

    def so_many(self, count: int | str, name: str, rules: RouteRules) -> str:
        """Such as "30 Coins"."""
        return self.say("counter.things", count=count, name=self.counter(name, rules))

    def deck_title(self, deck: str) -> str:
        if deck in WORDED_DECKS:
            return self.say(f"deck.{deck}")
        return self.say("deck.other_tickets", name=deck)

    def special_title(self, special: str, rules: RouteRules) -> str:
        label = rules.specials[special].label if special in rules.specials else None
        return self.say.own(label or special[0].upper() + special[1:])
