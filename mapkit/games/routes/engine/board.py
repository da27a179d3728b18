# cython: boundscheck=False
"""The state of a game, split by who may see it: the Board is public and each Seat is secret."""

from array import array

from mapkit.documents.limits import TICKETS_DEALT
from mapkit.games.routes.engine.codes import EVERYONE, FIRST, NO_CARD, NOBODY, NOTHING, TURN
from mapkit.games.routes.engine.tables import Tables, substitutes_for
from mapkit.play.chance import zeros


def _copied(table: "array[int]") -> "array[int]":
    return array("i", bytes(table))


def first(table: "array[int]", count: int) -> list[int]:
    return [table[place] for place in range(count)]


class Seat:
    """One player's hand, tickets, and the tickets that they are choosing among."""

    def __init__(self, tables: Tables, player: int) -> None:
        self.tables = tables
        self.player = player
        self.cards = zeros(tables.colors + 1)
        self.tickets = zeros(tables.journeys.count)
        self.offer = zeros(TICKETS_DEALT)
        self.clear()

    def clear(self) -> None:
        for card in range(self.tables.colors + 1):
            self.cards[card] = 0
        self.ticket_count = 0
        self.offer_size = 0
        self.must_keep = 0

    def keep(self, ticket: int) -> None:
        self.tickets[self.ticket_count] = ticket
        self.ticket_count += 1

    def copy(self) -> "Seat":
        twin = Seat(self.tables, self.player)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Seat") -> None:
        self.cards[:], self.tickets[:], self.offer[:] = other.cards, other.tickets, other.offer
        self.ticket_count, self.offer_size = other.ticket_count, other.offer_size
        self.must_keep = other.must_keep


class Payment:
    """A claim that is not yet settled: the cards laid down, or what is left to choose."""

    def __init__(self, tables: Tables) -> None:
        self.track = 0
        self.color = 0
        self.owed = 0
        self.laid = zeros(tables.colors + 1)
        # The cards last turned over for a special cost. They are in the discards already.
        self.revealed = zeros(tables.colors + 1)
        # The counters to choose among, as bits, and the city that they lie on, if any.
        self.step = self.options = 0
        self.city = NOTHING

    def copy_from(self, other: "Payment") -> None:
        self.track, self.color, self.owed = other.track, other.color, other.owed
        self.laid[:], self.revealed[:] = other.laid, other.revealed
        self.step, self.options, self.city = other.step, other.options, other.city


