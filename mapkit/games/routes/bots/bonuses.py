"""Adds bonus lines, districts and grand tours to a plan, where they pay for their tracks."""

from mapkit.games.routes.bots.plan import Plan
from mapkit.games.routes.bots.time_left import TimeLeft
from mapkit.games.routes.engine.codes import CLOSED, NOTHING, SHARED
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import zeros


class BonusHunter:
    def __init__(self, tables: Tables, plan: Plan, time_left: TimeLeft) -> None:
        self.tables, self.plan, self.time_left = tables, plan, time_left
        self.first_path = zeros(tables.tracks.count)

    def favour_lines(self, view: RouteView) -> None:
        """Make tickets lean toward the lines that can still be won."""
        lines, of_pair = self.tables.lines, self.tables.tracks.of_pair
        for line in range(lines.count):
            first, last = lines.pairs.start[line], lines.pairs.start[line + 1]
            share = 5 * self._line_award(view, line) // (last - first)
            for stretch in range(first, last if share > 0 else first):
                pair = lines.pairs.items[stretch]
                for place in range(of_pair.start[pair], of_pair.start[pair + 1]):
                    self.plan.discount(of_pair.items[place], share)

    def add_bonuses(self, view: RouteView) -> None:
        tables = self.tables
        for line in range(tables.lines.count):
            self._try_line(view, line)
        for district in range(tables.places.districts.count if tables.prizes.districts else 0):
            self._try_district(district)
        if tables.prizes.has_grand_tours and self.plan.size == 0:
            self._try_tours(view)

    def _keep_if_it_pays(self, size: int, cost: int, points: int) -> bool:
        plan = self.plan
        chance = self.time_left.chance(plan.trains, plan.size, 0) if plan.fits() else 0
        if chance >= 60 and points * chance // 10 > plan.weighed(plan.cost - cost):
            return True
        plan.rewind(size)
        return False

    def _line_award(self, view: RouteView, line: int) -> int:
        """The award that this player can expect, behind all who are further along."""
        players, board, lines = self.tables.players, view.board, self.tables.lines
        for stretch in range(lines.pairs.start[line], lines.pairs.start[line + 1]):
            if self._track_for(lines.pairs.items[stretch]) == NOTHING:
                return 0
        own, ahead = board.stretches_owned[line * players + view.player], 0
        for player in range(players):
            if board.stretches_owned[line * players + player] > own + 1:
                ahead += 1
        return lines.award(line, max(ahead, board.finished_count(line)))

    def _track_for(self, pair: int) -> int:
        """The cheapest track of a pair that the player owns or can claim, or NOTHING."""
        plan, of_pair = self.plan, self.tables.tracks.of_pair
        choice, lowest = NOTHING, CLOSED
        for place in range(of_pair.start[pair], of_pair.start[pair + 1]):
            track = of_pair.items[place]
            is_others = plan.is_borrowed[track] or plan.is_lent[track]
            if plan.router.price[track] < lowest and not is_others:
                choice, lowest = track, plan.router.price[track]
        return choice

    def _try_line(self, view: RouteView, line: int) -> None:
        plan, pairs = self.plan, self.tables.lines.pairs
        award, size, cost = self._line_award(view, line), plan.size, plan.cost
        if award > 0:
            for stretch in range(pairs.start[line], pairs.start[line + 1]):
                plan.add(self._track_for(pairs.items[stretch]))
            self._keep_if_it_pays(size, cost, award)

    def _try_district(self, district: int) -> None:
        plan, cities = self.plan, self.tables.places.districts
        size, cost, stations = plan.size, plan.cost, plan.stations
        first, joined = cities.start[district], True
        for member in range(first + 1, cities.start[district + 1]):
            joined = joined and plan.join(cities.items[first], cities.items[member])
        counts = joined and plan.stations == stations
        self._keep_if_it_pays(size, cost, self.tables.places.district_points[district] * counts)

    def _try_tours(self, view: RouteView) -> None:
        plan, prizes = self.plan, self.tables.prizes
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
            gain = prizes.grand_tours[tours + 1] - prizes.grand_tours[tours]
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
