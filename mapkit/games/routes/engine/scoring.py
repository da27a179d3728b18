# cython: boundscheck=False
"""The final score, and who wins."""

from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import (
    EACH_NETWORK,
    FIRST,
    NOTHING,
    ROUTES,
    TICKETS_LOST,
    TICKETS_WON,
)
from mapkit.games.routes.engine.counting import Counting
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros


class Score:
    """One player's points by their source, and the counts behind them."""

    def __init__(self, tables: Tables) -> None:
        self.points = zeros(tables.sources)
        # By award.
        self.counts = zeros(len(tables.awards))
        self.won = zeros(len(tables.awards))
        # By place among the player's tickets, and by city with a station.
        self.goal_reached = zeros(tables.journeys.count)
        self.borrowed_at = zeros(tables.places.cities)
        self.total = self.station_gain = 0
        self.path_is_exact = self.stations_are_exact = True


class Scorer:
    def __init__(self, tables: Tables, board: Board, seats: list[Seat]) -> None:
        self.tables, self.board, self.seats = tables, board, seats
        self.counting = Counting(tables)
        self.scores = [Score(tables) for _ in seats]
        self.winners: list[int] = []

    def note_finishers(self, first: int, players: int) -> None:
        """Add, to each award with an order, those of the next players who have reached its mark."""
        for step in range(players):
            player = (first + step) % self.tables.players
            self.counting.begin(self.board, player, self.seats[player])
            for award in self.tables.ordered_awards:
                is_new = self.board.place_in_order(award.number, player) == NOTHING
                if is_new and self.counting.count(award) >= award.mark:
                    self.board.finish(award.number, player)

    def score(self) -> None:
        tables = self.tables
        for player in range(tables.players):
            self._count(self.scores[player], player)
        for player in range(tables.players):
            self._add_up(self.scores[player], player)
        self.winners = [0]
        for player in range(1, tables.players):
            lead = self._lead(self.scores[player], self.scores[self.winners[0]])
            if lead > 0:
                self.winners = [player]
            elif lead == 0:
                self.winners.append(player)

    def lead_of(self, player: int) -> int:
        """In half points, how far ahead of the best rival; a tie that is won counts 1."""
        own, best = self.scores[player], -(2**40) if self.tables.players > 1 else 0
        for rival in self.scores:
            best = best if rival is own else max(best, rival.total)
        return 2 * (own.total - best) or (1 if player in self.winners else -1)

    def _count(self, score: Score, player: int) -> None:
        tables, counting, seat = self.tables, self.counting, self.seats[player]
        for source in range(tables.sources):
            score.points[source] = self.board.rule_points[source * tables.players + player]
        score.points[ROUTES] = self.board.route_points[player]
        counting.begin(self.board, player, seat)
        for award in tables.awards:
            count = score.counts[award.number] = counting.count(award)
            by_network = award.within == EACH_NETWORK
            score.won[award.number] = (
                counting.networks_paid if by_network else award.paid_for(count)
            )
        counting.judge_tickets()
        for place in range(seat.ticket_count):
            goal = score.goal_reached[place] = counting.goal_reached[place]
            source = TICKETS_LOST if goal == NOTHING else TICKETS_WON
            score.points[source] += tables.journeys.score(seat.tickets[place], goal)
        borrowing = counting.borrowing
        score.path_is_exact = counting.is_exact
        score.stations_are_exact, score.station_gain = borrowing.exact, borrowing.gain
        for station in range(borrowing.count):
            score.borrowed_at[borrowing.cities[station]] = borrowing.borrowed[station]

    def _add_up(self, score: Score, player: int) -> None:
        for award in self.tables.awards:
            if award.source != NOTHING:
                score.won[award.number] = self._won(award, score, player)
                score.points[award.source] += score.won[award.number]
        score.total = 0
        for source in range(self.tables.sources):
            score.total += score.points[source]

    def _won(self, award: AwardTable, score: Score, player: int) -> int:
        if self._is_barred(award, player):
            return 0
        if award.by_place and self._takes_a_place(award, player):
            ahead = 0
            for other in range(self.tables.players):
                ahead += self._takes_a_place(award, other) and self._is_ahead(award, other, player)
            return award.prize(ahead)
        return award.none if score.counts[award.number] == 0 else score.won[award.number]

    def _is_barred(self, award: AwardTable, player: int) -> bool:
        return award.unless != NOTHING and self.board.held(player, award.unless) > 0

    def _takes_a_place(self, award: AwardTable, player: int) -> bool:
        if self._is_barred(award, player):
            return False
        if award.payout == FIRST:
            return self.board.place_in_order(award.number, player) != NOTHING
        score = self.scores[player]
        return award.is_ranked(score.counts[award.number])

    def _is_ahead(self, award: AwardTable, player: int, other: int) -> bool:
        score, rival = self.scores[player], self.scores[other]
        lead = score.counts[award.number] - rival.counts[award.number]
        if not award.has_order or (lead and award.payout != FIRST):
            return lead > 0
        place = self.board.place_in_order(award.number, player)
        rivals_place = self.board.place_in_order(award.number, other)
        return place != NOTHING and (rivals_place == NOTHING or place < rivals_place)

    def _lead(self, score: Score, rival: Score) -> int:
        """By how much a player is ahead, on the first measure that tells the two apart."""
        lead, tie_breaks = score.total - rival.total, self.tables.tie_breaks
        for step in range(tie_breaks.count):
            award = tie_breaks.items[tie_breaks.start[step]]
            if lead == 0 and tie_breaks.items[tie_breaks.start[step] + 1]:
                lead = score.won[award] - rival.won[award]
            elif lead == 0:
                lead = score.counts[award] - rival.counts[award]
        return lead
