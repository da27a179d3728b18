# cython: boundscheck=False
"""Shares a hand out among the wanted tracks, and so knows what to claim and what to draw."""

from mapkit.games.routes.engine.codes import (
    ANY_COLOR,
    BLIND,
    FACE_UP,
    NO_ACTION,
    NO_CARD,
    SUBSTITUTE,
)
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import zeros


class CardNeeds:
    """The wanted tracks, the most urgent first."""

    def __init__(self, tables: Tables, blind_draw: int) -> None:
        count = tables.tracks.count
        self.tables, self.blind_draw = tables, blind_draw
        self.tracks = zeros(count)
        self.urgency = zeros(count)
        self.color = zeros(count)
        self.missing = zeros(count)
        self.spare = zeros(tables.colors + 1)
        self.wanted = zeros(tables.colors + 1)
        self.size = self.total_short = 0
        # The colour that is looked at first, and so wins ties.
        self.favourite = 0

    def add(self, track: int, urgency: int) -> None:
        item = self.size
        while item and self.urgency[item - 1] < urgency:
            self.tracks[item], self.urgency[item] = self.tracks[item - 1], self.urgency[item - 1]
            item -= 1
        self.tracks[item], self.urgency[item] = track, urgency
        self.size += 1

    def remove(self, item: int) -> None:
        self.size -= 1
        for later in range(item, self.size):
            self.tracks[later], self.urgency[later] = (
                self.tracks[later + 1],
                self.urgency[later + 1],
            )

    def share_out(self, view: RouteView) -> None:
        """Coloured tracks are served first, as gray ones can make do with what is left."""
        tables, tracks = self.tables, self.tables.tracks
        self.board = view.board
        for card in range(tables.colors + 1):
            self.spare[card], self.wanted[card] = view.seat.cards[card], 0
        self.total_short = 0
        for item in range(self.size):
            self._pick_track_of_double(view, item)
            if tracks.color[self.tracks[item]] != ANY_COLOR:
                self._set_aside(item, tracks.color[self.tracks[item]])
        for item in range(self.size):
            if tracks.color[self.tracks[item]] == ANY_COLOR:
                self._set_aside(item, self.color_for_gray(self.cards_for(self.tracks[item])))

    def cards_for(self, track: int) -> int:
        """The coloured cards to have ready, with one in reserve against an extra cost."""
        tracks = self.tables.tracks
        return self.board.cards_due[track] - tracks.locomotives[track] + (tracks.reveal[track] > 1)

    def _pick_track_of_double(self, view: RouteView, item: int) -> None:
        tracks, of_pair = self.tables.tracks, self.tables.tracks.of_pair
        pair = tracks.pair[self.tracks[item]]
        for place in range(of_pair.start[pair], of_pair.start[pair + 1]):
            other, track = of_pair.items[place], self.tracks[item]
            if (
                other != track
                and tracks.length[other] == tracks.length[track]
                and view.board.is_open(other, view.player)
                and (not self.tables.has_effects or self._is_as_cheap(view, other, track))
                and self.shortfall(other) < self.shortfall(track)
            ):
                self.tracks[item] = other

    def _is_as_cheap(self, view: RouteView, other: int, track: int) -> bool:
        has_trains = view.board.trains_due[other] <= view.board.trains_due[track]
        return has_trains and view.board.can_pay_tolls(other, view.player)

    def shortfall(self, track: int) -> int:
        """How many more cards a track needs than are spare; locomotives count double."""
        tracks, needed = self.tables.tracks, self.cards_for(track)
        color = tracks.color[track]
        if color == ANY_COLOR:
            color = self.color_for_gray(needed)
        locomotives = max(0, tracks.locomotives[track] - self.spare[self.tables.locomotive])
        return max(0, needed - self.spare[color]) + 2 * locomotives

    def color_for_gray(self, needed: int) -> int:
        """The smallest spare set that is enough, or else the largest."""
        choice, best = 0, -1_000_000
        for step in range(self.tables.colors):
            color = self.favourite + step
            if color >= self.tables.colors:
                color -= self.tables.colors
            spare = self.spare[color]
            fit = 1_000 - spare if spare >= needed else 4 * spare - min(self.wanted[color], 1)
            if fit > best and self.tables.card_counts[color]:
                choice, best = color, fit
        return choice

    def _set_aside(self, item: int, color: int) -> None:
        track = self.tracks[item]
        self.color[item] = color
        self.missing[item] = self._take(color, self.cards_for(track), item)
        self.missing[item] += self._take(
            self.tables.locomotive, self.tables.tracks.locomotives[track], item
        )
        self.total_short += self.missing[item]

    def _take(self, card: int, needed: int, item: int) -> int:
        missing = max(0, needed - self.spare[card])
        self.spare[card] -= needed - missing
        if missing:
            # A colour is wanted more for an urgent track, and where much of it is missing.
            self.wanted[card] += 10 + 10 * missing + self.urgency[item] // 4
        return missing

    def any_claim(self, view: RouteView, item: int) -> int:
        """A claim with the cards set aside, or else with any that will do."""
        track = self.tracks[item]
        action = view.cheapest_claim(track, self.color[item])
        for color in range(self.tables.colors + 1):
            if action == NO_ACTION:
                action = view.cheapest_claim(track, color)
        return action

    def draw(self, view: RouteView) -> int:
        """The best card to take, or NO_ACTION if none can be taken."""
        tables = self.tables
        choice, best = NO_ACTION, -100
        if view.refusal(BLIND) is None:
            choice, best = BLIND, self.blind_draw
        for slot in range(tables.row_size):
            card = view.board.row[slot]
            if card != NO_CARD:
                worth = self._card_worth(card)
                if worth > best and view.refusal(view.action(FACE_UP, slot)) is None:
                    choice, best = view.action(FACE_UP, slot), worth
        return choice

    def _card_worth(self, card: int) -> int:
        if card != self.tables.locomotive:
            return self.wanted[card]
        if not self.tables.locomotive_takes_turn:
            return self.wanted[card] + (25 if self._any_wild() else 0)
        one_card_short = self.total_short - self.spare[card] == 1 and self._any_wild()
        return self.wanted[card] // 2 + (8 if one_card_short else 0)

    def _any_wild(self) -> bool:
        for item in range(self.size):
            if self.missing[item] and self.tables.tracks.wild[self.tracks[item]]:
                return True
        return False

    def least_missed(self, view: RouteView) -> int:
        """The card to give up as a substitute."""
        choice, best = NO_ACTION, -1_000_000
        for card in range(self.tables.colors + 1):
            score = self.spare[card] - (100 if card == self.tables.locomotive else 0)
            if view.seat.cards[card] and score > best:
                choice, best = view.action(SUBSTITUTE, card), score
        return choice
