"""Tickets: journeys, choices of journeys, and problems."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.card_frame import FOOT, STUB, CardFrame
from mapkit.games.routes.art.cards.card_map import CardMap, pin
from mapkit.games.routes.art.cards.emblems import warning_sign
from mapkit.games.routes.art.cards.ticket_extras import Extras
from mapkit.games.routes.art.cards.ticket_terms import TicketTerms
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.terms import WORDED_DECKS
from mapkit.games.routes.model.map import REGULAR_DECK, Ticket
from mapkit.games.routes.model.names import WIDE_DASH, way_name
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.card_pictures import slug
from mapkit.paper.colors import in_turn
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import Box, Drawing, Group, Item, Line
from mapkit.paper.text import centered, fit, text_box

_NAME_SIZE = 5.0


class Tickets:
    def __init__(self, manual: RuleText, blank: CardFrame, window: CardMap, color: str) -> None:
        self.manual, self.blank, self.window, self.color = manual, blank, window, color
        self.say = manual.say
        self.name = manual.scoring.name
        self.terms = TicketTerms(manual, blank, window)
        self._two_lines = {
            c.name: c.printed_lines for c in manual.map.cities if c.printed_lines[1:]
        }

    def decks(self) -> Iterator[Deck]:
        map, playing = self.manual.map, self.manual.playing
        others = [deck for deck in playing.decks if deck != REGULAR_DECK]
        keys: set[str] = set()
        for deck in sorted(playing.decks, key=lambda deck: deck != REGULAR_DECK):
            key, color = "tickets", self.color
            if deck in others:
                key = f"tickets-{slug(deck) or 'other'}"
                color = in_turn(self.blank.theme.series.ticket_decks, others.index(deck))
            key += f"-{len(keys)}" * (key in keys)
            keys.add(key)
            title = playing.deck_title(deck)
            cards = [
                replace(self._card(ticket, color), ticket=index)
                for index, ticket in enumerate(map.tickets)
                if ticket.deck == deck
            ]
            yield Deck(key, title, cards, back(self.blank, title, color))

    def _card(self, ticket: Ticket, color: str) -> Card:
        extras = Extras(self.manual.map, ticket, self.blank)
        if ticket.start is None or not ticket.goals:
            return self._problem(ticket, color, extras)
        start = self.name(ticket.start)
        goals = [(self.name(goal), points) for goal, points in ticket.goals]
        name = way_name(start, [f"{goal} ({points})" for goal, points in goals], dash=WIDE_DASH)
        terms = self.terms.lines(ticket)
        if len(goals) > 1:
            front = self._choice(ticket, ticket.start, color, extras)
            return Card(name, front, [start, sorted(goals), *terms])
        ((end, points),) = goals
        return Card(
            name,
            self._journey(ticket, ticket.start, color, extras),
            [sorted([start, end]), points, *terms],
        )

    def _journey(self, ticket: Ticket, start: str, color: str, extras: Extras) -> Drawing:
        blank, ((end, points),) = self.blank, ticket.goals
        kind = (
            self.say(f"card.ticket.{ticket.deck}") if ticket.deck in WORDED_DECKS else ticket.deck
        )
        if extras:
            room, terms = self.terms.above(ticket, blank.strip(15.6, -1.4, 1.4))
            window, details = extras.with_seal(
                room, str(points), kind, color, self.window.is_upright
            )
        else:
            arrange = self._beside_map if self.window.is_upright else self._below_map
            room, details = arrange(str(points), kind, color)
            window, terms = self.terms.above(ticket, room)
        names = self._stops([(start, blank.colors.start), (end, blank.colors.goal)])
        return blank.card(color, [*names, *self._map(ticket, start, window), *terms, *details])

    def _map(self, ticket: Ticket, start: str, window: Box) -> list[Item]:
        return [
            *self.window.journey(start, ticket.goals, window),
            *self.terms.stops(ticket, window),
        ]

    def _below_map(self, points: str, kind: str, color: str) -> tuple[Box, list[Item]]:
        blank = self.blank
        stub, room = blank.stub(points, color)
        return blank.strip(15.6, -STUB - 1.6, 1.4), [*stub, *blank.caption(room, kind, color)]

    def _beside_map(self, points: str, kind: str, color: str) -> tuple[Box, list[Item]]:
        """An upright board would be tiny above a stub, so it runs to the foot of the card."""
        blank, body = self.blank, self.blank.strip(18, -1.4, 1.4)
        window = Box(body.x, body.y, body.width - 10.6, body.height)
        caption = blank.caption(Box(0, 0, body.height - 14, 8.4), kind, color)
        return window, [
            *blank.perforation(body.y - 1.9, color),
            Group(caption, at=(window.right + 1.2, body.bottom - 13.4), turn=-90),
            blank.roundel((body.right - 4.7, body.bottom - 6), points, color),
        ]

    def _stops(self, stops: Sequence[tuple[str, str]]) -> list[Item]:
        """Names beside pins like those on the map, joined as on a line diagram."""
        blank, font = self.blank, self.blank.fonts.bold
        rows = [blank.strip(1.3 + 6.9 * row, 8.2 + 6.9 * row) for row in range(len(stops))]
        boxes = [Box(row.x + 5, row.y + 0.1, row.width - 4.6, row.height - 0.2) for row in rows]
        spots = [(row.x + 1.6, row.middle[1]) for row in rows]
        # Both names take the smaller size, unless that would make a short one hard to read.
        names = [self._two_lines.get(place) or [self.name(place)] for place, _ in stops]
        fitted = (fit(name[0], font, _NAME_SIZE, boxes[0].width, boxes[0].height) for name in names)
        size = max(min(text.size for text in fitted), 4)
        items: list[Item] = [Line(spots, stroke=blank.ink, stroke_width=0.45)]
        for (name, *second), (_, color), box, spot in zip(names, stops, boxes, spots, strict=True):
            below = Box(box.x, box.y + 4.1, box.width, box.height - 4.1)
            own = Box(box.x, box.y, box.width, 4) if second else box
            items += [pin(spot, color), text_box(own, name, font, size, blank.ink, anchor="start")]
            items += (
                text_box(below, line, font, 2.6, blank.ink, anchor="start") for line in second
            )
        return items

    def _choice(self, ticket: Ticket, start: str, color: str, extras: Extras) -> Drawing:
        blank, goals = self.blank, ticket.goals
        columns = 1 if len(goals) <= 5 else 2
        rows = -(-len(goals) // columns)
        stub = blank.strip(-min(4.3 * rows, 21) - 6.6, FOOT)
        table = Box(stub.x, stub.y + 1.6, stub.width, stub.height - 6.2)
        room, terms = self.terms.above(ticket, blank.strip(9, -stub.height - 1.8, 1.6))
        window, own = extras.beside_map(room)
        items = [
            *own,
            *self._stops([(start, blank.colors.start)]),
            *self._map(ticket, start, window),
            *terms,
            *blank.perforation(stub.y, color),
            text_box(
                blank.strip(-4.4, -0.7, 1),
                self.say("card.several"),
                blank.fonts.italic,
                2,
                blank.ink,
            ),
        ]
        width, height = (table.width + 1.5) / columns, table.height / rows
        for index, (goal, points) in enumerate(goals):
            column, row = divmod(index, rows)
            cell = Box(table.x + column * width, table.y + row * height, width - 1.5, height)
            items += self._destination(cell, self.name(goal), points)
        return blank.card(color, items)

    def _destination(self, cell: Box, name: str, points: int) -> list[Item]:
        blank, fonts = self.blank, self.blank.fonts
        room = Box(cell.x, cell.y + 0.1, cell.width - 5.5, cell.height - 0.2)
        size = min(3.9, cell.height)
        return [
            text_box(room, name, fonts.bold, 3.4, blank.ink, anchor="start"),
            centered(
                cell.right,
                cell.middle[1],
                str(points),
                fonts.black,
                size,
                blank.colors.goal,
                width=5,
                anchor="end",
            ),
            Line([(cell.x, cell.bottom), (cell.right, cell.bottom)], stroke=blank.ink, opacity=0.2),
        ]

    def _problem(self, ticket: Ticket, color: str, extras: Extras) -> Card:
        blank, fonts, counts = self.blank, self.blank.fonts, self.manual.counts
        news = self.say.own(ticket.problem or "")
        aside = 8 * bool(extras.text)
        room, terms = self.terms.above(ticket, blank.strip(23.6, -18.8 - aside))
        tables = counts.values(self._problem_table)
        foot = blank.strip(-16, -1.6)
        head = blank.strip(17.2, 22.4)
        sign = warning_sign((blank.panel.middle[0], blank.panel.y + 9), 15, blank)
        rules = [[(head.x, y), (head.right, y)] for y in (head.y, head.bottom)]
        items = [
            *(extras.pictures(blank.strip(1.4, 16.2, 1.4)) or [sign]),
            *(Line(points, stroke=blank.ink, stroke_width=0.3) for points in rules),
            text_box(head, self.say("card.news").upper(), fonts.black, 3.4, blank.colors.goal),
            text_box(room, news, fonts.bold, 4.1, blank.ink),
            *terms,
            extras.words(blank.strip(-18.4 - aside, -18.2)),
            *blank.perforation(foot.y - 1.2, color),
        ]
        for index, (steps, players) in enumerate(tables.items()):
            height = foot.height / len(tables)
            title = Box(foot.x, foot.y + index * height, foot.width, 0.26 * height)
            table = Box(foot.x, title.bottom, foot.width, height - title.height)
            heading = counts.qualified(self.say("card.held"), players)
            items.append(text_box(title, heading, fonts.italic, 2.4, blank.ink))
            items += blank.scale_of_points(table, steps, blank.colors.goal)
        name = f"{self.say('card.problem')}: {news}"
        return Card(
            name, blank.card(color, items), [news, list(tables.items()), *self.terms.lines(ticket)]
        )

    def _problem_table(self, rules: RouteRules) -> tuple[tuple[str, str], ...] | None:
        award = self.manual.scoring.problem_award(rules, rules.players.max)
        return award.steps() if award else None
