# cython: boundscheck=False
"""Adds the goals of awards to a plan, where their prizes pay for their tracks."""

from mapkit.games.routes.bots.plan import Plan
from mapkit.games.routes.bots.time_left import TimeLeft
from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.codes import CLOSED, EVERYONE, FIRST, NOTHING, OWNED, SHARED
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import zeros

GOALS_AT_ONCE = 3
# In tenths of a point, about what the same turns would bring on a spare track.
SPARE_TURN = 60


class Goals:
    """A goal is a group of pairs to own, groups of cities to join, a loop, or a single track."""

    def __init__(self, tables: Tables, plan: Plan, time_left: TimeLeft) -> None:
        self.tables, self.plan, self.time_left = tables, plan, time_left
        self.worths = self.plan.worths
        self.first_path = zeros(tables.tracks.count)
        self.kept_price = zeros(tables.tracks.count)

    def favour(self, view: RouteView) -> None:
        """Make tickets lean toward the groups of pairs that can still be won."""
        of_pair = self.tables.tracks.of_pair
        for award in self.worths.goals:
            groups = award.groups
            for group in range(groups.count if award.arm == OWNED else 0):
                first, last = groups.start[group], groups.start[group + 1]
                share = 5 * self._prize_for_owning(view, award, group) // (last - first)
                share = share if groups.count == 1 else share // 3
                for member in range(first, last if share > 0 else first):
                    pair = groups.items[member]
                    for place in range(of_pair.start[pair], of_pair.start[pair + 1]):
                        self.plan.discount(of_pair.items[place], share)

    def add(self, view: RouteView) -> None:
        for award in self.worths.goals:
            if award.arm == OWNED:
                self._try_owning(view, award)
            else:
                self._try_joining(view, award)
        if self.worths.wants_tours and self.plan.size == 0:
            self._try_tours(view)
        for _ in range(GOALS_AT_ONCE if self.worths.is_live else 0):
            self._try_best_track(view)
        if self.worths.is_live and self.plan.size == 0:
            self._try_best_city()

    def _keep_if_it_pays(self, size: int, cost: int, points: int) -> bool:
        plan = self.plan
        chance = self.time_left.chance(plan.trains, plan.size, 0) if plan.fits() else 0
        if chance >= 60 and points * chance // 10 > plan.weighed(plan.cost - cost):
            return True
        plan.rewind(size)
        return False

    def _try_best_track(self, view: RouteView) -> None:
        """A track that the rules make worth more than it costs will not wait for spare trains."""
        plan, choice, best = self.plan, NOTHING, 0
        for track in range(self.tables.tracks.count):
            if SHARED < plan.router.price[track] < CLOSED and not plan.is_borrowed[track]:
                gain = (
                    self.worths.track[track] - plan.list_price[track] * plan.style.prize_bar // 100
                )
                if gain > best:
                    choice, best = track, gain
        if choice != NOTHING:
            size, cost = plan.size, plan.cost
            plan.add(choice)
            self._keep_if_it_pays(size, cost, self.worths.track[choice] // 10)

    def _try_best_city(self) -> None:
        """A city that is worth something only once the player's network reaches it."""
        plan, router, worths = self.plan, self.plan.router, self.worths
        most, choice, best = 0, NOTHING, SPARE_TURN
        for city in range(self.tables.places.cities):
            most = max(most, worths.joined_city[city])
        if most <= best:
            return
        router.reset()
        for track in range(self.tables.tracks.count):
            if router.price[track] == SHARED:
                router.start_at(self.tables.tracks.first[track])
        router.search(CLOSED)
        for city in range(self.tables.places.cities):
            node = router.nearest(city)
            if node != NOTHING and router.arrived_by[node] != NOTHING:
                is_new = router.price[router.arrived_by[node]] != SHARED
                gain = worths.joined_city[city] - plan.weighed(router.distance[node])
                if is_new and gain > best:
                    choice, best = city, gain
        if choice != NOTHING:
            size, cost = plan.size, plan.cost
            plan.reach(choice)
            self._keep_if_it_pays(size, cost, worths.joined_city[choice] // 10)

    def _pairs_held(self, view: RouteView, award: AwardTable, group: int, player: int) -> int:
        held = 0
        for member in range(award.groups.start[group], award.groups.start[group + 1]):
            held += view.board.holds_pair(award.groups.items[member], player)
        return held

    def _prize_for_owning(self, view: RouteView, award: AwardTable, group: int) -> int:
        """The prize that this player can expect, in a race behind all who are further along."""
        for member in range(award.groups.start[group], award.groups.start[group + 1]):
            if self._track_for(view, award.groups.items[member]) == NOTHING:
                return 0
        own, ahead = self._pairs_held(view, award, group, view.player), 0
        for player in range(self.tables.players if award.payout == FIRST else 0):
            ahead += self._pairs_held(view, award, group, player) > own + 1
        return self.worths.goal_prize(award, ahead)

    def completing_worth(self, view: RouteView, track: int) -> int:
        """In tenths of a point, the prizes of the groups whose last pair is this track's."""
        pair, worth = self.tables.tracks.pair[track], 0
        for award in self.worths.goals:
            groups = award.groups
            for group in range(groups.count if award.arm == OWNED else 0):
                first, last = groups.start[group], groups.start[group + 1]
                for member in range(first, last):
                    is_member = groups.items[member] == pair
                    if (
                        is_member
                        and self._pairs_held(view, award, group, view.player) + 1 == last - first
                    ):
                        worth += 10 * self.worths.goal_prize(award, 0)
        return worth

    def _counts(self, view: RouteView, track: int) -> bool:
        """Stations and shared tracks serve tickets, but no award."""
        if self.plan.is_borrowed[track] or self.plan.is_lent[track]:
            return False
        owner = view.board.owner[track]
        will_be_shared = owner < 0 and self.tables.is_shared_while(track, view.board.lasting)
        return owner != EVERYONE and not will_be_shared

    def _track_for(self, view: RouteView, pair: int) -> int:
        """The cheapest track of a pair that the player owns or can claim, or NOTHING."""
        plan, of_pair = self.plan, self.tables.tracks.of_pair
        choice, lowest = NOTHING, CLOSED
        for place in range(of_pair.start[pair], of_pair.start[pair + 1]):
            track = of_pair.items[place]
            if plan.router.price[track] < lowest and self._counts(view, track):
                choice, lowest = track, plan.router.price[track]
        return choice

    def _try_owning(self, view: RouteView, award: AwardTable) -> None:
        """The cheapest few of an award's groups."""
        plan = self.plan
        for _ in range(min(award.groups.count, GOALS_AT_ONCE)):
            choice, lowest, size, cost = NOTHING, CLOSED, plan.size, plan.cost
            for group in range(award.groups.count):
                if self._prize_for_owning(view, award, group) > 0:
                    self._add_group(view, award, group)
                    if plan.size > size and plan.cost < lowest:
                        choice, lowest = group, plan.cost
                    plan.rewind(size)
            if choice != NOTHING:
                prize = self._prize_for_owning(view, award, choice)
                self._add_group(view, award, choice)
                self._keep_if_it_pays(size, cost, prize)

    def _add_group(self, view: RouteView, award: AwardTable, group: int) -> None:
        for member in range(award.groups.start[group], award.groups.start[group + 1]):
            self.plan.add(self._track_for(view, award.groups.items[member]))

    def _try_joining(self, view: RouteView, award: AwardTable) -> None:
        plan, router, groups = self.plan, self.plan.router, award.groups
        prize, size, cost, stations = (
            self.worths.goal_prize(award, 0),
            plan.size,
            plan.cost,
            plan.stations,
        )
        if prize <= 0 or groups.count < 2:
            return
        has_others = self.tables.stations > 0 or self.tables.effects.has_shared
        for track in range(self.tables.tracks.count if has_others else 0):
            self.kept_price[track] = router.price[track]
            if not self._counts(view, track):
                router.price[track] = CLOSED
        # Of the first group, the city that is nearest to the second one anchors the network.
        anchor = self._nearest(award, 1, NOTHING, 0)
        joined = anchor != NOTHING
        for group in range(1, groups.count):
            city = self._nearest(award, NOTHING, anchor, group) if joined else NOTHING
            joined = city != NOTHING and plan.join(anchor, city)
        self._keep_if_it_pays(size, cost, prize if joined and plan.stations == stations else 0)
        for track in range(self.tables.tracks.count if has_others else 0):
            if not self._counts(view, track):
                router.price[track] = self.kept_price[track]

    def _nearest(self, award: AwardTable, from_group: int, from_city: int, group: int) -> int:
        """The city of a group that is cheapest to reach from another group, or from a city."""
        router, groups = self.plan.router, award.groups
        if groups.start[group + 1] - groups.start[group] == 1:
            return groups.items[groups.start[group]]
        router.reset()
        if from_group == NOTHING:
            router.start_from(from_city)
        else:
            for member in range(groups.start[from_group], groups.start[from_group + 1]):
                router.start_from(groups.items[member])
        for member in range(groups.start[group], groups.start[group + 1]):
            router.aim_at(groups.items[member])
        node = router.search(CLOSED)
        return NOTHING if node == NOTHING else self.tables.places.city_of_node[node]

    def _try_tours(self, view: RouteView) -> None:
        plan, points = self.plan, self.worths.tours
        tours, choice, lowest = 0, NOTHING, CLOSED
        for place in range(view.seat.ticket_count):
            ticket = view.seat.tickets[place]
            if self._add_second_path(ticket):
                if plan.size == 0:
                    tours += 1
                elif plan.cost < lowest:
                    choice, lowest = ticket, plan.cost
            plan.rewind(0)
        if choice != NOTHING:
            self._add_second_path(choice)
            # A new loop often serves more than the one ticket.
            gain = points[tours + 1] - points[tours]
            self._keep_if_it_pays(0, 0, gain * 3 // 2)

    def _add_second_path(self, ticket: int) -> bool:
        plan, router, journeys = self.plan, self.plan.router, self.tables.journeys
        if journeys.is_problem(ticket):
            return False
        origin, goal = journeys.origin[ticket], journeys.goals.items[journeys.goals.start[ticket]]
        node, length, owned = router.between(origin, goal), 0, True
        while node != NOTHING and router.arrived_by[node] != NOTHING:
            self.first_path[length] = router.arrived_by[node]
            owned = owned and router.price[router.arrived_by[node]] == SHARED
            length, node = length + 1, router.before(node)
        if node == NOTHING or not owned:
            return False
        for step in range(length):
            router.price[self.first_path[step]] = CLOSED
        found = plan.add_path(origin, goal)
        for step in range(length):
            router.price[self.first_path[step]] = SHARED
        return found and plan.stations == 0
