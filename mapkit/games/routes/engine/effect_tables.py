# cython: boundscheck=False
"""The counters, and each track's effects on claiming, as whole numbers."""

from mapkit.games.routes.engine.codes import GAIN, NOTHING, PAY_BANK, PAY_TWIN
from mapkit.games.routes.engine.groups import Groups, table_of
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.rules.counters import counters_in_bag, supply_of
from mapkit.games.routes.rules.on_claim import EFFECTS


class Counters:
    """Sets of counters are held as bits."""

    def __init__(self, ids: Ids) -> None:
        counters, map = list(ids.rules.counters.values()), ids.map
        self.count = len(counters)
        self.start = table_of([counter.start for counter in counters])
        self.supply = table_of([supply_of(counter) for counter in counters])
        self.instead = table_of([ids.counter_number(counter.instead) for counter in counters])
        self.secret = ids.counter_bits([n for n, c in ids.rules.counters.items() if c.secret])
        self.in_bag = ids.counter_bits(counters_in_bag(map, ids.rules))
        self.tokens = table_of([city.tokens for city in map.cities])
        self.offers = table_of([ids.counter_bits(route.offers) for route in map.routes])
        waits = ids.rules.ending.stocks
        self.ending_waits = ids.counter_bits(waits)
        self.ending_at = table_of([waits.get(name, 0) for name in ids.counter_names])


class Effects:
    """Track t has the rows from of_track.start[t] on; a plain track has none."""

    def __init__(self, ids: Ids) -> None:
        rows = [effect for own in ids.effects for effect in own]
        self.of_track = Groups([[EFFECTS.index(e.kind) for e in own] for own in ids.effects])
        self.kind = self.of_track.items
        self.quantity = table_of([effect.quantity for effect in rows])
        self.counter = table_of([ids.counter_number(effect.counter) for effect in rows])
        self.source = table_of(
            [ids.sources.index(e.entry) if e.kind == "points" else NOTHING for e in rows]
        )
        # The counter whose stock a row needs, as a bit.
        self.needs = table_of([ids.counter_bits([effect.during]) for effect in rows])
        self.can_lapse = any(effect.during for effect in rows)
        self.has_shared = any(effect.kind == "shared" for effect in rows)
        self.helps_others = self.has_shared or any(effect.kind == "pay_twin" for effect in rows)
        self.has_tolls = any(effect.kind in ("pay", "pay_twin") for effect in rows)
        self.are_any = bool(rows)

    def total(self, track: int, kind: int, counter: int, lasting: int) -> int:
        """The sum of a track's rows of one kind, while the stocks in `lasting` last."""
        total = 0
        for row in range(self.of_track.start[track], self.of_track.start[track + 1]):
            if (
                self.kind[row] == kind
                and self.counter[row] == counter
                and self.applies(row, lasting)
            ):
                total += self.quantity[row]
        return total

    def applies(self, row: int, lasting: int) -> bool:
        return self.needs[row] & ~lasting == 0

    def toll(self, track: int, counter: int, lasting: int) -> int:
        to_bank = self.total(track, PAY_BANK, counter, lasting)
        return to_bank + self.total(track, PAY_TWIN, counter, lasting)

    def gives(self, track: int, counter: int, lasting: int) -> int:
        return self.total(track, GAIN, counter, lasting)
