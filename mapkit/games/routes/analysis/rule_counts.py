"""Counts what each rule pays in finished games, and whether it decides them.

A payer is a source of points or an award: the sources come first, and then the awards.
"""

from array import array

from mapkit.games.routes.analysis.counter import Counter, counts_of
from mapkit.games.routes.engine.board import Board
from mapkit.games.routes.engine.codes import EVERYONE, NOBODY
from mapkit.games.routes.engine.groups import Groups, table_of
from mapkit.games.routes.engine.scoring import Score, Scorer
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros
from mapkit.play.game_runner import WIN, Counts

# A game is close when the runner-up has this many tenths of the winner's score.
CLOSE_TENTHS = 9


def entry_tracks(tables: Tables) -> list[list[int]]:
    """For each entry of `on_claim`, the tracks on which it does something."""
    ids = tables.ids
    named = [{effect.entry for effect in effects} for effects in ids.effects]
    return [[t for t in range(len(named)) if name in named[t]] for name in ids.rules.on_claim]


class RuleCounts:
    def __init__(self, tables: Tables) -> None:
        entries, awards = tables.ids.rules.on_claim.values(), len(tables.awards)
        self.tables, self.players = tables, tables.players
        self.payers = tables.sources + awards
        self.paid = zeros(self.payers * tables.players)
        self.totals = array("q", bytes(8 * tables.players))
        self.win = zeros(tables.players)
        self.source_of = table_of([award.source for award in tables.awards])
        self.tracks_of = Groups(entry_tracks(tables))
        self.when_shared = table_of([entry.shared for entry in entries])
        # Players who get any points, and games in which some do, and in which all get the same.
        self.payer_scored = Counter(self.payers)
        self.payer_paid, self.payer_even = Counter(self.payers), Counter(self.payers)
        self.payer_decided = Counter(self.payers)
        # How far the best stands above the mean, times the players: in its points, and in the rest.
        self.payer_lead, self.others_lead = Counter(self.payers), Counter(self.payers)
        self.award_counted, self.award_count = Counter(awards), Counter(awards)
        # A row for each award, and a column for each place in its order.
        self.award_reached = Counter(awards * tables.players)
        self.entry_used = Counter(len(entries))
        counters = tables.counters.count
        self.counter_held, self.counter_led = Counter(counters), Counter(counters)
        self.counter_gone = Counter(counters)
        self.close = Counter(1)
        # Totals by game, and their squares.
        self.payer_sum, self.payer_squares = [0] * self.payers, [0] * self.payers
        self.counter_sum, self.counter_squares = [0] * counters, [0] * counters
        self.scores: list[Score] = []

    def add(self, scorer: Scorer, board: Board) -> None:
        self.scores, winners = scorer.scores, 0
        for player in scorer.winners:
            winners |= 1 << player
        for player in range(self.players):
            self.win[player] = WIN // len(scorer.winners) if (winners >> player) & 1 else 0
            self._read(self.scores[player], player)
        for payer in range(self.payers):
            self._add_payer(payer)
            self.payer_decided.times[payer] += self._winners_without(payer) != winners
        for cell in range(self.award_reached.size):
            if board.finishers[cell] != NOBODY:
                self.award_reached.add(cell, self.win[board.finishers[cell]])
        for entry in range(self.entry_used.size):
            self._add_entry(board, entry)
        for counter in range(self.counter_held.size):
            self._add_counter(board, counter)
        self._add_margin(scorer.winners[0])

    def _read(self, score: Score, player: int) -> None:
        sources = self.tables.sources
        self.totals[player] = score.total
        for source in range(sources):
            self.paid[source * self.players + player] = score.points[source]
        for award in range(self.award_counted.size):
            self.paid[(sources + award) * self.players + player] = score.won[award]
            self.award_count.times[award] += score.counts[award]
            if score.counts[award]:
                self.award_counted.add(award, self.win[player])

    def _add_payer(self, payer: int) -> None:
        first = payer * self.players
        least = most = self.paid[first]
        best_rest, total, rest = self.totals[0] - most, 0, 0
        for player in range(self.players):
            points = self.paid[first + player]
            if points:
                self.payer_scored.add(payer, self.win[player])
            least, most = min(least, points), max(most, points)
            best_rest = max(best_rest, self.totals[player] - points)
            total, rest = total + points, rest + self.totals[player] - points
        self.payer_paid.times[payer] += least != 0 or most != 0
        self.payer_even.times[payer] += least == most and most != 0
        self.payer_lead.times[payer] += most * self.players - total
        self.others_lead.times[payer] += best_rest * self.players - rest
        if total:
            self.payer_sum[payer] += total
            self.payer_squares[payer] += total * total

    def _winners_without(self, payer: int) -> int:
        """As bits: who would win the game as it was played, if the payer gave nothing."""
        first, best, winners = payer * self.players, 0, 1
        for player in range(1, self.players):
            lead = self.totals[player] - self.paid[first + player]
            lead -= self.totals[best] - self.paid[first + best]
            if lead == 0:
                lead = self._tie_break(payer, self.scores[player], self.scores[best])
            if lead > 0:
                best, winners = player, 1 << player
            elif lead == 0:
                winners |= 1 << player
        return winners

    def _tie_break(self, payer: int, score: Score, rival: Score) -> int:
        """Without an award, a tie-break on it is gone too."""
        steps = self.tables.tie_breaks
        for step in range(steps.count):
            award = steps.items[steps.start[step]]
            lead = score.counts[award] - rival.counts[award]
            if steps.items[steps.start[step] + 1]:
                lead = score.won[award] - rival.won[award]
            if lead and payer != self.source_of[award] and payer != self.tables.sources + award:
                return lead
        return 0

    def _add_entry(self, board: Board, entry: int) -> None:
        tracks, users = self.tracks_of, 0
        for place in range(tracks.start[entry], tracks.start[entry + 1]):
            owner = board.owner[tracks.items[place]]
            if owner == EVERYONE or (owner != NOBODY and not self.when_shared[entry]):
                users |= 1 << board.claimer[tracks.items[place]]
        for player in range(self.players):
            if (users >> player) & 1:
                self.entry_used.add(entry, self.win[player])

    def _add_counter(self, board: Board, counter: int) -> None:
        total = most = 0
        for player in range(self.players):
            total += board.held(player, counter)
            most = max(most, board.held(player, counter))
        for player in range(self.players if most else 0):
            if board.held(player, counter):
                self.counter_held.add(counter, self.win[player])
            if board.held(player, counter) == most:
                self.counter_led.add(counter, self.win[player])
        self.counter_gone.times[counter] += board.left(counter) == 0
        self.counter_sum[counter] += total
        self.counter_squares[counter] += total * total

    def _add_margin(self, winner: int) -> None:
        top, near = self.totals[winner], 0
        for player in range(self.players):
            near += 10 * (top - self.totals[player]) <= (10 - CLOSE_TENTHS) * abs(top)
        self.close.times[0] += near > 1

    def counts(self) -> Counts:
        return counts_of(self, _COUNTED, _COUNTED_WITH_WINS) | {
            "payer_sum": list(self.payer_sum),
            "payer_squares": list(self.payer_squares),
            "counter_sum": list(self.counter_sum),
            "counter_squares": list(self.counter_squares),
        }


_COUNTED = (
    *("payer_paid", "payer_even", "payer_decided", "payer_lead", "others_lead"),
    *("award_count", "counter_gone", "close"),
)
_COUNTED_WITH_WINS = (
    *("payer_scored", "award_counted", "award_reached"),
    *("entry_used", "counter_held", "counter_led"),
)
