"""A card for each award. One that counts only at some player counts says so."""

from collections.abc import Callable, Sequence
from math import ceil

from mapkit.documents.findings.finding import JsonPath
from mapkit.games.routes.art.board.own_lines import own_lines
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.signs import Signs, draw_sign
from mapkit.games.routes.art.cards import emblems
from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.card_frame import STUB, CardFrame
from mapkit.games.routes.art.cards.card_map import CardMap
from mapkit.games.routes.art.rules.awards import AwardText, Prize
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.scoring import printed_order
from mapkit.games.routes.art.rules.terms import plain
from mapkit.games.routes.model.names import WIDE_DASH
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import Box, Group, Item, Point
from mapkit.paper.text import LEADING, text_box, wrap

_MOST_IN_A_COLUMN = 10
_TOP = 11.0
# The height of the words under a small map and under an emblem, and the size of their print.
_UNDER_A_MAP, _UNDER_AN_EMBLEM = (7.4, 2.6), (14.0, 3.1)
_OWN_PRINT, _NOTE = 2.6, 4.0
# A picture with less height than this is left out.
_LEAST_MAP, _LEAST_EMBLEM = 20.0, 7.0
_STEPS_IN_A_ROW, _ROW_OF_STEPS = 5, 5.2
_MOST_SIGNS = 5

Emblem = Callable[[Point, float, CardFrame], Group]
# By the arm that counts it.
_EMBLEMS: dict[str, Emblem] = {
    "joined_twice": emblems.ring_track,
    **dict.fromkeys(("completed", "failed", "held"), emblems.fan_of_tickets),
}


class Bonuses:
    def __init__(
        self, manual: RuleText, blank: CardFrame, window: CardMap, palette: Palette
    ) -> None:
        self.manual, self.blank, self.window = manual, blank, window
        self.palette, self.signs = palette, Signs(manual.loaded, palette)
        self.lines = own_lines(manual.loaded, palette)
        self.say, self.counts = manual.say, manual.counts
        self.color = blank.colors.bonus

    def deck(self) -> Deck:
        found: dict[tuple[JsonPath, Prize], tuple[AwardText, list[int]]] = {}
        for players, rules in self.manual.rules.items():
            for award in self.manual.scoring.awards(rules, players):
                for prize, can_be_won in award.cards():
                    _, counts = found.setdefault((award.in_force.path, prize), (award, []))
                    counts += [players] if can_be_won else []
        paths = list(dict.fromkeys(path for path, _ in found))
        order = sorted(found, key=lambda key: (printed_order(found[key][0]), paths.index(key[0])))
        cards = [self._card(key[1], *found[key]) for key in order]
        title = self.say("card.bonus_deck")
        return Deck("bonus", title, cards, back(self.blank, title, self.color))

    def _card(self, prize: Prize, award: AwardText, players: Sequence[int]) -> Card:
        blank, title, text = self.blank, award.name, prize.text
        note = self.counts.only(players) if players else self.say("card.never")
        names = [self.manual.scoring.name(city) for city in award.cities]
        stub, foot = self._scale(prize, award) if prize.steps else self._seal(prize, note)
        if prize.steps and note and award.phrases is None:
            room = blank.strip(-stub - _NOTE, -stub - 0.6)
            foot.append(text_box(room, note, blank.fonts.black, 3.1, blank.colors.goal))
            stub += _NOTE
        elif prize.steps:
            text = f"{text} {note}"
        body = self._body(award, text, names, stub)
        front = blank.card(self.color, [*blank.band(title, self.color), *body, *foot])
        name = title if prize.points is None else f"{title} ({plain(prize.points)})"
        places = names if award.award.via else sorted(names)
        return Card(name, front, [title, text, places, prize.points, prize.steps, note])

    def _scale(self, prize: Prize, award: AwardText) -> tuple[float, list[Item]]:
        """The height of the card's foot, and what is on it."""
        blank, rows = self.blank, ceil(len(prize.steps) / _STEPS_IN_A_ROW)
        stub = STUB if award.phrases else max(STUB, 2.8 + _ROW_OF_STEPS * rows)
        return stub, [
            *blank.perforation(blank.panel.bottom - stub, self.color),
            *blank.scale_of_points(blank.strip(-stub + 1.5, -1.3), prize.steps, self.color),
        ]

    def _seal(self, prize: Prize, note: str) -> tuple[float, list[Item]]:
        blank = self.blank
        seal, room = blank.stub("…" if prize.points is None else plain(prize.points), self.color)
        caption = blank.caption(room, self.say("card.bonus"), self.color)
        if note:
            ink = blank.colors.goal
            caption = [text_box(room, note, blank.fonts.black, 3.1, ink, anchor="start")]
        return STUB, [*seal, *caption]

    def _body(self, award: AwardText, text: str, names: Sequence[str], stub: float) -> list[Item]:
        """The words take the room that they need, and a picture what is left."""
        blank, font = self.blank, self.blank.fonts.regular
        room = blank.strip(_TOP, -stub).height
        height, size = _UNDER_A_MAP if names else _UNDER_AN_EMBLEM
        if award.phrases is None:
            lines = wrap(text, font, _OWN_PRINT, blank.strip(0, 1).width)
            height = max(height, 1.2 + _OWN_PRINT * LEADING * len(lines))
        if names and room - height >= _LEAST_MAP:
            picture = self._map(award, names, blank.strip(11.2, -stub - height - 0.4, 1.4))
        elif room - height >= _LEAST_EMBLEM:
            picture = self._emblem(award, blank.strip(_TOP, -stub - height))
        else:
            picture, height = [], room
        return [
            *picture,
            text_box(blank.strip(-stub - height, -stub - 1), text, font, size, blank.ink),
        ]

    def _map(self, award: AwardText, names: Sequence[str], room: Box) -> list[Item]:
        blank, window, is_line = self.blank, self.window, bool(award.award.via)
        if window.is_upright:
            box = Box(room.x, room.y, room.width - 15, room.height)
            places = Box(box.right + 0.6, room.y, 14.4, room.height)
        else:
            box = Box(room.x, room.y, room.width, room.height - 7)
            places = Box(room.x, box.bottom + 0.6, room.width, 6.4)
        in_a_column = window.is_upright and len(names) <= _MOST_IN_A_COLUMN
        listed = ("\n" if in_a_column else WIDE_DASH if is_line else ", ").join(names)
        picture = (window.line if is_line else window.places)(award.cities, self._ink(award), box)
        return [*picture, text_box(places, listed, blank.fonts.bold, 2.6, blank.ink)]

    def _ink(self, award: AwardText) -> str:
        """That of its marks on the board."""
        in_force = award.in_force
        if not in_force.in_rules:
            of_the_map = self.palette.bonus_line if award.award.via else self.palette.district
            return of_the_map(int(in_force.path[1]))
        return self.lines[in_force.name].ink if award.award.via else self.blank.colors.goal

    def _emblem(self, award: AwardText, box: Box) -> list[Item]:
        signs = self.signs.of_award(award.in_force)[:_MOST_SIGNS]
        if not signs:
            emblem = _EMBLEMS.get(award.in_force.count.arm, emblems.winding_track)
            return [emblem(box.middle, min(33, 1.5 * box.height), self.blank)]
        step = min(box.width / len(signs), box.height - 1, 18)
        x, y = box.middle[0] - step * (len(signs) - 1) / 2, box.middle[1]
        return [
            draw_sign(sign, (x + place * step, y), 0.43 * step, self.palette)
            for place, sign in enumerate(signs)
        ]