class Board:
    """All that every player can see, once `hide_from` has taken the secret counters out."""

    def __init__(self, tables: Tables) -> None:
        players = tables.players
        self.tables = tables
        self.owner = zeros(tables.tracks.count)
        self.claimer = zeros(tables.tracks.count)
        # What each track takes as things stand. Unless a stock can change that, they are fixed.
        self.cards_due, self.trains_due = tables.cards_due, tables.trains_due
        if tables.effects.can_lapse:
            self.cards_due, self.trains_due = _copied(self.cards_due), _copied(self.trains_due)
        # The players who may still claim each track, as bits.
        self.open_to = zeros(tables.tracks.count)
        self.station_owner = zeros(tables.places.cities)
        self.trains = zeros(players)
        self.route_points = zeros(players)
        self.hand_size = zeros(players)
        self.tickets_held = zeros(players)
        self.stations_built = zeros(players)
        # These hold a row for each award, source or counter, and a column for each place or player.
        self.finishers = zeros(len(tables.awards) * players)
        self.rule_points = zeros(tables.sources * players)
        self.counters = zeros(tables.counters.count * players)
        # What no player holds is in the stock, or on a city.
        self.stock = zeros(tables.counters.count)
        self.on_cities = zeros(tables.counters.count)
        self.tokens = zeros(tables.places.cities * tables.counters.count)
        self.row = zeros(tables.row_size)
        self.payment = Payment(tables)
        self.clear()

    def clear(self) -> None:
        tables = self.tables
        for track in range(tables.tracks.count):
            self.owner[track] = NOBODY
            self.open_to[track] = (1 << tables.players) - 1
        for city in range(tables.places.cities):
            self.station_owner[city] = NOBODY
        for player in range(tables.players):
            self.trains[player] = tables.trains
            self.route_points[player] = self.hand_size[player] = 0
            self.tickets_held[player] = self.stations_built[player] = 0
        for cell in range(len(tables.awards) * tables.players):
            self.finishers[cell] = NOBODY
        for cell in range(tables.sources * tables.players):
            self.rule_points[cell] = tables.starting_points[cell]
        self._deal_counters()
        for slot in range(tables.row_size):
            self.row[slot] = NO_CARD
        self.deck_size = self.discard_size = self.tickets_left = 0
        self.phase = TURN
        self.payment.options = 0
        self.current = self.turns = self.cards_taken = self.claims = 0
        self.setting_up = True
        # Counts down once the last round has begun.
        self.last_turns = NOBODY

    def _deal_counters(self) -> None:
        counters, players = self.tables.counters, self.tables.players
        for cell in range(self.tables.places.cities * counters.count):
            self.tokens[cell] = 0
        for counter in range(counters.count):
            self.stock[counter], self.on_cities[counter] = counters.supply[counter], 0
            for player in range(players):
                self.counters[counter * players + player] = 0
                self.gain(player, counter, counters.start[counter])
        self.lasting = NOTHING
        self.review_stocks()

    def is_open(self, track: int, player: int) -> bool:
        return (self.open_to[track] >> player) & 1 == 1

    def holds_pair(self, pair: int, player: int) -> bool:
        tracks = self.tables.tracks.of_pair
        for place in range(tracks.start[pair], tracks.start[pair + 1]):
            if self.owner[tracks.items[place]] == player:
                return True
        return False

    def twin_owner(self, track: int) -> int:
        """The owner of another track between the same cities, the first in the map, or NOBODY."""
        tracks, pair = self.tables.tracks.of_pair, self.tables.tracks.pair[track]
        for place in range(tracks.start[pair], tracks.start[pair + 1]):
            if self.owner[tracks.items[place]] >= 0:
                return self.owner[tracks.items[place]]
        return NOBODY

    def substitutes_owed(self, track: int, cards: int, locomotives: int) -> int:
        tracks, due = self.tables.tracks, self.cards_due[track]
        for_locomotive, for_card = tracks.for_locomotive[track], tracks.for_card[track]
        required = tracks.locomotives[track]
        return substitutes_for(due, required, for_locomotive, for_card, cards, locomotives)

    def can_pay_tolls(self, track: int, player: int) -> bool:
        """Whether a player holds the counters that a track takes, or can take others instead."""
        effects, counters = self.tables.effects, self.tables.counters
        for row in range(effects.of_track.start[track], effects.of_track.start[track + 1]):
            counter = effects.counter[row]
            if counter != NOTHING:
                is_short = self.held(player, counter) < effects.toll(track, counter, self.lasting)
                instead = counters.instead[counter]
                if is_short and (instead == NOTHING or self.stock[instead] == 0):
                    return False
        return True

    def build_track(self, track: int, player: int) -> None:
        self.build_track_while(track, player, self.lasting)

    def build_track_while(self, track: int, player: int, lasting: int) -> None:
        tables, tracks = self.tables, self.tables.tracks
        pair, is_shared, trains = tracks.pair[track], False, tracks.length[track]
        if tables.has_effects:
            is_shared, trains = (
                tables.is_shared_while(track, lasting),
                tables.trains_while(track, lasting),
            )
        self.owner[track], self.claimer[track] = EVERYONE if is_shared else player, player
        self.trains[player] -= trains
        self.route_points[player] += 0 if is_shared else tracks.points[track]
        self.claims += 1
        still_open = 0 if tracks.pair_closes[pair] else ~(1 << player)
        for place in range(tracks.of_pair.start[pair], tracks.of_pair.start[pair + 1]):
            self.open_to[tracks.of_pair.items[place]] &= still_open
        self.open_to[track] = 0

    def build_station(self, city: int, player: int) -> None:
        self.station_owner[city] = player
        self.stations_built[player] += 1

    def held(self, player: int, counter: int) -> int:
        return self.counters[counter * self.tables.players + player]

    def gain(self, player: int, counter: int, count: int) -> None:
        """Take from the stock as far as it lasts, or with a negative count give back to it."""
        count = min(count, self.stock[counter])
        self.stock[counter] -= count
        self.counters[counter * self.tables.players + player] += count

    def left(self, counter: int) -> int:
        return self.stock[counter] + self.on_cities[counter]

    def tokens_at(self, city: int, counter: int) -> int:
        return self.tokens[city * self.tables.counters.count + counter]

    def place_token(self, city: int, counter: int, count: int) -> None:
        """Move from the stock to a city, or with a negative count back."""
        self.tokens[city * self.tables.counters.count + counter] += count
        self.on_cities[counter] += count
        self.stock[counter] -= count

    def review_stocks(self) -> None:
        """Note which stocks last, and so what each track takes."""
        tables, lasting = self.tables, 0
        for counter in range(tables.counters.count):
            lasting |= (self.left(counter) > 0) << counter
        if lasting != self.lasting and tables.effects.can_lapse:
            for track in range(tables.tracks.count):
                self.cards_due[track] = tables.cards_while(track, lasting)
                self.trains_due[track] = tables.trains_while(track, lasting)
        self.lasting = lasting

    def finished_count(self, award: int) -> int:
        players, count = self.tables.players, 0
        while count < players and self.finishers[award * players + count] != NOBODY:
            count += 1
        return count

    def place_in_order(self, award: int, player: int) -> int:
        """How many reached an award's mark before a player did, or NOTHING."""
        for place in range(self.tables.players):
            if self.finishers[award * self.tables.players + place] == player:
                return place
        return NOTHING

    def finish(self, award: int, player: int) -> None:
        self.finishers[award * self.tables.players + self.finished_count(award)] = player

    def order_of(self, award: int) -> list[int]:
        row = award * self.tables.players
        return [self.finishers[row + place] for place in range(self.finished_count(award))]

    def hide_from(self, viewer: int) -> None:
        """Take out the others' secret counters, and the order in which they got their first."""
        players = self.tables.players
        for cell in range(self.tables.counters.count * players):
            if (self.tables.counters.secret >> (cell // players)) & 1 and cell % players != viewer:
                self.counters[cell] = 0
        for award in self.tables.ordered_awards:
            for place in range(players if award.is_secret and award.payout != FIRST else 0):
                self.finishers[award.number * players + place] = NOBODY

    def copy(self) -> "Board":
        twin = Board(self.tables)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Board") -> None:
        self.owner[:], self.open_to[:], self.claimer[:] = other.owner, other.open_to, other.claimer
        self.station_owner[:], self.stations_built[:] = other.station_owner, other.stations_built
        self.trains[:], self.route_points[:] = other.trains, other.route_points
        self.hand_size[:], self.tickets_held[:] = other.hand_size, other.tickets_held
        self.rule_points[:], self.finishers[:] = other.rule_points, other.finishers
        self.counters[:], self.stock[:] = other.counters, other.stock
        self.tokens[:], self.on_cities[:] = other.tokens, other.on_cities
        self.row[:], self.lasting = other.row, other.lasting
        if self.tables.effects.can_lapse:
            self.cards_due[:], self.trains_due[:] = other.cards_due, other.trains_due
        self.payment.copy_from(other.payment)
        self.deck_size, self.discard_size = other.deck_size, other.discard_size
        self.tickets_left, self.cards_taken = other.tickets_left, other.cards_taken
        self.phase, self.current, self.turns = other.phase, other.current, other.turns
        self.claims, self.last_turns = other.claims, other.last_turns
        self.setting_up = other.setting_up
