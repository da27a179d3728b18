"""One award as whole numbers, and what its payout makes of a count or a place."""

from mapkit.games.routes.engine.codes import (
    ARMS,
    BY_RANK,
    EACH,
    FIRST,
    NOTHING,
    PAYOUTS,
    TABLE,
    UNPAID,
    WITHIN,
)
from mapkit.games.routes.engine.groups import Groups, table_of
from mapkit.games.routes.engine.ids import Ids


class AwardTable:
    def __init__(self, ids: Ids, number: int) -> None:
        in_force = ids.awards[number]
        award, lowered = in_force.award, in_force.lowered
        self.number = number
        self.arm = ARMS.index(in_force.count.arm)
        self.weight = table_of(lowered.weights)
        self.groups = Groups(lowered.groups)
        self.counts_all = all(lowered.weights)
        self.within = WITHIN.index(award.within)
        self.source = ids.sources.index(in_force.source) if in_force.pays else NOTHING
        self.payout = PAYOUTS.index(award.payouts[0]) if award.payouts else UNPAID
        prizes = award.table or award.by_rank or award.first or []
        self.prizes, self.places = table_of(prizes), len(prizes)
        self.each, self.last_is_each = award.each or 0, award.last_is_each
        self.at_least, self.none, self.rank_zero = award.at_least, award.none, award.rank_zero
        self.unless = ids.counter_number(award.unless)
        self.is_secret = in_force.is_secret
        self.has_order = in_force.has_order
        self.by_place = self.payout in (BY_RANK, FIRST)
        # The count at which a player joins the order of who came first.
        self.mark = award.at_least if self.payout == FIRST else 1

    def paid_for(self, count: int) -> int:
        """What `each` or `table` pays."""
        if count < self.at_least:
            return 0
        if self.payout == EACH:
            return self.each * count
        if self.payout != TABLE:
            return 0
        points = self.prizes[min(count, self.places) - 1]
        return points * count if self.last_is_each and count >= self.places else points

    def prize(self, ahead: int) -> int:
        """What `by_rank` or `first` pays with this many players ahead."""
        return self.prizes[ahead] if ahead < self.places else 0

    def is_ranked(self, count: int) -> bool:
        return count >= self.at_least or (count == 0 and self.rank_zero)
