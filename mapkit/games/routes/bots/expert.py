"""The expert: it tries a few moves by playing imagined games to their end, with planners.

Every move is tried on the same deals. The worse half is dropped after each round, and the
planner's own move is left only for a clear gain.
"""

from mapkit.games.routes.bots.bot import RouteBot
from mapkit.games.routes.bots.imagined_game import ImaginedGame
from mapkit.games.routes.bots.planner import Planner
from mapkit.games.routes.bots.style import Style
from mapkit.games.routes.engine.codes import (
    BLIND,
    FACE_UP,
    KEEPING,
    NO_ACTION,
    NO_CARD,
    OVER,
    STATION,
    TICKETS,
    TURN,
)
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import zeros

# With more, each gets too few deals, and the luckiest wins.
MOST_MOVES = 5
ROUNDS = 3
# Dealing and planning anew takes about as long as this many moves.
STEPS_TO_DEAL = 25
# A lead counts for less and less from about this many half points on, since a win is a win.
WIDE_LEAD = 50


class Expert(RouteBot):
    is_slow = True

    def __init__(self, style: Style, steps: int) -> None:
        """`steps` is how many moves it may imagine for one decision."""
        super().__init__()
        self.style, self.steps = style, steps
        self.adviser = Planner(style)
        self.tables: Tables | None = None
        self.moves, self.promise = zeros(MOST_MOVES), zeros(MOST_MOVES)
        # Each move's gains over the first, which is the planner's, and their squares.
        self.gain, self.squares = [0] * MOST_MOVES, [0] * MOST_MOVES
        self.count = self.steps_taken = 0
        # The planner's move at the last decision, by which its mistakes can be found.
        self.advised = NO_ACTION

    def start(self, seed: int) -> None:
        super().start(seed + 1)
        self.adviser.start(seed)

    def choose(self, view: RouteView) -> int:
        if self.tables is not view.tables:
            self.tables, self.imagined = view.tables, ImaginedGame(view.tables)
            self.planners = [Planner(self.style) for _ in range(view.tables.players)]
        advised = self.advised = self.adviser.choose(view)
        phase = view.board.phase
        # A planner counts on the station that it chose, so that choice stands.
        if phase not in (TURN, KEEPING) or advised & 15 == STATION:
            return advised
        self.imagined.study(view)
        self.count = 0
        self._consider(advised, 2**30)
        if phase == TURN:
            self._consider_turns(view)
        else:
            for action in view.legal_actions():
                self._consider(action, -(action ^ advised).bit_count())
        choice = self._search(view) if self.count > 1 else advised
        if choice != advised:
            self.adviser.must_replan = True
        return choice

    def _consider(self, action: int, promise: int) -> None:
        """Keep the most promising moves, in order."""
        for place in range(self.count):
            if self.moves[place] == action:
                return
        place, self.count = self.count, min(self.count + 1, MOST_MOVES)
        while place and self.promise[place - 1] < promise:
            self.moves[place], self.promise[place] = self.moves[place - 1], self.promise[place - 1]
            place -= 1
        self.moves[place], self.promise[place] = action, promise

    def _consider_turns(self, view: RouteView) -> None:
        tables, needs, plan = view.tables, self.adviser.card_needs, self.adviser.plan
        for action in (needs.draw(view), BLIND, TICKETS):
            if action != NO_ACTION and view.refusal(action) is None:
                self._consider(action, 10_000)
        for slot in range(tables.row_size):
            card, action = view.board.row[slot], view.action(FACE_UP, slot)
            is_new = card != NO_CARD and view.refusal(action) is None
            for earlier in range(slot):
                is_new = is_new and view.board.row[earlier] != card
            if is_new and (card == tables.locomotive or view.seat.cards[card] > 1):
                self._consider(action, 70)
        most_wanted = 1
        for track in range(tables.tracks.count):
            if view.board.is_open(track, view.player):
                most_wanted = max(most_wanted, self.imagined.wanted_by_rivals[track])
        for track in range(tables.tracks.count):
            action = self._thriftiest_claim(view, track)
            if action != NO_ACTION:
                promise = 10 * tables.tracks.points[track] + plan.worths.track[track]
                promise += (
                    150 * (self.imagined.wanted_by_rivals[track] // 8) // (most_wanted // 8 + 1)
                )
                for item in range(needs.size):
                    promise += 200 * (needs.tracks[item] == track)
                self._consider(action, promise)

    def _thriftiest_claim(self, view: RouteView, track: int) -> int:
        """The payment that takes the fewest locomotives, and the fewest cards set aside."""
        choice, lowest, needs = NO_ACTION, 2**30, self.adviser.card_needs
        for color in range(view.tables.colors + 1 if view.board.is_open(track, view.player) else 0):
            action = view.cheapest_claim(track, color)
            if action != NO_ACTION:
                cards = min(view.seat.cards[color], view.board.cards_due[track])
                cards = 0 if color == view.tables.locomotive else cards
                cost = 30 * (view.board.cards_due[track] - cards) + view.seat.cards[color]
                cost += 10 * max(0, cards - needs.spare[color])
                if cost < lowest:
                    choice, lowest = action, cost
        return choice

    def _search(self, view: RouteView) -> int:
        self.steps_taken = 0
        for place in range(self.count):
            self.gain[place] = self.squares[place] = 0
        for stage in range(1, ROUNDS + 1):
            while self.count > 1 and self.steps_taken < self.steps * stage // ROUNDS:
                self._try_on_a_deal(view)
            self._keep_best(max(1, (self.count - 1) // 2) if stage < ROUNDS else 1)
        # The gain must pass its standard error.
        gain = self.gain[1]
        is_clear = self.count > 1 and gain > 0 and gain * gain > self.squares[1]
        return self.moves[1] if is_clear else self.moves[0]

    def _try_on_a_deal(self, view: RouteView) -> None:
        seed = self.chance.below(2**30)
        advised = self._outcome(view, self.moves[0], seed)
        for place in range(1, self.count):
            gain = self._outcome(view, self.moves[place], seed) - advised
            self.gain[place] += gain
            self.squares[place] += gain * gain

    def _keep_best(self, others: int) -> None:
        order = sorted(
            [(-self.gain[p], p, self.moves[p], self.squares[p]) for p in range(1, self.count)]
        )
        self.count = 1
        for loss, _, move, squares in order[:others]:
            # One that is two standard errors behind will not catch up.
            if loss <= 0 or loss * loss < 4 * squares:
                self.moves[self.count], self.gain[self.count] = move, -loss
                self.squares[self.count] = squares
                self.count += 1

    def _outcome(self, view: RouteView, move: int, seed: int) -> int:
        """From about -100 for a heavy loss to 100 for a wide win."""
        state = self.imagined.deal(view, seed)
        for player in range(view.tables.players):
            planner = self.planners[player]
            planner.sit_in(state.live_views[player], seed + player)
            if player == view.player:
                planner.take_after(self.adviser)
        planner = self.planners[view.player]
        if view.board.phase == TURN:
            planner.get_ready(state.live_views[view.player])
        # Each turn has its own chance, so that games that part ways still draw much the same cards.
        state.chance.restart(seed, state.board.turns)
        state.step(move)
        self.steps_taken += STEPS_TO_DEAL
        while state.board.phase != OVER:
            if state.board.phase == TURN:
                state.chance.restart(seed, state.board.turns)
            planner = self.planners[state.board.current]
            state.step(planner.choose(state.live_views[state.board.current]))
            self.steps_taken += 1
        lead = state.scored().lead_of(view.player)
        return (
            130 * lead // (abs(lead) + WIDE_LEAD)
            if lead >= 0
            else -(130 * -lead // (WIDE_LEAD - lead))
        )
