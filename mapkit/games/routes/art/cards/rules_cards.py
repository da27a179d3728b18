"""Rules cards: a turn, the scoring, and each kind of route or piece that needs explaining."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.paged_cards import paged_cards
from mapkit.games.routes.art.rules.rule_text import Rule, RuleText
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.colors import mix
from mapkit.paper.components import BookTable, Card, Deck
from mapkit.paper.drawing import WHITE, Anchor, Box, Circle, Item, rect
from mapkit.paper.shaping import is_right_to_left
from mapkit.paper.text import LEADING, text_box, wrap

_TEXT, _INDENT, _GAP = 3.4, 2.4, 0.45
_ASIDE = 14.0
_MOST_SCORES = 8


class RulesCards:
    def __init__(self, manual: RuleText, blank: CardFrame) -> None:
        self.manual, self.blank = manual, blank
        self.color = blank.colors.rules
        self.say, self.counts = manual.say, manual.counts

    def deck(self) -> Deck:
        say, manual, sentences = self.say, self.manual, self.counts.sentences
        cards = [
            self._card(
                say("card.turn"), sentences(self._turn), manual.pieces(), self._frame_of_game
            ),
            *self._scoring_cards(),
            *(self._card(title, rule[1:]) for title, rule in manual.specials()),
        ]
        if ferries := sentences(manual.playing.ferries):
            cards.append(self._card(say("rules.ferry.title"), ferries))
        if stations := sentences(self._stations):
            cards.append(self._card(say("rules.stations"), stations))
        cards += self._own_cards()
        title = say("card.rules_deck")
        return Deck("rules", title, cards, back(self.blank, title, self.color))

    def _stations(self, rules: RouteRules, players: int) -> Iterator[str]:
        yield from self.manual.playing.stations(rules, players)
        for award in self.manual.scoring.awards(rules, players):
            if award.in_force.source == "stations":
                yield from award.sentences()

    def _turn(self, rules: RouteRules, players: int) -> Iterator[str]:
        say, playing, row = self.say, self.manual.playing, rules.face_up
        costly = row.size and row.locomotive_takes_turn and rules.cards.locomotives
        draw = "card.turn.draw_costly" if costly and rules.cards.draw > 1 else "card.turn.draw"
        yield say(draw, count=rules.cards.draw)
        yield say("card.turn.claim")
        if playing.dealt(deal := rules.tickets.draw):
            yield say(
                "card.turn.tickets", tickets=playing.tickets_in(deal), count=playing.kept(deal)
            )
        if rules.station_count:
            yield say("card.turn.station")

    def _frame_of_game(self, rules: RouteRules, players: int) -> Iterator[str]:
        say, playing, deal = self.say, self.manual.playing, rules.tickets.setup
        yield say("card.start", count=rules.cards.hand)
        if playing.dealt(deal):
            tickets, kept = playing.tickets_in(deal), playing.kept(deal)
            yield say("card.start.tickets", tickets=tickets, count=kept)
        yield say("card.end", count=rules.ending.trains)

    def _scoring(self, rules: RouteRules, players: int) -> Iterator[str]:
        yield self.say("card.score.tickets")
        yield from self.manual.scoring.summaries(rules, players)

    def _own_ties(self, rules: RouteRules, players: int) -> Iterator[str]:
        if any(name in rules.scoring for name in rules.tie_breaks):
            yield from self.manual.scoring.tie_breaks(rules, players)

    def _own_cards(self) -> Iterator[Card]:
        """The designer's own rules in full, on as many cards as keep them legible."""
        say, manual, counters = self.say, self.manual, self.manual.counters
        start = [counters.start, counters.bag, counters.seats]
        rules: list[tuple[str, Rule]] = [
            (say("rules.setup.title"), lambda *at: chain(*(rule(*at) for rule in start))),
            (say("counter.title"), counters.supplies),
            *manual.claims(naming=False),
            (say("deck.regular"), manual.playing.new_rejects),
            (say("deck.regular"), manual.scoring.ticket_terms),
            (say("rules.end.title"), manual.playing.awaited_stocks),
            *manual.awards(own=True, naming=False),
            (say("rules.win.title"), self._own_ties),
        ]
        worded = [(title, manual.text(rule, own=True)) for title, rule in rules]
        return paged_cards(self.blank, say("own.title"), [rule for rule in worded if rule[1]])

    def _scoring_cards(self) -> Iterator[Card]:
        """One card, unless the designer's own awards would make its print too small."""
        lines, title = self.counts.sentences(self._scoring), self.say("rules.scoring.title")
        has_own = any(rules.scoring for rules in self.manual.rules.values())
        cards = -(-len(lines) // _MOST_SCORES) if has_own else 1
        size = -(-len(lines) // cards)
        for start in range(0, len(lines), size):
            table = None if start else self.manual.route_points()
            yield self._card(title, lines[start : start + size], table)

    def _card(
        self,
        title: str,
        lines: Sequence[str],
        table: BookTable | None = None,
        aside: Rule | None = None,
    ) -> Card:
        blank, note = self.blank, self.manual.text(aside) if aside else ""
        rows = [table.header, *table.rows] if table else []
        height = min(4.2 * len(rows), 18)
        foot = -height - 3 if rows else -1.4
        items = [
            *blank.band(title, self.color, 8),
            *self._bullets(blank.strip(9.8, foot - _ASIDE * bool(note)), lines),
            text_box(
                blank.strip(foot - _ASIDE, foot),
                note,
                blank.fonts.italic,
                2.7,
                blank.ink,
                anchor="start",
                align="bottom",
            ),
            *self._grid(blank.strip(-height - 1.8, -1.8, 1.8), rows),
        ]
        return Card(title, blank.card(self.color, items), [title, lines, note, rows])

    def _bullets(self, box: Box, lines: Sequence[str]) -> list[Item]:
        """The lines at one size, the largest at which they all fit."""
        blank, font, size = self.blank, self.blank.fonts.regular, _TEXT / 0.96
        width, heights = box.width - _INDENT, [box.height + 1]
        while sum(heights) > box.height:
            size *= 0.96
            heights = [
                size * (LEADING * len(wrap(line, font, size, width)) + _GAP) for line in lines
            ]
        items: list[Item] = []
        y = box.y
        for line, height in zip(lines, heights, strict=True):
            room, x = Box(box.x + _INDENT, y, width, height), box.x + 0.7
            anchor: Anchor = "start"
            if is_right_to_left(line):
                room, x = replace(room, x=box.x), box.right - 0.7
                # Several lines are turned to the right by themselves.
                anchor = "start" if wrap(line, font, size, width)[1:] else "end"
            items.append(Circle(x, y + 0.56 * size, 0.18 * size, fill=self.color))
            items.append(text_box(room, line, font, size, blank.ink, anchor=anchor, align="top"))
            y += height
        return items

    def _grid(self, box: Box, rows: Sequence[Sequence[str]]) -> list[Item]:
        blank, fonts = self.blank, self.blank.fonts
        items: list[Item] = []
        for number, (label, *cells) in enumerate(rows):
            height = box.height / len(rows)
            row = Box(box.x, box.y + number * height, box.width, height)
            lead = Box(row.x + 0.6, row.y, 9.6 if len(cells) < 7 else 7, row.height)
            width = (row.right - lead.right) / max(len(cells), 1)
            shade = WHITE if number or blank.low_ink else mix(self.color, blank.paper, 0.84)
            items.append(rect(row, fill=shade, stroke=self.color, stroke_width=0.12))
            items.append(text_box(lead, label, fonts.regular, 2.4, blank.ink, anchor="start"))
            for index, cell in enumerate(cells):
                place = Box(lead.right + index * width, row.y, width, row.height).inset(0.15, 0)
                items.append(text_box(place, cell, fonts.bold, 2.9, blank.ink))
        return items
