"""What a ticket must say beyond its ends and its points: its stops, its penalty and its tags."""

from mapkit.games.routes.art.board.signs import used_tags
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.card_map import CardMap, pin
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.terms import signed
from mapkit.games.routes.model.map import Ticket
from mapkit.paper.drawing import Box, Item
from mapkit.paper.text import LEADING, text_box, wrap

_SIZE = 3.0
# The share of the picture's height that the lines may take.
_MOST = 0.55


class TicketTerms:
    def __init__(self, manual: RuleText, blank: CardFrame, window: CardMap) -> None:
        self.terms, self.blank, self.window = manual.scoring, blank, window
        self._tags = used_tags(manual.rules.values(), "tickets")

    def lines(self, ticket: Ticket) -> list[str]:
        terms, say, lines = self.terms, self.terms.say, []
        if ticket.via:
            lines.append(say("ticket.card.via", places=say.join(map(terms.name, ticket.via))))
        if ticket.loss != ticket.lowest_points:
            lines.append(say("ticket.card.penalty", points=signed(-ticket.loss)))
        if tags := [terms.tag(tag) for tag in self._tags if tag in ticket.tags]:
            lines.append(say("ticket.card.tags", tags=", ".join(tags)))
        return lines

    def above(self, ticket: Ticket, room: Box) -> tuple[Box, list[Item]]:
        """The room that is left for the ticket's picture, and the lines over it."""
        text, font = "\n".join(self.lines(ticket)), self.blank.fonts.bold
        if not text:
            return room, []
        height = min(
            _SIZE * LEADING * len(wrap(text, font, _SIZE, room.width)), _MOST * room.height
        )
        words = text_box(Box(room.x, room.y, room.width, height), text, font, _SIZE, self.blank.ink)
        return Box(room.x, room.y + height + 0.5, room.width, room.height - height - 0.5), [words]

    def stops(self, ticket: Ticket, window: Box) -> list[Item]:
        spots = (spot for place in ticket.via for spot in self.window.spots(place, window))
        return [pin(spot, self.blank.ink, 1) for spot in spots]
