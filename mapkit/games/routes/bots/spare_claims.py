"""Tracks worth claiming outside a plan: for spare trains, on the last turn, or to block."""

from mapkit.games.routes.bots.card_needs import CardNeeds
from mapkit.games.routes.bots.plan import Plan
from mapkit.games.routes.bots.time_left import TimeLeft
from mapkit.games.routes.engine.codes import NO_ACTION, NOTHING
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView


class SpareClaims:
    """Worths are in tenths of a point."""

    def __init__(
        self, tables: Tables, plan: Plan, card_needs: CardNeeds, time_left: TimeLeft
    ) -> None:
        self.tables, self.plan, self.card_needs, self.time_left = (
            tables,
            plan,
            card_needs,
            time_left,
        )
        self.network = Network(tables)
        self.best_rate = 0

    def best_spare(self, view: RouteView) -> int:
        """The track that pays most for the turns it takes, or NOTHING. Sets `best_rate`."""
        tables, tracks, card_needs = self.tables, self.tables.tracks, self.card_needs
        self.network.load(view.board, view.player)
        choice, best = NOTHING, 0
        for track in range(tracks.count):
            length = tracks.length[track]
            if (view.board.open_to[track] >> view.player) & 1 and length <= self.time_left.trains:
                wild = card_needs.spare[tables.locomotive] if tracks.wild[track] else 0
                missing = max(0, card_needs.shortfall(track) - wild)
                time = 100 + 90 * missing
                # Trains and cards that are spent here cannot be spent on a better track.
                rate = 1 + 10_000 * max(0, self._worth(track)) // (time + 25 * length)
                if time > self.time_left.time_left:
                    rate = 1 + rate // 8
                if rate + self.plan.whim[track] > best:
                    choice, best = track, rate + self.plan.whim[track]
        self.best_rate = best // 100
        return choice

    def _worth(self, track: int) -> int:
        tracks = self.tables.tracks
        worth = 10 * tracks.points[track]
        return (
            worth
            + self._end_worth(tracks.first[track], tracks.length[track])
            + self._end_worth(tracks.second[track], tracks.length[track])
        )

    def _end_worth(self, node: int, length: int) -> int:
        places, prizes = self.tables.places, self.tables.prizes
        degree = self.network.degree[node]
        if degree == 0:
            return 10 * prizes.marked_city if places.marked[places.city_of_node[node]] else 0
        # A track at a loose end lengthens the longest path; one in mid-line seldom does.
        return prizes.longest_path * length * (6 if degree & 1 else 1) // 10

    def last_claim(self, view: RouteView) -> int:
        """The claim that gains most at once, or NO_ACTION."""
        tracks, network = self.tables.tracks, self.network
        network.load(view.board, view.player)
        choice, best, before = NO_ACTION, 0, self._ticket_points(view)
        for track in range(tracks.count):
            action = self._any_claim(view, track)
            if action != NO_ACTION:
                worth = self._worth(track)
                joined = network.join(track)
                if joined != NOTHING:
                    worth += 10 * (self._ticket_points(view) - before)
                    network.part(joined)
                worth += self._line_worth(view, track)
                if tracks.reveal[track]:
                    worth = worth * 2 // 3
                if worth + self.plan.whim[track] > best:
                    choice, best = action, worth + self.plan.whim[track]
        return choice

    def _line_worth(self, view: RouteView, track: int) -> int:
        lines, pair, worth = self.tables.lines, self.tables.tracks.pair[track], 0
        for place in range(lines.through_pair.start[pair], lines.through_pair.start[pair + 1]):
            line = lines.through_pair.items[place]
            owned = view.board.stretches_owned[line * self.tables.players + view.player]
            if owned + 1 == lines.pairs.start[line + 1] - lines.pairs.start[line]:
                worth += 10 * lines.award(line, view.board.finished_count(line))
        return worth

    def _ticket_points(self, view: RouteView) -> int:
        journeys, points = self.tables.journeys, 0
        for place in range(view.seat.ticket_count):
            goal = self.network.goal_reached(view.seat.tickets[place])
            if goal != NOTHING:
                points += journeys.goal_points[goal] + journeys.penalty[view.seat.tickets[place]]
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
                    tracks.length[track] <= min(3, spare_trains)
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
