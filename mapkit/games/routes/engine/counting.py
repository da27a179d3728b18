# cython: boundscheck=False
"""Counts what an award counts, for one player. Each arm reads the award's weights and groups."""

from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import (
    ALL,
    COMPLETED,
    COUNTERS,
    FAILED,
    HELD,
    JOINED,
    JOINED_TWICE,
    KINDS_HELD,
    NOTHING,
    OWNED,
    PATH,
    STATIONS_LEFT,
    TOUCHED,
    TRACKS,
    TRAINS_LEFT,
)
from mapkit.games.routes.engine.longest_path import LongestPath
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.stations import Borrowing
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros

# What the network holds: nothing yet, the player's own tracks, or all that serves their tickets.
UNLOADED, OWN, SERVING = range(3)


class Counting:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.network = Network(tables)
        self.path = LongestPath(tables, self.network)
        self.borrowing = Borrowing(tables, self.network)
        # By place among the player's tickets.
        self.goal_reached = zeros(tables.journeys.count)
        self.player = self.networks_paid = 0
        self.loaded = UNLOADED
        self.has_judged = False
        self.is_exact = True

    def begin(self, board: Board, player: int, seat: Seat | None) -> None:
        """Without their seat, a player holds no tickets."""
        self.board, self.player, self.seat = board, player, seat
        self.loaded, self.has_judged, self.is_exact = UNLOADED, False, True

    def count(self, award: AwardTable) -> int:
        arm = award.arm
        if arm in (TRACKS, TOUCHED):
            return self._by_network(award)
        if arm == PATH:
            return self._longest_path(award)
        if arm == OWNED:
            return self._groups_owned(award)
        if arm == JOINED:
            return self._joins_groups(award)
        if arm in (COMPLETED, FAILED, HELD, JOINED_TWICE):
            return self._tickets(award)
        if arm in (COUNTERS, KINDS_HELD):
            return self._counters(award)
        if arm == TRAINS_LEFT:
            return self.board.trains[self.player]
        if arm == STATIONS_LEFT:
            return self.tables.stations - self.board.stations_built[self.player]
        raise ValueError(f"arm {arm} counts nothing")

    def _load_own(self) -> None:
        if self.loaded != OWN:
            self.network.load(self.board, self.player)
            self.loaded = OWN

    def _by_network(self, award: AwardTable) -> int:
        """The whole count, or the best network's. Sets what the networks earn one by one."""
        network = self.network
        self._load_own()
        best = self.networks_paid = 0
        for node in range(self.tables.places.node_count if award.within != ALL else 0):
            if network.degree[node] and network.parent[node] == node:
                count = self._in_network(award, node)
                best = max(best, count)
                self.networks_paid += award.paid_for(count)
        return self._in_network(award, NOTHING) if award.within == ALL else best

    def _in_network(self, award: AwardTable, root: int) -> int:
        """Tracks count by their weight. A group of cities counts 1, or if whole, its weight."""
        network, groups, count = self.network, award.groups, 0
        for edge in range(network.edges if award.arm == TRACKS else 0):
            if root == NOTHING or network.root(network.arc_end[2 * edge]) == root:
                count += award.weight[network.track[edge]]
        for group in range(groups.count):
            touched = False
            for member in range(groups.start[group], groups.start[group + 1]):
                touched = touched or network.touches(groups.items[member], root)
            if touched:
                is_whole = award.weight[group] > 1 and self._holds_group(award, group, root)
                count += award.weight[group] if is_whole else 1
        return count

    def _holds_group(self, award: AwardTable, group: int, root: int) -> bool:
        """Whether one network, which is this one unless `root` is NOTHING, has all the cities."""
        network, groups, nodes = self.network, award.groups, self.tables.places.nodes
        city, last = groups.items[groups.start[group]], groups.start[group + 1]
        for spot in range(nodes.start[city], nodes.start[city + 1]):
            own, member = network.root(nodes.items[spot]), groups.start[group]
            if network.degree[nodes.items[spot]] and root in (NOTHING, own):
                while member < last and network.reaches(own, groups.items[member]):
                    member += 1
                if member == last:
                    return True
        return False

    def _longest_path(self, award: AwardTable) -> int:
        """Over the tracks that have a weight."""
        if award.counts_all:
            self._load_own()
        else:
            self.network.load_some(self.board, self.player, award)
            self.loaded = UNLOADED
        length = self.path.measure()
        self.is_exact = self.is_exact and self.path.exact
        return length

    def _groups_owned(self, award: AwardTable) -> int:
        """The groups of pairs in which the player owns a track of every pair."""
        groups, count = award.groups, 0
        for group in range(groups.count):
            member, last = groups.start[group], groups.start[group + 1]
            while member < last and self.board.holds_pair(groups.items[member], self.player):
                member += 1
            count += member == last
        return count

    def _joins_groups(self, award: AwardTable) -> int:
        """1 if one network reaches a city of every group."""
        network, groups = self.network, award.groups
        self._load_own()
        for node in range(self.tables.places.node_count if groups.count else 0):
            if network.degree[node] and network.parent[node] == node:
                group = 0
                while group < groups.count and self._reaches_group(award, group, node):
                    group += 1
                if group == groups.count:
                    return 1
        return 0

    def _reaches_group(self, award: AwardTable, group: int, root: int) -> bool:
        for member in range(award.groups.start[group], award.groups.start[group + 1]):
            if self.network.reaches(root, award.groups.items[member]):
                return True
        return False

    def judge_tickets(self) -> None:
        """Find the goal that each ticket reaches, with stations and shared tracks."""
        if self.has_judged or self.seat is None:
            return
        self._load_own()
        self.network.join_shared(self.board)
        self.borrowing.borrow(self.board, self.seat)
        self.loaded, self.has_judged = SERVING, True
        for place in range(self.seat.ticket_count):
            self.goal_reached[place] = self.network.goal_reached(self.seat.tickets[place])

    def _tickets(self, award: AwardTable) -> int:
        if self.seat is None:
            return 0
        journeys, arm, count = self.tables.journeys, award.arm, 0
        if arm != HELD:
            self.judge_tickets()
        if arm == JOINED_TWICE and self.loaded == UNLOADED:
            self._load_own()
        for place in range(self.seat.ticket_count):
            ticket, goal = self.seat.tickets[place], self.goal_reached[place]
            if not award.weight[ticket]:
                continue
            if arm == HELD or journeys.is_problem(ticket):
                count += 1
            elif goal == NOTHING:
                count += arm == FAILED
            elif arm == JOINED_TWICE:
                count += self.network.joins_twice(
                    journeys.origin[ticket], journeys.goals.items[goal]
                )
            else:
                count += arm == COMPLETED
        return count

    def _counters(self, award: AwardTable) -> int:
        count = 0
        for counter in range(self.tables.counters.count):
            held = self.board.held(self.player, counter) * award.weight[counter]
            count += held if award.arm == COUNTERS else min(held, 1)
        return count
