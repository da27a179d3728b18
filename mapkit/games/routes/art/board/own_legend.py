"""The legend's lines for a designer's own rules."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from mapkit.games.routes.art.board.legend_entry import SAMPLE, Entry
from mapkit.games.routes.art.board.own_lines import own_lines
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.regions import region_inks, tint
from mapkit.games.routes.art.board.signs import Sign, Signs, draw_sign
from mapkit.games.routes.art.board.tracks import draw_stripe
from mapkit.games.routes.art.rules.awards import AwardText
from mapkit.games.routes.art.rules.claim_rules import ClaimText
from mapkit.games.routes.art.rules.player_counts import Counts, joined
from mapkit.games.routes.art.rules.scoring import Scoring
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.drawing import Circle, Item, Outline, rings
from mapkit.paper.palette import star_points

_RADIUS = 3.4
_MOST_PRIZES = 5
# With more awards than this, the legend would have to shrink past reading.
_MOST_EXPLAINED = 4


def region_entries(loaded: LoadedRoutes, palette: Palette) -> list[Entry]:
    return [
        Entry(tint(rings(SAMPLE.corners), ink, palette, 0.6), palette.style.words.own(name))
        for name, ink in region_inks(loaded.map, palette).items()
    ]


class OwnLegend:
    def __init__(self, loaded: LoadedRoutes, palette: Palette) -> None:
        self.loaded, self.palette, self.say = loaded, palette, palette.style.words
        self.signs = Signs(loaded, palette)
        self.scoring = Scoring(loaded.map, self.say)
        self.counts = Counts(loaded, self.say, leading=True)

    def entries(self) -> list[Entry]:
        return [*self._claims(), *self._tags(), *self._counters(), *self._awards()]

    def _entry(self, signs: Sequence[Sign], name: str, meaning: str = "") -> Entry:
        shown = list(signs[:2])
        spots = [((2 * place + 1 - len(shown)) * 1.15 * _RADIUS, 0) for place in range(len(shown))]
        picture: list[Item] = [
            draw_sign(sign, at, _RADIUS, self.palette)
            for sign, at in zip(shown, spots, strict=True)
        ]
        return Entry(picture or self._rosette(), name, meaning)

    def _rosette(self) -> list[Item]:
        palette, star = self.palette, star_points(5, 0.36 * _RADIUS, 0.8 * _RADIUS)
        disc = Circle(0, 0, _RADIUS, fill=palette.theme.colors.bonus)
        return [disc, Outline(rings(star), fill=palette.paper)]

    def _claims(self) -> Iterator[Entry]:
        signs, has_amounts = self.signs, any(route.amount for route in self.signs.map.routes)
        if not has_amounts and not signs.entries:
            return
        amount, is_explained = signs.amount(self.say("claim.amount")), False
        for name, rules in signs.entries.items():
            text, own = ClaimText(signs.terms, name, rules), list(signs.entry_signs[name].values())
            shown = [amount if sign.kind == "amount" else sign for sign in own[:1]]
            shown += [amount] if text.uses_amount and amount not in shown else []
            is_explained |= text.uses_amount
            title = text.title
            if own and own[0].kind == "tag":
                title = f"{title} ({signs.terms.tag(own[0].name)})"
            sentences = self.counts.sentences(partial(self._claim, name, bool(own)))
            yield self._entry(shown, title, joined(sentences))
        if has_amounts and not is_explained:
            yield self._entry([amount], self.say("mark.amount"))

    def _claim(self, name: str, has_sign: bool, rules: RouteRules, players: int) -> Iterator[str]:
        if name in rules.on_claim:
            text = ClaimText(self.signs.terms, name, rules)
            yield from () if has_sign else [text.scope()]
            yield from text.effects(briefly=True)

    def _tags(self) -> Iterator[Entry]:
        signs = self.signs
        explained = {sign for own in signs.entry_signs.values() for sign in own.values()}
        for key, tags in (("mark.route", signs.route_tags), ("mark.city", signs.city_tags)):
            for tag, sign in tags.items():
                if sign not in explained:
                    yield self._entry([sign], self.say(key, tag=signs.terms.tag(tag)))

    def _counters(self) -> Iterator[Entry]:
        say, signs = self.say, self.signs
        if signs.has_tokens:
            sample = signs.tokens(max(city.tokens for city in signs.map.cities))
            yield self._entry([sample], say("counter.tokens.title"), say("counter.tokens.short"))
        offered = {name for route in signs.map.routes for name in route.offers}
        labels = {
            name: signs.terms.counter(name, rules)
            for rules in self.loaded.rules.values()
            for name in rules.counters
            if name in offered
        }
        if labels:
            samples = [signs.counters[name] for name in labels]
            yield self._entry(samples, say("counter.offers.title"), say("counter.offers.short"))
            yield from (self._entry([signs.counters[n]], label) for n, label in labels.items())

    def _awards(self) -> Iterator[Entry]:
        topics: dict[Hashable, dict[int, list[AwardText]]] = {}
        for players, rules in self.loaded.rules.items():
            for key, awards in self.scoring.topics(rules, players).items():
                if awards[0].in_force.is_own and awards[0].in_force.pays:
                    topics.setdefault(key, {})[players] = awards
        lines = own_lines(self.loaded, self.palette)
        for by_players in topics.values():
            awards = by_players[max(by_players)]
            title = self.counts.qualified(
                self.scoring.topic_title(awards), list(by_players)
            ).strip()
            signs = [sign for award in awards for sign in self.signs.of_award(award.in_force)]
            meaning = self._meaning(by_players, briefly=len(topics) > _MOST_EXPLAINED)
            entry = self._entry(signs, title, meaning)
            if line := lines.get(awards[0].in_force.name):
                entry = replace(
                    entry, picture=draw_stripe([(-8, 0), (8, 0)], line.ink, 2.2, self.palette)
                )
            yield entry

    def _meaning(self, by_players: Mapping[int, Sequence[AwardText]], *, briefly: bool) -> str:
        """What to count; and the points, where they are soon said and the same in every game."""
        first, *others = by_players[max(by_players)]
        if others:
            return self.say("award.majorities.short")
        payouts = {" ".join(awards[0].paying()) for awards in by_players.values()}
        if len(payouts) > 1 or not 0 < len(first.prizes) <= _MOST_PRIZES:
            payouts = {self.say("mark.see_card")}
        elif briefly:
            return first.summary()
        return " ".join([*(() if briefly else first.counting(naming=False)), *payouts])
