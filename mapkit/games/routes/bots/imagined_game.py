"""A whole game that fits one player's view: what they cannot see is dealt again."""

from mapkit.games.routes.bots.router import Router
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import CLOSED, EVERYONE, KEEPING, NO_CARD, NOTHING
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import Chance, zeros


class ImaginedGame:
    """It starts at a turn or at a choice of tickets, when no cards are laid down."""

    def __init__(self, tables: Tables) -> None:
        tickets, seats = tables.journeys.count, [Seat(tables, p) for p in range(tables.players)]
        self.tables, self.chance = tables, Chance()
        self.state = RouteState(tables, self.chance, Board(tables), seats)
        self.router = Router(tables)
        # A row for each player: how likely they are to hold each ticket.
        self.likelihood = zeros(tables.players * tickets)
        self.is_dealt = zeros(tickets)
        self.shortest = zeros(tickets)
        self.unseen = zeros(tables.colors + 1)
        # For each track, how much rivals' likely tickets need it.
        self.wanted_by_rivals = zeros(tables.tracks.count)
        for track in range(self.tables.tracks.count):
            self.router.price[track] = self.tables.tracks.length[track]
        for ticket in range(self.tables.journeys.count):
            self.shortest[ticket] = self._trains_to_go(ticket, 0)

    def _trains_to_go(self, ticket: int, weight: int) -> int:
        """At the router's prices. The tracks of that way are noted as wanted, by `weight`."""
        journeys, router = self.tables.journeys, self.router
        if journeys.is_problem(ticket):
            return 0
        goal = journeys.goals.items[journeys.goals.start[ticket + 1] - 1]
        node = router.between(journeys.origin[ticket], goal)
        if node == NOTHING:
            return CLOSED
        trains = router.distance[node]
        while weight and router.arrived_by[node] != NOTHING:
            self.wanted_by_rivals[router.arrived_by[node]] += weight
            node = router.before(node)
        return trains

    def study(self, view: RouteView) -> None:
        """A rival likely holds the tickets that their tracks have brought closest to done."""
        tables, board = self.tables, view.board
        for track in range(tables.tracks.count):
            self.wanted_by_rivals[track] = 0
        for rival in range(tables.players):
            if rival == view.player:
                continue
            for track in range(tables.tracks.count):
                price = 0 if board.owner[track] in (rival, EVERYONE) else CLOSED
                self.router.price[track] = (
                    tables.tracks.length[track] if board.is_open(track, rival) else price
                )
            laid = tables.trains - board.trains[rival]
            for ticket in range(tables.journeys.count):
                weight = self._weight(
                    ticket, self._trains_to_go(ticket, 0), laid, board.trains[rival]
                )
                self.likelihood[rival * tables.journeys.count + ticket] = weight
                self._trains_to_go(ticket, weight)

    def _weight(self, ticket: int, to_go: int, laid: int, trains: int) -> int:
        shortest, deck = self.shortest[ticket], self.tables.journeys.deck[ticket]
        if self.tables.setup_deal.from_deck[deck] + self.tables.later_deal.from_deck[deck] == 0:
            return 0
        if to_go > trains or shortest == CLOSED:
            return 1
        covered = max(0, min(shortest - to_go, 20))
        # Far-off tickets grow unlikely as the game goes on.
        doubt = 10 + to_go * laid * laid * 12 // (self.tables.trains * self.tables.trains)
        return 1 + (8 + covered * covered * (2 + covered)) * 2_000 // (doubt * doubt)

    def deal(self, view: RouteView, seed: int) -> RouteState:
        """The same seed deals the same game, and draws the same cards after it."""
        state = self.state
        self.chance.restart(seed, 0)
        state.board.copy_from(view.board)
        state.board.hide_from(view.player)
        state.passes = state.idle_turns = 0
        state.is_scored = False
        for seat in state.seats:
            seat.clear()
        seat = state.seats[view.player]
        seat.copy_from(view.seat)
        self._deal_cards(view)
        self._deal_tickets(view)
        if self.tables.counters.secret:
            self._deal_counters(view)
        return state

    def _deal_cards(self, view: RouteView) -> None:
        tables, board, cards = self.tables, view.board, self.state.cards
        for card in range(tables.colors + 1):
            self.unseen[card] = tables.card_counts[card] - view.seat.cards[card]
        for slot in range(tables.row_size):
            if board.row[slot] != NO_CARD:
                self.unseen[board.row[slot]] -= 1
        cards.deck.clear()
        cards.discards.clear()
        cards.has_gaps = True
        for card in range(tables.colors + 1):
            for _ in range(self.unseen[card]):
                cards.deck.add(card)
        for seat in self.state.seats:
            for _ in range(0 if seat.player == view.player else board.hand_size[seat.player]):
                # Players collect sets, so of two cards the one that fits the hand is kept.
                card = cards.deck.draw(self.chance)
                if cards.deck.size:
                    other = cards.deck.draw(self.chance)
                    if seat.cards[other] > seat.cards[card] and other != tables.locomotive:
                        card, other = other, card
                    cards.deck.add(other)
                seat.cards[card] += 1
        for _ in range(board.discard_size):
            cards.discards.add(cards.deck.draw(self.chance))

    def _deal_tickets(self, view: RouteView) -> None:
        tables, board, piles = self.tables, view.board, self.state.tickets
        for ticket in range(tables.journeys.count):
            self.is_dealt[ticket] = False
        for place in range(view.seat.ticket_count):
            self.is_dealt[view.seat.tickets[place]] = True
        for place in range(view.seat.offer_size):
            self.is_dealt[view.seat.offer[place]] = True
        for seat in self.state.seats:
            for _ in range(0 if seat.player == view.player else board.tickets_held[seat.player]):
                seat.keep(self._likely_ticket(seat.player))
        piles.gather_but(self.is_dealt)
        for seat in self.state.seats:
            if board.setting_up and board.phase == KEEPING and seat.player > view.player:
                piles.offer(seat, tables.setup_deal)
        piles.count_left()

    def _likely_ticket(self, player: int) -> int:
        row, total, ticket = player * self.tables.journeys.count, 0, -1
        for each in range(self.tables.journeys.count):
            total += 0 if self.is_dealt[each] else self.likelihood[row + each]
        pick = self.chance.below(total)
        while pick >= 0:
            ticket += 1
            pick -= 0 if self.is_dealt[ticket] else self.likelihood[row + ticket]
        self.is_dealt[ticket] = True
        return ticket

    def _deal_counters(self, view: RouteView) -> None:
        """What is missing from a secret counter's supply is with some rival."""
        tables, board, players = self.tables, self.state.board, self.tables.players
        for counter in range(tables.counters.count if players > 1 else 0):
            if (tables.counters.secret >> counter) & 1:
                out = tables.counters.supply[counter] - board.left(counter)
                for _ in range(out - board.held(view.player, counter)):
                    rival = (view.player + 1 + self.chance.below(players - 1)) % players
                    board.counters[counter * players + rival] += 1
        self.state.note_finishers(True)
