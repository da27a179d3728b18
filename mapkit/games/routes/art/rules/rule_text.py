"""The rules of one map in words, over all its player counts."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from mapkit.games.routes.art.rules.claim_rules import ClaimText
from mapkit.games.routes.art.rules.counters import CounterRules
from mapkit.games.routes.art.rules.player_counts import Counts, joined
from mapkit.games.routes.art.rules.scoring import Scoring, printed_order
from mapkit.games.routes.art.rules.terms import plain
from mapkit.games.routes.art.rules.turns import TurnRules
from mapkit.games.routes.art.rules.where import MOST_NAMED
from mapkit.games.routes.model.decks import without_boxed_tickets
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.components import BookTable, Paragraph
from mapkit.paper.printed_words import Wording

Rule = Callable[[RouteRules, int], Iterable[str]]


class RuleText:
    def __init__(self, loaded: LoadedRoutes, say: Wording) -> None:
        self.map = without_boxed_tickets(loaded.map, loaded.rules.values())
        self.loaded, self.rules = loaded, loaded.rules
        self.say = say
        self.counts = Counts(loaded, say)
        self.own_counts = Counts(loaded, say, leading=True)
        self.playing = TurnRules(self.map, say)
        self.scoring = Scoring(self.map, say)
        self.counters = CounterRules(self.map, say)

    def text(self, rule: Rule, *, own: bool = False) -> str:
        return joined((self.own_counts if own else self.counts).sentences(rule))

    def paragraphs(
        self, rules: Iterable[tuple[str, Rule]], *, own: bool = False
    ) -> list[Paragraph]:
        """A paragraph under each heading, for those rules that this map uses."""
        return [Paragraph(text, lead) for lead, rule in rules if (text := self.text(rule, own=own))]

    def awards(self, *, own: bool, naming: bool = True) -> list[tuple[str, Rule]]:
        """The title and the rule of each of the designer's own awards, or of the standard ones."""
        scoring = self.scoring
        topics = {
            key: awards
            for players, rules in self.rules.items()
            for key, awards in scoring.topics(rules, players).items()
            if awards[0].in_force.is_own == own
        }
        return [
            (scoring.topic_title(topics[key]), partial(scoring.topic, key, naming=naming))
            for key in sorted(topics, key=lambda key: printed_order(topics[key][0]))
        ]

    def claims(self, *, naming: bool = True) -> list[tuple[str, Rule]]:
        """The same for all that a claim can cost or give, beyond its cards and its points."""
        entries = {name: rules for rules in self.rules.values() for name in rules.on_claim}

        def entry(name: str, rules: RouteRules, players: int) -> Iterator[str]:
            if name in rules.on_claim:
                yield from ClaimText(self.playing, name, rules).sentences(naming=naming)

        return [
            *(
                (self.playing.title(name, rules.on_claim[name].label), partial(entry, name))
                for name, rules in entries.items()
            ),
            (self.say("counter.offers.title"), self.counters.offers),
            (self.say("counter.tokens.title"), self.counters.tokens),
        ]

    def specials(self) -> Iterator[tuple[str, list[str]]]:
        """The title of each special cost in use, and its sentences; the first says where it is."""
        rules = self.rules[max(self.rules)]
        for name in self.playing.specials:
            yield self.playing.special_title(name, rules), [self._where(name), *self._special(name)]

    def _where(self, name: str) -> str:
        names = self.playing.route_names(r for r in self.map.routes if r.special == name)
        if len(names) > MOST_NAMED:
            return self.say("rules.special.marking")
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
