"""The state of a game, split by who may see it: the Board is public and each Seat is secret."""

from array import array

from mapkit.documents.limits import TICKETS_DEALT
from mapkit.games.routes.engine.codes import NO_CARD, NOBODY, TURN
from mapkit.games.routes.engine.tables import Tables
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
        twin.cards = _copied(self.cards)
        twin.tickets, twin.ticket_count = _copied(self.tickets), self.ticket_count
        twin.offer, twin.offer_size = _copied(self.offer), self.offer_size
        twin.must_keep = self.must_keep
        return twin


class Payment:
    """The cards laid down for a track whose cost is not yet settled."""

    def __init__(self, tables: Tables) -> None:
        self.track = 0
        self.color = 0
        self.owed = 0
        self.laid = zeros(tables.colors + 1)
        # The cards last turned over for a special cost. They are in the discards already.
        self.revealed = zeros(tables.colors + 1)

    def copy_from(self, other: "Payment") -> None:
        self.track, self.color, self.owed = other.track, other.color, other.owed
        self.laid, self.revealed = _copied(other.laid), _copied(other.revealed)


class Board:
    """All that every player can see."""

    def __init__(self, tables: Tables) -> None:
        players = tables.players
        self.tables = tables
        self.owner = zeros(tables.tracks.count)
        # The players who may still claim each track, as bits.
        self.open_to = zeros(tables.tracks.count)
        self.station_owner = zeros(tables.places.cities)
        self.trains = zeros(players)
        self.route_points = zeros(players)
        self.hand_size = zeros(players)
        self.tickets_held = zeros(players)
        self.stations_built = zeros(players)
        # These two hold a row for each line, and a column for each player or place.
        self.stretches_owned = zeros(tables.lines.count * players)
        self.finishers = zeros(tables.lines.count * players)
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
        for cell in range(tables.lines.count * tables.players):
            self.stretches_owned[cell] = 0
            self.finishers[cell] = NOBODY
        for slot in range(tables.row_size):
            self.row[slot] = NO_CARD
        self.deck_size = self.discard_size = self.tickets_left = 0
        self.phase = TURN
        self.current = self.turns = self.cards_taken = self.claims = 0
        self.setting_up = True
        # Counts down once the last round has begun.
        self.last_turns = NOBODY

    def is_open(self, track: int, player: int) -> bool:
        return (self.open_to[track] >> player) & 1 == 1

    def holds_pair(self, pair: int, player: int) -> bool:
        tracks = self.tables.tracks.of_pair
        for place in range(tracks.start[pair], tracks.start[pair + 1]):
            if self.owner[tracks.items[place]] == player:
                return True
        return False

    def build_track(self, track: int, player: int) -> None:
        tracks = self.tables.tracks
        pair = tracks.pair[track]
        self.owner[track] = player
        self.trains[player] -= tracks.length[track]
        self.route_points[player] += tracks.points[track]
        self.claims += 1
        still_open = 0 if tracks.pair_closes[pair] else ~(1 << player)
        for place in range(tracks.of_pair.start[pair], tracks.of_pair.start[pair + 1]):
            self.open_to[tracks.of_pair.items[place]] &= still_open
        self.open_to[track] = 0
        lines = self.tables.lines.through_pair
        for place in range(lines.start[pair], lines.start[pair + 1]):
            self._extend_line(lines.items[place], player)

    def build_station(self, city: int, player: int) -> None:
        self.station_owner[city] = player
        self.stations_built[player] += 1

    def finished_count(self, line: int) -> int:
        players, count = self.tables.players, 0
        while count < players and self.finishers[line * players + count] != NOBODY:
            count += 1
        return count

    def _extend_line(self, line: int, player: int) -> None:
        pairs, row = self.tables.lines.pairs, line * self.tables.players
        self.stretches_owned[row + player] += 1
        if self.stretches_owned[row + player] == pairs.start[line + 1] - pairs.start[line]:
            self.finishers[row + self.finished_count(line)] = player

    def copy(self) -> "Board":
        twin = Board(self.tables)
        twin.owner, twin.open_to = _copied(self.owner), _copied(self.open_to)
        twin.station_owner, twin.row = _copied(self.station_owner), _copied(self.row)
        twin.trains, twin.route_points = _copied(self.trains), _copied(self.route_points)
        twin.hand_size, twin.tickets_held = _copied(self.hand_size), _copied(self.tickets_held)
        twin.stations_built = _copied(self.stations_built)
        twin.stretches_owned = _copied(self.stretches_owned)
        twin.finishers = _copied(self.finishers)
        twin.payment.copy_from(self.payment)
        twin.deck_size, twin.discard_size = self.deck_size, self.discard_size
        twin.tickets_left, twin.cards_taken = self.tickets_left, self.cards_taken
        twin.phase, twin.current, twin.turns = self.phase, self.current, self.turns
        twin.claims, twin.last_turns = self.claims, self.last_turns
        twin.setting_up = self.setting_up
        return twin
