"""The rules of one map in words, over all its player counts."""

from collections.abc import Callable, Iterable, Iterator

from mapkit.games.routes.art.rules.player_counts import Counts
from mapkit.games.routes.art.rules.scoring import Scoring, plain
from mapkit.games.routes.art.rules.turns import TurnRules
from mapkit.games.routes.model.decks import without_boxed_tickets
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.names import DASH, way_name
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.components import BookTable, Paragraph
from mapkit.paper.printed_words import Wording

_MOST_ROUTES_NAMED = 8

Rule = Callable[[RouteRules, int], Iterable[str]]


class RuleText:
    def __init__(self, loaded: LoadedRoutes, say: Wording) -> None:
        self.map = without_boxed_tickets(loaded.map, loaded.rules.values())
        self.rules = loaded.rules
        self.say = say
        self.counts = Counts(loaded, say)
        self.playing = TurnRules(self.map, say)
        self.scoring = Scoring(self.map, say)

    def text(self, rule: Rule) -> str:
        return " ".join(self.counts.sentences(rule))

    def paragraphs(self, rules: Iterable[tuple[str, Rule]]) -> list[Paragraph]:
        """A paragraph under each heading, for those rules that this map uses."""
        return [Paragraph(text, lead) for lead, rule in rules if (text := self.text(rule))]

    def specials(self) -> Iterator[tuple[str, list[str]]]:
        """The title of each special cost in use, and its sentences; the first says where it is."""
        rules = self.rules[max(self.rules)]
        for name in self.playing.specials:
            yield self.playing.special_title(name, rules), [self._where(name), *self._special(name)]

    def _where(self, name: str) -> str:
        routes = {route.pair: route for route in self.map.routes if route.special == name}
        if len(routes) > _MOST_ROUTES_NAMED:
            return self.say("rules.special.marking")
        printed = self.scoring.name
        names = (way_name(printed(r.start), printed(r.end), dash=DASH) for r in routes.values())
        return self.say("rules.special.routes", routes=self.say.join(names))

    def _special(self, name: str) -> list[str]:
        sentences = self.counts.sentences(lambda rules, _: self.playing.special(name, rules))
        return sentences or [self.say("rules.special.plain")]

    def card_counts(self) -> tuple[dict[str, int], int]:
        """How many cards of each colour, and how many locomotives, serve every player count."""
        colors: dict[str, int] = {}
        for rules in self.rules.values():
            for color, count in rules.cards.colors.items():
                colors[color] = max(count, colors.get(color, 0))
        return colors, max(rules.cards.locomotives for rules in self.rules.values())

    def pieces(self) -> BookTable:
        """What each player takes, by player count."""
        say, all_rules = self.say, self.rules.values()
        rows = [[say("rules.trains"), *(str(rules.trains) for rules in all_rules)]]
        if any(rules.station_count for rules in all_rules):
            rows.append([say("rules.stations"), *(str(rules.station_count) for rules in all_rules)])
        return BookTable([say("rules.players"), *map(str, self.rules)], rows)

    def route_points(self) -> BookTable:
        """The scores of the lengths that the map has, with a row for each different table."""
        lengths = [str(length) for length in sorted({route.length for route in self.map.routes})]
        tables = self.counts.values(
            lambda rules: tuple(plain(rules.route_points.get(length, 0)) for length in lengths)
        )
        rows = [
            [self.say.players(players) if len(tables) > 1 else self.say("rules.points"), *points]
            for points, players in tables.items()
        ]
        return BookTable([self.say("rules.length"), *lengths], rows)
