# cython: boundscheck=False
"""The tracks that a bot means to claim: one network, grown a journey at a time."""

from mapkit.games.routes.bots.router import Router
from mapkit.games.routes.bots.style import Style
from mapkit.games.routes.bots.worths import Worths
from mapkit.games.routes.engine.codes import (
    ALL_STOCKS,
    ANY_COLOR,
    CLOSED,
    EVERYONE,
    NOBODY,
    NOTHING,
    SHARED,
)
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import Chance, zeros

DEAREST = 100_000
# The share of what a player holds to pay tolls with, when it is all of it.
WHOLE_PURSE = 1_000


class Plan:
    """A stack of tracks. An opponent's track in it stands for a station that will borrow it."""

    def __init__(self, tables: Tables, style: Style) -> None:
        count = tables.tracks.count
        self.tables, self.style = tables, style
        self.cost_weight = style.ticket_cost_weight + style.duel_cost_weight * (tables.players == 2)
        self.router = Router(tables)
        self.worths = Worths(tables, style.is_blind)
        self.list_price = zeros(count)
        self.price = zeros(count)
        self.is_borrowed = zeros(count)
        self.is_lent = zeros(count)
        # A slight liking, new each game, so that no tie is settled by the order of the map file.
        self.whim = zeros(count)
        self.toll_share = zeros(count)
        self.tracks = zeros(count)
        self.size = self.trains = self.cost = self.stations = self.tolls = 0
        self.trains_allowed = self.stations_allowed = 0
        self._set_list_prices(ALL_STOCKS)

    def _set_list_prices(self, lasting: int) -> None:
        self.priced_while = lasting
        for track in range(self.tables.tracks.count):
            self.list_price[track] = self._list_price(track)

    def new_game(self, chance: Chance) -> None:
        self.worths.claims_seen = NOTHING
        for track in range(self.tables.tracks.count):
            self.is_lent[track] = False
            self.whim[track] = chance.below(self.style.whims)

    def _list_price(self, track: int) -> int:
        tables, tracks, style = self.tables, self.tables.tracks, self.style
        cards, points = tracks.length[track], tracks.points[track]
        if not style.is_blind:
            cards = tables.cards_while(track, self.priced_while)
            points = 0 if tables.is_shared_while(track, self.priced_while) else points
        price = style.train_price * cards + style.claim_price
        price -= (
            points * (style.points_weight + style.duel_points_weight * (tables.players == 2)) // 10
        )
        price += 6 * tracks.reveal[track] + 10 * tracks.locomotives[track]
        if not tracks.wild[track] or cards > 6:
            price += cards * cards // 2
        color = tracks.color[track]
        if color != ANY_COLOR and tables.card_counts[color] < cards:
            price += 40 * cards
        return max(8, min(price, DEAREST))

    def begin(self, view: RouteView) -> None:
        """Empty the plan, and price every track as things stand."""
        tables, tracks, board = self.tables, self.tables.tracks, view.board
        self.size = self.trains = self.cost = self.stations = self.tolls = 0
        self.board, self.trains_allowed = board, board.trains[view.player]
        if tables.effects.can_lapse and board.lasting != self.priced_while:
            self._set_list_prices(board.lasting)
        self.stations_allowed = tables.stations - board.stations_built[view.player]
        for track in range(tracks.count):
            owner, price = board.owner[track], CLOSED
            self.is_borrowed[track] = False
            if (
                owner == view.player
                or self.is_lent[track]
                or (owner == EVERYONE and not self.style.is_blind)
            ):
                price = SHARED
            elif (board.open_to[track] >> view.player) & 1:
                can_pay = not tables.effects.has_tolls or board.can_pay_tolls(track, view.player)
                if board.trains_due[track] <= self.trains_allowed and can_pay:
                    price = self._price_with_hand(view, track)
                    if tables.effects.has_tolls and not self.style.is_blind:
                        self.toll_share[track] = self._toll_share(view, track)
            elif owner >= 0 and self.stations_allowed and self.station_site(view, track) >= 0:
                self.is_borrowed[track] = True
                price = 45 + max(0, 10 * self.worths.station) + self.style.claim_price
                price += self.whim[track]
            self.price[track] = self.router.price[track] = price

    def lean_toward_ends(self, view: RouteView) -> None:
        """A track at a loose end of the player's own lengthens their longest path."""
        tracks, lean = self.tables.tracks, self.worths.path_prize * self.style.path_lean // 100
        for node in range(self.tables.places.node_count if lean > 0 else 0):
            degree = 0
            for place in range(tracks.at_node.start[node], tracks.at_node.start[node + 1]):
                degree += view.board.owner[tracks.at_node.items[place]] == view.player
            for place in range(
                tracks.at_node.start[node], tracks.at_node.start[node + 1] if degree & 1 else 0
            ):
                self.discount(tracks.at_node.items[place], lean)

    def _price_with_hand(self, view: RouteView, track: int) -> int:
        tracks = self.tables.tracks
        held = 1 if tracks.color[track] == ANY_COLOR else view.seat.cards[tracks.color[track]]
        discount = min(held, tracks.length[track]) * self.style.held_card_discount
        discount += (
            (self.worths.track[track] + self.worths.on_the_way[track])
            * self.style.rule_weight
            // 100
        )
        return max(4, self.list_price[track] - discount) + self.whim[track]

    def _toll_share(self, view: RouteView, track: int) -> int:
        """The part of a purse that a track takes, of the tolls that no loan stands in for."""
        tables, board, share = self.tables, view.board, 0
        for counter in range(tables.counters.count):
            if self.worths.tolls[counter] and tables.counters.instead[counter] == NOTHING:
                net = tables.effects.toll(track, counter, board.lasting)
                net -= tables.effects.gives(track, counter, board.lasting)
                share += max(
                    -WHOLE_PURSE, WHOLE_PURSE * net // max(1, board.held(view.player, counter))
                )
        return share

    def discount(self, track: int, amount: int) -> None:
        if SHARED < self.price[track] < CLOSED and not self.is_borrowed[track]:
            self.price[track] = self.router.price[track] = max(4, self.price[track] - amount)

    def station_site(self, view: RouteView, track: int) -> int:
        """A free city at either end of a track, or NOTHING."""
        cities, tracks = self.tables.places, self.tables.tracks
        city, other = (
            cities.city_of_node[tracks.first[track]],
            cities.city_of_node[tracks.second[track]],
        )
        if view.board.station_owner[other] == NOBODY and (
            view.board.station_owner[city] != NOBODY or (self.whim[track] + view.player) & 1
        ):
            city = other
        return city if view.board.station_owner[city] == NOBODY else NOTHING

    def add(self, track: int) -> None:
        if self.router.price[track] == SHARED:
            return
        self.tracks[self.size] = track
        self.size += 1
        self._count(track, 1)
        self.router.price[track] = SHARED

    def rewind(self, size: int) -> None:
        while self.size > size:
            self.size -= 1
            track = self.tracks[self.size]
            self._count(track, -1)
            self.router.price[track] = self.price[track]

    def _count(self, track: int, sign: int) -> None:
        self.cost += sign * self.price[track]
        if self.is_borrowed[track]:
            self.stations += sign
        else:
            self.trains += sign * self.trains_for(track)
            self.tolls += sign * self.toll_share[track]

    def fits(self) -> bool:
        has_pieces = self.trains <= self.trains_allowed and self.stations <= self.stations_allowed
        return has_pieces and self.tolls <= WHOLE_PURSE

    def trains_for(self, track: int) -> int:
        return (
            self.tables.tracks.length[track]
            if self.style.is_blind
            else self.board.trains_due[track]
        )

    def join(self, origin: int, goal: int) -> bool:
        """Add the cheapest way between two places, if there is one that the pieces allow."""
        size = self.size
        found = self.add_path(origin, goal)
        if found and not self.fits():
            # The cheapest way may be long, or borrow too much; try the one with the fewest trains.
            borrowed_too_much = self.stations > self.stations_allowed
            self.rewind(size)
            found = self._add_shortest_path(origin, goal, borrowed_too_much) and self.fits()
        if not found:
            self.rewind(size)
        return found

    def add_path(self, origin: int, goal: int) -> bool:
        return self._add_way_to(self.router.between(origin, goal))

    def reach(self, place: int) -> bool:
        """Add the way to a place that the router's last full search found."""
        return self._add_way_to(self.router.nearest(place))

    def _add_way_to(self, node: int) -> bool:
        router = self.router
        while node != NOTHING and router.arrived_by[node] != NOTHING:
            self.add(router.arrived_by[node])
            node = router.before(node)
        return node != NOTHING

    def _add_shortest_path(self, origin: int, goal: int, without_stations: bool) -> bool:
        router, tracks = self.router, self.tables.tracks
        for track in range(tracks.count):
            if SHARED < router.price[track] < CLOSED:
                router.price[track] = (
                    max(2, 100 * self.trains_for(track) + self.toll_share[track]) + self.whim[track]
                )
                if self.is_borrowed[track]:
                    router.price[track] = CLOSED if without_stations else 250
        found = self.add_path(origin, goal)
        for track in range(tracks.count):
            if router.price[track] != SHARED:
                router.price[track] = self.price[track]
        return found

    def join_ticket(self, ticket: int) -> int:
        """Add the way to whichever of a ticket's goals pays best; return it, or NOTHING."""
        journeys = self.tables.journeys
        first, last = journeys.goals.start[ticket], journeys.goals.start[ticket + 1]
        before, stops, joined = self.size, journeys.stops, True
        # The stops come first, so that the way to the goal can run through them.
        for stop in range(stops.start[ticket], stops.start[ticket + 1]):
            joined = joined and (
                self.style.is_blind or self.join(journeys.origin[ticket], stops.items[stop])
            )
        choice, best, size, cost = first, -CLOSED, self.size, self.cost
        for goal in range(first, last if last - first > 1 else first):
            if self.join(journeys.origin[ticket], journeys.goals.items[goal]):
                gain = 10 * journeys.goal_points[goal] - self.weighed(self.cost - cost)
                if gain > best:
                    choice, best = goal, gain
                self.rewind(size)
        if joined and self.join(journeys.origin[ticket], journeys.goals.items[choice]):
            return choice
        self.rewind(before)
        return NOTHING

    def weighed(self, cost: int) -> int:
        """A building cost, as it counts against the points that it wins."""
        return cost * self.cost_weight // 100
