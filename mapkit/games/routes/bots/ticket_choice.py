# cython: boundscheck=False
"""A planner's tickets: joining them into one plan, choosing among them, and drawing more."""

from mapkit.documents.limits import TICKETS_DEALT
from mapkit.games.routes.bots.plan import Plan
from mapkit.games.routes.bots.time_left import TimeLeft
from mapkit.games.routes.engine.codes import CLOSED, NOTHING, SHARED
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import Chance, zeros

ORDERS_TRIED = 4
DRAWS_IMAGINED = 24


class TicketChoice:
    """Worths are in tenths of a point."""

    def __init__(self, tables: Tables, plan: Plan, time_left: TimeLeft) -> None:
        count = tables.journeys.count
        self.tables, self.plan, self.time_left = tables, plan, time_left
        self.rules = self.plan.worths
        # All that serves the player's tickets, which may be more than their own tracks.
        self.served = Network(tables)
        self.has_others = tables.stations > 0 or tables.effects.has_shared
        self.order = zeros(count + TICKETS_DEALT)
        self.is_held = zeros(count)
        self.worths = zeros(count)
        self.count = self.best_kept = self.best_worth = self.problems = 0
        drawable = problems = 0
        for ticket in range(count):
            if self.tables.later_deal.from_deck[self.tables.journeys.deck[ticket]]:
                drawable += 1
                problems += self.tables.journeys.is_problem(ticket)
        self.problem_chance = min(90, 100 * problems * tables.later_deal.size // (drawable + 1))

    def plan_tickets(self, view: RouteView) -> None:
        """Join the held tickets, the largest first, trying a few of them as the trunk."""
        plan, journeys = self.plan, self.tables.journeys
        self.count = self.problems = 0
        self.served.load(view.board, view.player)
        for track in range(self.tables.tracks.count if self.has_others else 0):
            if plan.price[track] == SHARED:
                self.served.join(track)
        for place in range(view.seat.ticket_count):
            ticket = view.seat.tickets[place]
            if journeys.is_problem(ticket):
                self.problems += 1
            elif self.served.goal_reached(ticket) != journeys.goals.start[ticket]:
                self._insert(ticket, self._size(ticket))
        choice, best = 0, -CLOSED
        # The likeliest trunk comes last, so that its plan can stay.
        for trunk in range(min(self.count, ORDERS_TRIED) - 1, -1, -1):
            plan.rewind(0)
            worth = self._join_all(trunk)
            if worth >= best:
                choice, best = trunk, worth
        if choice:
            plan.rewind(0)
            self._join_all(choice)

    def _size(self, ticket: int) -> int:
        """Its lowest points, or what failing it costs if that is more."""
        journeys = self.tables.journeys
        if journeys.is_problem(ticket):
            return 0
        return max(
            journeys.goal_points[journeys.goals.start[ticket + 1] - 1], self.rules.loss[ticket]
        )

    def _giving_up(self, ticket: int) -> int:
        """The less that failing costs, the more a ticket must pay its way like any other goal."""
        size, plan = self._size(ticket), self.plan
        return plan.style.giving_up + plan.cost_weight * (size - self.rules.loss[ticket]) // max(
            1, size
        )

    def _insert(self, entry: int, size: int) -> None:
        place = self.count
        while place and self.worths[place - 1] < size:
            self.order[place], self.worths[place] = self.order[place - 1], self.worths[place - 1]
            place -= 1
        self.order[place], self.worths[place] = entry, size
        self.count += 1

    def _join_all(self, trunk: int) -> int:
        plan, journeys, worth = self.plan, self.tables.journeys, 0
        for step in range(self.count):
            # The trunk goes first, and the larger tickets move back one place.
            place = step - 1 if step <= trunk else step
            ticket = self.order[place if step else trunk]
            size, cost = plan.size, plan.cost
            goal = plan.join_ticket(ticket)
            if goal != NOTHING:
                chance = 10 + self.time_left.chance(plan.trains, plan.size, 0)
                gain = (journeys.goal_points[goal] + self.rules.loss[ticket]) * chance // 10
                gain += self.rules.completing[ticket] * chance // 80
                if 100 * gain < (plan.cost - cost) * self._giving_up(ticket):
                    plan.rewind(size)
                else:
                    worth += gain
        return worth - plan.cost

    def choose(self, view: RouteView) -> int:
        """Which of the offered tickets to keep, as bits. The plan must hold the old tickets."""
        self.count = 0
        for place in range(view.seat.offer_size):
            self._insert(place, self._size(view.seat.offer[place]))
        self.best_worth, self.best_kept = -CLOSED, (1 << self.count) - 1
        self._try_keeping(view, 0, 0, 0, 0, 0)
        return self.best_kept

    def _try_keeping(
        self, view: RouteView, step: int, kept: int, rejected: int, problems: int, worth: int
    ) -> None:
        plan, journeys = self.plan, self.tables.journeys
        if step == self.count:
            worth += self._problems_worth(self.problems + problems)
            if worth > self.best_worth:
                self.best_worth, self.best_kept = worth, kept
            return
        if self.count - rejected > view.seat.must_keep:
            self._try_keeping(view, step + 1, kept, rejected + 1, problems, worth)
        ticket, size, cost = view.seat.offer[self.order[step]], plan.size, plan.cost
        if journeys.is_problem(ticket):
            problems += 1
        else:
            goal = plan.join_ticket(ticket)
            if goal == NOTHING:
                worth -= 10 * self.rules.loss[ticket] - (self.rules.loss[ticket] == 0)
            else:
                chance = self.time_left.chance(plan.trains, plan.size, 0)
                gain = self._ticket_worth(ticket, goal, chance, plan.cost - cost)
                # One that is free to fail is kept for luck, even if it is not worth building for.
                if gain == 0 and self.rules.loss[ticket] == 0:
                    plan.rewind(size)
                    gain = 1
                worth += gain
        self._try_keeping(view, step + 1, kept | (1 << self.order[step]), rejected, problems, worth)
        plan.rewind(size)

    def _ticket_worth(self, ticket: int, goal: int, chance: int, cost: int) -> int:
        journeys = self.tables.journeys
        penalty = self.rules.loss[ticket]
        worth = self.time_left.worth(journeys.goal_points[goal], penalty, chance)
        worth += self.rules.completing[ticket] * chance // 80
        return max(worth - self.plan.weighed(cost), -10 * penalty)

    def _problems_worth(self, held: int) -> int:
        """What holding some problem tickets is worth, with the gamble of drawing more."""
        hope = min(85, self.problem_chance * 2 * self.time_left.trains // self.tables.trains)
        best, chance = 0, 100
        for more in range(held + 1, min(held + 3, self.tables.journeys.count) + 1):
            chance = chance * hope // 100
            best = max(best, (self.rules.problems[more] - self.rules.problems[held]) * chance // 10)
        return 10 * self.rules.problems[held] + best

    def worth_of_drawing(self, view: RouteView, chance: Chance) -> int:
        """What a ticket draw should bring, judged on the tickets that this player has not got."""
        deal = self.tables.later_deal
        self._value_unseen(view)
        size, total = min(deal.size, view.board.tickets_left, self.count), 0
        for _ in range(DRAWS_IMAGINED if size else 0):
            best, gains = -CLOSED, 0
            for _ in range(size):
                worth = self.worths[chance.below(self.count)]
                best, gains = max(best, worth), gains + max(0, worth)
            # Further tickets share the same trains and turns, so they count by half.
            total += (best + gains) // 2 if best > 0 else best * min(deal.keep, size)
        return total // DRAWS_IMAGINED

    def _value_unseen(self, view: RouteView) -> None:
        """One search out from the player's network prices every ticket, a little high."""
        tables, journeys, router = self.tables, self.tables.journeys, self.plan.router
        router.reset()
        for track in range(tables.tracks.count):
            if router.price[track] == SHARED:
                router.start_at(tables.tracks.first[track])
        router.search(CLOSED)
        for ticket in range(journeys.count):
            self.is_held[ticket] = False
        for place in range(view.seat.ticket_count):
            self.is_held[view.seat.tickets[place]] = True
        self.count = 0
        for ticket in range(journeys.count):
            if not self.is_held[ticket] and tables.later_deal.from_deck[journeys.deck[ticket]]:
                self.worths[self.count] = self._unseen_worth(ticket)
                self.count += 1

    def _unseen_worth(self, ticket: int) -> int:
        plan, journeys = self.plan, self.tables.journeys
        if journeys.is_problem(ticket):
            return self._problems_worth(self.problems + 1) - self._problems_worth(self.problems)
        best, size, cost = -10 * self.rules.loss[ticket], plan.size, plan.cost
        for goal in range(journeys.goals.start[ticket], journeys.goals.start[ticket + 1]):
            joined = plan.reach(journeys.origin[ticket]) and plan.reach(journeys.goals.items[goal])
            for stop in range(journeys.stops.start[ticket], journeys.stops.start[ticket + 1]):
                joined = joined and (plan.style.is_blind or plan.reach(journeys.stops.items[stop]))
            if joined:
                chance = self.time_left.chance(plan.trains, plan.size, 100)
                best = max(best, self._ticket_worth(ticket, goal, chance, plan.cost - cost))
            plan.rewind(size)
        return best
