"""The pieces that counters need: coins, tokens for a bag, share cards, and shared markers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import ceil

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.signs import Sign, Signs, draw_sign
from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.card_frame import STUB, CardFrame
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.terms import signed
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.counters import counters_in_bag, supply_of
from mapkit.games.routes.rules.on_claim import effects_by_track, trains_due
from mapkit.games.routes.rules.track_costs import PAYMENTS
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import WHITE, Box, Circle, Drawing, Item
from mapkit.paper.text import centered, text_box

_SIDE = 20.0
_VALUES = (1, 5, 10, 50, 100, 500, 1000)
# Up to this many are printed one by one.
_MOST_SINGLES = 60
# How many pieces of the highest value there may be for each player.
_HIGHEST_EACH = 6


def most_in_play(map: RouteMap, rules: RouteRules, players: int, name: str) -> int:
    """The most of a counter that the players can hold between them; of a stock, all of it."""
    counter = rules.counters[name]
    if counter.stock is not None:
        return counter.stock
    claims = []
    for route, effects in zip(map.routes, effects_by_track(map, rules), strict=True):
        owed = {e.counter for e in effects if e.kind in PAYMENTS and e.counter in rules.counters}
        # The bank pays the twin's owner for a player who cannot.
        giving = ("gain", "pay_twin") if counter.instead else ("gain",)
        gain = sum(e.quantity for e in effects if e.counter == name and e.kind in giving)
        gain += (name in route.offers) + sum(rules.counters[str(n)].instead == name for n in owed)
        claims.append((gain, min(route.length, trains_due(route, effects))))
    total, trains = counter.start * players, rules.trains * players
    for gain, cost in sorted(claims, key=lambda claim: claim[1] / (claim[0] or 1e-9)):
        total += gain if trains > 0 or cost == 0 else 0
        trains -= cost
    return min(total, supply_of(counter))


def denominations(total: int, players: int, *, exactly: bool) -> dict[int, int]:
    """How many pieces of each value let the players hold any amounts that add up to `total`."""
    if total <= _MOST_SINGLES:
        return {1: total}
    top = next((v for v in _VALUES if total <= v * _HIGHEST_EACH * players), _VALUES[-1])
    pieces, left = {}, total
    for value, higher in pairwise(v for v in _VALUES if v <= top):
        pieces[value] = min(higher // value * players, left // value if exactly else total)
        left -= value * pieces[value] if exactly else 0
    pieces[top] = left // top if exactly else ceil(total / top)
    pieces[1] += left % top if exactly else 0
    return pieces


class Pieces:
    def __init__(self, manual: RuleText, blank: CardFrame, palette: Palette) -> None:
        self.manual, self.blank, self.say = manual, blank, manual.say
        self.signs = Signs(manual.loaded, palette)

    def decks(self) -> Iterator[Deck]:
        """A stock that routes offer is a deck of cards, as shares are; all else is tokens."""
        map, all_rules = self.manual.map, self.manual.rules
        tokens, shares = [], []
        for name, sign in self.signs.counters.items():
            having = {n: rules for n, rules in all_rules.items() if name in rules.counters}
            players, rules = max(having), having[max(having)]
            total = max(most_in_play(map, at, count, name) for count, at in having.items())
            label, is_stock = self.signs.terms.counter(name, rules), rules.counters[name].stock
            if any(name in counters_in_bag(map, at) for at in having.values()):
                tokens.append(replace(self._token(sign, label, sign.text, total), own_pile=False))
            elif (
                is_stock and total <= _MOST_SINGLES and name in self.manual.counters.offered(rules)
            ):
                shares.append(replace(self._share(sign, label, total), own_pile=True))
            else:
                pieces = denominations(total, players, exactly=bool(is_stock))
                tokens += (self._token(sign, label, str(v), n) for v, n in pieces.items())
        tokens += self._shared_markers()
        if shares:
            title = self.say("pieces.shares")
            yield Deck("shares", title, shares, back(self.blank, title, self.blank.colors.rules))
        if tokens:
            yield Deck("tokens", self.say("pieces.tokens"), tokens, self._back(), pieces=True)

    def _shared_markers(self) -> Iterator[Card]:
        count = max(
            sum(
                any(e.kind == "shared" for e in own) for own in effects_by_track(self.manual.map, r)
            )
            for r in self.manual.rules.values()
        )
        if count:
            sign = Sign("counter", "", "", self.signs.palette.frame)
            yield self._token(sign, self.say("pieces.shared"), "=", count)

    def _token(self, sign: Sign, label: str, value: str, copies: int) -> Card:
        blank, middle = self.blank, _SIDE / 2
        ground = WHITE if blank.low_ink else sign.ink
        ink = ink_on(ground)
        edge = mix(sign.ink, blank.ink, 0.3) if blank.low_ink else mix(ground, ink, 0.45)
        items: list[Item] = [
            Circle(middle, middle, 8.9, stroke=edge, stroke_width=1 if blank.low_ink else 0.4),
            centered(middle, 7.2, value, blank.fonts.black, 8.4, ink, width=11),
            text_box(Box(3.6, 11, 12.8, 5), label, blank.fonts.bold, 2.6, ink),
        ]
        name = f"{label} ({value})" if value.isdigit() else label
        return Card(
            name, Drawing(_SIDE, _SIDE, items, ground), [label, value], copies, own_pile=True
        )

    def _back(self) -> Drawing:
        """The same for all, so that tokens can be drawn blind and held in secret."""
        blank = self.blank
        ring = Circle(_SIDE / 2, _SIDE / 2, 7, stroke=blank.trim, stroke_width=0.6)
        return Drawing(_SIDE, _SIDE, [ring], WHITE if blank.low_ink else blank.colors.rules)

    def _share(self, sign: Sign, label: str, copies: int) -> Card:
        blank, color = self.blank, mix(sign.ink, self.blank.ink, 0.15)
        rankings = {
            tuple(award.prizes)
            for players, rules in self.manual.rules.items()
            for award in self.manual.scoring.awards(rules, players)
            if award.award.by_rank and award.award.counters == [sign.name]
        }
        prizes = rankings.pop() if len(rankings) == 1 else ()
        steps = [
            (self.say("award.card.place", count=n), signed(p)) for n, p in enumerate(prizes, 1)
        ]
        stock = self.say("pieces.in_all", count=copies)
        items = [
            *blank.band(label, color, 13),
            draw_sign(sign, blank.strip(13, -STUB - 6).middle, 12, self.signs.palette),
            text_box(blank.strip(-STUB - 6, -STUB - 1), stock, blank.fonts.italic, 3.1, blank.ink),
            *blank.perforation(blank.panel.bottom - STUB, color),
        ]
        foot = blank.strip(-STUB + 1.5, -1.3)
        if steps:
            items += blank.scale_of_points(foot, steps, color)
        else:
            items.append(text_box(foot, blank.name, blank.fonts.italic, 3.1, blank.ink))
        return Card(label, blank.card(color, items), [label, copies, steps], copies)
