# cython: boundscheck=False
"""The planner: one network for all its tickets, replanned only when that plan is touched."""

from mapkit.games.routes.bots.bot import RouteBot
from mapkit.games.routes.bots.card_needs import CardNeeds
from mapkit.games.routes.bots.goals import Goals
from mapkit.games.routes.bots.plan import Plan
from mapkit.games.routes.bots.spare_claims import SpareClaims
from mapkit.games.routes.bots.style import Style
from mapkit.games.routes.bots.ticket_choice import TicketChoice
from mapkit.games.routes.bots.time_left import TimeLeft
from mapkit.games.routes.engine.codes import (
    BLIND,
    CHOOSE,
    CHOOSING,
    CLOSED,
    EXTRA_COST,
    KEEP,
    KEEPING,
    NEXT_CARD,
    NO_ACTION,
    NOBODY,
    NOTHING,
    PAY,
    SUBSTITUTING,
    TICKETS,
    TURN,
    WITHDRAW,
)
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView

WORST_DETOUR = 250
STALE_CLAIMS = 4


class Planner(RouteBot):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style
        self.tables: Tables | None = None
        self.is_new_game = True

    def start(self, seed: int) -> None:
        super().start(seed)
        self.is_new_game = True

    def _sit_down(self, tables: Tables) -> None:
        if self.tables is not tables:
            self.tables = tables
            self.plan = Plan(tables, self.style)
            self.time_left = TimeLeft(tables, self.style)
            self.card_needs = CardNeeds(tables, self.style.blind_draw)
            self.ticket_choice = TicketChoice(tables, self.plan, self.time_left)
            self.goals = Goals(tables, self.plan, self.time_left)
            self.spare_claims = SpareClaims(tables, self.goals, self.card_needs)
        self.plan.new_game(self.chance)
        self.card_needs.favourite = self.chance.below(tables.colors)
        self.card_needs.size = 0
        self.is_new_game = self.has_spare_goal = False
        self.must_replan, self.planned_at = True, 0
        self.claims_seen = self.to_borrow = self.draw_worth = self.trains_planned_with = NOTHING

    def sit_in(self, view: RouteView, seed: int) -> None:
        """Take over a game that is under way."""
        self.chance.restart(seed, 0)
        self._sit_down(view.tables)

    def take_after(self, other: "Planner") -> None:
        """Have another planner's likings, and count on its stations."""
        self.plan.whim[:], self.plan.is_lent[:] = other.plan.whim, other.plan.is_lent
        self.card_needs.favourite = other.card_needs.favourite

    def get_ready(self, view: RouteView) -> None:
        """Plan as at the start of a turn whose first move is made by another."""
        self.time_left.update(view)
        self.plan.worths.update(view)
        self._keep_plan_current(view)
        if self.card_needs.size == 0:
            self.card_needs.share_out(view)
            self._add_spare_goal(self.spare_claims.best_spare(view))

    def choose(self, view: RouteView) -> int:
        if self.is_new_game or self.tables is not view.tables:
            self._sit_down(view.tables)
        phase = view.board.phase
        if self.style.slips and phase in (TURN, NEXT_CARD) and self._slips(view):
            return BLIND
        if phase in (NEXT_CARD, SUBSTITUTING):
            self.card_needs.share_out(view)
            return (
                self.card_needs.draw(view)
                if phase == NEXT_CARD
                else self.card_needs.least_missed(view)
            )
        if phase == EXTRA_COST:
            return self._pay_extra(view)
        if phase == CHOOSING:
            return self._choose_counter(view)
        self.time_left.update(view)
        self.plan.worths.update(view)
        if phase == KEEPING:
            self._plan_tickets(view)
            self.must_replan = True
            return view.action(KEEP, self.ticket_choice.choose(view))
        action = self._take_turn(view)
        if action == NO_ACTION:
            action = self.card_needs.draw(view)
        if action == NO_ACTION:
            action = self.spare_claims.longest_claim(view)
        return self._last_resort(view) if action == NO_ACTION else action

    def _slips(self, view: RouteView) -> bool:
        """Whether a card from the deck is taken without a look at the table."""
        if view.board.last_turns != NOBODY or view.refusal(BLIND) is not None:
            return False
        return self.chance.below(100) < self.style.slips

    def _take_turn(self, view: RouteView) -> int:
        """A claim, a station or a ticket draw; NO_ACTION to draw cards."""
        self._keep_plan_current(view)
        card_needs = self.card_needs
        card_needs.share_out(view)
        is_last_turn = view.board.last_turns != NOBODY
        action = NO_ACTION
        if self.to_borrow != NOTHING and (card_needs.size == 0 or not is_last_turn):
            action = self._build_station(view)
        if action == NO_ACTION and is_last_turn:
            return self.spare_claims.last_claim(view)
        if action == NO_ACTION and self.style.blocks:
            action = self.spare_claims.block(
                view, self.time_left.trains - self._trains_wanted() - 2
            )
        if action != NO_ACTION:
            return action
        if card_needs.size == 0 and self.to_borrow == NOTHING:
            return self._use_spare_turn(view)
        return self._claim_wanted(view)

    def _keep_plan_current(self, view: RouteView) -> None:
        card_needs, board = self.card_needs, view.board
        if self.has_spare_goal:
            card_needs.size, self.has_spare_goal = 0, False
        if board.claims != self.claims_seen:
            self.claims_seen, had_plan = board.claims, card_needs.size > 0
            for item in range(card_needs.size - 1, -1, -1):
                if board.owner[card_needs.tracks[item]] == view.player:
                    card_needs.remove(item)
                    self.must_replan = self.must_replan or self._rules_ask_again(view)
                elif not board.is_open(card_needs.tracks[item], view.player):
                    self.must_replan = True
            if (had_plan and card_needs.size == 0) or self._trains_wanted() > self.time_left.trains:
                self.must_replan = True
            if not had_plan and self._has_moved_on(view):
                self.must_replan = True
        if self.to_borrow != NOTHING and self.plan.station_site(view, self.to_borrow) == NOTHING:
            self.must_replan = True
        if self.must_replan:
            self._replan(view)

    def _has_moved_on(self, view: RouteView) -> bool:
        """Whether an empty plan is worth making again: after one's own claim, or many others."""
        if view.board.trains[view.player] != self.trains_planned_with:
            return True
        return self.plan.worths.is_live and view.board.claims >= self.planned_at + STALE_CLAIMS

    def _rules_ask_again(self, view: RouteView) -> bool:
        """After a claim, whether a toll in the plan can no longer be paid."""
        for item in range(self.card_needs.size if view.tables.effects.has_tolls else 0):
            if not view.board.can_pay_tolls(self.card_needs.tracks[item], view.player):
                return True
        return False

    def _plan_tickets(self, view: RouteView) -> None:
        self.plan.begin(view)
        self.plan.lean_toward_ends(view)
        self.goals.favour(view)
        self.ticket_choice.plan_tickets(view)

    def _replan(self, view: RouteView) -> None:
        plan = self.plan
        self._plan_tickets(view)
        for_tickets = plan.size
        if self.style.slips == 0 or self.chance.below(100) >= 2 * self.style.slips:
            self.goals.add(view)
        self.planned_at = view.board.claims
        self.draw_worth, self.trains_planned_with = -CLOSED, view.board.trains[view.player]
        self.card_needs.size, self.to_borrow, self.must_replan = 0, NOTHING, False
        for step in range(plan.size):
            track = plan.tracks[step]
            if plan.is_borrowed[track]:
                self.to_borrow = track
            elif step < for_tickets:
                self.card_needs.add(track, self._urgency(view, track))
            else:
                self.card_needs.add(track, plan.whim[track])

    def _urgency(self, view: RouteView, track: int) -> int:
        """What losing a track would cost, raised where it is easily taken or rivals are near."""
        tracks = view.tables.tracks
        loss = max(0, self.plan.router.detour(track, WORST_DETOUR) - self.plan.price[track])
        pair = tracks.pair[track]
        if not tracks.pair_closes[pair]:
            for place in range(tracks.of_pair.start[pair], tracks.of_pair.start[pair + 1]):
                other = tracks.of_pair.items[place]
                if other != track and view.board.is_open(other, view.player):
                    loss += 30
        rivals = self._rival_at(view, tracks.first[track])
        rivals += self._rival_at(view, tracks.second[track])
        urgency = (10 + loss) * (4 + 2 * rivals) // (2 + tracks.length[track])
        return urgency + self.plan.whim[track]

    def _rival_at(self, view: RouteView, node: int) -> int:
        tracks = view.tables.tracks.at_node
        for place in range(tracks.start[node], tracks.start[node + 1]):
            owner = view.board.owner[tracks.items[place]]
            if owner >= 0 and owner != view.player:
                return 1
        return 0

    def _trains_wanted(self) -> int:
        card_needs, trains = self.card_needs, 0
        for item in range(card_needs.size):
            trains += self.plan.trains_for(card_needs.tracks[item])
        return trains

    def _claim_wanted(self, view: RouteView) -> int:
        """Claim with the cards set aside; spend others, and locomotives, only when it matters."""
        card_needs, tables = self.card_needs, view.tables
        locomotives = card_needs.spare[tables.locomotive]
        time_needed = 100 * card_needs.size + 70 * max(0, card_needs.total_short - locomotives)
        in_a_hurry = time_needed + self.style.hurry >= self.time_left.time_left
        for item in range(card_needs.size):
            track, missing = card_needs.tracks[item], card_needs.missing[item]
            if missing == 0:
                action = card_needs.any_claim(view, item)
            elif tables.tracks.reveal[track] > 1 and missing > locomotives and not in_a_hurry:
                continue
            elif card_needs.urgency[item] >= self.style.urgent:
                action = card_needs.any_claim(view, item)
            elif in_a_hurry or card_needs.total_short <= locomotives + 1:
                action = view.cheapest_claim(track, card_needs.color[item])
            else:
                continue
            if action != NO_ACTION:
                return action
        return NO_ACTION

    def _use_spare_turn(self, view: RouteView) -> int:
        track = self.spare_claims.best_spare(view)
        if view.board.tickets_left:
            # Until the plan is made again, a draw only grows worse: one that lost stays lost.
            bar = (
                self.spare_claims.best_rate * self.style.ticket_bar // 100
                - self.style.ticket_appetite
            )
            if self.draw_worth == -CLOSED or self.draw_worth > bar:
                if self.draw_worth != -CLOSED:
                    self.plan.begin(view)
                self.draw_worth = self.ticket_choice.worth_of_drawing(view, self.chance)
            if self.draw_worth > bar:
                return TICKETS
        if track == NOTHING:
            return NO_ACTION
        self._add_spare_goal(track)
        self.card_needs.share_out(view)
        return self._claim_wanted(view)

    def _add_spare_goal(self, track: int) -> None:
        if track != NOTHING:
            self.has_spare_goal = True
            self.card_needs.add(track, self.style.urgent)

    def _build_station(self, view: RouteView) -> int:
        tables = view.tables
        city = self.plan.station_site(view, self.to_borrow)
        cost = tables.station_costs[view.board.stations_built[view.player]]
        action = view.cheapest_station(city, self.card_needs.color_for_gray(cost))
        for color in range(tables.colors + 1 if self.card_needs.size == 0 else 0):
            if action == NO_ACTION:
                action = view.cheapest_station(city, color)
        if action != NO_ACTION:
            self.plan.is_lent[self.to_borrow] = self.must_replan = True
        return action

    def _pay_extra(self, view: RouteView) -> int:
        payment = view.board.payment
        cards = 0
        if payment.color != view.tables.locomotive:
            cards = min(payment.owed, view.seat.cards[payment.color])
        action = view.paying(PAY, 0, payment.color, cards, payment.owed - cards)
        return action if view.refusal(action) is None else WITHDRAW

    def _choose_counter(self, view: RouteView) -> int:
        if self.style.is_blind:
            return self.any_legal(view)
        worths, payment = self.plan.worths, view.board.payment
        worths.value_counters(view)
        return view.action(CHOOSE, worths.best_counter(payment.options, payment.city))

    def _last_resort(self, view: RouteView) -> int:
        """With no card to draw and no track to claim, anything beats tickets that must be kept."""
        for action in view.legal_actions():
            if action != TICKETS:
                return action
        return TICKETS
