# cython: boundscheck=False
"""Tracks worth claiming outside a plan: for spare trains, on the last turn, or to block."""

from mapkit.games.routes.bots.card_needs import CardNeeds
from mapkit.games.routes.bots.goals import Goals
from mapkit.games.routes.engine.codes import NO_ACTION, NOTHING
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView


class SpareClaims:
    """Worths are in tenths of a point."""

    def __init__(self, tables: Tables, goals: Goals, card_needs: CardNeeds) -> None:
        self.tables, self.goals, self.card_needs = tables, goals, card_needs
        self.plan, self.time_left = self.goals.plan, self.goals.time_left
        self.worths = self.goals.worths
        self.network = Network(tables)
        self.best_rate = 0

    def best_spare(self, view: RouteView) -> int:
        """The track that pays most for the turns it takes, or NOTHING. Sets `best_rate`."""
        tables, tracks, card_needs = self.tables, self.tables.tracks, self.card_needs
        self.network.load(view.board, view.player)
        style, choice, best = self.plan.style, NOTHING, 0
        for track in range(tracks.count):
            length, is_open = tracks.length[track], (view.board.open_to[track] >> view.player) & 1
            if is_open and view.board.trains_due[track] <= self.time_left.trains:
                if tables.effects.has_tolls and not view.board.can_pay_tolls(track, view.player):
                    continue
                wild = card_needs.spare[tables.locomotive] if tracks.wild[track] else 0
                missing = max(0, card_needs.shortfall(track) - wild)
                time, worth = 100 + style.spare_card_time * missing, self._worth(view, track)
                if worth < 0:
                    continue
                if self.time_left.trains - view.board.trains_due[track] <= tables.last_trains:
                    worth += style.ending_worth
                # Trains and cards that are spent here cannot be spent on a better track.
                rate = 1 + 10_000 * worth // (time + style.spare_train_time * length)
                if time > self.time_left.time_left:
                    rate = 1 + rate // 8
                if rate + self.plan.whim[track] > best:
                    choice, best = track, rate + self.plan.whim[track]
        self.best_rate = best // 100
        return choice

    def _worth(self, view: RouteView, track: int) -> int:
        tracks, worth = self.tables.tracks, self.worths.track[track] + self.worths.at_the_rim[track]
        if self.tables.is_shared_while(track, view.board.lasting) and not self.worths.is_blind:
            return worth
        worth += 10 * tracks.points[track] + self._end_worth(
            tracks.first[track], tracks.length[track]
        )
        return worth + self._end_worth(tracks.second[track], tracks.length[track])

    def _end_worth(self, node: int, length: int) -> int:
        """A track at a loose end lengthens the longest path; one in mid-line seldom does."""
        degree, weight = self.network.degree[node], self.plan.style.path_weight
        return (
            self.worths.path_prize * length * weight // (100 if degree & 1 else 600)
            if degree
            else 0
        )

    def last_claim(self, view: RouteView) -> int:
        """The claim that gains most at once, or NO_ACTION."""
        tracks, network = self.tables.tracks, self.network
        network.load(view.board, view.player)
        network.join_shared(view.board)
        choice, best, before = NO_ACTION, 0, self._ticket_points(view)
        for track in range(tracks.count):
            action = self._any_claim(view, track)
            if action != NO_ACTION:
                worth = self._worth(view, track)
                joined = network.join(track)
                if joined != NOTHING:
                    worth += 10 * (self._ticket_points(view) - before)
                    network.part(joined)
                worth += self.goals.completing_worth(view, track)
                if tracks.reveal[track]:
                    worth = worth * 2 // 3
                if worth + self.plan.whim[track] > best:
                    choice, best = action, worth + self.plan.whim[track]
        return choice

    def _ticket_points(self, view: RouteView) -> int:
        journeys, points = self.tables.journeys, 0
        for place in range(view.seat.ticket_count):
            goal = self.network.goal_reached(view.seat.tickets[place])
            if goal != NOTHING:
                points += journeys.goal_points[goal] + self.worths.loss[view.seat.tickets[place]]
        return points

    def _any_claim(self, view: RouteView, track: int) -> int:
        if view.board.is_open(track, view.player):
            for color in range(self.tables.colors + 1):
                action = view.cheapest_claim(track, color)
                if action != NO_ACTION:
                    return action
        return NO_ACTION

    def longest_claim(self, view: RouteView) -> int:
        """Whatever uses up the most cards, for when there are none left to draw."""
        choice, longest = NO_ACTION, 0
        for track in range(self.tables.tracks.count):
            length = 10 * self.tables.tracks.length[track] + self.plan.whim[track]
            if length > longest:
                action = self._any_claim(view, track)
                if action != NO_ACTION:
                    choice, longest = action, length
        return choice

    def block(self, view: RouteView, spare_trains: int) -> int:
        """A claim on a short track that would join two of an opponent's networks, or NO_ACTION."""
        tracks, network = self.tables.tracks, self.network
        choice, best = NO_ACTION, NOTHING
        for player in range(self.tables.players):
            if player == view.player:
                continue
            network.load(view.board, player)
            for track in range(tracks.count):
                one, other = tracks.first[track], tracks.second[track]
                if (
                    view.board.trains_due[track] <= min(3, spare_trains)
                    and self.plan.whim[track] > best
                    and network.degree[one]
                    and network.degree[other]
                    and network.root(one) != network.root(other)
                    and self._shuts_pair(view, track, player)
                ):
                    action = self._any_claim(view, track)
                    if action != NO_ACTION:
                        choice, best = action, self.plan.whim[track]
        return choice

    def _shuts_pair(self, view: RouteView, track: int, player: int) -> bool:
        tracks = self.tables.tracks
        pair, ways = tracks.pair[track], 0
        for place in range(tracks.of_pair.start[pair], tracks.of_pair.start[pair + 1]):
            ways += view.board.is_open(tracks.of_pair.items[place], player)
        return ways == 1 or tracks.pair_closes[pair] != 0
