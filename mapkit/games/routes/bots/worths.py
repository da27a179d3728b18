# cython: boundscheck=False
"""What one more of each count is worth at the present standing, and so each track and city.

Worths are in tenths of a point. Nothing here knows a rule by name: only arms, payouts and effects.
"""

from mapkit.games.routes.bots.fixed_worths import fixed_worths
from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.codes import (
    ALL,
    BY_RANK,
    COUNTERS,
    DRAW,
    FIRST,
    GAIN,
    JOINED,
    KINDS_HELD,
    NOTHING,
    PATH,
    POINTS,
    TOUCHED,
    TRACKS,
    TRAINS_LEFT,
)
from mapkit.games.routes.engine.counting import Counting
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import zeros

CARD_WORTH = 12
TRAIN_WORTH = 22
MOST_WORTH = 5_000
FURTHEST_LOOK = 24
# A plan reaches many cities anyway, so what they bring only tips the choice of its way.
MOST_LEAN = 12


class Worths:
    def __init__(self, tables: Tables, is_blind: bool) -> None:
        fixed, counters = fixed_worths(tables, is_blind), tables.counters.count
        self.tables, self.is_blind = tables, is_blind
        self.goals, self.by_standing, self.usual = fixed.goals, fixed.by_standing, fixed.usual
        self.path_prize, self.station = fixed.path_prize, fixed.station
        self.completing, self.loss = fixed.completing, fixed.loss
        self.problems, self.tours, self.wants_tours = fixed.problems, fixed.tours, fixed.wants_tours
        # Without such rules, all that follows stays 0, and costs no time.
        self.is_live = bool(self.by_standing) or (tables.has_effects and not is_blind)
        self.counting, self.network = Counting(tables), Network(tables)
        self.counts = zeros(len(tables.awards) * tables.players)
        self.unit = zeros(len(tables.awards))
        self.counter = zeros(counters)
        self.city = zeros(tables.places.cities)
        # All that claiming a track brings beyond its route points, with the cities at its ends.
        self.track = zeros(tables.tracks.count)
        # What cities and tracks bring only if they are joined to the player's network.
        self.joined_city = zeros(tables.places.cities)
        self.on_the_way = zeros(tables.tracks.count)
        self.at_the_rim = zeros(tables.tracks.count)
        self.tolls = zeros(counters)
        self.spaces = 1
        for track in range(self.tables.tracks.count):
            self.spaces += self.tables.tracks.length[track]
            for counter in range(self.tables.counters.count):
                self.tolls[counter] += self.tables.effects.toll(track, counter, -1)
        self.player = 0
        self.claims_seen = NOTHING

    def update(self, view: RouteView) -> None:
        self.board, self.player = view.board, view.player
        if self.is_live and view.board.claims != self.claims_seen:
            self.claims_seen = view.board.claims
            self.value_counters(view)
            self._value_cities()
            for track in range(self.tables.tracks.count):
                is_open = view.board.is_open(track, view.player)
                self.track[track] = self._bounded(self._track_worth(track)) if is_open else 0
            for award in self.by_standing:
                self._add_to_tracks(award)

    def value_counters(self, view: RouteView) -> None:
        tables = self.tables
        self.board, self.player = view.board, view.player
        for player in range(tables.players):
            self.counting.begin(view.board, player, None)
            for award in self.by_standing:
                is_known = player == self.player or not award.is_secret
                count = self.counting.count(award) if is_known else self._guess(award)
                self.counts[award.number * tables.players + player] = count
        for award in self.by_standing:
            self.unit[award.number] = 0 if self._is_barred(award) else self._unit_worth(award)
        for counter in range(tables.counters.count):
            self.counter[counter] = self._counter_worth(counter)
        for counter in range(0 if self.is_blind else tables.counters.count):
            self.counter[counter] = self._bounded(self.counter[counter] + self._need_of(counter))

    def _bounded(self, worth: int) -> int:
        return max(-MOST_WORTH, min(worth, MOST_WORTH))

    def _is_barred(self, award: AwardTable) -> bool:
        return award.unless != NOTHING and self.board.held(self.player, award.unless) > 0

    def own_count(self, award: AwardTable) -> int:
        return self.counts[award.number * self.tables.players + self.player]

    def _guess(self, award: AwardTable) -> int:
        """A rival's secret count, if the rivals have shared evenly all that has left the stock."""
        counters, count = self.tables.counters, 0
        for counter in range(counters.count):
            out = counters.supply[counter] - self.board.left(counter)
            each = (out - self.board.held(self.player, counter)) // (self.tables.players - 1)
            count += award.weight[counter] * (each if award.arm == COUNTERS else min(each, 1))
        return count

    def _unit_worth(self, award: AwardTable) -> int:
        tables, own = self.tables, self.own_count(award)
        # In tenths, how far the count should still move.
        to_come = self.usual[award.number] * self.board.trains[self.player] // tables.trains
        if award.payout == BY_RANK:
            worth = self._rank_worth(award, own, to_come)
        elif award.payout == FIRST:
            worth = self._race_worth(award, own, to_come)
        else:
            worth = self._best_slope(award, own, min(2 + to_come // 6, FURTHEST_LOOK))
        if own == 0 and not award.rank_zero:
            worth -= 100 * award.none // (10 + to_come // 2)
        return self._bounded(worth)

    def _best_slope(self, award: AwardTable, own: int, reach: int) -> int:
        """The most that each of the next few brings; where all cost points, what they cost."""
        now, best = award.paid_for(own), 0
        for more in range(1, reach + 1):
            best = max(best, 10 * (award.paid_for(own + more) - now) // more)
        return best if best else 10 * (award.paid_for(own + reach) - now) // reach

    def _rank_worth(self, award: AwardTable, own: int, to_come: int) -> int:
        """The step between two places, by the chance that one more is what passes each rival."""
        players, chance = self.tables.players, 0
        spread = 12 + to_come // 2
        for rival in range(players):
            gap = 10 * (self.counts[award.number * players + rival] - own)
            if rival != self.player:
                chance += 5_000 * spread // (spread * spread + gap * gap)
        step = (award.prize(0) - award.prize(max(1, players - 1))) * 10 // max(1, players - 1)
        return step * chance // 1_000

    def _race_worth(self, award: AwardTable, own: int, to_come: int) -> int:
        players, needed, ahead = self.tables.players, award.at_least - own, 0
        is_done = self.board.place_in_order(award.number, self.player) != NOTHING
        if is_done or needed <= 0 or 10 * needed > 20 + 4 * to_come:
            return 0
        for rival in range(players):
            ahead += 2 * (self.counts[award.number * players + rival] - own) > needed + 1
        return 8 * award.prize(max(ahead, self.board.finished_count(award.number))) // needed

    def _counter_worth(self, counter: int) -> int:
        worth, is_first = 0, self.board.held(self.player, counter) == 0
        for award in self.by_standing:
            if award.arm == COUNTERS or (award.arm == KINDS_HELD and is_first):
                worth += award.weight[counter] * self.unit[award.number]
        for award in self.tables.awards:
            if award.unless == counter and is_first and not self.is_blind:
                usual = max(award.at_least, self.own_count(award), self.usual[award.number] // 10)
                worth -= 6 * award.prize(0) if award.by_place else 10 * award.paid_for(usual)
        return self._bounded(worth)

    def _need_of(self, counter: int) -> int:
        """What a counter is worth beyond its points, as tolls ahead come near to what is held."""
        if self.tolls[counter] == 0:
            return 0
        held, instead = self.board.held(self.player, counter), self.tables.counters.instead[counter]
        ahead = self.tolls[counter]
        ahead = ahead * self.board.trains[self.player] * 100 // self.spaces
        pressure = min(120, ahead // (held + 1))
        if instead == NOTHING:
            worth = min(TRAIN_WORTH * self.spaces // (10 * self.tolls[counter]), 60)
        else:
            worth = max(0, -self.counter[instead]) // (6 + held // 2)
        return worth * pressure * pressure // 10_000

    def _value_cities(self) -> None:
        """A city is worth its group's next unit, until a track touches the group."""
        for city in range(self.tables.places.cities):
            self.city[city] = self.joined_city[city] = 0
        self.network.load(self.board, self.player)
        for award in self.by_standing:
            groups = award.groups
            for group in range(groups.count if award.arm == TOUCHED else 0):
                first, last, touched = groups.start[group], groups.start[group + 1], 0
                for member in range(first, last):
                    touched += self.network.touches(groups.items[member], NOTHING)
                worth = 0 if touched else self.unit[award.number]
                if award.weight[group] > 1 and touched < last - first:
                    worth += self.unit[award.number] // (last - first - touched)
                for member in range(first, last if worth else first):
                    if self.network.touches(groups.items[member], NOTHING):
                        continue
                    if award.within == ALL:
                        self.city[groups.items[member]] += worth
                    else:
                        self.joined_city[groups.items[member]] += worth

    def _track_worth(self, track: int) -> int:
        tables, board, effects = self.tables, self.board, self.tables.effects
        one = tables.places.city_of_node[tables.tracks.first[track]]
        other = tables.places.city_of_node[tables.tracks.second[track]]
        # Two claims often touch a city on the way through it.
        worth = (self.city[one] + self.city[other]) * 2 // 3
        joined = self.joined_city[one] + self.joined_city[other]
        if tables.is_shared_while(track, board.lasting):
            worth = joined = 0
        self.on_the_way[track] = min(joined // 4, MOST_LEAN)
        self.at_the_rim[track] = 0 if self._is_apart(track) else joined
        if self.is_blind:
            return worth
        for row in range(effects.of_track.start[track], effects.of_track.start[track + 1]):
            if effects.applies(row, board.lasting):
                worth += self._row_worth(row, track)
        if tables.counters.offers[track]:
            worth += self._best_of(tables.counters.offers[track], NOTHING)
        if tables.counters.in_bag:
            worth += self._best_of(-1, one) + self._best_of(-1, other)
        return worth

    def _is_apart(self, track: int) -> bool:
        network, tracks = self.network, self.tables.tracks
        return network.degree[tracks.first[track]] + network.degree[tracks.second[track]] == 0

    def _is_at_loose_end(self, track: int) -> bool:
        network, tracks = self.network, self.tables.tracks
        return (network.degree[tracks.first[track]] | network.degree[tracks.second[track]]) & 1 == 1

    def _row_worth(self, row: int, track: int) -> int:
        effects, board = self.tables.effects, self.board
        kind, quantity, counter = effects.kind[row], effects.quantity[row], effects.counter[row]
        if kind in (POINTS, DRAW):
            return quantity * (10 if kind == POINTS else CARD_WORTH)
        if counter == NOTHING:
            return 0
        if kind == GAIN:
            return min(quantity, board.stock[counter]) * self.counter[counter]
        instead = self.tables.counters.instead[counter]
        is_short = board.held(self.player, counter) < effects.toll(track, counter, board.lasting)
        if is_short and instead != NOTHING:
            return self.counter[instead]
        return -quantity * self.counter[counter]

    def _best_of(self, counters: int, city: int) -> int:
        """The worth of the best among some counters in the stock, or on a city."""
        best = self.best_counter(counters, city)
        return 0 if best == NOTHING else self.counter[best]

    def best_counter(self, counters: int, city: int) -> int:
        best = NOTHING
        for counter in range(self.tables.counters.count):
            left = (
                self.board.stock[counter]
                if city == NOTHING
                else self.board.tokens_at(city, counter)
            )
            is_better = best == NOTHING or self.counter[counter] > self.counter[best]
            if (counters >> counter) & 1 and left and is_better:
                best = counter
        return best

    def _add_to_tracks(self, award: AwardTable) -> None:
        tables, tracks, unit = self.tables, self.tables.tracks, self.unit[award.number]
        if award.arm not in (TRACKS, PATH, TRAINS_LEFT) or unit == 0:
            return
        if award.arm == PATH:
            self.network.load_some(self.board, self.player, award)
        for track in range(tracks.count):
            if award.arm == TRAINS_LEFT:
                worth = -unit * self.board.trains_due[track]
            elif tables.is_shared_while(track, self.board.lasting):
                worth = 0
            else:
                worth = (
                    unit * award.weight[track] * (tracks.length[track] if award.arm == PATH else 1)
                )
                if (award.arm == PATH or award.within != ALL) and self._is_apart(track):
                    self.on_the_way[track] = self._bounded(self.on_the_way[track] + worth // 2)
                    worth = 0
                elif award.arm == PATH and not self._is_at_loose_end(track):
                    worth //= 4
            self.track[track] = self._bounded(self.track[track] + worth)
        if award.arm == PATH:
            self.network.load(self.board, self.player)

    def goal_prize(self, award: AwardTable, ahead: int) -> int:
        """The points for reaching one of an award's goals, behind `ahead` rivals in a race."""
        if self._is_barred(award):
            return 0
        if award.groups.count > 1 and award.arm != JOINED:
            return self.unit[award.number] // 10
        if award.payout == FIRST:
            return award.prize(max(ahead, self.board.finished_count(award.number))) - award.none
        return (award.prize(0) if award.by_place else award.paid_for(1)) - award.none
